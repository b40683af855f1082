import { basename, dirname, join } from 'node:path';
import { quote as shellWord } from 'shlex';
import { toRelative } from '../../files/index.js';
import type { Checkout } from './checkout.js';

/** A step of a workflow. `folder` is absolute, and a step without one sets up the machine. A `todo` is a step that the user has to write. */
export type WorkflowStep =
  { uses: string; with?: Record<string, string | undefined> } | { run: string; folder?: string } | { todo: string };

/** A server to build. */
export interface Build {
  checkout: Checkout;
  /** The folder with the project's manifest, such as `package.json`. */
  folder: string;
  /** The name of the program that starts the server, such as `node`. */
  program: string;
  /** Its absolute path, if it is a file in the repository. */
  binary?: string;
  /** The whole command, for hints such as `target/release`. */
  line: string;
  /** The program is started by its name alone, so this project has to put it on the PATH. */
  installed: boolean;
}

export interface Toolchain {
  /** The names of the files that mark a project. */
  manifest: RegExp;
  /** The programs that belong to it. */
  programs: RegExp;
  /** The steps that make `program` available, where the repository has no such project. */
  setUp(program: string): WorkflowStep[];
  /** The steps that set up, install and build. */
  build(build: Build): WorkflowStep[];
}

export const ACTIONS = {
  checkout: 'actions/checkout@v7',
  node: 'actions/setup-node@v7',
  pnpm: 'pnpm/action-setup@v6',
  bun: 'oven-sh/setup-bun@v2',
  python: 'actions/setup-python@v7',
  // This action publishes no major tags.
  uv: 'astral-sh/setup-uv@v10.3.3',
  go: 'actions/setup-go@v7',
  dotnet: 'actions/setup-dotnet@v6',
  java: 'actions/setup-java@v6',
  upload: 'actions/upload-artifact@v7',
  download: 'actions/download-artifact@v8',
};

// Python

const UV: WorkflowStep = { uses: ACTIONS.uv };
const PYTHON: WorkflowStep = { uses: ACTIONS.python, with: { 'python-version': '3.x' } };
const ACTIVATE = 'echo "$PWD/.venv/bin" >> "$GITHUB_PATH"';

/** Lets `python` and the project's own scripts be found in its virtual environment, as if that were activated. */
function activate({ program, binary }: Build, folder: string): WorkflowStep[] {
  const isFound = binary !== undefined || /^(?:uv|poetry)$/.test(program);
  return isFound ? [] : [{ run: ACTIVATE, folder }];
}

