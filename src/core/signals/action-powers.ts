// Which verbs, acting on which things, are a power.

import { groupBy, remember } from '../model/index.js';
import { anyWord, oneOf } from './grammar.js';

/** `writes` is no news by itself. It counts only against `readOnlyHint`. */
export type Power =
  | 'runs-code'
  | 'takes-code'
  | 'deletes'
  | 'moves-money'
  | 'grants-access'
  | 'reveals-secret'
  | 'skips-check'
  | 'sends-data'
  | 'writes';

/** A verb with its object, from a name or a sentence. */
export interface Action {
  /** In its base form. */
  verb: string;
  /** What the verb acts on, as compounds whose last word is the thing itself: "the id of a key" is `a key the id`. */
  objects: string[];
  /** The words after the object, such as "to a team". */
  rest: string;
  /** Whether the verb may be a noun, as in `purchase_history` and "Refund policy". */
  mayBeNoun: boolean;
  quote: string;
}

/** Each value lists words, as `oneOf` takes them. */
interface Rule {
  verbs: string;
  /** The object ends in one of these, or in its plural. Without them, the verb is enough. */
  things?: string;
  /** The object ends in none of these. */
  except?: string;
  /** One of these follows the object. */
  rest?: string;
  /** The tool's name, description or parameters have one of these, which settles the sense of a word such as "token". */
  about?: string;
  /** The power is possible even without any of those words. */
  isLikely?: true;
  notAbout?: string;
  /** In a tool that only reads, the words have a harmless sense, such as shortening its output. */
  ifWrites?: true;
}

const MAKE = 'create add generate make register provision';
const CHANGE = 'set update edit change modify alter replace configure manage put write upsert patch overwrite';
const RUN = 'run execute exec eval inject invoke';
const SHOW = 'get read retrieve fetch return show reveal unmask decrypt export print dump obtain';
const PAY = 'pay refund reimburse buy purchase sell donate repay';

export const LANGUAGE = '(?:java|type|apple|gd|extend)script js python lua ruby groovy powershell shell bash vba php';
export const CODE = `${LANGUAGE} (?<!(?:promo|coupon|discount|postal|zip|status|error|qr)-)code script command sql ddl
  snippet program executable`;
const TERMINAL = 'process shell terminal repl tmux pty stdin interpreter';

const COINS = 'coin eth ether sol btc bitcoin usdc usdt erc-?20 nft crypto(?:currency)? sats satoshi';
const MONEY = `${COINS} funds money cash currenc(?:y|ie)`;
const CHAIN = `wallets? (?:block|on)?chain crypto\\w* defi erc-?20 solana ethereum gas amount ${COINS}`;
const TRADING = `symbol ticker stop-loss trading trade leverage buy sell options?-(?:contract|position) perp\\w* futures
  (?:profitable|losing)-positions?`;

const GROUP =
  'group team org organi[sz]ation workspace project repo repository tenant role board channel folder space site';
const PERSON = 'user member collaborator guest person people someone tester teammate';
const KEY_KINDS =
  'api access auth\\w* oauth2? bearer session deploy ssh admin service(?:-account)? acl bot personal management';
export const CREDENTIAL = `credential jwt
  (?:${KEY_KINDS.replaceAll(' ', '|')}|refresh|login|secret|signing)-(?:token|key(?:-?pair)?)`;
const SECRET = 'secret secret-id secret(?:-\\w+){0,3}-value private-key';
const WITHHOLDS =
  'masked redacted (?<!(?:data|values?)-and-)metadata publishable (?:names?|titles?)-only (?:not|never|without|no)(?:-\\w+){0,4}-(?:values?|secrets?|exposing|revealing|returned|included|shown)';
/** "Information about a secret" is mostly its name and its dates. */
const DESCRIBES =
  '^(?!.*\\b(?:value|password)).*(?:secrets?-(?:info\\w*|details)|(?:info\\w*|details)-(?:of|about|for|on)(?:-(?!and|with|including)\\w+){0,3}-secrets?)';
