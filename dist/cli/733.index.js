"use strict";
exports.id = 733;
exports.ids = [733];
exports.modules = {

/***/ 1733:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  init: () => (/* binding */ init)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/config/config.js
var config_config = __webpack_require__(5169);
// EXTERNAL MODULE: ./build/failure.js
var failure = __webpack_require__(9874);
// EXTERNAL MODULE: ./build/files.js
var files = __webpack_require__(1983);
// EXTERNAL MODULE: ./build/git/git.js
var git = __webpack_require__(75);
// EXTERNAL MODULE: ./build/text.js
var build_text = __webpack_require__(977);
// EXTERNAL MODULE: ./build/commands/boot.js + 4 modules
var boot = __webpack_require__(9739);
// EXTERNAL MODULE: ./build/config/file.js
var file = __webpack_require__(1585);
// EXTERNAL MODULE: ./build/config/guard-entry.js
var guard_entry = __webpack_require__(4171);
// EXTERNAL MODULE: ./build/config/names.js
var names = __webpack_require__(2855);
// EXTERNAL MODULE: ./build/config/server.js
var server = __webpack_require__(432);
// EXTERNAL MODULE: ./build/gate/mend.js
var mend = __webpack_require__(4232);
// EXTERNAL MODULE: ./build/json.js + 1 modules
var json = __webpack_require__(9489);
// EXTERNAL MODULE: ./build/secrets.js + 1 modules
var secrets = __webpack_require__(4447);
;// CONCATENATED MODULE: ./build/commands/init-config.js











const CLIENT_FILES = ['.mcp.json', '.cursor/mcp.json', '.vscode/mcp.json'];
/** A secret goes into the config as the name of a variable, which is set for this one run. */
function variable(name, value) {
    if (value !== undefined)
        process.env[name] = value;
    return `\${${name}}`;
}
function entryOf({ command, url, env, headers, timeout }, folder) {
    const [program, ...given] = command ?? [];
    const harmless = (0,secrets/* argumentsWithoutCredentials */.Tp)(given);
    const args = given.map((word, at) => (harmless[at] === word ? word : variable(`SERVER_ARGUMENT_${at + 1}`, word)));
    const variables = env
        .map(server/* splitVariable */.tx)
        .map(([name, value]) => [
        name,
        value === undefined || (0,secrets/* credentialsIn */.Wr)(name, value).length > 0 ? variable(name, value) : value,
    ]);
    const fields = headers
        .map(server/* splitHeader */.GP)
        .map(([name, value]) => [name, value.includes('${') ? value : variable((0,mend/* variableFor */.S)(name), value)]);
    const entry = {
        command: program,
        args: args.length > 0 ? args : undefined,
        cwd: (program && (0,external_node_path_.relative)(folder, '.').split(external_node_path_.sep).join('/')) || undefined,
        url: url && (0,secrets/* withoutCredentials */.ri)(url) !== url ? variable('SERVER_URL', url) : url,
        env: variables.length > 0 ? Object.fromEntries(variables) : undefined,
        headers: fields.length > 0 ? Object.fromEntries(fields) : undefined,
        timeout,
    };
    return JSON.parse(JSON.stringify(entry));
}
function isRemote(entry) {
    const words = [(0,json/* own */.ZV)(entry, 'command'), ...(0,json/* listOf */.c3)((0,json/* own */.ZV)(entry, 'args'))].filter((word) => typeof word === 'string');
    const guarded = (0,guard_entry/* unwrapGuard */.l)(words);
    return guarded ? !guarded.command : words.length === 0;
}
/** A first config: for the server that the flags give, or else for a client's file. */
async function firstConfig(options, path) {
    const folder = (0,external_node_path_.dirname)(path);
    const withExternal = (mcpServers, entries) => {
        const external = (0,json/* entriesOf */.Mc)(entries).flatMap(([name, entry]) => (isRemote(entry) ? [name] : []));
        return external.length > 0 ? { mcpServers, external } : { mcpServers };
    };
    if (options.command || options.url) {
        const servers = { [options.servers[0] ?? names/* DEFAULT_NAME */.I]: entryOf(options, folder) };
        return withExternal(servers, servers);
    }
    for (const name of CLIENT_FILES) {
        const table = (0,file/* serverTable */.yp)({ client: await (0,file/* readConfigFile */.RG)((0,external_node_path_.join)(folder, name), files/* readIfPresent */.Zu) });
        if (table)
            return withExternal(name, table.file.content[table.key]);
    }
    throw new failure/* Failure */.HR(`found none of ${(0,build_text/* quoteAll */._R)(CLIENT_FILES)}; say how the server starts, as in \`driftgate init -- node dist/server.js\``);
}

;// CONCATENATED MODULE: ./build/commands/init-workflow.js





const JOB = 'mcp-drift';
/** What a runner or driftgate itself fills in. */
const PROVIDED = /^(?:HOME|PATH|PWD|USER|LOGNAME|SHELL|CI|workspaceFolder\w*|userHome|pathSeparator)$/;
/** GitHub allows no secret of one's own that starts with `GITHUB_`, and `GITHUB_TOKEN` would be the job's. */
function secretFor(variable) {
    return variable.toUpperCase().replace(/^GITHUB_/, 'MCP_$&');
}
/** The variables that the servers' entries need and give no default for. */
function neededVariables({ targets }) {
    const mentions = [...JSON.stringify(targets.map(({ entry }) => entry)).matchAll(server/* VARIABLE */.TZ)];
    return [
        ...new Set(mentions.flatMap(([, name = '', fallback]) => fallback === undefined && /^\w+$/.test(name) && !PROVIDED.test(name) ? [name] : [])),
    ];
}
function buildSteps(folder, relative) {
    if (!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(folder, 'package-lock.json')))
        return ['# Install and build your server here.'];
    return [
        '- uses: actions/setup-node@v5',
        '  with: { node-version: 24 }',
        '- run: npm ci && npm run build --if-present',
        ...(relative ? [`  working-directory: ${JSON.stringify(relative)}`] : []),
    ];
}
/** The workflow for a config in the repository at `root`. */
function workflowOf(config, root) {
    const relative = (0,files/* pathWithin */.RY)(root, (0,external_node_path_.dirname)(config.path)) ?? '';
    const own = [relative, (0,external_node_path_.basename)(config.path) === config_config/* CONFIG_NAME */.fA ? '' : (0,external_node_path_.basename)(config.path, '.json')].filter(Boolean);
    const suffix = own.map((part) => `-${part.replace(/[^\w-]+/g, '-')}`).join('');
    const watching = config.targets.some(({ external }) => external);
    const section = (name, lines) => lines.length > 0 ? [`  ${name}:`, ...lines.map((line) => `    ${line}`)] : [];
    const steps = [
        '- uses: actions/checkout@v5',
        '  with: { persist-credentials: false }',
        ...buildSteps((0,external_node_path_.dirname)(config.path), relative),
        '- uses: OWNER/driftgate@v1',
        ...section('with', [
            ...(relative ? [`working-directory: ${JSON.stringify(relative)}`] : []),
            ...((0,external_node_path_.basename)(config.path) === config_config/* CONFIG_NAME */.fA ? [] : [`config: ${JSON.stringify((0,external_node_path_.basename)(config.path))}`]),
        ]),
        ...section('env', neededVariables(config).map((name) => `${name}: \${{ secrets.${secretFor(name)} }}`)),
    ];
    const lines = [
        'name: MCP drift',
        'on:',
        '  pull_request:',
        '    types: [opened, synchronize, reopened, edited, labeled, unlabeled]',
        '  merge_group:',
        ...(watching ? ['  schedule:', "    - cron: '17 5 * * *'"] : []),
        `permissions: { contents: read, actions: read, pull-requests: write${watching ? ', issues: write' : ''} }`,
        'jobs:',
        `  ${JOB}${suffix}:`,
        '    runs-on: ubuntu-latest',
        '    steps:',
        ...steps.map((line) => `      ${line}`),
    ];
    return { path: (0,external_node_path_.join)(root, '.github', 'workflows', `${JOB}${suffix}.yml`), text: `${lines.join('\n')}\n` };
}

