# Opens a pull request with new snapshots. What GITHUB_TOKEN pushes starts no run, so an App pushes, in a job that
# boots no server.
name: MCP snapshots
on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:
permissions: { contents: read }
jobs:
  snapshot:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - run: npm ci && npm run build
      - uses: OWNER/driftgate@v1
        with: { mode: snapshot }
      - uses: actions/upload-artifact@v4
        with: { name: snapshots, path: .driftgate/*.json, include-hidden-files: true }
  propose:
    needs: snapshot
    runs-on: ubuntu-latest
    steps:
      - id: app
        uses: actions/create-github-app-token@v2
        with:
          app-id: ${{ vars.DRIFT_APP_ID }}
          private-key: ${{ secrets.DRIFT_APP_KEY }}
      - uses: actions/checkout@v5
        with:
          token: ${{ steps.app.outputs.token }}
      - uses: actions/download-artifact@v5
        with:
          name: snapshots
          path: ${{ runner.temp }}/snapshots
      - env:
          APP: ${{ steps.app.outputs.app-slug }}[bot]
          GH_TOKEN: ${{ steps.app.outputs.token }}
        run: |
          git switch -c mcp-snapshots
          cp "$RUNNER_TEMP"/snapshots/*.json .driftgate/
          git add .driftgate
          git diff --cached --quiet && exit 0
          git -c user.name="$APP" -c user.email="$APP@users.noreply.github.com" commit -m 'Update the MCP snapshots'
          git push --force origin mcp-snapshots
          if [ -z "$(gh pr list --head mcp-snapshots --json number --jq '.[].number')" ]; then
            gh pr create --head mcp-snapshots --title 'Update the MCP snapshots' --body 'The drift check shows what changed.'
          fi
