"use strict";
exports.id = 739;
exports.ids = [739];
exports.modules = {

/***/ 7739:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  probe: () => (/* binding */ probe)
});

// EXTERNAL MODULE: ./build/capture/channel.js
var channel = __webpack_require__(6166);
// EXTERNAL MODULE: ./build/capture/requests.js
var requests = __webpack_require__(1923);
// EXTERNAL MODULE: ./build/failure.js
var failure = __webpack_require__(9874);
// EXTERNAL MODULE: ./build/json.js + 1 modules
var json = __webpack_require__(9489);
// EXTERNAL MODULE: ./build/manifest/manifest.js
var manifest = __webpack_require__(4055);
// EXTERNAL MODULE: ./build/policy/apply.js
var apply = __webpack_require__(5995);
// EXTERNAL MODULE: ./build/policy/rules/handler-wider.js
var handler_wider = __webpack_require__(4285);
// EXTERNAL MODULE: ./build/policy/rules/unlisted-tool.js
var unlisted_tool = __webpack_require__(2188);
// EXTERNAL MODULE: ./build/schema/budget.js
var budget = __webpack_require__(3609);
// EXTERNAL MODULE: ./build/schema/compare.js + 11 modules
var compare = __webpack_require__(8405);
// EXTERNAL MODULE: ./build/schema/compile.js + 2 modules
var compile = __webpack_require__(1668);
// EXTERNAL MODULE: ./build/schema/document.js
var schema_document = __webpack_require__(9841);
// EXTERNAL MODULE: ./build/schema/example.js
var example = __webpack_require__(5288);
// EXTERNAL MODULE: ./build/schema/keywords.js
var keywords = __webpack_require__(2172);
// EXTERNAL MODULE: ./build/schema/place.js
var place = __webpack_require__(3581);
// EXTERNAL MODULE: ./build/schema/references.js
var references = __webpack_require__(8258);
// EXTERNAL MODULE: ./build/schema/solver/solver.js + 8 modules
var solver_solver = __webpack_require__(4433);
// EXTERNAL MODULE: ./build/schema/terms.js
var schema_terms = __webpack_require__(2473);
;// CONCATENATED MODULE: ./build/schema/calls.js











const STEPS = 100_000;
/** Arguments that `schema` accepts, if some can be found. */
function exampleCall(schema) {
    const terms = new schema_terms/* Terms */.iI(new budget/* Budget */.__(STEPS));
    const solver = new solver_solver/* Solver */.O(terms);
    const document = (0,schema_document/* openDocument */.EJ)(schema);
    const value = (0,budget/* attempt */.CD)(() => {
        const goal = terms.and([terms.type('object'), new compile/* Compiler */.Q(document, terms).term(schema)]);
        const answer = solver.solve(goal);
        return answer.kind === 'member' ? (0,example/* polish */.A)(solver, goal, answer.value, (0,place/* rootOf */.I5)(document)) : undefined;
    });
    return !(value instanceof budget/* Undecided */.Oh) && (0,json/* isObject */.Gv)(value) ? value : undefined;
}
/** Calls that `looser` accepts and `schema` does not: one for each place where they differ. */
function callsBeyond(schema, looser) {
    return (0,compare/* compareSchemas */._)({ before: schema, after: looser }).changes.flatMap(({ label, rule, pointer, witness }) => 
    // Servers commonly drop keys that they never declared, which gives the caller nothing.
    label === 'widened' && rule !== 'unknown-keys-allowed' && (0,json/* isObject */.Gv)(witness?.value)
        ? [{ arguments: witness.value, pointer, undeclared: witness.undeclared }]
        : []);
}
/** Calls that each break one constraint of `schema` and keep all the others; `undefined` for each that has none. */
function* forbiddenCalls(schema) {
    const document = (0,schema_document/* openDocument */.EJ)(schema);
    for (const node of (0,references/* nodesInUse */.Al)(document, schema, new budget/* Budget */.__(Infinity))) {
        const pointer = document.nodes.get(node)?.pointer ?? '';
        for (const keyword of Object.keys(node).filter((name) => keywords/* ASSERTIONS */.Yx.has(name))) {
            for (const dropped of keyword === 'required' ? (0,json/* listOf */.c3)(node.required) : [undefined]) {
                const looser = structuredClone(schema);
                const copy = (0,json/* valueAt */.fK)(looser, (0,json/* keysOfPointer */.fn)(pointer));
                if (!(0,json/* isObject */.Gv)(copy))
                    continue;
                if (dropped === undefined)
                    delete copy[keyword];
                else
                    copy.required = (0,json/* listOf */.c3)(node.required).filter((key) => key !== dropped);
                const [call] = callsBeyond(schema, looser);
                yield call && { ...call, keyword };
            }
        }
    }
}

