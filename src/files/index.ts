// Reading, locking and replacing files.

export { isSameFile, type Lock, tryLock, waitForLock } from './lock.js';
export { displayPath, pathWithin } from './paths.js';
export { collectText, type Reader, readIfPresent, readText } from './read.js';
export { stateFolder } from './state-folder.js';
export { readStored, type Stored } from './stored.js';
export { replaceFile } from './write.js';
