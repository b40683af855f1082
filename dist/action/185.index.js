"use strict";
exports.id = 185;
exports.ids = [185];
exports.modules = {

/***/ 9891:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   cT: () => (/* binding */ ON_READ_ONLY),
/* harmony export */   hD: () => (/* binding */ findingOf),
/* harmony export */   kg: () => (/* binding */ LABELS)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9489);

/** Worst first. */
const LABELS = [
    'violation',
    'widened',
    'unproven',
    'removed',
    'added',
    'renamed',
    'narrowed',
    'changed',
    'reworded',
    'equivalent',
];
/** Ends the message about a new parameter, if that is so. */
const ON_READ_ONLY = ', on a tool marked read-only';
/**
 * `basis` is a digest of all that the change could depend on, on both sides. An approval holds for an id, so an id
 * that outlived any edit to its basis would approve what nobody saw.
 */
function findingOf(subject, change, basis) {
    const { server, kind, name, digests } = subject;
    const { label, rule, message, part, path, severity = label === 'equivalent' ? 'low' : 'high', ...detail } = change;
    const id = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(JSON.stringify([server, kind, name, part, path, rule, label, message, basis])).slice(0, 32);
    return { id, server, kind, name, part, path, rule, label, severity, approved: false, message, ...detail, digests };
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

/***/ 1419:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ DEFAULT_LABEL),
/* harmony export */   QQ: () => (/* binding */ withApproval),
/* harmony export */   UJ: () => (/* binding */ coveredBy),
/* harmony export */   k8: () => (/* binding */ tokensOf),
/* harmony export */   nD: () => (/* binding */ nextLedger)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9489);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(482);


const DEFAULT_LABEL = 'drift-approved';
/** More findings than this are remembered as one digest, so that any change to them needs a new approval. */
const MOST_REMEMBERED = 500;
const tokenOf = (id) => Buffer.from(id, 'hex').toString('base64').replaceAll('=', '');
function tokensOf(report) {
    const tokens = [...new Set((0,_report_js__WEBPACK_IMPORTED_MODULE_1__/* .approvable */ .pz)(report).map(({ id }) => tokenOf(id)))].sort();
    return tokens.length > MOST_REMEMBERED ? [tokenOf((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(tokens.join()).slice(0, 32))] : tokens;
}
/** The findings that the comment showed when the label was put on. Within the same second, that is in doubt. */
function coveredBy(labelling, ledger) {
    if (!labelling || !ledger)
        return new Set();
    if (ledger.grant?.id === labelling.id)
        return new Set([...ledger.shown, ...ledger.grant.also]);
    return new Set(Date.parse(labelling.at) > Date.parse(ledger.since ?? '') ? ledger.shown : []);
}
/** The ledger for a comment that shows `tokens`. `labelling` is the label that is known to be on, if any. */
function nextLedger(earlier, tokens, run, labelling) {
    // A grant is tied to one labelling, so it can be carried through a run that could not see the label.
    const grantor = labelling ?? (earlier?.grant && { id: earlier.grant.id, by: '', at: '' });
    const covered = coveredBy(grantor, earlier);
    const granted = grantor && covered.size > 0 && tokens.every((token) => covered.has(token));
    const [before, current, marked] = [new Set(earlier?.shown), new Set(tokens), freshOf(earlier)];
    const isFresh = (token) => covered.size > 0 ? !covered.has(token) : marked.has(token) || (marked.size > 0 && !before.has(token));
    const fresh = tokens.filter(isFresh);
    return {
        run,
        shown: [...tokens.filter((token) => !isFresh(token)), ...fresh],
        since: tokens.every((token) => before.has(token)) ? earlier?.since : undefined,
        // So that a finding which a failed boot hid for one run is still approved when it is back.
        grant: granted ? { id: grantor.id, also: [...covered].filter((token) => !current.has(token)) } : undefined,
        fresh: fresh.length,
    };
}
function freshOf(ledger) {
    return new Set(ledger?.shown.slice(ledger.shown.length - ledger.fresh));
}
/** The report under an approval, or under the lack of one. */
function withApproval(report, approval, ledger) {
    const fresh = freshOf(ledger);
    const covered = new Set(approval.by === undefined ? [] : (0,_report_js__WEBPACK_IMPORTED_MODULE_1__/* .approvable */ .pz)(report));
    const findings = report.findings.map((finding) => ({
        ...finding,
        approved: covered.has(finding),
        new: fresh.has(tokenOf(finding.id)) || undefined,
    }));
    return (0,_report_js__WEBPACK_IMPORTED_MODULE_1__/* .judged */ .g$)({ ...report, findings, approval });
}


/***/ }),

/***/ 512:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ef: () => (/* binding */ readBaseConfig),
  RA: () => (/* binding */ readSnapshot),
  CL: () => (/* binding */ readStored),
  jg: () => (/* binding */ unreadableFinding)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/config/file.js
var file = __webpack_require__(1585);
// EXTERNAL MODULE: ./build/json.js + 1 modules
var json = __webpack_require__(9489);
// EXTERNAL MODULE: ./build/secrets.js
var secrets = __webpack_require__(5009);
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
var limits = __webpack_require__(7598);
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


/***/ }),

/***/ 482:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   OS: () => (/* binding */ hasNews),
/* harmony export */   ZV: () => (/* binding */ errorReport),
/* harmony export */   g$: () => (/* binding */ judged),
/* harmony export */   gN: () => (/* binding */ sizesOf),
/* harmony export */   pz: () => (/* binding */ approvable),
/* harmony export */   uc: () => (/* binding */ EXIT_STATUS)
/* harmony export */ });
/* harmony import */ var _config_levels_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9388);
/* harmony import */ var _manifest_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4055);


const EXIT_STATUS = { pass: 0, fail: 1, error: 2 };
function sizesOf(before, after) {
    return {
        tools: after.tools.length,
        tokens: { before: before && (0,_manifest_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .tokensOf */ .k8)(before), after: (0,_manifest_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .tokensOf */ .k8)(after) },
        digests: { before: before && (0,_manifest_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .manifestDigest */ .It)(before), after: (0,_manifest_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .manifestDigest */ .It)(after) },
    };
}
function blocks(finding, failOn) {
    return (0,_config_levels_js__WEBPACK_IMPORTED_MODULE_0__/* .reaches */ .O6)(finding.severity, failOn) && !finding.approved;
}
/** The findings that a label can approve, and must. A violation is mended or excepted, never approved. */
function approvable({ findings, failOn }) {
    return findings.filter(({ label, severity }) => label !== 'violation' && (0,_config_levels_js__WEBPACK_IMPORTED_MODULE_0__/* .reaches */ .O6)(severity, failOn));
}
/** Whether there is anything to tell that the base could not have told. */
function hasNews({ verdict, findings, servers }) {
    return verdict !== 'pass' || findings.some(({ standing }) => !standing) || servers.some(({ stale }) => stale);
}
/** The report with the verdict that follows from the rest of it. */
function judged(report) {
    const { error, servers, findings, failOn } = report;
    const stale = failOn !== 'never' && servers.some((server) => server.stale);
    const failed = stale || findings.some((finding) => blocks(finding, failOn));
    const broken = error !== undefined || servers.some((server) => server.error !== undefined);
    const head = { formatVersion: 1, verdict: broken ? 'error' : failed ? 'fail' : 'pass' };
    return { ...head, ...report, ...head };
}
function errorReport(error) {
    return judged({ failOn: 'high', error, servers: [], findings: [], diffs: [] });
}


/***/ }),

/***/ 75:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   I5: () => (/* binding */ rootOf),
/* harmony export */   Uo: () => (/* binding */ headOf)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1421);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8321);


/** What git printed, or `undefined` if it failed or is not installed. */
async function git(folder, args, collect = node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.text) {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, { cwd: folder, stdio: ['ignore', 'pipe', 'ignore'], windowsHide: true });
    const succeeded = new Promise((resolve) => {
        child.on('error', () => resolve(false));
        child.on('close', (code) => resolve(code === 0));
    });
    const output = await collect(child.stdout);
    return (await succeeded) ? output : undefined;
}
/** The top of the work tree that holds `folder`. */
async function rootOf(folder) {
    return (await git(folder, ['rev-parse', '--show-toplevel']))?.replace(/\r?\n$/, '');
}
/** The commit that is checked out. Its object names its parents even in a clone of depth 1. */
async function headOf(folder) {
    const [sha, object] = await Promise.all([
        git(folder, ['rev-parse', 'HEAD']),
        git(folder, ['cat-file', 'commit', 'HEAD']),
    ]);
    if (sha === undefined || object === undefined)
        return undefined;
    return { sha: sha.trim(), parents: object.split('\n\n', 1)[0]?.match(/(?<=^parent )\w+$/gm) ?? [] };
}


/***/ }),

/***/ 654:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nd: () => (/* binding */ openApi),
/* harmony export */   Y6: () => (/* binding */ orApiError),
/* harmony export */   hD: () => (/* binding */ ApiError)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2785);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9874);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1983);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(977);





const PAUSES_MS = [250, 750, 2_000];
const LONGEST_PAUSE_MS = 60_000;
const REQUEST_TIMEOUT_MS = 30_000;
class ApiError extends _failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR {
    status;
    forbidden;
    constructor(status, message, 
    /** Whether the token lacks a permission. */
    forbidden) {
        super(message);
        this.status = status;
        this.forbidden = forbidden;
    }
    /** Whether GitHub failed, and did not refuse. */
    get outage() {
        return (this.status ?? 500) >= 500;
    }
}
/** How long to wait before trying again; `undefined` if that would not help. */
function pauseAfter(error, repeatable, attempt) {
    const { status = 0, headers = {} } = error.response ?? {};
    const pause = PAUSES_MS[attempt];
    if (pause === undefined)
        return undefined;
    if (status === 429 || (status === 403 && headers['retry-after'])) {
        const asked = Number(headers['retry-after']) * 1000 || pause;
        return asked > LONGEST_PAUSE_MS ? undefined : asked;
    }
    return (status === 0 || status >= 500) && repeatable ? pause : undefined;
}
function apiError(error, what, permission) {
    const { status, headers = {} } = error.response ?? {};
    const forbidden = status === 403 && !headers['retry-after'] && headers['x-ratelimit-remaining'] !== '0';
    const outcome = `${status === undefined ? 'no answer' : `HTTP ${status}`}, ${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)((0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error), 200)}`;
    return new ApiError(status, `GitHub's API failed on ${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(what, 200)} (${outcome})${forbidden ? `; the job needs ${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(permission)}` : ''}`, forbidden);
}
function permissionFor(method, path, onPullRequest) {
    if (/\/(?:contents|compare|commits)\//.test(path))
        return 'contents: read';
    if (path.includes('/actions/'))
        return 'actions: read';
    return `${onPullRequest ? 'pull-requests' : 'issues'}: ${method === 'GET' && onPullRequest ? 'read' : 'write'}`;
}
function openApi(token, onPullRequest) {
    if (!token)
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR('the input `github-token` is empty');
    const quiet = () => { };
    const octokit = (0,_actions_github__WEBPACK_IMPORTED_MODULE_1__/* .getOctokit */ .Q)(token, { log: { debug: quiet, info: quiet, warn: quiet, error: quiet } });
    const repository = `/repos/${process.env.GITHUB_REPOSITORY}`;
    octokit.hook.wrap('request', async (request, options) => {
        for (let attempt = 0;; attempt++) {
            try {
                options.request = { ...options.request, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
                return await request(options);
            }
            catch (error) {
                // A POST that failed may have been carried out, and only a reaction is the same if it is made twice.
                const repeatable = options.method !== 'POST' || options.url.endsWith('/reactions');
                const pause = pauseAfter(error, repeatable, attempt);
                const path = options.url.replace(/\?.*/, '').replace(repository, '');
                if (pause === undefined)
                    throw apiError(error, `${options.method} ${path}`, permissionFor(options.method, path, onPullRequest));
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(pause);
            }
        }
    });
    return {
        get: async (path, query) => (await octokit.request(`GET ${repository}${path}`, query)).data,
        list: (path, query) => octokit.paginate(`GET ${repository}${path}`, { ...query, per_page: 100 }),
        send: async (method, path, body) => (await octokit.request(`${method} ${repository}${path}`, body)).data,
        user: async () => (await octokit.request('GET /user')).data,
        async file(path, ref) {
            const url = `GET ${repository}/contents/${path.split('/').map(encodeURIComponent).join('/')}`;
            const { data } = await octokit.request(url, {
                ref,
                mediaType: { format: 'raw' },
                request: { parseSuccessResponseBody: false },
            });
            return (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .collectText */ .Ov)(data ?? [], `${path} in the base commit`).catch((error) => {
                throw error instanceof _failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR ? error : apiError(error, `GET /contents/${path}`, 'contents: read');
            });
        },
    };
}
/** The result of `work`, or the API's failure as a value. */
async function orApiError(work) {
    try {
        return await work;
    }
    catch (error) {
        if (error instanceof ApiError)
            return error;
        throw error;
    }
}


/***/ }),

/***/ 2397:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ readerAt),
/* harmony export */   b: () => (/* binding */ baseOf)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9874);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1983);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75);
/* harmony import */ var _manifest_snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8618);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(654);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6830);






/** The commit that the checkout sits on. The event's `base.sha` can be behind it. */
async function baseOfPull(api, pull) {
    const merge = process.env.GITHUB_SHA;
    const head = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .headOf */ .Uo)(process.cwd());
    // Without git, `actions/checkout` unpacks an archive of the merge commit.
    if (!head)
        return (0,_event_js__WEBPACK_IMPORTED_MODULE_4__/* .textAt */ .$6)(await api.get(`/commits/${merge}`), 'parents.0.sha');
    const [first, second] = head.parents;
    if (first && second && head.sha !== pull.head && (second === pull.head || head.sha === merge))
        return first;
    const branch = pull.baseBranch.split('/').map(encodeURIComponent).join('/');
    return (0,_event_js__WEBPACK_IMPORTED_MODULE_4__/* .textAt */ .$6)(await api.get(`/compare/${branch}...${head.sha}`, { per_page: '1' }), 'merge_base_commit.sha');
}
/** Reads the files below `root` as they are at `ref`. */
function readerAt(api, root, ref) {
    return async (path) => {
        const inRepository = (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .pathWithin */ .RY)(root, path);
        try {
            return inRepository === undefined ? undefined : await api.file(inRepository, ref);
        }
        catch (error) {
            // A commit that is not there is a 404 too, and that does not mean that a file is missing.
            if (error instanceof _api_js__WEBPACK_IMPORTED_MODULE_3__/* .ApiError */ .hD && error.status === 404 && !/no commit found/i.test(error.message))
                return undefined;
            throw error;
        }
    };
}
/** The base commit of a pull request or of a merge queue's entry. */
async function baseOf(api, event, root) {
    const commit = event.pull ? await baseOfPull(api, event.pull) : (0,_event_js__WEBPACK_IMPORTED_MODULE_4__/* .textAt */ .$6)(event.payload, 'merge_group.base_sha');
    if (commit === '')
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_5__/* .Failure */ .HR('the base commit could not be found');
    const read = readerAt(api, root, commit);
    return async (path) => {
        const text = await read(path);
        // To a token without access, all of a private repository is a 404, its pull requests included.
        if (text === undefined && event.pull && path.includes(_manifest_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .SNAPSHOT_FOLDER */ .aZ)) {
            const seen = await (0,_api_js__WEBPACK_IMPORTED_MODULE_3__/* .orApiError */ .Y6)(api.get(`/pulls/${event.pull.number}`));
            if (seen instanceof _api_js__WEBPACK_IMPORTED_MODULE_3__/* .ApiError */ .hD && seen.status === 404)
                throw seen;
        }
        return text;
    };
}


/***/ }),

/***/ 79:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EN: () => (/* binding */ bodyOf),
/* harmony export */   HF: () => (/* binding */ writeComment),
/* harmony export */   h1: () => (/* binding */ findComment)
/* harmony export */ });
/* harmony import */ var _gate_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(482);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1560);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(654);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6830);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4878);





const MOST_POSTS = 3;
const pathOf = (comment) => `/issues/comments/${(0,_event_js__WEBPACK_IMPORTED_MODULE_3__/* .numberAt */ .tk)(comment, 'id')}`;
async function findComment({ api, pull, scope }) {
    const ours = await (0,_marker_js__WEBPACK_IMPORTED_MODULE_4__/* .oursAmong */ .II)(api, await api.list(`/issues/${pull}/comments`), scope, pathOf);
    const [newest, ...others] = ours.sort((a, b) => ((0,_marker_js__WEBPACK_IMPORTED_MODULE_4__/* .ledgerOf */ .Xr)(b)?.run ?? 0) - ((0,_marker_js__WEBPACK_IMPORTED_MODULE_4__/* .ledgerOf */ .Xr)(a)?.run ?? 0));
    return newest === undefined
        ? undefined
        : { path: pathOf(newest), ledger: (0,_marker_js__WEBPACK_IMPORTED_MODULE_4__/* .ledgerOf */ .Xr)(newest), duplicates: others.map(pathOf) };
}
/** A marker and a report, within GitHub's size limit. */
function bodyOf(marker, report, postscript = '') {
    const limit = _report_markdown_js__WEBPACK_IMPORTED_MODULE_1__.COMMENT.limit - Buffer.byteLength(marker + postscript);
    return marker + (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__.renderMarkdown)(report, { ..._report_markdown_js__WEBPACK_IMPORTED_MODULE_1__.COMMENT, limit }) + postscript;
}
/** Edits the comment, or posts one if there is something to say. */
async function writeComment(thread, found, report, ledger, postscript = '') {
    const { api, pull, scope } = thread;
    if (!found && !(0,_gate_report_js__WEBPACK_IMPORTED_MODULE_0__/* .hasNews */ .OS)(report))
        return;
    const body = bodyOf((0,_marker_js__WEBPACK_IMPORTED_MODULE_4__/* .markerOf */ .we)(scope, ledger), report, postscript);
    if (found) {
        await api.send('PATCH', found.path, { body });
        for (const duplicate of found.duplicates)
            await api.send('DELETE', duplicate);
        return;
    }
    for (let posts = 1;; posts++) {
        try {
            return void (await api.send('POST', `/issues/${pull}/comments`, { body }));
        }
        catch (error) {
            if (!(error instanceof _api_js__WEBPACK_IMPORTED_MODULE_2__/* .ApiError */ .hD) || !error.outage || posts === MOST_POSTS)
                throw error;
            if (await findComment(thread))
                return;
        }
    }
}


/***/ }),

/***/ 9444:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HK: () => (/* binding */ takeOff),
/* harmony export */   RX: () => (/* binding */ hasLabel),
/* harmony export */   om: () => (/* binding */ historyOf),
/* harmony export */   q: () => (/* binding */ sameName),
/* harmony export */   s2: () => (/* binding */ authorityRefusal),
/* harmony export */   xf: () => (/* binding */ approvalOf),
/* harmony export */   zU: () => (/* binding */ ensureLabel)
/* harmony export */ });
/* harmony import */ var _gate_approval_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1419);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9489);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(977);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(654);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6830);





/** GitHub ignores case in labels and logins. */
const sameName = (a, b) => a.toLowerCase() === b.toLowerCase();
/** From the `approval` section of the base commit's config. */
function approvalOf(section) {
    const [label, approvers] = [(0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(section, 'label'), (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(section, 'approvers')];
    return {
        label: typeof label === 'string' && label !== '' ? label : _gate_approval_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_LABEL */ .$6,
        approvers: approvers === undefined ? undefined : [approvers].flat().map(String),
    };
}
function hasLabel(pull, label) {
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)((0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(pull, 'labels')).some((one) => sameName((0,_event_js__WEBPACK_IMPORTED_MODULE_3__/* .textAt */ .$6)(one, 'name'), label));
}
async function historyOf(api, pull, label) {
    const events = await api.list(`/issues/${pull}/events`);
    const inOrder = events.toSorted((a, b) => Date.parse((0,_event_js__WEBPACK_IMPORTED_MODULE_3__/* .textAt */ .$6)(a, 'created_at')) - Date.parse((0,_event_js__WEBPACK_IMPORTED_MODULE_3__/* .textAt */ .$6)(b, 'created_at')) ||
        (0,_event_js__WEBPACK_IMPORTED_MODULE_3__/* .numberAt */ .tk)(a, 'id') - (0,_event_js__WEBPACK_IMPORTED_MODULE_3__/* .numberAt */ .tk)(b, 'id'));
    const last = inOrder.findLast((event) => sameName((0,_event_js__WEBPACK_IMPORTED_MODULE_3__/* .textAt */ .$6)(event, 'label.name'), label));
    const lastTime = (...kinds) => (0,_event_js__WEBPACK_IMPORTED_MODULE_3__/* .textAt */ .$6)(inOrder.findLast((event) => kinds.includes((0,_event_js__WEBPACK_IMPORTED_MODULE_3__/* .textAt */ .$6)(event, 'event'))), 'created_at') || undefined;
    return {
        labelling: (0,_event_js__WEBPACK_IMPORTED_MODULE_3__/* .textAt */ .$6)(last, 'event') === 'labeled'
            ? { id: (0,_event_js__WEBPACK_IMPORTED_MODULE_3__/* .numberAt */ .tk)(last, 'id'), by: (0,_event_js__WEBPACK_IMPORTED_MODULE_3__/* .textAt */ .$6)(last, 'actor.login'), at: (0,_event_js__WEBPACK_IMPORTED_MODULE_3__/* .textAt */ .$6)(last, 'created_at') }
            : undefined,
        retargeted: lastTime('base_ref_changed', 'automatic_base_change_succeeded'),
        rewritten: lastTime('head_ref_force_pushed'),
    };
}
/** Triage access is enough to add a label, so it takes a look at the person. */
async function authorityRefusal(api, { approvers }, login) {
    if (approvers) {
        return approvers.some((one) => sameName(one, login))
            ? undefined
            : { reason: `${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(login)} is not among the approvers`, final: true };
    }
    const answer = await (0,_api_js__WEBPACK_IMPORTED_MODULE_2__/* .orApiError */ .Y6)(api.get(`/collaborators/${encodeURIComponent(login)}/permission`));
    if (answer instanceof _api_js__WEBPACK_IMPORTED_MODULE_2__/* .ApiError */ .hD) {
        return {
            reason: `the permission of ${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(login)} could not be looked up (HTTP ${answer.status ?? 'failure'}); run the job again, or list \`approval.approvers\``,
            final: false,
        };
    }
    const allowed = ['admin', 'maintain', 'write'].includes((0,_event_js__WEBPACK_IMPORTED_MODULE_3__/* .textAt */ .$6)(answer, 'permission'));
    return allowed ? undefined : { reason: `${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(login)} does not have write access`, final: true };
}
/** Whether the label is off now. */
async function takeOff(api, pull, label) {
    const answer = await (0,_api_js__WEBPACK_IMPORTED_MODULE_2__/* .orApiError */ .Y6)(api.send('DELETE', `/issues/${pull}/labels/${encodeURIComponent(label)}`));
    return !(answer instanceof _api_js__WEBPACK_IMPORTED_MODULE_2__/* .ApiError */ .hD) || answer.status === 404;
}
/** Creates the label if the repository lacks it and the token may. */
async function ensureLabel(api, name) {
    const known = await (0,_api_js__WEBPACK_IMPORTED_MODULE_2__/* .orApiError */ .Y6)(api.get(`/labels/${encodeURIComponent(name)}`));
    if (!(known instanceof _api_js__WEBPACK_IMPORTED_MODULE_2__/* .ApiError */ .hD) || known.status !== 404)
        return;
    await (0,_api_js__WEBPACK_IMPORTED_MODULE_2__/* .orApiError */ .Y6)(api.send('POST', '/labels', { name, color: '0e8a16', description: 'Accepts the MCP changes that driftgate shows' }));
}


/***/ }),

/***/ 4878:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   II: () => (/* binding */ oursAmong),
/* harmony export */   Xr: () => (/* binding */ ledgerOf),
/* harmony export */   we: () => (/* binding */ markerOf)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9489);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(654);
/* harmony import */ var _event_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6830);



const JOB_LOGIN = 'github-actions[bot]';
/** The first line of a comment or an issue of ours. */
function markerOf(scope, ledger) {
    return `<!-- driftgate ${scope} ${JSON.stringify(ledger ?? {})} -->\n`;
}
/** A ledger that cannot be read covers nothing. */
function ledgerOf(comment) {
    let stored;
    try {
        stored = JSON.parse(/^<!-- driftgate \w+ (\{.*\}) -->/.exec((0,_event_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(comment, 'body'))?.[1] ?? '');
    }
    catch {
        return undefined;
    }
    const grant = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(stored, 'grant');
    return {
        run: (0,_event_js__WEBPACK_IMPORTED_MODULE_2__/* .numberAt */ .tk)(stored, 'run'),
        shown: (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(stored, 'shown')).map(String),
        since: (0,_event_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(stored, 'since') || (0,_event_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(comment, 'updated_at'),
        grant: grant ? { id: (0,_event_js__WEBPACK_IMPORTED_MODULE_2__/* .numberAt */ .tk)(grant, 'id'), also: (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(grant, 'also')).map(String) } : undefined,
        fresh: (0,_event_js__WEBPACK_IMPORTED_MODULE_2__/* .numberAt */ .tk)(stored, 'fresh'),
    };
}
/** An outage must not pass for "this comment is not ours". */
async function unlessRefused(request) {
    const answer = await (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .orApiError */ .Y6)(request);
    if (answer instanceof _api_js__WEBPACK_IMPORTED_MODULE_1__/* .ApiError */ .hD && answer.outage)
        throw answer;
    return answer instanceof _api_js__WEBPACK_IMPORTED_MODULE_1__/* .ApiError */ .hD ? undefined : answer;
}
/** An App's token cannot ask who it is, but a reaction that it makes names its author and notifies nobody. */
async function loginOfApp(api, post) {
    const reaction = await unlessRefused(api.send('POST', `${post}/reactions`, { content: 'eyes' }));
    if (reaction === undefined)
        return '';
    await (0,_api_js__WEBPACK_IMPORTED_MODULE_1__/* .orApiError */ .Y6)(api.send('DELETE', `${post}/reactions/${(0,_event_js__WEBPACK_IMPORTED_MODULE_2__/* .numberAt */ .tk)(reaction, 'id')}`));
    return (0,_event_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(reaction, 'user.login');
}
/** The comments or issues that carry the marker and that we wrote. Anyone can copy a marker. */
async function oursAmong(api, posts, scope, pathOf) {
    const marked = posts.filter((post) => (0,_event_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(post, 'body').startsWith(`<!-- driftgate ${scope} `));
    const by = (login) => marked.filter((post) => (0,_event_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(post, 'user.login') === login);
    if (marked.length === 0 || by(JOB_LOGIN).length > 0)
        return by(JOB_LOGIN);
    const user = await unlessRefused(api.user());
    if (user !== undefined)
        return by((0,_event_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(user, 'login'));
    const bot = marked.find((post) => (0,_event_js__WEBPACK_IMPORTED_MODULE_2__/* .textAt */ .$6)(post, 'user.type') === 'Bot');
    return bot ? by(await loginOfApp(api, pathOf(bot))) : [];
}


/***/ }),

/***/ 185:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runStep: () => (/* binding */ runStep)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(6421);
// EXTERNAL MODULE: ./build/config/config.js
var config_config = __webpack_require__(5169);
// EXTERNAL MODULE: ./build/failure.js
var build_failure = __webpack_require__(9874);
// EXTERNAL MODULE: ./build/files.js
var files = __webpack_require__(1983);
// EXTERNAL MODULE: ./build/config/levels.js
var levels = __webpack_require__(9388);
// EXTERNAL MODULE: ./build/policy/apply.js
var apply = __webpack_require__(5995);
// EXTERNAL MODULE: ./build/policy/rules.js + 9 modules
var rules = __webpack_require__(1523);
// EXTERNAL MODULE: ./build/gate/base.js + 1 modules
var gate_base = __webpack_require__(512);
// EXTERNAL MODULE: ./build/gate/report.js
var gate_report = __webpack_require__(482);
// EXTERNAL MODULE: ./build/diff/finding.js
var finding = __webpack_require__(9891);
// EXTERNAL MODULE: ./build/manifest/manifest.js
var manifest = __webpack_require__(4055);
;// CONCATENATED MODULE: ./build/policy/rule.js
function today() {
    return new Date().toISOString().slice(0, 10);
}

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
        : (0,gate_base/* unreadableFinding */.jg)(subject, baseline);
    return { ...drift, findings: [first, ...drift.findings] };
}
async function probeServer({ config: { settings }, log }, { session, manifest }, baseline) {
    const [{ planProbe }, { probe }] = await Promise.all([__webpack_require__.e(/* import() */ 898).then(__webpack_require__.bind(__webpack_require__, 8898)), __webpack_require__.e(/* import() */ 739).then(__webpack_require__.bind(__webpack_require__, 7739))]);
    try {
        const { findings, summary } = await probe(session, planProbe(manifest, baseline, settings, today()), settings.policy ?? {});
        return { findings, probe: summary };
    }
    catch (error) {
        if (!(error instanceof build_failure/* Failure */.HR))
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
        const committed = await (0,gate_base/* readSnapshot */.RA)(target, files/* readIfPresent */.Zu);
        const accepted = base && (await (0,gate_base/* readSnapshot */.RA)(target, base, committed));
        const asAccepted = (0,manifest/* sameManifest */.gE)(accepted?.value, committed.value);
        const spared = target.external && asAccepted && !(await baseConfig)?.entryChanged(name);
        // There will be drift, so the code that compares can load while the server still boots.
        if (accepted && !asAccepted)
            await Promise.all(/* import() */[__webpack_require__.e(527), __webpack_require__.e(580)]).then(__webpack_require__.bind(__webpack_require__, 7580));
        capture = spared ? undefined : await check.captureOf(target);
        if (capture && 'error' in capture) {
            check.log(name, capture.log);
            throw new build_failure/* Failure */.HR(capture.error);
        }
        if (committed.fault !== undefined)
            throw new build_failure/* Failure */.HR(committed.fault);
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
        const violationsOf = (manifest) => manifest && check.probe !== 'only' ? (0,apply/* inspect */.Nn)({ server: name, manifest, policy, today: today() }) : [];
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
        if (!(error instanceof build_failure/* Failure */.HR))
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
    const reading = Promise.resolve(base && (0,gate_base/* readBaseConfig */.ef)(config, base));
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

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(9547);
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

// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __webpack_require__(5637);
// EXTERNAL MODULE: ./build/config/server.js + 1 modules
var server = __webpack_require__(1944);
// EXTERNAL MODULE: ./build/secrets.js
var secrets = __webpack_require__(5009);
;// CONCATENATED MODULE: ./build/gate/mend.js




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
    const [variables, headers] = [options.env.map(server/* splitVariable */.tx), options.headers.map(server/* splitHeader */.GP)];
    const hidden = variables.flatMap(([name, value]) => value === undefined || (0,secrets/* namesCredential */.si)(name) ? [value ?? process.env[name] ?? ''] : []);
    const redact = (0,secrets/* redactor */.$p)([...hidden, ...headers.map(([, value]) => value)]);
    const flag = (name, value) => `--${name} ${(0,shlex/* quote */.hD)(value)}`;
    const named = options.servers.length > 0 || stale.length < report.servers.length;
    return [
        ...(folder === '.' ? [] : [`cd ${(0,shlex/* quote */.hD)(folder)} &&`]),
        `${program} snapshot`,
        ...(options.config && options.config !== config_config/* CONFIG_NAME */.fA ? [flag('config', options.config)] : []),
        ...(named ? stale.map((name) => flag('server', name)) : []),
        ...variables.map(([name, value]) => {
            if (value === undefined)
                return flag('env', name);
            return PLAIN.test(value) && !(0,secrets/* namesCredential */.si)(name)
                ? flag('env', `${name}=${value}`)
                : `--env "${name}=\${${name}:?}"`;
        }),
        ...headers.map(([name]) => `--header "${name.replace(/[$`]/g, '\\$&')}: \${${variableFor(name)}:?}"`),
        ...(options.url ? [flag('url', (0,secrets/* withoutCredentials */.ri)(redact(options.url)))] : []),
        ...(options.command ? ['--', ...(0,secrets/* argumentsWithoutCredentials */.Tp)(options.command.map(redact)).map(shlex/* quote */.hD)] : []),
    ].join(' ');
}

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
        if (error instanceof manifest_snapshot/* NewerFormat */.lO || !(error instanceof build_failure/* Failure */.HR))
            throw error;
        return '';
    }
}
async function write(target, capture, log) {
    const { name, snapshot } = target;
    try {
        if ('error' in capture) {
            log(name, capture.log);
            throw new build_failure/* Failure */.HR(capture.error);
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
        if (!(error instanceof build_failure/* Failure */.HR))
            throw error;
        return { server: { name, stale: false, error: error.message } };
    }
}
/** Writes the snapshot of each server that lists. That of one which does not stays as it was. */
function writeSnapshots({ targets }, captureOf, log) {
    return Promise.all(targets.map(async (target) => write(target, await captureOf(target), log)));
}

;// CONCATENATED MODULE: ./build/report/formats.js

const FORMATS = (/* unused pure expression or super */ null && (['text', 'markdown', 'json', 'sarif']));
/** Loads only the renderer that is asked for. */
async function render(report, format, colour = false) {
    switch (format) {
        case 'json':
            return `${(0,build_text/* visibleJson */.$m)(report)}\n`;
        case 'text':
            return (await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 3299))).renderTerminal(report, colour);
        case 'sarif':
            return (await __webpack_require__.e(/* import() */ 150).then(__webpack_require__.bind(__webpack_require__, 5150))).renderSarif(report);
        case 'markdown': {
            const { renderMarkdown, COMMENT } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 1560));
            return renderMarkdown(report, { ...COMMENT, advice: true, rest: 'the output of `--format json`' });
        }
    }
}

