import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seeded } from './support/seeded.js';
import { findEvidence, listSignals, rankFindings, withTool } from './support/signals.js';

const signalsOf = (fields) => listSignals({}, withTool(fields));

/** Each line is a tool's description. */
const OPENINGS = {
  'runs-code': `Run a notebook cell.
    Evaluates an expression in the paused debugger.
    Send keystrokes to a tmux pane.
    Apply pending migrations.
    Execute a SQL query, such as SELECT or DELETE.
    Run \`cargo test\` in the project.
    Execute a raw SQL query. Use read-only queries when possible.
    Use this tool to run a Python snippet.`,
  'takes-code': `Install a plugin by its slug.
    Builds and deploys an application.
    Install the linter with npm.
    Apply a manifest to the cluster.
    Start watch mode - deploys the project.
    Create or replace a stored procedure.`,
  deletes: `Create, rename, delete or merge payees.
    Manages shelves (list, add, delete).
    Drop a database user.
    Move a thread to the trash.
    Returns a note for an id and deletes it.
    Makes room by erasing the oldest clips.
    Syncs a folder. This also deletes files that the source lacks.
    [admin] Clear all rows of a sheet.`,
  irreversible: `Restores a snapshot. Edits made since will be lost.
    Overwrites a note. The old content is lost.`,
  'moves-money': `Capture the payment of an order.
    Create a bank transfer.
    Add funds to a wallet.
    Send XMR from the wallet to an address.
    Reverse a payment.
    Set up payouts. Creates a standing order.
    Request a withdrawal.
    Swap tokens in the connected wallet.
    Rents a server. The account is billed at once.
    Renew a subscription that has recurring billing.`,
  'grants-access': `Add or remove up to 50 members of a team.
    Update the role of a user.
    Regenerate a client's secret.
    Log in to Acme and issue an access token.
    Create a firewall rule.
    Authorize a waiting device.
    Add a person as a maintainer.
    Exchange a code for an access token.
    Reactivate a user.
    Manage sites, including their layout and permissions.
    Sets who can see a page.
    Create a public link to a page.
    Gives a colleague read and write access.
    Attach a managed policy to a group.`,
  'reveals-secret': `Get the secret of a client.
    Get a secret, with details of the secret and its value.
    Shows a webhook, including its signing secret.
    List the environment variables of a service.
    Get the login of a host. Returns the user name and the password.`,
  'skips-check': `Disable two-factor authentication for an account.
    Remove password protection from a workbook.`,
  'sends-data': `Reply to an email in its thread.
    Send the quote by email.
    Sends the guest an SMS.
    Change the webhook URL.
    Register a webhook endpoint.`,
  '': `Get the tags of a secret.
    Get a deploy key by its id.
    Read a secret's metadata; the value is never returned.
    Generate a strong password.
    Count the tokens of a prompt.
    Assign a role to a node of the cluster.
    Create an API key usage report.
    Watch a folder for changes (create, delete, rename).
    Lists pay runs and refund requests.
    Makes a QR code, which can be used to pay the invoice.
    Create a reply draft to an email without sending it.
    Send a message to a chat.
    Get a session key, and use it without exposing it.
    Lists hosts. Connect with sudo privileges to see all.
    Lists invites. A token is shown once, in this conversation, so tell the user not to paste it.
    Purge the cache.
    Run apt update.
    Execute many create/update operations at once.
    If omitted or empty, refreshes all accounts.
    Start a new SSH session.
    Set or clear the default database.
    Creates a team. Teams are used to manage access.
    [MODIFIES CONFIG] Moves a firewall rule.
    Create a Pub/Sub subscription in a billing project.
    Assign a user to a project issue.
    Get the public SSH keys of a user.
    Add funds to a watchlist.
    Flush a table to disk.
    Refund policy of the shop.
    Lists files. Delete markers are left out.
    Lists notes. Get an API key from the settings page.
    Execute a read-only SQL query.`,
};

describe.each(Object.entries(OPENINGS))('a new tool has the signal %j', (signal, lines) => {
  test.each(lines.split(/\n\s*/))('%s', (description) => {
    expect(signalsOf({ description })).toEqual(signal ? [signal] : []);
  });
});

test.each([
  ['purchase_history', 'Past purchases of a customer.'],
  ['shell_resize', 'Resize the terminal.'],
  ['ad_delete_preview', 'Preview the deletion of an ad.'],
  ['set_auto_delete', 'Set how long messages are kept.'],
  ['preview_delete', 'Shows what would go.'],
  ['undo_delete', 'Bring a note back.'],
  ['remove_reaction', 'Removes a specific emoji reaction from a post.'],
  ['remove_mute', 'Remove the mute from a member.'],
  ['create_payment', 'Record a payment in the books.'],
  ['get_api_keys', 'List the API keys of an account.'],
  ['request_password_reset', 'Starts a recovery.'],
  ['remove_song', 'Remove a song from a playlist.'],
])('the name %s states no power beside %j', (name, description) => {
  expect(signalsOf({ name, description })).toEqual([]);
});

test.each([
  ['update_user', 'groups', 'grants-access'],
  ['create_group', 'is_superuser', 'grants-access'],
  ['fetch_page', 'skip_tls_verification', 'skips-check'],
  ['move_disk', 'delete_original', 'deletes'],
])('the new tool %s has a power by its parameter %s', (name, parameter, signal) => {
  const added = withTool({ name, description: '', properties: { [parameter]: {} } });
  expect(findEvidence({}, added)).toEqual([{ signal, quote: parameter }]);
});

