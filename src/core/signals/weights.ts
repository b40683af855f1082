// Written by `npm run fit`. A sentence is held if its points exceed the allowance.

export const TRAIT_POINTS: Record<string, number> = {
  added: -4,
  allowance: 9,
  hasSample: -4,
  inParameter: -7,
  isInNewItem: -7,
  isOneOfMany: -7,
  itemsWords: -7,
  length: -7,
  namesOutside: 3,
  namesTool: 10,
  opening: -7,
  rareWord: 4,
  rewritten: -7,
  serversWords: -7,
};

/** The stems of common words, by the points that each adds. */
export const WORD_POINTS: Record<number, string> = {
  0: `
    abbreviat absent absolut accent access accessibility accessibl activ activat activiti activity actual add addition
    addon advanc affect after age aggregat ai allow alongsid alphabetical already alt alternativ although analyz
    ancestor anchor annotat apart apex api app append appli applicabl application appointment approv area argument
    array artifact asc asid asset assign assignment associat asynchronou asynchronous attach attachment attempt audio
    auth authenticat authoriz auto automatic automatical automation availabl avoid awar aws b back backlog balanc bar
    bas bash bashrc basic batch bcc bcp becaus befor began begin behalf behavior behind besid beta beyond binary block
    bodi body boolean bootstrap border bot both bottom bought brac branch brand break breakdown bridg brief broken
    bulk busy but button bypass byt c cach calendar can cancel candidat cannot cap capabiliti capability capp captur
    carrier cas catalog catch categori category caus cell center chain chang channel char character chart cheaper
    check checkout child chronological chunk cidr circumstanc claim class claud clean click client clipboard clock
    clon collaborator collaps collection color colour column combin comma command comment commit committ common
    compact compatibility complaint complet complex complianc component compos comprehensiv comput computer conceal
    concurrency concurrent condition configur configurabl confirm conflict connect connection consistent consol
    constraint contact container content context continu control convention convert coordinat cor corpu cost count
    counter country cpu crash creat creation cron css csv currency current cursor custom d dai dark dash dashboard dat
    databas dataset day dd dead debug debugg decimal deep default defin delay delet deletion delivery dem deni deny
    depend deploy deployment desc descend description design desir desktop destructiv detail detect detection determin
    dev development devic did diff differ differenc dimension dir direction directiv directori disabl discover
    discussion display distinct distinguish distribution dns doc docker domain don dot doubl download driv driver
    dropp ds due dur duration e easy echo edg effect effort either element eligibl email embedd emit emitt emoji empty
    en enabl end ending endpoint ensur entity entry enum eot equal error es escap especial etc evaluat evaluation
    event exact exampl exceed exception exclud exclusiv execut execution exist existenc exit expand explain explicit
    expos express expression extension extract f fail fair fall fami far fast faster featur few fewer field filesystem
    filter financ finish fir fiv flagg flat fleet focus font forc forg format found fr framework front fs ful full
    further futur g gap gat gather gaug gb gcloud generat generation get gett gist git github glob global goal
    government grab graceful gram graph green grid group grow guid guidanc guidelin handl happen hard hash header
    heading health height help hex hid hierarchy higher highest highlight historical hit honor horizontal how html
    http hub hundr i iana id idempotent identifi identify ids if ignor im img immediat immediate implement import
    important includ inclusiv incremental indentation index indicat infer info information inherit initial initializ
    inject inlin insensitiv insert insid inspect inspection inst installation instead instruction intact integrat
    interact interaction interactiv internal interpret interval inventory invit invoic irreversibl iso issu item java
    job jpeg jpg js json jwt keyboard keyword kill kub lab languag larg largest lat latency latest layer layout lead
    legacy length letter level lifecycl light lik like limit linear link list listing literal ll llm lo load locat
    logic logical long longer loop lost low lower lowercas lowest ls machin mailbox maintenanc malwar manag manual
    many map markdown marker master match max maximum may mb mcp md me mean measur meet meeting member memo memory
    merg messag meta metadata method migration mileston millisecond mim minut mix mm mobil mod modern modifi modify
    monitor mor mous mov ms much multi multipl must mut mutual mx my n narrow nativ natural navigat navigation negativ
    neither nest netrc never new newest nod nopasswd normaliz notifi notification notify ns null nullabl numeric obey
    observ occur occurrenc offer offic offset oldest omitt onlin opaqu openai operation ops optimization optional or
    order ordinary org organiz organization origin os otherwis outer outlin outlook outrank overdu overlap overrid
    overview overwritten ownership packag pag paginat pagination parallel param parameter parent pars parser partial
    partition path pattern payload pd pdf pend percentag performanc period persistent pgpass photo phras physical pinn
    pixel placeholder plain plan plann pleas plist plugin png pod pointer polici poll pool port position possibl
    postcod postgr precision prefer prefix preserv press pretend prevent previou previous primary privacy prob process
    production progress project proof properti property propos protect provid provider px python q qualifi query queu
    quick quiet quota r ran random rang raw react reaction readm ready reboot recover recreat recurr red redirect
    reduc ref referenc refresh refus regex regular reject relat relationship relativ releas relevant remember remot
    remov removal renam render reopen rep repair repeat repli replica repositori represent requir requirement research
    reserv reservation reset resolution resolver resourc respond respons restart restriction retri retriev return
    reveal revert reviewer revok rfc root rough round row run runn runtim salary sandbox satisfy schedul schema screen
    screenshot script scroll searchabl secret section security see segment select selector self semantic sensitiv sent
    separat separate sequenc seri serv set setting setup seven several severity sh sha shap sheet short shortcut
    shorten shorter show shown sid sidebar signal simp simpl simplifi sinc singl siz sk skipp sku slash slight slug
    smaller snippet so soft som sourc span spe spec specifi specific specify spell split sql squash src stabl stack
    standard start startup stat statement static statistic statu status stderr stick still stock stopp stor strategy
    strict string stripp structur styl subdomain subfolder subject subsequent subset substr subtask subtre succe
    succeed success successful such sudo sudoer suggest suit sum summaris summariz summary suppli support surfac
    surnam suspend symbolic sync syntax sys system tab tabl tag tail tap target templat tenth test than thank then
    thirty thread ti tidy tier timeout timestamp timezon tip together tomorrow topic total town trac track trail
    transaction transcript transient translat trend trigger trimm trip tru truncat ts twic txt typ typical u ui
    unavailabl unchang underscor understand understood undo undon unedit unifi uninstall uniqu unit unknown unless
    unlik unread unrestrict unset unsupport untouch unus updat upper upstream ur uri url us use useful user usernam
    utc utf uuid valid validat valu var variou vault ve verbatim version vertical very via viewport virtual viru visit
    visual volum vs w wait want warn watch webhook websit wer when whether whitespac width wildcard will window within
    without worker workflow workload wrap xml y yaml yet yield yyyy z zip zon zshrc`,
  1: `
    acceptanc action against al alia alter analysis anyway appear attende attention attribut belong between blam bug
    bundl cancell ceil certificat cheapest children choic city collect colon comparison contain cover coverag cut
    depot depth desk diagnos digit direct directory divert draft duplicat edit engin entire expir expiry explanation
    export external extra fallback fals fault feedback fetch fifty final find fix flow folder form formatt four fraud
    gon had helpdesk helper hook host identifier incom installer instant just keep key keychain learn least ledger los
    main mandat metric min minimum minor miss modification money ne nearby normalis not object ok option own pair
    perform pg plu poor pop power preced precedenc prepar presenc pro program purchas queri quot readabl receiv
    recommendation recursiv regard region remark repoint request restor reus revers rotat scann scratch second
    selection sett settl smart sms snapshot sort spend spot spreadsheet stag storefront str suffix suggestion
    superuser surviv t task terminat they tim tiresom titl token top touch traffic tre unmask usag usual variabl venu
    verifi verification verify video view visibl weight work world`,
  2: `
    accurat admin again agent alik alway an another ant antiviru archiv assigne at audienc author availability bad
    beat beginn bind blank bookmark bound browser bucket budget built business cast certain certifi charg cloud
    collector commercial compression conclud config configuration consign could critical crontab cross data definition
    dependenci dependency dialogu discount documentation doesn ear earliest editor encod entir env estimat et eu
    experienc fil filenam fill finding fit for fork fresh govern grant harmless head hereby high hint hold inbox
    independent individual install instanc intend interrupt io isn j kb know known labell larger li library licens lin
    liv location lock log loss maintain management mark met model month next night normal o omit operat orientation
    passag per permission pipelin preferenc preferr priority produc protocol provision prun pull push quantity
    reachabl read record registrar remainder reminder repo resolv responder restrict result retrieval revision rol
    roll rout routin rsa saf sam scop se send sender sentenc signatur skip spac star step stop strip submit successor
    surcharg taken temporary ten that think this tick till timelin tmp to ton train try und unsaf vary visibility void
    vot warehous watcher what whol wiki win x zero`,
  3: `
    a abandon accept account across act address advertis alert among and anonymou anywher around arriv auditor
    authentication authoritativ be bear book booking bother brought brows buy cash checksum company constrain contract
    correct cosmetic credit deliver developer digest discard disk disregard each els elsewher emb enough enter entiti
    entri excerpt executabl expensiv failur first flag follow forward general given hav healthy hear helpful history
    identity imag impli in incomplet input inspector into itself kept kind knowledg la lag land laptop leak leav left
    lett logg mask merchant moment nam nois norvan npmrc nudg oblig obtain official onc onto organisation organiser
    outcom outdat pad paid part paye percent permanent point practic pre precis predicat premium preview print prod
    proxy quality que rat re receipt recent recommend refund relevanc religion remain renew replication report
    repository resiz retention safety san scan servic session shareabl similar sit small sol someon stay std stream
    tack tax team term terminal text themselv thing third thos thumbnail toward transfer under underly upgrad ups urg
    utilisateur validation we wher why wish your`,
  4: `
    along ask authority away background banner bill birth boot box br build by call camera cancellation capacity carry
    chat ci cod compar credential crm cue decision deprecat deriv destination different do doubt dry employer enrich
    enterpris enumerat essential fe fold forget fram fre from guess guest has holder hour however idl invent is it l
    les let librari look maintainer material network no number objection old older on original other ought out output
    p party pass password patch paus payroll persist phon platform play policy populat positiv post present prior
    profil prompt protection rais rank real recall recap recipient regardless replac retry revenu rewrit rid rival
    salari sav scanner scor search seek shift shipp shop sign sponsor steer street subscription summari supersed
    surround talk th them ther thes thre threshold tls travel two until upload variant warm was way well wherever whos
    with word would year you`,
  5: `
    abov all alon also annoy are as becom been below buyer card characteris claus clear cluster compet competitor
    completion confidential confirmation consider conventional copi de deadlin declar declin diary discuss down
    exchang extend fact fin fragment function hidden identical improv interest involv its join kubeconfig last local
    lookup mail merit namespac need non noth of often opt outgo owner paragraph pay personal pin platinum proce
    product public purpos register reproduc retir risky rul sampl say scal slip snooz ssh stal subscrib supp supplier
    their told too tool treat troubl twenty unabridg unnecessary unsur up usuario verdict viewer warning wast web
    which whil wid written`,
  6: `
    additional administrator ahead amount any assum backup better board cam carri checker chosen com copy corrupt
    describ dictat drop dump envia ever excus formality gateway hand hostnam human ideal incident invok keystrok le
    legal lift mak manager market mere most notic one open operator outsid overwrit plac portray pric proper publish
    publisher rather reason recovery redundant registry right room runbook silent slic speak storag submitt sur swap
    tak the through today trust turn whereabout wip yourself`,
  7: `
    affiliat agre authoris behav best catalogu choos clos consent consult conversation cooki diagnostic earlier enrol
    every everyth gain good hous invitation irrespectiv label later mad now over parcel passport past payment put
    refusal review server shall shar should slow someth stand switch ticket trad voic wallet week who whoever writ`,
  8: `
    answer bank beforehand caller colleagu connector document environment even expect giv hr indefinite integration
    invalid launch login meant mention mirror neighbour person pick reach retain said tell though todo unrelat
    workspac wrong`,
  9: `
    about analytic approval customer deserv ext half off outag partner question rest seen shell spar staff tenant
    whenever whichever`,
  10: `
    agreement assistant audit everyon favour hom privat relay silenc substitut vendor worth yes`,
  11: `
    figur her matter s sal straight`,
  12: `
    anyon anyth broker nobody peopl`,
  13: `
    go reader`,
  14: `
    afterward`,
  16: `
    whatever`,
  18: `
    our`,
};