/** The newest Python that a project allows, if it sets an upper bound, in the notation of PEP 440 or of Poetry. */
function findNewestPython(manifests: string[]): string | undefined {
  const range = /(?:^\s*(?:requires-)?python|\bpython_requires)\s*=\s*["']?([^"'\n]*)/m.exec(manifests.join('\n'))?.[1];
  for (const clause of range?.replace(/\s/g, '').split(',') ?? []) {
    const [, operator, minor, patch] = /^([<=~]*)3\.(\d+)(?:\.(\d+|\*))?/.exec(clause) ?? [];
    // `~=3.11` allows every later 3.x.
    if (minor === undefined || (operator === '~=' && patch === undefined)) continue;
    if (operator === '<') return Number(patch) > 0 ? `3.${minor}.${Number(patch) - 1}` : `3.${Number(minor) - 1}`;
    // To pip, `<=3.12` and `==3.12` end at 3.12.0, and setup-python would take `3.12` for the newest 3.12.x.
    return patch === '*' || operator?.startsWith('~') ? `3.${minor}` : `3.${minor}.${patch ?? 0}`;
  }
  return undefined;
}

function setUpPython({ checkout, folder, program }: Build): WorkflowStep {
  const versionFile = checkout.findUpwards(folder, ['.python-version']);
  if (versionFile) return { uses: ACTIONS.python, with: { 'python-version-file': checkout.locate(versionFile) } };
  const version = /^python(3\.\d+)$/.exec(program)?.[1];
  if (version) return { uses: ACTIONS.python, with: { 'python-version': version } };
  const newest = findNewestPython(
    ['pyproject.toml', 'setup.py', 'setup.cfg'].map((name) => checkout.read(folder, name)),
  );
  return newest ? { uses: ACTIONS.python, with: { 'python-version': newest } } : PYTHON;
}

function installWithPip(build: Build): WorkflowStep[] {
  const { checkout, folder, binary } = build;
  const hasRequirements = checkout.has(folder, 'requirements.txt');
  // A `pyproject.toml` may hold nothing but the settings of a linter.
  const isPackage =
    /^\[(?:project|build-system)\]/m.test(checkout.read(folder, 'pyproject.toml')) || checkout.has(folder, 'setup.py');
  const wanted = [...(hasRequirements ? ['-r requirements.txt'] : []), ...(isPackage ? ['-e .'] : [])].join(' ');
  const isInEnvironment = binary !== undefined && /env/.test(basename(dirname(dirname(binary))));
  const environment = isInEnvironment ? toRelative(folder, dirname(dirname(binary))) : undefined;
  const python = environment ? shellWord(`${environment}/bin/python`) : 'python';
  return [
    setUpPython(build),
    ...(/^uvx?$/.test(build.program) ? [UV] : []),
    ...(environment ? [{ run: `python -m venv ${shellWord(environment)}`, folder }] : []),
    wanted
      ? { run: `${python} -m pip install ${wanted}`, folder }
      : { todo: "Install the server's dependencies here." },
  ];
}

export const python: Toolchain = {
  manifest: /^(?:pyproject\.toml|requirements\.txt|setup\.py|(?:uv|poetry)\.lock|environment\.ya?ml)$/,
  programs: /^(?:python[\d.]*|uvx?|pipx|poetry|fastmcp|uvicorn)$/,
  setUp(program) {
    if (program.startsWith('uv') && program !== 'uvicorn') return [UV];
    return program === 'pipx' ? [PYTHON] : [PYTHON, { todo: "Install the server's dependencies here." }];
  },
  build(build) {
    const { checkout, folder, program } = build;
    const project = checkout.read(folder, 'pyproject.toml');
    if (checkout.has(folder, 'poetry.lock') || /^\[tool\.poetry[\].]/m.test(project) || program === 'poetry') {
      return [
        setUpPython(build),
        { run: 'pipx install poetry && poetry config virtualenvs.in-project true' },
        { run: 'poetry env use python && poetry install', folder },
        ...activate(build, folder),
      ];
    }
    const lock = checkout.findUpwards(folder, ['uv.lock']);
    const top = lock && dirname(lock);
    const isLocked =
      top === folder || (top && project && checkout.read(top, 'pyproject.toml').includes('[tool.uv.workspace]'));
    if (top && isLocked) return [UV, { run: 'uv sync --locked', folder }, ...activate(build, top)];
    if (/^\[tool\.uv[\].]/m.test(project) || (program === 'uv' && /^\[project\]/m.test(project))) {
      return [UV, { run: 'uv sync', folder }, ...activate(build, folder)];
    }
    const conda = checkout.list(folder).find((name) => /^environment\.ya?ml$/.test(name));
    if (!conda || checkout.has(folder, 'requirements.txt')) return installWithPip(build);
    return [
      { run: `"\${CONDA_EXE:-$CONDA/bin/conda}" env create --file ${conda} --prefix ./.venv`, folder },
      { run: ACTIVATE, folder },
    ];
  },
};

// Go

/** The package that a binary is built from: by convention `cmd/NAME`, or else the module's top. */
function findMainPackage({ checkout, folder }: Build, binary: string): string {
  const commands = checkout.list(join(folder, 'cmd'));
  const named = commands.find((name) => name === basename(binary, '.exe'));
  if (named) return `./cmd/${named}`;
  if (commands.length === 0 || checkout.list(folder).includes('main.go')) return '.';
  if (commands.includes('main.go')) return './cmd';
  return `./cmd/${commands.find((name) => /mcp|server/.test(name)) ?? commands[0]}`;
}

function chooseCommand(build: Build): string {
  const { folder, binary, installed } = build;
  if (installed) return 'go install ./...';
  if (!binary) return 'go build ./...';
  const output = toRelative(folder, binary);
  return `go build -o ${shellWord(output)} ${shellWord(findMainPackage(build, binary))}`;
}

export const go: Toolchain = {
  manifest: /^go\.mod$/,
  programs: /^go$/,
  setUp: () => [{ uses: ACTIONS.go, with: { 'go-version': 'stable', cache: 'false' } }],
  build(build) {
    const { checkout, folder } = build;
    const inputs = {
      'go-version-file': checkout.locate(join(folder, 'go.mod')),
      'cache-dependency-path': folder === checkout.root ? undefined : checkout.locate(join(folder, 'go.sum')),
    };
    return [
      { uses: ACTIONS.go, with: inputs },
      { run: chooseCommand(build), folder },
    ];
  },
};

// Rust

/** GitHub's runners have rustup, which also follows a `rust-toolchain.toml`, so no action is needed. */
export const rust: Toolchain = {
  manifest: /^Cargo\.toml$/,
  programs: /^cargo$/,
  setUp: () => [],
  build({ checkout, folder, program, line, installed }) {
    const locked = checkout.findUpwards(folder, ['Cargo.lock']) ? ' --locked' : '';
    if (installed) return [{ run: `cargo install --path .${locked}`, folder }];
    // Build with the flags of `cargo run`, which would otherwise recompile and use up the server's timeout.
    const flags =
      /(?<= )(?:--release|--all-features|--no-default-features|(?:--(?:features|bin|example|package|profile)|-[pF])[ =][\w,/-]+)/g;
    const given = program === 'cargo' ? (line.split(' -- ')[0]?.match(flags) ?? []) : [];
    const release = /target[\\/]release\b/.test(line) ? ['--release'] : [];
    return [{ run: ['cargo build', ...given, ...release].join(' ') + locked, folder }];
  },
};

// .NET

const NEWEST_DOTNET = '10.0';

export const dotnet: Toolchain = {
  manifest: /\.(?:[cf]sproj|slnx?)$/,
  programs: /^(?:dotnet|dnx)$/,
  setUp: () => [{ uses: ACTIONS.dotnet, with: { 'dotnet-version': `${NEWEST_DOTNET}.x` } }],
  build({ checkout, folder, line }) {
    const files = checkout.list(folder).filter((name) => dotnet.manifest.test(name));
    const file =
      files.find((name) => line.includes(name)) ?? files.find((name) => name.endsWith('proj')) ?? files[0] ?? '';
    const pinned = checkout.findUpwards(folder, ['global.json']);
    const framework = /(?:<TargetFrameworks?>|[\\/])net(\d+\.\d)/.exec(`${line} ${checkout.read(folder, file)}`)?.[1];
    const inputs = {
      'dotnet-version': framework || !pinned ? `${framework ?? NEWEST_DOTNET}.x` : undefined,
      'global-json-file': pinned && checkout.locate(pinned),
    };
    const verb = /[\\/]publish[\\/]/.test(line) ? 'publish' : 'build';
    const configuration = /\bRelease\b/.test(line) ? ' --configuration Release' : '';
    return [
      { uses: ACTIONS.dotnet, with: inputs },
      { run: `dotnet ${verb} ${shellWord(file)}${configuration}`, folder },
    ];
  },
};

// Java

const JAVA_VERSION =
  /(?:<(?:java\.version|maven\.compiler\.(?:release|target)|release)>|JavaLanguageVersion\.of\(|jvmToolchain\(|JavaVersion\.VERSION_)(\d\d)\b/;

function setUpJava(buildFiles = ''): WorkflowStep {
  const version = JAVA_VERSION.exec(buildFiles)?.[1] ?? '21';
  return { uses: ACTIONS.java, with: { distribution: 'temurin', 'java-version': version } };
}

/** The project's wrapper script as seen from `folder`, or else the runner's own program. */
function findWrapper({ checkout }: Build, folder: string, wrapper: string, program: string): string {
  const path = checkout.findUpwards(folder, [wrapper]);
  return path ? shellWord(toRelative(folder, path).replace(/^(?!\.\.)/, './')) : program;
}

function buildWithMaven(build: Build): WorkflowStep[] {
  const { checkout, folder } = build;
  const folders = checkout.listUpwards(folder);
  const poms = folders.map((one) => checkout.read(one, 'pom.xml'));
  const top = folders.findLast((_, at) => poms[at]?.includes('<modules>')) ?? folder;
  const module = toRelative(top, folder);
  const selection = module ? ` --projects ${shellWord(module)} --also-make` : '';
  const maven = findWrapper(build, top, 'mvnw', 'mvn');
  return [setUpJava(poms.join('\n')), { run: `${maven} --batch-mode -DskipTests${selection} package`, folder: top }];
}

function buildWithGradle(build: Build): WorkflowStep[] {
  const { checkout, folder, line } = build;
  const settings = checkout.findUpwards(folder, ['settings.gradle', 'settings.gradle.kts']);
  const scripts = [folder, dirname(settings ?? folder)].flatMap((one) =>
    ['build.gradle', 'build.gradle.kts'].map((name) => checkout.read(one, name)),
  );
  const shadowed = /-all\.jar\b/.test(line) ? 'shadowJar' : 'assemble';
  const task = /build[\\/]install[\\/]/.test(line) ? 'installDist' : shadowed;
  return [setUpJava(scripts.join('\n')), { run: `${findWrapper(build, folder, 'gradlew', 'gradle')} ${task}`, folder }];
}

export const java: Toolchain = {
  manifest: /^(?:pom\.xml|(?:build|settings)\.gradle(?:\.kts)?)$/,
  programs: /^(?:java|mvnw?|gradlew?)$/,
  setUp: () => [setUpJava()],
  build(build) {
    const isMaven =
      build.checkout.has(build.folder, 'pom.xml') && !/gradle|build[\\/](?:libs|install)/.test(build.line);
    return isMaven ? buildWithMaven(build) : buildWithGradle(build);
  },
};
