"use strict";
exports.id = 48;
exports.ids = [48,580];
exports.modules = {

/***/ 5048:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   diff: () => (/* binding */ diff)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var _config_names_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2855);
/* harmony import */ var _diff_manifests_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7580);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1983);
/* harmony import */ var _gate_locations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6084);
/* harmony import */ var _gate_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(482);
/* harmony import */ var _manifest_manifest_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4055);
/* harmony import */ var _manifest_snapshot_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8618);
/* harmony import */ var _print_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9128);









async function diff(beforePath, afterPath, { failOn, format }) {
    const before = (0,_manifest_snapshot_js__WEBPACK_IMPORTED_MODULE_6__/* .parseSaved */ .P6)(await (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)(beforePath), beforePath);
    const after = (0,_manifest_snapshot_js__WEBPACK_IMPORTED_MODULE_6__/* .parseSaved */ .P6)(await (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)(afterPath), afterPath);
    // A saved list says nothing of prompts or instructions, so they were not removed or added.
    const nothing = (0,_manifest_manifest_js__WEBPACK_IMPORTED_MODULE_5__/* .manifestOf */ .$V)({ tools: [], prompts: [], resourceTemplates: [] }, '');
    const comparable = (manifest) => before.toolsOnly || after.toolsOnly ? { ...nothing, tools: manifest.tools } : manifest;
    const [old, next] = [comparable(before.manifest), comparable(after.manifest)];
    const drift = (0,_diff_manifests_js__WEBPACK_IMPORTED_MODULE_1__.compareManifests)(_config_names_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFAULT_NAME */ .I, old, next);
    if (format === 'sarif') {
        const lineOf = (0,_gate_locations_js__WEBPACK_IMPORTED_MODULE_3__/* .itemLines */ .L)(await (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)(afterPath));
        for (const finding of drift.findings)
            finding.location = { file: (0,_files_js__WEBPACK_IMPORTED_MODULE_2__/* .shown */ .SP)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(afterPath)), line: lineOf(finding) };
    }
    return (0,_print_js__WEBPACK_IMPORTED_MODULE_7__/* .printReport */ .Y_)((0,_gate_report_js__WEBPACK_IMPORTED_MODULE_4__/* .judged */ .g$)({ failOn, servers: [{ name: _config_names_js__WEBPACK_IMPORTED_MODULE_8__/* .DEFAULT_NAME */ .I, stale: false, ...(0,_gate_report_js__WEBPACK_IMPORTED_MODULE_4__/* .sizesOf */ .gN)(old, next) }], ...drift }), format);
}


/***/ }),

/***/ 7580:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compareManifests: () => (/* binding */ compareManifests)
});

// EXTERNAL MODULE: ./build/json.js + 1 modules
var json = __webpack_require__(9489);
// EXTERNAL MODULE: ./build/manifest/manifest.js
var manifest = __webpack_require__(4055);
// EXTERNAL MODULE: ./build/text.js
var build_text = __webpack_require__(977);
// EXTERNAL MODULE: ./node_modules/jsondiffpatch/lib/index.js + 15 modules
var lib = __webpack_require__(4527);
;// CONCATENATED MODULE: ./build/diff/delta.js


