// A snapshot may hold a credential that was not known as one when it was taken. No report repeats it.

import { dirname } from 'node:path';
import { Failure, type Manifest, namesCredential } from '../../core/model/index.js';
import { createConcealer, resolveOptions, type Server } from '../../mcp/index.js';
import type { Config, Target } from '../config/config.js';
import { addEnvFiles } from '../config/env-file.js';
import { listVariables } from '../config/variables.js';

/** The servers whose variables are all set, for the sake of their secrets. None of them is to be booted. */
export function resolveForSecrets(targets: Target[]): Server[] {
  return targets.flatMap((target) => {
    try {
      const server = target.resolve();
      server.tmpDir?.remove();
      return [server];
    } catch (error) {
      if (error instanceof Failure) return [];
      throw error;
    }
  });
}

/** Takes the credentials of the config's servers, of its `.env` file and of this process out of a stored manifest. */
export function concealKnown(config?: Config): (stored: Manifest) => Manifest {
  const targets = config?.targets ?? [];
  const named = listVariables(targets.map(({ entry }) => entry));
  const nearby = Object.entries(process.env as Record<string, string>).filter(
    ([name]) => namesCredential(name) || named.includes(name),
  );
  const bare = resolveOptions('', { env: [], headers: [] });
  const project = addEnvFiles(bare, config ? dirname(config.path) : bare.cwd);
  return createConcealer([{ ...bare, nearby }, project, ...resolveForSecrets(targets)]);
}
