// Manifests, findings, JSON values and sentences: the data that every other area works on.

export { describeError, Failure, getErrorCode, getErrorMessage } from './failure.js';
export {
  BUMPS,
  CLIENTS,
  type Client,
  createFinding,
  type Draft,
  decideBump,
  type Evidence,
  FAIL_LEVELS,
  type FailOn,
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
  reaches,
  SEVERITIES,
  type Severity,
  type Subject,
  toItemKey,
} from './finding.js';
export { canonical, computeDigest, sameJson, sha256 } from './json/canonical.js';
export { matchMiscased } from './json/key-case.js';
export { enforce, enforceDepthOfText, LIMITS, LimitExceeded } from './json/limits.js';
export { duplicateKey, locatePath, parseJson, parseJsonc } from './json/parse.js';
export { parsePointer, toPointer, valueAt } from './json/pointer.js';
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
export { optional, text, texts } from './json/shapes.js';
export {
  asList,
  compareText,
  eachString,
  finite,
  isObject,
  isScalar,
  type Json,
  type JsonObject,
  listEntries,
  listKeysOfBoth,
  mapObject,
  mapScalars,
  own,
  type Scalar,
} from './json/values.js';
export { type AppListing, createAppItem, findAppUris, isAppUri, listSandboxes, readSandbox } from './manifest/apps.js';
export {
  type Authorization,
  buildItem,
  buildManifest,
  digestManifest,
  eachList,
  estimateTokens,
  estimateToolTokens,
  getDescription,
  getInputSchema,
  type Item,
  type ItemKind,
  isReadOnly,
  LIST_NAMES,
  LISTS,
  type Listing,
  type ListName,
  listItemsWithKind,
  listParameterNames,
  type Manifest,
  sameManifest,
} from './manifest/manifest.js';
export { type Scrub, UNSCRUBBED } from './manifest/normalize.js';
export {
  createReplacer,
  escapeRegExp,
  findPlaceholders,
  listSpellings,
  restoreValues,
  type Substitution,
  UNNAMED_SECRET,
} from './manifest/placeholders.js';
export { parseSaved } from './manifest/saved.js';
export { credentialsIn, namesCredential } from './manifest/secrets.js';
export {
  formatSnapshot,
  NewerFormat,
  parseSnapshot,
  SNAPSHOT_FOLDER,
  snapshotPath,
  toSnapshot,
} from './manifest/snapshot.js';
export {
  findDates,
  findTextChanges,
  findVaryingText,
  isReordering,
  type TextChange,
  type VaryingText,
} from './manifest/varying.js';
export { groupBy, remember } from './maps.js';
export { buildEnvelope, envelope, LEGACY, MODERN, readRevision, SUBSCRIPTION_KEY } from './revision.js';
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
