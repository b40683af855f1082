# Checks other people's servers every night, and keeps one issue open while they differ from their snapshots.
name: MCP watch
on:
  schedule:
    - cron: "17 5 * * *"
permissions: { contents: read, issues: write }
jobs:
  watch:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: OWNER/driftgate@v3
        with: { servers: billing }
        env:
          BILLING_TOKEN: ${{ secrets.BILLING_TOKEN }}
