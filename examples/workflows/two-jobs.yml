# The required check, with no token that may write, as `ships` needs it. Make `mcp-drift` the required check.
name: MCP drift
on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
  push:
    branches: [main]
permissions: {}
jobs:
  mcp-drift:
    permissions: { contents: read, actions: read, checks: read, pull-requests: read }
    outputs:
      verdict: ${{ steps.drift.outputs.verdict }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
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
  # Only this job may write, and it runs none of the pull request's code. Do not make it a required check.
  comment:
    needs: mcp-drift
    if: ${{ !cancelled() && needs.mcp-drift.outputs.verdict && github.event.pull_request.head.repo.full_name == github.repository }}
    permissions: { contents: read, pull-requests: write }
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: driftgate-report
          path: ${{ runner.temp }}/report
      - uses: OWNER/driftgate@v3
        with:
          mode: comment
          report: ${{ runner.temp }}/report/driftgate-report.json
