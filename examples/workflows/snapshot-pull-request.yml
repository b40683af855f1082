# Opens a pull request for each server that has changed, with its new snapshot. What GITHUB_TOKEN pushes starts no run,
# so an App pushes, in a job that boots no server.
name: MCP snapshots
on:
  schedule:
    - cron: "37 5 * * *"
  workflow_dispatch:
permissions: { contents: read }
concurrency: mcp-snapshots
jobs:
  snapshot:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      # If a server of your own is among them, install and build it here.
      - uses: OWNER/driftgate@v3
        with: { mode: snapshot }
        env:
          BILLING_TOKEN: ${{ secrets.BILLING_TOKEN }}
      # One server's outage does not hold back the others.
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with: { name: snapshots, path: .driftgate/*.json, include-hidden-files: true }
  propose:
    needs: snapshot
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - id: app
        uses: actions/create-github-app-token@v3.1.1
        with:
          client-id: ${{ vars.DRIFT_APP_CLIENT_ID }}
          private-key: ${{ secrets.DRIFT_APP_KEY }}
      - uses: actions/checkout@v7
        with:
          token: ${{ steps.app.outputs.token }}
      - uses: actions/download-artifact@v8
        with:
          name: snapshots
          path: ${{ runner.temp }}/snapshots
      - name: Open or update the pull requests
        env:
          APP: ${{ steps.app.outputs.app-slug }}[bot]
          GH_TOKEN: ${{ steps.app.outputs.token }}
        run: |
          git config user.name "$APP"
          git config user.email "$APP@users.noreply.github.com"
          for file in .driftgate/*.json; do
            server=$(basename "$file" .json)
            branch="mcp-snapshot/$server"
            new="$RUNNER_TEMP/snapshots/$server.json"
            cmp -s "$new" "$file" && continue
            # A branch that has this snapshot already is left alone, and so are its reviews.
            if ! { git fetch --depth 1 origin "$branch" && git show "FETCH_HEAD:$file" | cmp -s "$new"; }; then
              git switch --detach "$GITHUB_SHA"
              cp "$new" "$file"
              git commit -m "Update the snapshot of $server" "$file"
              git push --force origin "HEAD:refs/heads/$branch"
            fi
            if [ -z "$(gh pr list --head "$branch" --json number --jq '.[].number')" ]; then
              gh pr create --head "$branch" --title "Update the snapshot of $server" --body 'The drift check shows what changed.'
            fi
          done