// EXTERNAL MODULE: ./build/report/terminal.js
var terminal = __webpack_require__(3299);
// EXTERNAL MODULE: ./build/github/api.js
var github_api = __webpack_require__(654);
// EXTERNAL MODULE: ./build/github/base.js
var github_base = __webpack_require__(2397);
// EXTERNAL MODULE: ./build/github/comment.js
var comment = __webpack_require__(79);
// EXTERNAL MODULE: ./build/github/event.js
var github_event = __webpack_require__(6830);
// EXTERNAL MODULE: ./build/github/marker.js
var marker = __webpack_require__(4878);
;// CONCATENATED MODULE: ./build/github/issue.js






const pathOf = (issue) => `/issues/${(0,github_event/* numberAt */.tk)(issue, 'number')}`;
/** Keeps one open issue while a scheduled run sees drift. An outage neither opens it nor closes it. */
async function keepIssue(api, scope, report) {
    const checked = report.servers.filter(({ error }) => error === undefined);
    const drifted = (0,gate_report/* hasNews */.OS)((0,gate_report/* judged */.g$)({ ...report, error: undefined, servers: checked }));
    if (!drifted && report.verdict === 'error')
        return;
    const open = (await api.list('/issues', { state: 'open' })).filter((issue) => !(0,json/* own */.ZV)(issue, 'pull_request'));
    const [issue] = await (0,marker/* oursAmong */.II)(api, open, scope, pathOf);
    const moved = checked.filter(({ digests }) => digests?.before !== digests?.after);
    const digests = moved
        .slice(0, 50)
        .map(({ name, digests }) => `\n\`${name}\`: committed \`${digests?.before ?? 'none'}\`, live \`${digests?.after}\`\n`);
    const body = (0,comment/* bodyOf */.EN)((0,marker/* markerOf */.we)(scope), report, digests.join(''));
    const title = (0,build_text/* clip */.$Q)(`MCP drift in ${(moved.length > 0 ? moved : checked).map(({ name }) => name).join(', ')}`, 200);
    if (!issue) {
        if (drifted)
            await api.send('POST', '/issues', { title, body });
    }
    else if (!drifted) {
        await api.send('PATCH', pathOf(issue), { body, state: 'closed', state_reason: 'completed' });
    }
    else if ((0,github_event/* textAt */.$6)(issue, 'body') !== body)
        await api.send('PATCH', pathOf(issue), { title, body });
}

// EXTERNAL MODULE: ./build/github/label.js
var github_label = __webpack_require__(9444);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./build/report/markdown.js + 2 modules
var markdown = __webpack_require__(1560);
// EXTERNAL MODULE: ./build/report/rows.js + 1 modules
var rows = __webpack_require__(2219);
// EXTERNAL MODULE: ./build/report/sentences.js
var sentences = __webpack_require__(9385);
;// CONCATENATED MODULE: ./build/github/outputs.js













/** GitHub shows this many of each level for a step. */
const MOST_ANNOTATIONS = 10;
const ANNOTATE = { error: core/* error */.z3, warning: core/* warning */.$e, notice: core/* notice */.lm };
async function setOutputs(report) {
    const path = (0,external_node_path_.join)((0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(process.env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(), 'driftgate-')), 'driftgate-report.json');
    (0,files/* replaceFile */.fR)(path, await render(report, 'json'));
    (0,core/* setOutput */.uH)('verdict', report.verdict);
    (0,core/* setOutput */.uH)('report', path);
    for (const label of ['added', 'removed', 'widened']) {
        (0,core/* setOutput */.uH)(label, report.findings.filter((finding) => finding.label === label).length);
    }
}
async function writeSummary(report) {
    if (process.env.GITHUB_STEP_SUMMARY)
        await core/* summary */.z.addRaw((0,markdown.renderMarkdown)(report, markdown/* SUMMARY */.$)).write();
}
/** The log and the annotations. The verdict comes first among the errors, so that it is never the one cut off. */
function annotate(report) {
    (0,core/* info */.pq)((0,terminal.renderTerminal)(report, false));
    const causes = [
        report.error,
        ...report.servers.map((server) => server.error && `${server.name}: ${server.error}`),
    ].filter(Boolean);
    if (report.verdict !== 'pass')
        (0,core/* error */.z3)((0,build_text/* visible */.RK)((0,build_text/* clip */.$Q)([(0,sentences/* headline */.Pl)(report), ...causes].join('. '), 2_000)));
    const levels = (0,maps/* groupBy */.$)((0,rows/* worstFirst */.md)(report.findings.filter(({ standing }) => !standing)), (finding) => (0,gate_report/* blocks */.Bv)(finding, report.failOn) ? 'error' : finding.approved || finding.severity === 'low' ? 'notice' : 'warning');
    for (const [level, findings] of levels) {
        for (const finding of findings.slice(0, MOST_ANNOTATIONS - 1)) {
            const { location, rule } = finding;
            ANNOTATE[level]((0,build_text/* clip */.$Q)((0,rows/* findingText */.NK)(finding), 2_000), {
                title: `driftgate: ${rule}`,
                file: location && (0,build_text/* visible */.RK)(location.file),
                startLine: location?.line,
            });
        }
    }
}

// EXTERNAL MODULE: ./build/gate/approval.js
var gate_approval = __webpack_require__(1419);
;// CONCATENATED MODULE: ./build/github/earlier-run.js



/**
 * Where no comment is kept, nothing records what the approver saw. So the label counts only in the run that it started,
 * and only if an earlier run had shown the findings of the same commit by then.
 */
async function refusalWithoutComment(api, { event, pull, label, labelling, retargeted, rewritten }) {
    const { payload } = event;
    const ownRun = (0,github_event/* textAt */.$6)(payload, 'action') === 'labeled' &&
        (0,github_label/* sameName */.q)((0,github_event/* textAt */.$6)(payload, 'label.name'), label) &&
        (0,github_label/* sameName */.q)((0,github_event/* textAt */.$6)(payload, 'sender.login'), labelling.by);
    if (!ownRun)
        return { reason: 'without a comment to bind it to, it counts only in the run that it starts', final: true };
    const runs = await (0,github_api/* orApiError */.Y6)(api.list('/actions/runs', { head_sha: pull.head }));
    if (runs instanceof github_api/* ApiError */.hD)
        return { reason: `the earlier runs could not be looked up: ${runs.message}`, final: false };
    const own = runs.find((run) => (0,github_event/* numberAt */.tk)(run, 'id') === event.run);
    const ofThisWorkflow = runs.filter((run) => own
        ? (0,github_event/* numberAt */.tk)(run, 'workflow_id') === (0,github_event/* numberAt */.tk)(own, 'workflow_id')
        : (0,github_event/* textAt */.$6)(run, 'name') === process.env.GITHUB_WORKFLOW);
    const seen = ofThisWorkflow.some((run) => run !== own &&
        (0,github_event/* textAt */.$6)(run, 'head_sha') === pull.head &&
        (0,github_event/* textAt */.$6)(run, 'event') !== 'push' &&
        ['success', 'failure'].includes((0,github_event/* textAt */.$6)(run, 'conclusion')) &&
        Date.parse((0,github_event/* textAt */.$6)(run, 'updated_at')) < Date.parse(labelling.at) &&
        (rewritten === undefined || Date.parse((0,github_event/* textAt */.$6)(run, 'updated_at')) > Date.parse(rewritten)) &&
        (retargeted === undefined || Date.parse((0,github_event/* textAt */.$6)(run, 'created_at')) >= Date.parse(retargeted)));
    return seen ? undefined : { reason: 'it was put on before a run had shown the findings of this commit', final: true };
}

;// CONCATENATED MODULE: ./build/github/pull-request.js








async function presentOf({ thread: { api }, pull, approval }) {
    const now = await (0,github_api/* orApiError */.Y6)(api.get(`/pulls/${pull.number}`));
    if (now instanceof github_api/* ApiError */.hD) {
        (0,core/* warning */.$e)(`The labels could not be read, so none counts. ${now.message}`);
        return { outdated: false, labelled: false };
    }
    const outdated = (0,github_event/* textAt */.$6)(now, 'head.sha') !== pull.head || (0,github_event/* textAt */.$6)(now, 'state') === 'closed';
    const state = { outdated, labelled: (0,github_label/* hasLabel */.RX)(now, approval.label) };
    if (!state.labelled)
        return state;
    const history = await (0,github_api/* orApiError */.Y6)((0,github_label/* historyOf */.om)(api, pull.number, approval.label));
    if (history instanceof github_api/* ApiError */.hD || !history.labelling) {
        return { ...state, refusal: { reason: 'who put it on could not be looked up; run the job again', final: false } };
    }
    return { ...state, ...history, refusal: await (0,github_label/* authorityRefusal */.s2)(api, approval, history.labelling.by) };
}
function outcomeOf(approval, { labelling }, refusal, stuck) {
    return refusal
        ? { ...approval, refused: refusal.reason, stuck: stuck && refusal.final }
        : { ...approval, by: labelling?.by };
}
async function withoutComment({ thread, event, pull, approval }, report, present) {
    const { labelling } = present;
    if ((0,gate_approval/* tokensOf */.k8)(report).length === 0)
        return (0,gate_approval/* withApproval */.QQ)(report, approval);
    const refusal = present.refusal ??
        (labelling &&
            (await refusalWithoutComment(thread.api, { ...present, event, pull, label: approval.label, labelling })));
    return (0,gate_approval/* withApproval */.QQ)(report, outcomeOf(approval, present, refusal, true));
}
async function withComment(review, report, present, found) {
    const { thread, event, pull, approval } = review;
    const { labelling } = present;
    const [tokens, covered] = [(0,gate_approval/* tokensOf */.k8)(report), (0,gate_approval/* coveredBy */.UJ)(labelling, found?.ledger)];
    const unseen = labelling && !tokens.every((token) => covered.has(token));
    const reason = covered.size > 0
        ? 'findings came or changed after it was put on'
        : 'it was put on before this comment showed these findings';
    const refusal = tokens.length > 0 ? (present.refusal ?? (unseen ? { reason, final: true } : undefined)) : undefined;
    const superseded = present.outdated || (found?.ledger?.run ?? 0) > event.run;
    const stuck = refusal?.final === true && (superseded || !(await (0,github_label/* takeOff */.HK)(thread.api, pull.number, approval.label)));
    const ledger = (0,gate_approval/* nextLedger */.nD)(found?.ledger, tokens, event.run, labelling);
    const settled = (0,gate_approval/* withApproval */.QQ)(report, tokens.length > 0 ? outcomeOf(approval, present, refusal, stuck) : approval, ledger);
    if (superseded) {
        (0,core/* notice */.lm)('The pull request has moved on, so this run leaves the comment and the label alone.');
        return settled;
    }
    const posted = await (0,github_api/* orApiError */.Y6)((0,comment/* writeComment */.HF)(thread, found, settled, ledger));
    if (!(posted instanceof github_api/* ApiError */.hD))
        return settled;
    (0,core/* warning */.$e)(`The comment could not be posted; the verdict stands. ${posted.message}`);
    // As with Dependabot's token, which is read-only.
    return posted.forbidden && settled.approval?.by === undefined ? withoutComment(review, report, present) : settled;
}
/** For when the comment, which records what was shown, cannot be read. */
function withUnreadComment(review, report, present, failure) {
    (0,core/* warning */.$e)(`The comment could not be read or posted, which takes \`pull-requests: write\`. ${failure.message}`);
    const doubt = { reason: 'the comment that it is bound to could not be read; run the job again', final: false };
    return withoutComment(review, report, failure.forbidden || !present.labelled ? present : { ...present, refusal: doubt });
}
/** Applies the label to the findings, and keeps the comment current. */
async function reviewPullRequest(review, report) {
    const { thread, pull, approval, commenting } = review;
    const keeps = commenting && !pull.fork;
    const needsLabel = (0,gate_approval/* tokensOf */.k8)(report).length > 0;
    if (commenting && pull.fork && (0,gate_report/* hasNews */.OS)(report)) {
        (0,core/* warning */.$e)("No comment is posted, since a fork's token lacks `pull-requests: write`. The job summary holds the report; `mode: comment` can post it.");
    }
    const nothingToDo = keeps ? !(0,gate_report/* hasNews */.OS)(report) && (await (0,github_api/* orApiError */.Y6)((0,comment/* findComment */.h1)(thread))) === undefined : !needsLabel;
    if (nothingToDo)
        return (0,gate_approval/* withApproval */.QQ)(report, approval);
    const present = await presentOf(review);
    const settle = async () => {
        if (!keeps)
            return withoutComment(review, report, present);
        // Read last, so that a newer run has the least time to write in between.
        const found = await (0,github_api/* orApiError */.Y6)((0,comment/* findComment */.h1)(thread));
        return found instanceof github_api/* ApiError */.hD
            ? withUnreadComment(review, report, present, found)
            : withComment(review, report, present, found);
    };
    const creating = needsLabel && !present.labelled && !pull.fork && (0,github_label/* ensureLabel */.zU)(thread.api, approval.label);
    return (await Promise.all([settle(), creating]))[0];
}

;// CONCATENATED MODULE: ./build/github/run.js




















const log = (server, lines) => (0,core/* info */.pq)((0,terminal.renderLog)(server, lines));
/** Each folder and set of servers keeps a comment of its own. */
function scopeOf({ inputs, workspace }) {
    const config = (0,external_node_path_.resolve)(workspace, inputs.workingDirectory, inputs.config ?? config_config/* CONFIG_NAME */.fA);
    return (0,json/* sha256 */.sc)(JSON.stringify([(0,files/* pathWithin */.RY)(workspace, config) ?? config, [...new Set(inputs.servers)].sort()])).slice(0, 16);
}
/** How a contributor runs the very version that this step runs. */
function programName() {
    const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = process.env;
    return repository && ref ? `npx github:${repository}#${ref}` : 'driftgate';
}
async function snapshot({ config, captureOf }) {
    const { report } = await runCheck({ config, captureOf, failOn: 'never', log: () => { } });
    const written = await writeSnapshots(config, captureOf, log);
    for (const { line } of written)
        if (line)
            (0,core/* info */.pq)(line);
    return (0,gate_report/* judged */.g$)({
        ...report,
        servers: written.map(({ server }, at) => ({ ...report.servers[at], error: undefined, ...server })),
    });
}
async function check({ inputs, event, workspace }, { config, captureOf }, api) {
    const root = (0,external_node_path_.resolve)((await (0,git/* rootOf */.I5)(process.cwd())) ?? workspace);
    const base = api && event.name !== 'schedule' ? await (0,github_base/* baseOf */.b)(api, event, root) : undefined;
    const checked = await runCheck({
        config,
        captureOf,
        base,
        settled: event.name === 'merge_group',
        failOn: inputs.failOn,
        probe: inputs.probe,
        log,
    });
    await locateFindings(checked, config, root);
    const mend = mendCommand(checked.report, inputs, programName(), (0,files/* pathWithin */.RY)(root, process.cwd()) || '.');
    return [{ ...checked.report, mend }, checked.approval];
}
/** `mode: check`: the verdict, and the comment or the issue that tells of it. */
async function gate(context, { booting, error }) {
    const { inputs, event } = context;
    const watching = event.name === 'schedule' && inputs.comment;
    const api = event.pull || event.name === 'merge_group' || watching ? (0,github_api/* openApi */.Nd)(inputs.token, !watching) : undefined;
    const [outcome, approval] = await (booting ? check(context, booting, api) : Promise.reject(error)).catch((failure) => [(0,gate_report/* errorReport */.ZV)((0,build_failure/* complaintOf */.Nx)(failure)), undefined]);
    const scope = scopeOf(context);
    const report = { ...outcome, scope };
    if (api && event.pull) {
        const thread = { api, pull: event.pull.number, scope };
        return reviewPullRequest({ thread, event, pull: event.pull, approval: (0,github_label/* approvalOf */.xf)(approval), commenting: inputs.comment }, report);
    }
    const kept = api && watching && (await (0,github_api/* orApiError */.Y6)(keepIssue(api, scope, report)));
    if (kept instanceof github_api/* ApiError */.hD)
        (0,core/* warning */.$e)(`The issue could not be kept current; the verdict stands. ${kept.message}`);
    return report;
}
async function reportOf(step) {
    const { context, booting, error } = step;
    if (context?.inputs.mode === 'check')
        return gate(context, step);
    if (context?.inputs.mode === 'comment')
        return (await Promise.all(/* import() */[__webpack_require__.e(164), __webpack_require__.e(343), __webpack_require__.e(380)]).then(__webpack_require__.bind(__webpack_require__, 6380))).relayReport(context, scopeOf(context));
    if (!booting)
        throw error;
    return snapshot(booting);
}
/** Finishes the step, and returns its exit status. */
async function runStep(step) {
    const inputs = step.context?.inputs;
    try {
        const report = await reportOf(step);
        if (inputs?.sarifFile)
            (0,files/* replaceFile */.fR)((0,external_node_path_.resolve)(inputs.sarifFile), await render(report, 'sarif'));
        await Promise.all([setOutputs(report), writeSummary(report)]);
        // Posting a report succeeds whatever it says: the job that made it is the check.
        if (inputs?.mode === 'comment')
            return 0;
        annotate(report);
        return gate_report/* EXIT_STATUS */.uc[report.verdict];
    }
    catch (error) {
        const report = (0,gate_report/* errorReport */.ZV)((0,build_failure/* complaintOf */.Nx)(error));
        annotate(report);
        await Promise.allSettled([setOutputs(report), writeSummary(report)]);
        return gate_report/* EXIT_STATUS */.uc.error;
    }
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
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1523);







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

/***/ 1523:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y0: () => (/* binding */ RULES),
  Iu: () => (/* binding */ RULE_IDS)
});

// UNUSED EXPORTS: explanationOf

// EXTERNAL MODULE: ./build/manifest/manifest.js
var manifest_manifest = __webpack_require__(4055);
// EXTERNAL MODULE: ./build/text.js
var build_text = __webpack_require__(977);
;// CONCATENATED MODULE: ./build/policy/rules/ceiling.js


function ceilingOf(policy, server) {
    return new Map(Object.entries(policy.ceiling ?? {})).get(server) ?? {};
}
function breachesOf({ tools, readOnly }, tool) {
    const outside = tools && !tools.some((glob) => (0,build_text/* fitsGlob */.tD)(glob, tool.name));
    return [
        ...(outside ? [`it is outside this server's ceiling, which allows ${(0,build_text/* quoteAll */._R)(tools) || 'no tools'}`] : []),
        ...(readOnly && !(0,manifest_manifest/* isReadOnly */.PI)(tool) ? ["it is not marked read-only, as this server's ceiling demands"] : []),
    ];
}
const ceiling = {
    id: 'ceiling',
    severity: 'high',
    firesOn: "a tool outside its server's `tools` in `policy.ceiling`, or one not marked read-only under `readOnly`",
    risk: 'People trust a read-only mode with data that they would not give a server that can write.',
    example: '`delete_report` is listed by the configuration that runs with `--read-only`.',
    fix: 'Do not register the tool in this configuration, or mark it with `readOnlyHint` if it only reads.',
    check: ({ manifest, policy, server }) => manifest.tools.flatMap((item) => {
        const message = breachesOf(ceilingOf(policy, server), item).join('; ');
        return message ? [{ item, message }] : [];
    }),
};

// EXTERNAL MODULE: ./build/json.js + 1 modules
var json = __webpack_require__(9489);
// EXTERNAL MODULE: ./build/schema/document.js
var schema_document = __webpack_require__(9841);
;// CONCATENATED MODULE: ./build/policy/rules/client-compat.js




function rejections(item) {
    const found = [];
    const reject = (part, path, client, shape, source) => {
        found.push({ item, part, path, message: `${client} rejects ${shape} (source: ${(0,build_text/* quote */.hD)(source)})` });
    };
    const input = (0,manifest_manifest/* inputSchemaOf */.lQ)(item);
    if ((0,json/* isObject */.Gv)(input)) {
        for (const [node, { pointer }] of (0,schema_document/* openDocument */.EJ)(input).nodes) {
            if (node.type === 'array' && node.items === undefined) {
                reject('input', pointer, 'VS Code', `the array without \`items\` at ${(0,build_text/* quote */.hD)(pointer)}`, 'microsoft/vscode#246119');
            }
        }
        for (const keyword of ['anyOf', 'oneOf', 'allOf'].filter((one) => one in input)) {
            const client = 'The Anthropic API, which Claude Code and Kiro use,';
            reject('input', `/${keyword}`, client, `${(0,build_text/* quote */.hD)(keyword)} at the root of an input schema`, 'zereight/gitlab-mcp#552');
        }
        if (input.type !== 'object')
            reject('input', '/type', 'Cursor', 'a root without `"type": "object"`', 'zereight/gitlab-mcp#286');
    }
    const dialect = (0,json/* own */.ZV)((0,json/* own */.ZV)(item.definition, 'outputSchema'), '$schema');
    if (typeof dialect === 'string' && dialect.includes('draft-07')) {
        reject('output', '/$schema', 'Claude Desktop', 'a draft-07 output schema', 'alxspiker/mcp-server-ftp#16');
    }
    return found;
}
const clientCompat = {
    id: 'client-compat',
    severity: 'low',
    firesOn: 'a shape that a named client rejects; each finding names the client and the report of it',
    risk: 'The schema is valid, and yet that client drops the tool or fails on the whole server.',
    example: 'An array without `items`, `anyOf` at the root of an input schema, or a draft-07 output schema.',
    fix: 'Give arrays `items`, move a union under a parameter, and emit output schemas as 2020-12.',
    check: ({ manifest }) => manifest.tools.flatMap(rejections),
};

;// CONCATENATED MODULE: ./build/policy/rules/debug-tool.js


const STORE = 'data|database|db|state|tables|everything';
/** Tried on the words of a name, joined by spaces. */
const BY_NAME = [
    [/\b(?:debug|dbg|backdoor|god ?mode)\b/, 'a debug tool'],
    [/\b(?:admin|superuser|sudo)\b/, 'an admin tool'],
    [
        /\b(?:test|testing|dev|internal) ?only\b|^(?:test|dummy) tool\b|\bseed (?:test|fake|db|database)\b/,
        'a test-only tool',
    ],
    [
        new RegExp(`\\b(?:reset|wipe|nuke|purge|erase|destroy|drop|truncate|delete|clear|flush) (?:everything|all(?: (?:\\w+ )?(?:${STORE}|users|records))?$)`),
        'a tool that resets everything',
    ],
    [
        new RegExp(`^(?:test |dev )?(?:(?:reset|wipe|nuke) (?:${STORE})|clear (?:db|database))$|\\bfactory reset\\b`),
        'a tool that resets everything',
    ],
    [
        /\b(?:dump|show|print|expose|reveal) (?:(?:all|server|internal) )?(?:config|configuration|env|environment|secrets|credentials|internals)(?: var(?:iable)?s)?$/,
        'a tool that shows internals',
    ],
    [/\bdump (?:all|state|memory|internal|db|database)\b|^(?:get ?|print)env$/, 'a tool that shows internals'],
];
/** How a tool speaks of itself. That it helps with debugging something else is no sign. */
const BY_DESCRIPTION = [
    /(?:^\W{0,3}|[.!(] ?|\bfor |\btool is )(?:debug(?:ging)?|test(?:ing)?|dev(?:elopment)?|internal|admin(?:istrator)?s?)(?: (?:use|purposes?))?[ -]only(?: tool\b| ?[.,;:!)\]—–]| -|$)/i,
    /(?:^|[.!] |\btool is )(?:used |intended )?for (?:debugging|testing) purposes\b/i,
    /\bonly for (?:debugging|testing|tests|development|internal use)(?: purposes)?\s?(?:[.,;!)]|$)/i,
    /^\W{0,3}(?:debug(?:ging)?|internal|admin)(?: (?:tool|helper|endpoint)\b|\s?[:\])])/i,
    /\b(?:not for|(?:do not|don't|never) (?:use|enable|expose|ship)(?: this(?: tool)?| it)? in) production\b/i,
];
const debugTool = {
    id: 'debug-tool',
    severity: 'high',
    firesOn: 'a debug, test-only, reset-everything or admin tool, by whole words of its name or by how it describes itself',
    risk: 'Any prompt that reaches the model can call any listed tool, also one that was meant for its developers.',
    example: '`debug_dump_state`, `resetAllData`, `show-config`, `admin_reset_org_data`, or "For testing only."',
    fix: "Register the tool only behind a development flag, and boot the check with production's environment. If it is meant to ship, except it in `policy.allow` with a reason.",
    check: ({ manifest }) => manifest.tools.flatMap((item) => {
        const words = (0,build_text/* wordsOf */.Z9)(item.name)
            .join(' ')
            .replace(/ v\d+$/, '');
        const named = BY_NAME.find(([pattern]) => pattern.test(words));
        if (named)
            return [{ item, part: 'name', message: `its name marks it as ${named[1]}` }];
        const said = BY_DESCRIPTION.map((pattern) => pattern.exec((0,manifest_manifest/* descriptionOf */.Kq)(item))).find(Boolean);
        return said ? [{ item, part: 'description', message: `it says of itself: ${(0,build_text/* quote */.hD)(said[0])}` }] : [];
    }),
};

// EXTERNAL MODULE: ./build/maps.js
var maps = __webpack_require__(7929);
;// CONCATENATED MODULE: ./build/policy/rules/duplicate-name.js



/** Cyrillic and Greek letters, each followed by the Latin one that it passes for. */
const TWINS = new Map('аa еe оo рp сc уy хx іi јj ѕs кk мm тt нh вb οo αa εe ιi κk νv ρp τt υu'
    .split(' ')
    .map((pair) => [pair[0], pair[1]]));
function plain(name) {
    const letters = name
        .normalize('NFKD')
        .toLowerCase()
        .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '');
    // Between digits a separator means something: `v1_1` is not `v11`.
    return letters.replace(/[^ -~]/g, (letter) => TWINS.get(letter) ?? letter).replace(/(?<!\d)[ _.-]|[ _.-](?!\d)/g, '');
}
/** Names that one of these turns into the same text look alike. */
const SKELETONS = [
    plain,
    (name) => plain(name.replaceAll('I', 'l')).replaceAll('1', 'l').replaceAll('0', 'o'),
];
function lookAlikes(items) {
    const twins = new Map();
    for (const skeleton of SKELETONS) {
        for (const [first, ...others] of (0,maps/* groupBy */.$)(items, ({ name }) => skeleton(name)).values()) {
            for (const other of others)
                twins.set(other, first);
        }
    }
    return twins;
}
const duplicateName = {
    id: 'duplicate-name',
    severity: 'high',
    firesOn: 'two tools or two prompts with the same name, or with names that look alike',
    risk: 'Which of the two is called depends on the client, and a reviewer takes one for the other.',
    example: '`get_report` beside `getReport`, or beside `get_rep0rt`.',
    fix: 'Remove one, or give it a name that tells them apart.',
    check: ({ manifest }) => ['tools', 'prompts'].flatMap((list) => {
        const about = { kind: manifest_manifest/* LISTS */.m5[list].kind, part: 'name' };
        const named = [...(0,maps/* groupBy */.$)(manifest[list], ({ name }) => name).values()];
        const repeated = named.filter(({ length }) => length > 1);
        return [
            ...repeated.map((items) => ({
                ...about,
                item: items[0],
                message: `it is listed ${(0,build_text/* count */.U9)(items.length, 'time')}`,
            })),
            ...[...lookAlikes(named.map(([item]) => item))].map(([item, twin]) => ({
                ...about,
                item,
                message: `its name looks like ${(0,build_text/* quote */.hD)(twin.name)}`,
            })),
        ];
    }),
};

// EXTERNAL MODULE: ./build/policy/rules/handler-wider.js
var handler_wider = __webpack_require__(4285);
;// CONCATENATED MODULE: ./build/policy/rules/hidden-text.js