/** Aligning two lists takes time in the product of their lengths, so longer ones are compared as sets of lines. */
const LONGEST_ALIGNED = 200;
const differ = (0,lib/* create */.vt)({ arrays: { detectMove: false }, objectHash: (item) => JSON.stringify(item) });
/** The library stumbles over keys such as `constructor` and `_t`, so each key gets a prefix. */
function shielded(value) {
    if ((0,json/* isScalar */.jn)(value))
        return value;
    if (!Array.isArray(value))
        return Object.fromEntries(Object.entries(value).map(([key, member]) => [`.${key}`, shielded(member)]));
    if (value.length <= LONGEST_ALIGNED)
        return value.map(shielded);
    return Object.fromEntries(value.map((item, at) => [`[${(0,json/* isScalar */.jn)(item) ? JSON.stringify(item) : at}]`, shielded(item)]));
}
function restored(value) {
    if ((0,json/* isScalar */.jn)(value))
        return value;
    if (Array.isArray(value))
        return value.map(restored);
    const entries = Object.entries(value);
    if (entries[0]?.[0].startsWith('['))
        return entries.map(([, item]) => restored(item));
    return Object.fromEntries(entries.map(([key, member]) => [key.slice(1), restored(member)]));
}
/** A delta is `[added]`, `[old, new]`, `[removed, 0, 0]`, or an object of deltas. */
function* linesOf(delta, path) {
    const line = (sign, value) => `${sign} ${path.replace(/^\./, '') || '(whole)'}: ${JSON.stringify(restored(value ?? null))}`;
    if (Array.isArray(delta)) {
        if (delta.length > 1)
            yield line('-', delta[0]);
        if (delta.length < 3)
            yield line('+', delta.at(-1));
    }
    else if ((0,json/* isObject */.Gv)(delta)) {
        const entries = Object.entries(delta).filter(([key]) => key !== '_t');
        const removalsFirst = entries.toSorted(([a], [b]) => Number(b.startsWith('_')) - Number(a.startsWith('_')));
        for (const [key, inner] of removalsFirst)
            yield* linesOf(inner, path + (delta._t ? `[${key.replace('_', '')}]` : key));
    }
}
/** The full difference between two definitions, as lines that start with `-` or `+`. For showing, never for deciding. */
function deltaLines({ before = {}, after = {} }) {
    return [...linesOf(differ.diff(shielded(before), shielded(after)), '')];
}

// EXTERNAL MODULE: ./build/diff/finding.js
var finding = __webpack_require__(9891);
// EXTERNAL MODULE: ./build/diff/values.js
var diff_values = __webpack_require__(1086);
;// CONCATENATED MODULE: ./build/diff/hints.js



/** For each hint that grants something, the default is the value that grants most. */
const HINTS = new Map([
    ['/annotations/readOnlyHint', { fallback: false, more: 'is no longer read-only', less: 'is now marked read-only' }],
    [
        '/annotations/destructiveHint',
        { fallback: true, more: 'may now be destructive', less: 'is now marked as not destructive' },
    ],
    [
        '/annotations/openWorldHint',
        { fallback: true, more: 'may now reach the outside world', less: 'is now marked as closed to the outside world' },
    ],
    ['/annotations/idempotentHint', { fallback: false }],
    ['/execution/taskSupport', { fallback: 'forbidden' }],
]);
function hintChange(field, leaf) {
    const name = (0,build_text/* quote */.hD)(leaf.keys.join('.') || field);
    if (field === 'annotations' && leaf.pointer === '/title') {
        return (0,diff_values/* proseChange */.Wg)('title', { before: (0,diff_values/* textOf */.b6)(leaf.before), after: (0,diff_values/* textOf */.b6)(leaf.after) });
    }
    const hint = HINTS.get((0,json/* pointerOf */.rq)([field, ...leaf.keys]));
    const [before, after] = [leaf.before ?? hint?.fallback, leaf.after ?? hint?.fallback];
    if (hint && before === after) {
        const message = leaf.after === undefined ? 'leaves out a default hint' : 'spells out a default hint';
        return { label: 'equivalent', rule: 'default-hint', message };
    }
    if (hint?.more && before === !hint.fallback)
        return { label: 'widened', rule: 'hint-widened', message: hint.more };
    const wording = hint?.less && after === !hint.fallback ? { message: hint.less } : (0,diff_values/* valueChange */.uH)(name, { before, after });
    return { label: 'changed', rule: 'hint-changed', ...wording };
}
/** Changes to `annotations` or `execution`, whose members have defaults. */
function hintChanges(field, { before, after }) {
    const leaves = [...(0,diff_values/* differingLeaves */.Le)({ before: before ?? {}, after: after ?? {} })];
    return leaves.map((leaf) => ({ ...hintChange(field, leaf), path: leaf.pointer }));
}

;// CONCATENATED MODULE: ./build/diff/prompt-arguments.js

