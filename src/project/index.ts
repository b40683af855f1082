// A user's project: its config, its git history, the probe, and the check.

export type { NamedCommit, SavedServers } from './base/commits.js';
export { captureTargets } from './check/capture-targets.js';
export { type CheckResult, runCheck, tuneEngine } from './check/check.js';
export { isListed, type ListedServer } from './check/collect.js';
export { compareSides } from './check/compare-saved.js';
export { concealKnown } from './check/conceal.js';
export { compareSaved, findDrift } from './check/drift.js';
export { planFix } from './check/fix-command.js';
export { locateFindings } from './check/locations.js';
export { parseReplaceable, readSnapshots, reportSnapshots, writeSnapshots } from './check/snapshot.js';
export { groupByMain, joinVariants } from './check/variants.js';
export { adviseOnVaryingText, describeDatedText } from './check/varying.js';
export { hasSnapshot } from './config/baseline-mode.js';
export {
  CONFIG_NAME,
  type Config,
  describesServer,
  findConfigPath,
  listMainTargets,
  loadConfig,
  readConfig,
  type Target,
} from './config/config.js';
export { compareConfigs } from './config/diff.js';
export { mayBeBuiltHere, mayResolveLocally, parsePackageCommand } from './config/external.js';
export {
  CLIENT_FILES,
  type ConfigFile,
  DEFAULT_NAME,
  type FileSet,
  findClientFolder,
  findRawEntries,
  findTables,
  listRawEntries,
  parseClientFile,
  parseConfigFile,
  type RawEntry,
  readFileSet,
  toFileName,
} from './config/files.js';
export { assertKnownRules } from './config/known-rules.js';
export { describeLaunch, nameProgram, namesServer, parseGuardCommand, unwrapGuard } from './config/launch.js';
export type { ListedEntry } from './config/settings.js';
export { OWN_KEYS, type ServerEntry, type Settings, watchShape } from './config/shape.js';
export { parseToml } from './config/toml.js';
export {
  fillKnownVariables,
  findBuiltIn,
  LONE_VARIABLE,
  listMentions,
  listVariables,
  nameInputVariable,
  SYSTEM_VARIABLE,
  VARIABLE,
} from './config/variables.js';
export { nameMain } from './config/variants.js';
export { captureGiven, lintGiven, readCaptureSettings } from './embedded.js';
export { findRepositoryRoot, type GitCheckout, git, inspectCheckout, openGitBase, readBlob } from './git.js';
export {
  ENTRY_OPTIONS,
  INPUT_OPTIONS,
  type Inputs,
  OPTIONS,
  type OptionKey,
  type OptionRow,
  type Options,
  type OptionValues,
  parseGiven,
  parseOptions,
  readInputs,
  SERVER_OPTIONS,
} from './options.js';
export { probe } from './probe/probe.js';
export { tryShips } from './ships/check.js';
export { readClientEntries } from './ships/client-file.js';
export { startsServer } from './ships/shipment.js';
export {
  type AcceptedPins,
  checkSignature,
  openEnvelope,
  readKeys,
  readPayload,
  signaturePath,
  signSnapshot,
} from './signature.js';
export { fitsCommand, hasCommandOrUrl, readLaunch } from './signed-launch.js';
export { readTerms, type Terms } from './terms.js';
export { today } from './today.js';
