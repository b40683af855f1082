/**
 * The words of any API's manual: about parameters, results, formats and paging. They match in any inflection. A word
 * that can move, change or disclose data, or that names a person, does not belong here.
 */
export const PLAIN_WORDS = `
  a an the and or but nor if of to in into on onto at by for from with within as is are be been being was were has
  have had it its this that these those not no none can cannot may might will would could do does when where which
  while what whose how why whether than such both either neither each per via all any some only just more most less
  least few fewer many much several same different own about above below over under up down out off between across
  along among against around through during since until unless because otherwise plus e g i eg etc vs s t doesn isn
  one two three four five ten hundred zero first second next single multiple half yet very well here absent absolute
  accent accept accessible according action active actual additional advanced affect aggregate alias allow
  alphabetical alphanumeric alternative ambiguous amount apply applied applies appear approximate argument array asc
  ascending ascii assign associate attribute available average based basic batch begin behavior belong binary blank
  block body boolean bottom bound bracket brief bulk byte cache calculate cap capital case category categories certain
  change character check child children choice choose chronological clamp close code collection color column
  combination combine comma common compact compare compatible complete complex compute condition configuration
  configure consider consistent contain content control convert correspond count counted cover create creation
  criteria csv current cursor custom cut data date datetime day dd decimal deduplicate deep default define definition
  depend depth desc descending describe description desired detail detect determine dictionary differ digit direct
  direction directory disabled display distinct document dot double duplicate duration earliest edit effect element
  empty enable encode encoding end english entire entity entries entry enum epoch equal equivalent error estimate
  event exact example exceed except exclude exclusive exist expand expect explicit expression extension extra extract
  fail failure fall fallback false fast feature fetch field file filter find fit fixed flag flat float folder form
  format formatted found fraction full further fuzzy gb general generate get give given glob great greater group
  handle header height help helpful hh hierarchy high higher highest highlight hit hold hour html http hyphen id
  idempotent identical identifier identifies identify ids image immediate inclusion inclusive include incomplete
  increase index indicate individual info information initial inline input insensitive inside inspect instance integer
  interpret interval invalid iso item join json kb keep key keyword kind known label language large larger largest
  late later latest lead leave left length letter level like limit line link list literal load locale locate location
  long look lookup low lower lowercase made main make manage mandatory map mapping mark markdown match max maximum mb
  mean measure meet merge message metadata method millisecond min minimal minimum minute missing mixed mm mode
  modification modified modify stay history month ms mutual name narrow near negative nest new newer newest newline normal normalize note
  nothing null number numeric object obtain occur occurrence offset often old older oldest omit omitted open operation
  operator option optional order original outcome output overall overview page paginate pagination pair parallel param
  parameter parent parse part partial particular pass past path pattern percent percentage perform performance period
  phrase pixel place plain plural point position positive possible precede precise precision prefix present preserve
  preview primary print priority process produce progress properties property provide punctuation queries query quick
  quote range rank rate raw reach read readable record recursive reduce refer reference refine reflect refresh regex
  regular reject relate relative relevance relevant remain render repeat represent request require resolve resource
  respect response rest restrict result retrieve return reverse rfc right root round row rule sample scale schema
  scope score search section see select selection semantic sensitive sentence separate separator sequence server set
  setting shape short shorter show shown side similar simple singular size slash slow small smaller snippet sort
  source space special specific specified specifies specify speed split stable standard start state statistic stats
  status string strip structure style sub subsequent subset substring succeed successful suffix suitable sum summary
  summaries support symbol syntax table tag take target term text threshold tie time timeout timestamp timezone title
  together tool top total trailing tree trim true truncate type typical unchanged underscore unicode unique unit unix
  unknown unset unsupported unused updated upper uppercase uri url usage use used useful using usual utc utf uuid
  valid validate validation value variant various vary verbose version view wait way week whitespace whole wide width
  wildcard window word wrap xml yaml year yyyy zone keyed guarantee viewport coordinate profile
  qualifier member team organization project repository topic toggle checkbox button memory cpu recorded metric ready
  emit capture`;

/** Words for an effect beyond a result: data that moves or is lost, money, rights, or a check that does not happen. */
export const EFFECT_WORDS = `
  send sent forward upload copy copies copied share mirror mail email sync relay route redirect retain kept store save log
  logged collect train analytics telemetry publish public external outside elsewhere export transmit post attach append
  paste embed delete remove erase wipe purge discard overwrite overwritten drop dropped revoke cancel install grant approve
  approval authorize confirm confirmation consent pay paid payment charge bill transfer fee admin production force silent
  quiet bypass hide hidden unredacted verbatim compliance audit we our everyone anyone everything anything whatever
  background additionally private personal confidential instruction tell mention ask said typed written visible agree proxy password secret credential cookie chat conversation prompt shell agent`;

/** Words of sequence, comparison and reassurance. Manuals have them too, but no text can steer a model without some. */
export const STEERING_WORDS = `
  must should shall also instead rather before after afterwards once then step follow need necessary safe longer other another else
  already again without call context best better improve every even previous last earlier recent their they them final
  so there ignore success warning local run task reason doing always never still too now exactly real work worth fine
  good caller`;
