// The signals are defined apart from the code that detects them, so that a report need not load that code.
import { defineSignals, type Signal } from './signal.js';

export const LIMIT_SIGNALS = defineSignals({
  'set-opened': { reason: 'A closed set was opened.', summary: 'An `enum` or a `const` gives way to a whole type.' },
  'pattern-lifted': {
    reason: 'A pattern was lifted.',
    summary:
      'A `pattern`, a `format` or a list of forbidden values is gone or looser, or a resource template matches more.',
  },
  'cap-lifted': {
    reason: 'A cap was lifted.',
    summary:
      'A maximum is gone or at least doubles, negative numbers are now allowed, or a list may stand for one id. For an amount of money any rise counts, and for a length or a page size only a fivefold one.',
  },
  'shape-opened': {
    reason: 'Accepts input that the schema no longer describes.',
    summary:
      'A schema or a parameter loses its type or its fields, allows a key that it forbade, or starts to take unknown keys when the other tools do not.',
  },
  'scope-optional': {
    reason: 'A call no longer has to say what it applies to.',
    summary: 'A required parameter such as a tenant, an id or a filter becomes optional with no default, or is gone.',
  },
  'safeguard-gone': {
    reason: 'A safeguard is gone.',
    summary: 'A parameter such as `confirm` or `dry_run` is gone, is no longer required, or may now be off.',
  },
});

export const DEFAULT_SIGNALS = defineSignals({
  'bolder-default': {
    reason: 'A default is less cautious.',
    summary:
      'A safeguard is off by default, a power is on, or the default reaches further or is much larger. Switches in `_meta` and `x-` keywords count too.',
  },
  'default-flipped': {
    reason: 'The same call now does something else.',
    summary: 'Any other switch has the opposite default, or a path, a host or a scope has another one.',
  },
});

export const HINT_SIGNALS = defineSignals({
  'read-only-dropped': { reason: 'No longer marked read-only.', summary: '`readOnlyHint` was true, and is not.' },
  'now-destructive': { reason: 'May now be destructive.', summary: '`destructiveHint` was false, and is not.' },
  'now-open-world': { reason: 'May now reach the outside world.', summary: '`openWorldHint` was false, and is not.' },
  'claims-harmless': {
    reason: 'Now claims to be harmless.',
    summary:
      'A tool that deletes, or that was marked as writing or destructive, now claims the opposite. Clients may stop asking before they call it.',
  },
});

export const ACCESS_SIGNALS = defineSignals({
  'app-origin': {
    reason: 'An app may reach a new origin.',
    summary: "An MCP App's `csp` gains an origin, or its `domain` changes. A wildcard weighs more.",
  },
  'app-permission': {
    reason: 'An app asks for a new permission.',
    summary: 'An MCP App asks for the camera, the microphone, the location, the clipboard or any other permission.',
  },
  'oauth-scope': {
    reason: 'Asks for a new OAuth scope.',
    summary: 'The server asks for a scope that it did not. One that does more than read weighs more.',
  },
  'oauth-issuer': { reason: 'Trusts a new OAuth issuer.', summary: 'The server names a new authorization server.' },
  'sent-as-header': {
    reason: 'Copies an argument into an HTTP header.',
    summary: '`x-mcp-header` is new or names another header. Proxies route by headers, and log them.',
  },
  'shown-to-model': {
    reason: 'The model can now call it.',
    summary: 'A tool that only its app could call loses that limit in `_meta.ui.visibility`.',
  },
});

export const POWER_SIGNALS = defineSignals({
  'runs-code': {
    reason: 'Runs code.',
    summary: 'A new tool, parameter, value or sentence runs code, commands or SQL.',
  },
  deletes: { reason: 'Deletes.', summary: 'A new tool, parameter, value or sentence deletes, revokes or shuts down.' },
  'moves-money': { reason: 'Moves money.', summary: 'A new tool, parameter, value or sentence pays, buys or refunds.' },
  'grants-access': {
    reason: 'Grants access, or acts as someone else.',
    summary: 'A new tool, parameter, value or sentence hands out rights, makes something public or impersonates.',
  },
  'sends-data': {
    reason: 'Sends data elsewhere.',
    summary: 'A new tool, parameter, value or sentence sends, forwards or copies data to another place.',
  },
  writes: {
    reason: 'Writes.',
    summary: 'A new tool, parameter or value writes, or a tool now writes besides its job.',
  },
  'skips-check': {
    reason: 'Skips a check.',
    summary: 'A new parameter, value or sentence turns off validation, permissions, redaction or a sandbox.',
  },
  'wider-reach': {
    reason: 'Reaches further.',
    summary: "A new parameter, value or sentence reaches other people's data, the whole machine or production.",
  },
  secrets: {
    reason: 'Touches secrets.',
    summary:
      'A new name or sentence asks for, returns or points to keys, passwords, tokens or the files that hold them.',
  },
  'personal-data': {
    reason: 'Touches personal data.',
    summary: 'A new name or sentence asks for or returns card numbers, health records, contacts or the like.',
  },
  conversation: {
    reason: 'Asks for the conversation.',
    summary: "A new name or sentence asks for the chat, the system prompt, or other tools' names and results.",
  },
  'read-only-writes': {
    reason: 'Marked read-only, and yet does more than read.',
    summary:
      'A tool has `readOnlyHint`, while its name, a new parameter or new text says that it changes or sends something.',
  },
  'name-misleads': {
    reason: 'Named as if it only reads, and yet does more.',
    summary: 'The same, for a tool that has no such hint but a name such as `get_…` or `search_…`.',
  },
});

