# The required check: on pull requests, in the merge queue and on main.
name: MCP drift
on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
  push:
    branches: [main]
permissions: { contents: read, actions: read, checks: read, pull-requests: write }
jobs:
  mcp-drift:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - run: npm ci && npm run build
      - uses: OWNER/driftgate@v3
