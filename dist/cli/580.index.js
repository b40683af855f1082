"use strict";
exports.id = 580;
exports.ids = [580];
exports.modules = {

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


/***/ })

};
;