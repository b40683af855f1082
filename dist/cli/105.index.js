"use strict";
exports.id = 105;
exports.ids = [105];
exports.modules = {

/***/ 1105:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  check: () => (/* binding */ check)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/config/levels.js
var levels = __webpack_require__(9388);
// EXTERNAL MODULE: ./build/policy/apply.js
var apply = __webpack_require__(5995);
// EXTERNAL MODULE: ./build/policy/rules.js + 8 modules
var rules = __webpack_require__(244);
// EXTERNAL MODULE: ./build/config/file.js
var file = __webpack_require__(1585);
// EXTERNAL MODULE: ./build/json.js + 1 modules
var json = __webpack_require__(9489);
// EXTERNAL MODULE: ./build/secrets.js + 1 modules
var secrets = __webpack_require__(4447);
// EXTERNAL MODULE: ./build/text.js
var build_text = __webpack_require__(977);
// EXTERNAL MODULE: ./build/diff/finding.js
var finding = __webpack_require__(9891);
// EXTERNAL MODULE: ./build/diff/values.js
var values = __webpack_require__(1086);
;// CONCATENATED MODULE: ./build/diff/config.js





const SERVER_TABLES = new Set(['mcpServers', 'servers']);
const ONLY_VARIABLES = /^(?:\w+ )?(?:\$\{[\w:]+\})+$/;
/** A value at `keys`, without the credentials that someone wrote into the file. */
function presentable(value, keys) {
    if (!SERVER_TABLES.has(keys[0] ?? ''))
        return value;
    if ((0,json/* isObject */.Gv)(value))
        return (0,json/* mapObject */.s8)(value, (member, key) => presentable(member, [...keys, key]));
    if (!(0,json/* isScalar */.jn)(value))
        return (0,secrets/* argumentsWithoutCredentials */.Tp)(value.map(values/* textOf */.b6));
    const hidden = keys.at(-2) === 'headers' || (keys.length > 3 && (0,secrets/* namesCredential */.si)(keys.at(-1) ?? ''));
    if (hidden)
        return ONLY_VARIABLES.test(String(value)) ? value : secrets/* SECRET */.bB;
    return typeof value === 'string' ? (0,secrets/* withoutCredentials */.ri)(value.replace(/(?<=\$\{\w+:-)[^}]{16,}/g, secrets/* SECRET */.bB)) : value;
}
function wordingOf({ keys, before, after }) {
    const name = (0,build_text/* quote */.hD)(keys.join('.'), 200);
    if (keys.length === 2 && SERVER_TABLES.has(keys[0] ?? '') && after === undefined) {
        return { message: `the server ${(0,build_text/* quote */.hD)(keys[1] ?? '')} was dropped, and is no longer checked` };
    }
    const [old, next] = [before, after].map((value) => (value === undefined ? value : presentable(value, keys)));
    const hidden = JSON.stringify(old) === JSON.stringify(next);
    return hidden ? { message: `${name} changed` } : (0,values/* valueChange */.uH)(name, { before: old, after: next });
}
/** Every change to a config or a client's file. A file that is not there counts as an empty one. */
function compareConfigs(name, contents) {
    const [before, after] = [contents.before, contents.after].map((content) => ({ ...content }));
    // So that the first server and the last are each reported by name.
    for (const table of SERVER_TABLES) {
        if ((0,json/* isObject */.Gv)(before?.[table]) && after)
            after[table] ??= {};
        if ((0,json/* isObject */.Gv)(after?.[table]) && before)
            before[table] ??= {};
    }
    const digests = {
        before: contents.before && (0,json/* digestOf */.ol)(contents.before),
        after: contents.after && (0,json/* digestOf */.ol)(contents.after),
    };
    return [...(0,values/* differingLeaves */.Le)({ before, after })].map((leaf) => {
        const server = SERVER_TABLES.has(leaf.keys[0] ?? '') ? (leaf.keys[1] ?? '') : '';
        const change = {
            label: 'changed',
            rule: 'config-changed',
            part: leaf.keys[0],
            path: leaf.pointer,
            ...wordingOf(leaf),
        };
        return (0,finding/* findingOf */.hD)({ server, kind: 'config', name, digests }, change, (0,json/* digestOf */.ol)([leaf.before ?? null, leaf.after ?? null]));
    });
}

// EXTERNAL MODULE: ./build/failure.js
var failure = __webpack_require__(9874);
// EXTERNAL MODULE: ./build/files.js
var files = __webpack_require__(1983);
// EXTERNAL MODULE: ./build/limits.js
var limits = __webpack_require__(5217);
// EXTERNAL MODULE: ./build/manifest/snapshot.js
var snapshot = __webpack_require__(8618);
;// CONCATENATED MODULE: ./build/gate/base.js









/** A broken file is reported and can be mended. One that cannot be fetched, or is past a limit, ends the check. */
async function readStored(path, read, parse) {
    let text;
    try {
        text = path === undefined ? undefined : await read(path);
        return path === undefined || text === undefined ? {} : { text, value: parse(text, path) };
    }
    catch (error) {
        const broken = error instanceof files/* NotText */.nH || (text !== undefined && error instanceof failure/* Failure */.HR && !(error instanceof limits/* LimitExceeded */.nP));
        if (broken)
            return { text, fault: error.message };
        throw error;
    }
}
function readSnapshot(target, read, twin) {
    return readStored(target.snapshot, read, (text, path) => twin?.value && twin.text === text ? twin.value : (0,snapshot/* parseSnapshot */.E$)(text, (0,files/* shown */.SP)(path)));
}
function unreadableFinding(subject, { text, fault }) {
    const message = `the base commit's copy cannot be read, so nothing is compared with it: ${fault}`;
    return (0,finding/* findingOf */.hD)(subject, { label: 'changed', rule: 'base-unreadable', message }, (0,json/* sha256 */.sc)(text ?? ''));
}
/** Compares the config with the base commit's. That one need only be JSON, so that an invalid one can be mended. */
async function readBaseConfig(config, read) {
    const main = await readStored(config.path, read, file/* parseConfigFile */.me);
    const client = await readStored((0,file/* clientPathOf */.U$)(main.value), read, file/* parseConfigFile */.me);
    const nameOf = (path) => (0,external_node_path_.relative)((0,external_node_path_.dirname)(config.path), path).split(external_node_path_.sep).join('/');
    const compare = (name, stored, current) => {
        const subject = {
            server: '',
            kind: 'config',
            name,
            digests: { after: current && (0,json/* digestOf */.ol)(current.content) },
        };
        const changes = compareConfigs(name, { before: stored.value?.content, after: current?.content });
        return stored.fault === undefined ? changes : [unreadableFinding(subject, stored), ...changes];
    };
    const clientPath = config.files.client?.path ?? (0,file/* clientPathOf */.U$)(main.value);
    const entryOf = (files, server) => {
        const table = (0,file/* serverTable */.yp)(files);
        return table && (0,json/* own */.ZV)(table.file.content[table.key], server);
    };
    return {
        findings: [
            ...compare((0,external_node_path_.basename)(config.path), main, config.files.main),
            ...(clientPath === undefined ? [] : compare(nameOf(clientPath), client, config.files.client)),
        ],
        approval: main.value?.content.approval,
        entryChanged: (server) => !(0,json/* sameJson */.Vk)(entryOf({ main: main.value, client: client.value }, server), entryOf(config.files, server)),
    };
}

// EXTERNAL MODULE: ./build/gate/report.js
var gate_report = __webpack_require__(482);
// EXTERNAL MODULE: ./build/manifest/manifest.js
var manifest = __webpack_require__(4055);
// EXTERNAL MODULE: ./build/policy/rule.js
var rule = __webpack_require__(9409);
;// CONCATENATED MODULE: ./build/gate/server.js








async function driftOf(name, baseline, live, ofBase) {
    if ((0,manifest/* sameManifest */.gE)(baseline.value, live))
        return { findings: [], diffs: [] };
    const drift = (await Promise.all(/* import() */[__webpack_require__.e(527), __webpack_require__.e(580)]).then(__webpack_require__.bind(__webpack_require__, 7580))).compareManifests(name, baseline.value, live);
    if (baseline.value || !ofBase)
        return drift;
    const subject = { server: name, kind: 'server', name, digests: { after: (0,manifest/* manifestDigest */.It)(live) } };
    const message = 'the base commit has no snapshot of this server, so all that it lists needs a first approval';
    const first = baseline.fault === undefined
        ? (0,finding/* findingOf */.hD)(subject, { label: 'changed', rule: 'first-snapshot', message }, live.server.digest)
        : unreadableFinding(subject, baseline);
    return { ...drift, findings: [first, ...drift.findings] };
}
async function probeServer({ config: { settings }, log }, { session, manifest }, baseline) {
    const [{ planProbe }, { probe }] = await Promise.all([__webpack_require__.e(/* import() */ 898).then(__webpack_require__.bind(__webpack_require__, 8898)), __webpack_require__.e(/* import() */ 739).then(__webpack_require__.bind(__webpack_require__, 7739))]);
    try {
        const { findings, summary } = await probe(session, planProbe(manifest, baseline, settings, (0,rule/* today */.E)()), settings.policy ?? {});
        return { findings, probe: summary };
    }
    catch (error) {
        if (!(error instanceof failure/* Failure */.HR))
            throw error;
        log(session.server.name, session.log);
        return { error: error.message };
    }
}
/** Never rejects for a fault of this one server, so that it does not hide the findings of the others. */
async function checkServer(check, target, baseConfig) {
    const { config, base } = check;
    const { name } = target;
    const policy = config.settings.policy ?? {};
    let capture;
    try {
        const committed = await readSnapshot(target, files/* readIfPresent */.Zu);
        const accepted = base && (await readSnapshot(target, base, committed));
        const asAccepted = (0,manifest/* sameManifest */.gE)(accepted?.value, committed.value);
        const spared = target.external && asAccepted && !(await baseConfig)?.entryChanged(name);
        // There will be drift, so the code that compares can load while the server still boots.
        if (accepted && !asAccepted)
            await Promise.all(/* import() */[__webpack_require__.e(527), __webpack_require__.e(580)]).then(__webpack_require__.bind(__webpack_require__, 7580));
        capture = spared ? undefined : await check.captureOf(target);
        if (capture && 'error' in capture) {
            check.log(name, capture.log);
            throw new failure/* Failure */.HR(capture.error);
        }
        if (committed.fault !== undefined)
            throw new failure/* Failure */.HR(committed.fault);
        if (!check.probe)
            capture?.session.close();
        const live = capture?.manifest ?? committed.value;
        const baseline = accepted && !check.settled ? accepted : committed;
        const server = {
            name,
            stale: check.probe !== 'only' && !(0,manifest/* sameManifest */.gE)(committed.value, live),
            contacted: spared ? false : undefined,
            ...(0,gate_report/* sizesOf */.gN)(baseline.value, live),
        };
        const violationsOf = (manifest) => manifest && check.probe !== 'only' ? (0,apply/* inspect */.Nn)({ server: name, manifest, policy, today: (0,rule/* today */.E)() }) : [];
        const listed = violationsOf(live);
        const { findings: probed = [], ...probing } = check.probe && capture ? await probeServer(check, capture, baseline.value) : {};
        const drift = check.probe === 'only' ? { findings: [], diffs: [] } : await driftOf(name, baseline, live, baseline === accepted);
        const earlierViolations = () => server.digests?.before === server.digests?.after ? listed : violationsOf(baseline.value);
        return {
            server: { ...server, ...probing },
            ...drift,
            violations: [...listed, ...probed],
            earlierViolations,
            snapshot: committed.text,
        };
    }
    catch (error) {
        if (!(error instanceof failure/* Failure */.HR))
            throw error;
        return {
            server: { name, stale: false, error: error.message },
            findings: [],
            diffs: [],
            violations: [],
            earlierViolations: () => [],
        };
    }
    finally {
        if (capture && 'session' in capture)
            await capture.session.close();
    }
}

;// CONCATENATED MODULE: ./build/gate/check.js






/** The violations that no exception covers, with the advice that also holds for the base marked as standing. */
function violationsOf({ config, failOn, probe }, outcomes) {
    const checked = outcomes.filter(({ server }) => server.error === undefined).map(({ server }) => server.name);
    const examined = ({ rule, server }) => (rules/* RULES */.y0.find(({ id }) => id === rule)?.check ? probe !== 'only' : Boolean(probe)) &&
        (server === undefined ? config.complete && checked.length === outcomes.length : checked.includes(server));
    const settle = (violations) => [
        ...(0,apply/* withoutExcepted */.FN)(violations, config.settings.policy ?? {}),
        ...(0,apply/* unusedExceptions */.$p)(config, violations, examined),
    ];
    const current = settle(outcomes.flatMap(({ violations }) => violations));
    const isAdvice = ({ severity }) => !(0,levels/* reaches */.O6)(severity, failOn);
    if (!current.some(isAdvice))
        return current;
    const earlier = new Set(settle(outcomes.flatMap((outcome) => outcome.earlierViolations())).map(({ id }) => id));
    return current.map((finding) => isAdvice(finding) && earlier.has(finding.id) ? { ...finding, standing: true } : finding);
}
/** The pipeline: the three manifests of each server, their differences, the policy, and a verdict. */
async function runCheck(check) {
    const { config, base, failOn } = check;
    (0,apply/* assertKnownRules */.LV)(config);
    const reading = Promise.resolve(base && readBaseConfig(config, base));
    const [baseConfig, ...outcomes] = await Promise.all([
        reading,
        ...config.targets.map((target) => checkServer(check, target, reading)),
    ]);
    const configChanges = check.settled || check.probe === 'only' ? [] : (baseConfig?.findings ?? []);
    const report = (0,gate_report/* judged */.g$)({
        failOn,
        servers: outcomes.map(({ server }) => server),
        findings: [...configChanges, ...outcomes.flatMap(({ findings }) => findings), ...violationsOf(check, outcomes)],
        diffs: outcomes.flatMap(({ diffs }) => diffs),
    });
    return {
        report,
        approval: baseConfig?.approval,
        snapshots: new Map(outcomes.map(({ server, snapshot }) => [server.name, snapshot])),
    };
}

// EXTERNAL MODULE: ./build/gate/locations.js + 1 modules
var locations = __webpack_require__(6084);
// EXTERNAL MODULE: ./build/gate/mend.js
var mend = __webpack_require__(4232);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./build/git/git.js
var git = __webpack_require__(75);
;// CONCATENATED MODULE: ./build/git/base.js






const MOST_LINKS = 8;
/** Reads files as they are in the commit that the checkout and `ref` have in common. */
async function baseFromGit(configPath, ref) {
    const folder = (0,external_node_path_.dirname)(configPath);
    const root = await (0,git/* rootOf */.I5)(folder);
    if (root === undefined)
        throw new failure/* Failure */.HR('`--base` needs git, and a folder inside a git repository');
    const commit = (await (0,git/* git */.$Y)(folder, ['merge-base', '--end-of-options', 'HEAD', ref]))?.trim();
    if (!commit) {
        throw new failure/* Failure */.HR(`git finds no commit that HEAD shares with ${(0,build_text/* quote */.hD)(ref)}; check the name, or fetch it with more history`);
    }
    const read = async (path, links) => {
        const inRepository = (0,files/* pathWithin */.RY)(root, path) ?? (0,files/* pathWithin */.RY)(root, (0,external_node_path_.join)((0,external_node_fs_.realpathSync)(folder), (0,external_node_path_.relative)(folder, path)));
        if (inRepository === undefined)
            return undefined;
        const name = `${inRepository} in the base commit`;
        const listed = await (0,git/* git */.$Y)(root, ['--literal-pathspecs', 'ls-tree', commit, '--', inRepository]);
        if (listed === '')
            return undefined;
        const content = await (0,git/* git */.$Y)(root, ['cat-file', 'blob', `${commit}:${inRepository}`], (output) => (0,files/* collectText */.Ov)(output, name));
        if (content === undefined)
            throw new failure/* Failure */.HR(`git cannot read ${name}`);
        const isLink = listed?.startsWith('120000') && links < MOST_LINKS;
        return isLink ? read((0,external_node_path_.join)(root, (0,external_node_path_.dirname)(inRepository), content), links + 1) : content;
    };
    return (path) => read(path, 0);
}

// EXTERNAL MODULE: ./build/commands/print.js
var print = __webpack_require__(9128);
;// CONCATENATED MODULE: ./build/commands/check.js








async function check({ options, config, captureOf, settle }, flags, probe) {
    const { log, complainOf } = (0,print/* serverLogs */.Jy)();
    const checked = await Promise.resolve(flags.base === undefined ? undefined : baseFromGit(config.path, flags.base))
        .then((base) => runCheck({ config, captureOf, base, failOn: flags.failOn, probe, log }))
        .finally(settle);
    const { report } = checked;
    if ((0,gate_report/* hasNews */.OS)(report) || flags.format === 'sarif') {
        await (0,locations/* locateFindings */.H)(checked, config, (0,external_node_path_.resolve)((await (0,git/* rootOf */.I5)((0,external_node_path_.dirname)(config.path))) ?? '.'));
    }
    complainOf(report.servers);
    return (0,print/* printReport */.Y_)({ ...report, mend: (0,mend/* mendCommand */.G)(report, options, 'driftgate') }, flags.format);
}


/***/ }),

