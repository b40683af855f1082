"use strict";
exports.id = 150;
exports.ids = [150];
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

/***/ 5150:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderSarif: () => (/* binding */ renderSarif)
/* harmony export */ });
/* harmony import */ var _policy_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(244);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(977);
/* harmony import */ var _rows_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2219);



const LEVELS = { high: 'error', medium: 'warning', low: 'note' };
/** In a SARIF message, brackets make a link and braces a placeholder. */
const messageOf = (text) => ({
    text: text.replace(/[\\[\]]/g, '\\$&').replace(/\{(\d+)\}/g, '{{$1}}'),
});
function ruleOf(id) {
    const rule = _policy_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .RULES */ .y0.find((one) => one.id === id);
    if (!rule)
        return { id, shortDescription: { text: `MCP drift: ${id.replaceAll('-', ' ')}` } };
    return {
        id,
        shortDescription: { text: `MCP policy: ${id}` },
        fullDescription: { text: rule.risk },
        help: { text: rule.fix },
    };
}
function resultOf(finding) {
    const { id, rule, severity, location, approved, label, server, name } = finding;
    const uri = location?.file.split('/').map(encodeURIComponent).join('/');
    return {
        ruleId: rule,
        level: LEVELS[severity],
        message: messageOf((0,_rows_js__WEBPACK_IMPORTED_MODULE_1__/* .findingText */ .NK)(finding)),
        locations: location && [{ physicalLocation: { artifactLocation: { uri }, region: { startLine: location.line } } }],
        // Code scanning tells results apart by the first of these alone.
        partialFingerprints: { primaryLocationLineHash: id, 'driftgate/v1': id },
        suppressions: approved ? [{ kind: 'external', justification: 'approved by label' }] : undefined,
        properties: { label, server, name },
    };
}
function renderSarif(report) {
    const problems = [
        report.error,
        ...report.servers.map(({ name, error, stale }) => error || stale ? `${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)}: ${error ?? 'the snapshot is stale'}` : undefined),
    ];
    const invocation = {
        executionSuccessful: report.verdict !== 'error',
        toolExecutionNotifications: problems.flatMap((problem) => problem ? [{ level: 'error', message: messageOf((0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .visible */ .RK)(problem)) }] : []),
    };
    const driver = { name: 'driftgate', rules: [...new Set(report.findings.map(({ rule }) => rule))].map(ruleOf) };
    const run = { tool: { driver }, invocations: [invocation], results: report.findings.map(resultOf) };
    return `${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .visibleJson */ .$m)({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] })}\n`;
}


/***/ })

};
;