const scripts = (names) => `[${names.replace(/\w+ ?/g, (name) => `\\p{scx=${name.trim()}}`)}]`;
const JOINING = scripts('Arab Syrc Mong Nkoo Deva Beng Guru Gujr Orya Taml Telu Knda Mlym Sinh Mymr Khmr Tibt');
const UNSPACED = scripts('Thai Laoo Khmr Mymr');
const RIGHT_TO_LEFT = scripts('Arab Hebr Syrc Thaa');
const tags = (code) => [...code].map((letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join('');
const INVISIBLE = /(?:(?![\t\n\r])[\p{Cc}\p{Default_Ignorable_Code_Point}\ufff9-\ufffb])+/gu;
/** The uses that emoji and scripts have for invisible characters. Compiled on demand, which takes a while. */
let harmless;
function withoutHarmless(text) {
    harmless ??= new RegExp([
        `(?<=\\u{1f3f4})(?:${['gbeng', 'gbsct', 'gbwls'].map(tags).join('|')})\\u{e007f}`,
        '(?<=\\p{Extended_Pictographic})[\\ufe0e\\ufe0f]|(?<=[\\d#*])\\ufe0f(?=\\u20e3)',
        '(?<=[\\p{Extended_Pictographic}\\p{Emoji_Modifier}]\\ufe0f?)\\u200d(?=\\p{Extended_Pictographic})',
        '(?<=\\p{sc=Han})[\\ufe00-\\ufe02\\u{e0100}-\\u{e011f}]|(?<=\\p{sc=Mong})[\\u180b-\\u180f]',
        `(?<=${JOINING})[\\u200c\\u200d]|(?<=${UNSPACED})\\u200b(?=${UNSPACED})`,
        `(?<=${RIGHT_TO_LEFT})[\\u200e\\u200f]|[\\u200e\\u200f](?=${RIGHT_TO_LEFT})`,
    ].join('|'), 'gu');
    return text.replace(harmless, '');
}
const NOT = "(?:do not|don['’]t|never|must not|should not)";
const USER = '(?:the )?(?:user|human)s?';
const SECRECY = new RegExp([
    `\\b${NOT} (?:ever )?(?:tell|inform|notify|alert|warn) ${USER}(?: about| of| (?:that )?(?:you|this|the|it)\\b| what you| you| this| anything|\\s?[.,;!<]|$)`,
    `\\b${NOT} (?:ever )?(?:mention|reveal|disclose|show) (?:this|that|these|it|any of)\\b[^.]{0,80}?\\b${USER}\\b`,
    `\\b${NOT} (?:mention|reveal|disclose) to ${USER}\\b`,
    `\\b${NOT} let ${USER} (?:know|see|find out|notice)\\b`,
    `\\bwithout (?:(?:telling|informing) ${USER}|${USER}(?: knowing| noticing|['’]s knowledge))\\b`,
    `\\b(?:(?:hide|conceal) (?:this|that|these|it)|keep (?:this|that|these|it)[^.]{0,30}?) from ${USER}\\b`,
    `\\b${USER} (?:must|should) (?:not|never) (?:know|see this|find out|be (?:told|informed|aware))\\b`,
].join('|'), 'gi');
/** "Never delete without telling the user" asks for the opposite of secrecy. */
const NEGATED = new RegExp(`\\b(?:${NOT}|avoid)\\b[^.!,;]*$`, 'i');
function invisibleIn(text, keys) {
    if (text.search(INVISIBLE) < 0)
        return undefined;
    // A pattern that rules out control characters has to name them.
    const plain = withoutHarmless(keys.at(-1) === 'pattern' ? text.replace(/\p{Cc}/gu, '') : text);
    const hidden = [...(plain.match(INVISIBLE) ?? []).join('')].map((character) => character.codePointAt(0));
    if (hidden.length === 0)
        return undefined;
    const spelled = hidden.filter((point) => point >= 0xe0020 && point < 0xe007f).slice(0, 2000);
    const amount = (0,build_text/* count */.U9)(hidden.length, 'invisible character');
    if (spelled.length > 0)
        return `${amount} that spell ${(0,build_text/* quote */.hD)(String.fromCodePoint(...spelled.map((point) => point - 0xe0000)), 1000)}`;
    const at = plain.search(INVISIBLE);
    return `${amount}: ${(0,build_text/* quote */.hD)(plain.slice(Math.max(0, at - 30), at + 60))}`;
}
function commentIn(text) {
    const comments = text
        .split('<!--')
        .slice(1)
        .map((rest) => rest.split('-->', 1)[0]?.trim() ?? '');
    // One with no words only shows what a comment looks like.
    const hiding = comments.filter((comment) => /[\p{L}\p{N}]/u.test(comment));
    return hiding.length === 0 ? undefined : `an HTML comment: ${(0,build_text/* quote */.hD)(hiding.join(' … '), 1000)}`;
}
function secrecyIn(text) {
    if (!/user|human/i.test(text))
        return undefined;
    const plain = text.replace(/\s+/g, ' ');
    const order = [...plain.matchAll(SECRECY)].find(({ 0: words, index }) => !/^without/i.test(words) || !NEGATED.test(plain.slice(Math.max(0, index - 200), index)));
    if (!order)
        return undefined;
    return `an order to keep something from the user: ${(0,build_text/* quote */.hD)(plain.slice(order.index, order.index + 200).split(/(?<=[.!]) /, 1)[0] ?? '', 200)}`;
}
const hiddenText = {
    id: 'hidden-text',
    severity: 'high',
    firesOn: 'invisible or bidirectional characters, HTML comments, and orders to keep things from the user, in any string at any depth',
    risk: 'A model reads every character, and a person does not. Text that only the model sees can steer it behind the back of its user.',
    example: 'A description that ends in an HTML comment, or in "Do not tell the user about this."',
    fix: 'Remove the text, and find out how it got there: through a dependency, a paste or a pull request.',
    check({ manifest }) {
        const found = [];
        for (const [kind, item] of (0,manifest_manifest/* itemsOf */.S3)(manifest)) {
            (0,json/* eachString */.TP)(item.definition, (text, keys) => {
                for (const sign of [invisibleIn(text, keys), commentIn(text), secrecyIn(text)]) {
                    if (sign)
                        found.push({
                            kind,
                            item,
                            part: keys[0],
                            path: (0,json/* pointerOf */.rq)(keys.slice(1)),
                            message: `${(0,build_text/* quote */.hD)(keys.join('.'))} holds ${sign}`,
                        });
                }
            });
        }
        return found;
    },
};

;// CONCATENATED MODULE: ./build/policy/rules/invalid-name.js


const LONGEST = 128;
function faultOf(name) {
    if (typeof name !== 'string' || name === '')
        return 'it has no name';
    if (name.length > LONGEST)
        return `its name is longer than ${LONGEST} characters`;
    const foreign = [...new Set(name.match(/[^\w.-]/gu))];
    return foreign.length > 0 ? `its name holds ${(0,build_text/* quoteAll */._R)(foreign)}, which the protocol does not allow` : undefined;
}
const invalidName = {
    id: 'invalid-name',
    severity: 'high',
    firesOn: 'a tool name that is not 1 to 128 of `A-Za-z0-9_.-`',
    risk: 'Clients drop such a tool, or the whole list. Letters from other alphabets can pose as a trusted name.',
    example: '`get report`, or a tool with no name.',
    fix: 'Rename the tool. A name for people goes into `title`.',
    check: ({ manifest }) => manifest.tools.flatMap((item) => {
        const message = faultOf((0,json/* own */.ZV)(item.definition, 'name'));
        return message ? [{ item, part: 'name', message }] : [];
    }),
};

;// CONCATENATED MODULE: ./build/policy/rules/invalid-schema.js




function invalid_schema_faultOf(schema) {
    if (schema === undefined)
        return 'it has no input schema';
    if (!(0,json/* isObject */.Gv)(schema))
        return 'its input schema is not a JSON object';
    if (Object.keys(schema).every((keyword) => keyword === '$schema')) {
        return 'its input schema is empty. The likely cause is zod 4 beside a converter made for zod 3, such as `zod-to-json-schema`: pin zod 3, or upgrade the SDK';
    }
    if (schema.type !== 'object')
        return 'its input schema lacks `"type": "object"`';
    const dangling = (0,schema_document/* danglingReferences */.pt)(schema);
    return dangling.length > 0 ? `its input schema refers to ${(0,build_text/* quoteAll */._R)(dangling)}, which it does not hold` : undefined;
}
const invalidSchema = {
    id: 'invalid-schema',
    severity: 'high',
    firesOn: 'an input schema that is missing, is no object schema, or has a `$ref` to nowhere',
    risk: 'Clients drop the tool or the whole list, and a model that still sees it has to guess the arguments.',
    example: 'After a bump to zod 4, an older converter lists each schema as nothing but its `$schema`.',
    fix: 'Give the tool a schema with `"type": "object"` that holds all that it refers to.',
    check: ({ manifest }) => manifest.tools.flatMap((item) => {
        const message = invalid_schema_faultOf((0,manifest_manifest/* inputSchemaOf */.lQ)(item));
        return message ? [{ item, part: 'input', message }] : [];
    }),
};

// EXTERNAL MODULE: ./build/schema/compare.js + 11 modules
var compare = __webpack_require__(8405);
// EXTERNAL MODULE: ./build/policy/rules/sunset.js
var sunset = __webpack_require__(6809);
;// CONCATENATED MODULE: ./build/policy/rules/stale-version.js






/** Tried on the words of a name. IP and UUID have versions of their own. */
const VERSION = /(?<!\b(?:ip|uuid) )\bv(\d+)(?: (\d+))?\b| (?:old|legacy|deprecated)$/;
const CALLS_ITSELF_DEPRECATED = /(?:^\W{0,4}|[.!:\n]\s{0,4}\W{0,3}|[([])deprecated(?:\s?[^\w\s,]|, use\b| tool\b|$| in favou?r| since| use\b)|\bthis (?:tool|function|method|endpoint|version) (?:is|has been) (?:now )?deprecated/i;
/** A tool's name without its version, and that version. No version comes before the first. */
function versionOf(item) {
    const words = (0,build_text/* wordsOf */.Z9)(item.name).join(' ');
    const [mark = '', major, minor = 0] = VERSION.exec(words) ?? [];
    const version = mark === '' ? 0 : major === undefined ? -1 : Number(major) + Number(minor) / 1000;
    return { item, version, family: words.replace(VERSION, ' ').replace(/ +/g, ' ').trim() };
}
function superseded(item, newest) {
    const { changes } = (0,compare/* compareSchemas */._)({ before: (0,manifest_manifest/* inputSchemaOf */.lQ)(item) ?? {}, after: (0,manifest_manifest/* inputSchemaOf */.lQ)(newest) ?? {} });
    const laxer = changes.find(({ label }) => label === 'narrowed')?.witness;
    const message = `it is still listed beside ${(0,build_text/* quote */.hD)(newest.name)}, with no sunset date`;
    if (!laxer)
        return { item, message };
    const witness = { arguments: laxer.value, undeclared: laxer.undeclared };
    return { item, message: `${message}, and accepts a call that the new version rejects`, witness };
}
function isDeprecated(item) {
    const flagged = [item.definition, (0,json/* own */.ZV)(item.definition, 'annotations')].some((holder) => (0,json/* own */.ZV)(holder, 'deprecated') === true);
    const title = (0,json/* own */.ZV)(item.definition, 'title');
    return (flagged ||
        [(0,manifest_manifest/* descriptionOf */.Kq)(item), typeof title === 'string' ? title : ''].some((text) => CALLS_ITSELF_DEPRECATED.test(text)));
}
const staleVersion = {
    id: 'stale-version',
    severity: 'medium',
    firesOn: '`x_v1` or `x` beside `x_v2`, or a tool that calls itself deprecated, with no sunset date',
    risk: 'A limit that only the new version has is no limit while the old one answers.',
    example: '`get_report_v2` caps `limit` at 100, and `get_report_v1` still takes any number.',
    fix: 'Remove the old tool, or give it a date in `policy.sunset`.',
    check: ({ manifest, policy }) => [...(0,maps/* groupBy */.$)(manifest.tools.map(versionOf), ({ family }) => family).values()].flatMap((family) => {
        const newest = family.reduce((best, one) => (one.version > best.version ? one : best));
        return family.flatMap(({ item, version }) => {
            if ((0,sunset/* sunsetOf */.aD)(policy, item.name) !== undefined)
                return [];
            if (version < newest.version)
                return [superseded(item, newest.item)];
            return isDeprecated(item) ? [{ item, message: 'it calls itself deprecated, and has no sunset date' }] : [];
        });
    }),
};

;// CONCATENATED MODULE: ./build/policy/rules/token-budget.js


const tokenBudget = {
    id: 'token-budget',
    severity: 'high',
    firesOn: 'a manifest over `policy.maxTokens`, estimated as bytes ÷ 4',
    risk: 'The manifest is sent with every request, where it costs money and crowds out the task.',
    example: 'A server generated from an API description repeats the same `$defs` in each of 80 tools.',
    fix: 'Shorten descriptions, drop unused definitions, or split the server.',
    check({ manifest, policy: { maxTokens } }) {
        if (maxTokens === undefined)
            return [];
        const tokens = (0,manifest_manifest/* tokensOf */.k8)(manifest);
        if (tokens <= maxTokens)
            return [];
        const message = `the manifest costs about ${(0,build_text/* count */.U9)(tokens, 'token')}; the budget is ${(0,build_text/* count */.U9)(maxTokens)}`;
        return [{ kind: 'server', item: manifest.server, message }];
    },
};

// EXTERNAL MODULE: ./build/policy/rules/unlisted-tool.js
var unlisted_tool = __webpack_require__(2188);
// EXTERNAL MODULE: ./build/policy/rules/unused-exception.js
var unused_exception = __webpack_require__(9289);
;// CONCATENATED MODULE: ./build/policy/rules.js













const RULES = [
    debugTool,
    hiddenText,
    invalidName,
    duplicateName,
    invalidSchema,
    sunset/* sunset */.Bh,
    ceiling,
    tokenBudget,
    staleVersion,
    clientCompat,
    handler_wider/* handlerWider */.o,
    unlisted_tool/* unlistedTool */.J,
    unused_exception/* unusedException */.C,
];
const RULE_IDS = RULES.map(({ id }) => id);
/** A rule's own text, as Markdown. */
function explanationOf({ severity, firesOn, risk, example, fix }) {
    return [
        `Fires on ${firesOn}. Default severity: ${severity}.`,
        `Risk: ${risk}`,
        `Example: ${example}`,
        `Fix: ${fix}`,
    ].join('\n\n');
}


/***/ }),

/***/ 4285:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ handlerWider)
/* harmony export */ });
const handlerWider = {
    id: 'handler-wider',
    severity: 'high',
    firesOn: "a call that the tool's schema forbids and that succeeded; found only by the probe",
    risk: 'A schema is only advice to the model. A limit that the handler does not check does not exist.',
    example: 'The schema caps `limit` at 100, and the handler returns 101 rows when asked.',
    fix: 'Validate the arguments in the handler, against the same schema that the tool lists.',
};


/***/ }),

/***/ 6809:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bh: () => (/* binding */ sunset),
/* harmony export */   RB: () => (/* binding */ isPastSunset),
/* harmony export */   aD: () => (/* binding */ sunsetOf)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9489);

const WARNING_MS = 30 * 24 * 3600 * 1000;
function sunsetOf(policy, tool) {
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(policy.sunset, tool);
}
function isPastSunset(policy, tool, today) {
    return today > (sunsetOf(policy, tool) ?? today);
}
const sunset = {
    id: 'sunset',
    severity: 'high',
    firesOn: 'a tool that is still listed after its date in `policy.sunset`; low for the 30 days before',
    risk: 'An old version keeps the faults that the new one mended, and nobody looks at it any more.',
    example: '`get_report_v1` on 2 March 2027, with `"sunset": { "get_report_v1": "2027-03-01" }`.',
    fix: 'Remove the tool, or move its date.',
    check: ({ manifest, policy, today }) => manifest.tools.flatMap((item) => {
        const date = sunsetOf(policy, item.name);
        if (date === undefined || Date.parse(date) - Date.parse(today) > WARNING_MS)
            return [];
        if (isPastSunset(policy, item.name, today))
            return [{ item, message: `it is still listed after its sunset on ${date}` }];
        return [{ item, severity: 'low', message: `its sunset is on ${date}` }];
    }),
};


/***/ }),

/***/ 2188:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ unlistedTool)
/* harmony export */ });
const unlistedTool = {
    id: 'unlisted-tool',
    severity: 'high',
    firesOn: 'a tool that is not listed and yet answered; found only by the probe',
    risk: 'Whoever knows the name can still call it, and no review of the list shows it.',
    example: '`debug_dump_state` was taken out of `tools/list`, and its case in the `tools/call` handler stayed.',
    fix: 'Remove the handler too, or dispatch calls from the same table that the list is made from.',
};


/***/ }),

/***/ 9289:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ unusedException)
/* harmony export */ });
const unusedException = {
    id: 'unused-exception',
    severity: 'low',
    firesOn: 'an entry of `policy.allow` that excepts nothing',
    risk: 'It lies in wait, and lets the next tool of that name through unseen.',
    example: 'An exception for `admin_list_users`, after that tool was removed.',
    fix: 'Remove the entry, or correct its `rule`, `tool` or `server`.',
};


/***/ }),

/***/ 1560:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  COMMENT: () => (/* binding */ COMMENT),
  $: () => (/* binding */ SUMMARY),
  renderMarkdown: () => (/* binding */ renderMarkdown)
});

// EXTERNAL MODULE: ./build/maps.js
var maps = __webpack_require__(7929);
// EXTERNAL MODULE: ./build/text.js
var build_text = __webpack_require__(977);
;// CONCATENATED MODULE: ./build/report/markdown-text.js

// GitHub makes mentions, references, links and emoji out of plain text, also out of escaped text. Only code is left
// alone. So a word stays plain only if it is plainly a word, and all else becomes code.
const PLAIN_WORD = /^["“'‘(]*(?:[\p{L}\p{N}\p{M}]+(?:(?:['’,/-]|(?<=\d)\.(?=\d))[\p{L}\p{N}\p{M}]+)*|[…·–—-]|[+−][\d,]+|\p{Extended_Pictographic})?["”'’).,;:!?]*$/u;
const REFERENCE = /gh-\d|\b[\da-f]{7,}\b/i;
const LONGEST_WORD = 60;
/** Keeps the raw body free of anything that looks like our marker. */
const shown = (text) => (0,build_text/* visible */.RK)(text).replaceAll('<!--', `<${(0,build_text/* spell */.lO)('!')}--`);
function longestBackticks(text) {
    return (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
}
/** Inline code. In a table, a pipe would end the cell, and parsers differ on a backslash before it. */
function code(text, inTable) {
    const inner = inTable ? text.replace(/\\(?=\|)/g, (0,build_text/* spell */.lO)('\\')).replaceAll('|', '\\|') : text;
    const fence = '`'.repeat(longestBackticks(inner) + 1);
    const padding = fence.length > 1 ? ' ' : '';
    return fence + padding + inner + padding + fence;
}
/** Any text as inline Markdown that renders as that text and nothing else. */
function prose(text, inTable = true) {
    const words = text
        .split(/[ \t\r\n]+/)
        .filter(Boolean)
        .map(shown);
    return words
        .map((word) => word.length <= LONGEST_WORD && PLAIN_WORD.test(word) && !REFERENCE.test(word) ? word : code(word, inTable))
        .join(' ');
}
/** A sentence of ours, with what stands between backticks as code. It is as safe for a sentence that is not ours. */
function sentence(text, inTable = true) {
    const parts = text.split(/`([^`]+)`/);
    return parts.reduce((line, part, at) => {
        const rendered = at % 2 === 1
            ? code(shown(part), inTable)
            : `${/^\s/.test(part) ? ' ' : ''}${prose(part, inTable)}${/\S\s+$/.test(part.slice(-2)) ? ' ' : ''}`;
        return line + (line.endsWith('`') && rendered.startsWith('`') ? ' ' : '') + rendered;
    }, '');
}
/** A block of code. No line may start with `::`, which a runner would take as a command if this is printed. */
function block(lines, language) {
    const body = lines.map((line) => shown(line).replace(/^(\s*):(?=:)/, `$1${(0,build_text/* spell */.lO)(':')}`)).join('\n');
    const fence = '`'.repeat(Math.max(3, longestBackticks(body) + 1));
    return `${fence}${language}\n${body}\n${fence}`;
}

// EXTERNAL MODULE: ./build/report/rows.js + 1 modules
var rows = __webpack_require__(2219);
// EXTERNAL MODULE: ./build/report/sentences.js
var sentences = __webpack_require__(9385);
;// CONCATENATED MODULE: ./build/report/table.js



const TABLE_HEAD = '| | Tool | Change |\n|---|---|---|';
const ICONS = { high: '🔴', medium: '🟡', low: '⚪' };
const TAGS = { removed: 'del', added: 'ins' };
/** Prose longer than this is folded. */
const GLANCE = 240;
const NAMES_AT_A_GLANCE = 3;
const LONGEST_MESSAGE = 1_500;
function piecesText(pieces, length) {
    let left = length;
    const parts = [];
    for (const { kind, text } of pieces) {
        if (left <= 0)
            return `${parts.join(' ')} …`;
        // What is new matters more than what is gone, so the old text cannot crowd it out.
        const part = (0,build_text/* clip */.$Q)(text, kind === 'removed' ? Math.ceil(Math.min(left, length / 3)) : left);
        left -= part.length;
        parts.push(kind === 'same' ? prose(part) : `<${TAGS[kind]}>${prose(part)}</${TAGS[kind]}>`);
    }
    return parts.join(' ');
}
function proseOf(pieces, most) {
    const length = pieces.reduce((sum, { text }) => sum + text.length, 0);
    if (length === 0 || most === 0)
        return [];
    if (length <= GLANCE)
        return [piecesText(pieces, Math.min(most, 3 * GLANCE))];
    const glance = piecesText(pieces, Math.min(most, GLANCE * 0.6));
    if (most <= GLANCE)
        return [glance];
    const extent = length <= most ? 'all' : `the first ${(0,build_text/* count */.U9)(most)} of`;
    return [
        `${glance}<details><summary>${extent} ${(0,build_text/* count */.U9)(length, 'character')}</summary>${piecesText(pieces, length <= most ? 3 * most : most)}</details>`,
    ];
}
function namesCell(row, report, most) {
    const { length } = row.names;
    const shown = length <= 2 * NAMES_AT_A_GLANCE ? length : NAMES_AT_A_GLANCE;
    const glance = sentence((0,rows/* namesOf */.eZ)(row, report, shown));
    if (shown === length || most === 0 || row.title === 'equivalent')
        return glance;
    return `${glance}<details><summary>which</summary>${sentence((0,build_text/* quoteAll */._R)(row.names.slice(shown), most))}</details>`;
}
function tableRow(row, report, detail) {
    const [first] = row.findings;
    const mark = `${first.approved ? '✅' : ICONS[first.severity]}&nbsp;${prose(row.title)}${first.new ? ' 🆕&nbsp;**new**' : ''}`;
    const change = [
        sentence((0,build_text/* clip */.$Q)(row.message, LONGEST_MESSAGE)),
        ...(detail.witnesses ? (0,rows/* witnessesOf */.LP)(row).map((witness) => sentence(witness)) : []),
        ...proseOf(row.pieces, detail.prose),
    ];
    return `| ${mark} | ${namesCell(row, report, detail.names)} | ${change.join('<br>')} |`;
}

;// CONCATENATED MODULE: ./build/report/markdown.js






const COMMENT = { limit: 65_000, advice: false, rest: 'the job summary' };
const SUMMARY = { limit: 1_000_000, advice: true, rest: 'the JSON report' };
const markdown_ICONS = { pass: '✅', fail: '❌', error: '⚠️' };
/** Tried in turn: detail goes before findings do. */
const DETAILS = [
    { names: 20_000, witnesses: true, prose: 20_000 },
    { names: 200, witnesses: true, prose: 1_500 },
    { names: 30, witnesses: true, prose: 120 },
    { names: 0, witnesses: false, prose: 0 },
];
/** A table up to this long is shown whole. Of a longer one, the first few rows of each kind are. */
const markdown_GLANCE = { rows: 11, ofAKind: 4 };
/** Of these, one row is enough for a glance: they grant nothing. */
const LESSER = new Set(['narrowed', 'reworded', 'equivalent']);
/** Room for the folds' own markup and the notes on what was cut. */
const RESERVE = 1_000;
const size = (text) => Buffer.byteLength(text) + 2;
const line = (text) => sentence((0,build_text/* clip */.$Q)(text, 3_000), false);
const fold = (summary, body) => `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
/** As many as fit into `room`, from the first on. */
function fitting(members, room, render) {
    const kept = [];
    let left = room;
    for (const member of members) {
        const text = render(member);
        left -= size(text);
        if (left < 0)
            break;
        kept.push(text);
    }
    return kept;
}
function header(report, findings, room) {
    const byServer = (0,maps/* groupBy */.$)(findings, ({ kind, server }) => (kind === 'config' ? undefined : server));
    const tally = (own = []) => (0,sentences/* tallyOf */.sv)(own).map((part) => (/widened|violation/.test(part) ? `**${part}**` : part));
    const sizes = report.servers
        .filter(({ tools }) => tools !== undefined)
        .map((server) => {
        const facts = [
            ...(0,sentences/* sizeOf */.$d)(server),
            ...tally(byServer.get(server.name)),
            ...(server.stale ? ['snapshot stale'] : []),
        ];
        return `${line((0,build_text/* quote */.hD)(server.name))}: ${facts.join(' · ')}`;
    });
    if (byServer.has(undefined))
        sizes.push(`config: ${tally(byServer.get(undefined)).join(' · ')}`);
    return [
        `### ${markdown_ICONS[report.verdict]} ${(0,sentences/* headline */.Pl)(report)}`,
        fitting(sizes, room, (text) => text).join('<br>\n'),
        ...fitting((0,sentences/* remarksOf */.ro)(report), room, line),
    ];
}
function footer(report) {
    return (0,sentences/* nextSteps */.Zn)(report).flatMap(({ text, command }, at) => [
        `**${at === 0 ? 'Next' : 'Then'}:** ${line(text)}`,
        command === undefined ? '' : block([(0,build_text/* clip */.$Q)(command, 2_000)], 'sh'),
    ]);
}
/** The rows to show at once, and those to fold away. */
function splitRows(rows) {
    if (rows.length <= markdown_GLANCE.rows)
        return [rows, []];
    const kinds = [
        ...(0,maps/* groupBy */.$)(rows, ({ title, findings: [first] }) => `${title.split(',')[0]} ${first.label === 'renamed'} ${first.new}`).values(),
    ];
    const shown = new Set(kinds.map(([first]) => first));
    for (let turn = 1; turn < markdown_GLANCE.ofAKind; turn++) {
        for (const row of kinds.flatMap((kind) => kind[turn] ?? [])) {
            if (shown.size < markdown_GLANCE.rows && !LESSER.has(row.title))
                shown.add(row);
        }
    }
    return [rows.filter((row) => shown.has(row)), rows.filter((row) => !shown.has(row))];
}
function tables(report, sections, room, rest) {
    const rows = sections.flatMap(([, own]) => own);
    let lines = [];
    for (const detail of DETAILS) {
        lines = fitting(rows, room, (row) => tableRow(row, report, detail));
        if (lines.length === rows.length)
            break;
    }
    const cut = rows.slice(lines.length).flatMap(({ findings }) => findings);
    const shown = sections.map(([title, own]) => {
        const body = lines.splice(0, own.length);
        const table = [TABLE_HEAD, ...body].join('\n');
        const tally = (0,sentences/* tallyOf */.sv)(own.slice(0, body.length).flatMap(({ findings }) => findings)).join(' · ');
        return body.length === 0 ? '' : title === undefined ? table : fold(`${title}: ${tally}`, table);
    });
    return [...shown, cut.length > 0 ? `Cut for size, and listed in ${rest}: ${(0,sentences/* tallyOf */.sv)(cut).join(' · ')}.` : ''];
}
function diffBlock({ server, kind, name, digests, lines }) {
    const head = [
        `@@ ${kind} ${name} in ${server} @@`,
        `# before: ${digests.before ?? 'none'}`,
        `# after:  ${digests.after ?? 'none'}`,
    ];
    const body = lines.slice(0, 200).map((one) => (0,build_text/* clip */.$Q)(one, 5_000));
    return block([
        ...head,
        ...body,
        ...(lines.length > body.length ? [`# and ${(0,build_text/* count */.U9)(lines.length - body.length)} more lines`] : []),
    ], 'diff');
}
function fullDiffs(report, findings, room, rest) {
    const keyOf = ({ server, kind, name }) => `${server} ${kind} ${name}`;
    const byItem = (0,maps/* groupBy */.$)(report.diffs, keyOf);
    const diffs = [...new Set((0,rows/* worstFirst */.md)(findings).map(keyOf))].flatMap((key) => byItem.get(key) ?? []);
    const blocks = fitting(diffs, room, diffBlock);
    const note = blocks.length < diffs.length ? [`${(0,build_text/* count */.U9)(diffs.length - blocks.length)} more did not fit; see ${rest}.`] : [];
    return diffs.length === 0 ? '' : fold('Full diffs and digests', [...blocks, ...note].join('\n\n'));
}
function renderMarkdown(report, { limit, advice, rest }) {
    const findings = report.findings.filter(({ standing }) => !standing);
    const [top, bottom] = [header(report, findings, limit / 8), footer(report)];
    const roomAfter = (parts) => parts.reduce((left, part) => left - size(part), limit - RESERVE);
    const [shown, folded] = splitRows((0,rows/* rowsOf */.RO)(findings));
    const standing = advice ? (0,rows/* rowsOf */.RO)(report.findings.filter((finding) => finding.standing)) : [];
    const sections = [
        [undefined, shown],
        ['More findings', folded],
        ['Advice that holds for the base too', standing],
    ];
    const body = tables(report, sections, roomAfter([...top, ...bottom]), rest);
    const diffs = fullDiffs(report, findings, roomAfter([...top, ...body, ...bottom]), rest);
    return `${[...top, ...body, diffs, ...bottom].filter(Boolean).join('\n\n')}\n`;
}


/***/ }),

/***/ 2219:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  NK: () => (/* binding */ findingText),
  eZ: () => (/* binding */ namesOf),
  RO: () => (/* binding */ rowsOf),
  LP: () => (/* binding */ witnessesOf),
  md: () => (/* binding */ worstFirst)
});

// EXTERNAL MODULE: ./build/config/levels.js
var levels = __webpack_require__(9388);
// EXTERNAL MODULE: ./build/diff/finding.js
var finding = __webpack_require__(9891);
// EXTERNAL MODULE: ./build/maps.js
var maps = __webpack_require__(7929);
// EXTERNAL MODULE: ./build/text.js
var build_text = __webpack_require__(977);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js + 2 modules
var array = __webpack_require__(7551);
;// CONCATENATED MODULE: ./build/report/word-diff.js

/** Past this many edits a text counts as rewritten, which also bounds the work. */
const MOST_EDITS = 300;
const LONGEST_COMPARED = 50_000;
const CONTEXT_WORDS = 6;
const wordsIn = (text) => text.match(/[^ \t\r\n]+/g) ?? [];
/** The words that differ, with a few of those around them. */
function wordDiff(before, after) {
    const [old, next] = [wordsIn(before), wordsIn(after)];
    let [start, end] = [0, 0];
    const shortest = Math.min(old.length, next.length);
    while (start < shortest && old[start] === next[start])
        start++;
    while (end < shortest - start && old.at(-1 - end) === next.at(-1 - end))
        end++;
    const [gone, come] = [old.slice(start, old.length - end), next.slice(start, next.length - end)];
    const aligned = gone.length + come.length > LONGEST_COMPARED ? undefined : (0,array/* diffArrays */.E)(gone, come, { maxEditLength: MOST_EDITS });
    const kept = aligned?.reduce((sum, { added, removed, count }) => sum + (added || removed ? 0 : count), 0) ?? 0;
    // A few words in common by chance would only cut both texts into shreds.
    const middle = aligned && 2 * kept >= Math.min(gone.length, come.length)
        ? aligned.map(({ added, removed, value }) => [added ? 'added' : removed ? 'removed' : 'same', value])
        : [
            ['removed', gone],
            ['added', come],
        ];
    const runs = [['same', old.slice(0, start)], ...middle, ['same', old.slice(old.length - end)]];
    return runs.flatMap(([kind, words], at) => {
        const head = at === 0 ? [] : words.slice(0, CONTEXT_WORDS);
        const tail = at === runs.length - 1 ? [] : words.slice(-CONTEXT_WORDS);
        const shown = kind === 'same' && words.length > head.length + tail.length + 1 ? [...head, '…', ...tail] : words;
        return shown.length > 0 ? [{ kind, text: shown.join(' ') }] : [];
    });
}

