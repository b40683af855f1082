import { type Command, Option } from 'commander';
import { parseWait } from '../project/index.js';
import { addConfigFlags, addServerFlags, defineCommand, type Finish, toOptions } from './define.js';

/** The guard, and the commands for its signatures and its log. */
export function defineGuardCommands(program: Command, finish: Finish): void {
  addServerFlags(
    defineCommand(program, 'guard', 'stand in front of a server, and refuse what its snapshot does not hold', [
      'guard --config /repo/driftgate.json --server reports',
      'guard --config /repo/driftgate.json -- node /repo/dist/server.js',
    ]),
  )
    .option('--audit <file>', "the audit log (default: in the user's state folder)")
    .option('--key <file>', "a public key; the snapshot's signature must be good")
    .option('--observe', 'refuse and hide nothing, and log what would have been refused', false)
    .option(
      '--max-age <seconds>',
      'how old a listing may be when a call is checked against it',
      (text) => parseWait(text, '`--max-age`'),
      0,
    )
    .action(async (command, { audit, key, maxAge, observe, ...flags }) =>
      finish(
        await (await import('../guard/guard.js')).runGuard({
          ...toOptions(command, flags),
          audit,
          key,
          maxAge,
          observe,
        }),
      ),
    );
  addConfigFlags(defineCommand(program, 'sign', 'sign the snapshots', ['sign --key private.pem']))
    .requiredOption('--key <file>', 'an Ed25519 private key in PEM form')
    .action(async (flags) => finish(await (await import('./signatures.js')).sign(toOptions([], flags), flags.key)));
  addConfigFlags(defineCommand(program, 'verify', "check the snapshots' signatures", ['verify --key public.pem']))
    .requiredOption('--key <file>', 'an Ed25519 public key in PEM form')
    .action(async (flags) => finish(await (await import('./signatures.js')).verify(toOptions([], flags), flags.key)));
  const audit = defineCommand(program, 'audit', "work with a guard's audit log", [
    'audit show reports.jsonl',
    'audit verify reports.jsonl',
  ]);
  defineCommand(audit, 'show', 'sum logs up by tool and decision', [
    'audit show ~/.local/state/driftgate/reports*.jsonl',
  ])
    .argument('<file...>')
    .addOption(new Option('--format <format>', 'how to print the summary').choices(['text', 'json']).default('text'))
    .action(async (files, { format }) => finish(await (await import('./audit.js')).showAudit(files, format)));
  defineCommand(audit, 'verify', 'check that no record was edited, removed or moved', [
    'audit verify ~/.local/state/driftgate/reports.jsonl',
  ])
    .argument('<file>')
    .option('--head <hash>', 'a head hash noted earlier; also catches a cut tail')
    .action(async (file, { head }) => finish(await (await import('./audit.js')).verifyAudit(file, head)));
}
