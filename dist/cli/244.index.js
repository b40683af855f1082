"use strict";
exports.id = 244;
exports.ids = [244];
exports.modules = {

/***/ 244:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y0: () => (/* binding */ RULES),
  Iu: () => (/* binding */ RULE_IDS),
  pg: () => (/* binding */ explanationOf)
});

// EXTERNAL MODULE: ./build/policy/rules/ceiling.js
var ceiling = __webpack_require__(8556);
// EXTERNAL MODULE: ./build/json.js + 1 modules
var json = __webpack_require__(9489);
// EXTERNAL MODULE: ./build/manifest/manifest.js
var manifest_manifest = __webpack_require__(4055);
// EXTERNAL MODULE: ./build/schema/document.js
var schema_document = __webpack_require__(9841);
// EXTERNAL MODULE: ./build/text.js
var build_text = __webpack_require__(977);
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

// EXTERNAL MODULE: ./build/schema/compare.js + 8 modules
var compare = __webpack_require__(8090);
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
    ceiling/* ceiling */.Iv,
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

/***/ 8556:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iv: () => (/* binding */ ceiling),
/* harmony export */   dE: () => (/* binding */ breachesOf),
/* harmony export */   tO: () => (/* binding */ ceilingOf)
/* harmony export */ });
/* harmony import */ var _manifest_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4055);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(977);


function ceilingOf(policy, server) {
    return new Map(Object.entries(policy.ceiling ?? {})).get(server) ?? {};
}
function breachesOf({ tools, readOnly }, tool) {
    const outside = tools && !tools.some((glob) => (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .fitsGlob */ .tD)(glob, tool.name));
    return [
        ...(outside ? [`it is outside this server's ceiling, which allows ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteAll */ ._R)(tools) || 'no tools'}`] : []),
        ...(readOnly && !(0,_manifest_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .isReadOnly */ .PI)(tool) ? ["it is not marked read-only, as this server's ceiling demands"] : []),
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


/***/ })

};
;