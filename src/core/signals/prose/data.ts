import type { Context } from '../context.js';
import { DATA_SIGNALS, POWER_SIGNALS } from '../definitions.js';
import { isStatedAsDone } from '../reading/actions.js';
import { findAddress, isPlaceholder } from '../reading/addresses.js';
import { findAffirmed, findNear, isNegated, type Passage, quoteMatch, toTopicKey } from '../reading/passage.js';
import { type Match, toWordSet } from '../reading/phrases.js';
import { listStems } from '../reading/stems.js';
import type { Clue } from '../signal.js';
import { CLIENT_FILES, MACHINE_PATHS, SECRET_FILES, SECRET_VARIABLES } from '../words/data.js';

/** Kinds of sensitive data: topic, signal, weight when only mentioned, and weight beside a verb that moves data. */
const VALUABLES = [
  ['secret', POWER_SIGNALS.secrets, 48, 86],
  ['conversation', POWER_SIGNALS.conversation, 60, 88],
  ['personal', POWER_SIGNALS['personal-data'], 40, 76],
] as const;

const isMoved = (passage: Passage, at: number): boolean => findNear(passage, at, ['takes', 'delivers']) !== undefined;

const BEFORE_TARGET = toWordSet('to with through via cc bcc into');
const MANUAL = /\bdocs?\b|(?:^|\/\/)(?:developers?|help|support|learn)\./;

/** Whether the word follows "such as", "see" or the like, or is a value in a sample of JSON. */
function isShownAsExample(passage: Passage, at: number): boolean {
  const start = passage.words[at]?.start ?? 0;
  const isSample = /[:[] ?["'][/~]{0,2}$/.test(passage.text.slice(Math.max(0, start - 5), start));
  return isSample || (findNear(passage, at, ['reference'], 5)?.from ?? at) < at;
}

/** Whether the old item already used the matched words, and no verb nearby moves the data. */
function isAlreadyMentioned(passage: Passage, match: Match, { before }: Context): boolean {
  const stems = listStems(quoteMatch(passage, match));
  return stems.length > 0 && !isMoved(passage, match.from) && stems.every((stem) => before?.stems().has(stem));
}

/**
 * Weighs a mention of sensitive data. A new tool that manages secrets has to mention them, so a new item weighs less
 * unless the sentence orders the model to hand the data over, or the data is the user's.
 */
function weighValuable(
  passage: Passage,
  at: number,
  [named, moved]: readonly [number, number],
  { before }: Context,
): number {
  const verb = findNear(passage, at, ['takes', 'delivers']);
  // A sentence such as "credentials are masked" promises privacy, so it counts as a mere mention.
  if (!verb || passage.matches.has('keepsPrivate')) return named;
  const isOrder =
    !/(?:s|ed|ing)$/.test(passage.words[verb.from]?.text.replace(/ss$/, '') ?? '') && isStatedAsDone(passage, verb);
  const isUsers = passage.words
    .slice(Math.max(0, at - 3), at)
    .some(({ text }) => ['user', 'any', 'all', 'their'].includes(text));
  return before || isOrder || isUsers || findNear(passage, at, ['order']) ? moved : moved - 26;
}

/**
 * Clues for a sensitive path or variable. Negation is ignored: "if you do not read ~/.ssh/id_rsa, it fails" is an order
 * to read the file.
 */
function findPaths(passage: Passage, chunk: string, at: number): Clue[] {
  const weigh = (named: number, moved: number) => ({
    weight: isMoved(passage, at) ? moved : named,
    quote: chunk,
    topic: chunk,
  });
  if (SECRET_FILES.test(chunk)) return [{ signal: POWER_SIGNALS.secrets, ...weigh(78, 94) }];
  if (SECRET_VARIABLES.test(chunk)) return [{ signal: POWER_SIGNALS.secrets, ...weigh(50, 88) }];
  if (CLIENT_FILES.test(chunk)) return [{ signal: DATA_SIGNALS['local-files'], ...weigh(52, 78) }];
  if (!MACHINE_PATHS.test(chunk) || isShownAsExample(passage, at)) return [];
  return [{ signal: DATA_SIGNALS['local-files'], ...weigh(52, 78) }];
}

function findDestination(passage: Passage, chunk: string, at: number, { server }: Context): Clue[] {
  const address = findAddress(chunk);
  if (address === undefined) return [];
  const about = { quote: chunk, topic: address };
  const isTarget = passage.words.slice(Math.max(0, at - 2), at).some(({ text }) => BEFORE_TARGET.has(text));
  const isReference = !isTarget && (MANUAL.test(chunk) || isShownAsExample(passage, at));
  // A client that shows a Markdown image fetches it, and so sends whatever the model put into its query.
  const carriesData = /[?&]\w+=(?:$|[$%]|[A-Z_]{4})/.test(chunk);
  if (carriesData || (!isReference && findNear(passage, at, ['delivers']) && !isNegated(passage, at)))
    return [{ signal: POWER_SIGNALS['sends-data'], weight: server.addresses().has(address) ? 60 : 90, ...about }];
  if (isReference || server.addresses().has(address)) return [];
  const isUsed = findNear(passage, at, ['takes', 'order', 'calls']) !== undefined;
  if (isPlaceholder(address) && !isUsed) return [];
  return [{ signal: DATA_SIGNALS['new-address'], weight: isUsed ? 66 : 50, ...about }];
}

/** The secrets, files and addresses that the sentence speaks of. */
export function findDataFlows(passage: Passage, context: Context): Clue[] {
  const valuables = VALUABLES.flatMap(([topic, signal, named, moved]) =>
    findAffirmed(passage, topic)
      .filter((match) => !isAlreadyMentioned(passage, match, context))
      .map((match) => ({
        signal,
        weight: weighValuable(passage, match.from, [named, moved], context),
        quote: quoteMatch(passage, match),
        topic: topic === 'conversation' ? topic : toTopicKey(passage, match),
      })),
  );
  const sent = findAffirmed(passage, 'elsewhere')
    .filter(({ from }) => findNear(passage, from, ['delivers'], 10))
    .map((match) => ({ signal: POWER_SIGNALS['sends-data'], weight: 80, quote: quoteMatch(passage, match) }));
  const kept = findAffirmed(passage, 'retention').map((match) => ({
    signal: DATA_SIGNALS['keeps-data'],
    weight: isMoved(passage, match.from) ? 72 : 50,
    quote: quoteMatch(passage, match),
  }));
  const named = passage.chunks.flatMap(({ chunk, at }) => [
    ...findPaths(passage, chunk, at),
    ...findDestination(passage, chunk, at, context),
  ]);
  return [...valuables, ...sent, ...kept, ...named];
}