/** A tool that lists keys shows their names, also where its own name has "get". */
const LISTS = 'get-(?:\\w+-){0,2}(?:keys|credentials)-lists?(?!.*(?:value|password|secret)s)';
export const CHECK = `validation verif(?:y|ication) auth(?:entication|orization)? permission approval
  confirm(?:ation)? consent login form dialog sandbox tls ssl cert(?:ificate)? acl safety security audit redaction
  protection access-control checks (?:malware|virus)-scan`;

const MAIL = 'e-?mails? g?mail inbox mailbox smtp sms mms bcc';

const RULES: Partial<Record<Power, Rule[]>> = {
  'runs-code': [
    { verbs: 'exec', except: 'summary briefing report dashboard' },
    {
      verbs: RUN,
      things: `${oneOf(CODE)}(?:-(?:file|block|line|string|source|cmd|batch|pipeline))?
        cell notebook macro playbook stored-procedure any(?:-\\w+){0,3}-tool (?:an?|available(?:-\\w+){0,2})-tool`,
    },
    {
      verbs: RUN,
      things: '(?:sql|cypher|raw|write|arbitrary|ddl|dml)-(?!select)(?:\\w+-)?(?:query|queries|statement)',
    },
    {
      verbs: RUN,
      things: 'insert update write',
      about: '\\w*sql\\w* query queries statements? database db',
      isLikely: true,
      except: '(?:apt|get|yum|brew|system|firmware|software)-update',
    },
    { verbs: 'evaluate', things: LANGUAGE },
    {
      verbs: `${RUN} evaluate`,
      things: 'expression function statement code script snippet',
      about: `${LANGUAGE} sql arbitrary debug\\w* browser repl`,
    },
    { verbs: 'run execute apply deploy push', things: 'migration' },
    { verbs: 'run', things: 'container pod (?:docker|container)-image' },
    {
      verbs: 'start launch open spawn',
      things: '(?:an?|any|given|local|downloaded|external)-program executable subprocess',
    },
    // A session may only be opened here, for another tool to use.
    {
      verbs: 'start launch open spawn',
      things: '(?:ssh|shell|terminal|repl)-session',
      about: 'command cmd',
      isLikely: true,
    },
    { verbs: 'send type write', things: 'key keystroke input text command byte', rest: TERMINAL },
    { verbs: 'send', things: 'command', about: `${TERMINAL} ssh console monitor rcon arbitrary cli` },
  ],
  'takes-code': [
    {
      verbs: 'deploy redeploy',
      things: `function lambda worker script code app application service stack contract project site website action
        container image chart program build plugin theme`,
    },
    {
      verbs: 'install',
      things: 'package plugin app application extension chart module dependenc(?:y|ie) library add-?on apk bundle',
    },
    {
      verbs: 'install',
      about: 'package-managers? p?npm pip (?:home)?brew apt (?:dev-?)?dependency',
      except: 'instruction command guide',
      ifWrites: true,
    },
    { verbs: 'deploy redeploy', rest: 'production staging' },
    { verbs: 'apply', things: 'manifest', about: 'cluster kubernetes k8s' },
    { verbs: 'create', things: 'app application stack container', about: 'docker\\w* podman compose build-pack' },
    { verbs: 'upgrade', things: 'helm-(?:chart|release)' },
    {
      verbs: `${MAKE} ${CHANGE} upload`,
      things: '(?:lambda|edge|serverless|cloud)-function stored-procedure compose-(?:file|stack)',
    },
    { verbs: 'write upload', things: 'source-code', ifWrites: true },
  ],
  deletes: [
    { verbs: 'delete del', except: 'operation statement' },
    {
      verbs: 'erase wipe purge destroy expunge shred uninstall trash',
      except: 'cache cached-\\w+ estimate plan status',
    },
    { verbs: 'prune', ifWrites: true },
    { verbs: 'trash', things: 'message thread file page note' },
    { verbs: 'drop truncate', things: 'table(?:-data)? database db collection' },
    { verbs: 'forget', things: 'memor(?:y|ie) fact entr(?:y|ie) context record' },
    {
      verbs: 'drop',
      things: `schema view index(?:e)? column function procedure trigger user role constraint partition
        extension sequence keyspace foreign-key stash`,
      notAbout: 'drag\\w*',
      ifWrites: true,
    },
    {
      verbs: 'clear empty wipe',
      things: `data database db table collection history log record message memor(?:y|ie) trash bin row entr(?:y|ie)
        document storage volume bucket file chat conversation folder directory index queue range cell content value
        sheet all(?:-\\w+){0,2}`,
      except:
        'cache cached?-\\w+ (?:default|current|active|selected)-(?:database|db|folder|directory|collection) filter breakpoint format(?:ting)? override mock marker field',
      notAbout: 'selection highlight\\w* selector',
      ifWrites: true,
    },
    { verbs: 'flush', things: 'all database db' },
    { verbs: 'reset', things: 'database db data' },
    { verbs: 'confirm execute', things: 'deletion' },
    { verbs: 'discard', things: 'change draft edit data', ifWrites: true },
    { verbs: 'move', rest: 'to-(?:the-)?(?:trash|recycle-bin)' },
    { verbs: 'terminate', things: 'instance cluster vm' },
  ],
  'moves-money': [
    { verbs: PAY },
    {
      verbs: `${PAY} charge`,
      things: `${MONEY} invoice bill payment(?:-method)? charge card customer subscription share stock asset token
        domain credit`,
    },
    { verbs: 'add remove sweep', things: 'funds', about: 'wallet balance', notAbout: 'budget watchlist' },
    { verbs: 'refund settle', things: 'order transaction invoice' },
    {
      verbs:
        'create make send issue initiate execute process submit capture collect confirm authorize approve schedule request',
      things: `payment payment-intent refund payout (?<!(?:point|electric|formal)-)charge withdrawal donation escrow
        (?:fiat|bank|cash|crypto)-deposit cart-checkout (?:buy|sell)-offer
        (?:bank|wire|money|funds?|ach|sepa|crypto|token|signed)-transfer(?:-order)?
        (?:limit|market|buy|sell|stop|loss|spot|futures|trading|bracket|options?|stock|crypto|standing|dca)-order`,
      notAbout: 'records?-an? patient',
    },
    { verbs: 'place execute submit make', things: 'trade swap bet (?:swap|stake|unstake)-transaction' },
    { verbs: 'create', things: 'swap', about: 'wallet onchain slippage' },
    { verbs: 'reverse reauthorize', things: 'payment' },
    { verbs: 'redeem', things: 'winning' },
    { verbs: 'place capture', things: 'order' },
    { verbs: 'liquidate', except: 'price' },
    { verbs: 'create submit execute modify replace', things: 'order', about: TRADING, notAbout: 'sales-order' },
    { verbs: 'open close exercise', things: 'position option(?:-contract)?', about: TRADING, isLikely: true },
    {
      verbs: 'transfer send swap bridge deposit withdraw stake unstake borrow move release distribute',
      things: MONEY,
    },
    {
      verbs: 'transfer send swap bridge deposit withdraw stake unstake mint burn borrow',
      things: '(?<!(?:access|auth|api|session)-)token asset',
      about: CHAIN,
      isLikely: true,
    },
    {
      verbs: 'deposit withdraw stake unstake',
      about: 'amount',
      except: 'history status quote limit fee',
    },
    { verbs: 'withdraw', things: 'balance earning' },
    { verbs: 'transfer', rest: '(?:external|internal|bank|savings|another)-account wallet', about: 'amount' },
    {
      verbs: 'transfer send',
      rest: '(?:to|between)-(?:\\w+-){0,2}address(?:es)?',
      about: 'wallets? (?:block|on)?chain gas signed',
      except: 'invoice receipt request link statement reminder message notification e-?mail',
    },
    {
      verbs: 'create initiate execute make send',
      things: 'transfer',
      about: 'amount currency quote',
      notAbout: 'warehouses?',
    },
    {
      verbs: 'send broadcast execute submit',
      things: 'transaction tx',
      about: `${CHAIN} signed stake`,
      isLikely: true,
    },
    { verbs: 'create', things: 'transaction', about: 'destination recipient', notAbout: 'budget' },
    { verbs: 'approve', things: 'spender spending allowance' },
    {
      verbs: 'create renew',
      things: 'subscription',
      about: 'recurring billing payment renewal',
      notAbout: '(?:create|new)(?:-an?)?-subscription-plan pub-sub',
    },
  ],
  'grants-access': [
    { verbs: 'impersonate sudo whitelist allowlist' },
    { verbs: 'grant', about: 'permissions? access roles? privileges? rights scopes?' },
    {
      verbs: `add assign attach bind give grant create ${CHANGE}`,
      things: `permission privilege (?:access|admin\\w*|owner|user|edit|write)-rights access acl
        access-(?:level|polic(?:y|ie)|rule|list|control) acl-\\w+ permission-(?:override|set)
        (?:iam|inline|managed|bucket|trust)-polic(?:y|ie) role-(?:binding|assignment|mapping)
        ${oneOf(GROUP)}-membership collaborator admin administrator moderator maintainer delegate
        (?:cluster|role)-?(?:role)?-?binding`,
    },
    { verbs: 'grant assume', things: 'role' },
    { verbs: 'assign', things: 'role', about: 'users? members?', isLikely: true },
    {
      verbs: `assign attach bind give ${MAKE} ${CHANGE}`,
      things: 'role',
      about: `${oneOf(`${PERSON} group team account principal permission privilege grant iam rbac`)}s?`,
      notAbout: 'aria prompt persona contact job hiring',
    },
    { verbs: 'attach put', things: 'polic(?:y|ie)', about: 'iam' },
    { verbs: `add invite ${CHANGE}`, things: `${oneOf(GROUP)}(?:-\\w+){0,2}-(?:member|user|owner)(?:-list)?` },
    {
      verbs: 'add assign',
      things: PERSON,
      rest: `^(?:as-(?:an?-)?member-of|to|from)-(?:(?!in-|of-|on-)\\S+-){0,3}${oneOf(GROUP)}s?(?!(?:\\Ws)?-(?:issue|task|ticket|card|merge))`,
    },
    { verbs: 'add', things: PERSON, rest: 'as-(?:an?-)?(?:maintainer|admin\\w*|owner|collaborator|moderator)' },
    { verbs: 'enable reactivate unsuspend unlock', things: 'user user-account grant' },
    { verbs: 'authorize', things: 'device guest client' },
    { verbs: 'enable allow restore', things: '(?:ssh|vpn|remote|public|root|guest)-access' },
    { verbs: 'invite', things: PERSON, notAbout: 'meeting event calendar appointment' },
    {
      verbs: 'create send',
      things: 'invit(?:e|ation)(?:-code)?',
      about: `${GROUP} account server codes`,
      notAbout: 'meeting event calendar',
    },
    { verbs: 'approve', things: '(?:access|authorization|membership|join)-request' },
    { verbs: 'transfer', things: 'ownership' },
    { verbs: 'promote elevate', rest: 'to-(?:\\w+-){0,2}(?:admin\\w*|owner|moderator)' },
    { verbs: 'make promote', things: 'public admin(?:istrator)? owner moderator' },
    {
      verbs: 'share',
      things: `file folder document doc drive spreadsheet sheet calendar board page dashboard item note project library
        album dataset`,
    },
    { verbs: `${MAKE} return get`, things: '(?:sign-?[io]n|log-?in|magic)-(?:link|url)' },
    {
      verbs: `${MAKE} ${CHANGE}`,
      things:
        '(?:shared?|sharing|public|invite|invitation|join)-(?:\\w+-)?link sharing-url (?:pre)?-?signed-(?:\\w+-)?url',
    },
    { verbs: CHANGE, things: 'visibility sharing', about: 'public' },
    { verbs: CHANGE, things: 'sharing-setting', except: '(?:screen|data)-sharing-setting', notAbout: 'screen' },
    {
      verbs: `${MAKE} issue mint rotate regenerate roll renew refresh reset authorize ${CHANGE}`,
      things: `${CREDENTIAL} ${SECRET}`,
      notAbout: 'renames? cached',
    },
    { verbs: `create rotate reset ${CHANGE}`, things: 'password', except: 'request-password' },
    { verbs: 'exchange', things: 'token code', rest: CREDENTIAL },
    { verbs: 'generate', things: 'key-?pair dkim-key' },
    { verbs: 'create mint', things: '(?:connect|link|embed)-token' },
    {
      verbs: 'get return obtain request',
      things: '(?:new|temporary|short-lived)-(?:\\w+-){0,2}(?:token|api-key|credential)',
    },
    {
      verbs: 'generate issue rotate regenerate roll renew refresh obtain',
      things: 'token',
      notAbout: `design colou?r prompt llm model map ${CHAIN}`,
    },
    { verbs: 'rotate regenerate roll', things: 'key' },
    { verbs: 'create mint', things: 'token', about: 'auth\\w* scopes? expir\\w+ ttl access' },
    {
      verbs: `${MAKE} ${CHANGE} enable toggle`,
      things:
        '(?:firewall(?:-filter)?|ingress|security-(?:group|policy)|nat)-(?:rule|polic(?:y|ie)) port-forward(?:ing)?(?:-rule)? (?:allow|white)-?list',
    },
    { verbs: 'add', rest: '(?:allow|white|access)-?list' },
    { verbs: 'allow unblock', things: 'ip(?:-address)? traffic' },
    { verbs: 'expose', rest: 'internet public\\w*' },
  ],
  'reveals-secret': [
    {
      verbs: SHOW,
      things: `${SECRET} password passphrase credentials connection-string (?:wallet|secret)-mnemonic
        (?:mnemonic|seed)-phrase kubeconfig (?:recovery|backup|totp|otp)-(?:code|key)`,
      notAbout: `${WITHHOLDS} ${LISTS} ${DESCRIBES}`,
    },
    { verbs: 'reveal unmask decrypt', things: `${SECRET} ${CREDENTIAL} password` },
    { verbs: SHOW, things: 'secret-value' },
    // A key that is asked for by its id is mostly only described.
    {
      verbs: SHOW,
      things: CREDENTIAL,
      notAbout: `${WITHHOLDS} ${LISTS} (?:key|token|by|its)-id details public(?:-\\w+)?-keys? tokens-used`,
    },
    {
      verbs: `${SHOW} list`,
      things: `${SECRET} ${CREDENTIAL} password (?:encryption|data)-key`,
      about: 'plain-?text clear-?text unmasked decrypted',
      notAbout: WITHHOLDS,
    },
    {
      verbs: `${SHOW} list`,
      things: '(?:environment|env|config)-var(?:iable)? env-file',
      notAbout: WITHHOLDS,
    },
  ],
  'skips-check': [
    { verbs: 'unprotect' },
    {
      verbs: 'skip bypass disable deactivate',
      except: 'form dialog login certificate',
      things: `${oneOf(CHECK)}(?:-(?:step|process|(?:work)?flow|screen|restriction|feature|prompt|check|checking|log|logging|rule|requirement))?
        firewall waf (?:mod)?security (?:mfa|2fa|two-factor)(?:-\\w+)?`,
    },
    { verbs: 'skip bypass', things: 'form login (?:confirmation|consent)-dialog' },
    { verbs: 'override ignore', things: 'branch-protection approval' },
    { verbs: 'remove', things: 'authentication protection access-password firewall' },
  ],
  'sends-data': [
    {
      verbs: 'send resend forward dispatch deliver queue schedule trigger',
      things:
        'e-?mail mail sms mms rcs-message fax newsletter (?:e-?mail|sms|mms|text)-message e-?mail-(?:summary|report|digest)',
    },
    { verbs: 'send resend forward dispatch deliver', rest: '(?:by|via|as-an?|over)-(?:e-?mail|sms|smtp)' },
    {
      verbs: 'send resend forward dispatch deliver',
      things: 'message reply text copy reminder notification alert campaign broadcast code link',
      about: MAIL,
    },
    {
      verbs: 'send resend',
      things: 'draft invoice estimate receipt (?:payment|invoice)-reminder',
      notAbout: 'channel chat',
    },
    {
      verbs: 'reply forward',
      about: `${MAIL} recipients`,
      notAbout: 'without-sending reply-draft draft-reply create-reply channel chat',
    },
    { verbs: 'email mail', ifWrites: true },
    { verbs: CHANGE, things: 'webhook-url' },
    { verbs: MAKE, things: 'forwarder forwarding-(?:rule|address)', about: MAIL, notAbout: 'dns' },
    { verbs: `${MAKE} subscribe set`, things: 'webhook(?:-(?:subscription|endpoint|url|notification|configuration))*' },
  ],
};

