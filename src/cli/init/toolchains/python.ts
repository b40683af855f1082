import { basename, dirname } from 'node:path';
import { quote as shellWord } from 'shlex';
import { toRelative } from '../portable-paths.js';
import { ACTIONS, type Build, type Toolchain, type WorkflowStep } from './toolchain.js';

const UV: WorkflowStep = { uses: ACTIONS.uv };
const PYTHON: WorkflowStep = { uses: ACTIONS.python, with: { 'python-version': '3.x' } };

/** Lets `python` and the project's own scripts be found in its virtual environment, as if that were activated. */
function activate({ program, binary }: Build, folder: string): WorkflowStep[] {
  const isFound = binary !== undefined || /^(?:uv|poetry)$/.test(program);
  return isFound ? [] : [{ run: 'echo "$PWD/.venv/bin" >> "$GITHUB_PATH"', folder }];
}

function setUpPython({ checkout, folder, program }: Build): WorkflowStep {
  const versionFile = checkout.findUpwards(folder, ['.python-version']);
  if (versionFile) return { uses: ACTIONS.python, with: { 'python-version-file': checkout.locate(versionFile) } };
  const version = /^python(3\.\d+)$/.exec(program)?.[1];
  if (version) return { uses: ACTIONS.python, with: { 'python-version': version } };
  // A project that sets an upper bound may not install on the newest Python.
  const bound = /^(?:requires-)?python\s*=.*<\s*3\.(\d+)/m.exec(checkout.read(folder, 'pyproject.toml'))?.[1];
  return bound ? { uses: ACTIONS.python, with: { 'python-version': `3.${Number(bound) - 1}` } } : PYTHON;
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
      { run: `"$CONDA/bin/conda" env create --file ${conda} --prefix "$RUNNER_TEMP/conda"`, folder },
      { run: 'echo "$RUNNER_TEMP/conda/bin" >> "$GITHUB_PATH"' },
    ];
  },
};