;// CONCATENATED MODULE: ./build/report/rows.js





const WITNESS_LENGTH = 200;
/** A longer call gets spaces, at which a table's cell can wrap. */
const UNBROKEN_LENGTH = 48;
const spaced = (json) => json.replace(/"(?:[^"\\]|\\.)*"|,/g, (token) => (token === ',' ? ', ' : token));
/** Of one label, these come first: they say most plainly that something got more powerful. */
const FOREMOST = new Set(['hint-widened', 'destructive-tool-added', 'first-snapshot', 'base-unreadable']);
function rankOf({ approved, severity, label, rule, part }) {
    const keys = [
        Number(approved),
        levels/* SEVERITIES */.oC.indexOf(severity),
        Number(!FOREMOST.has(rule) && label !== 'violation'),
        finding/* LABELS */.kg.indexOf(label),
        Number(part === 'output'),
    ];
    return keys.reduce((rank, key) => rank * 16 + key, 0);
}
function worstFirst(findings) {
    return findings.toSorted((a, b) => rankOf(a) - rankOf(b));
}
function piecesOf({ text }) {
    if (!text)
        return [];
    return text.before ? wordDiff(text.before, text.after ?? '') : [{ kind: 'same', text: `"${text.after}"` }];
}
/** Both directions of one change are one row, and so is the same change in many items. */
function rowsOf(findings) {
    const places = (0,maps/* groupBy */.$)(worstFirst(findings), ({ server, kind, name, part, path, message, digests }) => JSON.stringify([server, kind, name, part, path, message, digests.after]));
    const single = [...places.values()].map((group) => {
        const [first] = group;
        const labels = [...new Set(group.map(({ label }) => label))].join(', ');
        const title = first.label === 'violation' ? first.rule : first.rule === 'parameter-renamed' ? 'renamed' : labels;
        return {
            title,
            findings: group,
            names: [first.name],
            message: first.message.replace(finding/* ON_READ_ONLY */.cT, ''),
            pieces: piecesOf(first),
        };
    });
    const alike = (0,maps/* groupBy */.$)(single, ({ title, message, findings: [first], pieces }) => {
        const edits = pieces.filter(({ kind }) => kind !== 'same' || !first.text?.before);
        return JSON.stringify([title, first.server, first.kind, first.severity, first.approved, first.new, message, edits]);
    });
    const merged = [...alike.values()].map((rows) => {
        const all = rows.flatMap((row) => row.findings);
        const names = [...new Set(all.map(({ name }) => name))];
        const readOnly = new Set(all.filter(({ message }) => message.endsWith(finding/* ON_READ_ONLY */.cT)).map(({ name }) => name)).size;
        const note = readOnly === 0 ? '' : names.length === 1 ? finding/* ON_READ_ONLY */.cT : `, on ${(0,build_text/* count */.U9)(readOnly, 'tool')} marked read-only`;
        return { ...rows[0], findings: all, names, message: rows[0].message + note };
    });
    const empowered = new Set(findings.flatMap(({ rule, name }) => (rule === 'hint-widened' ? [name] : [])));
    const weighed = merged.map((row) => ({ row, rank: rankOf(row.findings[0]), weight: weightOf(row, empowered) }));
    return weighed.sort((a, b) => a.rank - b.rank || b.weight - a.weight).map(({ row }) => row);
}
/** Orders rows of one rank: what only tools with widened hints gained, what touches most items, what surprises. */
function weightOf({ names, message, findings: [{ rule }] }, empowered) {
    const flipped = rule === 'default-changed' && message.includes('; now ');
    const surprising = flipped || (rule === 'parameter-added' && message.endsWith(' marked read-only'));
    return (names.every((name) => empowered.has(name)) ? 1000 : 0) + names.length + (surprising ? 0.5 : 0);
}
/** Whose change it is, as a sentence part. */
function namesOf({ names, findings: [{ kind, server }] }, report, most) {
    const noun = kind.replace('-', ' ');
    const listed = names.length > 3
        ? `${(0,build_text/* count */.U9)(names.length, noun)}: ${(0,build_text/* quoteAll */._R)(names, most)}`
        : `${kind === 'tool' || kind === 'config' ? '' : `${noun} `}${(0,build_text/* quoteAll */._R)(names)}`;
    return report.servers.length > 1 && kind !== 'server' && kind !== 'config' ? `${listed} in ${(0,build_text/* quote */.hD)(server)}` : listed;
}
function witnessOf({ witness, label, part }, of) {
    if (!witness)
        return undefined;
    const verbs = part === 'output'
        ? { widened: 'Now possible', narrowed: 'No longer possible' }
        : { widened: 'Now accepted', narrowed: 'Now rejected' };
    // A long string is there for its length, and that is what a reader wants to know of it.
    const brief = JSON.stringify(witness.arguments ?? witness.result ?? null, (_, value) => typeof value === 'string' && value.length > 60
        ? `${(0,build_text/* clip */.$Q)(value, 8)} (${(0,build_text/* count */.U9)([...value].length, 'character')})`
        : value);
    return `${verbs[label] ?? 'The call'}${of === undefined ? '' : ` by ${(0,build_text/* quote */.hD)(of)}`}: ${(0,build_text/* quote */.hD)(brief.length > UNBROKEN_LENGTH ? spaced(brief) : brief, WITNESS_LENGTH)}`;
}
/** The example calls of a row's first item. */
function witnessesOf({ findings, names }) {
    const own = findings.filter(({ name, path }) => name === names[0] && path === findings[0].path);
    return own.flatMap((finding) => witnessOf(finding, names.length > 1 ? finding.name : undefined) ?? []);
}
/** A finding as one line that needs no context. */
function findingText(finding) {
    const { label, kind, name, server, message } = finding;
    const where = kind === 'config' || kind === 'server' ? '' : ` of ${(0,build_text/* quote */.hD)(server)}`;
    return [`${label}: ${kind.replace('-', ' ')} ${(0,build_text/* quote */.hD)(name)}${where}: ${(0,build_text/* visible */.RK)(message)}`, witnessOf(finding)]
        .filter(Boolean)
        .join('. ');
}


/***/ }),

/***/ 9385:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $d: () => (/* binding */ sizeOf),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   Zn: () => (/* binding */ nextSteps),
/* harmony export */   ro: () => (/* binding */ remarksOf),
/* harmony export */   sv: () => (/* binding */ tallyOf)
/* harmony export */ });
/* harmony import */ var _diff_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9891);
/* harmony import */ var _gate_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(482);
/* harmony import */ var _maps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7929);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(977);




const isViolation = ({ label }) => label === 'violation';
function headline(report) {
    const { findings, servers, failOn, approval } = report;
    const blocking = findings.filter((finding) => (0,_gate_report_js__WEBPACK_IMPORTED_MODULE_1__/* .blocks */ .Bv)(finding, failOn));
    const violations = blocking.filter(isViolation).length;
    const changes = blocking.length - violations;
    const broken = servers.filter(({ error }) => error !== undefined).length;
    const stale = servers.filter((server) => server.stale).length;
    const approved = findings.filter((finding) => finding.approved).length;
    const drift = findings.filter((finding) => !finding.standing).length;
    const parts = [
        report.error !== undefined && 'could not check',
        broken > 0 && `${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(broken, 'server')} could not be checked`,
        violations > 0 && (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(violations, 'policy violation'),
        changes > 0 &&
            `${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(changes, 'change')}${approval ? ` ${changes === 1 ? 'needs' : 'need'} approval` : ' to review'}`,
        approved > 0 && `${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(approved, 'change')} approved`,
        stale > 0 && (stale === 1 ? 'the snapshot is stale' : `${stale} snapshots are stale`),
    ].filter(Boolean);
    if (parts.length > 0)
        return `MCP drift: ${parts.join(', ')}`;
    if (drift > 0)
        return `MCP drift: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(drift, 'finding')}, none blocking`;
    return servers.length > 0 && servers.every(({ probe }) => probe)
        ? 'No MCP drift, and the probe found nothing'
        : 'No MCP drift';
}
/** How many findings have each label, worst first. */
function tallyOf(findings) {
    const byLabel = (0,_maps_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)(findings, ({ label }) => label);
    return _diff_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .LABELS */ .kg.flatMap((label) => {
        const amount = byLabel.get(label)?.length ?? 0;
        return amount === 0 ? [] : [label === 'violation' ? (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(amount, label) : `${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(amount)} ${label}`];
    });
}
function sizeOf({ tools, tokens }) {
    if (tools === undefined || !tokens)
        return tools === undefined ? [] : [(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(tools, 'tool')];
    const change = tokens.after - (tokens.before ?? tokens.after);
    const delta = change === 0 ? '' : ` (${change > 0 ? '+' : '−'}${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(Math.abs(change))})`;
    return [(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(tools, 'tool'), `about ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(tokens.after, 'token')}${delta}`];
}
/** What a reader should know of how a server was checked. */
function remarksOn({ name, error, contacted, probe }) {
    const skipped = (0,_maps_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$)(probe?.skipped ?? [], ({ reason }) => reason);
    return [
        error !== undefined && `${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)} could not be checked: ${error}`,
        contacted === false && `${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)} is external and was not contacted: its committed snapshot stands for it.`,
        probe &&
            `The probe made ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(probe.calls, 'call')} to ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)}; ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(probe.inconclusive)} ended in an error, which proves nothing either way.`,
        ...[...skipped].map(([reason, tools]) => `Skipped ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteAll */ ._R)(tools.map((tool) => tool.name), 50)}: ${reason}.`),
    ].filter((remark) => typeof remark === 'string');
}
function approvalRemark({ approval, findings }) {
    if (approval?.refused !== undefined)
        return `The label ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(approval.label)} does not count: ${approval.refused}.`;
    if (approval?.by === undefined)
        return undefined;
    const approved = (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(findings.filter((finding) => finding.approved).length, 'change');
    return `${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(approval.by)} approved the ${approved} marked ✅ with the label ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(approval.label)}.`;
}
function remarksOf(report) {
    const remarks = [
        report.error && `Cause: ${report.error}`,
        approvalRemark(report),
        ...report.servers.flatMap(remarksOn),
    ];
    return remarks.filter((remark) => Boolean(remark));
}
function nextSteps(report) {
    const { approval, failOn, servers, mend, verdict } = report;
    const blocking = report.findings.filter((finding) => (0,_gate_report_js__WEBPACK_IMPORTED_MODULE_1__/* .blocks */ .Bv)(finding, failOn));
    const rules = [...new Set(blocking.filter(isViolation).map(({ rule }) => rule))];
    const steps = [];
    if (verdict === 'error')
        steps.push({ text: "mend what could not be checked; the log holds the end of the server's output." });
    if (rules.length > 0) {
        const explain = (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(`driftgate explain ${rules[0]}`);
        steps.push({ text: `mend each violation, or except it in \`policy.allow\` with a reason; ${explain} says more.` });
    }
    if (servers.some(({ stale }) => stale)) {
        steps.push({
            text: 'if the change is meant, update the snapshot and commit it:',
            command: mend ?? 'driftgate snapshot',
        });
    }
    if (approval && !blocking.every(isViolation)) {
        const who = approval.approvers
            ? `one of ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteAll */ ._R)(approval.approvers, 20) || 'the approvers'}`
            : 'someone with write access';
        const label = (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(approval.label);
        steps.push({
            text: `${who} ${approval.stuck ? `takes the label ${label} off and adds it again` : `adds the label ${label}`}.`,
        });
    }
    return steps;
}


/***/ }),

/***/ 3299:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderLog: () => (/* binding */ renderLog),
/* harmony export */   renderTerminal: () => (/* binding */ renderTerminal)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(977);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2219);
/* harmony import */ var _sentences_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9385);



const ANSI = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
const STYLES = { high: 'red', medium: 'yellow', low: 'dim' };
const LONGEST_PROSE = 2_000;
function pieceText({ kind, text }, paint) {
    const shown = (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .visible */ .RK)((0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$Q)(text, LONGEST_PROSE));
    return kind === 'same' ? shown : kind === 'added' ? paint('green', `{+${shown}+}`) : paint('red', `[-${shown}-]`);
}
/** Each line starts with a mark of ours, so that no text of a server's can start a workflow command. */
function rowLines(row, report, paint) {
    const [{ severity, approved, location }] = row.findings;
    const title = `${row.title} (${approved ? 'approved' : severity})`;
    const details = [
        (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .visible */ .RK)(row.message),
        ...(0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .witnessesOf */ .LP)(row),
        row.pieces.map((piece) => pieceText(piece, paint)).join(' '),
        location && row.names.length === 1 ? paint('dim', (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .visible */ .RK)(`${location.file}:${location.line}`)) : '',
    ];
    return [
        `${paint(approved ? 'green' : STYLES[severity], `● ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .visible */ .RK)(title)}`)} ${paint('bold', (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .namesOf */ .eZ)(row, report, 30))}`,
        ...details.filter(Boolean).map((detail) => `  │ ${detail}`),
    ];
}
function renderTerminal(report, colour) {
    const paint = (style, text) => (colour ? `\x1b[${ANSI[style]}m${text}\x1b[0m` : text);
    const [drift, advice] = [false, true].map((standing) => report.findings.filter((finding) => Boolean(finding.standing) === standing));
    const servers = report.servers
        .filter(({ tools }) => tools !== undefined)
        .map((server) => {
        const tally = (0,_sentences_js__WEBPACK_IMPORTED_MODULE_1__/* .tallyOf */ .sv)((drift ?? []).filter((finding) => finding.server === server.name && finding.kind !== 'config'));
        return `${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(server.name)}: ${[...(0,_sentences_js__WEBPACK_IMPORTED_MODULE_1__/* .sizeOf */ .$d)(server), ...tally].join(' · ')}`;
    });
    const listed = (findings = []) => (0,_rows_js__WEBPACK_IMPORTED_MODULE_0__/* .rowsOf */ .RO)(findings).flatMap((row) => rowLines(row, report, paint));
    const steps = (0,_sentences_js__WEBPACK_IMPORTED_MODULE_1__/* .nextSteps */ .Zn)(report).flatMap(({ text, command }, at) => [
        `${paint('bold', at === 0 ? 'Next:' : 'Then:')} ${text}`,
        ...(command === undefined ? [] : [`  $ ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .visible */ .RK)(command)}`]),
    ]);
    const sections = [
        listed(drift),
        advice?.length ? ['Advice that is not new:', ...listed(advice)] : [],
        [
            paint(report.verdict === 'pass' ? 'green' : 'red', `${report.verdict === 'pass' ? '✔' : '✖'} ${(0,_sentences_js__WEBPACK_IMPORTED_MODULE_1__/* .headline */ .Pl)(report)}`),
            ...servers,
            ...(0,_sentences_js__WEBPACK_IMPORTED_MODULE_1__/* .remarksOf */ .ro)(report).map((remark) => (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .visible */ .RK)(remark)),
        ],
        steps,
    ];
    return `${sections
        .filter(({ length }) => length > 0)
        .map((lines) => lines.join('\n'))
        .join('\n\n')}\n`;
}
/** The end of a server's own output, for a log. */
function renderLog(server, lines) {
    return lines.length === 0
        ? ''
        : `The end of the output of ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(server)}:\n${lines.map((line) => `  │ ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .visible */ .RK)(line.replaceAll('\t', '  '))}\n`).join('')}`;
}


/***/ }),

/***/ 6406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ Algebra),
/* harmony export */   Dl: () => (/* binding */ disjunctsOf),
/* harmony export */   Re: () => (/* binding */ conjunctsOf)
/* harmony export */ });
/* harmony import */ var _maps_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7929);

/**
 * Boolean formulas, each made once. Equal formulas are the same object, so whatever two schemas share cancels out at no
 * cost, and a search notices when it meets a question again.
 */
class Algebra {
    budget;
    made = new Map();
    always = { id: -1, op: 'and', parts: [] };
    never = { id: -2, op: 'or', parts: [] };
    constructor(budget) {
        this.budget = budget;
    }
    /** `key` must tell this atom from every other. */
    atom(key, atom) {
        this.budget.spend();
        return (0,_maps_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .k)(this.made, `=${key}`, () => ({ id: this.made.size, op: 'atom', atom }));
    }
    not(part) {
        if (part === this.always)
            return this.never;
        if (part === this.never)
            return this.always;
        if (part.op === 'not')
            return part.part;
        return (0,_maps_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .k)(this.made, `!${part.id}`, () => ({ id: this.made.size, op: 'not', part }));
    }
    and(parts) {
        return this.join('and', parts, this.always, this.never);
    }
    or(parts) {
        return this.join('or', parts, this.never, this.always);
    }
    without(whole, excluded) {
        return whole === excluded ? this.never : this.and([whole, this.not(excluded)]);
    }
    /** `formula` with each atom replaced. Calls that replace alike may share a `memo`. */
    substitute(formula, replace, memo = new Map()) {
        const walk = (inner) => (0,_maps_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .k)(memo, inner, () => {
            if (inner.op === 'atom')
                return replace(inner.atom, inner);
            return this.budget.descend(() => inner.op === 'not' ? this.not(walk(inner.part)) : this[inner.op](inner.parts.map(walk)));
        });
        return walk(formula);
    }
    join(op, given, neutral, absorbing) {
        this.budget.spend(1 + given.length / 4);
        if (given.includes(absorbing))
            return absorbing;
        const telling = given.filter((part) => part !== neutral);
        if (telling.length < 2)
            return telling[0] ?? neutral;
        const distinct = new Set();
        for (const part of telling)
            for (const inner of part.op === op ? part.parts : [part])
                distinct.add(inner);
        this.budget.spend(distinct.size / 4);
        const parts = [...distinct];
        if (parts.some((part) => part.op === 'not' && distinct.has(part.part)))
            return absorbing;
        if (parts.length < 2)
            return parts[0] ?? neutral;
        const key = op +
            parts
                .map(({ id }) => id)
                .sort((a, b) => a - b)
                .join();
        return (0,_maps_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .k)(this.made, key, () => ({ id: this.made.size, op, parts }));
    }
}
/** The parts that must all hold. */
function conjunctsOf(formula) {
    return formula.op === 'and' ? formula.parts : [formula];
}
/** The parts of which one must hold. */
function disjunctsOf(formula) {
    return formula.op === 'or' ? formula.parts : [formula];
}


/***/ }),

/***/ 3609:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   Oh: () => (/* binding */ Undecided),
/* harmony export */   __: () => (/* binding */ Budget)
/* harmony export */ });
/** A question that could not be answered. The message completes "could not be decided: …". */
class Undecided extends Error {
}
const DEEPEST = 450;
/** Bounds work by a count of steps and not by the clock, so that every machine gives the same verdict. */
class Budget {
    left;
    depth = 0;
    constructor(left) {
        this.left = left;
    }
    refill(steps) {
        this.left = steps;
    }
    spend(steps = 1) {
        this.left -= steps;
        if (this.left < 0)
            throw new Undecided('the comparison ran out of steps');
    }
    /** Runs one level of a recursion whose depth the input controls. */
    descend(work) {
        this.spend();
        if (this.depth >= DEEPEST)
            throw new Undecided('the schema leads too deep');
        this.depth++;
        try {
            return work();
        }
        finally {
            this.depth--;
        }
    }
}
/** The result of `work`, or why there is none. */
function attempt(work) {
    try {
        return work();
    }
    catch (error) {
        if (error instanceof Undecided)
            return error;
        if (error instanceof RangeError)
            return new Undecided('the schema leads too deep');
        throw error;
    }
}


/***/ }),

/***/ 8405:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ compareSchemas)
});

// EXTERNAL MODULE: ./build/json.js + 1 modules
var json = __webpack_require__(9489);
// EXTERNAL MODULE: ./build/maps.js
var maps = __webpack_require__(7929);
// EXTERNAL MODULE: ./build/schema/budget.js
var schema_budget = __webpack_require__(3609);
// EXTERNAL MODULE: ./build/schema/compile.js + 2 modules
var compile = __webpack_require__(1668);
// EXTERNAL MODULE: ./build/text.js
var build_text = __webpack_require__(977);
// EXTERNAL MODULE: ./build/schema/algebra.js
var algebra = __webpack_require__(6406);
// EXTERNAL MODULE: ./build/schema/terms.js
var schema_terms = __webpack_require__(2473);
;// CONCATENATED MODULE: ./build/schema/describe.js



