// Reading, locking and replacing files.

export {
  collectText,
  displayPath,
  findLineEnding,
  listFoldersAbove,
  pathWithin,
  type Reader,
  readIfPresent,
  readStored,
  readText,
  replaceFile,
  type StoredFile,
  saveEdited,
  stateFolder,
  toRelative,
  useSlashes,
} from './files.js';
export { isSameFile, type Lock, tryLock, waitForLock } from './lock.js';
