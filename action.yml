name: driftgate
description: Checks an MCP server's tools, results and package, and fails until a person accepts each change.
branding: { icon: shield, color: green }
inputs:
  command:
    description: Starts the server. Quoted as in a POSIX shell but run without one, so write paths with `/`.
  url:
    description: A Streamable HTTP or SSE endpoint. With a command, it is waited for.
  env:
    description: Variables for the server, each as `KEY=value`. A bare `KEY` passes your value on.
  headers:
    description: "Headers for an HTTP server, each as `Name: value`."
  config:
    description: The config. Snapshots lie beside it. The default is driftgate.json.
  servers:
    description: The servers to work on, or else all. With a command or a URL, the name of that server.
  timeout:
    description: Seconds for one server to boot and list. The default is 60.
  settle:
    description: Seconds that a server which declares `listChanged` must be quiet before its lists count as complete. The default is 1.
  fail-on:
    description: The least severity that fails. `never` also lets a stale snapshot pass, but not an error. One of high, medium, low, never.
    default: high
  commit-snapshot:
    description: Have the workflow commit a stale snapshot to the pull request's branch.
    default: "false"
  working-directory:
    description: Paths start here. Each folder and set of servers keeps a comment of its own.
    default: .
  mode:
    description: "`snapshot` writes the snapshots, and `comment` posts the `report` of an earlier job. One of check, snapshot, comment."
    default: check
  report:
    description: "For `mode: comment`, the JSON report to post. It is treated as untrusted."
  comment:
    description: "`false` leaves only the job summary and the annotations: no comment and no issue."
    default: "true"
  probe:
    description: Also call the server's handlers, as `driftgate probe` does.
    default: "false"
  sarif-file:
    description: Where to write SARIF 2.1.0.
  github-token:
    description: Reads the base commit and the approvals, and keeps the comment, the label and the issue. Teams among the approvers need a token that may read them.
    default: ${{ github.token }}
outputs:
  verdict:
    description: "`pass`, `fail` or `error`."
  bump:
    description: The version to release, going by the changes. One of `major`, `minor`, `patch` and `none`.
  report:
    description: The path of the JSON report.
  added:
    description: The number of `added` findings.
  removed:
    description: The number of `removed` findings.
  widened:
    description: The number of `widened` findings.
runs:
  using: node24
  main: dist/action/index.js