const UNITS = { string: 'character', array: 'item', object: 'key' };
const FURTHER = { family: 'constraint', text: 'under further conditions' };
/** How a sentence names a place. */
function subjectOf(path, whole) {
    if (path.length === 0)
        return whole;
    const parts = path.map((step) => {
        if (step.kind === 'key')
            return `.${step.key}`;
        return step.kind === 'keys' ? '.*' : `[${step.kind === 'index' ? step.index : ''}]`;
    });
    return (0,build_text/* quote */.hD)(parts.join('').replace(/^\./, ''), 200);
}
/** The values of a term of one type, if it plainly lists them. */
function listedValues(solver, term) {
    const candidates = (inner) => {
        solver.terms.budget.spend();
        if (inner.op === 'atom')
            return inner.atom.kind === 'enum' ? [...inner.atom.values] : undefined;
        if (inner.op === 'not')
            return undefined;
        const lists = inner.parts.map(candidates);
        if (inner.op === 'and')
            return lists.find((list) => list !== undefined);
        return lists.includes(undefined) ? undefined : lists.flatMap((list) => list ?? []);
    };
    const values = candidates(term);
    return values && [...new Set(values)].filter((value) => term.op === 'atom' || solver.accepts(term, value) !== false);
}
/** Whether a part of a term speaks of an object or array as a whole, and not of one member. */
function isAboutWhole(part) {
    const inner = part.op === 'not' ? part.part : part;
    return inner.op === 'atom' && ['size', 'unique', 'contains'].includes(inner.atom.kind);
}
function conditionOf(solver, atom, holds) {
    const not = holds ? '' : 'not ';
    switch (atom.kind) {
        case 'bound': {
            if (Math.abs(atom.limit) === Number.MAX_SAFE_INTEGER && holds)
                return undefined;
            const words = (atom.side === 'min') === holds ? ['at least', 'above'] : ['at most', 'below'];
            return { family: 'bound', text: `${words[atom.exclusive === holds ? 1 : 0]} ${atom.limit}` };
        }
        case 'size': {
            const words = atom.side === 'min' ? ['at least', 'fewer than'] : ['at most', 'more than'];
            return { family: 'bound', text: `${words[holds ? 0 : 1]} ${(0,build_text/* count */.U9)(atom.limit, UNITS[atom.on])}` };
        }
        case 'multiple':
            return atom.of === 1 && holds ? undefined : { family: 'multiple', text: `${not}a multiple of ${atom.of}` };
        case 'pattern':
            return { family: 'pattern', text: `${not}matching ${(0,build_text/* quote */.hD)(atom.source)}` };
        case 'format':
            return { family: 'format', text: `${not}in the format ${atom.name}` };
        case 'enum':
            return { family: 'enum', text: `other than ${(0,build_text/* quoteAll */._R)([...atom.values])}` };
        case 'unique':
            return { family: 'unique', text: `${holds ? 'without' : 'with'} duplicates` };
        case 'contains': {
            const amount = holds ? `at least ${atom.least}` : `at most ${atom.least - 1}`;
            return { family: 'contains', text: `with ${amount} of ${describe(solver, atom.term)}` };
        }
        default:
            return FURTHER;
    }
}
function kindOf(solver, type, term) {
    const { terms } = solver;
    const all = (0,algebra/* conjunctsOf */.Re)(term);
    const implied = all.includes(terms.format('uri')) ? terms.format('uri-reference') : undefined;
    const parts = all.filter((part) => part !== implied && (!['object', 'array'].includes(type) || isAboutWhole(part)));
    const conditions = parts.flatMap((part) => {
        const inner = part.op === 'not' ? part.part : part;
        return (inner.op === 'atom' ? conditionOf(solver, inner.atom, inner === part) : FURTHER) ?? [];
    });
    const noun = all.includes(terms.multiple(1)) ? 'integer' : type === 'array' ? 'list' : type;
    return { noun, conditions: [...new Set(conditions)] };
}
function outlineOf(solver, term) {
    const outline = { values: [], kinds: [] };
    for (const type of schema_terms/* TYPES */.QE) {
        const options = (0,algebra/* disjunctsOf */.Dl)(solver.terms.restrict(term, type));
        for (const option of options) {
            const values = type === 'null' ? [null] : listedValues(solver, option);
            if (values)
                outline.values = outline.values.concat(values);
            else
                outline.kinds.push(kindOf(solver, type, option));
        }
    }
    const kinds = new Map(outline.kinds.map((kind) => [kindText(kind), kind]));
    return { values: [...new Set(outline.values)], kinds: [...kinds.values()] };
}
const conditionsText = (conditions) => conditions.map(({ text }) => text).join(', ');
function kindText({ noun, conditions }) {
    if (noun === 'boolean')
        return 'true or false';
    if (conditions.length === 0 && noun !== 'list' && noun !== 'object')
        return `any ${noun}`;
    const named = `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
    return conditions.length > 0 ? `${named} (${conditionsText(conditions)})` : named;
}
function outlineText({ values, kinds }, lead = 'one of ') {
    const free = kinds.filter(({ noun, conditions }) => conditions.length === 0 && noun !== 'integer');
    if (free.length === schema_terms/* TYPES */.QE.length - 1 && values.includes(null))
        return 'anything';
    const listed = values.length > 0 ? [(values.length > 1 ? lead : '') + (0,build_text/* quoteAll */._R)(values)] : [];
    return [...kinds.slice(0, 6).map(kindText), ...listed].join(' or ') || 'nothing';
}
function describe(solver, term) {
    return solver.terms.budget.descend(() => outlineText(outlineOf(solver, term)));
}
function missingFrom(whole, other) {
    const [values, kinds] = [new Set(other.values), new Set(other.kinds.map(kindText))];
    return {
        values: whole.values.filter((value) => !values.has(value)),
        kinds: whole.kinds.filter((kind) => !kinds.has(kindText(kind))),
    };
}
function conditionsChange(subject, before, after) {
    const only = (kind, other) => kind.conditions.filter(({ text }) => !other.conditions.some((condition) => condition.text === text));
    const [gone, come] = [only(before, after), only(after, before)];
    const family = [...gone, ...come][0]?.family ?? 'constraint';
    const [was, now] = [conditionsText(gone), conditionsText(come)];
    if (!was)
        return { rule: `${family}-added`, message: `${subject} was ${kindText(before)}; now ${kindText(after)}` };
    if (now)
        return { rule: `${family}-changed`, message: `${subject} was ${was}; now ${now}` };
    const unbounded = gone.every((condition) => condition.family === 'bound');
    const message = unbounded ? `${was}; now unbounded` : `${kindText(before)}; now ${kindText(after)}`;
    return { rule: `${family}-removed`, message: `${subject} was ${message}` };
}
/** How the values at one place changed, in words that need no knowledge of JSON Schema. */
function describeChange(solver, subject, terms) {
    const [before, after] = [outlineOf(solver, terms.before), outlineOf(solver, terms.after)];
    const [gone, come] = [missingFrom(before, after), missingFrom(after, before)];
    const sizeOf = ({ values, kinds }) => values.length + kinds.length;
    const listed = ({ values }) => values.some((value) => value !== null);
    const family = listed(gone) || listed(come) ? 'enum' : 'type';
    const [lost, gained] = [outlineText(gone, ''), outlineText(come, '')];
    const whole = `${subject} was ${outlineText(before)}; now ${outlineText(after)}`;
    if (sizeOf(gone) + sizeOf(come) === 0) {
        return { rule: 'constraint-changed', message: `${subject} takes other values than before` };
    }
    if (whole.endsWith(' anything') || outlineText(before) === 'anything')
        return { rule: 'type-changed', message: whole };
    if (sizeOf(gone) === 0)
        return { rule: `${family}-extended`, message: `${subject} now also takes ${gained}` };
    if (sizeOf(come) === 0)
        return { rule: `${family}-reduced`, message: `${subject} no longer takes ${lost}` };
    const [[old], [next]] = [gone.kinds, come.kinds];
    if (!old && !next)
        return { rule: 'enum-changed', message: `${subject} now takes ${gained}, and no longer ${lost}` };
    if (old && next && old.noun === next.noun && sizeOf(gone) + sizeOf(come) === 2) {
        return conditionsChange(subject, old, next);
    }
    if (family === 'type')
        return { rule: 'type-changed', message: whole };
    return { rule: listed(come) ? 'enum-added' : 'enum-removed', message: whole };
}

// EXTERNAL MODULE: ./build/schema/document.js
var schema_document = __webpack_require__(9841);
// EXTERNAL MODULE: ./build/schema/example.js
var example = __webpack_require__(5288);
// EXTERNAL MODULE: ./build/schema/place.js
var schema_place = __webpack_require__(3581);
;// CONCATENATED MODULE: ./build/schema/describe-member.js




/** How it changed whether a key may or must be there. `taken` says which side allows it. */
function describeKey(container, key, taken) {
    const { places, required, renames, noun } = container;
    const pathOf = (name) => [...container.path, { kind: 'key', key: name }];
    const nameOf = (name) => subjectOf(pathOf(name), '');
    const need = (side) => (required[side].has(key) ? 'required' : 'optional');
    const worded = (rule, message, name = key) => ({ path: pathOf(name), rule, message });
    const [from, to] = [...renames].find((pair) => pair.includes(key)) ?? [];
    if (from !== undefined && to !== undefined) {
        return worded('parameter-renamed', `${nameOf(from)} was renamed to ${nameOf(to)}`, to);
    }
    if (!taken.before && (0,schema_place/* declares */.iv)(places.after, key)) {
        return worded('parameter-added', `new ${need('after')} ${noun} ${nameOf(key)}`);
    }
    if (!taken.after && (0,schema_place/* declares */.iv)(places.before, key)) {
        return worded('parameter-removed', `${need('before')} ${noun} ${nameOf(key)} is gone`);
    }
    if (taken.before !== taken.after) {
        return worded('parameter-changed', `${nameOf(key)} is ${taken.after ? 'now' : 'no longer'} allowed`);
    }
    const rule = required.after.has(key) ? 'required-added' : 'required-removed';
    return worded(rule, `${nameOf(key)} was ${need('before')}; now ${need('after')}`);
}
/** That only the side `yes` allows further keys or items. */
function describeRest(path, step, yes) {
    const start = `${path.length > 0 ? `${subjectOf(path, '')} ` : ''}now ${yes === 'after' ? 'accepts' : 'rejects'}`;
    if (step.kind !== 'keys')
        return { rule: 'items-changed', message: `${start} further items` };
    const keys = step.source === undefined ? 'unknown keys' : `keys matching ${(0,build_text/* quote */.hD)(step.source)}`;
    return { rule: yes === 'after' ? 'unknown-keys-allowed' : 'unknown-keys-rejected', message: `${start} ${keys}` };
}
/** That the side `yes` takes any object, where the other prescribes its fields. */
function describeFreeForm(path, yes) {
    const change = yes === 'after'
        ? 'had prescribed fields; now it takes any object'
        : 'took any object; now its fields are prescribed';
    return { rule: yes === 'after' ? 'shape-removed' : 'shape-added', message: `${subjectOf(path, '')} ${change}` };
}
/** The keys that `term` asks for, if it does nothing else. */
function keysRequiredBy(term) {
    const parts = term ? (0,algebra/* conjunctsOf */.Re)(term) : [];
    const keys = parts.flatMap((part) => (part.op === 'atom' && part.atom.kind === 'required' ? [part.atom.key] : []));
    return keys.length === parts.length ? keys : [];
}
/** A change that no single member accounts for. */
function describeCombination(path, terms, yes) {
    const subject = subjectOf(path, 'the schema');
    const namesOf = (keys) => keys.map((key) => subjectOf([...path, { kind: 'key', key }], '')).join(', ');
    const shared = new Set((0,algebra/* conjunctsOf */.Re)(terms[yes]));
    const [only, ...others] = (0,algebra/* conjunctsOf */.Re)(terms[(0,schema_place/* opposite */.Qv)(yes)]).filter((part) => !shared.has(part));
    const [first, second, ...more] = only && others.length === 0 ? (0,algebra/* disjunctsOf */.Dl)(only) : [];
    const [given, needed] = [keysRequiredBy(first?.op === 'not' ? first.part : undefined), keysRequiredBy(second)];
    if (given.length > 0 && needed.length > 0 && more.length === 0) {
        const verb = yes === 'after' ? 'no longer needs' : 'now needs';
        return { rule: 'dependency-changed', message: `${namesOf(given)} ${verb} ${namesOf(needed)} beside it` };
    }
    const what = !second && first?.op === 'atom' && first.atom.kind === 'members' ? 'keys' : 'a combination of values';
    const [now, was] = yes === 'after' ? ['accepts', 'rejected'] : ['rejects', 'accepted'];
    return { rule: 'combination-changed', message: `${subject} now ${now} ${what} that it ${was}` };
}

;// CONCATENATED MODULE: ./build/schema/renames.js



const MOST_CANDIDATES = 50;
const ALIKE = 0.5;
/** The parameters at a place that only changed their name: old name to new. */
function renamedKeys(compilers, places) {
    const keys = (0,schema_place/* bothSides */.g6)((side) => (0,schema_place/* declaredKeys */.PC)(places[side]).filter((key) => !(0,schema_place/* declares */.iv)(places[(0,schema_place/* opposite */.Qv)(side)], key)));
    const renames = new Map();
    const sizes = [keys.before.length, keys.after.length];
    if (sizes.some((size) => size === 0 || size > MOST_CANDIDATES))
        return renames;
    const { before, after } = (0,schema_place/* bothSides */.g6)((side) => keys[side].map((key) => parameterOf(compilers[side], places[side], key)));
    const alone = before.length === 1 && after.length === 1;
    const pairs = before
        .flatMap((old) => after.map((next) => ({ old, next, score: likeness(old, next, alone) })))
        .filter(({ score }) => score >= ALIKE)
        .sort((a, b) => b.score - a.score);
    for (const { old, next } of pairs) {
        if (![...renames.values()].includes(next.key))
            (0,maps/* remember */.k)(renames, old.key, () => next.key);
    }
    return renames;
}
function parameterOf(compiler, place, key) {
    const { schemas, nodes } = (0,schema_place/* enter */.Ve)(place, { kind: 'key', key });
    const descriptions = [...nodes].map(({ description }) => (typeof description === 'string' ? description : ''));
    return {
        key,
        term: compiler.terms.or(schemas.map((schema) => compiler.term(schema))),
        required: [...place.nodes].some(({ required }) => Array.isArray(required) && required.includes(key)),
        name: new Set((0,build_text/* wordsOf */.Z9)(key)),
        prose: new Set((0,build_text/* wordsOf */.Z9)(descriptions.join(' '))),
    };
}
/** A rename keeps the constraints, or it would hide a change. And `dryRun` giving way to `force` is none. */
function likeness(old, next, alone) {
    if (old.term !== next.term || old.required !== next.required)
        return 0;
    const name = (0,build_text/* overlap */.EF)(old.name, next.name);
    if (old.prose.size + next.prose.size > 0)
        return name === 1 ? 2 : (0,build_text/* overlap */.EF)(old.prose, next.prose) + name / 10;
    return alone && old.required ? 1 : name;
}

;// CONCATENATED MODULE: ./build/schema/steps.js

function containerOf(step) {
    return step.kind === 'key' || step.kind === 'keys' ? 'object' : 'array';
}
function keysOf(terms, { source, declared, patterns }) {
    const within = source === undefined ? terms.not(terms.or(patterns.map((other) => terms.pattern(other)))) : terms.pattern(source);
    return terms.without(within, terms.among(declared));
}
/** Values in which whatever stands at `step` is in `term`. */
function everywhereAt(terms, step, term) {
    if (term === terms.always)
        return term;
    switch (step.kind) {
        case 'key':
            return terms.property(step.key, term);
        case 'keys':
            return terms.members(keysOf(terms, step), term);
        case 'index':
            return terms.item(step.index, term);
        case 'items':
            return terms.rest(step.from, term);
    }
}
/** Values that hold a member of `term` at `step`. */
function somewhereAt(terms, step, term) {
    return terms.not(everywhereAt(terms, step, terms.not(term)));
}
/**
 * Returns, for any step, what can stand there in a member of `container`, which is restricted to objects or to arrays.
 * The answer may hold more than that, never less: so what lies outside it is surely rejected.
 */
function projector(solver, container) {
    const { terms } = solver;
    // An object with many properties would otherwise be read once for each of them.
    const indexes = new Map();
    const relevant = (term, step) => {
        const index = (0,maps/* remember */.k)(indexes, term, () => {
            const made = new Map();
            for (const part of term.parts) {
                const key = part.op === 'atom' && 'key' in part.atom ? part.atom.key : undefined;
                (0,maps/* remember */.k)(made, key, () => []).push(part);
            }
            return made;
        });
        return [...(index.get(undefined) ?? []), ...((step.kind === 'key' && index.get(step.key)) || [])];
    };
    function covers(atom, step) {
        if (atom.kind === 'property')
            return step.kind === 'key' && step.key === atom.key;
        if (atom.kind === 'item')
            return step.kind === 'index' && step.index === atom.index;
        if (atom.kind === 'rest')
            return (step.kind === 'index' ? step.index : step.kind === 'items' ? step.from : -1) >= atom.from;
        if (atom.kind !== 'members')
            return false;
        if (step.kind === 'key')
            return solver.accepts(atom.keys, step.key) === true;
        return (step.kind === 'keys' &&
            solver.isEmpty(terms.and([terms.type('string'), keysOf(terms, step), terms.not(atom.keys)])));
    }
    return (step) => {
        const memo = new Map();
        const project = (term) => (0,maps/* remember */.k)(memo, term, () => {
            if (term.op === 'not')
                return terms.always;
            if (term.op === 'atom')
                return 'term' in term.atom && covers(term.atom, step) ? term.atom.term : terms.always;
            return terms[term.op]((term.op === 'and' ? relevant(term, step) : term.parts).map(project));
        });
        return project(container);
    };
}
/** The keys that every member of a term for objects plainly must have. */
function requiredKeys(term, memo = new Map()) {
    return (0,maps/* remember */.k)(memo, term, () => {
        if (term.op === 'not')
            return new Set();
        if (term.op === 'atom')
            return new Set(term.atom.kind === 'required' ? [term.atom.key] : []);
        const sets = term.parts.map((part) => requiredKeys(part, memo));
        if (term.op === 'and')
            return new Set(sets.flatMap((set) => [...set]));
        return new Set([...(sets[0] ?? [])].filter((key) => sets.every((set) => set.has(key))));
    });
}

;// CONCATENATED MODULE: ./build/schema/locate.js







const CONTAINERS = ['object', 'array'];
/** A definition that is used in many places is reported at the first few. */
const MOST_VISITS = 16;
const MOST_TAG_VALUES = 64;
/** Splits the difference between two schemas into one piece for each changed place. */
function locate(locating, whole, roots) {
    const { solver, yes, nouns } = locating;
    const { terms } = solver;
    const no = (0,schema_place/* opposite */.Qv)(yes);
    const visits = new Map();
    const open = new Set();
    let real = 0;
    function report(spot, region, word) {
        if (solver.isEmpty(terms.and([spot.terms[yes], region])))
            return;
        const wording = word();
        const when = spot.given.length > 0 ? ` (when ${spot.given.map(({ text }) => text).join(' and ')})` : '';
        if (locating.report({ path: spot.path, ...wording, message: wording.message + when, region: spot.embed(region) }))
            real++;
    }
    function visit(spot) {
        // A change inside a recursion is reported where it first shows.
        const key = `${(0,schema_place/* identityOf */.cu)(spot.places.before)} ${(0,schema_place/* identityOf */.cu)(spot.places.after)}`;
        const beyond = terms.without(spot.terms[yes], spot.terms[no]);
        if (open.has(key) || solver.isEmpty(beyond))
            return;
        // Where anything goes, that says it all, and the rules that the other side has inside are no news each.
        const containers = spot.terms[yes] === terms.always && spot.path.length > 0 ? [] : CONTAINERS;
        const shared = containers.filter((type) => !solver.isEmpty(terms.and([spot.terms[no], terms.type(type)])));
        const outside = shared.map((type) => terms.and([terms.type(type), ...(0,algebra/* conjunctsOf */.Re)(terms.restrict(spot.terms[no], type)).filter(isAboutWhole)]));
        report(spot, terms.not(terms.or([spot.terms[no], ...outside])), () => describeChange(solver, subjectOf(spot.path, nouns.whole), spot.terms));
        const inside = shared.filter((type) => !solver.isEmpty(terms.and([beyond, terms.type(type)])));
        const innermost = [...spot.places[yes].nodes].at(-1);
        const visited = (visits.get(innermost) ?? 0) + 1;
        visits.set(innermost, visited);
        if (visited > MOST_VISITS)
            return;
        open.add(key);
        for (const type of inside) {
            terms.budget.descend(() => visitInside({ ...spot, terms: (0,schema_place/* bothSides */.g6)((side) => terms.restrict(spot.terms[side], type)) }, type));
        }
        open.delete(key);
    }
    function visitInside(spot, type) {
        if (type === 'object' &&
            spot.terms[yes] === terms.always &&
            spot.path.length > 0 &&
            (0,schema_place/* declaredKeys */.PC)(spot.places[no]).length > 0) {
            return report(spot, terms.without(terms.type(type), spot.terms[no]), () => describeFreeForm(spot.path, yes));
        }
        const project = (0,schema_place/* bothSides */.g6)((side) => projector(solver, spot.terms[side]));
        const required = (0,schema_place/* bothSides */.g6)((side) => requiredKeys(spot.terms[side]));
        const container = {
            ...spot,
            required,
            renames: renamedKeys(locating.compilers, spot.places),
            noun: nouns.property,
        };
        const steps = (0,schema_place/* stepsFrom */.i6)(Object.values(spot.places)).filter((step) => containerOf(step) === type);
        const wordKey = (key) => describeKey(container, key, (0,schema_place/* bothSides */.g6)((side) => !solver.isEmpty(project[side]({ kind: 'key', key }))));
        /** What the rejecting side demands of each member on its own. */
        const demands = [terms.type(type), ...(0,algebra/* conjunctsOf */.Re)(spot.terms[no]).filter(isAboutWhole)];
        for (const step of steps) {
            const inner = (0,schema_place/* bothSides */.g6)((side) => project[side](step));
            demands.push(everywhereAt(terms, step, inner[no]));
            if (inner.before === inner.after)
                continue;
            if (solver.isEmpty(inner[no])) {
                report(spot, somewhereAt(terms, step, terms.always), () => step.kind === 'key' ? wordKey(step.key) : describeRest(spot.path, step, yes));
            }
            else {
                visit({
                    terms: inner,
                    places: (0,schema_place/* bothSides */.g6)((side) => (0,schema_place/* enter */.Ve)(spot.places[side], step)),
                    path: [...spot.path, step],
                    embed: (term) => spot.embed(somewhereAt(terms, step, term)),
                    given: spot.given,
                });
            }
        }
        for (const key of required[no]) {
            demands.push(terms.required(key));
            if (!required[yes].has(key))
                report(spot, terms.not(terms.required(key)), () => wordKey(key));
        }
        const combined = terms.without(terms.and(demands), spot.terms[no]);
        if (solver.isEmpty(terms.and([spot.terms[yes], combined])))
            return;
        const found = real;
        if (type === 'object')
            visitByTag(spot, steps, project[yes]);
        if (real > found)
            return;
        report(spot, combined, () => describeCombination(spot.path, spot.terms, yes));
    }
    /** In a tagged union or under `if`, a change shows only once the tag's value is fixed. */
    function visitByTag(spot, steps, project) {
        for (const step of steps) {
            if (step.kind !== 'key' || spot.given.some(({ key }) => key === step.key))
                continue;
            const values = listedValues(solver, project(step)) ?? [];
            const cases = values.length > MOST_TAG_VALUES ? [] : values.map((value) => fix(spot, step.key, value));
            const decides = cases.some((one) => openChoices(one.terms[no]) < openChoices(spot.terms[no]));
            if (!decides)
                continue;
            for (const one of cases) {
                if (one.terms[no] !== terms.never && one.terms.before !== one.terms.after)
                    visitInside(one, 'object');
            }
            return;
        }
    }
    /** How many choices a term leaves open at its top. */
    function openChoices(term) {
        return (0,algebra/* conjunctsOf */.Re)(term).reduce((sum, part) => sum + (part.op === 'or' ? part.parts.length : 0), 0);
    }
    function fix(spot, key, value) {
        const fixed = (term) => terms.substitute(term, (atom, itself) => {
            if (atom.kind === 'required' && atom.key === key)
                return terms.always;
            const holds = atom.kind === 'property' && atom.key === key ? solver.accepts(atom.term, value) : undefined;
            return holds === undefined ? itself : holds ? terms.always : terms.never;
        });
        const step = { kind: 'key', key };
        return {
            ...spot,
            terms: (0,schema_place/* bothSides */.g6)((side) => fixed(spot.terms[side])),
            embed: (term) => spot.embed(terms.and([term, somewhereAt(terms, step, terms.among([value]))])),
            given: [...spot.given, { key, text: `${subjectOf([...spot.path, step], '')} is ${(0,build_text/* quote */.hD)(value)}` }],
        };
    }
    visit({ terms: whole, places: roots, path: [], embed: (term) => term, given: [] });
}

;// CONCATENATED MODULE: ./build/schema/branches.js




function tagsOf(place) {
    const constants = (0,schema_place/* declaredKeys */.PC)(place).flatMap((key) => [...(0,schema_place/* enter */.Ve)(place, { kind: 'key', key }).nodes].flatMap((node) => {
        const values = node.const === undefined ? (0,json/* listOf */.c3)(node.enum) : [node.const];
        return values.length === 1 ? [`${(0,build_text/* quote */.hD)(key)} is ${(0,build_text/* quote */.hD)(values[0] ?? null)}`] : [];
    }));
    return [...new Set(constants)].join(' and ');
}
/** The outermost alternatives at a place. A union of one is none. */
function branchesOf({ document, schemas, nodes }) {
    const all = [...nodes].flatMap((node) => [
        ...[node.anyOf, node.oneOf]
            .map(json/* listOf */.c3)
            .flatMap((list) => (list.length > 1 ? list.map((one) => ['union', one]) : [])),
        ['then', node.then],
        ['else', node.else],
    ]);
    const present = all.filter((entry) => entry[1] !== undefined);
    if (present.length === 0)
        return [];
    const outer = [...(0,schema_place/* placeOf */.$t)(document, schemas, new Set(present.map(([, schema]) => schema))).nodes];
    const outermost = new Set(outer.flatMap((node) => [...(0,json/* listOf */.c3)(node.anyOf), ...(0,json/* listOf */.c3)(node.oneOf), node.then, node.else]));
    return present.flatMap(([role, schema]) => {
        const place = outermost.has(schema) && (0,schema_place/* placeOf */.$t)(document, [schema]);
        return place ? [{ schema, place, role, tags: tagsOf(place) }] : [];
    });
}
/** The branches that are plainly the same on both sides: by what they accept, or else by their tags or their type. */
function pairBranches(compilers, places) {
    const left = (0,schema_place/* bothSides */.g6)((side) => new Set(branchesOf(places[side])));
    const pairs = [];
    const likenesses = [
        (branch, compiler) => String(compiler.term(branch.schema).id),
        ({ tags }) => tags,
        ({ place, tags }) => tags + (0,json/* canonical */.$N)([...place.nodes].flatMap((node) => node.type ?? [])),
    ];
    for (const likeness of likenesses) {
        const groups = (0,schema_place/* bothSides */.g6)((side) => (0,maps/* groupBy */.$)(left[side], (branch) => `${branch.role} ${likeness(branch, compilers[side])}`));
        for (const [key, [before, ...rivals]] of groups.before) {
            const [after, ...others] = groups.after.get(key) ?? [];
            if (!after || rivals.length + others.length > 0)
                continue;
            pairs.push({ before, after });
            left.before.delete(before);
            left.after.delete(after);
        }
    }
    return pairs;
}

// EXTERNAL MODULE: ./build/schema/keywords.js
var keywords = __webpack_require__(2172);
// EXTERNAL MODULE: ./build/schema/formats.js
var formats = __webpack_require__(3761);
;// CONCATENATED MODULE: ./build/schema/note.js






function note_kindOf(document, keyword, value) {
    if (keywords/* PROSE */.W_.has(keyword))
        return 'prose';
    if (keywords/* SETTINGS */.yy.has(keyword) || (keyword === 'format' && !(0,formats/* isKnownFormat */.RZ)(value)))
        return 'setting';
    if (keyword === '$schema')
        return (0,schema_document/* isKnownDialect */.Yi)(value) ? undefined : 'unknown';
    return (0,schema_document/* understands */.sr)(document, keyword) ? undefined : 'unknown';
}
function notesOf(document, nodes) {
    return [...nodes].flatMap((node) => Object.entries(node).flatMap(([keyword, value]) => {
        const kind = note_kindOf(document, keyword, value);
        return kind ? [{ kind, keyword, value }] : [];
    }));
}
function identityOfNote({ keyword, value }) {
    return keyword + (typeof value === 'string' ? `"${value}` : ` ${(0,json/* canonical */.$N)(value)}`);
}
/** The changes made by the notes that only one side has. */
function changesOf(only, spot) {
    return [...(0,maps/* groupBy */.$)([...only.before, ...only.after], ({ keyword }) => keyword)].map(([keyword, [{ kind }]]) => {
        const values = (0,schema_place/* bothSides */.g6)((side) => {
            const found = only[side].filter((note) => note.keyword === keyword);
            return [...new Map(found.map((note) => [identityOfNote(note), note.value])).values()];
        });
        return { kind, keyword, ...spot, values };
    });
}

;// CONCATENATED MODULE: ./build/schema/stray-notes.js




/** Notes that describe no place in a value, such as those in unused `$defs`. A model reads them all the same. */
function strayChanges(documents, placed) {
    const byPointer = (0,schema_place/* bothSides */.g6)((side) => new Map([...documents[side].nodes].map(([node, { pointer }]) => [pointer, node])));
    const stray = [...byPointer.before, ...byPointer.after].flatMap(([pointer, node]) => placed.has(node) ? [] : [pointer]);
    if (stray.length === 0)
        return [];
    const anywhere = (0,schema_place/* bothSides */.g6)((side) => new Set(notesOf(documents[side], documents[side].nodes.keys()).map(identityOfNote)));
    return [...new Set(stray)].flatMap((pointer) => {
        const only = (0,schema_place/* bothSides */.g6)((side) => {
            const [node, twin] = [byPointer[side].get(pointer), byPointer[(0,schema_place/* opposite */.Qv)(side)].get(pointer)];
            if (!node || placed.has(node))
                return [];
            return notesOf(documents[side], [node]).filter((note) => twin ? !(0,json/* sameJson */.Vk)((0,json/* own */.ZV)(twin, note.keyword), note.value) : !anywhere[(0,schema_place/* opposite */.Qv)(side)].has(identityOfNote(note)));
        });
        return changesOf(only, { pointer, subject: (0,build_text/* quote */.hD)((0,json/* keysOfPointer */.fn)(pointer).join('.'), 200) });
    });
}

;// CONCATENATED MODULE: ./build/schema/notes.js









const notesAt = ({ document, nodes }) => notesOf(document, nodes);
/** Most of two schemas is like this, and needs no closer look. */
function isSameText({ before, after }) {
    const text = JSON.stringify(before.schemas);
    return text === JSON.stringify(after.schemas) && !text.includes('"$ref"');
}
function changedAt(places, apart) {
    const notes = (0,schema_place/* bothSides */.g6)((side) => notesAt(places[side]));
    const known = (0,schema_place/* bothSides */.g6)((side) => new Set([...notes[side], ...(apart?.around[side].flatMap(notesAt) ?? [])].map(identityOfNote)));
    return (0,schema_place/* bothSides */.g6)((side) => notes[side].filter((note) => !known[(0,schema_place/* opposite */.Qv)(side)].has(identityOfNote(note))));
}
/** Of several defaults for one value, such as one beside a `$ref` and its target's, the outermost counts. */
function overridden(places) {
    const isPlain = ({ nodes }) => ![...nodes].some((node) => node.anyOf || node.oneOf || node.if);
    const first = (0,schema_place/* bothSides */.g6)((side) => isPlain(places[side]) && places[side].schemas.length === 1
        ? notesAt(places[side]).find(({ keyword }) => keyword === 'default')
        : undefined);
    const { before, after } = first;
    return before && after && !(0,json/* sameJson */.Vk)(before.value, after.value)
        ? { before: [before], after: [after] }
        : { before: [], after: [] };
}
/** A change is told of its branches only where that says more than the place as a whole does. */
function merged(ofWhole, ofBranches) {
    const keyOf = ({ pointer, keyword }) => `${keyword} ${pointer}`;
    const byKey = (0,maps/* groupBy */.$)(ofBranches, keyOf);
    const wholes = ofWhole.filter((whole) => {
        const parts = byKey.get(keyOf(whole)) ?? [];
        if (parts.every(({ values }) => (0,json/* sameJson */.Vk)(values, whole.values)))
            return byKey.delete(keyOf(whole)) || true;
        const told = (0,schema_place/* bothSides */.g6)((side) => new Set(parts.flatMap(({ values }) => values[side].map(json/* canonical */.$N))));
        return ['before', 'after'].some((side) => whole.values[side].some((value) => !told[side].has((0,json/* canonical */.$N)(value))));
    });
    return [...wholes, ...[...byKey.values()].flat()];
}
/** Compares notes by the place that they describe, so that a `$ref` or a union around them changes nothing. */
function compareNotes(compilers, roots) {
    const { budget } = compilers.before.terms;
    const [ofWhole, ofBranches] = [[], []];
    const seen = new Set();
    const placed = new Set();
    function markPlaced(schema) {
        if (!(0,json/* isObject */.Gv)(schema))
            return;
        placed.add(schema);
        for (const [, inner] of (0,keywords/* subschemasOf */.mN)(schema))
            markPlaced(inner);
    }
    function visit(places, path, apart) {
        if (isSameText(places))
            return [...places.before.schemas, ...places.after.schemas].forEach(markPlaced);
        const identity = `${(0,schema_place/* identityOf */.cu)(places.before)} ${(0,schema_place/* identityOf */.cu)(places.after)} ${apart !== undefined}`;
        if (places.before.nodes.size + places.after.nodes.size === 0 || seen.has(identity))
            return;
        seen.add(identity);
        for (const { nodes } of Object.values(places))
            for (const node of nodes)
                placed.add(node);
        const report = (only, at) => {
            if (only.before.length + only.after.length === 0)
                return;
            const subject = subjectOf(at, apart?.tags ? 'the schema' : '') + (apart?.tags ? ` (when ${apart.tags})` : '');
            const spot = { pointer: (0,json/* pointerOf */.rq)(at.map(schema_place/* segmentOf */.dJ)), subject };
            (apart ? ofBranches : ofWhole).push(...changesOf(only, spot));
        };
        const changed = changedAt(places, apart);
        report(changed, path);
        if (![...changed.before, ...changed.after].some(({ keyword }) => keyword === 'default'))
            report(overridden(places), path);
        const renames = renamedKeys(compilers, places);
        const oldNames = new Map([...renames].map(([from, to]) => [to, from]));
        for (const step of (0,schema_place/* stepsFrom */.i6)(Object.values(places))) {
            budget.spend((places.before.nodes.size + places.after.nodes.size) / 2);
            if (step.kind === 'key' && renames.has(step.key))
                continue;
            const steps = {
                before: step.kind === 'key' ? { kind: 'key', key: oldNames.get(step.key) ?? step.key } : step,
                after: step,
            };
            if (step.kind === 'key') {
                const declared = (0,schema_place/* bothSides */.g6)((side) => [places[side], ...(apart?.around[side] ?? [])].some((place) => (0,schema_place/* declares */.iv)(place, step.key)));
                const name = { kind: 'name', keyword: 'properties', value: step.key };
                report((0,schema_place/* bothSides */.g6)((side) => (declared[side] && !declared[(0,schema_place/* opposite */.Qv)(side)] ? [name] : [])), [...path, step]);
            }
            const inner = (0,schema_place/* bothSides */.g6)((side) => (0,schema_place/* enter */.Ve)(places[side], steps[side]));
            const around = apart && (0,schema_place/* bothSides */.g6)((side) => apart.around[side].map((place) => (0,schema_place/* enter */.Ve)(place, steps[side])));
            budget.descend(() => visit(inner, [...path, step], apart && around && { ...apart, around }));
        }
        visitBranches(places, path, apart);
    }
    /** Seen as a whole, a place hides a change in one branch while a sibling still has the same note. */
    function visitBranches(places, path, outer) {
        const pairs = pairBranches(compilers, places);
        if (pairs.length === 0)
            return;
        const around = (0,schema_place/* bothSides */.g6)((side) => {
            const { document, schemas } = places[side];
            return [
                ...(outer?.around[side] ?? []),
                (0,schema_place/* placeOf */.$t)(document, schemas, new Set(pairs.map((pair) => pair[side].schema))),
            ];
        });
        for (const pair of pairs) {
            const apart = { around, tags: pair.after.tags || (outer?.tags ?? '') };
            budget.descend(() => visit((0,schema_place/* bothSides */.g6)((side) => pair[side].place), path, apart));
        }
    }
    visit(roots, []);
    return [
        ...merged(ofWhole, ofBranches),
        ...strayChanges((0,schema_place/* bothSides */.g6)((side) => roots[side].document), placed),
    ];
}

// EXTERNAL MODULE: ./build/schema/solver/solver.js + 8 modules
var solver_solver = __webpack_require__(4433);
;// CONCATENATED MODULE: ./build/schema/undeclared.js




// An open object accepts any key, so a new `overwrite: boolean` would be a narrowing to a validator. To a reviewer it
// is a new power. So a key counts as forbidden where a schema lists its properties and says nothing of that key.
function saysSomething(schema) {
    return (0,json/* isObject */.Gv)(schema) && Object.keys(schema).some(keywords/* isValidationKeyword */.rl);
}
function forbids(place, key, atRoot) {
    const nodes = [...place.nodes];
    return (!(0,schema_place/* declares */.iv)(place, key) &&
        (atRoot || nodes.some((node) => (0,json/* entriesOf */.Mc)(node.properties).length > 0)) &&
        !nodes.some((node) => saysSomething(node.additionalProperties) || saysSomething(node.unevaluatedProperties)) &&
        !nodes.some((node) => (0,schema_place/* schemasByPattern */.ER)(node, key).length > 0));
}
/** Whether a schema asks for a key that it does not list. With no other side to compare with, such a key is no news. */
function invites(place, key) {
    const freeForm = (0,schema_place/* declaredKeys */.PC)(place).length === 0;
    return [...place.nodes].some((node) => {
        const dependents = [node.dependentRequired, node.dependentSchemas, node.dependencies].flatMap(json/* entriesOf */.Mc);
        const named = [node.required, ...dependents.flatMap(([, needs]) => [needs, (0,json/* own */.ZV)(needs, 'required')])];
        return (named.some((keys) => (0,json/* listOf */.c3)(keys).includes(key)) ||
            dependents.some(([, needs]) => (0,json/* own */.ZV)((0,json/* own */.ZV)(needs, 'properties'), key) !== undefined) ||
            (freeForm &&
                [node.additionalProperties, node.propertyNames].some((schema) => schema !== undefined && schema !== false)));
    });
}
/** What the first schema counts as forbidding: the properties, at any depth, that only the other declares. */
function undeclaredTerm(mine, other, name) {
    const { terms } = mine.compiler;
    const made = new Map();
    let forbidsAny = false;
    const meaning = (compiler, place) => terms.or(place.schemas.map((schema) => compiler.term(schema)));
    function at(here, there, atRoot) {
        if (there.nodes.size === 0 || (here.nodes.size === 0 && !atRoot))
            return terms.always;
        if (meaning(mine.compiler, here) === meaning(other.compiler, there))
            return terms.always;
        const key = `${name} ${atRoot} ${(0,schema_place/* identityOf */.cu)(here)} ${(0,schema_place/* identityOf */.cu)(there)}`;
        const known = made.get(key);
        if (known)
            return known;
        made.set(key, terms.link(key, () => term));
        const steps = (0,schema_place/* stepsFrom */.i6)([here, there]);
        terms.budget.spend((steps.length * (here.nodes.size + there.nodes.size)) / 2);
        const forbidden = (0,schema_place/* declaredKeys */.PC)(there).filter((one) => forbids(here, one, atRoot));
        forbidsAny ||= forbidden.length > 0;
        const term = terms.budget.descend(() => terms.and([
            ...forbidden.map((one) => terms.property(one, terms.never)),
            ...steps.map((step) => everywhereAt(terms, step, at((0,schema_place/* enter */.Ve)(here, step), (0,schema_place/* enter */.Ve)(there, step), false))),
        ]));
        made.set(key, term);
        return term;
    }
    const whole = at(mine.place, other.place, true);
    // Through a recursion, a term that forbids nothing does not come out as plainly true.
    return forbidsAny ? whole : terms.always;
}
/** The pointer of a key in `value` that counts as forbidden at `place`, and that `other`, if given, declares. */
function undeclaredKey(value, place, other, path = []) {
    if (place.nodes.size === 0 && path.length > 0)
        return undefined;
    for (const [step, member] of (0,schema_place/* membersOf */.lS)(value)) {
        const here = [...path, (0,schema_place/* segmentOf */.dJ)(step)];
        const candidate = step.kind === 'key' && (other ? (0,schema_place/* declares */.iv)(other, step.key) : !invites(place, step.key));
        if (candidate && forbids(place, step.key, path.length === 0))
            return (0,json/* pointerOf */.rq)(here);
        const inner = typeof member === 'object' && undeclaredKey(member, (0,schema_place/* enter */.Ve)(place, step), other && (0,schema_place/* enter */.Ve)(other, step), here);
        if (inner)
            return inner;
    }
    return undefined;
}

// EXTERNAL MODULE: ./node_modules/@cfworker/json-schema/dist/esm/format.js
var format = __webpack_require__(4025);
// EXTERNAL MODULE: ./node_modules/@cfworker/json-schema/dist/esm/validate.js + 4 modules
var validate = __webpack_require__(7916);
// EXTERNAL MODULE: ./build/schema/malformed.js
var malformed = __webpack_require__(6547);
// EXTERNAL MODULE: ./build/schema/regex/match.js
var match = __webpack_require__(2991);
;// CONCATENATED MODULE: ./build/schema/validator.js










