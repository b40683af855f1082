"use strict";
exports.id = 560;
exports.ids = [560];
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

/***/ 1560:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  COMMENT: () => (/* binding */ COMMENT),
  renderMarkdown: () => (/* binding */ renderMarkdown)
});

// UNUSED EXPORTS: SUMMARY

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


/***/ })

};
;