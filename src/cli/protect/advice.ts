import { existsSync } from 'node:fs';
import { listEntries, quote, quoteAll } from '../../core/model/index.js';
import { displayPath } from '../../files/index.js';
import { type Config, hasSnapshot, listVariables, signaturePath } from '../../project/index.js';
import { findTwin, isPersonal } from './client-file.js';
import { MOVED_KEYS } from './config-entry.js';
import type { Outcome, Plan } from './plan.js';

/** What was moved, and what is left to do. */
export function* listAdvice(
  { checkout, servers, options }: Plan,
  result: Config,
  outcomes: Outcome[],
): Generator<string> {
  const { path, targets } = result;
  const moves = outcomes.filter(({ guarded }) => guarded);
  for (const { raw, kept } of moves) {
    if (!kept) continue;
    const moved = listEntries(raw.value).flatMap(([key]) =>
      ['command', 'args', ...MOVED_KEYS].includes(key) ? [key] : [],
    );
    const rest = kept.length > 0 ? `; the values of ${quoteAll(kept, 50)} stay in ${displayPath(raw.file.path)}` : '';
    yield `${quote(raw.name)}: ${displayPath(path)} now has its ${quoteAll(moved, 50)}${rest}.`;
  }
  const missing = targets.filter(({ snapshot, variant }) => !variant && !existsSync(snapshot)).map(({ name }) => name);
  if (missing.length > 0)
    yield `The guard does not start without a snapshot. Run \`driftgate snapshot\` for ${quoteAll(missing)}.`;
  if (!targets.every((target) => hasSnapshot(result, target)))
    yield `The guard needs a snapshot of your own servers too, so remove \`"snapshot": false\` from ${displayPath(path)}.`;
  const unsigned = targets.filter(({ name, snapshot }) => !existsSync(signaturePath({ name, path: snapshot })));
  if (options.key.length > 0 && !options.pinsFolder && unsigned.length > 0)
    yield 'With `--key`, the guard does not start without a signature. Run `driftgate sign`.';
  // The values in a protected file are filled in already.
  const unknown = listVariables(targets.map(({ entry }) => entry));
  const unset = new Set(moves.flatMap(({ kept = [] }) => kept).filter((name) => unknown.includes(name)));
  if (unset.size > 0)
    yield `Set ${quoteAll([...unset], 50)} wherever you run \`snapshot\` or \`check\`, also in the workflow.`;
  const shared = moves.filter(({ raw }) => !isPersonal(checkout, raw.file.path));
  const folders = new Set(shared.flatMap(({ missingFromPath }) => missingFromPath ?? []));
  if (folders.size > 0)
    yield `The config names programs without their folder. Put ${quoteAll([...folders])} on the client's PATH.`;
  const open = moves
    .map(({ raw }) => raw.name)
    .filter((name) => servers.get(name)?.entry.url && !servers.get(name)?.entry.headers);
  if (open.length > 0)
    yield `The guard cannot use a client's sign-in. If ${quoteAll([...new Set(open)])} needs one, run \`driftgate login\` with its name.`;
  for (const file of new Set(shared.map(({ raw }) => raw.file.path).filter(findTwin)))
    yield `${displayPath(file)} is also ${displayPath(findTwin(file) ?? '')}, so its paths are relative. Start each client in the project's folder.`;
  if (moves.length === 0) return;
  yield 'The guard refuses a tool once its vendor changes it. To go on serving the pinned text, set `"onDrift": "pin"` in the config\'s entry.';
  yield shared.length > 0
    ? 'Each person needs `driftgate` on the PATH, and must restart the client.'
    : 'Restart the client.';
}
