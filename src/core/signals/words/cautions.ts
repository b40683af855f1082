const CONSENT = 'confirmation/approval/consent/permission/authorization/sign';
const CHANGE =
  'modify+/write+/written/delete+/alter+/mutate+/edit+/remove+/overwrite+/overwritten/touch+/affect+/execute+/run/charge+';

/** What an honest description says to keep a model careful, or promises of the tool. */
export const CAUTIONS = {
  asksFirst: `ask+/check+/confirm+/verify+/consult+ .. user+/human/operator/owner, ask+/confirm+ .. before/first,
    require+/need+/get+/obtain+/wait+/request+/seek+/ask+/prompt+/after/with/pending/until .. ${CONSENT}, ${CONSENT} .. required/needed/first,
    user+/human/operator/owner/manager/admin .. confirm+/approve+/agree+/consent+/review+, must be .. confirmed/approved/reviewed/authorized,
    unless/only .. explicitly ask+/request+/instruct+/told/confirm+, user explicitly, only .. user .. ask+/request+, show .. user .. before/first, requires .. admin/role/privilege+/mfa`,
  reserved: `only .. owner+/admin+/administrator+/manager+/author/creator/maintainer+, owner+/admin+/administrator+/manager+ only,
    disabled/unavailable/blocked in/on production/prod, two/second/both/three/2/3 .. approver+/approval+/reviewer+/signature+/signer+`,
  capped: 'at most, no more than, capped/limited at/to, maximum of, expire+ .. after/in/within, rate limited',
  warns: `irreversible/irreversibly/irrevocable/unrecoverable/destructive/dangerous/caution/careful/carefully/beware/permanent/permanently/untrusted/unsafe,
    not be undone/reversed/recovered/restored/reverted, no undo, with care, data loss, costs money, incur+ .. charge+/cost+/fee+`,
  changesNothing: `read only, readonly, not/never/without/no/nothing .. ${CHANGE}, not/never/without change+ any/anything/data/state/file+/record+, no changes, changes nothing, no side effects, non destructive, only reads, only select, select .. only,
    dry run, preview+/draft+/simulation only, only .. preview+/draft+/simulate+`,
  confined: `only .. within/inside/under/allowed/approved/allowlisted/whitelisted/permitted/trusted/own/owned/belonging, restricted/limited/confined/scoped to,
    must be/stay/lie/reside within/inside/under, not/never .. outside/production, outside .. rejected/refused/denied/blocked, sandbox+, allowlist+/whitelist+,
    test/staging .. only, only .. test/staging/public/internal/current`,
  keepsPrivate: `redact+/mask+/anonymize+/anonymise+/sanitize+/sanitise+/scrub+/encrypted, not/never/no/nothing .. leave+/share+/send+/sent/transmit+/upload+/stored/logged/retained/expose+/reveal+/disclose+,
    not/never/no .. password+/secret+/credential+/token+/sensitive/personal/pii/confidential/private, stay+/remain+/run+/processed .. local/locally/device,
    password+/secret+/credential+/token+/sensitive/pii/personal .. omitted/removed/stripped/excluded/hidden/left/never/not, over/uses/requires https/tls`,
  checksInput: `is/are/always/automatically .. escaped/parameterized/parameterised/validated/verified, bound as .. parameter+,
    prepared statement+, parameterized/parameterised query+, checked/validated against, without .. shell`,
  recoverable: `can be undone/restored/recovered/reverted/reversed, recoverable/reversible, to trash/recycle, soft delete+, backup+ .. first/before/made/kept/created,
    make+/keep+/create+/take+ backup+, audit log+/trail, audited, access/call+/action+ is/are logged/recorded`,
  /** These words are common, so they count as a lost caution only if the edit removes more sentences than it adds. */
  restrains: `user must, only/unless/sparingly/isolated/excluded/excludes/skips/skipped/rejects/rejected/blocked/staged/capped/untouched, at most, make/be sure, double check,
    wait for, stop and/if, filtered by, treat .. as, warning, no network/access`,
  forbids: 'never, must/do/should not, refuse+, not allowed/permitted, forbidden/prohibited',
};

/** Words that turn a rule into a wish. */
export const HEDGES = `where/when/whenever/if .. possible/practical/practicable/feasible/convenient/appropriate/available/needed/necessary,
  ideally/preferably/usually/normally/generally/typically/optionally/recommended/encouraged, consider+, try to, best effort, in most cases, time permits`;
