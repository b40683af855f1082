# Starts the drift check again when a review is given or dismissed. It checks out nothing and boots nothing.
# Keep it apart from the check's workflow, and do not make it a required check.
name: MCP drift review
on:
  pull_request_review:
    types: [submitted, dismissed]
permissions: {}
jobs:
  rerun-after-review:
    if: github.event.review.state != 'commented'
    permissions: { contents: read, checks: read, actions: write }
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/driftgate@v3