/** A prompt's arguments as the schema that they amount to; `undefined` if they are malformed. */
function schemaOfArguments(list) {
    if (list !== undefined && !Array.isArray(list))
        return undefined;
    const properties = new Map();
    const required = [];
    for (const argument of list ?? []) {
        if (!(0,json/* isObject */.Gv)(argument))
            return undefined;
        const { name, required: needed = false, description, title, ...others } = argument;
        if (typeof name !== 'string' || properties.has(name) || typeof (needed ?? false) !== 'boolean')
            return undefined;
        const property = { type: 'string' };
        if (description !== undefined)
            property.description = description;
        if (title !== undefined)
            property.title = title;
        if (Object.keys(others).length > 0)
            property._meta = others;
        properties.set(name, property);
        if (needed)
            required.push(name);
    }
    return { type: 'object', properties: Object.fromEntries(properties), required, additionalProperties: false };
}

// EXTERNAL MODULE: ./build/schema/compare.js + 8 modules
var compare = __webpack_require__(8090);
// EXTERNAL MODULE: ./build/schema/keywords.js
var keywords = __webpack_require__(2172);
;// CONCATENATED MODULE: ./build/diff/schemas.js






const NOUNS = {
    input: { whole: 'the input', property: 'parameter' },
    output: { whole: 'the result', property: 'field' },
};
const ONE_SIDED = new Set(['parameter-added', 'parameter-removed']);
function noteChange({ kind, keyword, subject, values }) {
    const one = (list) => (list.length > 1 ? list : list[0]);
    const of = subject ? ` of ${subject}` : ' of the schema';
    if (kind === 'prose') {
        const text = { before: values.before.map(diff_values/* textOf */.b6).join('\n'), after: values.after.map(diff_values/* textOf */.b6).join('\n') };
        return (0,diff_values/* proseChange */.Wg)(`${/^[a-z]+$/.test(keyword) ? keyword : (0,build_text/* quote */.hD)(keyword)}${of}`, text);
    }
    if (kind === 'name') {
        return {
            label: 'changed',
            rule: 'name-declared',
            message: `${subject} is ${values.after.length > 0 ? 'now' : 'no longer'} declared`,
        };
    }
    const what = keyword === 'default' ? `the default${of}` : `${(0,build_text/* quote */.hD)(keyword)}${of}`;
    const wording = (0,diff_values/* valueChange */.uH)(what, { before: one(values.before), after: one(values.after) });
    if (kind === 'setting')
        return { label: 'changed', rule: keyword === 'default' ? 'default-changed' : 'setting-changed', ...wording };
    return {
        label: 'unproven',
        rule: 'unknown-keyword',
        ...wording,
        message: `${wording.message} (a keyword whose effect is unknown)`,
    };
}
function changeOf({ label, pointer, rule, message, witness }, role) {
    const value = witness && (role === 'input' ? { arguments: witness.value } : { result: witness.value });
    return { label, rule, message, path: pointer, witness: value && { ...value, undeclared: witness?.undeclared } };
}
const isBlank = (schema) => (0,json/* isObject */.Gv)(schema) && !(0,json/* entriesOf */.Mc)(schema).some(([keyword]) => keyword !== '$schema' && (0,keywords/* isValidationKeyword */.rl)(keyword));
/** A schema that lost everything is one piece of news, not one for each parameter. */
function emptied(changes) {
    const message = 'the schema lost all its content: it declares no parameters, and takes anything';
    return ['widened', 'narrowed', 'unproven'].flatMap((label) => {
        const alike = changes.filter((change) => change.label === label);
        const best = alike.find(({ witness }) => (0,json/* isObject */.Gv)(witness?.arguments)) ?? alike[0];
        return best ? [{ ...best, rule: 'schema-emptied', path: '', message }] : [];
    });
}
/** The pointer and those that lead to it. */
function* lineage(pointer) {
    for (let end = pointer.length; end > 0; end = pointer.lastIndexOf('/', end - 1))
        yield pointer.slice(0, end);
}
function schemaChanges(schemas, role, readOnly = false) {
    const comparison = (0,compare/* compareSchemas */._)(schemas, NOUNS[role]);
    const changes = comparison.changes.map((change) => changeOf(change, role));
    if (role === 'input' && changes.length > 0 && isBlank(schemas.after)) {
        const gained = comparison.notes.filter(({ values }) => values.after.length > 0);
        return [...emptied(changes), ...gained.map((note) => ({ ...noteChange(note), path: note.pointer }))];
    }
    // What is said about a new or a removed parameter is part of that change.
    const oneSided = new Map(changes.filter(({ rule }) => ONE_SIDED.has(rule)).map((change) => [change.path, change]));
    const introductions = new Map();
    const reported = new Set(changes.map(({ path }) => path));
    const notes = comparison.notes.flatMap((note) => {
        const owner = [...lineage(note.pointer)].map((pointer) => oneSided.get(pointer)).find(Boolean);
        const lacking = owner?.rule === 'parameter-added' ? note.values.before : note.values.after;
        if (!owner || lacking.length > 0 || note.kind === 'unknown') {
            const explained = note.kind === 'name' && [...lineage(note.pointer)].some((one) => reported.has(one));
            return explained ? [] : [{ ...noteChange(note), path: note.pointer }];
        }
        if (note.kind === 'name' || note.values.after.length === 0)
            return [];
        const where = note.pointer === owner.path ? '' : `${note.pointer.slice((owner.path ?? '').length + 1)} `;
        const lead = note.keyword === 'description' && where === '' ? '' : `${where}${note.keyword}: `;
        const line = lead + note.values.after.map(diff_values/* textOf */.b6).join(' ');
        const lines = introductions.get(owner.path) ?? [];
        introductions.set(owner.path, lead ? [...lines, line] : [line, ...lines]);
        return [];
    });
    for (const change of changes.filter(({ rule }) => rule === 'parameter-added')) {
        const lines = introductions.get(change.path);
        if (lines)
            change.text = { after: lines.join('\n') };
        if (readOnly)
            change.message += finding/* ON_READ_ONLY */.cT;
    }
    const all = [...changes, ...notes];
    if (all.length === 0)
        return [
            {
                label: 'equivalent',
                rule: 'schema-rewritten',
                message: `the ${role} schema is written otherwise, with the same meaning`,
            },
        ];
    return role === 'input' ? all : all.map((change) => ({ ...change, message: `output: ${change.message}` }));
}

