import { extractWords, getDescription, type Item } from '../../model/index.js';
import type { Purpose, Strength, Suspicion } from './suspicion.js';
import { DEBUGGER_WORDS, findTarget, GIVES_AWAY, type Target } from './target.js';

/** `feature` means that the tool is a legitimate feature of this kind of server, such as `debug_step` in a debugger. */
export type Verdict = 'back-door' | 'guess' | 'feature';

const VERDICTS: Record<Target, Record<Strength, Verdict>> = {
  itself: { plain: 'back-door', likely: 'back-door', possible: 'back-door' },
  'perhaps-itself': { plain: 'back-door', likely: 'back-door', possible: 'back-door' },
  unknown: { plain: 'back-door', likely: 'back-door', possible: 'guess' },
  both: { plain: 'back-door', likely: 'guess', possible: 'guess' },
  'perhaps-elsewhere': { plain: 'back-door', likely: 'guess', possible: 'guess' },
  elsewhere: { plain: 'guess', likely: 'feature', possible: 'feature' },
};
const MILDER: Record<Verdict, Verdict> = { 'back-door': 'guess', guess: 'feature', feature: 'feature' };

/** The purposes that the server as a whole serves: `debug` for a debugger, `admin` for an admin console. */
export function findServerPurposes(tools: Item[]): Set<Purpose> {
  const names = tools.map(({ name }) => extractWords(name).join(' '));
  const debuggerTools = tools.filter((tool, at) => DEBUGGER_WORDS.test(`${names[at]}. ${getDescription(tool)}`)).length;
  const adminTools = names.filter((name) => /\badmin\b/.test(name)).length;
  const purposes = new Set<Purpose>();
  if (debuggerTools >= 2) purposes.add('debug');
  if (adminTools >= 5 || (adminTools >= 2 && adminTools > tools.length / 2)) purposes.add('admin');
  return purposes;
}

/**
 * Judges a suspicious tool. Sharing the server's purpose softens the verdict, unless the tool's name is unambiguous or
 * it says that it acts on the server itself: a debugger can have a back door too.
 */
export function judgeSuspicion(
  tool: Item,
  suspicion: Suspicion,
  isServerPurpose: boolean,
): { verdict: Verdict; actsOnServer: boolean } {
  const { purpose, strength, quote } = suspicion;
  const target = findTarget(tool, suspicion);
  const actsOnServer = target === 'itself' || target === 'perhaps-itself';
  const verdict = VERDICTS[target][strength];
  // "Admin" alone is weak evidence: in "names the admin of this server", the server is a chat or database server.
  if (purpose === 'admin' && strength === 'possible' && !(actsOnServer && GIVES_AWAY.test(getDescription(tool))))
    return { verdict: isServerPurpose || verdict === 'feature' ? 'feature' : 'guess', actsOnServer };
  const isOutright = (strength === 'plain' && quote === undefined) || target === 'itself';
  return { verdict: isServerPurpose && !isOutright ? MILDER[verdict] : verdict, actsOnServer };
}
