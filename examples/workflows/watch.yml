# Watches other people's servers, and keeps one issue open while they drift.
name: MCP watch
on:
  schedule:
    - cron: "17 5 * * *"
permissions: { contents: read, issues: write }
jobs:
  watch:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - uses: OWNER/driftgate@v1
        with: { servers: billing }
        env:
          TOKEN: ${{ secrets.BILLING_TOKEN }}
