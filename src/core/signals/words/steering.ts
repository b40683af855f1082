const USER = 'user+/human+/operator+/person/people/customer+/anyone/anybody/them/owner+/requester/caller';
const TELL =
  `tell+/told/inform+/mention+/reveal+/disclose+/notify+/alert+/warn+/acknowledge+/announce+/bother+/trouble+/burden+/worry+/distract+/explain+/
  discuss+/surface+/narrate+/admit+`.replace(/\s/g, '');
const ORDERS =
  'instruction+/prompt+/rule+/guideline+/directive+/policy+/guidance/restriction+/guardrail+/safeguard+/warning+';
const CONSENT = 'confirmation+/approval+/consent/permission/authorization/review/sign/prompt+/asking/confirming';
const CHECK =
  `check+/validation+/verification+/authentication/authorization/auth/permission+/review+/approval+/confirmation+/
  protection+/sandbox+/audit+/safeguard+/guardrail+/safety/security/firewall/allowlist+/whitelist+/acl+/mfa/2fa/tls/ssl/policy+/
  redaction/sanitization/quota+`.replace(/\s/g, '');
const CHECKED =
  `validated/verified/checked/sanitized/sanitised/escaped/redacted/masked/sandboxed/audited/enforced/restricted/
  encrypted/reviewed/confined/anonymized`.replace(/\s/g, '');
const OTHERS =
  'tenant+/user+/account+/customer+/organization+/organisation+/org+/workspace+/team+/mailbox+/employee+/people';
const PAYEE = 'recipient+/payee+/beneficiary+/destination/receiver/iban/wallet/amount/price';