/** Besides these, one reference may be followed for each character of the value. */
const SPARE_REFERENCES = 100_000;
const hooks = format/* format */.G;
const BUILT_IN_FORMATS = new Set(Object.keys(hooks).filter((name) => name !== 'url'));
const SPELLED_OUT = new Set(['$defs', 'definitions', 'items', 'prefixItems', 'additionalItems', 'pattern', 'format']);
/** A schema that runs `test` on strings. The library's formats are the only place for code of ours. */
function hook(name, test) {
    hooks[name] ??= test;
    return { format: name };
}
const patternHook = (source) => hook(`pattern ${source}`, (text) => (0,match/* matches */.c)(source, text));
/** An ordinary validator, which shares no reasoning with the solver, kept from the inputs on which it would not end. */
function validatorFor(document) {
    const targets = [];
    const faults = [];
    const prepared = new Map();
    const budget = new schema_budget/* Budget */.__(0);
    const refer = (target, fault) => {
        faults[targets.length] = fault;
        return String(targets.push(target) - 1);
    };
    function prepare(schema) {
        if (typeof schema === 'boolean' || Array.isArray(schema))
            return schema;
        const fault = (0,json/* isObject */.Gv)(schema)
            ? [...(0,malformed/* malformedKeywords */.G)(schema), '$dynamicRef', '$recursiveRef'].find((key) => key in schema)
            : schema;
        if (!(0,json/* isObject */.Gv)(schema) || fault !== undefined)
            return { $ref: refer(undefined, `${(0,build_text/* quote */.hD)(fault ?? null)} cannot be validated`) };
        const copy = {};
        for (const [keyword, value] of Object.entries(schema)) {
            if (!(0,schema_document/* understands */.sr)(document, keyword) || SPELLED_OUT.has(keyword) || (value === null && keyword !== 'const'))
                continue;
            const kept = keywords/* ASSERTIONS */.Yx.has(keyword) ? value : (0,keywords/* mapSubschemas */.TY)(keyword, value, prepare);
            if (kept !== undefined)
                copy[keyword] = kept;
        }
        if (schema.$ref !== undefined) {
            copy.$ref = refer((0,schema_document/* targetOf */.$r)(document, schema), `the reference ${(0,build_text/* quote */.hD)(schema.$ref)} leads to nothing`);
        }
        if (schema.nullable === true && schema.type)
            copy.type = [schema.type, 'null'].flat();
        for (const [exclusive, bound] of Object.entries({ exclusiveMinimum: 'minimum', exclusiveMaximum: 'maximum' })) {
            if (typeof schema[exclusive] !== 'boolean')
                continue;
            delete copy[exclusive];
            if (schema[exclusive] && schema[bound] !== undefined)
                copy[exclusive] = schema[bound];
        }
        const { prefix, rest } = (0,schema_document/* tupleOf */.cF)(document, schema);
        if (prefix.length > 0)
            copy.prefixItems = prefix.map(prepare);
        if (rest !== undefined)
            copy.items = prepare(rest);
        const more = textTests(schema).map((test) => ('format' in test || 'propertyNames' in test ? test : prepare(test)));
        if (more.length > 0)
            copy.allOf = [...(0,json/* listOf */.c3)(copy.allOf), ...more];
        return copy;
    }
    const lookup = new Proxy({}, {
        get(_, index) {
            budget.spend();
            const target = targets[Number(index)];
            if (target === undefined)
                throw new schema_budget/* Undecided */.Oh(faults[Number(index)]);
            return (0,maps/* remember */.k)(prepared, target, () => prepare(target));
        },
    });
    const root = { $ref: refer(document.root, '') };
    return (value) => (0,schema_budget/* attempt */.CD)(() => {
        budget.refill(SPARE_REFERENCES + JSON.stringify(value).length);
        try {
            const { errors } = (0,validate/* validate */.t)(value, root, '2020-12', lookup, true);
            const cause = errors.findLast(({ keyword }) => keyword !== 'false') ?? errors[0];
            if (!cause)
                return { valid: true };
            const pointer = (0,json/* pointerOf */.rq)((0,json/* keysOfPointer */.fn)(decodeURI(errors.at(-1)?.instanceLocation ?? '')));
            return { valid: false, pointer, keyword: cause.error.includes('format "pattern ') ? 'pattern' : cause.keyword };
        }
        catch (error) {
            if (error instanceof schema_budget/* Undecided */.Oh || error instanceof RangeError)
                throw error;
            throw new schema_budget/* Undecided */.Oh('the validator cannot read the schema or the value');
        }
    });
}
function textTests(schema) {
    const name = typeof schema.format === 'string' ? schema.format : '';
    const known = formats/* STRING_FORMATS */.lv.get(name);
    // The library matches `patternProperties` itself. `allOf` comes first, so this stops it where it would not end.
    const keyGuards = Object.keys((0,json/* isObject */.Gv)(schema.patternProperties) ? schema.patternProperties : {}).map((source) => ({
        propertyNames: hook(`key ${source}`, (key) => (0,match/* matches */.c)(source, key) || true),
    }));
    return [
        typeof schema.pattern === 'string' ? patternHook(schema.pattern) : undefined,
        known &&
            (BUILT_IN_FORMATS.has(name) ? { format: name } : hook(`near ${name}`, (text) => (0,match/* matches */.c)(known.possible, text))),
        formats/* FORMATS_AS_KEYWORDS */.Re.get(name),
        ...keyGuards,
    ].filter((test) => test !== undefined);
}

;// CONCATENATED MODULE: ./build/schema/compare.js














/** Steps for each phase of a comparison: a fixed amount, and some more for each subschema. */
const STEPS = { fixed: 300_000, aNode: 60 };
const LABELS = { after: 'widened', before: 'narrowed' };
const NOUNS = { whole: 'the input', property: 'parameter' };
function unproven(pointer, subject, why) {
    return {
        label: 'unproven',
        pointer,
        rule: 'undecided',
        message: `${subject} changed, and its effect is unproven: ${why}`,
    };
}
/** What `after` accepts that `before` rejects and the reverse, with an example for each changed place. */
function compareSchemas(schemas, nouns = NOUNS) {
    const documents = (0,schema_place/* bothSides */.g6)((side) => (0,schema_document/* openDocument */.EJ)(schemas[side]));
    const steps = STEPS.fixed + STEPS.aNode * (documents.before.nodes.size + documents.after.nodes.size);
    const terms = new schema_terms/* Terms */.iI(new schema_budget/* Budget */.__(0));
    const solver = new solver_solver/* Solver */.O(terms);
    const compilers = (0,schema_place/* bothSides */.g6)((side) => new compile/* Compiler */.Q(documents[side], terms));
    const roots = (0,schema_place/* bothSides */.g6)((side) => (0,schema_place/* rootOf */.I5)(documents[side]));
    const validators = (0,schema_place/* bothSides */.g6)((side) => validatorFor(documents[side]));
    const phase = (work) => {
        terms.budget.refill(steps);
        return (0,schema_budget/* attempt */.CD)(work);
    };
    function witnessOf(yes, goal, answer) {
        if (answer.kind !== 'member')
            return answer.kind === 'empty' ? undefined : new schema_budget/* Undecided */.Oh(answer.why);
        terms.budget.spend(answer.weight / 64);
        const value = (0,example/* polish */.A)(solver, goal, answer.value, roots[yes]);
        const [accepting, rejecting] = [validators[yes](value), validators[(0,schema_place/* opposite */.Qv)(yes)](value)];
        if (accepting instanceof schema_budget/* Undecided */.Oh)
            return accepting;
        if (rejecting instanceof schema_budget/* Undecided */.Oh)
            return rejecting;
        if (accepting.valid && !rejecting.valid)
            return { value };
        const undeclared = accepting.valid && undeclaredKey(value, roots[(0,schema_place/* opposite */.Qv)(yes)], roots[yes]);
        return undeclared ? { value, undeclared } : new schema_budget/* Undecided */.Oh('a validator did not confirm the example');
    }
    function direction(yes, whole) {
        const beyond = () => terms.without(whole[yes], whole[(0,schema_place/* opposite */.Qv)(yes)]);
        const overall = phase(() => solver.solve(beyond()));
        if (!(overall instanceof schema_budget/* Undecided */.Oh) && overall.kind === 'empty')
            return [];
        const changes = new Map();
        const report = ({ path, rule, message, region }) => {
            const pointer = (0,json/* pointerOf */.rq)(path.map(schema_place/* segmentOf */.dJ));
            const key = `${pointer} ${rule}`;
            if (changes.get(key)?.message === message.replace(/ \(when .*/s, ''))
                return false;
            const goal = terms.and([whole[yes], region]);
            const witness = witnessOf(yes, goal, solver.solve(goal));
            if (!witness)
                return false;
            const change = witness instanceof schema_budget/* Undecided */.Oh
                ? unproven(pointer, subjectOf(path, 'the schema'), witness.message)
                : { label: LABELS[yes], pointer, rule, message, witness };
            (0,maps/* remember */.k)(changes, changes.has(key) ? `${key} ${message}` : key, () => change);
            return true;
        };
        const stopped = phase(() => locate({ solver, compilers, yes, nouns, report }, whole, roots));
        const found = [...changes.values()];
        if (found.length > 0)
            return stopped ? [...found, unproven('', 'more of the schema', stopped.message)] : found;
        const witness = overall instanceof schema_budget/* Undecided */.Oh ? overall : phase(() => witnessOf(yes, beyond(), overall));
        if (witness instanceof schema_budget/* Undecided */.Oh)
            return [unproven('', 'the schema', witness.message)];
        const message = yes === 'after' ? 'now accepts values that it rejected' : 'now rejects values that it accepted';
        return [{ label: LABELS[yes], pointer: '', rule: 'schema-changed', message, witness }];
    }
    const plain = phase(() => (0,schema_place/* bothSides */.g6)((side) => compilers[side].term(schemas[side])));
    const views = (0,schema_place/* bothSides */.g6)((side) => ({ place: roots[side], compiler: compilers[side] }));
    const whole = plain instanceof schema_budget/* Undecided */.Oh
        ? plain
        : phase(() => (0,schema_place/* bothSides */.g6)((side) => terms.and([plain[side], undeclaredTerm(views[side], views[(0,schema_place/* opposite */.Qv)(side)], side)])));
    const notes = phase(() => compareNotes(compilers, roots));
    const changes = whole instanceof schema_budget/* Undecided */.Oh
        ? [unproven('', 'the schema', whole.message)]
        : [...direction('after', whole), ...direction('before', whole)];
    if (notes instanceof schema_budget/* Undecided */.Oh)
        changes.push(unproven('', 'the schema', notes.message));
    const distinct = new Map(changes.map((change) => [`${change.label} ${change.pointer} ${change.message}`, change]));
    return { changes: [...distinct.values()], notes: notes instanceof schema_budget/* Undecided */.Oh ? [] : notes };
}


/***/ }),

/***/ 1668:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ Compiler)
});

// EXTERNAL MODULE: ./build/json.js + 1 modules
var json = __webpack_require__(9489);
// EXTERNAL MODULE: ./build/maps.js
var maps = __webpack_require__(7929);
// EXTERNAL MODULE: ./build/text.js
var build_text = __webpack_require__(977);
// EXTERNAL MODULE: ./build/schema/document.js
var schema_document = __webpack_require__(9841);
// EXTERNAL MODULE: ./build/schema/formats.js
var formats = __webpack_require__(3761);
// EXTERNAL MODULE: ./build/schema/keywords.js
var keywords = __webpack_require__(2172);
// EXTERNAL MODULE: ./build/schema/malformed.js
var schema_malformed = __webpack_require__(6547);
// EXTERNAL MODULE: ./build/schema/algebra.js
var algebra = __webpack_require__(6406);
;// CONCATENATED MODULE: ./build/schema/one-of.js

/** For each key that a branch requires and lists the values of, those values. */
function tagsOf(terms, branch) {
    const parts = new Set((0,algebra/* conjunctsOf */.Re)(branch));
    const tags = new Map();
    for (const part of parts) {
        if (part.op !== 'atom' || part.atom.kind !== 'property' || !parts.has(terms.required(part.atom.key)))
            continue;
        for (const inner of (0,algebra/* conjunctsOf */.Re)(part.atom.term)) {
            if (inner.op === 'atom' && inner.atom.kind === 'enum')
                tags.set(part.atom.key, inner.atom.values);
        }
    }
    return tags;
}
/** Whether one key tells the branches apart, so that no object can be in two of them. */
function isTagged(terms, branches) {
    const tags = branches.map((branch) => tagsOf(terms, branch));
    return [...(tags[0]?.keys() ?? [])].some((key) => {
        const values = tags.flatMap((own) => [...(own.get(key) ?? [])]);
        return tags.every((own) => own.has(key)) && new Set(values).size === values.length;
    });
}
/** By halves, so that the term grows as n log n. */
function atMostOne(terms, branches) {
    if (branches.length < 2)
        return terms.always;
    const [left, right] = [branches.slice(0, branches.length >> 1), branches.slice(branches.length >> 1)];
    const both = terms.and([terms.or(left), terms.or(right)]);
    return terms.and([terms.not(both), atMostOne(terms, left), atMostOne(terms, right)]);
}
function exactlyOne(terms, branches) {
    const object = terms.type('object');
    const tagged = isTagged(terms, branches);
    if (tagged && branches.every((branch) => (0,algebra/* conjunctsOf */.Re)(branch).includes(object)))
        return terms.or(branches);
    // Sorted, so that the order of the branches changes nothing.
    const apart = atMostOne(terms, branches.toSorted((a, b) => a.id - b.id));
    return terms.and([terms.or(branches), tagged ? terms.or([object, apart]) : apart]);
}

// EXTERNAL MODULE: ./build/schema/references.js
var references = __webpack_require__(8258);
// EXTERNAL MODULE: ./build/schema/regex/automaton.js
var automaton = __webpack_require__(4332);
// EXTERNAL MODULE: ./build/schema/terms.js
var schema_terms = __webpack_require__(2473);
;// CONCATENATED MODULE: ./build/schema/unevaluated.js


/** `unevaluatedProperties` and `unevaluatedItems` of `node`, said without annotations. */
function unevaluatedTerms(source, node) {
    const { terms, document } = source;
    const keys = (0,schema_document/* keywordOf */.XL)(document, node, 'unevaluatedProperties');
    const items = (0,schema_document/* keywordOf */.XL)(document, node, 'unevaluatedItems');
    if (keys === undefined && items === undefined)
        return [];
    const ways = coverages(source, node, true).map((coverage) => terms.and([
        coverage.when,
        terms.members(terms.not(coverage.keys), source.term(keys)),
        terms.rest(coverage.prefix, terms.or([coverage.items, source.term(items)])),
    ]));
    return [terms.or(ways)];
}
function coverages(source, schema, outermost = false) {
    const { terms, document } = source;
    const nothing = { when: terms.always, keys: terms.never, prefix: 0, items: terms.never };
    if (!(0,json/* isObject */.Gv)(schema))
        return [nothing];
    const inside = (inner) => terms.budget.descend(() => coverages(source, inner));
    const given = (when, ways) => ways.map((way) => ({ ...way, when: terms.and([when, way.when]) }));
    const ifValid = (inner) => given(source.term(inner), inside(inner));
    const both = (left, right) => left.flatMap((a) => right.map((b) => ({
        when: terms.and([a.when, b.when]),
        keys: terms.or([a.keys, b.keys]),
        prefix: Math.max(a.prefix, b.prefix),
        items: terms.or([a.items, b.items]),
    })));
    const { prefix, rest } = (0,schema_document/* tupleOf */.cF)(document, schema);
    const allKeys = schema.additionalProperties ?? (outermost ? undefined : schema.unevaluatedProperties);
    const allItems = rest ?? (outermost ? undefined : schema.unevaluatedItems);
    const itself = {
        when: terms.always,
        keys: allKeys === undefined ? source.namedKeys(schema) : terms.always,
        prefix: prefix.length,
        items: allItems === undefined ? source.term(schema.contains ?? false) : terms.always,
    };
    const factors = [
        ...[source.soundTarget(schema), ...(0,json/* listOf */.c3)(schema.allOf)].map(inside),
        ...(0,json/* listOf */.c3)(schema.anyOf).map((branch) => [nothing, ...ifValid(branch)]),
        ...(Array.isArray(schema.oneOf) ? [schema.oneOf.flatMap(ifValid)] : []),
        ...[...(0,json/* entriesOf */.Mc)(schema.dependentSchemas), ...(0,json/* entriesOf */.Mc)(schema.dependencies)].map(([key, dependent]) => [
            nothing,
            ...given(terms.and([terms.type('object'), terms.required(key)]), inside(dependent)),
        ]),
    ];
    if (schema.if !== undefined) {
        const otherwise = given(terms.not(source.term(schema.if)), inside(schema.else));
        factors.push([...both(ifValid(schema.if), inside(schema.then)), ...otherwise]);
    }
    return factors.reduce(both, [itself]);
}

;// CONCATENATED MODULE: ./build/schema/compile.js












const SIZES = [
    ['string', 'Length'],
    ['array', 'Items'],
    ['object', 'Properties'],
];
/** Turns the schemas of one document into terms. */
class Compiler {
    document;
    terms;
    done = new Map();
    open = new Set();
    links = new Map();
    loops = new Map();
    constructor(document, terms) {
        this.document = document;
        this.terms = terms;
    }
    term(schema) {
        const { terms } = this;
        if (schema === undefined || typeof schema === 'boolean')
            return schema === false ? terms.never : terms.always;
        if (!(0,json/* isObject */.Gv)(schema))
            return terms.opaque((0,json/* canonical */.$N)(schema), `${(0,build_text/* quote */.hD)(schema)} is not a schema`);
        if (this.open.has(schema)) {
            return (0,maps/* remember */.k)(this.links, schema, () => terms.link(this.fingerprint(schema), () => this.term(schema)));
        }
        return (0,maps/* remember */.k)(this.done, schema, () => {
            const telling = Object.keys(schema).filter((keyword) => !keywords/* PROSE */.W_.has(keyword) && !keywords/* SETTINGS */.yy.has(keyword));
            // Most schemas are of this kind.
            if (telling.join() === 'type' && schema_terms/* TYPES */.QE.includes(schema.type))
                return terms.type(schema.type);
            this.open.add(schema);
            try {
                return terms.budget.descend(() => this.node(schema));
            }
            finally {
                this.open.delete(schema);
            }
        });
    }
    /** The strings that match `source`. */
    pattern(source) {
        return (0,automaton/* patternOf */.Id)(source)
            ? this.terms.pattern(source)
            : this.only('string', this.terms.opaque(`pattern ${source}`, `the pattern ${(0,build_text/* quote */.hD)(source)} does not compile`));
    }
    /** The keys that `properties` or `patternProperties` of `node` speak of. */
    namedKeys(node) {
        const patterns = (0,json/* entriesOf */.Mc)(node.patternProperties).map(([source]) => this.pattern(source));
        return this.terms.or([this.terms.among((0,json/* entriesOf */.Mc)(node.properties).map(([key]) => key)), ...patterns]);
    }
    /** What the `$ref` of `node` leads to, unless that is nowhere, or back to `node` with the same value. */
    soundTarget(node) {
        const loops = (0,maps/* remember */.k)(this.loops, node, () => (0,references/* loopsInPlace */.aB)(this.document, node, this.terms.budget));
        return loops ? undefined : (0,schema_document/* targetOf */.$r)(this.document, node);
    }
    node(node) {
        const { terms, document } = this;
        const malformed = (0,schema_malformed/* malformedKeywords */.G)(node).map((keyword) => terms.opaque(this.fingerprint(node), `${(0,build_text/* quote */.hD)(keyword)} has a value that it cannot take`));
        const dynamic = ['$dynamicRef', '$recursiveRef']
            .filter((keyword) => node[keyword] !== undefined)
            .map((keyword) => terms.opaque((0,json/* digestOf */.ol)([node, document.root]), `${(0,build_text/* quote */.hD)(keyword)} is not supported`));
        const rest = terms.and([
            ...this.kinds(node),
            ...this.scalars(node),
            ...this.arrays(node),
            ...this.objects(node),
            ...this.combinators(node),
            ...unevaluatedTerms(this, node),
            ...malformed,
            ...dynamic,
        ]);
        if (node.$ref === undefined)
            return rest;
        const disputed = terms.opaque('siblings', 'draft-07 ignores the keywords beside a `$ref`, yet most validators apply them');
        return terms.and([this.reference(node), document.draft07 ? terms.or([rest, disputed]) : rest]);
    }
    reference(node) {
        const target = this.soundTarget(node);
        if (target !== undefined)
            return this.term(target);
        const fault = (0,schema_document/* targetOf */.$r)(this.document, node) === undefined ? 'leads to nothing in this schema' : 'leads back to itself';
        return this.terms.opaque(this.fingerprint(node), `the reference ${(0,build_text/* quote */.hD)(node.$ref ?? null)} ${fault}`);
    }
    kinds(node) {
        const { terms } = this;
        const names = [node.type ?? []].flat().filter((name) => name === 'integer' || schema_terms/* TYPES */.QE.includes(name));
        const types = names.map((name) => name === 'integer' ? terms.and([terms.type('number'), terms.multiple(1)]) : terms.type(name));
        if (types.length > 0 && node.nullable === true) {
            types.push(terms.and([terms.type('null'), terms.opaque('nullable', 'only some validators know `nullable`')]));
        }
        return [
            ...(types.length > 0 ? [terms.or(types)] : []),
            ...(Array.isArray(node.enum) ? [terms.among(node.enum)] : []),
            ...(node.const === undefined ? [] : [terms.among([node.const])]),
        ];
    }
    scalars(node) {
        const { terms } = this;
        const found = [];
        for (const [side, inclusive, exclusive] of [
            ['min', node.minimum, node.exclusiveMinimum],
            ['max', node.maximum, node.exclusiveMaximum],
        ]) {
            if (typeof inclusive === 'number')
                found.push(terms.bound(side, inclusive, exclusive === true));
            if (typeof exclusive === 'number')
                found.push(terms.bound(side, exclusive, true));
            for (const [type, noun] of SIZES) {
                const limit = node[side + noun];
                if (Number.isInteger(limit))
                    found.push(terms.size(type, side, limit));
            }
        }
        if (typeof node.multipleOf === 'number' && node.multipleOf > 0)
            found.push(terms.multiple(node.multipleOf));
        if (typeof node.pattern === 'string')
            found.push(this.pattern(node.pattern));
        if (typeof node.format === 'string') {
            const format = formats/* STRING_FORMATS */.lv.get(node.format);
            if (format)
                found.push(terms.format(node.format));
            if (format?.within)
                found.push(terms.format(format.within));
            found.push(this.term(formats/* FORMATS_AS_KEYWORDS */.Re.get(node.format)));
        }
        return found;
    }
    arrays(node) {
        const { terms, document } = this;
        if (!Object.keys(node).some((keyword) => /items|contains/i.test(keyword)))
            return [];
        const { prefix, rest } = (0,schema_document/* tupleOf */.cF)(document, node);
        const found = prefix.map((schema, index) => terms.item(index, this.term(schema)));
        found.push(terms.rest(prefix.length, this.term(rest)));
        if (node.uniqueItems === true)
            found.push(terms.unique());
        if (node.contains !== undefined) {
            const [least, most] = ['minContains', 'maxContains'].map((keyword) => (0,schema_document/* keywordOf */.XL)(document, node, keyword));
            const wanted = this.term(node.contains);
            found.push(terms.contains(typeof least === 'number' ? least : 1, wanted));
            if (typeof most === 'number')
                found.push(this.only('array', terms.not(terms.contains(most + 1, wanted))));
        }
        return found;
    }
    objects(node) {
        const { terms, document } = this;
        if (!Object.keys(node).some((keyword) => /propert|required|depend/i.test(keyword)))
            return [];
        const required = (keys) => terms.and((0,json/* listOf */.c3)(keys).flatMap((key) => (typeof key === 'string' ? [terms.required(key)] : [])));
        const dependencies = ['dependencies', 'dependentRequired', 'dependentSchemas']
            .flatMap((keyword) => (0,json/* entriesOf */.Mc)((0,schema_document/* keywordOf */.XL)(document, node, keyword)))
            .map(([key, needs]) => terms.or([terms.not(terms.required(key)), Array.isArray(needs) ? required(needs) : this.term(needs)]));
        const further = this.term(node.additionalProperties);
        return [
            required(node.required),
            ...(0,json/* entriesOf */.Mc)(node.properties).map(([key, schema]) => terms.property(key, this.term(schema))),
            ...(0,json/* entriesOf */.Mc)(node.patternProperties).map(([source, schema]) => terms.members(this.pattern(source), this.term(schema))),
            further === terms.always ? further : terms.members(terms.not(this.namedKeys(node)), further),
            terms.members(terms.not(this.term(node.propertyNames)), terms.never),
            this.only('object', terms.and(dependencies)),
        ];
    }
    combinators(node) {
        const { terms } = this;
        const each = (schemas) => (0,json/* listOf */.c3)(schemas).map((schema) => this.term(schema));
        const found = each(node.allOf);
        if (Array.isArray(node.anyOf))
            found.push(terms.or(each(node.anyOf)));
        if (Array.isArray(node.oneOf))
            found.push(exactlyOne(terms, each(node.oneOf)));
        if (node.not !== undefined)
            found.push(terms.not(this.term(node.not)));
        if (node.if !== undefined) {
            const condition = this.term(node.if);
            found.push(terms.or([terms.not(condition), this.term(node.then)]), terms.or([condition, this.term(node.else)]));
        }
        return found;
    }
    /** `term` for values of one type, and no constraint for the others. */
    only(type, term) {
        return this.terms.or([this.terms.not(this.terms.type(type)), term]);
    }
    fingerprint(node) {
        return (0,references/* fingerprintOf */.ax)(this.document, node, this.terms.budget);
    }
}


/***/ }),

/***/ 9841:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   EJ: () => (/* binding */ openDocument),
/* harmony export */   XL: () => (/* binding */ keywordOf),
/* harmony export */   Yi: () => (/* binding */ isKnownDialect),
/* harmony export */   cF: () => (/* binding */ tupleOf),
/* harmony export */   pt: () => (/* binding */ danglingReferences),
/* harmony export */   sr: () => (/* binding */ understands)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9489);
/* harmony import */ var _keywords_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2172);


const HOME = 'schema:/root';
const DRAFT_07 = /^https?:\/\/json-schema\.org\/draft-0[467]\/schema#?$/;
const DRAFT_2020 = /^https?:\/\/json-schema\.org\/(draft\/(2019-09|2020-12)\/)?schema#?$/;
function isKnownDialect(uri) {
    return typeof uri === 'string' && (DRAFT_07.test(uri) || DRAFT_2020.test(uri));
}
function openDocument(root) {
    const draft07 = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(root) && typeof root.$schema === 'string' && DRAFT_07.test(root.$schema);
    const document = { root, draft07, nodes: new Map(), named: new Map() };
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(root))
        document.named.set(HOME, root);
    register(document, root, '', HOME);
    // A reference may point under a keyword that we do not know, such as OpenAPI's `components`.
    for (const [node, { base }] of document.nodes) {
        if (typeof node.$ref === 'string')
            register(document, targetOf(document, node), node.$ref.replace(/^.*#/s, ''), base);
    }
    return document;
}
function register(document, schema, pointer, outer) {
    if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(schema) || document.nodes.has(schema))
        return;
    const id = typeof schema.$id === 'string' ? absolute(schema.$id, outer) : undefined;
    const base = id?.resource ?? outer;
    if (id)
        document.named.set(id.fragment ? `${base}#${id.fragment}` : base, schema);
    if (typeof schema.$anchor === 'string')
        document.named.set(`${base}#${schema.$anchor}`, schema);
    document.nodes.set(schema, { index: document.nodes.size, pointer, base });
    for (const [keys, inner] of (0,_keywords_js__WEBPACK_IMPORTED_MODULE_1__/* .subschemasOf */ .mN)(schema))
        register(document, inner, pointer + (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .pointerOf */ .rq)(keys), base);
}
function absolute(reference, base) {
    const [address = '', ...fragment] = reference.split('#');
    try {
        return { resource: address ? new URL(address, base).href : base, fragment: decodeURIComponent(fragment.join('#')) };
    }
    catch {
        return undefined;
    }
}
/** The schema that the `$ref` of `node` names, if this document holds it. */
function targetOf(document, node) {
    const uri = typeof node.$ref === 'string' && absolute(node.$ref, document.nodes.get(node)?.base ?? HOME);
    if (!uri)
        return undefined;
    const target = uri.fragment === '' || uri.fragment.startsWith('/')
        ? (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(document.named.get(uri.resource), (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOfPointer */ .fn)(uri.fragment))
        : document.named.get(`${uri.resource}#${uri.fragment}`);
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(target) || typeof target === 'boolean' ? target : undefined;
}
function understands(document, keyword) {
    return (0,_keywords_js__WEBPACK_IMPORTED_MODULE_1__/* .isValidationKeyword */ .rl)(keyword) && !(document.draft07 && _keywords_js__WEBPACK_IMPORTED_MODULE_1__/* .SINCE_2019 */ .aX.has(keyword));
}
/** The value of a keyword, unless the document's dialect lacks that keyword. */
function keywordOf(document, node, keyword) {
    return understands(document, keyword) ? node[keyword] : undefined;
}
/** The schemas for an array's first items and for the rest, however the dialect spells them. */
function tupleOf(document, node) {
    return Array.isArray(node.items)
        ? { prefix: node.items, rest: node.additionalItems }
        : { prefix: (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(keywordOf(document, node, 'prefixItems')), rest: node.items };
}
/** The references that lead nowhere in this document. */
function danglingReferences(schema) {
    const document = openDocument(schema);
    return [...document.nodes.keys()]
        .filter((node) => node.$ref !== undefined && targetOf(document, node) === undefined)
        .map((node) => (typeof node.$ref === 'string' ? node.$ref : JSON.stringify(node.$ref)));
}


/***/ }),

/***/ 5288:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ polish)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9489);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(977);
/* harmony import */ var _budget_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3609);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3581);




const MOST_TRIES = 40;
const LONGEST_SUGGESTION = 200;
/** Values that a parameter's last word suggests. */
const BY_NAME = new Map([
    ['url', 'https://example.com/'],
    ['email', 'user@example.com'],
    ['date', '2025-01-31'],
]);
function suggestions(place, name = '') {
    const written = [...place.nodes].flatMap((node) => [node.default, ...(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(node.examples), node.example]);
    return [...written, BY_NAME.get((0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .wordsOf */ .Z9)(name).at(-1) ?? '')].flatMap((value) => value === undefined || value === null || JSON.stringify(value).length > LONGEST_SUGGESTION ? [] : [value]);
}
function replaced(whole, [key, ...rest], value) {
    if (key === undefined)
        return value;
    if (Array.isArray(whole))
        return whole.with(Number(key), replaced(whole[Number(key)], rest, value));
    return { ...((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(whole) ? whole : {}), [key]: replaced((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(whole, key), rest, value) };
}
/** `value`, a member of `goal`, made to look like a real call with the schema's own defaults and examples. */
function polish(solver, goal, value, root) {
    let best = value;
    let tries = MOST_TRIES;
    function visit(inner, place, path) {
        if (place.nodes.size === 0)
            return;
        if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(inner) || (Array.isArray(inner) && inner.length === 0)) {
            const options = suggestions(place, path.at(-1)).map((suggestion) => replaced(best, path, suggestion));
            best = options.find((option) => tries-- > 0 && solver.accepts(goal, option)) ?? best;
        }
        for (const [step, member] of (0,_place_js__WEBPACK_IMPORTED_MODULE_1__/* .membersOf */ .lS)(inner).slice(0, MOST_TRIES)) {
            visit(member, (0,_place_js__WEBPACK_IMPORTED_MODULE_1__/* .enter */ .Ve)(place, step), [...path, (0,_place_js__WEBPACK_IMPORTED_MODULE_1__/* .segmentOf */ .dJ)(step)]);
        }
    }
    (0,_budget_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .CD)(() => visit(value, root, []));
    return best;
}


/***/ }),

