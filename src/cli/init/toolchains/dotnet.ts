import { quote as shellWord } from 'shlex';
import { ACTIONS, type Toolchain } from './toolchain.js';

const LATEST = '10.0';

export const dotnet: Toolchain = {
  manifest: /\.(?:[cf]sproj|slnx?)$/,
  programs: /^(?:dotnet|dnx)$/,
  setUp: () => [{ uses: ACTIONS.dotnet, with: { 'dotnet-version': `${LATEST}.x` } }],
  build({ checkout, folder, line }) {
    const files = checkout.list(folder).filter((name) => dotnet.manifest.test(name));
    const file =
      files.find((name) => line.includes(name)) ?? files.find((name) => name.endsWith('proj')) ?? files[0] ?? '';
    const pinned = checkout.findUpwards(folder, ['global.json']);
    const framework = /(?:<TargetFrameworks?>|[\\/])net(\d+\.\d)/.exec(`${line} ${checkout.read(folder, file)}`)?.[1];
    const inputs = {
      'dotnet-version': framework || !pinned ? `${framework ?? LATEST}.x` : undefined,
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
