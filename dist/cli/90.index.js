"use strict";
exports.id = 90;
exports.ids = [90];
exports.modules = {

/***/ 8090:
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
var budget = __webpack_require__(3609);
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

// EXTERNAL MODULE: ./build/schema/steps.js
var schema_steps = __webpack_require__(9857);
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
        const project = (0,schema_place/* bothSides */.g6)((side) => (0,schema_steps/* projector */.P)(solver, spot.terms[side]));
        const required = (0,schema_place/* bothSides */.g6)((side) => (0,schema_steps/* requiredKeys */.At)(spot.terms[side]));
        const container = {
            ...spot,
            required,
            renames: renamedKeys(locating.compilers, spot.places),
            noun: nouns.property,
        };
        const steps = (0,schema_place/* stepsFrom */.i6)(Object.values(spot.places)).filter((step) => (0,schema_steps/* containerOf */.t8)(step) === type);
        const wordKey = (key) => describeKey(container, key, (0,schema_place/* bothSides */.g6)((side) => !solver.isEmpty(project[side]({ kind: 'key', key }))));
        /** What the rejecting side demands of each member on its own. */
        const demands = [terms.type(type), ...(0,algebra/* conjunctsOf */.Re)(spot.terms[no]).filter(isAboutWhole)];
        for (const step of steps) {
            const inner = (0,schema_place/* bothSides */.g6)((side) => project[side](step));
            demands.push((0,schema_steps/* everywhereAt */.Ui)(terms, step, inner[no]));
            if (inner.before === inner.after)
                continue;
            if (solver.isEmpty(inner[no])) {
                report(spot, (0,schema_steps/* somewhereAt */.VU)(terms, step, terms.always), () => step.kind === 'key' ? wordKey(step.key) : describeRest(spot.path, step, yes));
            }
            else {
                visit({
                    terms: inner,
                    places: (0,schema_place/* bothSides */.g6)((side) => (0,schema_place/* enter */.Ve)(spot.places[side], step)),
                    path: [...spot.path, step],
                    embed: (term) => spot.embed((0,schema_steps/* somewhereAt */.VU)(terms, step, term)),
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
            embed: (term) => spot.embed(terms.and([term, (0,schema_steps/* somewhereAt */.VU)(terms, step, terms.among([value]))])),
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
var formats = __webpack_require__(6142);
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
// EXTERNAL MODULE: ./build/schema/undeclared.js
var schema_undeclared = __webpack_require__(445);
// EXTERNAL MODULE: ./build/schema/validator.js
var validator = __webpack_require__(7292);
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
    const terms = new schema_terms/* Terms */.iI(new budget/* Budget */.__(0));
    const solver = new solver_solver/* Solver */.O(terms);
    const compilers = (0,schema_place/* bothSides */.g6)((side) => new compile/* Compiler */.Q(documents[side], terms));
    const roots = (0,schema_place/* bothSides */.g6)((side) => (0,schema_place/* rootOf */.I5)(documents[side]));
    const validators = (0,schema_place/* bothSides */.g6)((side) => (0,validator/* validatorFor */.q)(documents[side]));
    const phase = (work) => {
        terms.budget.refill(steps);
        return (0,budget/* attempt */.CD)(work);
    };
    function witnessOf(yes, goal, answer) {
        if (answer.kind !== 'member')
            return answer.kind === 'empty' ? undefined : new budget/* Undecided */.Oh(answer.why);
        terms.budget.spend(answer.weight / 64);
        const value = (0,example/* polish */.A)(solver, goal, answer.value, roots[yes]);
        const [accepting, rejecting] = [validators[yes](value), validators[(0,schema_place/* opposite */.Qv)(yes)](value)];
        if (accepting instanceof budget/* Undecided */.Oh)
            return accepting;
        if (rejecting instanceof budget/* Undecided */.Oh)
            return rejecting;
        if (accepting.valid && !rejecting.valid)
            return { value };
        const undeclared = accepting.valid && (0,schema_undeclared/* undeclaredKey */.x)(value, roots[(0,schema_place/* opposite */.Qv)(yes)], roots[yes]);
        return undeclared ? { value, undeclared } : new budget/* Undecided */.Oh('a validator did not confirm the example');
    }
    function direction(yes, whole) {
        const beyond = () => terms.without(whole[yes], whole[(0,schema_place/* opposite */.Qv)(yes)]);
        const overall = phase(() => solver.solve(beyond()));
        if (!(overall instanceof budget/* Undecided */.Oh) && overall.kind === 'empty')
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
            const change = witness instanceof budget/* Undecided */.Oh
                ? unproven(pointer, subjectOf(path, 'the schema'), witness.message)
                : { label: LABELS[yes], pointer, rule, message, witness };
            (0,maps/* remember */.k)(changes, changes.has(key) ? `${key} ${message}` : key, () => change);
            return true;
        };
        const stopped = phase(() => locate({ solver, compilers, yes, nouns, report }, whole, roots));
        const found = [...changes.values()];
        if (found.length > 0)
            return stopped ? [...found, unproven('', 'more of the schema', stopped.message)] : found;
        const witness = overall instanceof budget/* Undecided */.Oh ? overall : phase(() => witnessOf(yes, beyond(), overall));
        if (witness instanceof budget/* Undecided */.Oh)
            return [unproven('', 'the schema', witness.message)];
        const message = yes === 'after' ? 'now accepts values that it rejected' : 'now rejects values that it accepted';
        return [{ label: LABELS[yes], pointer: '', rule: 'schema-changed', message, witness }];
    }
    const plain = phase(() => (0,schema_place/* bothSides */.g6)((side) => compilers[side].term(schemas[side])));
    const views = (0,schema_place/* bothSides */.g6)((side) => ({ place: roots[side], compiler: compilers[side] }));
    const whole = plain instanceof budget/* Undecided */.Oh
        ? plain
        : phase(() => (0,schema_place/* bothSides */.g6)((side) => terms.and([plain[side], (0,schema_undeclared/* undeclaredTerm */.E)(views[side], views[(0,schema_place/* opposite */.Qv)(side)], side)])));
    const notes = phase(() => compareNotes(compilers, roots));
    const changes = whole instanceof budget/* Undecided */.Oh
        ? [unproven('', 'the schema', whole.message)]
        : [...direction('after', whole), ...direction('before', whole)];
    if (notes instanceof budget/* Undecided */.Oh)
        changes.push(unproven('', 'the schema', notes.message));
    const distinct = new Map(changes.map((change) => [`${change.label} ${change.pointer} ${change.message}`, change]));
    return { changes: [...distinct.values()], notes: notes instanceof budget/* Undecided */.Oh ? [] : notes };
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
var formats = __webpack_require__(6142);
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
var formats = __webpack_require__(6142);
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


/***/ })

};
;