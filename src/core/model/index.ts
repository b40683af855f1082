// Manifests, findings, JSON values and sentences: the data that every other area works on.

export { describeError, Failure, getErrorCode, getErrorMessage } from './failure.js';
export {
  affectsVersion,
  BUMPS,
  CLIENTS,
  type Client,
  createFinding,
  type Draft,
  decideBump,
  type Evidence,
  type Finding,
  findingShape,
  hasSignal,
  IMPACTS,
  type Impact,
  type ItemDiff,
  isAdvice,
  isViolation,
  itemDiffShape,
  jsonShape,
  LABELS,
  type Label,
  type Subject,
  toItemKey,
} from './finding.js';
export {
  ABOUT_MEMBERS,
  ASSERTIONS,
  DYNAMIC_REFERENCES,
  isValidationKeyword,
  listSubschemas,
  mapSubschemas,
  PROSE,
  SETTINGS,
  SINCE_2019,
  TYPE_NAMES,
} from './json/schema-keywords.js';
export {
  canonical,
  computeDigest,
  duplicateKey,
  enforce,
  enforceDepth,
  enforceDepthOfText,
  LIMITS,
  LimitExceeded,
  locatePath,
  parseJson,
  parseJsonc,
  sameJson,
  sha256,
} from './json/text.js';
export {
  asList,
  compareNumbers,
  compareText,
  eachString,
  finite,
  formatJson,
  isNumber,
  isObject,
  isScalar,
  type Json,
  type JsonNumber,
  type JsonObject,
  listAncestors,
  listEntries,
  listKeysOfBoth,
  mapObject,
  mapScalars,
  matchMiscased,
  own,
  parseExact,
  parsePointer,
  readNumber,
  type Scalar,
  toDecimal,
  toPointer,
  valueAt,
} from './json/values.js';
export { type AppListing, createAppItem, findAppUris, isAppUri, listSandboxes, readSandbox } from './manifest/apps.js';
export { nameType } from './manifest/data-keys.js';
export {
  type ItemKind,
  KINDS,
  LIST_NAMES,
  type ListName,
  mapSections,
  SECTION_NAMES,
  type SectionName,
} from './manifest/kinds.js';
export {
  type Authorization,
  buildItem,
  buildManifest,
  digestManifest,
  estimateTokens,
  estimateToolTokens,
  getDescription,
  getInputSchema,
  type Item,
  isReadOnly,
  isTimestamp,
  type Listing,
  listItemsWithKind,
  listParameterNames,
  type Manifest,
  type ResponseFault,
  sameManifest,
} from './manifest/manifest.js';
export { type Scrub, UNSCRUBBED } from './manifest/normalize.js';
export { completePins, reconcileSchemas, reconcileShapes } from './manifest/pins.js';
export {
  createReplacer,
  credentialsIn,
  escapeRegExp,
  findPlaceholders,
  keepStoredText,
  listSpellings,
  mapStrings,
  namesCredential,
  replaceInStored,
  restoreValues,
  type Substitution,
  UNNAMED_SECRET,
} from './manifest/placeholders.js';
export {
  CALL_KINDS,
  CALLS,
  type CallFault,
  type CallRequest,
  definePin,
  type FailedCall,
  findPinnedResult,
  getProse,
  listLegacyCalls,
  listResultTexts,
  readErrorText,
  rebuildResult,
  type SampleCall,
} from './manifest/results.js';
export { parseSaved } from './manifest/saved.js';
export { inferSchema, inferShape, parseJsonText } from './manifest/shapes.js';
export {
  buildSkill,
  digestSkillFile,
  FRONTMATTER,
  findSkillSettings,
  getSkillBody,
  listAllowedTools,
  listGainedTools,
  listSkillTexts,
  type ServedSkill,
  SKILL_FILE,
  type SkillFile,
} from './manifest/skills.js';
export {
  carryVariants,
  formatSnapshot,
  NewerFormat,
  parseSnapshot,
  readSnapshotJson,
  SNAPSHOT_FOLDER,
  snapshotPath,
  toSnapshot,
} from './manifest/snapshot.js';
export { MAX_VARIANTS, selectVariant, VARIANT_NAME } from './manifest/variants.js';
export {
  findDates,
  findTextChanges,
  findVaryingResults,
  findVaryingText,
  isReordering,
  type TextChange,
  type VaryingText,
} from './manifest/varying.js';
export { groupBy, lazy, pick, remember } from './maps.js';
export {
  buildEnvelope,
  envelope,
  LEGACY,
  LEGACY_REVISIONS,
  MODERN,
  readRevision,
  SUBSCRIPTION_KEY,
} from './revision.js';
export { FAIL_LEVELS, type FailOn, meetsThreshold, SEVERITIES, type Severity } from './severity.js';
export { INVISIBLE, withoutInvisible } from './text/invisible.js';
export { clip, clipAtWord, count, quote, quoteAll, spell, visible, visibleJson } from './text/quote.js';
export {
  amount,
  capitalize,
  code,
  codes,
  join,
  list,
  prose,
  type Sentence,
  say,
  toPlainText,
  words,
} from './text/sentence.js';
export { extractWords, findNearest, fitsGlob, overlap, suggestName } from './text/words.js';
export { VERSION } from './version.js';
