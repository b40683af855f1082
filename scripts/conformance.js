// Runs the client scenarios of MCP's official conformance suite against the built command line, on loopback.
// `npm run conformance -- auth/` runs only the scenarios whose names hold that text.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import spawn from 'cross-spawn';

const SUITE = '@modelcontextprotocol/conformance';
const VERSION = '0.2.0-alpha.12';
/** The last revision with sessions, and the first without. */
const REVISIONS = ['2025-11-25', '2026-07-28'];
/** Optional extensions that driftgate does not claim. */
const NOT_APPLICABLE = [
  [/^auth\/client-credentials-jwt$/, 'a private key as the credential'],
  [/^auth\/(enterprise-managed-authorization|wif-jwt-bearer)$/, "another identity provider's token as the credential"],
  [/^auth\/dpop/, 'tokens that are bound to a key'],
  [/^sep-2640-/, 'how a host loads skills; driftgate reads all their files ahead of use, to pin them'],
];

const run = (program, args, cwd) => spawn.sync(program, args, { cwd, encoding: 'utf8' });

function install(folder) {
  const flags = ['--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund', '--prefer-offline'];
  const { status, stderr } = run('npm', ['install', ...flags, `${SUITE}@${VERSION}`]);
  if (status !== 0) throw new Error(`${SUITE} could not be installed:\n${stderr}`);
  return join(folder, 'node_modules', SUITE, 'dist/index.js');
}

function listScenarios(suite) {
  const { stdout } = run(process.execPath, [suite, 'list', '--client']);
  return [...stdout.matchAll(/^ {2}- (\S+) \[(.*)\]$/gm)].map(([, name, applies]) => ({
    name,
    revisions: REVISIONS.filter((revision) => applies.includes(revision)),
  }));
}

function runScenario(suite, name, revision) {
  // The suite hands the command to a shell, split at spaces, so it runs from this folder and names no path.
  const flags = ['--command', 'node conformance-client.js', '--scenario', name, '--timeout', '120000'];
  const args = [suite, 'client', ...flags, ...(revision ? ['--spec-version', revision] : [])];
  const { status, stdout, stderr } = run(process.execPath, args, fileURLToPath(new URL('.', import.meta.url)));
  const checks = /^Passed: (\d+\/\d+)/m.exec(stderr)?.[1];
  const passed = status === 0 && checks !== undefined;
  console.log(`${passed ? 'pass' : 'FAIL'}  ${name}${revision ? ` at ${revision}` : ''} (${checks ?? 'no'} checks)`);
  if (!passed) console.log(stdout + stderr);
  return passed ? 'passed' : 'failed';
}

if (Number.parseInt(process.versions.node, 10) < 22) {
  console.error('The conformance suite needs Node.js 22 or later.');
  process.exit(2);
}
const folder = mkdtempSync(join(tmpdir(), 'driftgate-conformance-'));
try {
  const suite = install(folder);
  const wanted = process.argv.slice(2);
  const tally = { passed: 0, failed: 0, 'not applicable': 0 };
  for (const { name, revisions } of listScenarios(suite)) {
    if (wanted.length > 0 && !wanted.some((text) => name.includes(text))) continue;
    const reason = NOT_APPLICABLE.find(([names]) => names.test(name))?.[1];
    if (reason) {
      console.log(`n/a   ${name}: ${reason}`);
      tally['not applicable']++;
    } else
      for (const revision of revisions.length > 0 ? revisions : [undefined])
        tally[runScenario(suite, name, revision)]++;
  }
  console.log(
    Object.entries(tally)
      .map(([outcome, runs]) => `${runs} ${outcome}`)
      .join(', '),
  );
  process.exitCode = tally.failed === 0 && tally.passed > 0 ? 0 : 1;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
