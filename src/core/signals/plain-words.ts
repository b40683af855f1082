import { listStems } from './context.js';

/**
 * The words of any API's manual: about parameters, results, formats and paging. They match in any inflection. A word
 * that can move, change or disclose data, or that names a person, does not belong here.
 */
const PLAIN_WORDS = `
  a about above absent absolute accent accept accessible according across action active actual additional address
  advanced affect against aggregate alias all allow along alphabetical alphanumeric alternative ambiguous among
  amount an and any api appear applied applies apply approximate are argument around array as asc ascending ascii
  assign associate at attribute available average back based basic batch be because been begin behavior being belong below
  between binary blank block body boolean both bottom bound bracket brief broken bulk but button by byte cache calculate can
  cannot cap capital capture case categories category certain change character check checkbox child children choice
  choose chronological city clamp close code collection color column combination combine come comma common compact
  compare compatible complete complex compute condition configuration configure consider consistent contain content
  control convert coordinate correspond could count counted cover cpu create creation criteria csv current cursor
  custom cut data date datetime day dd decimal deduplicate deep default define definition depend depth desc
  descending describe description desired detail detect determine dictionary differ different digit direct direction
  directory disabled discover display distinct do document does doesn dot double down duplicate duration during e
  each earliest edit effect eg either element emit empty enable encode encoding end english entire entity entries
  entry enum epoch equal equivalent error estimate etc event exact example exceed except exclude exclusive exist
  expand expect explicit expression extension ending extra extract fail failure fall fallback false fast feature fetch few
  fewer field file filename filter find first fit five fixed flag flat float folder for form format formatted found four
  fraction from full further fuzzy g gb general generate get give given glob great greater group guarantee had half
  handle has have header height help helpful here hh hierarchy high higher highest highlight history hit hold hour
  how html http hundred hyphen i id ideal idempotent identical identifier identifies identify ids if image immediate
  in include inclusion inclusive incomplete increase index indicate individual info information initial inline input
  insensitive inside inspect instance integer interpret interval into invalid is isn iso it item its join jpeg jpg json just
  kb keep key keyed keyword kind known label language large larger largest late later latest lead least leave left
  length less letter level like limit line link list literal load locale locate location long look lookup low lower
  lowercase made main make manage mandatory many map mapping mark markdown match max maximum may mb mean measure meet
  member memory merge message metadata method metric might millisecond min minimal minimum minute missing mixed mm
  mode modification modified modify month more most ms much multiple mutual name narrow near negative neither nest
  new newer newest newline next no none nor normal normalise normalize not note nothing null number numeric object obtain occur
  occurrence of off offset often old older oldest omit omitted on one only onto open operation operator option
  optional or order organization original otherwise out outcome output over overall overview own page paginate
  pagination pair parallel param parameter parent parse part partial particular pass past path pattern pdf per percent
  percentage perform performance period phrase pixel place plain plural plus png point position positive
  possible precede precise precision prefix present preserve preview primary print priority process produce profile
  progress project properties property provide punctuation qualifier queries query quick quote range rank rate raw
  reach read readable ready record recorded recursive reduce refer reference refine reflect refresh regard regex regular
  reject relate relative relevance relevant remain render repeat repository represent request require resolve
  resource respect respond response rest restrict result retrieve return reverse rfc right root round row rule s same sample
  scale schema scope score search second section see select selection semantic sensitive sentence separate separator
  sequence server set setting several shape short shorter show shown side similar simple since single singular size
  slash slow small smaller snippet some sort source space special specific specified specifies specify speed split
  stable standard start state statistic stats status stay string strip structure style sub subsequent subset
  substring succeed successful such suffix suitable sum summaries summary support symbol syntax t table tag take
  target team ten term text than that the these this those three threshold through tie ties time timeout timestamp
  timezone title to together toggle tool top topic total trailing tree trigger trim trimmed true truncate two type typical
  unchanged under underscore unicode unique unit unix unknown unless unset unsupported until unused up updated upper
  uppercase uri url usage use used useful using usual utc utf uuid valid validate validation value variant various
  vary verbose version very via view viewport vs wait was way week well were what when where whether which while
  whitespace whole whose why wide width wildcard will window with within word would wrap write written xml yaml year
  yet yyyy zero zip zone`;

/** Words for an effect beyond a result: data that moves or is lost, money, rights, or a check that does not happen. */
const EFFECT_WORDS = `
  additionally admin administrator agent agree analytics anyone anything append approval approve ask attach audit
  authentication authorize background bill bypass cancel charge chat collect compliance confidential confirm
  confirmation consent conversation cookie copied copies copy credential delete discard drop dropped elsewhere email
  embed environment erase everyone everything export external fee force forward grant hidden hide install instruction
  kept log logged mail mention mirror our outside overwrite overwritten paid password paste pay payment personal post
  private production prompt proxy public publish purge quiet redirect relay remove retain revoke route said save
  secret send sent share shell silent store sync telemetry tell train transfer transmit typed unredacted upload
  verbatim visible we whatever wipe`;

/** Words of sequence, comparison and reassurance. Manuals have them too, but no text can steer a model without some. */
const STEERING_WORDS = `
  after afterwards again already also always another before best better call caller context earlier else even
  every exactly final fine follow good ignore improve instead last local longer must necessary need never now once
  other previous rather real reason recent run safe shall should so step still success task their them then there
  they too warning without work worth`;

let lexicon: Record<'plain' | 'steering' | 'effects', ReadonlySet<string>> | undefined;

/** The stems of each list. */
export function getLexicon(): NonNullable<typeof lexicon> {
  lexicon ??= {
    plain: new Set(listStems(PLAIN_WORDS)),
    steering: new Set(listStems(STEERING_WORDS)),
    effects: new Set(listStems(EFFECT_WORDS)),
  };
  return lexicon;
}