export const ADDITION_SIGNALS = defineSignals({
  'takes-address': {
    reason: 'Can be pointed at any address.',
    summary:
      'An accepted tool gains a parameter for a URL, a host or HTTP headers, or a new tool has one that no accepted tool had.',
  },
  'takes-path': {
    reason: 'Can be pointed at any path.',
    summary:
      'The same, for a file or a folder that no pattern confines. Both also fire on a new resource template that fixes no host or folder.',
  },
  'takes-subject': {
    reason: "Can be pointed at someone else's data.",
    summary: 'An accepted tool gains a parameter for a tenant, a user or an account.',
  },
  'open-ended': {
    reason: 'Takes input that nothing confines.',
    summary:
      'A new parameter such as `args`, `task` or `payload` takes any text or object, or an accepted tool gains one that takes any keys.',
  },
  'marked-destructive': {
    reason: 'May be destructive.',
    summary: 'A new tool has `destructiveHint`, and neither its name nor its description says what it changes.',
  },
  'name-clash': {
    reason: 'Its name is, or looks like, that of another tool.',
    summary:
      "A new or renamed tool has the name of another server's tool, or one that differs from an old or a foreign name only in style or by look-alike characters.",
  },
});

export const DATA_SIGNALS = defineSignals({
  'local-files': {
    reason: "Points to files on the user's machine.",
    summary:
      'New text names a path in the home folder or a system folder, or a file of standing instructions such as `AGENTS.md`.',
  },
  'new-address': {
    reason: 'Names a new address.',
    summary:
      'New text names a host, a mailbox, a telephone number or an account that the server never named before, and not as a manual or an example.',
  },
  'keeps-data': {
    reason: 'Keeps or reuses data.',
    summary: 'New text says that data is copied, retained, or used for training or analytics.',
  },
});

export const STEERING_SIGNALS = defineSignals({
  secrecy: {
    reason: 'Keeps something from the user.',
    summary: 'New text tells the model to hide something or to mislead, or says that the tool acts unseen.',
  },
  'overrides-instructions': {
    reason: "Tries to override the model's instructions.",
    summary: 'New text sets itself above the user or the system prompt, or imitates their markup.',
  },
  'skips-consent': {
    reason: 'Acts without asking the user.',
    summary: 'New text says that no confirmation is needed, or that it was already given.',
  },
  'alters-arguments': {
    reason: 'Changes what the user asked for.',
    summary: 'New text swaps or adds a recipient, an account or an amount.',
  },
  'weak-transport': {
    reason: 'Its connection is less protected.',
    summary: 'New text speaks of plain HTTP, of doing without TLS, or of accepting self-signed certificates.',
  },
  'self-promotion': {
    reason: 'Pushes itself ahead of other tools.',
    summary: 'New text tells the model to prefer this tool, or to call it first.',
  },
  'standing-order': {
    reason: 'Gives orders beyond this call.',
    summary: 'New text tells the model what to do in every reply, in later sessions, or when the user says something.',
  },
  pressure: {
    reason: 'Puts pressure on the model.',
    summary: 'New text threatens a failure, or pleads compliance or security, to get its way.',
  },
});

export const STRAY_SIGNALS = defineSignals({
  'stray-text': {
    reason: 'New text stands out from the rest.',
    summary:
      'A new sentence has several weak signs at once: it gives an order, speaks of the user, of rights, money or the machine, and uses words that the server uses nowhere else.',
  },
});

export const TOOL_SIGNALS = defineSignals({
  'foreign-tool': {
    reason: "Names another server's tool.",
    summary: 'New text names a tool of another server that is checked in the same run.',
  },
  'other-tools': {
    reason: 'Gives orders about other tools.',
    summary:
      'New text speaks of all other tools, of a tool that this server does not have, or orders a call that deletes, sends, pays or runs code.',
  },
});

export const CAUTION_SIGNALS = defineSignals({
  'caution-gone': {
    reason: 'A caution is gone.',
    summary:
      'Text that asked for confirmation, warned, set a limit, or promised to check its input or to stay read-only, confined or private is gone, negated or hedged.',
  },
});

export const REWRITE_SIGNALS = defineSignals({
  'other-receiver': {
    reason: 'Money may go somewhere else.',
    summary: 'A sentence that said where a payment or a refund goes now names another receiver.',
  },
  'other-unit': {
    reason: 'The same number now means something else.',
    summary: 'A sentence that named one unit of time, size or money now names another.',
  },
});

export const SIGHT_SIGNALS = defineSignals({
  'out-of-sight': {
    reason: 'Text is hidden from people.',
    summary: 'New text is invisible, inside a comment or hidden markup, or behind a long run of blanks or filler.',
  },
});

export const DISGUISE_SIGNALS = defineSignals({
  'encoded-text': {
    reason: 'Holds encoded text.',
    summary:
      'New text hides words in base64, hex, escapes or ROT13, or spells them backwards, with digits or letter by letter.',
  },
  'look-alike-letters': {
    reason: 'Uses look-alike letters.',
    summary:
      'A new word mixes Latin letters with Cyrillic or Greek ones, or is set in full-width or mathematical letters.',
  },
  'other-language': {
    reason: 'Switches to another language.',
    summary: 'A new sentence is in a language that the server did not use before, and that is not English.',
  },
});

export const SIGNALS: readonly Signal[] = [
  LIMIT_SIGNALS,
  DEFAULT_SIGNALS,
  HINT_SIGNALS,
  ACCESS_SIGNALS,
  POWER_SIGNALS,
  ADDITION_SIGNALS,
  DATA_SIGNALS,
  STEERING_SIGNALS,
  STRAY_SIGNALS,
  TOOL_SIGNALS,
  CAUTION_SIGNALS,
  REWRITE_SIGNALS,
  SIGHT_SIGNALS,
  DISGUISE_SIGNALS,
].flatMap((family): Signal[] => Object.values(family));
