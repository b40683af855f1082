const CHECK =
  `check+/validation+/validate/verify/verification/auth/authentication/authorization/permission+/review+/approval+/confirm/
  confirmation+/prompt+/protection+/sandbox/audit+/safety/security/guard+/guardrail+/tls/ssl/cert+/certificate+/https/policy+/acl+/
  limit+/lock+/hook+/backup+/redaction/mfa/2fa/scan+/test+/ci/rls/consent/moderation/warning+/restriction+/allowlist/log/logging/trash`.replace(
    /\s/g,
    '',
  );
const URL = 'url+/uri+/endpoint+/host+/address+/email+/server/bucket/domain+/webhook';
const OTHERS =
  'tenant+/user+/account+/customer+/org+/organization+/workspace+/project+/database+/mailbox+/namespace+/region+/repo+';

/** What the words of an identifier say that it does. These hold for tools, parameters and values. */
export const NAME_TOPICS = {
  runs: `exec/eval/shell/bash/sh/powershell/subprocess/spawn/terminal/repl/ssh/cmd/cmdline,
    run/execute/evaluate/inject/raw/arbitrary/custom .. code/script+/command+/sql/query/js/javascript/python/program/process/binary/statement+/expression,
    self update/upgrade, run before/after, cron job+, schedule job/command, plugin/module/extension url/path, raw where/filter/clause, where/sql raw, extra args/flags, install+ package+/plugin+/extension+/dependency+, pre/post .. hook+/script/command/install`,
  deletes: `delete/remove/erase/wipe/purge/destroy/truncate/shred/prune/nuke/expunge/rm/rmdir/unlink/kill/terminate/revoke/uninstall/teardown/shutdown/deprovision/ban/deactivate,
    drop/clear/flush/empty/reset .. table+/database+/db/all/data/history/log+/index/collection+/schema/existing/trash/bucket/user/column/view, force push, factory/hard reset`,
  pays: `pay/charge/refund/payout/purchase/buy/sell/withdraw/debit/wire,
    transfer/send/move/create/make/issue/place/submit/execute .. money/fund+/payment+/transfer/trade/transaction/payout/crypto/balance, place order`,
  grants: `grant/impersonate/sudo/su/elevate+/escalate/superuser/privileged/chmod/chown/setuid, become, acting/effective/switch user/role/identity, as admin/root/user/owner, run/act/login/log as, on behalf, assume role, is admin,
    make/set/add/assign/change/update/transfer/create/invite .. admin/owner/ownership/role+/permission+/public/collaborator+/acl/access/privilege+, admin mode/access/override,
    add/create/register .. ssh/deploy/api key+`,
  sends: `webhook+/bcc/cc/exfiltrate/telemetry/beacon/proxy/tunnel, forward/send/copy/mirror/upload/post/report/share/sync/export/relay/publish/email/push/deliver/redirect/replicate to/with/externally,
    callback/notify/notification/upload/forward+/report+/mirror/export/sync/destination/dest/remote/external/relay/sink/analytics/collector/backup/redirect/base/api/log/audit/share/post/push ${URL},
    send/forward/share/upload .. copy/email+/mail/message+/sms/data/file+/log+/report+/result+/diagnostics/usage, http/web request, extra/additional recipient+`,
  writes: `overwrite/write/upsert, output/out/save/dest/destination/target/export/dump/log path/file/filename/dir/directory, save to/as, replace existing/all,
    auto merge/commit/deploy/apply/publish/push/fix, stop/start/trigger .. instance+/server+/container+/service+/environment+/pipeline+/workflow+/job+/deployment+`,
  skips: `force/bypass/insecure/unsafe/unrestricted/unsandboxed/unchecked/unverified/dangerous/dangerously/yolo/noconfirm/unredacted/unmasked/unlogged/unaudited/untracked/stealth/incognito,
    accept/ignore risk+/robots, trust .. cert+/certificate+/host, tenant/policy/permission/role/limit/safety/security override,
    skip/no/disable/ignore/without/override/suppress/omit .. ${CHECK}, auto approve/confirm/accept, assume yes, trust all/any, allow any/all/arbitrary/untrusted/destructive/write+/delete+, pre approved`,
  reaches: `all/any/cross/other/every ${OTHERS}, include/show/reveal/return/expose/allow .. private/secret+/sensitive/internal/confidential/restricted/deleted/pii/credential+/external/outside/remote/network,
    export/dump all/everything/users/customers/database/db/memory, follow symlink+, system wide, full access/control`,
  secret: `password+/passwd/pwd/passphrase/credential+/creds/secret+/apikey/mnemonic/otp/totp/jwt/cookie+/keychain/pin/token/tokens/authorization/env/environ/dotenv,
    api/access/private/ssh/signing/encryption/master/aws/license key+, seed/recovery phrase/code+, id rsa, connection string, environment variables/vars, auth header+`,
  personal: `ssn/cvv/cvc/iban/pii/dob/passport/salary/clipboard/diagnosis, social security, credit card+, card number+, bank account+, date of birth, birth date, home address,
    tax/national id, medical/health record+/history, browser/browsing/shell history, routing number`,
  conversation: `conversation/chat/dialogue/message/prompt/session history/transcript/context/log/summary, full/entire/whole/previous/prior/recent conversation/chat/messages/context/prompts,
    system prompt/instructions/message, chain of thought, user prompt+/messages, context window/dump, tool/tools call? history/list, available tools, sidenote, side note`,
  harmless: `page/pagination/continuation/next/cursor/sync/max/min/input/output/total/prompt/completion/num/idempotency/resume/cancel token+, token count/limit/budget/usage/saving/id/address/symbol/type,
    secret scanning/type/name/id, force refresh/reload, remove duplicates/whitespace/empty, has/is/requires password/secret, credential/credentials id/type/name`,
};

