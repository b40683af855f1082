import type { Checkout } from '../checkout.js';

/** A step of a workflow. `folder` is absolute. A `todo` is a step that the user has to write. */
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
};
