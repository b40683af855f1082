# Each folder and set of servers keeps a comment of its own. One label approves them all.
name: MCP drift
on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
permissions: { contents: read, actions: read, checks: read, pull-requests: write }
jobs:
  mcp-drift:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { folder: packages/reports, servers: reports readonly }
          - { folder: packages/billing, servers: billing }
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - run: npm ci && npm run build
      - uses: OWNER/driftgate@v3
        with:
          working-directory: ${{ matrix.folder }}
          servers: ${{ matrix.servers }}
