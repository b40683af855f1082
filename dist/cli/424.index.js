"use strict";
exports.id = 424;
exports.ids = [424];
exports.modules = {

/***/ 6424:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   explain: () => (/* binding */ explain)
/* harmony export */ });
/* harmony import */ var _config_suggest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5813);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9874);
/* harmony import */ var _policy_rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(244);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(977);




function explain(id) {
    const rule = _policy_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .RULES */ .y0.find((one) => one.id === id);
    if (!rule)
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`unknown rule ${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(id)}; ${(0,_config_suggest_js__WEBPACK_IMPORTED_MODULE_0__/* .suggestion */ .h)(id, _policy_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .RULE_IDS */ .Iu)}`);
    process.stdout.write(`${rule.id}\n\n${(0,_policy_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .explanationOf */ .pg)(rule)}\n`);
    return 0;
}


/***/ })

};
;