// EXTERNAL MODULE: ./build/text.js
var build_text = __webpack_require__(977);
;// CONCATENATED MODULE: ./build/probe/probe.js










const SPENT = 'the probe ran out of calls or time';
const BOUNDS = { callsATool: 40, calls: 1_000, secondsACall: 5 };
function* callsFor(tool, earlier) {
    const [schema = {}, old] = [(0,manifest/* inputSchemaOf */.lQ)(tool), earlier && (0,manifest/* inputSchemaOf */.lQ)(earlier)];
    if (old !== undefined && !(0,json/* sameJson */.Vk)(old, schema))
        yield* callsBeyond(schema, old);
    yield* forbiddenCalls(schema);
}
function violationOf(item, call) {
    const place = call.pointer ? (0,build_text/* quote */.hD)((0,json/* keysOfPointer */.fn)(call.pointer).join('.')) : 'the arguments';
    const message = call.keyword
        ? `a call that breaks ${(0,build_text/* quote */.hD)(call.keyword)} of ${place} succeeded`
        : `the schema no longer allows this use of ${place}, yet the call succeeded`;
    return {
        item,
        part: 'input',
        path: call.pointer,
        message,
        witness: { arguments: call.arguments, undeclared: call.undeclared },
    };
}
/** Runs the handlers in `plan`, one call at a time, within the server's timeout. */
async function probe(session, plan, policy) {
    const summary = { calls: 0, inconclusive: 0, skipped: [...plan.skipped] };
    const deadline = performance.now() + session.server.timeout * 1000;
    const isSpent = () => summary.calls >= BOUNDS.calls || performance.now() > deadline;
    const skip = (name, reason) => {
        summary.skipped.push({ name, reason });
        return 'stop';
    };
    async function attempt(name, input, schema) {
        if (isSpent())
            return skip(name, SPENT);
        summary.calls++;
        try {
            const result = await (0,requests/* within */.ux)(BOUNDS.secondsACall, session.call(name, input, schema), () => 'no answer');
            if (!result.isError && result.resultType !== 'input_required')
                return 'succeeded';
        }
        catch (error) {
            if (error instanceof requests/* TimedOut */.GA) {
                summary.inconclusive++;
                return skip(name, `a call had no answer in ${BOUNDS.secondsACall} s`);
            }
            if (!(error instanceof requests/* RpcError */.Qc || error instanceof channel/* Rejected */.H)) {
                throw error instanceof failure/* Failure */.HR ? new failure/* Failure */.HR(`${error.message} while ${(0,build_text/* quote */.hD)(name)} was probed`) : error;
            }
        }
        summary.inconclusive++;
        return 'failed';
    }
    const answering = [];
    for (const { name, earlier } of plan.gone) {
        const schema = earlier && (0,manifest/* inputSchemaOf */.lQ)(earlier);
        const input = exampleCall(schema ?? {}) ?? {};
        if ((await attempt(name, input, schema)) !== 'succeeded')
            continue;
        answering.push({
            item: { name },
            message: 'it is not listed, yet it answered a call',
            witness: { arguments: input },
        });
    }
    const lax = [];
    for (const { tool, earlier } of plan.listed) {
        const made = new Set();
        for (const call of callsFor(tool, earlier)) {
            if (isSpent()) {
                skip(tool.name, SPENT);
                break;
            }
            if (!call || made.has((0,json/* canonical */.$N)(call.arguments)))
                continue;
            made.add((0,json/* canonical */.$N)(call.arguments));
            const outcome = made.size > BOUNDS.callsATool
                ? skip(tool.name, `only its first ${BOUNDS.callsATool} constraints were tried`)
                : await attempt(tool.name, call.arguments, (0,manifest/* inputSchemaOf */.lQ)(tool));
            if (outcome === 'stop')
                break;
            if (outcome === 'succeeded')
                lax.push(violationOf(tool, call));
        }
    }
    const { name } = session.server;
    const findings = [
        ...(0,apply/* findingsOfRule */.I$)(unlisted_tool/* unlistedTool */.J, name, policy, () => answering),
        ...(0,apply/* findingsOfRule */.I$)(handler_wider/* handlerWider */.o, name, policy, () => lax),
    ];
    return { findings, summary };
}


/***/ })

};
;