import { existsSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { quote as shellWord } from 'shlex';
import { toRelative } from '../../files/index.js';
import { mayResolveLocally, nameProgram, parsePackageCommand, type Target } from '../../project/index.js';
import { type Checkout, describeStart, type LocalStart } from './checkout.js';
import { node } from './node-toolchain.js';
import { dotnet, go, java, python, rust, type Toolchain, type WorkflowStep } from './toolchains.js';

const TOOLCHAINS = [node, python, go, rust, dotnet, java];
/** Programs that only start another one. */
const LAUNCHER = /^(?:(?:ba|z)?sh|env|make|docker|podman)$/;
/** Dependency and build folders, whose manifests (such as `package.json`) are not the project's. */
const GENERATED = /[\\/](?:node_modules|\.?venv|dist|target)(?:[\\/].*)?$/;

/**
 * The projects that a command runs from: all in the nearest folder that has any, plus the nearest one for `runtime`.
 */
function findProjects(checkout: Checkout, path: string, runtime?: Toolchain): [Toolchain, string][] {
  const inside = resolve(checkout.root, `/${checkout.locate(path)}`.replace(GENERATED, '').slice(1));
  const projects = checkout.listUpwards(inside).flatMap((folder) => {
    const names = checkout.list(folder);
    const present = TOOLCHAINS.filter(({ manifest }) => names.some((name) => manifest.test(name)));
    return present.map((toolchain): [Toolchain, string] => [toolchain, folder]);
  });
  const own = projects.find(([toolchain]) => toolchain === runtime);
  return projects.filter((project) => project === own || project[1] === projects[0]?.[1]);
}

/** Whether a project's manifests or its `cmd` folder mention `program`, as its own binary or as a dependency. */
function providesProgram(checkout: Checkout, [{ manifest }, folder]: [Toolchain, string], program: string): boolean {
  const manifests = checkout.list(folder).filter((name) => manifest.test(name));
  const texts = [...manifests.map((name) => checkout.read(folder, name)), ...checkout.list(join(folder, 'cmd'))];
  return texts.some((text) => text.split(/[^\w-]+/).includes(program));
}

function buildImage(checkout: Checkout, { command, cwd }: LocalStart): WorkflowStep[] | undefined {
  const image = parsePackageCommand(command);
  const dockerfile = image?.registry === 'docker' && checkout.findUpwards(cwd, ['Dockerfile']);
  if (!image || !dockerfile) return undefined;
  const tag = image.version ? `${image.name}:${image.version}` : image.name;
  return [{ run: `docker build --tag ${shellWord(tag)} .`, folder: dirname(dockerfile) }];
}

function listStepsForServer(checkout: Checkout, target: Target): WorkflowStep[] {
  const start = describeStart(target);
  const { command, cwd, url } = start;
  const [first = ''] = command;
  const program = nameProgram(first);
  const runtime = TOOLCHAINS.find(({ programs }) => programs.test(program));
  const fetched = parsePackageCommand(command);
  const isInstalledHere = fetched?.registry === 'npm' && mayResolveLocally(fetched.name, checkout.listUpwards(cwd));
  if (target.external && (command.length === 0 || (fetched && !isInstalledHere))) return runtime?.setUp(program) ?? [];
  const image = buildImage(checkout, start);
  if (image) return image;

  const isInside = (path: string): boolean => checkout.locate(path) !== undefined;
  const programFile = /[\\/]/.test(first) && isInside(resolve(cwd, first)) ? resolve(cwd, first) : undefined;
  const script = target.external ? undefined : start.paths.find((path) => path !== programFile && isInside(path));
  // A compiled server's arguments are its data, and an interpreter's first one is its code.
  const source = (runtime || !programFile ? script : undefined) ?? programFile ?? cwd;
  const projects = isInside(source) ? findProjects(checkout, source, runtime) : [];
  // A script that is committed needs no step that writes it.
  const isBuilt =
    programFile && !(existsSync(programFile) && /\.(?:sh|py|[cm]?js)$|^(?:mvn|gradle)w$/.test(basename(programFile)));
  const isUnknown = first !== '' && !/[\\/]/.test(first) && !runtime && !LAUNCHER.test(program);
  const provider = isUnknown ? projects.find((project) => providesProgram(checkout, project, program)) : undefined;
  const build = { checkout, program, binary: isBuilt ? programFile : undefined, line: command.join(' ') };
  const steps = projects.flatMap(([toolchain, folder]) =>
    toolchain.build({ ...build, folder, installed: toolchain === provider?.[0] }),
  );
  const isComplete = runtime || (isUnknown ? provider : projects.length > 0);
  return [
    ...steps,
    ...(runtime && !projects.some(([toolchain]) => toolchain === runtime) ? runtime.setUp(program) : []),
    ...(isComplete ? [] : [{ todo: 'Install and build the server here.' }]),
    ...(command.length === 0 && url ? [{ todo: 'Start the server here, or give its entry a `command`.' }] : []),
  ];
}

/** The steps that install and build what the servers need, each one once. */
export function listBuildSteps(checkout: Checkout, targets: Target[]): WorkflowStep[] {
  // The project's own set-up comes first, so that its choice of versions is the one that is kept.
  const ordered = targets.toSorted((a, b) => Number(a.external) - Number(b.external));
  const all = ordered.flatMap((target) => listStepsForServer(checkout, target));
  const identify = (step: WorkflowStep): string => ('uses' in step ? step.uses : JSON.stringify(step));
  return all.filter((step, at) => all.findIndex((other) => identify(other) === identify(step)) === at);
}

/**
 * The config's `build`: the workflow's steps for these servers as one shell line that starts in `project`. Steps that
 * set up the machine are left out, since they have run by then.
 */
export function formatBuildLine(checkout: Checkout, targets: Target[], project: string): string | undefined {
  if (targets.length === 0) return undefined;
  const commands: string[] = [];
  let current = project;
  for (const step of listBuildSteps(checkout, targets)) {
    if (!('run' in step) || step.folder === undefined || step.run.includes('$GITHUB_PATH')) continue;
    if (step.folder !== current) commands.push(`cd ${shellWord(toRelative(current, step.folder))}`);
    commands.push(step.run);
    current = step.folder;
  }
  return commands.join(' && ') || 'exit 0';
}
