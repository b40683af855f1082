import { readVariable, type ServerOptions } from '../../mcp/index.js';
import type { Target } from '../../project/index.js';
import { listMentions, SYSTEM_VARIABLE } from '../../project/index.js';
import { isDummy } from './dummy-values.js';

/** A variable that the workflow gives to the check: a dummy value as it is, and any other from a repository secret. */
export type JobVariable = { name: string; value: string } | { name: string; secret: string };

/** GitHub reserves the names of secrets that start with `GITHUB_`, and `GITHUB_TOKEN` would be the job's own token. */
function nameSecret(variable: string): string {
  return variable.toUpperCase().replace(/^GITHUB_/, 'MCP_$&');
}

/** The variables that the servers cannot do without, and the optional ones that their snapshots were taken with. */
export function listJobVariables(targets: Target[], options: Pick<ServerOptions, 'env'>): JobVariable[] {
  const names = targets.flatMap(({ entry }) =>
    listMentions(entry).flatMap(({ name, fallback }) => {
      const isOptional = fallback !== undefined || entry?.optionalVariables?.includes(name);
      return !isOptional || readVariable(name, options) ? [name] : [];
    }),
  );
  return [...new Set(names)]
    .filter((name) => !SYSTEM_VARIABLE.test(name))
    .map((name) => {
      const value = readVariable(name, options);
      return value && isDummy(value, name) ? { name, value } : { name, secret: nameSecret(name) };
    });
}
