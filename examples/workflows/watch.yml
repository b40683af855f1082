# Checks the servers each night, and keeps one issue open while they have drifted or cannot be checked.
# Keep it apart from the required check: GitHub disables a scheduled workflow after 60 days without activity.
name: MCP watch
on:
  schedule:
    - cron: "17 5 * * *"
permissions: {}
jobs:
  watch:
    permissions: { contents: read }
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      # Leave this out if you only watch other people's servers. Give the next step the `env` of your check.
      - run: npm ci && npm run build
      - id: drift
        uses: OWNER/driftgate@v3
        with:
          comment: false
      - if: ${{ !cancelled() && steps.drift.outputs.report }}
        uses: actions/upload-artifact@v7
        with:
          name: driftgate-report
          path: ${{ steps.drift.outputs.report }}
          overwrite: true
  # Only this job may write, and it boots no server. A missing report counts as a failure to check.
  issue:
    needs: watch
    if: ${{ !cancelled() }}
    permissions: { contents: read, actions: read, checks: read, issues: write }
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: driftgate-report
          path: ${{ runner.temp }}/report
        continue-on-error: true
      - uses: OWNER/driftgate@v3
        with:
          mode: comment
          report: ${{ runner.temp }}/report/driftgate-report.json
