import type { Fix, Report } from '../../core/report/index.js';
import { splitHeader, splitVariable } from '../../mcp/index.js';
import { CONFIG_NAME, describesServer, type Target } from '../config/config.js';
import { ENTRY_OPTIONS, nameFlag, OPTIONS, type Options } from '../options.js';

/** Which options are known to hold no secret, and so may be shown. This is never guessed from a value's appearance. */
export interface Repeatable {
  /** Where the options came from. */
  origin: NonNullable<Fix['placeholders']>;
  command: boolean;
  url: boolean;
  /** Whether a whole line of `env` or `headers` may be repeated. */
  line(text: string): boolean;
  /** Whether the name of a variable or a header may be shown. */
  name(text: string): boolean;
}

/** A shell may have filled a secret into any flag's value. */
const REPEATABLE_FLAGS: Repeatable = {
  origin: 'flags',
  command: false,
  url: false,
  line: () => false,
  name: () => true,
};

/** Plans the command that updates stale snapshots. Values that may be secret become placeholders such as `URL`. */
export function planFix(
  report: Report,
  options: Options,
  targets: Target[],
  repeatable = REPEATABLE_FLAGS,
): Fix | undefined {
  const stale = report.servers.filter((server) => server.stale).map(({ name }) => name);
  if (stale.length === 0) return undefined;
  let placeholders: Fix['placeholders'];
  const leaveOut = (placeholder: string): string => {
    placeholders = repeatable.origin;
    return placeholder;
  };
  const showLine = (line: string, [name, value]: [string, string | undefined], separator: string): string => {
    if (repeatable.line(line)) return line;
    const shownName = repeatable.name(name) ? name : leaveOut('NAME');
    return value === undefined ? shownName : shownName + separator + leaveOut('VALUE');
  };
  const { config, servers, env, headers, url, command } = options;
  const named = servers.length > 0 || stale.length < report.servers.filter(({ variantOf }) => !variantOf).length;
  const given = [
    ...(config && config !== CONFIG_NAME ? ['--config', config] : []),
    ...(named ? stale.flatMap((name) => ['--server', name]) : []),
    ...ENTRY_OPTIONS.flatMap((key) => {
      const value = String(options[key] ?? OPTIONS[key].implied);
      return value === OPTIONS[key].implied ? [] : [nameFlag(key), value];
    }),
    ...env.flatMap((line) => ['--env', showLine(line, splitVariable(line), '=')]),
    ...headers.flatMap((line) => ['--header', showLine(line, splitHeader(line), ': ')]),
    ...(url ? ['--url', repeatable.url ? url : leaveOut('URL')] : []),
    ...(command ? ['--', ...(repeatable.command ? command : [leaveOut('COMMAND')])] : []),
  ];
  const isRemote = ({ independent, entry }: Target): boolean =>
    independent || !(describesServer(options) ? command : entry?.command);
  const remote = targets.filter(({ name }) => stale.includes(name)).every(isRemote);
  return { remote: remote || undefined, arguments: given, placeholders };
}
