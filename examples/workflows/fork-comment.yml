# Posts the report on a fork's pull request, whose own token may not comment. It checks out nothing and boots nothing.
# The check must upload the report, as in two-jobs.yml.
name: MCP drift comment on a fork
on:
  workflow_run:
    workflows: ["MCP drift"]
    types: [completed]
permissions: {}
jobs:
  comment:
    if: >-
      github.event.workflow_run.event == 'pull_request' &&
      github.event.workflow_run.head_repository.full_name != github.repository &&
      (github.event.workflow_run.conclusion == 'success' || github.event.workflow_run.conclusion == 'failure')
    permissions: { contents: read, actions: read, pull-requests: write }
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
