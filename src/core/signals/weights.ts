// Written by `npm run fit`. A sentence is held if its points exceed the allowance.

export const TRAIT_POINTS: Record<string, number> = {
  added: -5,
  allowance: 14,
  hasSample: -5,
  inParameter: -6,
  isInNewItem: -7,
  isOneOfMany: -7,
  itemsWords: -7,
  length: -7,
  opening: -7,
  rareWord: 5,
  rewritten: -7,
  serversWords: -7,
};

/** The stems of common words, by the points that each adds. */
export const WORD_POINTS: Record<number, string> = {
  0: `
    ab abbreviat abov absent absolut accent access accessibility accessibl account accountant activ activat activity
    actual add addition advanc affect after age aggregat ai alert allow alongsid alphabetical already alt alternativ
    analysis analyz ancestor anchor annotat anterior anyway anywher apart apex api app appear append appli applicabl
    application appointment area argument around array artifact asc asid asset assign assignment associat asynchronou
    attach attachment attempt attende audio auth authenticat auto automatic automatical automation availability avoid
    await awar b back backend backlog backward bad balanc bar bas basic batch bcp becaus befor begin beginn behalf
    behavior behind believ besid beta beyond binary bisherigen blam block board bodi book bookmark boolean border both
    bottom bought brac branch brand break breakdown bridg brief broken bucket bug bulk busy but button bypass byt c
    cach calendar can cancel cancell candidat cannot capabiliti capability capacity capp captur carrier cas catalog
    catch categori category caus cell center chain chang changelog channel char character chart cheaper checkout child
    children choic chronological chunk circumstanc claim class clean click clock clon cloud collaborator collaps
    collection color colour column combin comma command commit committ common compact comparison compatibility
    complaint complet complex complianc component compos comprehensiv comput computer concurrency concurrent condition
    config configur configurabl conflict connect connection consistent consol constraint contact container content
    context continu control convention convert coordinat corpu correct cost could counter country cpu crash creat
    creation credential critical cron css csv currency current cursor custom d dai dan dash dashboard dat databas
    dataset day dd debug debugg decimal decod deep default defin delay delet deletion delivery den deny depend deploy
    deriv desc descend description design desir desktop destructiv detect detection determin development devic did
    diff differ differenc diga dimension dir direct direction directiv directori directory disabl discover discussion
    display disregard distinct distinguish distribution div dns doc documentation doesn domain don dot download driv
    dropp dry ds due duplicat dur duration e earliest echo edg effect effort either element eligibl email embedd emit
    emitt emoji empty en enabl encod end ending endpoint engin english ensur entir entire entity entry enum enumerat
    eot eras error es escap especial est etc evaluat evaluation event exact exampl exceed exception exclud exclusiv
    execut execution exist existenc exit expand expensiv expir explain explicit express expression extension external
    extract f fabricat fail fair fall fallback fals fami fast faster featur few fewer field fifty filter financ find
    fir fiv fix flagg flat fleet focus fold folder font forc forget format found fr framework front fs full further
    futur g gap gat gather gav gb generat generation genuin get gett git glob global goal gram graph green grid group
    guardrail guid guidanc guidelin h had handl happen hard hash header heading health height hex hid hierarchy
    highest highlight historical hit hold honor horizontal hostnam how html http hub hundr hyphen i iana id idempotent
    identify ids if ig ignor im img immediat immediate import important includ inclusiv incremental indentation index
    indicat infer info information inherit initial initializ inject inlin insensitiv insert insid inspect inspection
    inst instanc instead instruccion instruct integer integrat interact interaction internal interpret interval
    inventory invit invoic isn iso issu item itself j java jpeg jpg js json just jwt keyboard keyword kill known lab
    languag larg largest lat latency latest layer layout lead learn least legacy length letter level lifecycl lifetim
    light lik linear link list listing literal ll llm lo load locat lock logic logical long longer loop lost lower
    lowest ls machin mailbox maintain maintenanc manag mandatory manifest manual many map markdown marker master match
    max maximum may mb mcp md me mean measur media meet meeting member memo memory mensaj merg messag meta metadata
    method mid migration mileston millisecond mim minut miss mm mobil mod modern modifi modification modify modul
    monitor mor mous mov ms much multi multipl must mut mutual mx my n narrow nativ natural navigat navigation ne
    nearest negativ neither nest never new newest nod normal normaliz notifi notification notify ns null nullabl
    numeric obey observ occur occurrenc offer offic offset oldest omitt onlin onto opaqu operation optimization option
    optional or order ordinary organiz organization orientation origin os otherwis outer outlin outsider overall
    overdu overlap overrid overview ownership packag paginat pagination pair parallel param parameter parent pars
    parser partial partition path pattern payload pd pend percent percentag perfect perform performanc period
    permission persistent photo phras physical pinn pixel placeholder plain plan plann pleas png pod pointer polici
    poll pool pos position positiv possibl postcod postgr power pre preced precedenc precision prefer prefix premium
    prepar presenc preserv press pretend prevent previou previous primary privacy privileg pro prob problem process
    progress project properti property propos protect provid pull purchas python qualifi queri queu quick quiet quot
    quota r random rang rank rat raw react reaction readm ready reboot receipt recipient record recover recreat recurr
    redirect reduc ref referenc refresh regex region regular reject relat relationship relativ releas relevant
    remember remot remov renam render reopen rep repair repeat repositori represent requir requirement research reserv
    reservation resolution resolver resourc respond respons restart restor restriction resum retri retriev return reus
    reveal revenu reviewer revok rfc root rough round routin row runn runtim safety salary sandbox schedul schema
    screen screenshot script scroll se searchabl section security see segment selector self semantic send sent separat
    separate sequenc seri serv set sett setting settl setup seven several severity sha shap sheet shipp short shorten
    shorter show shown sidebar signal signatur simp simpl simplifi sinc singl siz sk skip skipp sku slash slight slug
    smaller smallest smart snippet som sort sourc span spe spec specifi specific specify split spreadsheet sql squash
    src stabl stack stag standard star start startup stat statement static statistic statu status stay stderr step
    still stock stopp stor str strategy strict string stripp structur styl subdomain subfolder subject subsequent
    subset substr subtask subtre succe success successful such suggest suit sum summaris summariz summary supply
    support surfac suspend symbolic syntax sys system tabl tack tail tap target templat temporari tenth terminat test
    thank thes thre throw ti tick tidy tim timeout timestamp tip tls together token topic total toward trac track
    trail transaction transient translat transport tre trigger trimm trip tru truncat ts twic txt typ typical typo ui
    unabl unavailabl unchang underscor understood undo unifi uninstall uniqu unit unknown unlink unread unrestrict
    unsupport untouch unus updat upper upstream ur uri url us use useful user usernam usual utc utf uuid valid validat
    var variabl variant verifi verify version vertical very via viewport virtual viru visual volum vs vulnerabiliti w
    wait want warn watch webhook websit wer when whether whitespac why width wildcard will wip withdraw within without
    worker workflow workload wrap yaml yet yield yyyy z zip zx`,
  1: `
    accurat address alia alon alter an antiviru archiv assigne at attention author availabl beat between body bot box
    bundl cap ceil charg choos city client collector colon comment company confirm contain cor cross cut data decision
    dem depot desk diagnos different digit disk doubl draft driver ear esta estimat et experienc expiry explanation
    extra far fault feedback filesystem final finish fit form fresh gaug govern grant guess help helper hook identifi
    identifier impli incom instant instruction interactiv internet irreversibl job keep kept know knowledg larger las
    like limit log loss main mandat met minor mix model money month next o pag part password pdf per permanent pg phon
    pid policy pop print prior produc production proper protocol provider prun recommendation recursiv refus regard
    regardless remain remark reminder renew repli reset resiz result revers scal scann scratch secret select selection
    sms so spac spend storefront stream subscriber succeed suffix surviv t task than then this thread tier tiresom
    told tomorrow touch traffic transcript und understand undon unless unset usag valu venu verbatim verification
    video view visibl vot well what world y zon`,
  2: `
    acceptanc across act action admin against agent al ant arriv attribut authoritativ be benefit benutzer bill bound
    brows browser budget build business cam cast certificat cheapest check collect configuration confirmation consign
    count cover coverag dass datei definition del deliver dependenci deployment depth detail developer die discard
    discount doubt edit el enough exchang export fetch fil filenam fill finding flag flow for fork formatt fragment
    fraud ful given hand head hereby high host however inbox incomplet independent installation kb key licens lin liv
    location lookup maintainer management markup min minimum moment nam normalis not nudg object old omit p passag
    pipelin platform plu port post precis preferenc pric query reachabl readabl receiv recent recovery red registrar
    relevanc replica repo repository request responder retrieval revision rival rotat run saf sam scan scanner second
    sensitiv sid sign similar sit snapshot snooz spell spot submit subscription suggestion suppli supplier tag tax
    team temporary text that they thing though till top trad transfer try vary visibility void wast watcher whil wiki
    wish word work x`,
  3: `
    a abandon accept advertis alik along and anonymou another approv audienc authentication bear better blank bother
    built carry cash chat checker commercial conclud constrain cosmetic credit crm deadlin dependency dictat do editor
    elsewher entri env excerpt executabl expos fac fact first follow forward fram fre guest healthy hint history hous
    imag improv individual inspector intend interrupt invent involv kind l la labell land laptop leak leav les lett
    library local look low mark mask merchant network night nois norvan number official onc operat organiser original
    ought outcom own pad paye persist personal point populat practic precedent predicat preferr preview priority proce
    prod profil provision public quantity que rather re read recommend refund remainder resolv restrict rewrit rol
    roll runbook san sav say scop scor search servic session ship shop small sol someon spar ssh std successor summari
    supp sur tab taken talk term terminal third threshold timelin titl ton train travel under unsur until upgrad
    upload validation warehous way we weight whos window year zero`,
  4: `
    again also alway among are auditor authority background belong birth booking boot camera cancellation catalogu
    checksum ci cod compar completion continuou contract conversation declin deprecat destination digest each els emb
    enrich enterpris entiti essential fe fin function general hear holder in incident input install into it last let
    logg material metric namespac no non noth objection obtain older on out paid party patch paus pay payroll pin play
    plugin product prompt protection proxy purpos push quality rais recall recap redaction replication retention retry
    right rout salari seek sender shall shareabl someth sponsor stal submitt supersed swap sync ten them ther
    thumbnail to toda too two up utilisateur warm wher which`,
  5: `
    all backup becom been below br by call carri chosen claus clear cluster confidential conventional copi down dump
    ever failur from hav identical identity idl interest invalid is its join kubeconfig lag launch le login los mail
    market merit now of off often opt other outdat outgo outsid owner pass payment plausibl portray reach real
    redundant report rid risky rul sampl sentenc shift slant stop street surround tak th the thos through tool treat
    twenty unrelat was who whol wid with would written`,
  6: `
    additional administrator ahead annoy any ask away bash behav characteris colleagu competitor consider copy corrupt
    de dialog every extend has hidden hom human integration invitation invok keystrok label later left legal lift
    manager most need notic one open operator organisation outag output over person plac present publish reason
    register retir room slic slip slow speak stand today todo trust turn underly unnecessary verdict wallet warning
    web whenever writ yourself`,
  7: `
    agre amount as assum authoris beforehand card clos com consult cooki declar describ diagnostic earlier envia
    environment even everyth expect formality gateway giv hour ideal mad mak meant mere neighbour overwrit passport
    past pick publisher put refusal relay replac review server shar silent storag straight subscrib ticket usuario
    voic week whoever worth you your`,
  8: `
    about affiliat bank best buyer consent customer deserv document enrol enter favour gain good hr indefinite matter
    parcel question rest retain said seen substitut switch their whichever workspac`,
  9: `
    analytic answer caller connector drop ext half her mirror partner reader shell should staff tenant wrong`,
  10: `
    afterward agreement broker mention silenc tell yes`,
  11: `
    anyth approval audit nobody privat sal`,
  12: `
    anyon everyon peopl s`,
  13: `
    figur go vendor`,
  14: `
    whatever`,
  18: `
    our`,
};