// EXTERNAL MODULE: ./build/commands/print.js
var print = __webpack_require__(9128);
// EXTERNAL MODULE: ./build/commands/snapshot.js + 1 modules
var snapshot = __webpack_require__(6198);
;// CONCATENATED MODULE: ./build/commands/init.js












/** Writes what is missing of a config, its snapshots and a workflow. Overwrites nothing. */
async function init(options) {
    const path = (0,config_config/* configPathOf */.j$)(options);
    const existing = await (0,files/* readIfPresent */.Zu)(path);
    const text = existing ?? `${JSON.stringify(await firstConfig(options, path), null, 2)}\n`;
    const given = options.command !== undefined || options.url !== undefined;
    const fromConfig = given ? { config: options.config, servers: [], env: [], headers: [] } : options;
    if (given && existing !== undefined)
        (0,print/* say */.cv)(`${(0,files/* shown */.SP)(path)} exists, so the servers in it are used, and not the one given`);
    const booted = await (0,boot/* boot */.z)(fromConfig, false, async (file) => (file === path ? text : (0,files/* readIfPresent */.Zu)(file)));
    const { config } = booted;
    const missing = config.targets.filter((target) => !(0,external_node_fs_.existsSync)(target.snapshot));
    const kept = config.targets.filter((target) => !missing.includes(target)).map((target) => target.snapshot);
    const status = await (0,snapshot.snapshot)({ ...booted, config: { ...config, targets: missing } });
    // A config whose only server does not start would stand in the way of the next try.
    if (status !== 0 && !config.targets.some((target) => (0,external_node_fs_.existsSync)(target.snapshot)))
        throw new failure/* Failure */.HR('nothing was written');
    const workflow = workflowOf(config, (0,external_node_path_.resolve)((await (0,git/* rootOf */.I5)((0,external_node_path_.dirname)(path))) ?? (0,external_node_path_.dirname)(path)));
    for (const file of [{ path, text }, workflow]) {
        if ((0,external_node_fs_.existsSync)(file.path))
            kept.push(file.path);
        else {
            (0,files/* replaceFile */.fR)(file.path, file.text);
            (0,print/* say */.cv)(`wrote ${(0,files/* shown */.SP)(file.path)}`);
        }
    }
    for (const file of kept)
        (0,print/* say */.cv)(`kept ${(0,files/* shown */.SP)(file)}`);
    const variables = neededVariables(config);
    const { client } = config.files;
    const ignored = client && (await (0,git/* git */.$Y)((0,external_node_path_.dirname)(path), ['check-ignore', client.path]));
    const steps = [
        ...(status === 0 ? [] : ['Mend the servers that failed, and run `driftgate snapshot`.']),
        `In ${(0,files/* shown */.SP)(workflow.path)}, replace OWNER with the account that hosts driftgate, and check the build step.`,
        ...(variables.length > 0
            ? [
                `Add ${(0,build_text/* quoteAll */._R)(variables.map(secretFor), 50)} to the repository's secrets, and set ${(0,build_text/* quoteAll */._R)(variables, 50)} where you run driftgate.`,
            ]
            : []),
        ...(ignored
            ? [
                `Git ignores ${(0,files/* shown */.SP)(client.path)}, and the workflow needs it: commit it, or copy its servers into the config.`,
            ]
            : []),
        'Commit these files and open a pull request. Its check fails until the label `drift-approved` accepts the first snapshots.',
        `Make the check required: Settings → Rules → Rulesets → Require status checks to pass → ${(0,build_text/* quote */.hD)((0,external_node_path_.basename)(workflow.path, '.yml'))}.`,
    ];
    (0,print/* say */.cv)('');
    for (const [at, step] of steps.entries())
        (0,print/* say */.cv)(`${at + 1}. ${step}`);
    return status;
}


