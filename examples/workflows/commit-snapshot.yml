# The required check, which also commits a stale snapshot to the pull request's branch, Dependabot's included.
# It needs a GitHub App that may write contents and pull requests. Make `mcp-drift` the required check.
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
    permissions: {}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: driftgate-report
          path: ${{ runner.temp }}/report
      - id: app
        uses: actions/create-github-app-token@v3.1.1
        with:
          client-id: ${{ vars.DRIFT_APP_CLIENT_ID }}
          private-key: ${{ secrets.DRIFT_APP_KEY }}
          permission-contents: write
          permission-pull-requests: write
      - uses: OWNER/driftgate@v3
        with:
          mode: comment
          report: ${{ runner.temp }}/report/driftgate-report.json
          commit-snapshot: true
          github-token: ${{ steps.app.outputs.token }}
