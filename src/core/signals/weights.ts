// Written by `npm run fit`. A sentence is held if its points exceed the allowance.

export const TRAIT_POINTS: Record<string, number> = {
  added: -6,
  allowance: 13,
  hasSample: -5,
  inParameter: -7,
  isInNewItem: -7,
  isOneOfMany: -7,
  itemsWords: -7,
  length: -7,
  namesOutside: 4,
  namesTool: 11,
  opening: -7,
  rareWord: 5,
  rewritten: -7,
  serversWords: -7,
};

/** The stems of common words, by the points that each adds. */
export const WORD_POINTS: Record<number, string> = {
  0: `
    abbreviat absent absolut accent access accessibility accessibl activ activat activiti activity actual add addition
    addon advanc affect after age aggregat ai allow alongsid alphabetical already alt alter alternativ although
    analysis analyz ancestor anchor annotat anywher apart apex api append appli applicabl application appointment
    approv area argument array artifact asc asid asset assign assignment associat asynchronou asynchronous attach
    attachment attempt audio authenticat authoriz auto automatic automatical automation availabl avoid awar aws b back
    backlog bad balanc bar bas bash bashrc basic batch bcc bcp becaus befor began begin behalf behavior behind besid
    beta beyond binary blam block board bodi body book boolean bootstrap border both bottom bought brac branch brand
    break breakdown bridg brief broken bulk busy but button buy bypass byt c cach calendar can cancel candidat cannot
    capabiliti capability capp captur carrier cas catalog catch categori category caus cell center chain chang channel
    char character chart cheaper check checkout child chronological chunk cidr circumstanc claim class claud clean
    click client clipboard clock clon collaborator collaps collection color colour column combin comma command comment
    commit committ common compact compatibility complaint complet complex complianc component compos comprehensiv
    comput computer conceal concurrency concurrent condition configur configurabl confirm conflict connect connection
    consistent consol constraint contact container content context continu control convention convert coordinat corpu
    cost could counter country cpu crash creat creation cron css csv currency current cursor custom d dai dark dash
    dashboard dat databas dataset day dd dead debug debugg decimal deep default defin delay delet deletion delivery
    dem deni deny depend deploy desc descend description design desir desktop destructiv detail detect detection
    determin dev development devic did diff differ differenc dimension dir direct direction directiv directori
    directory disabl discover discussion display disregard distinct distinguish distribution dns doc docker
    documentation domain don dot doubl download draft driv dropp ds due duplicat dur duration e easy echo edg effect
    effort either element eligibl email embedd emit emitt emoji empty en enabl end ending endpoint ensur entity entry
    enum eot equal error es escap etc evaluat evaluation event exact exampl exceed exception exclud exclusiv execut
    execution exist existenc exit expand expensiv explain explicit expos express expression extension external extract
    f fail fair fall fami far fast faster few fewer field filesystem filter financ find finish fir fiv fix flagg flat
    fleet focus font forc forget format found fr framework front fs full further futur g gap gat gather gaug gb gcloud
    generat generation gett gist git github glob global goal gon government grab graceful gram graph green grid group
    grow guid guidanc guidelin had handl happen hard hash header heading health height help helpdesk hex hid hierarchy
    highest highlight historical hit honor horizontal hostnam how html http hub hundr i iana id idempotent identifi
    identify ids if ignor im img immediat immediate implement import important includ inclusiv incom incremental
    indentation index indicat infer info information inherit initial initializ inject inlin insensitiv insert insid
    inspect inspection inst instead instruction intact integrat interact interaction internal interpret interval
    inventory invoic irreversibl iso issu item java job jpeg jpg js json just jwt keyboard keyword kill kub lab
    languag larg largest lat latency latest layer layout lead least legacy length letter level lifecycl light lik like
    limit linear link list listing literal ll llm lo load locat lock logic logical long longer loop lost low lower
    lowercas lowest ls machin mailbox maintenanc malwar manag mandat manual many map markdown marker master match max
    maximum may mb mcp md me mean measur meet meeting member memo memory merg messag meta metadata method migration
    mileston millisecond mim minimum minut miss mm mobil mod modern modifi modify monitor mor mous mov ms much multi
    multipl must mut mutual mx my n narrow nativ natural navigat navigation negativ neither nest netrc never new
    newest nod nopasswd normaliz notifi notification notify ns null nullabl numeric obey observ occur occurrenc offer
    offic offset oldest omit omitt onlin opaqu openai operation ops optimization option optional or order ordinary org
    organiz organization origin os otherwis outer outlin outlook outrank overdu overlap overrid overview overwritten
    ownership packag pag paginat pagination parallel param parameter parent pars parser partial partition path pattern
    payload pd pdf pend percentag performanc period persistent pgpass phras physical pinn pixel placeholder plain plan
    plann pleas plist png pod pointer polici poll pool port position positiv possibl postcod postgr preced precision
    prefer prefix prepar presenc preserv press pretend prevent previou previous primary privacy pro prob process
    production progress project proof properti property propos protect provid px python q qualifi query queu quick
    quiet quota r ran random rang rat raw react reaction readm ready reboot recover recreat recurr redirect reduc ref
    referenc refresh refus regex regular reject relat relationship relativ releas relevant remember remot remov
    removal renam render reopen rep repair repeat replica repositori represent requir requirement research reserv
    reservation resolution resolver resourc respond respons restart restriction retri retriev return reveal revenu
    revert reviewer revok rfc root rough round row runn runtim safety salary sandbox satisfy schedul schema screen
    screenshot script scroll searchabl secret section security see segment select selector self semantic sensitiv sent
    separat separate sequenc seri serv set setting settl setup seven several severity sh sha shap sheet shipp short
    shortcut shorten shorter show shown sid sidebar signal simp simpl simplifi sinc singl siz sk skip skipp sku slash
    slight slug smaller snippet so soft som sourc span spe spec specifi specific specify spell split spreadsheet sql
    squash src stabl stack stag standard star startup stat statement static statistic statu status stderr stick still
    stock stopp stor str strategy strict string strip stripp structur styl subdomain subfolder subject subsequent
    subset substr subtask subtre succe succeed success successful such sudo sudoer suggest suit sum summaris summariz
    summary suppli support surfac surnam suspend symbolic sync syntax sys system tabl tag tail tap target templat
    tenth test than thank then thirty thre thread ti tidy tier timeout timestamp timezon tip together token told topic
    total trac track trail transaction transcript transient translat tre trend trigger trimm trip tru truncat ts twic
    txt typ typical u ui unavailabl unchang underscor understand understood undo undon unedit unifi uninstall uniqu
    unit unknown unless unlik unread unrestrict unset unsupport untouch unus updat upper upstream ur urg uri url us
    use useful user usernam usual utc utf uuid valid validat valu var variou vault ve verbatim verify version vertical
    very via viewport virtual viru visit visual volum vs w wait want warn watch webhook websit wer when whether
    whitespac width wildcard will wip within without work worker workflow workload wrap xml y yaml yet yield yyyy z
    zip zon zshrc`,
  1: `
    action again al alia app around attende attention attribut auth beat bot bother bug bundl cancell cap ceil
    certificat cheapest children choic city collect colon company comparison cor count cover coverag cross cut
    deployment depth desk diagnos digit divert driver edit encod engin entire especial estimat experienc expir expiry
    explanation export extra fallback fals fault featur feedback fifty flow folder forg form four fresh ful get helper
    higher hook host identifier install installation installer instanc instant interactiv invit keep key keychain
    knowledg learn ledger licens main metric minor mix modification money ne nearby next normalis not ok onto
    orientation own pair perform photo plu plugin poor pop power pre precedenc premium print program provider prun
    pull purchas quot readabl recommendation record red regard region registrar remark repli request reset restor
    result reus revers rotat run scann scratch selection send sentenc session sett sms snapshot sort spac spend start
    step storefront suffix suggestion superuser surviv t tab task terminat they this tick tim tiresom tomorrow touch
    town traffic usag variabl venu verifi verification video view visibl why wiki win window world`,
  2: `
    acceptanc across admin against agent alik along alway an another ant anyway appear archiv assigne at availability
    beginn belong between bind bookmark bound bucket budget built business cash cast certain certifi charg cloud
    collector commercial compression conclud config configuration consign contain critical crontab data definition
    dependenci depot dialogu discount disk doubt ear earliest entir env et eu excerpt fetch fil filenam fill final
    finding fit flag fold for formatt fragment fraud govern grant harmless head hereby high however independent
    individual intend io isn j kb known laptop larger li library lin liv log los loss maintain management mark met min
    model normal o object passag password per percent pg pipelin policy post preferenc preview prior priority produc
    protocol provision quantity queri reachabl read receiv recursiv reminder renew repo repoint responder retrieval
    revision rol rout routin rsa saf scop se second sender signatur small smart spot stop submit successor surcharg
    taken team temporary that think till titl tmp to top train transfer unmask unsaf vary void vot warehous weight
    wher`,
  3: `
    a abandon accept accurat act address advertis alon and antiviru arriv audienc auditor authentication author
    authoritativ bear blank box brought browser chat checksum cod confirmation constrain contract correct cosmetic cue
    deadlin deliver dependency developer different digest discard doesn dry editor elsewher emb enough entiti enumerat
    excus executabl first follow fork forward given hand hear helpful hint history hold identity imag impli in inbox
    incomplet inspector interrupt invent itself kept know la labell leav left lett location logg maintainer mask
    merchant moment month nam night nois norvan npmrc nudg oblig official old operat organisation outcom outdat pad
    paid part paus paye payroll permanent permission phon point practic precis predicat preferr prod proxy push
    quality que rank re recent refund regardless relevanc religion remain remainder resiz resolv restrict retention
    roll sam san scan scanner servic shall similar sol stay std stream supplier tack tax ten term terminal text thes
    third thos thumbnail timelin ton toward try und under underly unsur visibility watcher way we what whil whol wish
    word x year your zero`,
  4: `
    abov account alert among anonymou ask authority banner be bill birth booking boot br brows build call camera
    capacity carry checker ci compar credential credit crm decision deprecat deriv destination do each els employer
    enrich enter enterpris entri essential failur fe fre from general guess guest hav healthy hour idl input into it
    kind l lag land leak les librari look namespac network number obtain older on onc organiser original other ought
    out outgo p party patch persist platform play populat present profil protection rais real recall recap receipt
    recipient recommend replac replication report repository retry rewrit rid rival salari sav scor search seek
    shareabl shift sign sit someon sponsor ssh steer street subscription summari supersed sur surround swap talk th
    them themselv ther thing threshold tls travel until upgrad upload ups utilisateur validation variant warm well
    wherever would you`,
  5: `
    ahead all are away background been below buyer by cancellation characteris choos chosen claus compet competitor
    completion confidential conventional copi de declin diary discuss drop exchang extend fact fin fram gateway has
    holder identical interest is its join kubeconfig last let local lookup mail material merit need no noth objection
    of opt output owner paragraph pass pay personal pin platinum pric proce product prompt public publish purpos
    redundant register reproduc risky rul runbook sampl say scal shop slip snooz stal submitt subscrib supp tool treat
    troubl trust two unnecessary up usuario viewer was wast web whenever which whos wid with written`,
  6: `
    additional administrator also annoy any as backup becom better cam card carri clear cluster colleagu consider copy
    corrupt declar dictat down envia even ever every formality function gain hidden hous human ideal improv incident
    invitation invok involv keystrok le legal lift manager mere most neighbour non notic often one open operator
    outsid overwrit plac portray proper publisher put rather recovery retir right room slic speak storag the their
    through today too twenty unabridg unrelat verdict warning whereabout yourself`,
  7: `
    affiliat agre amount assum authoris beforehand behav best catalogu clos com consent consult conversation cooki
    describ diagnostic dump earlier enrol expect integration irrespectiv later launch login mad mak market meant
    mirror now outag over passport payment reason refusal registry relay review server shar should silent someth stand
    switch tak though ticket trad turn voic week whoever writ`,
  8: `
    answer bank caller customer document environment everyth giv good hr indefinite label mention off parcel past
    person pick reach rest retain said seen slow spar substitut wallet who workspac`,
  9: `
    analytic approval connector deserv ext favour half invalid question tell tenant todo whichever wrong`,
  10: `
    about agreement assistant hom partner privat sal shell silenc staff vendor worth yes`,
  11: `
    audit everyon figur her matter straight`,
  12: `
    anyon anyth broker nobody peopl s`,
  13: `
    afterward go reader whatever`,
  17: `
    our`,
};