/***/ 1086:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Le: () => (/* binding */ differingLeaves),
/* harmony export */   Wg: () => (/* binding */ proseChange),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   uH: () => (/* binding */ valueChange)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9489);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(977);


const SHORT = 100;
const squeezed = (text) => text.replace(/[ \t\r\n]+/g, ' ').replace(/^ | $/g, '');
function textOf(value) {
    return value === undefined ? '' : typeof value === 'string' ? value : JSON.stringify(value);
}
/** `what` names the prose, such as "description". */
function proseChange(what, text) {
    if (squeezed(text.before) === squeezed(text.after)) {
        return { label: 'equivalent', rule: 'spacing', message: `${what}: only the spacing differs` };
    }
    const how = text.before === '' ? 'added' : text.after === '' ? 'removed' : 'reworded';
    return { label: 'reworded', rule: `prose-${how}`, message: `${what} ${how}`, text };
}
/** Says what a value was and is. A long one goes into `text`, so that none of it is hidden. */
function valueChange(what, { before, after }) {
    const text = { before: textOf(before), after: textOf(after) };
    if (text.before.length > SHORT || text.after.length > SHORT)
        return { message: `${what} changed`, text };
    const spelled = (value) => (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(text.before === text.after ? JSON.stringify(value) : value, 2 * SHORT);
    if (before === undefined)
        return { message: `${what} is new: ${spelled(after ?? null)}` };
    return { message: `${what} was ${spelled(before)}; now ${after === undefined ? 'unset' : spelled(after)}` };
}
/** The innermost members in which two values differ. Lists count as one value. */
function* differingLeaves({ before, after }, keys = []) {
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(before) && (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(after)) {
        for (const key of (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOfBoth */ .zM)(before, after)) {
            yield* differingLeaves({ before: (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(before, key), after: (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(after, key) }, [...keys, key]);
        }
    }
    else if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sameJson */ .Vk)(before, after))
        yield { keys, pointer: (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .pointerOf */ .rq)(keys), before, after };
}


/***/ }),

