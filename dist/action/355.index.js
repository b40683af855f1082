"use strict";
exports.id = 355;
exports.ids = [355];
exports.modules = {

/***/ 1355:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  validateConfig: () => (/* binding */ validateConfig)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./build/failure.js
var failure = __webpack_require__(9874);
// EXTERNAL MODULE: ./build/files.js
var files = __webpack_require__(1983);
// EXTERNAL MODULE: ./build/json.js + 1 modules
var json = __webpack_require__(9489);
// EXTERNAL MODULE: ./build/text.js
var build_text = __webpack_require__(977);
// EXTERNAL MODULE: ./build/config/file.js
var config_file = __webpack_require__(1585);
// EXTERNAL MODULE: ./build/config/names.js
var names = __webpack_require__(2855);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var mini_schemas = __webpack_require__(4343);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/registries.js
var registries = __webpack_require__(9396);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(3759);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/core.js
var core_core = __webpack_require__(8532);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/schemas.js + 2 modules
var core_schemas = __webpack_require__(6985);
;// CONCATENATED MODULE: ./node_modules/zod/v4/mini/iso.js


const ZodMiniISODateTime = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniISODateTime", (inst, def) => {
    core.$ZodISODateTime.init(inst, def);
    schemas.ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function datetime(params) {
    return core._isoDateTime(ZodMiniISODateTime, params);
}
const ZodMiniISODate = /*@__PURE__*/ core_core/* $constructor */.xI("ZodMiniISODate", (inst, def) => {
    core_schemas/* $ZodISODate */.v1.init(inst, def);
    mini_schemas/* ZodMiniStringFormat */.zUr.init(inst, def);
});
// @__NO_SIDE_EFFECTS__
function date(params) {
    return api/* _isoDate */.db(ZodMiniISODate, params);
}
const ZodMiniISOTime = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniISOTime", (inst, def) => {
    core.$ZodISOTime.init(inst, def);
    schemas.ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function time(params) {
    return core._isoTime(ZodMiniISOTime, params);
}
const ZodMiniISODuration = /*@__PURE__*/ (/* unused pure expression or super */ null && (core.$constructor("ZodMiniISODuration", (inst, def) => {
    core.$ZodISODuration.init(inst, def);
    schemas.ZodMiniStringFormat.init(inst, def);
})));
// @__NO_SIDE_EFFECTS__
function duration(params) {
    return core._isoDuration(ZodMiniISODuration, params);
}

;// CONCATENATED MODULE: ./build/config/shape.js

function about(description, type) {
    const optional = mini_schemas/* optional */.lqM(type);
    registries/* globalRegistry */.fd.add(optional, { description });
    return optional;
}
const shape_text = mini_schemas/* string */.YjP().check(api/* _minLength */.m9(1, 'must not be empty'));
const texts = mini_schemas/* array */.YOg(shape_text);
const strings = mini_schemas/* record */.g1P(mini_schemas/* string */.YjP(), mini_schemas/* union */.KCZ([mini_schemas/* string */.YjP(), mini_schemas/* number */.aig(), mini_schemas/* boolean */.zMY()], 'must be a string'));
const entryFields = {
    command: about('The program that starts the server.', shape_text),
    args: about('Its arguments.', mini_schemas/* array */.YOg(mini_schemas/* string */.YjP())),
    env: about('Variables for the server; values may hold ${VAR} and ${VAR:-default}.', strings),
    cwd: about('The folder to start it in.', shape_text),
    url: about('A Streamable HTTP or SSE endpoint. With `command`, it is waited for.', shape_text),
    headers: about('HTTP headers; values may hold ${VAR} and ${VAR:-default}.', strings),
    timeout: about('Seconds to boot and list.', mini_schemas/* number */.aig().check(api/* _positive */.NC('must be above 0'))),
    protocolVersion: about('The protocol revision to speak.', date('must be a revision such as 2025-11-25')),
    type: about("Allowed so that a client's entry can be pasted; the transport is found by itself.", mini_schemas/* string */.YjP()),
};
/** A client's file holds settings of the client's own, which are not ours to refuse. Its `timeout` is one of them. */
const clientEntryShape = mini_schemas/* omit */.cJW(mini_schemas/* object */.Ikc(entryFields), { timeout: true });
const entryShape = mini_schemas/* strictObject */.rej(entryFields);
const approvalShape = mini_schemas/* strictObject */.rej({
    label: about('The label that approves.', shape_text),
    approvers: about('The logins that may approve, in place of everyone with write access.', texts),
});
const ceilingShape = mini_schemas/* strictObject */.rej({
    readOnly: about('Every tool must be marked read-only.', mini_schemas/* boolean */.zMY()),
    tools: about('The only tools allowed; * stands for any text.', texts),
    arguments: about('For each tool, a JSON Schema that the guard holds its calls to.', mini_schemas/* record */.g1P(mini_schemas/* string */.YjP(), mini_schemas/* record */.g1P(mini_schemas/* string */.YjP(), mini_schemas/* unknown */.L5J()))),
});
const exceptionShape = mini_schemas/* strictObject */.rej({
    rule: shape_text,
    tool: about('The tool or prompt; * stands for any text. Without it, every one.', shape_text),
    server: about('Without it, every server.', shape_text),
    reason: mini_schemas/* string */.YjP().check(api/* _regex */.Fk(/\S/, 'must say why')),
});
const policyShape = mini_schemas/* strictObject */.rej({
    rules: about('The severity of each rule.', mini_schemas/* record */.g1P(mini_schemas/* string */.YjP(), mini_schemas/* enum */.k5n(['high', 'medium', 'low', 'off']))),
    allow: about('Exceptions, each with its reason.', mini_schemas/* array */.YOg(exceptionShape)),
    sunset: about('For each tool, the last day on which it may be listed.', mini_schemas/* record */.g1P(mini_schemas/* string */.YjP(), date('must be a date such as 2027-03-01'))),
    ceiling: about('For each server, the most that it may offer.', mini_schemas/* record */.g1P(mini_schemas/* string */.YjP(), ceilingShape)),
    maxTokens: about('The most that one manifest may cost.', mini_schemas/* int */.Whr().check(api/* _positive */.NC('must be above 0'))),
});
/** `driftgate.json`. The published JSON Schema is made from this. */
const configShape = mini_schemas/* strictObject */.rej({
    $schema: mini_schemas/* optional */.lqM(mini_schemas/* string */.YjP()),
    mcpServers: about("The servers, or the path of a client's file that lists them.", mini_schemas/* union */.KCZ([shape_text, mini_schemas/* record */.g1P(mini_schemas/* string */.YjP(), entryShape)], 'must be an object or the path of a file')),
    external: about("Other people's servers. A pull request contacts one only if its entry or snapshot changed.", texts),
    mask: about('Regular expressions for text that differs on each boot.', texts),
    approval: about('Who approves, and how. Read from the base commit.', approvalShape),
    policy: about('What must never be served.', policyShape),
    probe: about('What `driftgate probe` may call besides read-only tools.', mini_schemas/* strictObject */.rej({
        tools: about('Tools that are safe to call; * stands for any text.', texts),
        unlisted: about('Names that must not answer.', texts),
    })),
});

// EXTERNAL MODULE: ./build/config/suggest.js
var suggest = __webpack_require__(5813);
;// CONCATENATED MODULE: ./build/config/validate.js





const EXPECTED = {
    array: 'a list',
    object: 'an object',
    record: 'an object',
    int: 'a whole number',
};
/** The keys that `shape` allows at `path`. */
function keysAt(shape, path) {
    const [key, ...rest] = path;
    if (shape instanceof mini_schemas/* ZodMiniOptional */.Xz9)
        return keysAt(shape.def.innerType, path);
    if (shape instanceof mini_schemas/* ZodMiniUnion */.KEQ)
        return shape.def.options.flatMap((option) => keysAt(option, path));
    if (shape instanceof mini_schemas/* ZodMiniRecord */.kjU)
        return keysAt(shape.def.valueType, rest);
    if (shape instanceof mini_schemas/* ZodMiniArray */.WT6)
        return keysAt(shape.def.element, rest);
    if (!(shape instanceof mini_schemas/* ZodMiniObject */.uXj))
        return [];
    return key === undefined ? Object.keys(shape.shape) : keysAt(shape.shape[key], rest);
}
/** Of a union's complaints, those of the branch that the value was meant for. */
function flatten(issue) {
    const meant = issue.code === 'invalid_union' && issue.errors.find((issues) => issues.some(({ path }) => path.length > 0));
    return meant ? meant.flatMap((inner) => flatten({ ...inner, path: [...issue.path, ...inner.path] })) : [issue];
}
/** The value at `at` in a file, if it has the shape; otherwise a failure with the place and the fix. */
function validated(shape, file, at = []) {
    const result = shape.safeParse((0,json/* valueAt */.fK)(file.content, at.map(String)));
    if (result.success)
        return result.data;
    const issues = result.error.issues.flatMap(flatten);
    // A misspelt key is also a missing one, and the misspelling is the cause.
    const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
    const path = [...at, ...issue.path];
    if (issue.code === 'unrecognized_keys') {
        const key = issue.keys[0] ?? '';
        throw (0,config_file/* failureAt */.iY)(file, [...path, key], `unknown key ${(0,build_text/* quote */.hD)(key)}; ${(0,suggest/* suggestion */.h)(key, keysAt(shape, issue.path))}`);
    }
    const missing = (0,json/* valueAt */.fK)(file.content, path.map(String)) === undefined;
    throw (0,config_file/* failureAt */.iY)(file, path, `${(0,build_text/* quote */.hD)(path.join('.'))} ${missing ? 'is missing' : demandOf(issue)}`);
}
function demandOf(issue) {
    if (issue.code === 'invalid_type')
        return `must be ${EXPECTED[issue.expected] ?? `a ${issue.expected}`}`;
    return issue.code === 'invalid_value' ? `must be one of ${(0,build_text/* quoteAll */._R)(issue.values.map(String))}` : issue.message;
}

;// CONCATENATED MODULE: ./build/config/settings.js










/** Checks a config and its client's file. `givenName` is the name of a server that flags or inputs describe. */
function validateConfig(main, client, givenName) {
    const settings = validated(configShape, main);
    const clientPath = (0,config_file/* clientPathOf */.U$)(main);
    if (clientPath && !client)
        throw (0,config_file/* failureAt */.iY)(main, ['mcpServers'], `${(0,files/* shown */.SP)(clientPath)} does not exist`);
    const entries = new Map();
    const table = (0,config_file/* serverTable */.yp)({ main, client });
    if (table) {
        const { file, key } = table;
        if (!(0,json/* isObject */.Gv)(file.content[key]))
            throw (0,config_file/* failureAt */.iY)(file, [key], 'expected an object of servers under `mcpServers` or `servers`');
        const holder = (0,external_node_path_.dirname)(file.path);
        const folder = file === client && ['.vscode', '.cursor'].includes((0,external_node_path_.basename)(holder)) ? (0,external_node_path_.dirname)(holder) : holder;
        for (const [name] of (0,json/* entriesOf */.Mc)(file.content[key])) {
            const origin = { folder, fail: (path, problem) => (0,config_file/* failureAt */.iY)(file, [key, name, ...path], problem) };
            const fault = (0,names/* nameFault */.p)(name, [...entries.keys()]);
            if (fault)
                throw origin.fail([], fault);
            const entry = (0,json/* isObject */.Gv)(settings.mcpServers)
                ? settings.mcpServers[name]
                : validated(clientEntryShape, file, [key, name]);
            if (entry.command === undefined && entry.url === undefined)
                throw origin.fail([], `${(0,build_text/* quote */.hD)(name)} needs a \`command\` or a \`url\``);
            entries.set(name, { entry, origin });
        }
    }
    // Without `mcpServers`, each step of a workflow may name a server of its own.
    const known = [...entries.keys(), ...(givenName === undefined ? [] : [givenName])];
    const mention = (name, path) => {
        if (name === undefined || known.includes(name) || (!table && givenName !== names/* DEFAULT_NAME */.I))
            return;
        throw (0,config_file/* failureAt */.iY)(main, path, `there is no server ${(0,build_text/* quote */.hD)(name)}; ${(0,suggest/* suggestion */.h)(name, known)}`);
    };
    for (const [at, name] of (settings.external ?? []).entries())
        mention(name, ['external', at]);
    for (const name of Object.keys(settings.policy?.ceiling ?? {}))
        mention(name, ['policy', 'ceiling', name]);
    for (const [at, { server }] of (settings.policy?.allow ?? []).entries())
        mention(server, ['policy', 'allow', at, 'server']);
    const mask = (settings.mask ?? []).map((source, at) => {
        try {
            return new RegExp(source, 'g');
        }
        catch (error) {
            throw (0,config_file/* failureAt */.iY)(main, ['mask', at], `\`mask\` must hold regular expressions: ${(0,build_text/* quote */.hD)((0,failure/* messageOf */.bD)(error), 200)}`);
        }
    });
    return { settings, entries, mask };
}


/***/ })

};
;