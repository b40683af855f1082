# Posts the report of a fork's pull request. The check must upload it, as in two-jobs.yml.
name: MCP drift comment
on:
  workflow_run:
    workflows: [MCP drift]
    types: [completed]
permissions: { contents: read, actions: read, pull-requests: write }
jobs:
  comment:
    if: github.event.workflow_run.event == 'pull_request' && github.event.workflow_run.conclusion != 'cancelled'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: driftgate-report
          path: ${{ runner.temp }}/report
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - uses: OWNER/driftgate@v3
        with:
          mode: comment
          report: ${{ runner.temp }}/report/driftgate-report.json