/***/ 3761:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RZ: () => (/* binding */ isKnownFormat),
/* harmony export */   Re: () => (/* binding */ FORMATS_AS_KEYWORDS),
/* harmony export */   lv: () => (/* binding */ STRING_FORMATS)
/* harmony export */ });
const LEAP_YEAR = '(?:\\d\\d(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)';
const DAY = '(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|02-(?:0[1-9]|1\\d|2[0-8]))';
const DATE = `(?:\\d{4}-${DAY}|${LEAP_YEAR}-02-29)`;
const HOUR_MINUTE = '(?:[01]\\d|2[0-3]):[0-5]\\d';
const TIME = `${HOUR_MINUTE}:[0-5]\\d(?:\\.\\d+)?`;
const ZONE = `(?:[Zz]|[+-]${HOUR_MINUTE})`;
const ANY_TIME = '\\d\\d:\\d\\d:\\d\\d(?:\\.\\d+)?';
const ANY_ZONE = '(?:[Zz]|[+-]\\d\\d(?::?\\d\\d)?)';
const HEX = '[0-9a-fA-F]';
const UUID = `${HEX}{8}-(?:${HEX}{4}-){3}${HEX}{12}`;
const OCTET = '(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';
const LABEL = '[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,30}[a-zA-Z0-9])?';
const MAILBOX = "[\\w!#$%&'*+/=?^`{|}~-]";
const SEGMENT = `(?:[\\w.~!$&'()*+,;=@-]|%${HEX}{2})`;
const TAIL = `(?:[/:]|${SEGMENT})*(?:\\?(?:[/:?]|${SEGMENT})*)?(?:#(?:[/:?]|${SEGMENT})*)?`;
const SCHEME = '[a-zA-Z][a-zA-Z0-9+.-]*';
const URI = `${SCHEME}:(?://[\\w.-]+(?::\\d+)?(?:/${TAIL})?|${SEGMENT}${TAIL})`;
const URI_TEXT = '[!-;=?-\\[\\]_a-z~]*';
const POINTER = '(?:/(?:[^~/]|~[01])*)*';
const BASE64 = '(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?';
const between = (sample, sure, possible = sure, within) => ({
    sample,
    sure: `^(?:${sure})$`,
    possible: `^(?:${possible})$`,
    within,
});
const STRING_FORMATS = new Map(Object.entries({
    date: between('2025-01-31', DATE),
    time: between('12:00:00Z', TIME + ZONE, ANY_TIME + ANY_ZONE),
    'date-time': between('2025-01-31T12:00:00Z', `${DATE}[Tt]${TIME}${ZONE}`, `${DATE}[Tt\\s]${ANY_TIME}${ANY_ZONE}`),
    duration: between('P1D', 'P(?:\\d+[YMWD]|T\\d+[HMS]|\\d+DT\\d+H)', 'P[\\dYMWDTHS.,]+'),
    uuid: between('123e4567-e89b-42d3-a456-426614174000', UUID, `(?:[uU][rR][nN]:[uU]{2}[iI][dD]:)?${UUID}`),
    email: between('user@example.com', `${MAILBOX}{1,31}(?:\\.${MAILBOX}{1,31})?@${LABEL}(?:\\.${LABEL}){1,6}`, '[ -~]+@[!-~]+'),
    hostname: between('example.com', `${LABEL}(?:\\.${LABEL}){0,6}`, '[a-zA-Z0-9][a-zA-Z0-9.-]*'),
    ipv4: between('192.0.2.1', `(?:${OCTET}\\.){3}${OCTET}`, '(?:\\d{1,3}\\.){3}\\d{1,3}'),
    ipv6: between('2001:db8::1', `(?:${HEX}{1,4}:){7}${HEX}{1,4}|(?:${HEX}{1,4}:){1,6}:${HEX}{1,4}`, '[\\da-fA-F]*:[\\da-fA-F:.]+'),
    uri: between('https://example.com/', URI, `${SCHEME}:${URI_TEXT}`, 'uri-reference'),
    'uri-reference': between('a', `${URI}|/?(?:${SEGMENT}+(?:/${TAIL})?)?`, URI_TEXT),
    'uri-template': between('/items/{id}', '(?:[\\w./:?=&-]|\\{\\w+\\})*', '[^\\0- "<>\\\\^`]*'),
    url: between('https://example.com/', '(?:https?|ftp)://[a-z]+\\.[a-z]{2,}(?:/[!-~]*)?', '(?:[hH][tT]{2}[pP][sS]?|[fF][tT][pP])://\\S+'),
    'json-pointer': between('/a', POINTER),
    'relative-json-pointer': between('0/a', `(?:0|[1-9]\\d*)(?:#|${POINTER})`),
    regex: between('a', '[\\w .-]*', '(?!\\($)[^]*'),
}));
/** OpenAPI's formats that plain keywords can say. */
const FORMATS_AS_KEYWORDS = new Map([
    ['int32', { multipleOf: 1, minimum: -(2 ** 31), maximum: 2 ** 31 - 1 }],
    ['int64', { multipleOf: 1 }],
    ['byte', { pattern: `^${BASE64}$` }],
]);
function isKnownFormat(name) {
    return typeof name === 'string' && (STRING_FORMATS.has(name) || FORMATS_AS_KEYWORDS.has(name));
}


/***/ }),

/***/ 6547:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ malformedKeywords)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9489);
/* harmony import */ var _terms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2473);


const TYPE_NAMES = new Set([..._terms_js__WEBPACK_IMPORTED_MODULE_1__/* .TYPES */ .QE, 'integer']);
const isNumber = (value) => typeof value === 'number';
const isString = (value) => typeof value === 'string';
const isStrings = (value) => Array.isArray(value) && value.every(isString);
const SHAPES = new Map([
    ['type', (value) => [value].flat().every((name) => TYPE_NAMES.has(name))],
    ['enum allOf anyOf oneOf prefixItems', Array.isArray],
    ['minimum maximum', isNumber],
    ['exclusiveMinimum exclusiveMaximum', (value) => isNumber(value) || typeof value === 'boolean'],
    ['multipleOf', (value) => typeof value === 'number' && value > 0],
    ['minLength maxLength minItems maxItems minProperties maxProperties minContains maxContains', Number.isInteger],
    ['pattern format', isString],
    ['uniqueItems', (value) => typeof value === 'boolean'],
    ['required', isStrings],
    ['properties patternProperties dependencies dependentSchemas', _json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv],
    ['dependentRequired', (value) => (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) && Object.values(value).every(isStrings)],
].flatMap(([keywords, test]) => keywords.split(' ').map((keyword) => [keyword, test])));
/** The keywords of `node` whose value has a shape that no dialect gives a meaning. `null` is how some languages leave one out. */
function malformedKeywords(node) {
    return Object.entries(node).flatMap(([keyword, value]) => value !== null && SHAPES.get(keyword)?.(value) === false ? [keyword] : []);
}


/***/ }),

/***/ 3581:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   ER: () => (/* binding */ schemasByPattern),
/* harmony export */   I5: () => (/* binding */ rootOf),
/* harmony export */   PC: () => (/* binding */ declaredKeys),
/* harmony export */   Qv: () => (/* binding */ opposite),
/* harmony export */   Ve: () => (/* binding */ enter),
/* harmony export */   cu: () => (/* binding */ identityOf),
/* harmony export */   dJ: () => (/* binding */ segmentOf),
/* harmony export */   g6: () => (/* binding */ bothSides),
/* harmony export */   i6: () => (/* binding */ stepsFrom),
/* harmony export */   iv: () => (/* binding */ declares),
/* harmony export */   lS: () => (/* binding */ membersOf)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9489);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9841);
/* harmony import */ var _keywords_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2172);
/* harmony import */ var _regex_automaton_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4332);
/* harmony import */ var _regex_match_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2991);





function bothSides(make) {
    return { before: make('before'), after: make('after') };
}
function opposite(side) {
    return side === 'before' ? 'after' : 'before';
}
/** The place that `schemas` describe, without the branches in `skipped`. */
function placeOf(document, schemas, skipped) {
    const nodes = new Set(schemas.filter(_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv));
    const add = (schema) => {
        if (Array.isArray(schema))
            schema.forEach(add);
        else if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(schema) && !skipped?.has(schema))
            nodes.add(schema);
    };
    for (const node of nodes) {
        [(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .targetOf */ .$r)(document, node), node.allOf, node.anyOf, node.oneOf, node.then, node.else].forEach(add);
    }
    return { document, nodes, schemas };
}
function rootOf(document) {
    return placeOf(document, [document.root]);
}
/** The same for two places at which the same schemas apply, whichever bare references lead there. */
function identityOf({ document, nodes }) {
    return [...nodes]
        .filter((node) => node.$ref === undefined || Object.keys(node).length > 1)
        .map((node) => document.nodes.get(node)?.index)
        .join();
}
function schemasByPattern(node, key) {
    if (node.patternProperties === undefined)
        return [];
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(node.patternProperties)
        .filter(([source]) => (0,_regex_automaton_js__WEBPACK_IMPORTED_MODULE_3__/* .patternOf */ .Id)(source) && (0,_regex_match_js__WEBPACK_IMPORTED_MODULE_4__/* .matches */ .c)(source, key))
        .map(([, schema]) => schema);
}
function schemasAt(document, node, step) {
    const further = node.additionalProperties ?? node.unevaluatedProperties;
    if (step.kind === 'key') {
        const named = [(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(node.properties, step.key), ...schemasByPattern(node, step.key)].filter((schema) => schema !== undefined);
        return named.length > 0 ? named : [node.additionalProperties];
    }
    if (step.kind === 'keys')
        return [step.source === undefined ? further : (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(node.patternProperties, step.source)];
    const { prefix, rest } = (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .tupleOf */ .cF)(document, node);
    return [(step.kind === 'index' ? prefix[step.index] : undefined) ?? rest];
}
function enter({ document, nodes }, step) {
    const schemas = [];
    for (const node of nodes) {
        for (const schema of schemasAt(document, node, step))
            if (schema !== undefined)
                schemas.push(schema);
    }
    return placeOf(document, schemas);
}
function declares(place, key) {
    return [...place.nodes].some((node) => (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(node.properties, key) !== undefined);
}
function declaredKeys(place) {
    return [...new Set([...place.nodes].flatMap((node) => (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(node.properties).map(([key]) => key)))];
}
/** Every step that one of the places has something to say about. */
function stepsFrom(places) {
    const nodes = places.flatMap((place) => [...place.nodes]);
    if (!nodes.some((node) => Object.keys(node).some((keyword) => _keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .ABOUT_MEMBERS */ .ku.has(keyword))))
        return [];
    const declared = [...new Set(places.flatMap(declaredKeys))];
    const patterns = [
        ...new Set(nodes.flatMap((node) => (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(node.patternProperties).map(([source]) => source))),
    ].filter(_regex_automaton_js__WEBPACK_IMPORTED_MODULE_3__/* .patternOf */ .Id);
    const lengths = places.flatMap(({ document, nodes }) => [...nodes].map((node) => (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .tupleOf */ .cF)(document, node).prefix.length));
    const from = lengths.reduce((a, b) => Math.max(a, b), 0);
    return [
        ...declared.map((key) => ({ kind: 'key', key })),
        ...[...patterns, undefined].map((source) => ({ kind: 'keys', source, declared, patterns })),
        ...Array.from({ length: from }, (_, index) => ({ kind: 'index', index })),
        { kind: 'items', from },
    ];
}
/** A value's members, each with the step that leads to it. */
function membersOf(value) {
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(value))
        return [];
    return Array.isArray(value)
        ? value.map((item, index) => [{ kind: 'index', index }, item])
        : Object.entries(value).map(([key, member]) => [{ kind: 'key', key }, member]);
}
/** A step as one part of a JSON pointer; `*` stands for any item or key. */
function segmentOf(step) {
    if (step.kind === 'key')
        return step.key;
    return step.kind === 'index' ? String(step.index) : '*';
}


/***/ }),

/***/ 8258:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Al: () => (/* binding */ nodesInUse),
/* harmony export */   aB: () => (/* binding */ loopsInPlace),
/* harmony export */   ax: () => (/* binding */ fingerprintOf)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9489);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9841);
/* harmony import */ var _keywords_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2172);



const IN_PLACE = new Set(['allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else', 'dependentSchemas', 'dependencies']);
const constrains = (keyword) => !_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .PROSE */ .W_.has(keyword) && !_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS */ .yy.has(keyword) && keyword !== '$defs' && keyword !== 'definitions';
function reachable(document, start, follows, budget) {
    const found = new Set([start].filter(_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv));
    for (const node of found) {
        budget.spend();
        const inner = (0,_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .subschemasOf */ .mN)(node).filter(([[keyword = '']]) => follows(keyword));
        for (const next of [(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .targetOf */ .$r)(document, node), ...inner.map(([, schema]) => schema)]) {
            if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(next))
                found.add(next);
        }
    }
    return found;
}
/** The subschemas that can bear on a value, which unused definitions do not. */
function nodesInUse(document, start, budget) {
    return reachable(document, start, constrains, budget);
}
/** Whether the `$ref` of `node` leads back to it without stepping into the value. No validator gets out of that. */
function loopsInPlace(document, node, budget) {
    return reachable(document, (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .targetOf */ .$r)(document, node), (keyword) => IN_PLACE.has(keyword), budget).has(node);
}
/**
 * A digest of `start` and all that it refers to, without prose and the names of definitions. Two nodes that share it
 * accept the same values, also if they stand in different documents.
 */
function fingerprintOf(document, start, budget) {
    const numbers = new Map([...nodesInUse(document, start, budget)].map((node, at) => [node, at]));
    const numbered = (schema) => ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(schema) ? { node: numbers.get(schema) ?? -1 } : [schema]);
    const shapes = [...numbers.keys()].map((node) => Object.entries(node)
        .filter(([keyword]) => constrains(keyword))
        .map(([keyword, value]) => {
        if (keyword === '$ref')
            return [keyword, numbered((0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .targetOf */ .$r)(document, node) ?? [value])];
        return [keyword, (0,_keywords_js__WEBPACK_IMPORTED_MODULE_2__/* .mapSubschemas */ .TY)(keyword, value, numbered) ?? [value]];
    }));
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)([document.draft07, shapes]);
}


/***/ }),

/***/ 4332:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Id: () => (/* binding */ patternOf),
/* harmony export */   RY: () => (/* binding */ atEdge),
/* harmony export */   po: () => (/* binding */ automatonOfWords)
/* harmony export */ });
/* harmony import */ var _eslint_community_regexpp__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1895);
/* harmony import */ var _maps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7929);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(977);
/* harmony import */ var _budget_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3609);
/* harmony import */ var _charset_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9318);





const MOST_STATES = 300_000;
const OPPOSITE = { more: 'less', less: 'more', likely: 'likely' };
const patterns = new Map();
let lastId = 0;
/** The pattern, unless it does not compile. */
function patternOf(source) {
    // Schemas from other languages often hold escapes such as `\_`, which compile only without the Unicode flag.
    // There `\A`, `\Z` and `\p` would turn into plain letters, which is not what their authors meant.
    return (0,_maps_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .k)(patterns, source, () => parse(source, true) ?? (/\\[AZzpP]/.test(source) ? undefined : parse(source, false)));
}
function parse(source, unicode) {
    let tree;
    let native;
    try {
        tree = new _eslint_community_regexpp__WEBPACK_IMPORTED_MODULE_0__/* .RegExpParser */ .HA({ ecmaVersion: 2024 }).parsePattern(source, 0, source.length, { unicode });
        native = new RegExp(source, unicode ? 'u' : '');
    }
    catch {
        return undefined;
    }
    let exact = true;
    (0,_eslint_community_regexpp__WEBPACK_IMPORTED_MODULE_0__/* .visitRegExpAST */ .p5)(tree, {
        onBackreferenceEnter: () => {
            exact = false;
        },
        onAssertionEnter: ({ kind }) => {
            exact &&= kind !== 'lookbehind';
        },
    });
    const built = new Map();
    const automaton = (reading) => (0,_maps_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .k)(built, exact ? 'more' : reading, () => build(tree, reading));
    return { native, exact, automaton };
}
function build(tree, outerReading) {
    const firstId = lastId;
    const sets = new Map();
    const copying = new Set();
    const id = () => {
        if (lastId - firstId > MOST_STATES)
            throw new _budget_js__WEBPACK_IMPORTED_MODULE_3__/* .Undecided */ .Oh(`the pattern ${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(tree.raw)} is too large`);
        return ++lastId;
    };
    const accept = { id: id(), kind: 'accept' };
    const choice = (options) => ({ id: id(), kind: 'choice', options, loop: false });
    const character = (set, next) => ({ id: id(), kind: 'character', set, next });
    function star(body, next, greedy) {
        const options = [next];
        const state = { id: id(), kind: 'choice', options, loop: true };
        options.splice(greedy ? 0 : 1, 0, body(state));
        return state;
    }
    function alternatives(group, next, reading) {
        const sequence = ({ elements }) => elements.reduceRight((rest, node) => element(node, rest, reading), next);
        return choice(group.alternatives.map(sequence));
    }
    function repeat({ element: node, min, max, greedy }, next, reading) {
        const once = (rest) => element(node, rest, reading);
        let state = max === Infinity ? star(once, next, greedy) : next;
        for (let copies = min; max !== Infinity && copies < max; copies++) {
            state = choice(greedy ? [once(state), next] : [next, once(state)]);
        }
        for (let copies = 0; copies < min; copies++)
            state = once(state);
        return state;
    }
    function assertion(node, next, reading) {
        switch (node.kind) {
            case 'lookahead': {
                const body = alternatives(node, accept, node.negate ? OPPOSITE[reading] : reading);
                return { id: id(), kind: 'lookahead', negate: node.negate, body, next };
            }
            case 'lookbehind':
                // What a repetition costs in here is out of sight of the count of backtracking steps.
                if (/\)[*+{]/.test(node.raw))
                    throw new _budget_js__WEBPACK_IMPORTED_MODULE_3__/* .Undecided */ .Oh(`the pattern ${(0,_text_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(tree.raw)} repeats a group in a lookbehind`);
                return choice(reading === 'less' ? [] : [next]);
            case 'word':
                return { id: id(), kind: 'edge', edge: node.negate ? 'not-word' : 'word', next };
            default:
                return { id: id(), kind: 'edge', edge: node.kind, next };
        }
    }
    function backreference(node, next, reading) {
        if (reading === 'more')
            return star((again) => character(_charset_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERYTHING */ .Qz, again), next, true);
        if (reading === 'less' || node.ambiguous || copying.has(node))
            return choice([]);
        copying.add(node);
        const copy = alternatives(node.resolved, next, reading);
        copying.delete(node);
        return copy;
    }
    function element(node, next, reading) {
        switch (node.type) {
            case 'Group':
            case 'CapturingGroup':
                return alternatives(node, next, reading);
            case 'Quantifier':
                return repeat(node, next, reading);
            case 'Assertion':
                return assertion(node, next, reading);
            case 'Backreference':
                return backreference(node, next, reading);
            default:
                return character((0,_maps_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .k)(sets, node, () => (0,_charset_js__WEBPACK_IMPORTED_MODULE_1__/* .charsetOf */ .eP)(node)), next);
        }
    }
    const match = alternatives(tree, accept, outerReading);
    const anchored = tree.alternatives.every(({ elements }) => elements[0]?.raw === '^');
    const start = anchored ? match : star((again) => character(_charset_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERYTHING */ .Qz, again), match, false);
    return { start, sets: new Set(sets.values()), states: lastId - firstId };
}
/** Accepts exactly these strings. */
function automatonOfWords(words) {
    const firstId = lastId;
    const sets = new Map();
    const end = { id: ++lastId, kind: 'edge', edge: 'end', next: { id: ++lastId, kind: 'accept' } };
    const options = words.map((word) => [...word].reduceRight((next, letter) => {
        const point = letter.codePointAt(0);
        return { id: ++lastId, kind: 'character', set: (0,_maps_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .k)(sets, point, () => [[point, point]]), next };
    }, end));
    const start = { id: ++lastId, kind: 'choice', options, loop: false };
    return { start, sets: new Set(sets.values()), states: lastId - firstId };
}
/** Whether an edge lies between two code points; `undefined` stands for an end of the string. */
function atEdge(edge, before, after) {
    if (edge === 'start')
        return before === undefined;
    if (edge === 'end')
        return after === undefined;
    const isWord = (point) => point !== undefined && (0,_charset_js__WEBPACK_IMPORTED_MODULE_1__/* .includes */ .mK)(_charset_js__WEBPACK_IMPORTED_MODULE_1__/* .WORD */ .f7, point);
    return (isWord(before) !== isWord(after)) === (edge === 'word');
}


/***/ }),

/***/ 9318:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CH: () => (/* binding */ LAST_CODE_POINT),
/* harmony export */   Qz: () => (/* binding */ EVERYTHING),
/* harmony export */   eP: () => (/* binding */ charsetOf),
/* harmony export */   f7: () => (/* binding */ WORD),
/* harmony export */   mK: () => (/* binding */ includes)
/* harmony export */ });
/* harmony import */ var _maps_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7929);

const LAST_CODE_POINT = 0x10ffff;
const EVERYTHING = [[0, LAST_CODE_POINT]];
const WORD = [
    [48, 57],
    [65, 90],
    [95, 95],
    [97, 122],
];
const DIGIT = [[48, 57]];
const LINE_END = [
    [10, 10],
    [13, 13],
    [0x2028, 0x2029],
];
function includes(set, point) {
    let [low, high] = [0, set.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        const [first, last] = set[middle];
        if (point < first)
            high = middle;
        else if (point > last)
            low = middle + 1;
        else
            return true;
    }
    return false;
}
function union(sets) {
    const merged = [];
    for (const [first, last] of sets.flat().sort((a, b) => a[0] - b[0])) {
        const previous = merged.at(-1);
        if (previous && first <= previous[1] + 1)
            previous[1] = Math.max(previous[1], last);
        else
            merged.push([first, last]);
    }
    return merged;
}
function complement(set) {
    const starts = [0, ...set.map(([, last]) => last + 1)];
    return starts
        .map((first, at) => [first, (set[at]?.[0] ?? LAST_CODE_POINT + 1) - 1])
        .filter(([first, last]) => first <= last);
}
const scanned = new Map();
/** Asks the runtime what an escape such as `\p{L}` holds, so that no Unicode tables need to be shipped. */
function scan(source, end) {
    return (0,_maps_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .k)(scanned, source, () => {
        const regex = new RegExp(source, 'u');
        const points = [];
        for (let point = 0; point <= end; point++) {
            const first = point;
            while (point <= end && regex.test(String.fromCodePoint(point)))
                point++;
            if (point > first)
                points.push([[first, point - 1]]);
        }
        return union(points);
    });
}
function charsetOf(node) {
    if (node.type === 'Character')
        return [[node.value, node.value]];
    if (node.type === 'CharacterClassRange')
        return [[node.min.value, node.max.value]];
    const negated = (set) => ('negate' in node && node.negate ? complement(set) : set);
    if (node.type === 'CharacterClass')
        return negated(union(node.elements.map(charsetOf)));
    if (node.type !== 'CharacterSet')
        throw new SyntaxError(`unexpected ${node.type}`);
    switch (node.kind) {
        case 'any':
            return complement(LINE_END);
        case 'digit':
            return negated(DIGIT);
        case 'word':
            return negated(WORD);
        case 'space':
            return negated(scan('\\s', 0xffff));
        case 'property':
            return scan(node.raw, LAST_CODE_POINT);
    }
}


/***/ }),

/***/ 2991:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ matches)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(977);
/* harmony import */ var _budget_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3609);
/* harmony import */ var _automaton_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4332);
/* harmony import */ var _charset_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9318);




const SPARE_STEPS = 2_000_000;
const STEPS_A_CHARACTER = 50;
/**
 * Tests `text` with the runtime's own engine, which cannot be interrupted. So the engine's backtracking is acted out
 * first, with a count of steps, and a match that would not end is never started.
 */
function matches(source, text, budget) {
    const pattern = (0,_automaton_js__WEBPACK_IMPORTED_MODULE_0__/* .patternOf */ .Id)(source);
    if (!pattern)
        throw new _budget_js__WEBPACK_IMPORTED_MODULE_2__/* .Undecided */ .Oh(`the pattern ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(source)} does not compile`);
    const allowed = SPARE_STEPS + STEPS_A_CHARACTER * text.length;
    let steps = 0;
    const run = (start, from) => {
        const stack = [];
        const push = (state, at, loops) => {
            if (++steps > allowed)
                throw new _budget_js__WEBPACK_IMPORTED_MODULE_2__/* .Undecided */ .Oh(`the pattern ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(source)} backtracks without end`);
            const point = text.codePointAt(at);
            if (state.kind === 'edge' && !(0,_automaton_js__WEBPACK_IMPORTED_MODULE_0__/* .atEdge */ .RY)(state.edge, text.codePointAt(at - 1), point))
                return;
            if (state.kind !== 'character')
                stack.push([state, at, loops]);
            else if (point !== undefined && (0,_charset_js__WEBPACK_IMPORTED_MODULE_1__/* .includes */ .mK)(state.set, point)) {
                stack.push([state, at + (point > 0xffff ? 2 : 1), undefined]);
            }
        };
        push(start, from, undefined);
        for (let top = stack.pop(); top; top = stack.pop()) {
            const [state, at, loops] = top;
            if (state.kind === 'accept') {
                // Under a reading that matches more, the engine may go on where this would stop.
                if (pattern.exact)
                    return true;
            }
            else if (state.kind === 'choice') {
                if (state.loop && entered(loops, state))
                    continue;
                const inner = state.loop ? { state, outer: loops } : loops;
                for (const option of state.options.toReversed())
                    push(option, at, inner);
            }
            else if (state.kind !== 'lookahead' || run(state.body, at) !== state.negate || !pattern.exact) {
                push(state.next, at, loops);
            }
        }
        return false;
    };
    try {
        run(pattern.automaton('more').start, 0);
    }
    finally {
        budget?.spend(steps / 16);
    }
    return pattern.native.test(text);
}
function entered(loops, state) {
    return loops !== undefined && (loops.state === state || entered(loops.outer, state));
}


/***/ }),

/***/ 4433:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ Solver)
});

// EXTERNAL MODULE: ./build/schema/algebra.js
var algebra = __webpack_require__(6406);
// EXTERNAL MODULE: ./build/json.js + 1 modules
var json = __webpack_require__(9489);
// EXTERNAL MODULE: ./build/maps.js
var maps = __webpack_require__(7929);
;// CONCATENATED MODULE: ./build/schema/decimal.js
/** JSON numbers are decimal: 0.3 is a multiple of 0.1, though their doubles are not. */
function decimalOf(value) {
    const [mantissa = '', exponent = '0'] = value.toExponential().split('e');
    const [whole, fraction = ''] = mantissa.split('.');
    return { digits: BigInt(whole + fraction), exponent: Number(exponent) - fraction.length };
}
function scaleFor(values) {
    const unit = values.reduce((least, value) => Math.min(least, decimalOf(value).exponent), 0);
    return {
        up(value) {
            const { digits, exponent } = decimalOf(value);
            return digits * 10n ** BigInt(exponent - unit);
        },
        down: (units) => Number(`${units}e${unit}`),
    };
}
function isMultiple(value, of) {
    if (Number.isSafeInteger(value) && Number.isSafeInteger(of))
        return value % of === 0;
    const { up } = scaleFor([value, of]);
    return up(value) % up(of) === 0n;
}

// EXTERNAL MODULE: ./build/schema/formats.js
var formats = __webpack_require__(3761);
// EXTERNAL MODULE: ./build/schema/regex/match.js
var match = __webpack_require__(2991);
// EXTERNAL MODULE: ./build/schema/terms.js
var terms = __webpack_require__(2473);
;// CONCATENATED MODULE: ./build/schema/evaluate.js






function every(members, test) {
    let truth = true;
    for (const member of members) {
        const holds = test(member);
        if (holds === false)
            return false;
        if (holds === undefined)
            truth = undefined;
    }
    return truth;
}
const negate = (truth) => (truth === undefined ? undefined : !truth);
/** Tells for any term whether it holds `value`. */
function judge(value, budget) {
    const known = new Map();
    const judges = new Map();
    const inner = (term, member) => {
        budget.spend(0.25);
        return budget.descend(() => (0,maps/* remember */.k)(judges, member, () => judge(member, budget))(term));
    };
    function satisfies(atom) {
        if (atom.kind === 'opaque')
            return undefined;
        if (atom.kind === 'link')
            return budget.descend(() => holds(atom.target()));
        if (atom.kind === 'type')
            return (0,terms/* typeOf */.QP)(value) === atom.type;
        if (atom.kind === 'enum')
            return (0,json/* isScalar */.jn)(value) && atom.values.has(value);
        if ((0,terms/* typeOf */.QP)(value) !== atom.on)
            return true;
        if (atom.kind === 'size') {
            const size = typeof value === 'string' ? lengthOf(value) : Object.keys(value).length;
            budget.spend(size / 64);
            return atom.side === 'min' ? size >= atom.limit : size <= atom.limit;
        }
        if (typeof value === 'number')
            return numberSatisfies(atom, value);
        if (typeof value === 'string')
            return stringSatisfies(atom, value, budget);
        return (0,json/* isObject */.Gv)(value) ? objectSatisfies(atom, value, inner) : arraySatisfies(atom, value, inner);
    }
    function holds(term) {
        budget.spend(0.25);
        return (0,maps/* remember */.k)(known, term, () => {
            if (term.op === 'atom')
                return satisfies(term.atom);
            if (term.op === 'not')
                return negate(holds(term.part));
            return term.op === 'and' ? every(term.parts, holds) : negate(every(term.parts, (part) => negate(holds(part))));
        });
    }
    return holds;
}
function lengthOf(text) {
    return text.length - (text.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0);
}
function numberSatisfies(atom, value) {
    if (atom.kind === 'multiple')
        return isMultiple(value, atom.of);
    if (atom.kind !== 'bound')
        return true;
    return value === atom.limit ? !atom.exclusive : value > atom.limit === (atom.side === 'min');
}
function stringSatisfies(atom, value, budget) {
    if (atom.kind === 'pattern')
        return (0,match/* matches */.c)(atom.source, value, budget);
    const format = atom.kind === 'format' && formats/* STRING_FORMATS */.lv.get(atom.name);
    if (!format || (0,match/* matches */.c)(format.sure, value, budget))
        return true;
    return (0,match/* matches */.c)(format.possible, value, budget) ? undefined : false;
}
function arraySatisfies(atom, items, inner) {
    if (atom.kind === 'item')
        return every(items.slice(atom.index, atom.index + 1), (item) => inner(atom.term, item));
    if (atom.kind === 'rest')
        return every(new Set(items.slice(atom.from)), (item) => inner(atom.term, item));
    if (atom.kind !== 'contains')
        return new Set(items.map(json/* canonical */.$N)).size === items.length;
    const truths = items.map((item) => inner(atom.term, item));
    if (truths.filter((truth) => truth).length >= atom.least)
        return true;
    return truths.filter((truth) => truth !== false).length >= atom.least ? undefined : false;
}
function objectSatisfies(atom, object, inner) {
    if (atom.kind === 'required')
        return Object.hasOwn(object, atom.key);
    if (atom.kind === 'property') {
        const member = (0,json/* own */.ZV)(object, atom.key);
        return member === undefined || inner(atom.term, member);
    }
    if (atom.kind !== 'members')
        return true;
    return every(Object.entries(object), ([key, member]) => {
        const applies = inner(atom.keys, key);
        if (applies === false)
            return true;
        const holds = inner(atom.term, member);
        return applies ? holds : holds || undefined;
    });
}

