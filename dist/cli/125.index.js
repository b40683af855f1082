"use strict";
exports.id = 125;
exports.ids = [125];
exports.modules = {

/***/ 3125:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Unreachable: () => (/* binding */ Unreachable),
/* harmony export */   openHttp: () => (/* binding */ openHttp)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1430);
/* harmony import */ var _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(3750);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9874);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9489);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5217);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4447);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(977);
/* harmony import */ var _channel_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6166);
/* harmony import */ var _revision_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(904);









const FAREWELL_MS = 1_000;
const ANSWER = "the server's answer";
/** The endpoint could not be reached at all. */
class Unreachable extends _failure_js__WEBPACK_IMPORTED_MODULE_6__/* .Failure */ .HR {
}
/** `fetch`, with answers cut off at the size limit. On a stream of events the limit holds for each event. */
function meteredFetch(allowance, overflow) {
    let total = 0;
    return async (input, init) => {
        const response = await fetch(input, init);
        const events = response.headers.get('content-type')?.includes('text/event-stream');
        let bytes = 0;
        const meter = new TransformStream({
            transform(chunk, controller) {
                total += chunk.length;
                bytes = events && /\n\r?\n/.test(Buffer.from(chunk).toString('latin1')) ? 0 : bytes + chunk.length;
                if (bytes <= _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b1.bytes && total <= allowance)
                    return controller.enqueue(chunk);
                overflow();
                controller.error(new Error('too large'));
            },
        });
        return response.body ? new Response(response.body.pipeThrough(meter), response) : response;
    };
}
/** Streamable HTTP, or the old SSE transport if the endpoint turns the handshake down. */
function openHttp(server, address, options) {
    const url = new URL(address);
    const redact = (0,_secrets_js__WEBPACK_IMPORTED_MODULE_3__/* .redactor */ .$p)(server.secrets);
    let end;
    const ended = new Promise((resolve) => {
        end = resolve;
    });
    const settings = {
        requestInit: { headers: server.headers },
        fetch: meteredFetch(options.allowance, () => end(new _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LimitExceeded */ .nP('bytes', ANSWER))),
    };
    const open = new Map();
    const streamable = new _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_7__/* .StreamableHTTPClientTransport */ .jS(url, settings);
    let transport = streamable;
    let ready = start();
    function start() {
        transport.onmessage = (received) => {
            const message = received;
            const request = message.method === undefined ? open.get(message.id) : undefined;
            const revision = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(message.result, 'protocolVersion');
            if (request?.method === 'initialize' && typeof revision === 'string')
                transport.setProtocolVersion?.(revision);
            try {
                options.receive(message, JSON.stringify(message));
            }
            catch (error) {
                return end(error instanceof RangeError ? new _limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LimitExceeded */ .nP('depth', ANSWER) : explain(error));
            }
            request?.answered();
        };
        return transport.start();
    }
    function explain(error) {
        if (error instanceof _failure_js__WEBPACK_IMPORTED_MODULE_6__/* .Failure */ .HR)
            return error;
        const where = redact(url.origin);
        if (error instanceof _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_8__.Jt) {
            const advice = [401, 403].includes(error.status) ? '; check the headers that authorize the request' : '';
            return new _channel_js__WEBPACK_IMPORTED_MODULE_4__/* .Rejected */ .H(error.status, `${where} answered HTTP ${error.status}${advice}`);
        }
        if (error instanceof TypeError && error.cause) {
            return new Unreachable(`${where} cannot be reached (${(0,_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .codeOf */ .$N)(error.cause) ?? redact((0,_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error.cause))})`);
        }
        // A parser's message repeats a cut piece of the answer, in which a secret could not be recognised.
        const detail = error instanceof SyntaxError ? 'it is not JSON' : (0,_text_js__WEBPACK_IMPORTED_MODULE_9__/* .quote */ .hD)(redact((0,_failure_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)), 200);
        return new _failure_js__WEBPACK_IMPORTED_MODULE_6__/* .Failure */ .HR(`${where} gave an answer that is not MCP: ${detail}`);
    }
    function deliver(message, headers) {
        if (message.method === undefined || message.id === undefined)
            return transport.send(message);
        return new Promise((answered, fail) => {
            const abort = (0,_revision_js__WEBPACK_IMPORTED_MODULE_5__/* .revisionOf */ .DT)(message.params) === undefined ? undefined : new AbortController();
            open.set(message.id, { method: message.method, answered, abort });
            const onRequestStreamEnd = () => fail(new _failure_js__WEBPACK_IMPORTED_MODULE_6__/* .Failure */ .HR('the server closed the connection without an answer'));
            transport
                .send(message, { headers, requestSignal: abort?.signal, onRequestStreamEnd })
                .catch(fail);
        }).finally(() => open.delete(message.id));
    }
    async function switchToSse(refusal) {
        transport = new _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_7__/* .SSEClientTransport */ .Am(url, settings);
        await start().catch(() => Promise.reject(refusal));
        transport.onerror = (error) => {
            if (error instanceof _modelcontextprotocol_client__WEBPACK_IMPORTED_MODULE_7__/* .SseError */ ._e)
                end(new _failure_js__WEBPACK_IMPORTED_MODULE_6__/* .Failure */ .HR('the server closed the event stream'));
        };
    }
    async function send(message, extras) {
        const cancelled = message.method === 'notifications/cancelled' ? open.get((0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(message.params, 'requestId')) : undefined;
        cancelled?.answered();
        // Since 2026-07-28, closing a request's stream is what cancels it.
        if (cancelled?.abort)
            return cancelled.abort.abort();
        try {
            await ready;
            const delivered = deliver(message, extras?.headers);
            // Each message is a request of its own, and none may overtake the end of the handshake.
            if (message.method === 'notifications/initialized')
                ready = delivered.catch(() => { });
            await delivered;
        }
        catch (error) {
            const failure = explain(error);
            const old = failure instanceof _channel_js__WEBPACK_IMPORTED_MODULE_4__/* .Rejected */ .H && [400, 404, 405].includes(failure.status);
            if (!old || message.method !== 'initialize' || transport !== streamable)
                throw failure;
            ready = switchToSse(failure);
            await send(message, extras);
        }
    }
    async function close() {
        await Promise.race([streamable.terminateSession().catch(() => { }), (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(FAREWELL_MS, undefined, { ref: false })]);
        await transport.close();
    }
    return { send, ended, close };
}


/***/ })

};
;