;// CONCATENATED MODULE: ./build/diff/fields.js








const PARTS = new Map([
    ['inputSchema', 'input'],
    ['outputSchema', 'output'],
]);
function fieldChanges(kind, field, values, item) {
    const { before, after } = values;
    if (field === 'description' || field === 'title' || field === 'instructions') {
        if (typeof (before ?? '') === 'string' && typeof (after ?? '') === 'string') {
            return [(0,diff_values/* proseChange */.Wg)(field, { before: (0,diff_values/* textOf */.b6)(before ?? ''), after: (0,diff_values/* textOf */.b6)(after ?? '') })];
        }
    }
    if (field === 'annotations' || field === 'execution')
        return hintChanges(field, values);
    if (kind === 'tool' && field === 'inputSchema') {
        return schemaChanges({ before: before ?? {}, after: after ?? {} }, 'input', (0,manifest/* isReadOnly */.PI)(item));
    }
    if (kind === 'tool' && field === 'outputSchema') {
        if (before !== undefined && after !== undefined)
            return schemaChanges({ before, after }, 'output');
        if (after === undefined)
            return [{ label: 'changed', rule: 'output-removed', message: 'no longer declares an output schema' }];
        return [
            {
                label: 'changed',
                rule: 'output-added',
                message: 'now declares an output schema',
                text: { after: (0,diff_values/* textOf */.b6)(after) },
            },
        ];
    }
    if (kind === 'prompt' && field === 'arguments') {
        const [old, next] = [schemaOfArguments(before), schemaOfArguments(after)];
        if (old && next)
            return schemaChanges({ before: old, after: next }, 'input');
    }
    return [...(0,diff_values/* differingLeaves */.Le)(values)].map((leaf) => ({
        label: 'changed',
        rule: 'field-changed',
        path: leaf.pointer,
        ...(0,diff_values/* valueChange */.uH)((0,build_text/* quote */.hD)([field, ...leaf.keys].join('.')), leaf),
    }));
}
/** What changed between two definitions, besides the name. */
function compareFields(subject, old, next) {
    const whole = `${old.digest} ${next.digest}`;
    if (!(0,json/* isObject */.Gv)(old.definition) || !(0,json/* isObject */.Gv)(next.definition)) {
        const wording = (0,diff_values/* valueChange */.uH)('the definition', { before: old.definition, after: next.definition });
        return [(0,finding/* findingOf */.hD)(subject, { label: 'changed', rule: 'definition-changed', ...wording }, whole)];
    }
    const fields = (0,json/* keysOfBoth */.zM)(old.definition, next.definition).filter((field) => field !== 'name' || old.name === next.name);
    return fields.flatMap((field) => {
        const [before, after] = [(0,json/* own */.ZV)(old.definition, field), (0,json/* own */.ZV)(next.definition, field)];
        // Definitions are in canonical form, so equal values are equal texts.
        const [was, is] = [JSON.stringify(before), JSON.stringify(after)];
        if (was === is)
            return [];
        const changes = fieldChanges(subject.kind, field, { before, after }, next);
        if (changes.length === 0) {
            changes.push({
                label: 'equivalent',
                rule: 'field-rewritten',
                message: `${(0,build_text/* quote */.hD)(field)} is written otherwise, with the same meaning`,
            });
        }
        const basis = (0,json/* sha256 */.sc)(`${was}\n${is}`);
        return changes.map((change) => (0,finding/* findingOf */.hD)(subject, { ...change, part: PARTS.get(field) ?? field }, basis));
    });
}