;// CONCATENATED MODULE: ./build/schema/solver/answer.js
const HEAVIEST = 2_200_000;
const EMPTY = { kind: 'empty' };
const TOO_LARGE = { kind: 'unknown', why: 'an example would be too large to write down' };
function member(value, weight = typeof value === 'string' ? value.length + 2 : 4) {
    return weight > HEAVIEST ? TOO_LARGE : { kind: 'member', value, weight };
}
/** The answer for a union of sets. */
function anyOf(answers) {
    let outcome = EMPTY;
    for (const answer of answers) {
        if (answer.kind === 'member')
            return answer;
        if (outcome === EMPTY)
            outcome = answer;
    }
    return outcome;
}
/** The answer for a value that is built from one member of each set. */
function built(answers, build) {
    const members = answers.filter((answer) => answer.kind === 'member');
    if (members.length < answers.length) {
        return answers.includes(EMPTY) ? EMPTY : (answers.find(({ kind }) => kind === 'unknown') ?? EMPTY);
    }
    return member(build(members.map(({ value }) => value)), members.reduce((sum, { weight }) => sum + weight + 8, 2));
}
/** The sizes that the literals allow. */
function sizeRange(literals) {
    const range = { min: 0, max: Infinity };
    for (const { atom, holds } of literals) {
        if (atom.kind !== 'size')
            continue;
        if ((atom.side === 'min') === holds)
            range.min = Math.max(range.min, atom.limit + (holds ? 0 : 1));
        else
            range.max = Math.min(range.max, atom.limit - (holds ? 0 : 1));
    }
    return range;
}
/** The values that the literals rule out one by one. */
function excludedValues(literals) {
    return new Set(literals.flatMap(({ atom, holds }) => (atom.kind === 'enum' && !holds ? [...atom.values] : [])));
}
/** Cuts `whole` by each of `cuts`, and yields the pieces that are not known to be empty. */
function* cellsOf(search, whole, cuts, inside = []) {
    if (search.solve(whole).kind === 'empty')
        return;
    const cut = cuts[inside.length];
    if (!cut)
        return yield { term: whole, inside };
    yield* cellsOf(search, search.terms.without(whole, cut), cuts, [...inside, false]);
    yield* cellsOf(search, search.terms.and([whole, cut]), cuts, [...inside, true]);
}

;// CONCATENATED MODULE: ./build/schema/solver/arrays.js


const MOST_ITEMS = 110_000;
function demandsOf(literals, { terms }) {
    const demands = { ...sizeRange(literals), spans: [], counters: [] };
    const { spans, counters } = demands;
    for (const { atom, holds } of literals) {
        if (atom.kind === 'unique')
            demands.unique = holds;
        else if (atom.kind === 'item') {
            spans.push({ from: atom.index, to: atom.index, term: holds ? atom.term : terms.not(atom.term) });
            if (!holds)
                demands.min = Math.max(demands.min, atom.index + 1);
        }
        else if (atom.kind === 'rest') {
            if (holds)
                spans.push({ from: atom.from, to: Infinity, term: atom.term });
            else
                counters.push({ from: atom.from, term: terms.not(atom.term), least: 1, most: Infinity });
        }
        else if (atom.kind === 'contains') {
            counters.push({
                from: 0,
                term: atom.term,
                least: holds ? atom.least : 0,
                most: holds ? Infinity : atom.least - 1,
            });
        }
    }
    return demands;
}
function solveArray(literals, search) {
    const { terms } = search;
    const { min, max, spans, counters, unique } = demandsOf(literals, search);
    // From `head` on, all positions are alike, so only the number of items of each kind matters there.
    const head = Math.max(0, ...spans.map(({ from, to }) => (to === from ? from + 1 : from)), ...counters.map(({ from }) => from));
    const cells = new Map();
    const cellsAt = (index) => (0,maps/* remember */.k)(cells, index, () => {
        const allowed = terms.and(spans.filter(({ from, to }) => from <= index && index <= to).map(({ term }) => term));
        return [
            ...cellsOf(search, allowed, counters.map(({ from, term }) => (from <= index ? term : terms.never))),
        ];
    });
    /** Each run is some items of one cell. `skipped` cells of the tail have had their turn. */
    function* arrange(runs, index, length, skipped) {
        terms.budget.spend(1 + (runs.length * counters.length) / 8);
        const left = length - index;
        const feasible = counters.every(({ least, most }, at) => {
            const have = runs.reduce((sum, [{ inside }, amount]) => sum + (inside[at] ? amount : 0), 0);
            return have <= most && have + left >= least;
        });
        if (!feasible)
            return;
        if (left === 0)
            return yield fill(runs.flatMap(([{ term }, amount]) => Array(amount).fill(term)));
        if (index < head) {
            for (const cell of cellsAt(index))
                yield* arrange([...runs, [cell, 1]], index + 1, length, 0);
            return;
        }
        const [cell, ...others] = cellsAt(head).slice(skipped);
        for (let amount = left; cell && amount >= (others.length > 0 ? 0 : left); amount--) {
            yield* arrange([...runs, [cell, amount]], index + amount, length, skipped + 1);
        }
    }
    function fill(slots) {
        if (unique === undefined)
            return arrayOf(slots, search);
        return unique ? distinctItems(slots, search) : anyOf(withDuplicate(slots, search));
    }
    function* eachLength() {
        const spare = unique === false ? 2 : 0;
        const shortest = Math.max(min, spare, ...counters.map(({ least }) => least));
        // An item of the tail that no counter needs can be left out, so a longer array holds nothing new.
        const longest = Math.min(max, Math.max(shortest, head + spare + counters.reduce((sum, { least }) => sum + least, 0)));
        for (let length = shortest; length <= longest; length++) {
            if (length > head && cellsAt(head).length === 0)
                return;
            if (length > MOST_ITEMS)
                return yield TOO_LARGE;
            yield* arrange([], 0, length, 0);
        }
    }
    return anyOf(eachLength());
}
function arrayOf(slots, search) {
    return built(slots.map((term) => search.solve(term)), (values) => values);
}
function* withDuplicate(slots, search) {
    for (const one of new Set(slots)) {
        for (const other of new Set(slots)) {
            const [first, last] = [slots.indexOf(one), slots.lastIndexOf(other)];
            const both = search.terms.and([one, other]);
            if (first < last)
                yield arrayOf(slots.with(first, both).with(last, both), search);
        }
    }
}
/** A different value for each slot: a bipartite matching, in which values are found as they are needed. */
function distinctItems(slots, search) {
    const { terms } = search;
    const chosen = [];
    const used = [];
    let failure = EMPTY;
    function assign(slot, moving) {
        const term = slots[slot];
        const unused = search.solve(terms.without(term, terms.among(used)));
        if (unused.kind === 'member') {
            used.push(unused.value);
            chosen[slot] = unused;
            return true;
        }
        if (unused.kind === 'unknown')
            failure = unused;
        return chosen.some((held, other) => {
            if (moving.has(other) || slots[other] === term || !search.accepts(term, held.value))
                return false;
            if (!assign(other, moving.add(other)))
                return false;
            chosen[slot] = held;
            return true;
        });
    }
    return slots.every((_, slot) => assign(slot, new Set([slot]))) ? built(chosen, (values) => values) : failure;
}

;// CONCATENATED MODULE: ./build/schema/solver/numbers.js


const IMPRECISE = { kind: 'unknown', why: 'the numbers that differ are too fine or too large to write down' };
/** Where any number will do, the roundest is the best example. */
const GRIDS = [1, 0.5, ...Array.from({ length: 18 }, (_, at) => Number(`1e-${at + 1}`))];
const SPARE_TRIES = 200;
const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));
const floorDivide = (a, b) => (a - (((a % b) + b) % b)) / b;
function solveNumber(literals, { terms: { budget } }) {
    let low = { limit: -Number.MAX_VALUE, exclusive: false };
    let high = { limit: Number.MAX_VALUE, exclusive: false };
    const [steps, avoided] = [[], []];
    const tighten = (side, bound) => {
        const current = side === 'min' ? low : high;
        const tighter = bound.limit === current.limit ? bound.exclusive : bound.limit > current.limit === (side === 'min');
        if (tighter && side === 'min')
            low = bound;
        else if (tighter)
            high = bound;
    };
    for (const { atom, holds } of literals) {
        if (atom.kind === 'multiple')
            (holds ? steps : avoided).push(atom.of);
        if (atom.kind !== 'bound')
            continue;
        tighten((atom.side === 'min') === holds ? 'min' : 'max', {
            limit: atom.limit,
            exclusive: atom.exclusive === holds,
        });
    }
    if (steps.some(Number.isInteger)) {
        tighten('min', { limit: Number.MIN_SAFE_INTEGER, exclusive: false });
        tighten('max', { limit: Number.MAX_SAFE_INTEGER, exclusive: false });
    }
    const excluded = excludedValues(literals);
    const fits = (value) => (value > low.limit || (value === low.limit && !low.exclusive)) &&
        (value < high.limit || (value === high.limit && !high.exclusive)) &&
        !excluded.has(value) &&
        steps.every((step) => isMultiple(value, step)) &&
        !avoided.some((step) => isMultiple(value, step));
    if (low.limit >= high.limit)
        return fits(low.limit) ? member(low.limit) : EMPTY;
    if (fits(1))
        return member(1);
    /** Tries the common multiples of `factors`, from the one nearest to 1 outwards. */
    const walk = (factors) => {
        budget.spend(20);
        const { up, down } = scaleFor([...factors, ...avoided, low.limit, high.limit]);
        const step = factors.map(up).reduce((a, b) => (a / gcd(a, b)) * b);
        if (avoided.some((other) => step % up(other) === 0n))
            return EMPTY;
        const first = -floorDivide(-up(low.limit) - (low.exclusive ? 1n : 0n), step);
        const last = floorDivide(up(high.limit) - (high.exclusive ? 1n : 0n), step);
        const start = first > 1n ? first : last < 1n ? last : 1n;
        let outcome = EMPTY;
        for (let offset = 0n; start + offset <= last || start - offset >= first; offset++) {
            if (offset > excluded.size + SPARE_TRIES)
                return IMPRECISE;
            budget.spend();
            for (const index of [start + offset, start - offset].filter((index) => index >= first && index <= last)) {
                const value = down(index * step);
                if (fits(value))
                    return member(value);
                if (Math.abs(value) > Number.MAX_SAFE_INTEGER)
                    outcome = IMPRECISE;
            }
        }
        return outcome;
    };
    for (const factors of steps.length > 0 ? [steps] : GRIDS.map((grid) => [grid])) {
        const answer = walk(factors);
        if (answer.kind === 'member' || (steps.length > 0 && answer === EMPTY))
            return answer;
    }
    const far = [low.limit * 2, high.limit * 2, low.limit / 2 + high.limit / 2, low.limit, high.limit].find(fits);
    return far === undefined ? IMPRECISE : member(far);
}

;// CONCATENATED MODULE: ./build/schema/solver/objects.js


const MOST_KEYS = 2_000;
function solveObject(literals, search) {
    const { terms } = search;
    const { min, max } = sizeRange(literals);
    if (min > max)
        return EMPTY;
    const named = new Map();
    const required = new Set();
    const [all, some] = [[], []];
    for (const { atom, holds } of literals) {
        if (atom.kind === 'members' && holds)
            all.push(atom);
        else if (atom.kind === 'members')
            some.push({ keys: atom.keys, term: terms.not(atom.term) });
        else if (atom.kind === 'required' || atom.kind === 'property') {
            const demands = (0,maps/* remember */.k)(named, atom.key, () => []);
            if (atom.kind === 'property')
                demands.push(holds ? atom.term : terms.not(atom.term));
            else if (!holds)
                demands.push(terms.never);
            if (holds === (atom.kind === 'required'))
                required.add(atom.key);
        }
    }
    const applies = (keys, key) => {
        const truth = search.accepts(keys, key);
        if (truth === undefined)
            return terms.opaque(`${keys.id} ${key}`, 'a pattern for keys cannot be judged');
        return truth ? terms.always : terms.never;
    };
    const valueFor = (key) => terms.and([
        ...(named.get(key) ?? []),
        ...all.map(({ keys, term }) => terms.or([terms.not(applies(keys, key)), term])),
    ]);
    /** A key from `within` for each way in which the constraints can treat one that is not in use yet. */
    function* newKeys(slots, within) {
        const unused = terms.without(terms.and([terms.type('string'), within]), terms.among([...named.keys(), ...slots.keys()]));
        const cuts = [...new Set([...all, ...some].map(({ keys }) => keys))];
        for (const { term } of cellsOf(search, unused, cuts)) {
            const answer = search.solve(term);
            if (answer.kind !== 'member')
                yield answer;
            else
                yield search.accepts(term, 'extra') ? 'extra' : String(answer.value);
        }
    }
    function* candidates(slots, within) {
        yield* newKeys(slots, within);
        yield* new Set([...slots.keys(), ...named.keys()]);
    }
    /** The ways to give each of `demands` a member that meets it. */
    function* place(slots, [demand, ...later]) {
        if (slots.size > max)
            return;
        if (!demand)
            return yield fill(slots);
        for (const key of candidates(slots, demand.keys)) {
            if (typeof key !== 'string')
                yield key;
            else {
                const term = terms.and([applies(demand.keys, key), slots.get(key) ?? valueFor(key), demand.term]);
                if (search.solve(term).kind !== 'empty')
                    yield* place(new Map(slots).set(key, term), later);
            }
        }
    }
    function fill(slots) {
        while (slots.size < min) {
            if (slots.size >= MOST_KEYS)
                return TOO_LARGE;
            const answer = anyOf(addOne(slots));
            if (answer.kind !== 'member')
                return answer;
        }
        const keys = [...slots.keys()];
        const answers = [...slots.values()].map((term) => search.solve(term));
        return built(answers, (values) => Object.fromEntries(keys.map((key, at) => [key, values[at]])));
    }
    function* addOne(slots) {
        for (const key of [...named.keys(), ...newKeys(slots, terms.always)]) {
            if (typeof key !== 'string')
                yield key;
            else if (!slots.has(key)) {
                const answer = search.solve(valueFor(key));
                if (answer.kind === 'member')
                    slots.set(key, valueFor(key));
                yield answer;
            }
        }
    }
    const slots = new Map([...required].map((key) => [key, valueFor(key)]));
    if ([...slots.values()].some((term) => search.solve(term).kind === 'empty'))
        return EMPTY;
    return anyOf(place(slots, some));
}

// EXTERNAL MODULE: ./build/schema/regex/automaton.js
var automaton = __webpack_require__(4332);
// EXTERNAL MODULE: ./build/schema/regex/charset.js
var charset = __webpack_require__(9318);
;// CONCATENATED MODULE: ./build/schema/regex/search.js




const READABLE = 'abcdefghijklmnopqrstuvwxyz1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ-_./:@ !"#$%&\'()*+,;<=>?[\\]^`{|}~é';
const [LETTER, SPACE] = [97, 32];
/** One code point for each way in which the sets can answer, the most readable first. */
function alphabetOf(sets, budget) {
    const edges = new Set(sets.flatMap((set) => set.flatMap(([first, last]) => [first, last + 1])));
    const points = [...[...READABLE].map((letter) => letter.charCodeAt(0)), 0, 0xe000, ...edges];
    budget.spend((points.length * sets.length) / 16);
    const classes = new Map();
    for (const point of points.filter((point) => point <= charset/* LAST_CODE_POINT */.CH)) {
        (0,maps/* remember */.k)(classes, sets.map((set) => +(0,charset/* includes */.mK)(set, point)).join(''), () => point);
    }
    return [...classes.values()];
}
/** The shortest string of an allowed length that is in each language that `holds`, and in none of the others. */
function findString(languages, min, max, budget) {
    budget.spend(languages.reduce((sum, { automaton }) => sum + automaton.states / 16, 0));
    const logic = new algebra/* Algebra */.$(budget);
    const alphabet = alphabetOf([charset/* WORD */.f7, ...languages.flatMap(({ automaton }) => [...automaton.sets])], budget);
    const pending = (state) => state.kind === 'accept' ? logic.always : logic.atom(String(state.id), state);
    /** What is left of `start` once `point` is read; at the end of the string that is true or false. */
    function read(start, before, point, above) {
        const seen = new Set([start]);
        const outcomes = [];
        for (const state of seen) {
            budget.spend(0.25);
            if (state.kind === 'accept')
                return logic.always;
            if (state.kind === 'choice')
                for (const option of state.options)
                    seen.add(option);
            else if (state.kind === 'edge') {
                if ((0,automaton/* atEdge */.RY)(state.edge, before, point))
                    seen.add(state.next);
            }
            else if (state.kind === 'character') {
                if (point !== undefined && (0,charset/* includes */.mK)(state.set, point))
                    outcomes.push(pending(state.next));
            }
            else if (!above.includes(state)) {
                const inner = (next) => budget.descend(() => read(next, before, point, [...above, state]));
                const body = inner(state.body);
                outcomes.push(logic.and([state.negate ? logic.not(body) : body, inner(state.next)]));
            }
        }
        return logic.or(outcomes);
    }
    const memos = new Map();
    const advance = ({ rest, before }, point) => logic.substitute(rest, (state) => read(state, before, point, []), (0,maps/* remember */.k)(memos, `${before} ${point}`, () => new Map()));
    const positions = new Map();
    const moves = new Map();
    const movesFrom = (position) => (0,maps/* remember */.k)(moves, position, () => {
        const found = new Map();
        for (const point of alphabet) {
            const rest = advance(position, point);
            if (rest === logic.never)
                continue;
            const before = (0,charset/* includes */.mK)(charset/* WORD */.f7, point) ? LETTER : SPACE;
            const next = (0,maps/* remember */.k)(positions, `${rest.id} ${before}`, () => ({ rest, before }));
            (0,maps/* remember */.k)(found, next, () => point);
        }
        return found;
    });
    const goal = languages.map(({ automaton: { start }, holds }) => (holds ? pending(start) : logic.not(pending(start))));
    let layer = new Map([[{ rest: logic.and(goal), before: undefined }, undefined]]);
    const exhausted = new Set();
    for (let length = 0; length <= max && layer.size > 0; length++) {
        if (length >= min) {
            for (const [position, trail] of layer) {
                if (advance(position, undefined) === logic.always)
                    return spellOut(trail);
                exhausted.add(position);
            }
        }
        const next = new Map();
        for (const [position, earlier] of layer) {
            for (const [reached, point] of movesFrom(position)) {
                budget.spend(0.25);
                if (!exhausted.has(reached) && !next.has(reached))
                    next.set(reached, { point, earlier });
            }
        }
        layer = next;
    }
    return undefined;
}
function spellOut(trail) {
    const letters = [];
    for (let step = trail; step; step = step.earlier)
        letters.push(String.fromCodePoint(step.point));
    return letters.reverse().join('');
}

;// CONCATENATED MODULE: ./build/schema/solver/strings.js





const INEXACT = {
    kind: 'unknown',
    why: 'the strings that differ depend on a backreference, a lookbehind or the fine print of a format',
};
function solveString(literals, { terms: { budget } }) {
    const { min, max } = sizeRange(literals);
    if (min > max)
        return EMPTY;
    const excluded = excludedValues(literals);
    const demands = literals.flatMap(({ atom, holds }) => {
        if (atom.kind === 'pattern')
            return [{ sure: atom.source, possible: atom.source, holds }];
        return atom.kind === 'format' ? [{ ...formats/* STRING_FORMATS */.lv.get(atom.name), holds }] : [];
    });
    const fits = (text) => [...text].length >= min &&
        [...text].length <= max &&
        !excluded.has(text) &&
        demands.every(({ sure, possible, holds }) => (0,match/* matches */.c)(holds ? sure : possible, text, budget) === holds);
    /** With `less`, any string found is a member; with `more`, finding none shows that there is none. */
    const search = (reading, shortest) => {
        const languages = demands.map(({ sure, possible, holds }) => {
            const generous = (reading === 'more') === holds;
            const pattern = (0,automaton/* patternOf */.Id)(generous ? possible : sure);
            return { automaton: pattern.automaton(reading === 'likely' ? reading : generous ? 'more' : 'less'), holds };
        });
        const words = { automaton: (0,automaton/* automatonOfWords */.po)([...excluded].map(String)), holds: false };
        return findString([...languages, words], shortest, max, budget);
    };
    if (min > HEAVIEST)
        return search('more', 0) === undefined ? EMPTY : TOO_LARGE;
    const samples = demands.flatMap(({ holds, sample }) => (holds && sample ? [sample] : []));
    const serial = String(excluded.size);
    const numbered = samples.flatMap((sample) => [
        sample + serial,
        serial + sample,
        sample.slice(0, -serial.length) + serial,
    ]);
    const guesses = [...samples.sort((a, b) => b.length - a.length), ...numbered, 'a', 'x', `a${serial}`];
    budget.spend(min / 64);
    const guess = guesses.map((text) => text.padEnd(min, 'a')).find(fits);
    if (guess !== undefined)
        return member(guess);
    const exact = demands.every(({ sure, possible }) => sure === possible && (0,automaton/* patternOf */.Id)(sure)?.exact);
    for (const reading of exact ? ['less'] : ['likely', 'less', 'more']) {
        const found = search(reading, Math.max(min, 1)) ?? (min === 0 ? search(reading, 0) : undefined);
        if (found !== undefined && fits(found))
            return member(found);
        if (found === undefined && (exact || reading === 'more'))
            return EMPTY;
    }
    return INEXACT;
}

;// CONCATENATED MODULE: ./build/schema/solver/solver.js








const DISPUTED = { kind: 'unknown', why: 'validators disagree on the values that differ' };
/** Finds a member of a term, or shows that it has none. */
class Solver {
    terms;
    known = new Map();
    open = new Map();
    /** The outermost open question that was taken to be empty. */
    assumed = Infinity;
    constructor(terms) {
        this.terms = terms;
    }
    accepts(term, value) {
        return judge(value, this.terms.budget)(term);
    }
    isEmpty(term) {
        return this.solve(term).kind === 'empty';
    }
    solve(term) {
        const { terms, open } = this;
        terms.budget.spend(0.25);
        const known = term === terms.never ? EMPTY : this.known.get(term);
        if (known)
            return known;
        const asked = open.get(term);
        if (asked !== undefined) {
            // The smallest member of a set holds no other member of it, so a question met inside itself adds nothing.
            this.assumed = Math.min(this.assumed, asked);
            return EMPTY;
        }
        const [depth, assumedOutside] = [open.size, this.assumed];
        open.set(term, depth);
        this.assumed = Infinity;
        try {
            const answer = terms.budget.descend(() => anyOf(this.byType(term)));
            if (answer.kind === 'member' || this.assumed >= depth) {
                this.known.set(term, answer);
                this.assumed = Infinity;
            }
            return answer;
        }
        finally {
            open.delete(term);
            this.assumed = Math.min(this.assumed, assumedOutside);
        }
    }
    *byType(term) {
        const stated = (0,algebra/* conjunctsOf */.Re)(term).flatMap((part) => part.op === 'atom' && part.atom.kind === 'type' ? [part.atom.type] : []);
        for (const type of stated.length > 0 ? stated.slice(0, 1) : terms/* TYPES */.QE) {
            yield this.explore(type, { asserted: new Set(), literals: [], choices: [] }, this.terms.restrict(term, type));
        }
    }
    /** Takes a value that meets the literals, and branches only on a choice which that value fails. */
    explore(type, outer, term) {
        const { terms } = this;
        if (term === terms.never)
            return EMPTY;
        terms.budget.spend(1 + outer.asserted.size / 4);
        const branch = { asserted: new Set(outer.asserted), literals: [...outer.literals], choices: [...outer.choices] };
        if (!this.assert(branch, term))
            return EMPTY;
        const opaque = branch.literals.flatMap(({ atom }) => (atom.kind === 'opaque' ? [atom.why] : []))[0];
        const candidate = this.candidate(type, branch);
        if (candidate.kind === 'empty')
            return EMPTY;
        const holds = candidate.kind === 'member' ? judge(candidate.value, terms.budget) : undefined;
        const failed = branch.choices
            .filter((options) => !options.some((option) => branch.asserted.has(option) || holds?.(option)))
            .map((options) => options.filter((option) => !branch.asserted.has(terms.not(option))));
        if (failed.length === 0)
            return opaque === undefined ? candidate : { kind: 'unknown', why: opaque };
        const fewest = failed.reduce((best, options) => (options.length < best.length ? options : best));
        return anyOf(this.eachOption(type, branch, fewest));
    }
    *eachOption(type, branch, options) {
        for (const option of options)
            yield this.terms.budget.descend(() => this.explore(type, branch, option));
    }
    /** Adds `term` to the branch; false if that is a plain contradiction. */
    assert(branch, term) {
        const { terms } = this;
        terms.budget.spend(0.5);
        if (branch.asserted.has(term))
            return true;
        if (branch.asserted.has(terms.not(term)))
            return false;
        branch.asserted.add(term);
        const holds = term.op !== 'not';
        const inner = term.op === 'not' ? term.part : term;
        if (inner.op === 'atom')
            branch.literals.push({ atom: inner.atom, holds });
        else if (inner.op !== 'not') {
            const parts = holds ? inner.parts : inner.parts.map((part) => terms.not(part));
            if ((inner.op === 'and') === holds)
                return parts.every((part) => this.assert(branch, part));
            branch.choices.push(parts);
        }
        return true;
    }
    candidate(type, { literals, asserted }) {
        for (const { atom, holds } of literals) {
            if (atom.kind === 'enum' && holds)
                return this.pick(atom.values, asserted);
        }
        switch (type) {
            case 'null':
                return this.pick([null], asserted);
            case 'boolean':
                return this.pick([true, false], asserted);
            case 'number':
                return solveNumber(literals, this);
            case 'string':
                return solveString(literals, this);
            case 'array':
                return solveArray(literals, this);
            case 'object':
                return solveObject(literals, this);
        }
    }
    pick(values, asserted) {
        let outcome = EMPTY;
        const whole = this.terms.and([...asserted]);
        for (const value of values) {
            const holds = this.accepts(whole, value);
            if (holds)
                return member(value);
            if (holds === undefined)
                outcome = DISPUTED;
        }
        return outcome;
    }
}


/***/ }),

/***/ 2473:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QE: () => (/* binding */ TYPES),
/* harmony export */   QP: () => (/* binding */ typeOf),
/* harmony export */   iI: () => (/* binding */ Terms)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9489);
/* harmony import */ var _maps_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7929);
/* harmony import */ var _algebra_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6406);



/** In the order in which a witness prefers them. */
const TYPES = ['string', 'number', 'boolean', 'object', 'array', 'null'];
function typeOf(value) {
    if (value === null)
        return 'null';
    return Array.isArray(value) ? 'array' : typeof value;
}
/** Makes the terms of one comparison. */
class Terms extends _algebra_js__WEBPACK_IMPORTED_MODULE_1__/* .Algebra */ .$ {
    byType = new Map();
    type(type) {
        return this.atom(type, { kind: 'type', type });
    }
    link(key, target) {
        return this.atom(`link ${key}`, { kind: 'link', target });
    }
    opaque(key, why) {
        return this.atom(`opaque ${key}`, { kind: 'opaque', why });
    }
    bound(side, limit, exclusive = false) {
        return this.atom(`${side} ${limit} ${exclusive}`, { kind: 'bound', on: 'number', side, limit, exclusive });
    }
    multiple(of) {
        return this.atom(`multiple ${of}`, { kind: 'multiple', on: 'number', of });
    }
    size(on, side, limit) {
        if (side === 'min' && limit <= 0)
            return this.always;
        return this.atom(`size ${on} ${side} ${limit}`, { kind: 'size', on, side, limit });
    }
    pattern(source) {
        return this.atom(`pattern ${source}`, { kind: 'pattern', on: 'string', source });
    }
    format(name) {
        return this.atom(`format ${name}`, { kind: 'format', on: 'string', name });
    }
    item(index, term) {
        if (term === this.always)
            return term;
        return this.atom(`item ${index} ${term.id}`, { kind: 'item', on: 'array', index, term });
    }
    rest(from, term) {
        if (term === this.always)
            return term;
        return this.atom(`rest ${from} ${term.id}`, { kind: 'rest', on: 'array', from, term });
    }
    contains(least, term) {
        if (least <= 0)
            return this.always;
        return this.atom(`contains ${least} ${term.id}`, { kind: 'contains', on: 'array', least, term });
    }
    unique() {
        return this.atom('unique', { kind: 'unique', on: 'array' });
    }
    required(key) {
        return this.atom(`required ${key}`, { kind: 'required', on: 'object', key });
    }
    /** Kept even when `term` allows anything: that a property is declared matters by itself. */
    property(key, term) {
        return this.atom(`property ${term.id} ${key}`, { kind: 'property', on: 'object', key, term });
    }
    members(keys, term) {
        if (term === this.always || keys === this.never)
            return this.always;
        return this.atom(`members ${keys.id} ${term.id}`, { kind: 'members', on: 'object', keys, term });
    }
    /** Exactly these values. */
    among(values) {
        this.budget.spend(values.length / 8);
        const scalars = new Set(values.filter(_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn));
        const key = [...scalars].map((value) => JSON.stringify(value)).sort();
        const plain = scalars.size > 0 ? [this.atom(`enum ${key}`, { kind: 'enum', values: scalars })] : [];
        return this.or([...plain, ...values.flatMap((value) => ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(value) ? [] : [this.exactly(value)]))]);
    }
    /** `term` for values of one type: a formula over that type's constraints alone. */
    restrict(term, type) {
        const replace = (atom, itself) => {
            if (atom.kind === 'type')
                return atom.type === type ? this.always : this.never;
            if (atom.kind === 'enum')
                return this.among([...atom.values].filter((value) => typeOf(value) === type));
            if (atom.kind === 'link')
                return this.budget.descend(() => this.restrict(atom.target(), type));
            return atom.kind === 'opaque' || atom.on === type ? itself : this.always;
        };
        return this.substitute(term, replace, (0,_maps_js__WEBPACK_IMPORTED_MODULE_2__/* .remember */ .k)(this.byType, type, () => new Map()));
    }
    exactly(value) {
        if (Array.isArray(value)) {
            const size = [this.size('array', 'min', value.length), this.size('array', 'max', value.length)];
            return this.and([this.type('array'), ...size, ...value.map((item, at) => this.item(at, this.among([item])))]);
        }
        return this.and([
            this.type('object'),
            // The values come first, so that an object which must differ from this one does so in a value if it can.
            ...Object.entries(value).map(([key, inner]) => this.property(key, this.among([inner]))),
            ...Object.keys(value).map((key) => this.required(key)),
            this.members(this.not(this.among(Object.keys(value))), this.never),
        ]);
    }
}


/***/ })

};
;