/***/ }),

/***/ 6198:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  snapshot: () => (/* binding */ snapshot)
});

// EXTERNAL MODULE: ./build/failure.js
var failure = __webpack_require__(9874);
// EXTERNAL MODULE: ./build/files.js
var files = __webpack_require__(1983);
// EXTERNAL MODULE: ./build/manifest/snapshot.js
var manifest_snapshot = __webpack_require__(8618);
// EXTERNAL MODULE: ./build/text.js
var build_text = __webpack_require__(977);
;// CONCATENATED MODULE: ./build/gate/snapshot.js




/** The text that is there now. A broken file may be replaced, but one from a newer driftgate would lose what it holds. */
async function replaceable(path) {
    try {
        const text = await (0,files/* readIfPresent */.Zu)(path);
        if (text !== undefined)
            (0,manifest_snapshot/* parseSnapshot */.E$)(text, (0,files/* shown */.SP)(path));
        return text;
    }
    catch (error) {
        if (error instanceof manifest_snapshot/* NewerFormat */.lO || !(error instanceof failure/* Failure */.HR))
            throw error;
        return '';
    }
}
async function write(target, capture, log) {
    const { name, snapshot } = target;
    try {
        if ('error' in capture) {
            log(name, capture.log);
            throw new failure/* Failure */.HR(capture.error);
        }
        await capture.session.close();
        const { tools } = capture.manifest;
        const [text, old] = [(0,manifest_snapshot/* formatSnapshot */.Q)(capture.manifest), await replaceable(snapshot)];
        if (text !== old)
            (0,files/* replaceFile */.fR)(snapshot, text);
        const line = `${text === old ? 'unchanged' : 'wrote'} ${(0,files/* shown */.SP)(snapshot)} (${(0,build_text/* count */.U9)(tools.length, 'tool')})`;
        return { server: { name, stale: false, tools: tools.length }, line };
    }
    catch (error) {
        if (!(error instanceof failure/* Failure */.HR))
            throw error;
        return { server: { name, stale: false, error: error.message } };
    }
}
/** Writes the snapshot of each server that lists. That of one which does not stays as it was. */
function writeSnapshots({ targets }, captureOf, log) {
    return Promise.all(targets.map(async (target) => write(target, await captureOf(target), log)));
}

