"use strict";
exports.id = 299;
exports.ids = [299];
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

/***/ 482:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   OS: () => (/* binding */ hasNews),
/* harmony export */   g$: () => (/* binding */ judged),
/* harmony export */   gN: () => (/* binding */ sizesOf),
/* harmony export */   uc: () => (/* binding */ EXIT_STATUS)
/* harmony export */ });
/* unused harmony exports approvable, errorReport */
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
    return findings.filter(({ label, severity }) => label !== 'violation' && reaches(severity, failOn));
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


/***/ })

};
;