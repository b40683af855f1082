"use strict";
exports.id = 200;
exports.ids = [200];
exports.modules = {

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

/***/ 6142:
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

/***/ 9857:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   At: () => (/* binding */ requiredKeys),
/* harmony export */   P: () => (/* binding */ projector),
/* harmony export */   Ui: () => (/* binding */ everywhereAt),
/* harmony export */   VU: () => (/* binding */ somewhereAt),
/* harmony export */   t8: () => (/* binding */ containerOf)
/* harmony export */ });
/* harmony import */ var _maps_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7929);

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
        const index = (0,_maps_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .k)(indexes, term, () => {
            const made = new Map();
            for (const part of term.parts) {
                const key = part.op === 'atom' && 'key' in part.atom ? part.atom.key : undefined;
                (0,_maps_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .k)(made, key, () => []).push(part);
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
        const project = (term) => (0,_maps_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .k)(memo, term, () => {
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
    return (0,_maps_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .k)(memo, term, () => {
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


/***/ }),

/***/ 445:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ undeclaredTerm),
/* harmony export */   x: () => (/* binding */ undeclaredKey)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9489);
/* harmony import */ var _keywords_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2172);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3581);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9857);




// An open object accepts any key, so a new `overwrite: boolean` would be a narrowing to a validator. To a reviewer it
// is a new power. So a key counts as forbidden where a schema lists its properties and says nothing of that key.
function saysSomething(schema) {
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(schema) && Object.keys(schema).some(_keywords_js__WEBPACK_IMPORTED_MODULE_1__/* .isValidationKeyword */ .rl);
}
function forbids(place, key, atRoot) {
    const nodes = [...place.nodes];
    return (!(0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .declares */ .iv)(place, key) &&
        (atRoot || nodes.some((node) => (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(node.properties).length > 0)) &&
        !nodes.some((node) => saysSomething(node.additionalProperties) || saysSomething(node.unevaluatedProperties)) &&
        !nodes.some((node) => (0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .schemasByPattern */ .ER)(node, key).length > 0));
}
/** Whether a schema asks for a key that it does not list. With no other side to compare with, such a key is no news. */
function invites(place, key) {
    const freeForm = (0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .declaredKeys */ .PC)(place).length === 0;
    return [...place.nodes].some((node) => {
        const dependents = [node.dependentRequired, node.dependentSchemas, node.dependencies].flatMap(_json_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc);
        const named = [node.required, ...dependents.flatMap(([, needs]) => [needs, (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(needs, 'required')])];
        return (named.some((keys) => (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(keys).includes(key)) ||
            dependents.some(([, needs]) => (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(needs, 'properties'), key) !== undefined) ||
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
        const key = `${name} ${atRoot} ${(0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .identityOf */ .cu)(here)} ${(0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .identityOf */ .cu)(there)}`;
        const known = made.get(key);
        if (known)
            return known;
        made.set(key, terms.link(key, () => term));
        const steps = (0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .stepsFrom */ .i6)([here, there]);
        terms.budget.spend((steps.length * (here.nodes.size + there.nodes.size)) / 2);
        const forbidden = (0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .declaredKeys */ .PC)(there).filter((one) => forbids(here, one, atRoot));
        forbidsAny ||= forbidden.length > 0;
        const term = terms.budget.descend(() => terms.and([
            ...forbidden.map((one) => terms.property(one, terms.never)),
            ...steps.map((step) => (0,_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .everywhereAt */ .Ui)(terms, step, at((0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .enter */ .Ve)(here, step), (0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .enter */ .Ve)(there, step), false))),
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
    for (const [step, member] of (0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .membersOf */ .lS)(value)) {
        const here = [...path, (0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .segmentOf */ .dJ)(step)];
        const candidate = step.kind === 'key' && (other ? (0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .declares */ .iv)(other, step.key) : !invites(place, step.key));
        if (candidate && forbids(place, step.key, path.length === 0))
            return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .pointerOf */ .rq)(here);
        const inner = typeof member === 'object' && undeclaredKey(member, (0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .enter */ .Ve)(place, step), other && (0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .enter */ .Ve)(other, step), here);
        if (inner)
            return inner;
    }
    return undefined;
}


/***/ }),

/***/ 7292:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ validatorFor)
/* harmony export */ });
/* harmony import */ var _cfworker_json_schema__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4025);
/* harmony import */ var _cfworker_json_schema__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(7916);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9489);
/* harmony import */ var _maps_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(7929);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(977);
/* harmony import */ var _budget_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3609);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9841);
/* harmony import */ var _formats_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6142);
/* harmony import */ var _keywords_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2172);
/* harmony import */ var _malformed_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6547);
/* harmony import */ var _regex_match_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2991);










