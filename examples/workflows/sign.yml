# Signs the snapshots and the policy once they are merged, for guards that run with `--key`. It boots no server and builds nothing.
# Keep both secrets in an environment "mcp-signing" that only main may use, and let the App bypass main's ruleset.
name: MCP signatures
on:
  push:
    branches: [main]
    paths: [.driftgate/*.json, driftgate.json]
  workflow_dispatch:
permissions: { contents: read }
concurrency: mcp-signatures
jobs:
  sign:
    runs-on: ubuntu-latest
    environment: mcp-signing
    steps:
      - id: app
        uses: actions/create-github-app-token@v3
        with:
          client-id: ${{ vars.SIGNING_APP_CLIENT_ID }}
          private-key: ${{ secrets.SIGNING_APP_KEY }}
          permission-contents: write
      - uses: actions/checkout@v7
        with:
          token: ${{ steps.app.outputs.token }}
          ref: main
          path: project
      - uses: actions/checkout@v7
        with: { repository: OWNER/driftgate, ref: v2, path: driftgate, persist-credentials: false }
      - name: Sign
        working-directory: project
        env:
          SIGNING_KEY: ${{ secrets.DRIFT_SIGNING_KEY }}
        run: |
          trap 'rm -f "$RUNNER_TEMP/private.pem"' EXIT
          (umask 077 && printenv SIGNING_KEY > "$RUNNER_TEMP/private.pem")
          node ../driftgate/dist/cli/index.js sign --key "$RUNNER_TEMP/private.pem"
      - name: Push the signatures
        working-directory: project
        env:
          APP: ${{ steps.app.outputs.app-slug }}[bot]
        run: |
          git add '.driftgate/*.dsse'
          git diff --cached --quiet && exit 0
          git config user.name "$APP"
          git config user.email "$APP@users.noreply.github.com"
          git commit -m 'Sign the MCP snapshots'
          git pull --rebase origin main
          git push origin HEAD:main
