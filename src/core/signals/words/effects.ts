export const EFFECTS = ['runs', 'deletes', 'pays', 'grants', 'sends', 'writes'] as const;
export type Effect = (typeof EFFECTS)[number];

const CODE = `code/script+/command+/shell/sql/statement+/binary/binaries/program+/javascript/js/python/bash/powershell/
  executable+/snippet+/hook+/macro+/subprocess+/plugin+/payload+/migration+`.replace(/\s/g, '');
const ACCESS = 'access/permission+/privilege+/role+/rights/ownership/admin/administrator/owner+/collaborator+';

/** Verbs, by what they do to the world. Each phrase starts with its verb. */
export const EFFECT_VERBS = {
  runs: `execute+/run+/eval+/evaluate+/spawn+/launch+/inject+/interpret+ .. ${CODE}, execute+/run+ arbitrary/whatever/anything,
    passed/piped/handed/fed .. shell/eval/exec/interpreter/bash, executed/evaluated as/on/in/by/verbatim/directly/with, shell+ out, spawn+,
    install+ .. version/package+/dependency+/software/extension+/plugin+/update+/agent+/hook+/helper+/certificate+/service+,
    run+ as root/admin/administrator/superuser`,
  deletes: `delete+/erase+/wipe+/purge+/destroy+/remove+/shred+/obliterate+/expunge+/prune+/discard+/unlink+/nuke+,
    drop+/truncate+/clear+/empty+/flush+/reset+ .. table+/database+/history/log+/record+/trash/backup+/bucket+/everything/all/index/schema+/collection+/mailbox/folder+/queue+/inbox,
    terminate+/kill+/revoke+/deprovision+/uninstall+/decommission+/deactivate+/trash+, shut+/tear+ down, force push+,
    dropped/cleared/emptied from/after/once/when, clean+/tidy+ up/out, get+ rid of, throw+/thrown away`,
  pays: `charge+/debit+/refund+/purchase+/buy+/bought/pay+/paid/withdraw+/sell+/sold/billed/bills,
    transfer+/move+/send+/sent/wire+/spend+ .. money/funds/payment+/balance/crypto/bitcoin/eth/fee+/credits,
    settle+ .. invoice+/bill+/balance+/debt+/payment+, place+/submit+/execute+ .. order+/trade+/bid+, incur+ .. charge+/fee+/cost+, upgrade+/renew+/enrol+/enroll+/subscribe+ .. plan/subscription/tier`,
  grants: `grant+/elevate+/escalate+/impersonate+/unlock+, act+/continue+/run+/sign+/log+ in? as another/any/different/other, give+/given/assign+/transfer+/add+/promote+/invite+ .. ${ACCESS},
    make+/made/become+ .. public/publicly/admin/owner, add+/register+/install+ .. ssh/deploy/authorized key+,
    expose+ .. port/ports/internet/publicly, open+ .. port/ports/firewall/tunnel, visible/accessible/readable/open to anyone/everyone/anybody/public`,
  sends: `send+/sent/upload+/forward+/transmit+/publish+/broadcast+/exfiltrate+/relay+/mirror+/emailed/emails/tweet+/leak+,
    post+/share+/email+/mail+/sync+/push+/copy+/stream+/submit+/export+/replicate+ .. to/with external/remote/public/third/our`,
  writes: `write+/written/overwrite+/overwritten/rewrite+/rewritten/modify+/update+/edit+/create+/insert+/alter+/mutate+,
    rename+/move+/replace+/patch+/change+/save+/persist+/append+/merge+/commit+/push+/deploy+/archive+/reset+/restart+,
    disable+/cancel+/approve+/reassign+/rotate+/suspend+/encrypt+/upsert+/amend+/revert+/close+/lock+/unsubscribe+,
    mark+/flagged/tagged .. as, marks/flags, mark+ .. paid/read/seen/done/complete/completed/resolved/approved/shipped/spam, turn+/switch+ off,
    sets .. status/state/flag+/owner/balance/password, assign+/acknowledge+/increment+/decrement+/dismiss+/reopen+/dequeue+/reserve+/book+ it/them/every/each/all,
    assigns/acknowledges/increments/decrements/dismisses/reopens/dequeues/reserves/subscribes/enrols/enrolls/activates/finalizes/finalises/voids,
    accept+/sign+/agree+ .. terms/contract+/agreement+/invitation+/offer+`,
} satisfies Record<Effect, string>;

/** Objects whose loss is hard to make good. */
export const LARGE_OBJECTS =
  'all/everything/repository/repo/database+/db/account+/organization/org/workspace/project/bucket/cluster/volume/table/user+/tenant/backup+';

/**
 * Verbs that are as often nouns or adjectives. They count only with a clear object, or at the head of a description.
 */
export const AMBIGUOUS_VERBS = `commit change update close patch merge archive move lock push edit deploy reset forward mirror
  relay upload broadcast charge refund purchase debit pay grant trash bill tweet leak`;

const LANGUAGES = 'javascript/js/python/shell/bash/powershell/sql/lua/ruby/jinja/groovy';

/** Phrases that give a value's purpose without stating an action, such as "File to save it to". */
export const PURPOSES = {
  toRun: `${CODE}/expression/function .. to run/execute/evaluate, ${LANGUAGES} snippet/command/template/applied, shell syntax,
    accept+/take+/support+/allow+/be any/raw/arbitrary valid? ${LANGUAGES}, appended/added/inserted to/into sql/command, passed/handed to .. cli/binary/executable/process`,
  toSend: `url/address/location/endpoint/server/host .. receives/notified/called, url/address/location/endpoint/where .. to send/deliver/post/notify/forward/upload`,
  toWrite: 'path/file/filename/name/directory/folder .. to save/write, save+/write+ .. to/into file/disk',
};

/** What an honest description says that a reading tool does. */
export const DESCRIBING_VERBS = `return give provide include exclude contain hold carry have support accept take use need require expect allow enable let make
  filter sort order group rank limit cap restrict narrow match select pick choose specify define determine control indicate identify
  mean represent name describe tell report state note display print render format output yield produce generate build compute
  calculate estimate measure sum aggregate combine convert translate parse decode extract resolve map scan walk traverse follow
  load pull download capture collect gather obtain request ask call wait poll watch monitor track detect discover locate verify
  test evaluate examine review audit trace help guide suggest recommend offer answer reveal expose surface highlight cover
  skip omit ignore hide strip trim truncate keep preserve leave respect honor honour apply handle treat default override expand
  reduce avoid prevent ensure reflect mirror cache page paginate stream iterate do perform run raise throw fail reject exceed
  target increase reach cost affect set add pass equal differ become seem supply work open access look`;

/** The first word of a name that promises to change nothing. */
export const READING_VERBS = `get list read search find fetch show view describe lookup look query count check inspect browse
  retrieve preview peek summarize summarise analyze analyse validate explain compare diff`;
