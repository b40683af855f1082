# Signs the snapshots, the policy and the commands once they are merged, and publishes them for guards that run with `--pins`.
# It boots no server and builds nothing. To set it up:
# 1. Create the environment `mcp-signing`, and limit it to `main`.
# 2. Run `gh secret set DRIFT_SIGNING_KEY --env mcp-signing < private.pem`.
# 3. Create a GitHub App that may write contents and bypass main's ruleset. Store its key as that environment's secret
#    `SIGNING_APP_KEY`, and its client id as the variable `SIGNING_APP_CLIENT_ID`.
# 4. Set the source of GitHub Pages to GitHub Actions. For guards that read a checkout, delete the job `publish` instead.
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