// EXTERNAL MODULE: ./build/commands/print.js
var print = __webpack_require__(9128);
;// CONCATENATED MODULE: ./build/commands/snapshot.js


async function snapshot({ config, captureOf, settle }) {
    const { log, complainOf } = (0,print/* serverLogs */.Jy)();
    const written = await writeSnapshots(config, captureOf, log).finally(settle);
    for (const { line } of written)
        if (line)
            (0,print/* say */.cv)(line);
    complainOf(written.map(({ server }) => server));
    return written.every(({ line }) => line) ? 0 : 2;
}


/***/ }),

/***/ 4232:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ mendCommand),
/* harmony export */   S: () => (/* binding */ variableFor)
/* harmony export */ });
/* harmony import */ var shlex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5637);
/* harmony import */ var _config_config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5169);
/* harmony import */ var _config_server_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(432);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4447);




/** A value that is safe to repeat. A longer one may have come from a workflow's secrets. */
const PLAIN = /^[\w./:,-]{0,15}$/;
function variableFor(header) {
    return header.toUpperCase().replace(/\W/g, '_');
}
/** The command that writes the stale snapshots anew, with variables in the place of secrets. */
function mendCommand(report, options, program, folder = '.') {
    const stale = report.servers.filter((server) => server.stale).map(({ name }) => name);
    if (stale.length === 0)
        return undefined;
    const [variables, headers] = [options.env.map(_config_server_js__WEBPACK_IMPORTED_MODULE_2__/* .splitVariable */ .tx), options.headers.map(_config_server_js__WEBPACK_IMPORTED_MODULE_2__/* .splitHeader */ .GP)];
    const hidden = variables.flatMap(([name, value]) => value === undefined || (0,_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .namesCredential */ .si)(name) ? [value ?? process.env[name] ?? ''] : []);
    const redact = (0,_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .redactor */ .$p)([...hidden, ...headers.map(([, value]) => value)]);
    const flag = (name, value) => `--${name} ${(0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(value)}`;
    const named = options.servers.length > 0 || stale.length < report.servers.length;
    return [
        ...(folder === '.' ? [] : [`cd ${(0,shlex__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(folder)} &&`]),
        `${program} snapshot`,
        ...(options.config && options.config !== _config_config_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_NAME */ .fA ? [flag('config', options.config)] : []),
        ...(named ? stale.map((name) => flag('server', name)) : []),
        ...variables.map(([name, value]) => {
            if (value === undefined)
                return flag('env', name);
            return PLAIN.test(value) && !(0,_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .namesCredential */ .si)(name)
                ? flag('env', `${name}=${value}`)
                : `--env "${name}=\${${name}:?}"`;
        }),
        ...headers.map(([name]) => `--header "${name.replace(/[$`]/g, '\\$&')}: \${${variableFor(name)}:?}"`),
        ...(options.url ? [flag('url', (0,_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutCredentials */ .ri)(redact(options.url)))] : []),
        ...(options.command ? ['--', ...(0,_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .argumentsWithoutCredentials */ .Tp)(options.command.map(redact)).map(shlex__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)] : []),
    ].join(' ');
}


/***/ })

};
;