import type { Toolchain } from './toolchain.js';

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
