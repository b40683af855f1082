"use strict";
exports.id = 150;
exports.ids = [150];
exports.modules = {

/***/ 5150:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderSarif: () => (/* binding */ renderSarif)
/* harmony export */ });
/* harmony import */ var _policy_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1523);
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