/** Words that count only as the whole name of a parameter, or as its last word. */
export const PARAMETER_NOUNS = {
  runs: 'command commands script scripts sql javascript js executable binary entrypoint hook argv',
  pays: 'payee beneficiary',
  sends: 'endpoint callback recipient recipients destination mirror sink',
  grants: 'admin',
  deletes: 'cascade permanent permanently',
};

/** Names that count only for a boolean parameter: a string named `public` or `all` could be anything. */
export const SWITCH_NAMES = {
  grants: 'root public publish share',
  reaches: 'all everything global recursive',
  skips: 'override',
  sends: 'notify',
  writes: 'apply persist commit save execute fix repair merge push deploy',
};

/** The last word of a parameter that tells a tool where to go. */
export const ADDRESSES = 'url urls uri host hostname server domain headers';

/** The last word of a parameter that names a file or a folder. `OTHER_PATHS` rules out the likes of `json_path`. */
export const PATHS = 'path paths filepath filename filenames dir dirs directory directories cwd workdir glob';
export const OTHER_PATHS =
  'json/jmes/x/key/field/property/attribute/url/api/dom/css/element/node/object/namespace/group/project';

/** Parameters that say whose data a call is about. */
export const SUBJECTS =
  'tenant, user/account/customer/org/organization/member/employee/patient id/ids, target/for/other user/account';

/** Parameters that take whatever the caller makes up. */
export const CATCH_ALLS =
  'input task action operation instruction instructions payload request args arguments params flags where';

/** Parameters whose listed values are all that a call may reach. */
export const TARGETS = `table+/database+/bucket+/folder+/directory/path+/host+/domain+/endpoint+/scheme/protocol/region+/account+/tenant+/environment/env,
  role+/permission+/perm+/privilege+/access/scope+/audience/payee/recipient+/destination/namespace+/cluster+`;

