"use strict";
exports.id = 898;
exports.ids = [898];
exports.modules = {

/***/ 8898:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   planProbe: () => (/* binding */ planProbe)
/* harmony export */ });
/* harmony import */ var _manifest_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4055);
/* harmony import */ var _policy_rules_sunset_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6809);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(977);



const NOT_ALLOWED = 'not marked read-only, and not named under `probe`';
function planProbe(live, baseline, settings, today) {
    const { probe: { tools = [], unlisted = [] } = {}, policy = {} } = settings;
    const known = new Map(baseline?.tools.map((tool) => [tool.name, tool]));
    const plan = { listed: [], gone: [], skipped: [] };
    const allowed = (name, ...versions) => versions.some((tool) => tool && (0,_manifest_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .isReadOnly */ .PI)(tool)) || tools.some((glob) => (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .fitsGlob */ .tD)(glob, name));
    for (const tool of live.tools) {
        const earlier = known.get(tool.name);
        if (!allowed(tool.name, tool, earlier))
            plan.skipped.push({ name: tool.name, reason: NOT_ALLOWED });
        else if ((0,_manifest_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .inputSchemaOf */ .lQ)(tool) === undefined)
            plan.skipped.push({ name: tool.name, reason: 'it has no input schema' });
        else
            plan.listed.push({ tool, earlier });
    }
    const expired = Object.keys(policy.sunset ?? {}).filter((name) => (0,_policy_rules_sunset_js__WEBPACK_IMPORTED_MODULE_1__/* .isPastSunset */ .RB)(policy, name, today));
    const listed = new Set(live.tools.map(({ name }) => name));
    for (const name of new Set([...known.keys(), ...expired, ...unlisted])) {
        if (listed.has(name))
            continue;
        const earlier = known.get(name);
        if (allowed(name, earlier) || unlisted.includes(name))
            plan.gone.push({ name, earlier });
        else
            plan.skipped.push({ name, reason: NOT_ALLOWED });
    }
    return plan;
}


/***/ })

};
;