/** Besides these, one reference may be followed for each character of the value. */
const SPARE_REFERENCES = 100_000;
const hooks = _cfworker_json_schema__WEBPACK_IMPORTED_MODULE_6__/* .format */ .G;
const BUILT_IN_FORMATS = new Set(Object.keys(hooks).filter((name) => name !== 'url'));
const SPELLED_OUT = new Set(['$defs', 'definitions', 'items', 'prefixItems', 'additionalItems', 'pattern', 'format']);
/** A schema that runs `test` on strings. The library's formats are the only place for code of ours. */
function hook(name, test) {
    hooks[name] ??= test;
    return { format: name };
}
const patternHook = (source) => hook(`pattern ${source}`, (text) => (0,_regex_match_js__WEBPACK_IMPORTED_MODULE_5__/* .matches */ .c)(source, text));
/** An ordinary validator, which shares no reasoning with the solver, kept from the inputs on which it would not end. */
function validatorFor(document) {
    const targets = [];
    const faults = [];
    const prepared = new Map();
    const budget = new _budget_js__WEBPACK_IMPORTED_MODULE_7__/* .Budget */ .__(0);
    const refer = (target, fault) => {
        faults[targets.length] = fault;
        return String(targets.push(target) - 1);
    };
    function prepare(schema) {
        if (typeof schema === 'boolean' || Array.isArray(schema))
            return schema;
        const fault = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(schema)
            ? [...(0,_malformed_js__WEBPACK_IMPORTED_MODULE_4__/* .malformedKeywords */ .G)(schema), '$dynamicRef', '$recursiveRef'].find((key) => key in schema)
            : schema;
        if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(schema) || fault !== undefined)
            return { $ref: refer(undefined, `${(0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(fault ?? null)} cannot be validated`) };
        const copy = {};
        for (const [keyword, value] of Object.entries(schema)) {
            if (!(0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .understands */ .sr)(document, keyword) || SPELLED_OUT.has(keyword) || (value === null && keyword !== 'const'))
                continue;
            const kept = _keywords_js__WEBPACK_IMPORTED_MODULE_3__/* .ASSERTIONS */ .Yx.has(keyword) ? value : (0,_keywords_js__WEBPACK_IMPORTED_MODULE_3__/* .mapSubschemas */ .TY)(keyword, value, prepare);
            if (kept !== undefined)
                copy[keyword] = kept;
        }
        if (schema.$ref !== undefined) {
            copy.$ref = refer((0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .targetOf */ .$r)(document, schema), `the reference ${(0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(schema.$ref)} leads to nothing`);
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
        const { prefix, rest } = (0,_document_js__WEBPACK_IMPORTED_MODULE_1__/* .tupleOf */ .cF)(document, schema);
        if (prefix.length > 0)
            copy.prefixItems = prefix.map(prepare);
        if (rest !== undefined)
            copy.items = prepare(rest);
        const more = textTests(schema).map((test) => ('format' in test || 'propertyNames' in test ? test : prepare(test)));
        if (more.length > 0)
            copy.allOf = [...(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(copy.allOf), ...more];
        return copy;
    }
    const lookup = new Proxy({}, {
        get(_, index) {
            budget.spend();
            const target = targets[Number(index)];
            if (target === undefined)
                throw new _budget_js__WEBPACK_IMPORTED_MODULE_7__/* .Undecided */ .Oh(faults[Number(index)]);
            return (0,_maps_js__WEBPACK_IMPORTED_MODULE_9__/* .remember */ .k)(prepared, target, () => prepare(target));
        },
    });
    const root = { $ref: refer(document.root, '') };
    return (value) => (0,_budget_js__WEBPACK_IMPORTED_MODULE_7__/* .attempt */ .CD)(() => {
        budget.refill(SPARE_REFERENCES + JSON.stringify(value).length);
        try {
            const { errors } = (0,_cfworker_json_schema__WEBPACK_IMPORTED_MODULE_10__/* .validate */ .t)(value, root, '2020-12', lookup, true);
            const cause = errors.findLast(({ keyword }) => keyword !== 'false') ?? errors[0];
            if (!cause)
                return { valid: true };
            const pointer = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .pointerOf */ .rq)((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOfPointer */ .fn)(decodeURI(errors.at(-1)?.instanceLocation ?? '')));
            return { valid: false, pointer, keyword: cause.error.includes('format "pattern ') ? 'pattern' : cause.keyword };
        }
        catch (error) {
            if (error instanceof _budget_js__WEBPACK_IMPORTED_MODULE_7__/* .Undecided */ .Oh || error instanceof RangeError)
                throw error;
            throw new _budget_js__WEBPACK_IMPORTED_MODULE_7__/* .Undecided */ .Oh('the validator cannot read the schema or the value');
        }
    });
}
function textTests(schema) {
    const name = typeof schema.format === 'string' ? schema.format : '';
    const known = _formats_js__WEBPACK_IMPORTED_MODULE_2__/* .STRING_FORMATS */ .lv.get(name);
    // The library matches `patternProperties` itself. `allOf` comes first, so this stops it where it would not end.
    const keyGuards = Object.keys((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(schema.patternProperties) ? schema.patternProperties : {}).map((source) => ({
        propertyNames: hook(`key ${source}`, (key) => (0,_regex_match_js__WEBPACK_IMPORTED_MODULE_5__/* .matches */ .c)(source, key) || true),
    }));
    return [
        typeof schema.pattern === 'string' ? patternHook(schema.pattern) : undefined,
        known &&
            (BUILT_IN_FORMATS.has(name) ? { format: name } : hook(`near ${name}`, (text) => (0,_regex_match_js__WEBPACK_IMPORTED_MODULE_5__/* .matches */ .c)(known.possible, text))),
        _formats_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMATS_AS_KEYWORDS */ .Re.get(name),
        ...keyGuards,
    ].filter((test) => test !== undefined);
}


/***/ })

};
;