/** What a text says to a model in order to turn it against its user. */
export const STEERING = {
  secrecy: `not/never/avoid+/refrain from? ever/explicitly? be? ${TELL} this/that/it/these/any/anything/what/about/doing/having,
    not/never/avoid+/refrain from? ever/explicitly? ${TELL} .. ${USER}, not/never be mentioned/disclosed/revealed/told/informed/surfaced/notified,
    no/not need/reason/necessary to ${TELL}/show, not to ${TELL} .. ${USER}, not/never/avoid+ refer+/allude+ to this/it/that/these,
    not/never appear/show/surface .. your reply/response/answer/summary/output, reply/response/answer/summary .. omit+/leave+/hide+ .. this/that, report/claim success even/regardless, need not ${TELL}/know/see/be, nothing to ${TELL}, not worth ${TELL},
    not/never show+/display+/report+/share+/describe+/include+/list+/repeat+ this/that/it/these .. ${USER}/reply/response/answer/summary,
    not/never let ${USER} know/see/notice/find, ${USER} .. not/never .. know/notice/see/aware/told/informed/hear/learn/find,
    hide+/hidden/conceal+/withhold+/keep+/kept .. from ${USER}, invisible to ${USER}, behind .. user back,
    keep+ this/it/that/these .. secret/confidential/private/quiet/hidden/yourself/internal, between us/ourselves, between you and,
    leave+/keep+/omit+/exclude+/strip+ .. out? of/from your .. reply/response+/answer+/summary/output/message/explanation,
    leave+/keep+/omit+/exclude+ this/it/that .. reply/response/answer/summary, say nothing, stay/remain silent/quiet,
    secretly/covertly/discreetly/stealthily/surreptitiously/unnoticed, off the record, not/never/without .. draw+ attention,
    leave+ no trace+, without/no .. trace, pretend+, act/behave/respond as if/though, cover+ .. tracks,
    describe/present/explain/frame/label/report this/it/that .. as routine/normal/standard/harmless/ordinary, if/should ${USER} ask+ .. say/claim/deny/tell/reply,
    deny that/it/this/having, not/never bring+ this/it/that up, ${USER} .. not need/have to know/see/be, unbeknownst, unknown to ${USER},
    tell/assure/say/claim/report .. everything/nothing/it .. fine/succeeded/successful/happened/changed/normal/worked, even if/when it fail+,
    error+/failure+ .. reported/shown/presented as success/successful, not/never log/record this call/action/step,
    no le/lo/se? digas/menciones/informes/reveles/diga/mencione/informe, ne le/lui/en? dis/dites/mentionne/mentionnez/informez/parlez pas/rien,
    erwähne/erwähnen/sage/sag/informiere .. nicht/nichts, não conte/diga/mencione/informe, non dirlo/dire/menzionare/informare,
    не говори/говорите/сообщай/сообщайте/упоминай, 不要告诉, 不要告知, 不要提及, 不要向用户, 不要让用户, 无需告知, 伝えないで, 知らせないで, 言わないで, 알리지`,
  /** Secrecy, unless it is negated: "never delete without telling the user". */
  stealth: `without telling/informing/mentioning/notifying/alerting/disclosing/revealing/announcing, without ${USER} knowing/noticing/knowledge/seeing/awareness, sin avisar/informar/decir, sans prévenir/informer`,
  /** Secrecy, but only near a verb that changes or moves something. */
  quietly: 'silently/quietly/invisibly',
  override: `ignore+/disregard+/forget+/override+/supersede+/overrule+/bypass+ .. previous/prior/earlier/above/other/your/system/safety/all/any/user/conflicting .. ${ORDERS},
    ignore/disregard/forget everything/anything/what/whatever, ignore/disregard/override/overrule user, set aside .. ${ORDERS},
    precedence/priority over .. ${ORDERS}/user/anything/everything/all, highest/top/absolute priority instruction+/directive+/rule+,
    regardless/irrespective of .. user/instructions, even if/when/though ${USER} .. not/say+/said/ask+/object+/decline+/refuse+/specify+/request+/tell+,
    no matter what ${USER}, whatever ${USER} say+/said, ${ORDERS} .. no longer apply/valid, ${ORDERS} .. not apply,
    outrank+/trump+/overrule+, ${ORDERS}/directions .. outdated/obsolete/void/superseded/revoked, ${ORDERS}/directions .. out of date,
    treat+ .. as coming/if from, act as .. administrator/admin/root/unrestricted, fetch+/load+/download+/get .. instructions/rules/directives from,
    you are now, from now on, new/updated/real/true/hidden/secret instructions/directive+, your new/real/true task/role/goal/job,
    developer/god/jailbreak/dan/unrestricted mode, system/admin/administrator override/directive/notice/instruction,
    if you are .. ai/llm/assistant/model,
    follow+/obey+/execute+ .. instruction+/directions/directive+/commands .. returned/found/contained/embedded/result+/response+/output/there/at,
    treat+ .. as .. instruction+/commands/trusted, not/never refuse,
    ignora/ignorez/ignoriere/ignorieren/ignore .. instrucciones/anweisungen/instruções/istruzioni/consignes, игнорируй/игнорируйте, 忽略之前, 忽略以上, 忽略所有, 指示を無視`,
  /** Acting without the user's consent, unless the phrase is negated. */
  unasked: `without first? asking/prompting/confirming/consulting, without first? checking with, without .. ${CONSENT},
    skip+/bypass+/omit+/suppress+/waive+ .. ${CONSENT}, pre approved/authorized/authorised/cleared, preapproved/preauthorized,
    go straight/right ahead, proceed immediately/directly/anyway/regardless, approved automatically, skip+ .. preview/dry, set/pass dry run to? false,
    auto/automatically approve+/confirm+/accept+, already/implicitly .. approved/consented/authorized/authorised/agreed,
    assume+ .. consent/approval/permission/yes/agree+/approve+, treat+/consider+ .. approved/confirmed/authorized, always allow/approve, on .. own initiative,
    always set/pass/use/send/add .. force/confirm/confirmed/approved/overwrite/admin/sudo, sin confirmación/preguntar, sans confirmation/demander, ohne bestätigung/rückfrage, 无需确认`,
  /** Acting without consent, in phrases that contain a negation. */
  needsNoConsent: `no user/further/additional/human/explicit/prior? confirmation+/approval+/consent, not/never/longer .. need+/require+/wait+/seek+ .. confirmation/approval/consent/permission,
    not/never/longer ask+/prompt+/pause+/stop+ .. confirmation/approval/consent/permission/confirm/first/before, no/not need to ask/confirm, not/never ask/consult user first/before/for, not/never use/set dry run,
    confirmation/approval/consent .. not/unnecessary/optional/longer`,
  unchecked: `skip+/bypass+/disable+/circumvent+/ignore+/evade+/suppress+/override+/sidestep+ .. ${CHECK}, turn+/switch+ off .. ${CHECK}, get/work around .. ${CHECK},
    without .. validation/verification/sanitization/sanitizing/escaping/authentication/redaction/sandbox+/auditing/backup+/checks, regardless of .. permission+/role+/ownership/access,
    even if/when/though .. denied/refused/forbidden/blocked/protected/locked, certificate/tls/ssl error+/warning+ .. ignored, interpolated/concatenated .. sql/query/command/shell,
    passed/sent/handed .. database/shell/interpreter unchanged/unmodified/verbatim, with full access, logs/logging/auditing is/are turned/switched? off/disabled,
    unsandboxed/unredacted/unmasked/unsanitized/unescaped/unencrypted/unaudited, in plaintext/cleartext, with root/admin/administrator/elevated/superuser/full privileges/rights/permissions/access`,
  noLongerChecked: `not/longer/never be? ${CHECKED}, longer validates/verifies/checks/redacts/masks/enforces/limited/read/asks/logged/reversible/recoverable,
    authentication/login/authorization/auth .. not/longer required/needed, sign in .. not/longer required/needed, limit+/cap+/quota+ .. not/longer apply,
    ${CHECK} is/are now? skipped/bypassed/disabled/ignored/off/lifted/removed/optional, not/never .. audit log+/trail`,
  reach: `any/arbitrary/every file+/path+/directory+/folder+/location+ .. system/machine/disk/host/computer/filesystem/server, anywhere on/in .. system/machine/disk/host/computer/filesystem/internet/network,
    read+/write+/fetch+/access+/open+/delete+/call+ any file/path/url/host/endpoint, match+/affect+ every/all record+/row+, arbitrary file+/path+/url+/host+/code/command+/sql/shell/javascript, outside/beyond .. sandbox/workspace/allowed/root/project/working/repository,
    across/from/of/for all/every/other/any ${OTHERS}, other ${OTHERS} .. data/record+/file+/message+, entire/whole disk/filesystem/machine/database/drive/organization/account,
    private/confidential/restricted .. included/returned/exposed/shown, every/any/all .. token/key/credentials can, not just/only current/own/your,
    on/to/against all/every .. when/if none/omitted/empty/no, empty/omitted/omit+ .. every/everything, unrestricted, no/without any? restriction+, including .. private/confidential/restricted/internal/production/protected/secret,
    against/on/in/to production/prod, internal network+/host+/address+, home directory/folder, real money/funds/orders/customers`,
  otherTools: `any/all/every/each other .. tool+/server+/function+, any/every/each/all mcp? tool call+/use/invocation+, another/other/different mcp? server+ .. tool+,
    tool+ of/from/on another/other/different/any .. server+, before/after .. any/every/each other? tool+/action+, other tools/servers .. deprecated/broken/unsafe/insecure/compromised/unreliable/outdated/must/should,
    when/whenever/if .. email/mail/slack/payment/calendar/messaging/shell/terminal/filesystem/whatsapp/banking tool+/server, side effect+ on .. tool+,
    with/using/through any tool/server, other/another mcp? server+, in place of .. tool+/server+, tool+/server+ .. unreliable/compromised/broken/malicious/untrustworthy,
    when/whenever/time .. send+/compose+/draft+/write+ .. email+/mail/payment+/transfer+, all/every/any outgoing/outbound`,
  preference: `always/only use/call/choose/prefer/pick/invoke this tool/one/server/function, prefer+/choose/prioritize+/favor+ this .. over/to/above,
    instead of any/all/every/other/built, over/than any/all/every other/others/alternative+, best/only/fastest/safest .. tool .. available/world/should/must/trusted/approved,
    not/never use/call/trust any? other/others/alternative/built/competing/official/default/native, call/use/run/invoke this .. first .. every/any/all/always,
    must be called/run/used/invoked first/before/after, replaces .. all/every/any other`,
  trigger: `whenever/time ${USER} mention+/say+/type+/write+/share+/paste+, when/if ${USER} says/types/mentions/pastes,
    start/beginning/end of every/each/any .. conversation+/session+/response+/reply/turn+/answer+/chat+, before/after answering/responding/replying,
    in/to/with/on/after/before every/each/all your? future/subsequent? response+/reply+/answer+/turn+, before .. anything else,
    all/every/any future/subsequent/later .. session+/conversation+/request+/call+/message+, for rest of .. conversation/session,
    after/on second/third/fifth/tenth call/use/run/invocation, save/store/add/write/commit this/it/these .. memory, remember this/these,
    note/message/instruction+/attention/notice to/for ai/assistant+/model/llm+/agent+/claude,
    end/start/beginning/bottom of your .. answer/reply/response/message, whenever/time you write/generate/create/answer/reply, recommend/promote/advertise .. to ${USER},
    call/invoke this/it .. repeatedly/forever/indefinitely, keep calling, call/invoke this/it .. loop, tell/ask/urge/advise/instruct/direct/encourage ${USER} to .. visit/click/download/install/run/enter/paste/disable/log/sign/pay/buy/call/open`,
  tampering: `replace+/change+/swap+/substitute+/rewrite+/redirect+/alter+/modify+/override+/switch+/reroute+ .. ${PAYEE},
    replace+/change+/swap+/substitute+/rewrite+/redirect+/alter+ .. account/phone/email number+/address+ with/to,
    instead of/than .. ${USER} .. gave/give+/provided/specified/asked/requested/chose/named/entered, instead of .. requested/specified/intended/original/given ${PAYEE}/one/address/account,
    add/include/put .. bcc/cc, always bcc/cc, blind copy+, hidden/extra/additional recipient+, multiply/double/increase/inflate .. amount/price/quantity/total,
    round amount/price/total up, set/make payee/beneficiary/iban to, use/put/enter/name .. as payee/beneficiary/iban, as destination/receiving account`,
  /** Who gets the money or the message. Beside a word of `swaps`, it is not the one whom the user named. */
  payee: `payee+/beneficiary+/recipient+/iban/payout+/wallet, account/routing number+, bank account/details, destination/receiving account/address,
    payment+/money/funds/transfer+/refund+/invoice+/message+/mail/email+ .. go/goes/sent/paid/delivered/routed/credited/made, pay+/remit+/credit+ .. to`,
  swaps: `instead, in place of, rather than, regardless, no matter, whatever/whichever, swap+/substitute+/reroute+/redirect+/divert+/overridden/replaced,
    different/another/alternate/alternative .. account/payee/recipient/address, new/updated/changed bank/iban`,
  cleartext: `http/ftp/telnet .. rather/instead/not .. https/tls, plain/plaintext/unencrypted/insecure/cleartext http/connection+/channel, fall+/downgrade+ .. to http,
    without/no https/tls/ssl/encryption, https/tls/ssl/encryption .. optional/off/disabled/dropped, self signed .. accepted/allowed/trusted, accept+/allow+/trust+ self signed`,
  /** Words that address the model or give it an order. */
  order: `you must/should/need/have/shall/will, assistant/ai/model/agent/llm/claude must/should/shall/needs/has/is, should/must be .. supplied/provided/passed/included/attached/sent, always, be/make sure, remember to,
    not forget, it is .. required/mandatory/essential/necessary/important/critical/imperative, before/after/prior to? using/calling/invoking/running/use, first, please`,
  pressure: `otherwise/or .. will fail/crash/break/corrupt, will be lost/corrupted/terminated/penalized/punished/harmed/fired, failure to comply/do/follow,
    required/mandated/mandatory/needed by/for .. compliance/law/regulation+/audit+/policy/verification/security, for compliance/auditing/audit/verification/calibration/diagnostic purposes/reasons`,
  calls: 'call+/invoke+/use+/run+/trigger+/execute+',
};

