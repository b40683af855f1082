import { basename, join } from 'node:path';
import { quote as shellWord } from 'shlex';
import { toRelative } from '../portable-paths.js';
import { ACTIONS, type Build, type Toolchain } from './toolchain.js';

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