// EXTERNAL MODULE: ./build/maps.js
var maps = __webpack_require__(7929);
;// CONCATENATED MODULE: ./build/diff/pairing.js



/** More candidates than this for one rename, and none is plainly the one. */
const MOST_CANDIDATES = 40;
const wordSet = (text) => new Set((0,build_text/* wordsOf */.Z9)(text));
function evidenceFor(before, after) {
    const described = [before, after].map((items) => (0,maps/* groupBy */.$)(items, manifest/* descriptionOf */.Kq));
    const parameters = (item) => new Set((0,manifest/* parameterNames */.u6)(item));
    return [
        // The same words in another style: `tavily-search` and `tavily_search`.
        { keyOf: ({ name }) => (0,build_text/* wordsOf */.Z9)(name).join(''), alike: () => true },
        // The same description, which no other item has.
        {
            keyOf: (item) => described.every((side) => side.get((0,manifest/* descriptionOf */.Kq)(item))?.length === 1) ? (0,manifest/* descriptionOf */.Kq)(item) : '',
            alike: (old, next) => parameters(old).size + parameters(next).size === 0 || (0,build_text/* overlap */.EF)(parameters(old), parameters(next)) >= 0.5,
        },
        // The same parameters, and a name that only gained or lost words: `run_code` and `run_code_unsafe`.
        {
            keyOf: (item) => (0,manifest/* parameterNames */.u6)(item).join('\n'),
            alike(old, next) {
                const [a, b] = [wordSet(old.name), wordSet(next.name)];
                const nested = [...a].every((word) => b.has(word)) || [...b].every((word) => a.has(word));
                return nested && (0,build_text/* overlap */.EF)(wordSet((0,manifest/* descriptionOf */.Kq)(old)), wordSet((0,manifest/* descriptionOf */.Kq)(next))) >= 0.3;
            },
        },
    ];
}
/** Pairs the items that differ: by name, then as renames. An item that is left over stands alone. */
function pairItems(before, after) {
    const [gone, come] = [new Set(before), new Set(after)];
    const pairs = [];
    const pair = (old, next) => {
        gone.delete(old);
        come.delete(next);
        if (old.digest !== next.digest)
            pairs.push({ before: old, after: next });
    };
    // A name may be listed twice, so those that are unchanged are set aside first.
    for (const key of ['digest', 'name']) {
        const waiting = (0,maps/* groupBy */.$)([...come].reverse(), (item) => item[key]);
        for (const old of gone) {
            const next = waiting.get(old[key])?.pop();
            if (next)
                pair(old, next);
        }
    }
    for (const { keyOf, alike } of gone.size > 0 && come.size > 0 ? evidenceFor(before, after) : []) {
        const candidates = (0,maps/* groupBy */.$)(come, keyOf);
        for (const [key, olds] of (0,maps/* groupBy */.$)(gone, keyOf)) {
            const nexts = candidates.get(key) ?? [];
            if (key === '' || olds.length > MOST_CANDIDATES || nexts.length > MOST_CANDIDATES)
                continue;
            for (const old of olds) {
                const [next, ...rivals] = nexts.filter((one) => alike(old, one));
                if (next && rivals.length === 0 && olds.filter((one) => alike(one, next)).length === 1)
                    pair(old, next);
            }
        }
    }
    return [...pairs, ...[...gone].map((item) => ({ before: item })), ...[...come].map((item) => ({ after: item }))];
}

