import { dirname, relative, sep } from 'node:path';
import type { JsonObject } from '../../core/model/index.js';
import { computeDigest, createFinding, type Finding, sha256 } from '../../core/model/index.js';
import { baseUnreadable, draftFinding } from '../../core/rules/index.js';
import type { Config } from '../config/config.js';
import { compareConfigs } from '../config/diff.js';
import { type BrokenFile, type FileSet, listFiles, pickServerSettings } from '../config/file-set.js';

/** The base commit's config. It is parsed and not validated, so that a pull request can fix an invalid one. */
export type BaseFiles = FileSet & { broken: BrokenFile[] };

function mapContents(files: FileSet): Map<string, JsonObject> {
  return new Map(
    listFiles(files).map((file) => [file.path, file === files.main ? file.content : pickServerSettings(file)]),
  );
}

/** How `driftgate.json` and the clients' files differ from the base commit's. */
export function findConfigChanges(config: Config, base: BaseFiles): Finding[] {
  const [before, after] = [mapContents(base), mapContents(config.fileSet)];
  const nameFile = (path: string): string => relative(dirname(config.path), path).split(sep).join('/');
  const unreadable = base.broken.map(({ path, text = '' }) => {
    const current = after.get(path);
    const digests = { after: current && computeDigest(current) };
    return createFinding(
      { server: '', kind: 'config', name: nameFile(path), digests },
      draftFinding(baseUnreadable),
      sha256(text),
    );
  });
  const changes = [...new Set([...before.keys(), ...after.keys()])].flatMap((path) =>
    compareConfigs(nameFile(path), { before: before.get(path), after: after.get(path) }),
  );
  return [...unreadable, ...changes];
}