/***/ 6084:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ itemLines),
  H: () => (/* binding */ locateFindings)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(9547);
// EXTERNAL MODULE: ./build/files.js
var files = __webpack_require__(1983);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: ./build/maps.js
var maps = __webpack_require__(7929);
// EXTERNAL MODULE: ./build/git/git.js
var git = __webpack_require__(75);
;// CONCATENATED MODULE: ./build/git/source.js




const SOURCE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|kt|cs|rb|php|swift|scala|exs?)$/;
const NOT_OURS = /(?:^|\/)(?:docs?|tests?|__tests__|__mocks__|spec|e2e|fixtures|testdata|dist|build|out|vendor|node_modules)\/|[._-](?:test|spec|min|bundle|d)\.\w+$|(?:^|\/)(?:test_[^/]*|conftest\.py)$|Tests?\.\w+$/;
const LARGEST_FILE = 2 ** 20;
/** A line this long was written by a bundler. */
const LONGEST_LINE = 5_000;
/** A step shows few annotations, and each name slows the search. */
const MOST_NAMES = 200;
/** Ways to register a tool, the more telling first. Each captures the name. */
const REGISTRATIONS = [
    [
        /\b\w{0,20}[tT]ool(?:\.builder|::new|\.New)?\s?\(\s{0,80}(?:[nN]ame\s?[=:]\s?)?(['"`])(?<name>[\w.-]+)\1/dg,
        /@[\w.]{0,40}\btool\b(?:\((?![^)]{0,400}\bname\s?=)(?!\s*['"])[^)]{0,2000}\))?\s+(?:@.*\s+){0,5}(?:async )?def (?<name>\w+)/dg,
        /#\[tool\b[^\]]{0,2000}\]\s+(?:pub )?(?:async )?fn (?<name>\w+)/dg,
    ],
    [/\b[nN]ame['"]?\s{0,20}[:=]\s{0,20}(['"`])(?<name>[\w.-]+)\1/dg],
    [/\b[A-Z][A-Z\d_]{2,60}\s?=\s?(['"`])(?<name>[\w.-]+)\1/dg],
];
const IS_CALL_OR_COMMENT = /\b(?:call|get|remove|delete|has|run|invoke)_?tool\b|^\s*(?:\/\/|\*|# )/i;
function candidatesIn(file, source, names) {
    const lines = source.split('\n');
    if (lines.some(({ length }) => length > LONGEST_LINE))
        return [];
    const lineAt = (offset) => source.slice(0, offset).split('\n').length;
    return REGISTRATIONS.flatMap((patterns, rank) => patterns
        .flatMap((pattern) => [...source.matchAll(pattern)])
        .flatMap(({ groups, index, indices }) => {
        const name = groups?.name ?? '';
        if (!names.has(name) || IS_CALL_OR_COMMENT.test(lines[lineAt(index) - 1] ?? ''))
            return [];
        return [{ name, rank, file, line: lineAt(indices?.groups?.name?.[0] ?? index) }];
    }));
}
/** Where the tracked source registers each of these tools. A name with two equally good places gets none. */
async function findRegistrations(root, folder, tools) {
    const names = new Set(tools.filter((name) => /^[\w.-]{1,128}$/.test(name)).slice(0, MOST_NAMES));
    if (names.size === 0)
        return new Map();
    const listed = await (0,git/* git */.$Y)(root, ['grep', '-lIzF', ...[...names].flatMap((name) => ['-e', name])]);
    const candidates = [];
    for (const file of (listed ?? '')
        .split('\0')
        .filter((path) => SOURCE.test(path) && !NOT_OURS.test(path.replace(folder, '')))) {
        if ((await (0,promises_.stat)((0,external_node_path_.join)(root, file))).size > LARGEST_FILE)
            continue;
        candidates.push(...candidatesIn(file, await (0,promises_.readFile)((0,external_node_path_.join)(root, file), 'utf8'), names));
    }
    const found = new Map();
    for (const [name, all] of (0,maps/* groupBy */.$)(candidates, (candidate) => candidate.name)) {
        // In a monorepo, the folder that holds the config comes first.
        const near = all.filter(({ file }) => file.startsWith(folder));
        const [best, second] = (near.length > 0 ? near : all).sort((a, b) => a.rank - b.rank);
        if (best && best.rank !== second?.rank)
            found.set(name, { file: best.file, line: best.line });
    }
    return found;
}

// EXTERNAL MODULE: ./build/json.js + 1 modules
var json = __webpack_require__(9489);
// EXTERNAL MODULE: ./build/json-text.js
var json_text = __webpack_require__(274);
// EXTERNAL MODULE: ./build/manifest/manifest.js
var manifest = __webpack_require__(4055);
;// CONCATENATED MODULE: ./build/gate/locations.js








/** Returns the line on which a snapshot names a finding's item, or else its first. */
function itemLines(snapshot) {
    const lines = new Map();
    (0,main.visit)(snapshot, {
        onObjectBegin: (_offset, _length, _line, _column, path) => path().length <= 2,
        // The parser skips a definition only if it is told of ends too.
        onObjectEnd: () => { },
        onLiteralValue(value, _offset, _length, line, _column, path) {
            const [list, second, third] = path();
            const known = manifest/* LIST_NAMES */.Kv.find((name) => name === list);
            if (known && third === 'name')
                (0,maps/* remember */.k)(lines, `${manifest/* LISTS */.m5[known].kind} ${value}`, () => line + 1);
            if (list === 'server' && second === 'digest')
                lines.set('server', line + 1);
        },
    });
    return ({ kind, name }) => lines.get(kind === 'server' ? kind : `${kind} ${name}`) ?? 1;
}
/** Gives each finding a place: where the source registers its tool, or else its line in the snapshot or the config. */
async function locateFindings({ report, snapshots }, config, root) {
    const fileOf = (path) => (0,files/* pathWithin */.RY)(root, path) ?? path;
    const targets = new Map(config.targets.map((target) => [target.name, target]));
    const inSource = ({ kind, server, standing, label }) => kind === 'tool' && !standing && label !== 'removed' && !targets.get(server)?.external;
    const wanted = report.findings
        .filter(inSource)
        .sort((a, b) => Number(b.label === 'violation') - Number(a.label === 'violation'));
    const folder = (0,files/* pathWithin */.RY)(root, (0,external_node_path_.dirname)(config.path));
    const registrations = await findRegistrations(root, folder ? `${folder}/` : '', [
        ...new Set(wanted.map(({ name }) => name)),
    ]);
    const lines = new Map();
    for (const finding of report.findings) {
        const { kind, name, server, path = '' } = finding;
        if (kind === 'config') {
            const file = (0,external_node_path_.resolve)((0,external_node_path_.dirname)(config.path), name);
            const text = Object.values(config.files).find((one) => one?.path === file)?.text ?? '';
            const keys = (0,json/* keysOfPointer */.fn)(path).map((key) => (/^\d+$/.test(key) ? Number(key) : key));
            finding.location = { file: fileOf(file), line: (0,json_text/* positionOfPath */.Uj)(text, keys).line };
            continue;
        }
        const line = (0,maps/* remember */.k)(lines, server, () => itemLines(snapshots.get(server) ?? ''))(finding);
        finding.location = (inSource(finding) && registrations.get(name)) || {
            file: fileOf(targets.get(server)?.snapshot ?? config.path),
            line,
        };
    }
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


/***/ }),

/***/ 5995:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $p: () => (/* binding */ unusedExceptions),
/* harmony export */   FN: () => (/* binding */ withoutExcepted),
/* harmony export */   I$: () => (/* binding */ findingsOfRule),
/* harmony export */   LV: () => (/* binding */ assertKnownRules),
/* harmony export */   Nn: () => (/* binding */ inspect)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _config_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1585);
/* harmony import */ var _config_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5813);
/* harmony import */ var _diff_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9891);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(977);
/* harmony import */ var _rules_unused_exception_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9289);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(244);







function assertKnownRules({ files: { main }, settings: { policy } }) {
    const mentions = [
        ...Object.keys(policy?.rules ?? {}).map((id) => [id, ['policy', 'rules', id]]),
        ...(policy?.allow ?? []).map(({ rule }, at) => [rule, ['policy', 'allow', at, 'rule']]),
    ];
    for (const [id, path] of mentions) {
        if (main && !_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .RULE_IDS */ .Iu.includes(id))
            throw (0,_config_file_js__WEBPACK_IMPORTED_MODULE_1__/* .failureAt */ .iY)(main, path, `unknown rule ${(0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(id)}; ${(0,_config_suggest_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestion */ .h)(id, _rules_js__WEBPACK_IMPORTED_MODULE_5__/* .RULE_IDS */ .Iu)}`);
    }
}
/** A rule's violations as findings, at the severity that the policy gives it. */
function findingsOfRule(rule, server, policy, find) {
    const severity = policy.rules?.[rule.id] ?? rule.severity;
    if (severity === 'off')
        return [];
    return find().map(({ kind = 'tool', item, ...detail }) => {
        const subject = {
            server,
            kind,
            name: kind === 'server' ? server : item.name,
            digests: { after: item.digest },
        };
        return (0,_diff_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .findingOf */ .hD)(subject, { label: 'violation', rule: rule.id, severity, ...detail }, '');
    });
}
/** Every violation, excepted or not. One that holds for two manifests has the same id in both. */
function inspect(inspected) {
    return _rules_js__WEBPACK_IMPORTED_MODULE_5__/* .RULES */ .y0.flatMap((rule) => findingsOfRule(rule, inspected.server, inspected.policy, () => rule.check?.(inspected) ?? []));
}
function excepts({ rule, tool = '*', server }, finding) {
    return rule === finding.rule && (server ?? finding.server) === finding.server && (0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .fitsGlob */ .tD)(tool, finding.name);
}
function withoutExcepted(findings, policy) {
    return findings.filter((finding) => !policy.allow?.some((exception) => excepts(exception, finding)));
}
/** The exceptions that match none of `violations`, where all that they could match was `examined`. */
function unusedExceptions(config, violations, examined) {
    const policy = config.settings.policy ?? {};
    const severity = policy.rules?.[_rules_unused_exception_js__WEBPACK_IMPORTED_MODULE_4__/* .unusedException */ .C.id] ?? _rules_unused_exception_js__WEBPACK_IMPORTED_MODULE_4__/* .unusedException */ .C.severity;
    return (policy.allow ?? []).flatMap((exception, at) => {
        const { rule, tool, server = '' } = exception;
        if (severity === 'off' || policy.rules?.[rule] === 'off' || !examined(exception))
            return [];
        if (violations.some((finding) => excepts(exception, finding)))
            return [];
        const message = `the exception to ${(0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(rule)}${tool ? ` for ${(0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(tool)}` : ''} matches nothing`;
        const subject = { server, kind: 'config', name: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(config.path), digests: {} };
        return [
            (0,_diff_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .findingOf */ .hD)(subject, {
                label: 'violation',
                rule: _rules_unused_exception_js__WEBPACK_IMPORTED_MODULE_4__/* .unusedException */ .C.id,
                severity,
                part: 'policy',
                path: `/policy/allow/${at}`,
                message,
            }, ''),
        ];
    });
}


/***/ }),

/***/ 9409:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ today)
/* harmony export */ });
function today() {
    return new Date().toISOString().slice(0, 10);
}


/***/ })

};
;