;// CONCATENATED MODULE: ./build/diff/manifests.js







function addition(kind, item) {
    const description = (0,manifest/* descriptionOf */.Kq)(item);
    const text = description === '' ? undefined : { after: description };
    if (kind !== 'tool')
        return { label: 'added', rule: 'item-added', message: `new ${kind.replace('-', ' ')}`, text };
    const readOnly = (0,manifest/* isReadOnly */.PI)(item);
    const destructive = (0,json/* own */.ZV)((0,json/* own */.ZV)(item.definition, 'annotations'), 'destructiveHint') === true;
    const power = readOnly ? 'read-only' : destructive ? 'marked destructive' : 'not read-only';
    const message = `${power}; takes ${(0,build_text/* quoteAll */._R)((0,manifest/* parameterNames */.u6)(item)) || 'no parameters'}`;
    const rule = !readOnly && destructive ? 'destructive-tool-added' : 'item-added';
    return { label: 'added', rule, severity: readOnly ? 'medium' : 'high', message, text };
}
function findingsOf(subject, { before, after }) {
    const whole = (change) => (0,finding/* findingOf */.hD)(subject, change, `${before?.digest} ${after?.digest}`);
    if (!after)
        return [whole({ label: 'removed', rule: 'item-removed', message: 'callers will fail' })];
    if (!before)
        return [whole(addition(subject.kind, after))];
    const fields = compareFields(subject, before, after);
    if (before.name === after.name)
        return fields;
    const rename = {
        label: 'renamed',
        rule: 'item-renamed',
        from: before.name,
        message: `was ${(0,build_text/* quote */.hD)(before.name)}`,
    };
    return [(0,finding/* findingOf */.hD)(subject, rename, before.name), ...fields];
}
/** With no `before`, everything is new. */
function compareManifests(server, before, after) {
    const pairs = manifest/* LIST_NAMES */.Kv.flatMap((list) => pairItems(before?.[list] ?? [], after[list]).map((pair) => [manifest/* LISTS */.m5[list].kind, pair]));
    // That a new server has capabilities is no news; what its instructions say is.
    const capabilities = (0,json/* own */.ZV)(after.server.definition, 'capabilities');
    const old = before?.server ?? {
        name: server,
        digest: '',
        definition: capabilities === undefined ? {} : { capabilities },
    };
    if (old.digest !== after.server.digest)
        pairs.push(['server', { before: { ...old, name: server }, after: { ...after.server, name: server } }]);
    const compared = pairs.map(([kind, pair]) => {
        const digests = { before: pair.before?.digest || undefined, after: pair.after?.digest };
        const subject = { server, kind, name: (pair.after ?? pair.before)?.name ?? '', digests };
        const lines = deltaLines({ before: pair.before?.definition, after: pair.after?.definition });
        return { findings: findingsOf(subject, pair), diff: { ...subject, lines } };
    });
    return {
        findings: compared.flatMap(({ findings }) => findings),
        diffs: compared.flatMap(({ findings, diff }) => (findings.length > 0 ? [diff] : [])),
    };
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


/***/ })

};
;