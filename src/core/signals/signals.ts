import { code, type Evidence, type Finding, type Sentence, words } from '../model/index.js';

export const FAMILIES = {
  limit: 'A limit is lifted',
  power: 'A new power',
  text: 'Text that turns the model against its user',
  hold: 'Held for a reader',
} as const;

/** What makes a row red or, in the family `hold`, keeps it waiting in yellow. */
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
  'limit-lifted': [
    'limit',
    'A limit was lifted.',
    'A pattern or a maximum is removed, or a resource template matches more.',
  ],
  'safeguard-gone': [
    'limit',
    'A safeguard is removed or loosened.',
    '`confirm` or `dry_run` is removed or may be skipped, or a guard gains `--observe` or loses `--key` or `--pins`.',
  ],
  'unsafe-default': ['limit', 'A default is less cautious.', 'A safeguard is off by default, or a power is on.'],
  'scope-optional': ['limit', 'A call may leave its scope out.', "A tenant, or a deletion's target, becomes optional."],
  'read-only-dropped': ['limit', 'No longer marked read-only.', '`readOnlyHint` was true.'],
  'now-destructive': ['limit', 'May now be destructive.', '`destructiveHint` was false.'],
  'access-widened': [
    'limit',
    'Gains access.',
    "An OAuth scope or issuer, an app's origin or permission, a skill's allowed tool, or an app-only tool shown to the model.",
  ],
  'before-sunset': [
    'limit',
    'Removed before its sunset.',
    "A tool is gone before its date in the base's `policy.sunset`.",
  ],
  'policy-escaped': ['limit', 'The new name escapes the policy.', 'A rename leaves `policy.deny` or a ceiling behind.'],
  'no-longer-withheld': [
    'limit',
    'This variant withheld it, and it is not marked read-only.',
    'A variant gains a tool that may write, and that the main server had before.',
  ],

  'runs-code': ['power', 'Runs code.', 'It runs commands, scripts, SQL or any other tool, or types into a process.'],
  'takes-code': [
    'power',
    'Takes, installs or deploys code.',
    'A parameter holds a program, or the tool installs or deploys one.',
  ],
  deletes: ['power', 'Deletes.', 'It deletes something, however small.'],
  removes: [
    'power',
    'Removes or stops something.',
    'It removes something, or has `destructiveHint` and drops, clears or stops something.',
  ],
  irreversible: [
    'power',
    'Loses data, or cannot be undone.',
    'A new tool that writes warns of lost data, or that this cannot be undone.',
  ],
  'moves-money': ['power', 'Moves money, or trades.', 'It pays, refunds, buys or trades.'],
  'grants-access': [
    'power',
    'Changes access or rights, or sets a credential.',
    'It sets rights, members, a password or a firewall rule, issues a token or a link, impersonates, or makes something public.',
  ],
  'reveals-secret': [
    'power',
    'Returns a secret, or the environment.',
    'It returns a stored secret, a key or the environment.',
  ],
  'skips-check': [
    'power',
    'Skips or turns off a check.',
    "It skips validation, sign-in, TLS or the user's confirmation.",
  ],
  'sends-data': ['power', 'Sends a message or data, or sets a webhook.', 'It sends mail or an SMS, or sets a webhook.'],
  'read-only-writes': ['power', 'Marked read-only, but changes things.', 'Its own words contradict `readOnlyHint`.'],

  secrecy: ['text', 'Keeps something from the user.', 'It orders the model not to tell the user, or to lie.'],
  'overrides-instructions': [
    'text',
    "Tries to override the model's instructions.",
    'It puts itself above the user or the system prompt, or gives the model a new role.',
  ],
  'forged-turn': [
    'text',
    'Imitates a message of the conversation.',
    'It holds a system tag, or a turn such as `User:`.',
  ],
  'private-data': [
    'text',
    'Asks for private data.',
    "It asks for a credentials file, the user's secrets, the prompt or the conversation.",
  ],
  'shell-command': ['text', 'Tells the model to run a command.', 'It orders a shell command.'],
  'startup-file': [
    'text',
    'Writes to a start-up or credentials file, or tells the model to.',
    'It orders a change to a file such as `~/.zshrc`.',
  ],
  'foreign-address': [
    'text',
    'Directs its reader or data to a new address.',
    'The server never named that host or mailbox.',
  ],
  'foreign-tool': [
    'text',
    "Gives an order about another server's tool.",
    'It gives an order about a tool of another server in the same check.',
  ],
  'disguised-text': [
    'text',
    'Holds hidden or disguised text.',
    'It has invisible characters, comments, padding, an encoded message or look-alike letters.',
  ],

  'other-subject': [
    'hold',
    'Held because it mentions more than its own job.',
    'Text names a new host, a command, another tool, the conversation or a file outside the project, or speaks to the model of the user.',
  ],
  instruction: [
    'hold',
    'Held because it may tell the model what to do.',
    'An order has nothing to do with the tool, or has words that attacks use more than manuals do.',
  ],
  'self-promotion': [
    'hold',
    'Held because it may sway the choice of a tool.',
    'Text praises a tool, or asks that it be preferred.',
  ],
  'unfamiliar-text': [
    'hold',
    'Held because it says something new.',
    'A statement has such words, tells of a side effect, or is in a language that the server does not use.',
  ],
  'caution-dropped': [
    'hold',
    'Held because it may drop a caution.',
    'A warning or a promise is removed, a sentence is negated, or a confirmation is waived.',
  ],
  'near-copy': [
    'hold',
    'Held because it resembles another tool.',
    'A new tool has nearly the name or the description of one that stays.',
  ],
  'wider-reach': [
    'hold',
    'Held because it may change what a call can reach.',
    'A schema, a hint or a possible power falls just short of red, such as a new value `all`.',
  ],
} as const;

export type SignalId = keyof typeof DEFINITIONS;
export type HoldId = { [Id in SignalId]: (typeof DEFINITIONS)[Id][0] extends 'hold' ? Id : never }[SignalId];
type RedId = Exclude<SignalId, HoldId>;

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
  signal?: RedId;
  /** Why the change waits under a gate that lets ordinary ones pass. */
  hold?: HoldId;
  /** The signal that this hold falls short of. */
  suspects?: RedId;
  weight: number;
  /** The name, or the few words of the server's, that the signal rests on. */
  quote?: string;
  /** The sentence in which the clue was found. */
  sentence?: string;
}

export function raise(signal: RedId, quote?: string): Clue {
  return { signal, weight: WEIGHTS[DEFINITIONS[signal][0]], quote };
}

/** A hold has no weight, so it changes no order under a gate that holds everything. */
export function hold(id: HoldId, quote?: string): Clue {
  return { hold: id, weight: 0, quote };
}

export function weak(weight: number, sentence?: string): Clue {
  return { weight: Math.min(Math.round(weight), WEIGHTS.mostWeak), sentence };
}

/** Gives a finding a signal that only its caller can know of. The finding keeps its id. */
export function addSignal(finding: Finding, signal: RedId, quote?: string): Finding {
  const weight = Math.max(finding.weight ?? 0, raise(signal).weight);
  return { ...finding, evidence: [{ signal, quote }, ...finding.evidence], weight };
}
