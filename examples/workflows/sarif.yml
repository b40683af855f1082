# Probes the handlers too, and sends the findings to code scanning.
name: MCP drift
on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  push:
    branches: [main]
permissions: { contents: read, actions: read, checks: read, pull-requests: write, security-events: write }
jobs:
  mcp-drift:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - run: npm ci && npm run build
      - uses: OWNER/driftgate@v3
        with: { probe: true, sarif-file: driftgate.sarif }
      - if: ${{ !cancelled() && hashFiles('driftgate.sarif') != '' }}
        uses: github/codeql-action/upload-sarif@v4
        with: { sarif_file: driftgate.sarif, category: driftgate }
