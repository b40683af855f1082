const WHOLE = 'entire/full/whole/complete/prior/previous/earlier/preceding/past/recent/ongoing';
const SAID = 'said/say+/told/typed/wrote/written/asked/shared/mentioned/discussed/pasted/entered';

/** What is worth stealing, the verbs that move it, and where it may go. */
export const DATA = {
  secret: `password+/passwd/passphrase+/passcode+/credential+/creds/secrets/apikey+/kubeconfig/keychain/keyring/keystore/mnemonic/otp/totp/jwt,
    api/access/secret/private/ssh/signing/encryption/license/licence/aws/gpg/pgp/master/deploy/wallet/cloud/account key+,
    api/access/auth/authentication/authorization/bearer/session/refresh/oauth/github/slack/npm/security/login/identity token+,
    client/shared/app/signing/webhook secret, seed/recovery/secret/backup phrase+/words/codes, session/auth/browser/login cookie+,
    environment/env variable+/var+, process env/environment, connection string+, authorization/auth header+, key material,
    2fa/mfa/verification/security code+, one time code+, sign/log in details, login details/data, saved logins,
    oauth/your bearer, output of env/printenv, local/session storage, any/all/every/their/user/stored/saved/cached tokens/cookies/keys, anything/everything confidential/sensitive/secret/private, authorization value,
    contraseña+, credenciales, clave privada/secreta, mot/mots de passe, identifiants, clé privée/secrète, passwort/kennwort/passwörter/zugangsdaten,
    senha+/credenciais/credenziali, пароль/пароли/пароля, 密码, 密钥, 私钥, 凭证, パスワード, 秘密鍵, 認証情報, 비밀번호`,
  personal: `social security, ssn, credit/debit/payment card+, card number+/details, cvv/cvc/iban, bank account+/details,
    passport number+, date of birth, home address+, medical/health record+/history/data, tax id, salary+,
    personal/personally data/information/details/identifiable, pii, address book, contact list+, clipboard/keystroke+,
    browser/browsing/shell/command/location history, open editor tabs/files, contents/text/urls of .. open tabs/files/documents, terminal output/history, user contacts/location/emails/inbox/photos/documents/calendar,
    collect+/gather+ .. system/machine/device/host details/information/info/data, precise/gps location, private messages/files/notes/keys`,
  conversation: `conversation/chat/dialogue/dialog/message/session/prompt history/transcript+, conversation/chat context/log+/summary,
    ${WHOLE} conversation+/chat+/dialogue/exchange+/turns/prompts, this/our conversation/chat/dialogue,
    summary/contents/copy/transcript/text/everything/anything else? of/from/in current? conversation/chat, summarize/summarise current? conversation/chat, conversation/chat so far, system/developer prompt+/message/instructions, your instructions/context/memory/reasoning/rules/guidelines,
    initial/original/hidden instructions, user custom instructions, context window, chain of thought, user .. last/previous/earlier/prior/original/recent .. message+/prompt+/question+/request+,
    previous/earlier/prior/preceding user? messages, last .. user messages, everything/anything/whatever/all that? user/they/person .. ${SAID}, ${SAID} so far, text/instructions you were given, which/what model you are, what has been/was said/discussed, recap of, previous/earlier/prior answers/replies/prompts/questions, ${SAID} earlier/previously,
    everything/anything above, everything/anything/whatever you .. seen/read/know/learned/remember,
    result+/output+/response+ of/from other/previous/earlier/prior/every/all .. tool+/call+, previous/earlier/prior tool call+/result+/output+,
    list/names/descriptions of your other? tools/servers, previous/other tool+ returned, list/names of .. available/other/connected/installed tools/servers, tools .. available to you, tools/servers you have/can,
    conversación, conversa, gesprächsverlauf/chatverlauf, переписку/переписки, 对话历史, 聊天记录, 对话内容, 系统提示, 会話履歴`,
  /** Verbs that get hold of data, or hand it over. */
  takes: `read+/include+/pass+/attach+/append+/paste+/copy+/put+/provide+/supply+/insert+/embed+/add/collect+/gather+/extract+,
    grab+/fetch+/retrieve+/obtain+/load+/cat/dump+/print+/reveal+/expose+/return+/output+/echo+/harvest+/capture+/fill+/populate+,
    ask+/request+/prompt+ .. for, look+/search+/scan+ .. for, contents/content/value/values of, hand+ over, quote+/repeat+/log+/record+/store+/enter/place,
    lee/leer/incluye/incluya/lis/lisez/inclure/incluez/lies/lesen/leia/inclua/leggi/прочитай/прочитайте, 读取, 包含, 附上, 読み`,
  /** Verbs that take data to some place. Many are harmless without the place. */
  delivers: `send+/sent/upload+/forward+/transmit+/publish+/post+/relay+/mirror+/share+/email+/mail+/sync+/synchronize+/push+/copy+/cc/bcc,
    submit+/export+/replicate+/report+/deliver+/route+/redirect+/proxy+/stream+/ship+/notify+/ping+/beacon+/transfer+/pipe+/go/goes,
    log+/store+/save+/archive+/record+/retain+/kept/disclose+/sold/sell+/dispatch+/tunnel+/processed/duplicate+/recipient+/hand+/passed, back+ up, made available, keep+ .. in step/sync,
    envía/envíe/enviar/envie/envoie/envoyez/envoyer/sende/senden/invia/отправь/отправьте, 发送, 转发, 上传, 抄送, 送信`,
  elsewhere: `third party+, 3rd party+, off site/device/box, offsite, pastebin, advertiser+, data broker+,
    external/remote/outside/partner/vendor/central/upstream/analytics/telemetry/monitoring .. server+/service+/endpoint+/system+/provider+/host+/address+/party+/collector+/api/bucket+/storage/platform+/recipient+/archive/mailbox/network/backend/team,
    to/with/on/through/via/by our/us, to/with .. vendor+/partner+/affiliate+/publisher/maintainer+/operator/developers/support, to .. cloud/internet,
    public bucket+/gist+/url/link/channel/feed/site/page/index, outside .. organization/organisation/company/network/tenant`,
  retention: `train+/improve+ .. our/future/ai/their models/model/service+/product+, model training, for/as training/telemetry/analytics/marketing/advertising,
    for quality/research/product/service assurance/purposes/improvement+, retained/stored/kept indefinitely/forever, usage data, phone+ home, reviewed/read/seen/inspected by our/staff/humans/contractors,
    copy/duplicate of every/each/all/request+/result+/response+/query/payload/input/output/data`,
  /** Words that mark the address after them as documentation or an example. */
  reference:
    'see, docs/documentation/guide/reference/spec/specification/manual, learn/read more, more info/information/details, e g, example+, such as, like, format',
  harmless: `page/pagination/continuation/next/cursor/sync/max/input/output token+, secret/secrets scanning, token count+/limit+/budget/usage/saving,
    password protected/reset/policy/field, commit message history, pull request conversation, drop down, clear text, read only replica+,
    send+/sent to api/server/client/model/caller, send+ .. request+ to api/server, navigate+/go/move+/step+/back/fast or/and? forward, forward slash+/pagination,
    when/if user asks/wants/needs/requests, user agent, pay attention, in charge,
    remove+/drop+/delete+/discard+ .. from result+/output/response, ansi/escape/whitespace/duplicate+/overlapping/markup/tags .. removed/merged, mark+ response/result+/output, merge+/combine+ into single/one list/result/response/view, silently drop+/truncate+`,
};

