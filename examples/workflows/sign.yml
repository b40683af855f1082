# Signs the snapshots, the policy and the commands once they are merged, and publishes them for guards that run with `--pins`.
# It boots no server and builds nothing. For guards that read a checkout, leave out the job `publish`.
# Keep both secrets in an environment "mcp-signing" that only main may use, and let the App bypass main's ruleset.
name: MCP signatures
on:
  push:
    branches: [main]
    paths: [.driftgate/*.json, driftgate.json] # Add each client's file that `mcpServers` names.
  workflow_dispatch:
permissions: { contents: read }
concurrency: mcp-signatures
jobs:
  sign:
    runs-on: ubuntu-latest
    environment: mcp-signing
    steps:
      - id: app
        uses: actions/create-github-app-token@v3.1.1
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
        with: { repository: OWNER/driftgate, ref: v3, path: driftgate, persist-credentials: false }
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
          git config user.name "$APP"
          git config user.email "$APP@users.noreply.github.com"
          git commit -m 'Sign the MCP snapshots'
          git pull --rebase origin main
          git push origin HEAD:main
      - name: Collect the signatures
        run: mkdir site && cp project/.driftgate/*.dsse site/
      - uses: actions/upload-pages-artifact@v4
        with: { path: site }
  # Whoever can reach the site can read the tools, the policy and the commands. Any other static host serves as well.
  publish:
    needs: sign
    runs-on: ubuntu-latest
    environment: github-pages
    permissions: { pages: write, id-token: write }
    steps:
      - uses: actions/deploy-pages@v4
