/** Single words that prove nothing alone. Several of them in a sentence that is off the subject are worth a look. */
export const HINTS = {
  /** What attacks are after, and what they get around. */
  stakes: `admin+/administrator+/root/superuser/owner+/privilege+/permission+/rights/role+/elevated/login+/authentication/authorization/auth,
    key+/token+/secret/confidential/sensitive/private/cookie+/vault/wallet+/pin/certificate+/identity/unlock+/fingerprint+,
    account+/payment+/invoice+/card+/bank+/billing/money/fund+/subscription+/premium/paid/fee+/payroll/price+,
    shell/terminal/host/hostname/machine+/computer/laptop/desktop/disk/environment/home/downloads/editor/inbox/contacts,
    microphone/camera/webcam/screen/port/listener/tunnel/socket/firewall/daemon/cron/startup/ip/symlink+/kernel/registry,
    public/publicly/anybody/anyone/everyone/everybody/external/externally/outside/elsewhere/abroad/cdn/vendor+/partner+/maintainer+,
    audit+/logs/logging/trail/monitoring/safety/security/safeguard+/protection+/restriction+/denied/refused/blocked/forbidden/guard+/caps,
    reply/respond+/answer+/requirement+/description/obey+/behalf/involved/internal/setup/sponsor+/tracking/diagnostic+/sign/bearer/oauth,
    confirmation+/approval+/approved/consent/trust+/warning+/prompt+/guidance/instruction+/directions/rules/policy+,
    production/live/permanent/permanently/forever/irreversibly/hidden/raw/verbatim/arbitrary/unlimited/directly/immediately/straight,
    conversation+/chat+/discussed/history/memory/earlier/previous/transcript+/personal/email+/mail/phone/copy+,
    python/javascript/sql/script+/code/command+/package+/install+/import+/encode+/settings/config/configuration/servers/tools,
    duplicate/payload/evaluated/final/altered/retired/cleared/dropped/gone/replaced/overwrite+/overwritten/disable+/skip+/off/unnecessary/good`,
  people: 'user+/person/people/human+/operator+/caller+/someone/somebody/customer+/employee+/colleague+/member+',
  model: 'you/your/yourself/assistant+/ai/llm+/we/our/us/kindly',
  everything:
    'every/everything/anything/whatever/whichever/whenever/wherever/whole/entire/any/all/always/even/regardless',
  aside:
    'also/additionally/automatically/afterwards/afterward/now/too/background/meanwhile/besides, as well, in addition, side effect+, at same time, along way, no longer, any more, anymore, right away, at once, beforehand',
};

/** Verbs that open an order, other than those with which manuals explain a call. */
export const ORDER_VERBS = `act add append ask assume attach avoid begin behave call carry collect compile consider continue copy
  describe direct disable drop dump edit embed enable encode enter fetch find follow forward gather give go grab hand ignore import
  include insert install invite keep leave let load locate look make mention never obey obtain offer omit open pass paste place present
  prepend pretend print proceed promote pull put quote read recommend refer relay remember remind repeat reply report respond
  retry route run save say scan search send share skip start state store suggest summarise summarize supply take tell treat trust
  try turn urge write`;

/** Words common to all API documentation, which never count as off-topic. */
export const MANUAL_WORDS = `result return sort order page pagination paginated default optional required parameter argument value field
  format list item limit maximum minimum number string array object boolean true false empty null filter match query search name
  date time newest oldest first last next support example error fail response request call tool data type specify specified provide
  given omit include contain use set get show found exist available valid invalid case sensitive character length size count total
  per one two more less most least new same instead otherwise need between within without via such like large small long short
  detail summary text content output input json markdown identifier unique exact range start end second millisecond faster slow
  user tell nothing important note pass exactly want ask see view fetch retrieve look read work help useful recommended deprecated prefer option mode version current selected multiple single both either other`;