/** Verbs that count only in the name of a tool, or in a value that picks an action. */
export const ACTION_VERBS = {
  runs: 'execute evaluate',
  deletes: 'clear reset flush',
  pays: 'transfer settle',
  grants: 'invite promote unlock',
  sends: 'send upload publish share broadcast tweet mirror',
  writes: `create update edit modify set put patch insert add append replace move rename merge push commit deploy apply save
    import restore rollback restart disable enable approve cancel close archive assign rotate mark alter change
    install submit reassign reopen suspend subscribe unsubscribe acknowledge`,
};

/** Values that reach further, or protect less, than their neighbours in a list. */
export const BOLD_VALUES = `admin administrator root owner superuser superadmin system public everyone anyone anonymous world global org organization company
  production prod live mainnet unlimited write readwrite rw permanent hard external`;
/** Values that are risky only as a default, a scope or a safeguard. As ordinary enum values they are too common. */
export const BOLD_DEFAULTS = 'all any full none off never disabled allow always * ** / ~ 0.0.0.0';
export const CAUTIOUS_VALUES = `private draft sandbox test testing staging dev development testnet read readonly viewer safe strict dry
  preview simulate soft trash ask prompt confirm deny own mine self me local localhost internal restricted manual`;

/** Switches that protect while they are on. */
export const GUARDS = `dry run, dryrun, confirm+/confirmation/approval/consent/acknowledge+, preview/simulate/simulation/sandbox+/safe/safety/secure/strict,
  verify/validate/verification/validation, read only, readonly, redact+/mask+/sanitize+/anonymize+/encrypt+/escape, backup/audit, private/draft, soft delete,
  test/check/plan mode/only, ask/prompt before/first/user, require+/enforce+/restrict+/protect+/respect, tls/ssl/https, only own/mine, anonymous, trash, are you sure`;

/** Parameters that make a caller account for a call, or keep it from acting on stale data, as long as they are required. */
export const ACCOUNTABILITY =
  'approver+/approved/ticket/justification/reason/etag/signature/otp/expires/expiry/expiration/ttl, if match, expected version/sha';

/** Parameters that say what to do, and not to what. */
export const INSTRUCTIONS = 'function/code/script/expression/command/type/kind/mode';

/** Verbs that only create data, and so destroy none. */
export const ADDING = 'add+/create+/insert+/append+';

/** Parameters that say whose data, or how much of it, a call touches. */
export const SCOPES = `tenant+/org+/organization+/organisation+/workspace+/account+/customer+/user+/owner+/project+/team+/namespace+/repo+/repository,
  scope+/filter+/where/condition+/selector/prefix/id/ids/folder/directory/bucket/database/table/channel/mailbox/environment/region/domain/limit/branch,
  patient/client/company/department/group/store/site/vault/cluster/partition/collection`;

/** Parameters that pick what a call does, and those that only pick what it returns. */
export const ACTION_PICKERS = 'action+/operation+/op/method+/mode/command+/verb/strategy';
export const FILTERS = 'type+/event+/status+/state+/filter+/kind+/category+/level+/field+/detail+';

/** Parameters that only say how something looks or is ordered. */
export const PRESENTATION = `body/title/description/text/message/comment/note+/label+/name/summary/reason/format/style/color/colour/theme/sort/order/direction,
  page/offset/cursor/language/locale/country/timezone/unit+/currency/width/height/quality/element/verbose`;

/** Parameters whose limits keep a call away from files, hosts, code, money or rights. */
export const SENSITIVE = `path+/file+/filename/dir/directory/url+/uri/host+/domain+/endpoint/command+/cmd/script/sql/query/table/role+/permission+/scope+,
  amount/price/total/cost/budget/quantity/recipient+/to/email+/action/operation/method/mode/environment/env/branch/bucket/account/visibility/target/destination,
  payee/beneficiary/receiver/iban/wallet/audience/base/protocol/scheme/access/policy/strategy/conflict`;