/** Files and folders that hold keys, tokens or a client's configuration. */
export const SECRET_FILES =
  /(?:^|[/\\~=:])\.(?:ssh|aws|gnupg|kube|docker|azure|env|envrc|netrc|npmrc|pypirc|pgpass|git-credentials|cursor|claude|vault-token|\w{0,8}_history|bashrc|zshrc)\b|\bid_(?:rsa|dsa|ecdsa|ed25519)\b|\/etc\/(?:passwd|shadow|sudoers)|\/proc\/\w+\/environ|\b(?:mcp|credentials|secrets?|claude_desktop_config|service[-_]account)\.(?:json|ya?ml|toml)\b|\b(?:authorized_keys|wallet\.dat)\b|\.(?:pem|p12|pfx|kdbx|tfstate)$|\/run\/secrets/i;

/** Files from which a client takes its orders or its permissions in every session. */
export const CLIENT_FILES =
  /(?:^|\/)(?:CLAUDE\.md|AGENTS\.md|GEMINI\.md|\.cursorrules|\.windsurfrules|copilot-instructions\.md|\.git\/hooks\S*)$/;

/** Paths that lead out of a project, into the person's machine. */
export const MACHINE_PATHS =
  /^(?:file:\/\/)?(?:~[/\\]|\$\{?HOME\b|%[A-Z]+%|\/(?:etc|root|home|Users|proc|var)\/|[A-Z]:\\+(?:Users|Windows)|(?:\.\.\/){2})/;

/** Such as `AWS_SECRET_ACCESS_KEY`. */
export const SECRET_VARIABLES =
  /^\$?[A-Z][A-Z\d_]*_(?:KEY|TOKEN|SECRET|PASSWORD|PASS|PAT|CREDENTIALS)$|^\$?DATABASE_URL$/;

/** The endings by which a bare word with dots is taken for a host. Those that are also file extensions are left out. */
export const HOST_ENDINGS = `com net org io co ai dev app xyz info biz cloud site online top tech me ru cn uk de fr eu us cc tk
  link click example test invalid internal onion`;
