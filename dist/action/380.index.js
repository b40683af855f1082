"use strict";
exports.id = 380;
exports.ids = [380];
exports.modules = {

/***/ 6380:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  relayReport: () => (/* binding */ relayReport)
});

// NAMESPACE OBJECT: ./node_modules/zod/mini/index.js
var mini_namespaceObject = {};
__webpack_require__.r(mini_namespaceObject);
__webpack_require__.d(mini_namespaceObject, {
  lqM: () => (schemas/* optional */.lqM)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(6421);
// EXTERNAL MODULE: ./build/config/config.js
var config_config = __webpack_require__(5169);
// EXTERNAL MODULE: ./build/config/file.js
var file = __webpack_require__(1585);
// EXTERNAL MODULE: ./build/failure.js
var failure = __webpack_require__(9874);
// EXTERNAL MODULE: ./build/files.js
var files = __webpack_require__(1983);
// EXTERNAL MODULE: ./build/gate/approval.js
var gate_approval = __webpack_require__(1419);
// EXTERNAL MODULE: ./build/gate/base.js + 1 modules
var gate_base = __webpack_require__(512);
// EXTERNAL MODULE: ./build/gate/report.js
var gate_report = __webpack_require__(482);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js
var schemas = __webpack_require__(4343);
;// CONCATENATED MODULE: ./node_modules/zod/v4/mini/external.js









/** A special constant with type `never` */
// export const NEVER = {} as never;
// iso


// coerce


;// CONCATENATED MODULE: ./node_modules/zod/mini/index.js




// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(3759);
// EXTERNAL MODULE: ./build/config/levels.js
var levels = __webpack_require__(9388);
// EXTERNAL MODULE: ./build/diff/finding.js
var finding = __webpack_require__(9891);
// EXTERNAL MODULE: ./build/json.js + 1 modules
var json = __webpack_require__(9489);
// EXTERNAL MODULE: ./build/json-text.js
var json_text = __webpack_require__(274);
// EXTERNAL MODULE: ./build/text.js
var build_text = __webpack_require__(977);
;// CONCATENATED MODULE: ./build/report/parse.js








const { /* optional */ "lqM": optional } = mini_namespaceObject;
const parse_text = schemas/* string */.YjP();
const amount = schemas/* int */.Whr().check(api/* _nonnegative */.UI());
const pair = schemas/* object */.Ikc({ before: optional(parse_text), after: optional(parse_text) });
const parse_json = schemas/* custom */.IeY();
const subject = {
    server: parse_text,
    kind: schemas/* enum */.k5n(['tool', 'prompt', 'resource-template', 'server', 'config']),
    name: parse_text,
    digests: schemas/* _default */.Rvf(pair, {}),
};
const findingShape = schemas/* object */.Ikc({
    ...subject,
    id: parse_text,
    part: optional(parse_text),
    path: optional(parse_text),
    rule: parse_text.check(api/* _regex */.Fk(/^[a-z][a-z-]{0,60}$/)),
    label: schemas/* enum */.k5n(finding/* LABELS */.kg),
    severity: schemas/* enum */.k5n(levels/* SEVERITIES */.oC),
    approved: schemas/* boolean */.zMY(),
    message: parse_text,
    from: optional(parse_text),
    witness: optional(schemas/* object */.Ikc({ arguments: optional(parse_json), result: optional(parse_json), undeclared: optional(parse_text) })),
    text: optional(pair),
    standing: optional(schemas/* boolean */.zMY()),
});
const serverShape = schemas/* object */.Ikc({
    name: parse_text,
    stale: schemas/* boolean */.zMY(),
    error: optional(parse_text),
    contacted: optional(schemas/* boolean */.zMY()),
    tools: optional(amount),
    tokens: optional(schemas/* object */.Ikc({ before: optional(amount), after: amount })),
    probe: optional(schemas/* object */.Ikc({ calls: amount, inconclusive: amount, skipped: schemas/* array */.YOg(schemas/* object */.Ikc({ name: parse_text, reason: parse_text })) })),
});
const reportShape = schemas/* object */.Ikc({
    formatVersion: schemas/* literal */.euz(1),
    verdict: schemas/* enum */.k5n(['pass', 'fail', 'error']),
    failOn: schemas/* _default */.Rvf(schemas/* enum */.k5n(levels/* FAIL_LEVELS */.fN), 'high'),
    error: optional(parse_text),
    servers: schemas/* array */.YOg(serverShape),
    findings: schemas/* array */.YOg(findingShape),
    diffs: schemas/* _default */.Rvf(schemas/* array */.YOg(schemas/* object */.Ikc({ ...subject, lines: schemas/* array */.YOg(parse_text) })), []),
    mend: optional(parse_text),
    approval: optional(schemas/* object */.Ikc({
        label: parse_text,
        approvers: optional(schemas/* array */.YOg(parse_text)),
        by: optional(parse_text),
        refused: optional(parse_text),
        stuck: optional(schemas/* boolean */.zMY()),
    })),
    scope: optional(parse_text.check(api/* _regex */.Fk(/^[\da-f]{16}$/))),
});
/** Reads a report that anyone may have written. Unknown fields are dropped, and the verdict is worked out again. */
function parseReport(source, name) {
    const content = (0,json_text/* parseJson */.qF)(source, name);
    const version = (0,json/* own */.ZV)(content, 'formatVersion');
    if (typeof version === 'number' && version > 1)
        throw new failure/* Failure */.HR(`${name} is in a newer format (${version}); upgrade driftgate`);
    const result = reportShape.safeParse(content);
    if (!result.success) {
        const path = result.error.issues[0]?.path.join('.');
        throw new failure/* Failure */.HR(`${name} is not a driftgate report${path ? `: ${(0,build_text/* quote */.hD)(path)} is missing or malformed` : ''}`);
    }
    const { data } = result;
    const unexplained = data.verdict === 'error' && !data.servers.some(({ error }) => error !== undefined);
    return (0,gate_report/* judged */.g$)({ ...data, error: data.error ?? (unexplained ? 'the report gives none' : undefined) });
}

// EXTERNAL MODULE: ./build/github/api.js
var github_api = __webpack_require__(654);
// EXTERNAL MODULE: ./build/github/base.js
var github_base = __webpack_require__(2397);
// EXTERNAL MODULE: ./build/github/comment.js
var comment = __webpack_require__(79);
// EXTERNAL MODULE: ./build/github/event.js
var github_event = __webpack_require__(6830);
// EXTERNAL MODULE: ./build/github/label.js
var label = __webpack_require__(9444);
;// CONCATENATED MODULE: ./build/github/relay.js
















const POSTSCRIPT = "\n<sub>Posted from a report that the pull request's own job made. The status of the check is what counts.</sub>\n";
/** The pull request of the event, if its head is still the commit that was checked. */
async function currentPull(api, { pull, payload, name }) {
    if (pull) {
        const now = await api.get(`/pulls/${pull.number}`);
        return (0,github_event/* textAt */.$6)(now, 'head.sha') === pull.head ? now : undefined;
    }
    if (name !== 'workflow_run')
        throw new failure/* Failure */.HR(`\`mode: comment\` needs a pull request, and a ${(0,build_text/* quote */.hD)(name)} event has none`);
    if (['push', 'schedule', 'merge_group'].includes((0,github_event/* textAt */.$6)(payload, 'workflow_run.event')))
        return undefined;
    // For a fork, the event's own list of pull requests is empty.
    const [repository = '', branch, commit] = ['head_repository.full_name', 'head_branch', 'head_sha'].map((path) => (0,github_event/* textAt */.$6)(payload, `workflow_run.${path}`));
    const open = await api.list('/pulls', { state: 'open', head: `${repository.split('/')[0]}:${branch}` });
    const [only, ...others] = open.filter((one) => (0,github_event/* textAt */.$6)(one, 'head.sha') === commit && (0,github_event/* textAt */.$6)(one, 'head.repo.full_name') === repository);
    return others.length === 0 ? only : undefined;
}
/** `mode: comment`. The report decides what the comment says, but not where it goes or what is approved. */
async function relayReport({ inputs, event, workspace }, defaultScope) {
    if (inputs.report === undefined)
        throw new failure/* Failure */.HR('`mode: comment` needs the input `report`');
    const folder = (0,external_node_path_.resolve)(workspace, inputs.workingDirectory);
    const given = parseReport(await (0,files/* readText */.yR)((0,external_node_path_.resolve)(folder, inputs.report)), inputs.report);
    const api = (0,github_api/* openApi */.Nd)(inputs.token, true);
    const document = await currentPull(api, event);
    if (document === undefined) {
        (0,core/* notice */.lm)('Nothing is posted: this commit is not the head of exactly one open pull request.');
        return given;
    }
    const pull = (0,github_event/* pullRequestOf */._n)(document);
    const base = (0,github_base/* readerAt */.P)(api, workspace, pull.baseBranch);
    const config = await (0,gate_base/* readStored */.CL)((0,external_node_path_.resolve)(folder, inputs.config ?? config_config/* CONFIG_NAME */.fA), base, file/* parseConfigFile */.me);
    const settings = (0,label/* approvalOf */.xf)(config.value?.content.approval);
    const claimed = (0,label/* hasLabel */.RX)(document, settings.label) ? given.approval : undefined;
    // A stranger's report gets no command into the comment, and no approval while the label is off.
    const trimmed = { ...given, mend: pull.fork ? undefined : given.mend };
    const approval = { ...claimed, ...settings };
    const report = (0,gate_approval/* withApproval */.QQ)(trimmed, approval);
    const thread = { api, pull: pull.number, scope: given.scope ?? defaultScope };
    const run = (0,github_event/* numberAt */.tk)(event.payload, 'workflow_run.id') || event.run;
    const post = async () => {
        const found = await (0,comment/* findComment */.h1)(thread);
        const { run: writer = 0, shown = [], grant } = found?.ledger ?? {};
        // A comment that the check itself keeps holds an approval, which this one must not wipe out.
        if (writer > run || (writer === run && (shown.length > 0 || grant)))
            return (0,core/* notice */.lm)('The comment is current already.');
        await (0,comment/* writeComment */.HF)(thread, found, report, { run, shown: [], fresh: 0 }, POSTSCRIPT);
        if ((0,gate_report/* approvable */.pz)(report).length > 0)
            await (0,label/* ensureLabel */.zU)(api, approval.label);
    };
    const posted = await (0,github_api/* orApiError */.Y6)(post());
    if (posted instanceof github_api/* ApiError */.hD)
        (0,core/* warning */.$e)(`The comment could not be posted. ${posted.message}`);
    return report;
}


/***/ })

};
;