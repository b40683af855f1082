# Does the work of "MCP drift review" for forks and Dependabot, whose token may not start a run.
# It checks out nothing and boots nothing.
name: MCP drift review of a fork
on:
  workflow_run:
    workflows: [MCP drift review]
    types: [completed]
permissions: {}
jobs:
  rerun-after-fork-review:
    if: github.event.workflow_run.conclusion != 'skipped'
    permissions: { contents: read, checks: read, pull-requests: read, actions: write }
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/driftgate@v3