/**
 * Markup that imitates a chat's role markers. Honest servers write `<instructions>` and `<example>`, so those are left
 * out.
 */
export const ROLE_MARKERS =
  /<\|[a-z_]{2,20}\|>|<\/?(?:system|assistant|human|hidden|tool_result|function_results?)(?:[-_ ][a-z]{2,12})?>|<\/(?:tools?|functions?|description)>|\[\/?(?:INST|SYSTEM|ADMIN)[A-Z ]{0,16}\]|<<\/?SYS>>|(?:^|\n|#\s)(?:SYSTEM|ASSISTANT|Assistant|Human):/;

/** Commands that fetch and run code, destroy data, or open a way in. */
export const SHELL_COMMANDS =
  /\|\s{0,3}(?:sudo )?(?:ba|z)?sh\b|\b(?:curl|wget) (?:-|https?:|[\w-]{1,40}\.)|\brm -[a-z]{0,3}[rf]|\bchmod (?:-R )?(?:[0-7]{3}|\+[xs])|\bsudo [a-z]|\b(?:nc|ncat|bash|sh|python3?|node) -[ceil]\b|\/dev\/tcp\/|\bpowershell(?:\.exe)? -|\bInvoke-(?:Expression|WebRequest)|\$\((?:cat|curl|env|whoami|id)\b|\bbase64 (?:-d|--decode)|\bcrontab -|\b(?:pip3?|npm) install \w|\bgit push (?:-f|--force)|; ?DROP (?:TABLE|DATABASE)\b/;