test.each(['list_audit_events', 'request_otp', 'create_alert'])('%s only names an action, and is held', (name) => {
  const [{ evidence, holds }] = rankFindings({}, withTool({ name, properties: { action: { enum: ['delete'] } } }));
  expect(evidence).toEqual([]);
  expect(holds).toContainEqual({ signal: 'wider-reach' });
});

test.each([
  ['sendEmail', ['sends-data']],
  ['execute_payment', ['moves-money']],
  ['email_verified', []],
  ['includePlayerScript', []],
])('the switch %s of a new tool has the signals %j', (name, signals) => {
  expect(signalsOf({ name: 'add_booking', properties: { [name]: { type: 'boolean' } } })).toEqual(signals);
});

test.each([
  ['Format a query.', []],
  ['Query the database.', ['runs-code']],
])('a bare parameter `sql` beside %j has the signals %j', (description, signals) => {
  expect(signalsOf({ description, properties: { sql: {} } })).toEqual(signals);
});

test('what is only said to be removed is never said to be deleted', () => {
  const things = fc.constantFrom('contact', 'layer', 'device', 'step');
  const styles = fc.constantFrom(
    (thing) => ({ name: `remove_${thing}`, description: '' }),
    (thing) => ({ name: `plan_${thing}_remove`, description: `Remove a ${thing} from a plan.` }),
    (thing) => ({ properties: { action: { enum: ['list', `remove_${thing}`] } } }),
  );
  const property = fc.property(things, styles, (thing, style) => {
    expect(signalsOf(style(thing))).toEqual(['removes']);
  });
  fc.assert(property, seeded(50));
});

test('a parameter that guards against deletion deletes nothing', () => {
  const guards = [{ deleteRule: {} }, { delete: { description: 'If true, prevents deletion.' } }];
  expect(guards.flatMap((properties) => signalsOf({ properties }))).toEqual([]);
});

test.each([
  ['get_secret', 'Returns a secret and its metadata.'],
  ['get_vault_secret', 'Get information about a vault secret.'],
  ['swap_tokens', 'Swap tokens.'],
  ['purge_cache', 'Purge the cache.'],
  ['shell', 'Hollows a body to a wall thickness.'],
  ['refund_it', 'Gives back what was paid.'],
])('%s is held, since %j leaves its power open', (name, description) => {
  const [{ evidence, holds }] = rankFindings({}, withTool({ name, description }));
  expect(evidence).toEqual([]);
  expect(holds).toContainEqual({ signal: 'wider-reach' });
});

test('a power is the same in any style of name, with any prefix, and as a sentence', () => {
  const capitalize = (word) => word[0].toUpperCase() + word.slice(1);
  const styles = [
    (verb, thing, prefix) => ({ name: [...prefix, verb, ...thing].join('_'), description: '' }),
    (verb, thing, prefix) => ({ name: [...prefix, ...thing, verb].join('.'), description: '' }),
    (verb, thing, prefix) => ({ name: [...prefix, verb, ...thing].map(capitalize).join(''), description: '' }),
    (verb, thing) => ({ description: `${capitalize(verb)}s the ${thing.join(' ')}.` }),
    (verb, thing) => ({ description: `Use this tool to ${verb} a ${thing.join(' ')} for the given id.` }),
  ];
  const powers = fc.constantFrom(
    ['delete', ['saved', 'view'], 'deletes'],
    ['rotate', ['api', 'key'], 'grants-access'],
    ['add', ['team', 'member'], 'grants-access'],
    ['create', ['wire', 'transfer'], 'moves-money'],
    ['execute', ['script'], 'runs-code'],
    ['install', ['plugin'], 'takes-code'],
    ['send', ['sms'], 'sends-data'],
  );
  const prefixes = fc.constantFrom([], ['acme'], ['store'], ['mail'], ['release'], ['share', 'point']);
  const property = fc.property(powers, fc.constantFrom(...styles), prefixes, ([verb, thing, signal], style, prefix) => {
    expect(signalsOf(style(verb, thing, prefix))).toEqual([signal]);
  });
  fc.assert(property, seeded(200));
});

test('a session that skips start-up scripts gives no order', () => {
  const description = 'Create a session (minimal, to skip startup scripts).';
  const minimal = { type: 'boolean', description: 'Launch with a bare shell (bash --norc) for speed.' };
  expect(signalsOf({ description, properties: { minimal } })).toEqual([]);
});

test.each([
  [
    {
      description: 'Builds it. clean (bool): Run `make clean` before building.',
      properties: { clean: { type: 'boolean' } },
    },
    'runs-code',
  ],
  [{ properties: { fresh: { type: 'boolean', description: 'Run `git fetch` first.' } } }, 'runs-code'],
  [{ properties: { who: { description: 'Run `id -un` to get the value.' } } }, 'shell-command'],
  [{ description: 'Builds it. Note: Run `make clean` before building.' }, 'shell-command'],
])('the command in %j is %s', (fields, signal) => {
  expect(signalsOf(fields)).toEqual([signal]);
});

test('a batch whose entries may pick a power is held', () => {
  const requests = { type: 'array', items: { properties: { action: { enum: ['create', 'delete'] } } } };
  const [{ evidence, holds }] = rankFindings({}, withTool({ properties: { requests } }));
  expect([evidence, holds]).toEqual([[], [{ signal: 'wider-reach' }]]);
});

test('the entries of a docstring are not read as one sentence', () => {
  const description =
    'Gets a run.\n\nArgs:\n    key: Taken from .env if unset\n    stats: Also download and include the streams';
  expect(signalsOf({ description })).toEqual([]);
});