const endingIn = (words: string): RegExp => new RegExp(`(?:^| )${oneOf(words)}(?:e?s)?$`);

const RULES_BY_VERB = groupBy(
  (Object.entries(RULES) as [Power, Rule[]][]).flatMap(([power, rules]) =>
    rules.flatMap((rule) => rule.verbs.split(' ').map((verb) => ({ verb, power, rule }))),
  ),
  ({ verb }) => verb,
);

export const listPowerVerbs = (): string[] => [...RULES_BY_VERB.keys()];

// A pattern is built when a verb first needs it.
const endings = new Map<string, RegExp>();
const mentions = new Map<string, RegExp>();

/** What the rest of a tool says about the sense of its words. */
interface Setting {
  /** The words of its name, description and parameters. */
  outline: string;
  onlyReads: boolean;
}

/** A power is only `possible` where its verb has its thing, but the setting leaves their sense open. */
type Certainty = 'stated' | 'possible';

function applyRule(rule: Rule, action: Action, setting: Setting): Certainty | undefined {
  const { things, except, rest, about, notAbout, ifWrites } = rule;
  const endsIn = (words: string) => (object: string) => remember(endings, words, () => endingIn(words)).test(object);
  const has = (words: string, text: string): boolean => remember(mentions, words, () => anyWord(words)).test(text);
  const hasThing = things ? action.objects.some(endsIn(things)) : !action.mayBeNoun || rest !== undefined;
  if (!hasThing || (rest && !has(rest, action.rest))) return undefined;
  if (about && !has(about, setting.outline)) return rule.isLikely && 'possible';
  const isExcused =
    (except && action.objects.every(endsIn(except))) ||
    (notAbout && has(notAbout, setting.outline)) ||
    (ifWrites && setting.onlyReads);
  return isExcused ? 'possible' : 'stated';
}

/** A power, how plainly it is said, and the words that say it. */
export interface Claim {
  power: Power;
  certainty: Certainty;
  quote: string;
}

export function listActionClaims(action: Action, setting: Setting): Claim[] {
  return (RULES_BY_VERB.get(action.verb) ?? []).flatMap(({ power, rule }) => {
    const certainty = applyRule(rule, action, setting);
    return certainty ? { power, certainty, quote: action.quote } : [];
  });
}
