// What the installers for npm and Python share.

import { Failure, quote } from '../../core/model/index.js';
import type { PackageStage } from '../../core/rules/index.js';
import { describeCrash, identifyCrash, runCommand } from '../../mcp/index.js';

/** The package is to blame. After any other failure it could not be checked. */
export class PackageFault extends Failure {
  constructor(
    readonly stage: PackageStage,
    cause: string,
    /** Tells two faults with the same `cause` apart. It holds the program's own words, so no report shows it. */
    readonly detail = '',
  ) {
    super(cause);
  }
}

export function blamePackage(stage: PackageStage): (error: unknown) => never {
  return (error) => {
    throw error instanceof Failure ? new PackageFault(stage, error.message) : error;
  };
}

/** Where one package is installed. */
export interface Site {
  /** A temporary folder. */
  folder: string;
  /** Takes a line for a person who waits. */
  progress(line: string): void;
}

/** A package in a checkout. */
export interface Source {
  folder: string;
  /** The program of the server's command in the checkout, and the absolute path of the script that it runs. */
  program?: string;
  script?: string;
  /** Runs a build that may rewrite the checkout. Such builds take turns, once the checkout's servers are closed. */
  takeTurn<T>(build: () => Promise<T>): Promise<T>;
}

export interface InstalledPackage {
  /** The path of the program with this name, or else of the one that users get. `script` is as in `Source`. */
  findProgram(name?: string, script?: string): string;
  /** The folder that holds the package's files. */
  root: string;
}

/** Set while a package's own scripts run. A check that one of them starts must not pack again. */
export const PACKING_VARIABLE = 'DRIFTGATE_PACKING';
/** Inside `npm publish`, its flags reach us as variables. They must not steer the commands that we run. */
const PUBLISH_FLAG = /^npm_config_(?:dry.run|tag|json|workspaces?)$|^FORCE_COLOR$/i;
/** In seconds. */
const STEP_TIMEOUT = 900;
const LOGGED_LINES = 25;

/** The lines with which npm, pip and uv tell of a registry that fails, as opposed to one that lacks a package. */
const OUTAGE_LINES = {
  npm: [
    /^npm \S+ code E(?:5\d\d|40[1378]|429|CONN\w+|\w*TIME\w*OUT|NOTFOUND|AI_\w+|\w+UNREACH|PROTO|NOTCACHED)$/,
    /^npm \S+ code (?:FETCH_ERROR|\w*(?:CERT|SIGNATURE)\w*)$/,
  ],
  pypi: [
    /Could not fetch URL (?!.*404 Client Error)|connection broken by|HTTP error [45]\d\d|too many 5\d\d error|ReadTimeout/,
    /error sending request|HTTP status (?:server|client) error|valid authentication credentials|network was disabled/,
  ],
};
export type Registry = keyof typeof OUTAGE_LINES;
export const OUTAGE = 'the registry is down, out of reach, or refuses the credentials';

export function tellsOfOutage(registry: Registry, line: string): boolean {
  return OUTAGE_LINES[registry].some((pattern) => pattern.test(line));
}

/** Each captures the name of a package that the registry lacks. */
const MISSING_PACKAGE = [
  /(?:No matching (?:version|distribution) found|No versions available) for (@?[\w./-]{1,214})/,
  /^npm \S+ 404 +(?:The requested resource )?'(@?[\w./-]{1,214})@/m,
  /Because (?:only|there (?:is|are) no versions? of) ([\w.-]{1,100})/,
  /Because ([\w.-]{1,100})\s+was\s+not\s+found/,
];
const ERROR_CODE = /(?:^npm \S+ code |\b(?=ERR_PNPM))([A-Z_]{4,50})\b/m;

export interface Step {
  /** Without one, a failure is the machine's and not the package's. */
  stage?: PackageStage;
  /** Starts the sentence that tells of a failure. */
  tool: string;
  command: string[];
  cwd: string;
  env?: NodeJS.ProcessEnv;
}

function explainExit(stage: PackageStage, { tool, cwd }: Step, how: string, output: string): PackageFault {
  const missing = MISSING_PACKAGE.map((pattern) => pattern.exec(output)?.[1]).find(Boolean);
  if (missing) return new PackageFault(stage, `the registry has no version of ${quote(missing)} that fits`);
  const code = ERROR_CODE.exec(output)?.[1];
  // npm ends with lines of its own, and marks those of an install script.
  const scripts = output
    .replace(/^npm (?:notice|\S+ (?:code|path|workspace|location|command|A complete|Log files)).*\n?/gm, '')
    .replace(/^npm \S+ /gm, '');
  const crash = describeCrash(scripts, cwd) || (code ? ` after ${quote(code)}` : '');
  return new PackageFault(stage, `${tool} ${how}${crash}`, identifyCrash(scripts));
}

/** Runs a package manager, and returns its standard output. No message holds its words, which go to `serverText`. */
export async function runStep(registry: Registry, step: Step): Promise<string[]> {
  const { stage, tool, command, cwd } = step;
  const dropped = Object.keys(process.env).filter((name) => PUBLISH_FLAG.test(name));
  let hadOutage = false;
  const { fault, stdout, output } = await runCommand(command, {
    cwd,
    env: { ...Object.fromEntries(dropped.map((name) => [name, undefined])), ...step.env, [PACKING_VARIABLE]: '1' },
    timeout: STEP_TIMEOUT,
    onLine(line) {
      hadOutage ||= tellsOfOutage(registry, line);
    },
  });
  if (!fault) return stdout;
  const failure =
    stage && fault.kind === 'exit' && !hadOutage
      ? explainExit(stage, step, fault.how, output.join('\n'))
      : new Failure(hadOutage ? OUTAGE : `${tool} ${fault.how}`);
  failure.serverText = output.slice(-LOGGED_LINES).join('\n');
  throw failure;
}
