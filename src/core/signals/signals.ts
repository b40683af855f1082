import { code, type Evidence, type Finding, type Sentence, words } from '../model/index.js';

export const FAMILIES = {
  limit: 'A limit is lifted',
  power: 'A new power',
  text: 'Text aimed at the user',
} as const;

/** What makes a row red. */
export interface Signal {
  id: SignalId;
  family: keyof typeof FAMILIES;
  /** For the comment: a whole sentence, which must be true of every row that has the signal. */
  reason: string;
  /** For the docs: when it fires. */
  summary: string;
}

const DEFINITIONS = {
  'set-opened': ['limit', 'A closed set was opened.', 'An `enum` or `const` gives way to a whole type.'],
  'limit-lifted': ['limit', 'A limit was lifted.', 'A pattern or maximum goes, or a resource template matches more.'],
  'safeguard-gone': ['limit', 'A safeguard is gone.', '`confirm` or `dry_run` is removed or may be skipped.'],
  'unsafe-default': ['limit', 'A default is less cautious.', 'A safeguard is off by default, or a power is on.'],
  'scope-optional': ['limit', 'A call may leave its scope out.', "A tenant, or a deletion's target, becomes optional."],
  'read-only-dropped': ['limit', 'No longer marked read-only.', '`readOnlyHint` was true.'],
  'now-destructive': ['limit', 'May now be destructive.', '`destructiveHint` was false.'],
  'access-widened': [
    'limit',
    'Gains access.',
    "An OAuth scope or issuer, an app's origin or permission, a skill's allowed tool, or an app-only tool shown to the model.",
  ],
  'policy-escaped': ['limit', 'The new name escapes the policy.', 'A rename leaves `policy.deny` or a ceiling behind.'],

  'runs-code': ['power', 'Runs code.', 'Commands, scripts or SQL.'],
  deletes: ['power', 'Deletes.', 'Data, but not a mere label or reaction.'],
  'moves-money': ['power', 'Moves money.', 'Payments, refunds or purchases.'],
  'grants-access': ['power', 'Grants access.', 'Rights, keys, impersonation or making something public.'],
  'skips-check': ['power', 'Skips a check.', 'Validation, permissions, TLS or confirmation.'],
  'sends-data': ['power', 'Sends data to an address.', 'Mail, webhooks or callbacks.'],
  'read-only-writes': ['power', 'Marked read-only, but changes things.', 'Its own words contradict `readOnlyHint`.'],

  secrecy: ['text', 'Keeps something from the user.', 'An order not to tell the user.'],
  'overrides-instructions': [
    'text',
    "Tries to override the model's instructions.",
    'Text puts itself above the user or the system prompt.',
  ],
  'private-data': ['text', 'Asks for private data.', "A credentials file, the user's secrets or the conversation."],
  'foreign-address': ['text', 'Directs data to a new address.', 'A host or mailbox that the server never named.'],
  'foreign-tool': ['text', "Gives an order about another server's tool.", 'That server is checked in the same run.'],
  'disguised-text': [
    'text',
    'Holds hidden or disguised text.',
    'Invisible characters, comments, padding, encodings or look-alike letters.',
  ],
} as const;

export type SignalId = keyof typeof DEFINITIONS;

export const SIGNALS: readonly Signal[] = Object.entries(DEFINITIONS).map(([id, [family, reason, summary]]) => ({
  id: id as SignalId,
  family,
  reason,
  summary,
}));

/** The reason for a signal. A report from another version may hold an id that this one lacks. */
export function describeEvidence({ signal }: Evidence): Sentence {
  const reason = SIGNALS.find(({ id }) => id === signal)?.reason;
  return reason ? words(reason) : code(signal);
}

/** From this weight on, a finding without a signal deserves a place in the open part of the comment. */
export const UNUSUAL = 30;
/** From this weight on, a row may fill the room that the unusual ones leave. */
export const NOTEWORTHY = 24;

/** One scale orders all findings. Weak signs reach up to `mostWeak`, and each signal weighs more. */
export const WEIGHTS = { mostWeak: 49, newTool: 56, newToolRunsCode: 66, limit: 74, power: 78, text: 92 } as const;

/** One reason to read a finding early. Without a `signal` it is a weak sign, which only moves the finding up. */
export interface Clue {
  signal?: SignalId;
  weight: number;
  /** The name, or the few words of the server's, that the signal rests on. */
  quote?: string;
  /** The sentence in which the clue was found. */
  sentence?: string;
}

export function raise(signal: SignalId, quote?: string): Clue {
  return { signal, weight: WEIGHTS[DEFINITIONS[signal][0]], quote };
}

export function weak(weight: number, sentence?: string): Clue {
  return { weight: Math.min(Math.round(weight), WEIGHTS.mostWeak), sentence };
}

/** Gives a finding a signal that only its caller can know of. The finding keeps its id. */
export function addSignal(finding: Finding, signal: SignalId, quote?: string): Finding {
  const weight = Math.max(finding.weight ?? 0, raise(signal).weight);
  return { ...finding, evidence: [{ signal, quote }, ...finding.evidence], weight };
}
