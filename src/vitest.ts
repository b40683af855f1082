// `import 'driftgate/vitest'` adds the matcher `toMatchManifest`.

import { resolve } from 'node:path';
import { expect, type MatcherState } from 'vitest';
import type { CaptureOptions, ServerEntry, ServerObject } from './api.js';
import {
  carryVariants,
  completePins,
  Failure,
  formatSnapshot,
  type Manifest,
  MODERN,
  parseSnapshot,
  quoteAll,
} from './core/model/index.js';
import { renderRows, withVerdict } from './core/report/index.js';
import { displayPath, readIfPresent, replaceFile } from './files/index.js';
import {
  captureGiven,
  compareSaved,
  concealKnown,
  DEFAULT_NAME,
  lintGiven,
  parseReplaceable,
  readCaptureSettings,
} from './project/index.js';

declare module 'vitest' {
  // Without type parameters, which differ between vitest 4 and 5.
  interface Assertion {
    /**
     * Passes if the server offers what the snapshot holds, or something equivalent. `vitest -u` writes the snapshot.
     * The path starts at the root of the vitest project.
     */
    toMatchManifest(path: string, options?: CaptureOptions): Promise<void>;
  }
}

/** A test file's name is its path from the project's root. */
function findRoot({ task }: MatcherState): string {
  return task ? resolve(task.file.filepath, task.file.name.replace(/[^/]+/g, '..')) : process.cwd();
}

/** With `-u` a broken file, such as one with conflict markers, is replaced. One from a newer driftgate never is. */
function parseStored(text: string | undefined, path: string, updating: boolean): Manifest | undefined {
  if (text === undefined) return undefined;
  return updating ? parseReplaceable(text, path) : parseSnapshot(text, displayPath(path));
}

/** The findings as the terminal shows them, or nothing if `check` would accept the snapshot. */
function describeDrift(stored: Manifest, live: Manifest): string | undefined {
  const [before, after] = [stored, live].map((manifest) => ({ manifest, toolsOnly: false }));
  const report = withVerdict({ failOn: 'high', ...compareSaved(DEFAULT_NAME, before, after) });
  if (report.findings.every(({ label }) => label === 'equivalent')) return undefined;
  return renderRows(report.findings, report, false);
}

expect.extend({
  async toMatchManifest(
    received: ServerObject | ServerEntry | Promise<ServerObject>,
    name: string,
    { signal, ...options }: CaptureOptions = {},
  ) {
    if (this.isNot) throw new Failure('`toMatchManifest` cannot be used with `not`');
    if (typeof name !== 'string') throw new Failure('`toMatchManifest` needs the path of a snapshot');
    const path = resolve(findRoot(this), name);
    // Which snapshots this run may write: `all` with `-u`, `none` in CI, and otherwise `new`. The getter is
    // new in vitest 4.1.
    const mode = this.snapshotState.snapshotUpdateState ?? Reflect.get(this.snapshotState, '_updateSnapshot');
    const fail = (message: string) => ({ pass: false, message: () => message });
    const text = await readIfPresent(path);
    const { config, folder, defaults, sources, others } = await readCaptureSettings(path);
    // A mistyped name would get a new snapshot, which no check reads, and so the test would pass.
    if (text === undefined && mode !== 'all' && others.length > 0)
      return fail(
        `${name} does not exist, and driftgate.json has no such server. Its snapshots are ${quoteAll(others)}.`,
      );
    if (text === undefined && mode === 'none') return fail(`${name} does not exist. Run \`vitest -u\`, and commit it.`);
    const stored = parseStored(text, path, mode === 'all');

    // The snapshot's revision is the one that the server's own process speaks.
    const revision = stored?.protocolVersion;
    const spoken = revision !== undefined && revision < MODERN ? { protocolVersion: revision } : {};
    const live = await captureGiven(await received, {
      defaults: { ...spoken, ...defaults },
      sources,
      options,
      folder,
      snapshot: path,
      signal,
    });
    if (live.failedCalls?.length) {
      const report = await lintGiven(live, {}, 'high');
      const failed = report.findings.filter(({ rule }) => rule === 'call-failed' || rule === 'invalid-result');
      return fail(renderRows(failed, report, false));
    }

    if (stored && mode !== 'all') {
      const drift = describeDrift(concealKnown(config)(stored), live);
      if (drift) return fail(`The server differs from ${name}:\n\n${drift}\n\nIf you meant this, run \`vitest -u\`.`);
    } else {
      const next = formatSnapshot(
        carryVariants({ ...completePins(live, stored), protocolVersion: revision ?? live.protocolVersion }, stored),
      );
      if (next !== text) replaceFile(path, next);
    }
    return { pass: true, message: () => '' };
  },
});
