# Checks each night what your users would get: the packed package, installed without a lock file. That finds a file
# which the tarball lacks, and a dependency whose new release changes or breaks the server. A finding fails the run.
# To fix a moved dependency, narrow its range in package.json, or update the lock file and then the snapshot.
name: MCP package
on:
  schedule:
    - cron: "47 5 * * *"
  workflow_dispatch:
# Dependencies that nobody has reviewed run here, so the job may write nothing.
permissions: { contents: read }
jobs:
  packed:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - run: npm ci && npm run build
      # It is installed outside the checkout, whose files and node_modules would hide what is missing.
      - name: Pack and install
        run: |
          mkdir "$RUNNER_TEMP/user"
          npm pack --pack-destination "$RUNNER_TEMP/user"
          npm install --prefix "$RUNNER_TEMP/user" "packed@file:$(echo "$RUNNER_TEMP"/user/*.tgz)"
          cp -R driftgate.json .driftgate "$RUNNER_TEMP/user/node_modules/packed/"
      # The config's command must start the built server, as `node dist/index.js` does.
      - uses: OWNER/driftgate@v3
        with:
          working-directory: ${{ runner.temp }}/user/node_modules/packed
          comment: false
