"use strict";
exports.id = 40;
exports.ids = [40];
exports.modules = {

/***/ 3575:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ linkOf),
/* harmony export */   Pv: () => (/* binding */ nextRecord),
/* harmony export */   Qn: () => (/* binding */ EMPTY_CHAIN),
/* harmony export */   i7: () => (/* binding */ startsLikeRecord)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9489);

/** What the first record has in the place of the hash of the one before. */
const GENESIS = `sha256:${'0'.repeat(64)}`;
const EMPTY_CHAIN = { seq: 0, hash: GENESIS };
/** The record that follows `head`. */
function nextRecord(head, fields) {
    const body = { formatVersion: 1, seq: head.seq + 1, time: new Date().toISOString(), ...fields, prev: head.hash };
    const hash = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(body);
    return { head: { seq: body.seq, hash }, record: { ...body, hash } };
}
/** The record on a line, `edited` if its hash does not fit it, or `torn` if it is not even JSON. */
function linkOf(line) {
    let record;
    try {
        record = JSON.parse(line);
    }
    catch {
        return 'torn';
    }
    if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(record))
        return 'edited';
    const { hash, ...body } = record;
    const { seq, prev } = body;
    const flat = Object.values(body).every((value) => typeof value === 'number' ? Number.isFinite(value) : typeof value !== 'object' || value === null);
    return flat && typeof seq === 'number' && typeof prev === 'string' && hash === (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(body)
        ? { seq, prev, hash }
        : 'edited';
}
/** Whether `piece` could be what was left of a record when its writer was killed. */
function startsLikeRecord(piece) {
    const start = '{"formatVersion":';
    return start.startsWith(piece.slice(0, start.length));
}


/***/ }),

/***/ 8040:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runGuard: () => (/* binding */ runGuard)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./build/capture/connect.js + 1 modules
var connect = __webpack_require__(4477);
// EXTERNAL MODULE: ./build/capture/lines.js
var lines = __webpack_require__(4538);
// EXTERNAL MODULE: ./build/capture/requests.js
var requests = __webpack_require__(1923);
// EXTERNAL MODULE: ./build/capture/stdio.js
var stdio = __webpack_require__(4720);
// EXTERNAL MODULE: ./build/failure.js
var build_failure = __webpack_require__(9874);
// EXTERNAL MODULE: ./build/files.js
var files = __webpack_require__(1983);
// EXTERNAL MODULE: ./build/limits.js
var limits = __webpack_require__(5217);
// EXTERNAL MODULE: ./build/manifest/normalize.js
var normalize = __webpack_require__(4735);
// EXTERNAL MODULE: ./build/manifest/signature.js
var signature = __webpack_require__(394);
// EXTERNAL MODULE: ./build/manifest/snapshot.js
var snapshot = __webpack_require__(8618);
// EXTERNAL MODULE: ./build/secrets.js + 1 modules
var secrets = __webpack_require__(4447);
// EXTERNAL MODULE: ./build/json.js + 1 modules
var json = __webpack_require__(9489);
// EXTERNAL MODULE: ./build/manifest/manifest.js
var manifest_manifest = __webpack_require__(4055);
// EXTERNAL MODULE: ./build/maps.js
var maps = __webpack_require__(7929);
// EXTERNAL MODULE: ./build/policy/rule.js
var rule = __webpack_require__(9409);
// EXTERNAL MODULE: ./build/policy/rules/ceiling.js
var rules_ceiling = __webpack_require__(8556);
// EXTERNAL MODULE: ./build/policy/rules/sunset.js
var sunset = __webpack_require__(6809);
// EXTERNAL MODULE: ./build/text.js
var build_text = __webpack_require__(977);
// EXTERNAL MODULE: ./build/schema/budget.js
var budget = __webpack_require__(3609);
// EXTERNAL MODULE: ./build/schema/document.js
var schema_document = __webpack_require__(9841);
// EXTERNAL MODULE: ./build/schema/place.js
var place = __webpack_require__(3581);
// EXTERNAL MODULE: ./build/schema/undeclared.js
var schema_undeclared = __webpack_require__(445);
// EXTERNAL MODULE: ./build/schema/validator.js
var validator = __webpack_require__(7292);
;// CONCATENATED MODULE: ./build/schema/admit.js






/** With `declaredOnly`, a key counts as forbidden where the schema lists its properties and says nothing of that key. */
function objectionTo(schema, declaredOnly) {
    const document = (0,schema_document/* openDocument */.EJ)(schema);
    const validate = (0,validator/* validatorFor */.q)(document);
    const root = (0,place/* rootOf */.I5)(document);
    return (value) => {
        const undeclared = declaredOnly ? (0,budget/* attempt */.CD)(() => (0,schema_undeclared/* undeclaredKey */.x)(value, root)) : undefined;
        if (typeof undeclared === 'string')
            return `${(0,build_text/* quote */.hD)(undeclared)} is not declared`;
        const validity = undeclared ?? validate(value);
        if (validity instanceof budget/* Undecided */.Oh)
            return `they cannot be checked: ${validity.message}`;
        if (validity.valid)
            return undefined;
        return `${validity.pointer ? (0,build_text/* quote */.hD)(validity.pointer) : 'the object'} breaks ${(0,build_text/* quote */.hD)(validity.keyword)}`;
    };
}

;// CONCATENATED MODULE: ./build/guard/admission.js







function admissionFor(server, policy) {
    const ceiling = (0,rules_ceiling/* ceilingOf */.tO)(policy, server);
    const objections = new Map();
    return (tool, input) => {
        if ((0,sunset/* isPastSunset */.RB)(policy, tool.name, (0,rule/* today */.E)()))
            return `it is past its sunset on ${(0,sunset/* sunsetOf */.aD)(policy, tool.name)}`;
        const [breach] = (0,rules_ceiling/* breachesOf */.dE)(ceiling, tool);
        if (breach)
            return breach;
        if (!(0,json/* isObject */.Gv)(input))
            return 'its arguments are not an object';
        const { pinned, capped } = (0,maps/* remember */.k)(objections, tool, () => ({
            pinned: objectionTo((0,manifest_manifest/* inputSchemaOf */.lQ)(tool) ?? {}, true),
            capped: objectionTo((0,json/* own */.ZV)(ceiling.arguments, tool.name) ?? true, false),
        }));
        const unfit = pinned(input);
        if (unfit)
            return `its arguments do not fit the accepted schema: ${unfit}`;
        const over = capped(input);
        return over && `its arguments are over the ceiling: ${over}`;
    };
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: ./build/guard/chain.js
var chain = __webpack_require__(3575);
;// CONCATENATED MODULE: ./build/guard/lock.js



function isAlive(pid) {
    try {
        return process.kill(pid, 0);
    }
    catch (error) {
        return (0,build_failure/* codeOf */.$N)(error) === 'EPERM';
    }
}
/**
 * Claims `file` until this process ends, and says whether that worked. Each process leaves a claim and then looks for
 * the claims of others, so two can never both win, and the claim of a killed one needs no takeover.
 */
function tryLock(file) {
    const folder = `${file}.lock`;
    const mine = String(process.pid);
    const release = () => {
        try {
            (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, mine));
            (0,external_node_fs_.rmdirSync)(folder);
        }
        catch {
            // Another process has a claim in there.
        }
    };
    try {
        (0,external_node_fs_.mkdirSync)(folder, { recursive: true, mode: 0o700 });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, mine), '', { mode: 0o600 });
    }
    catch (error) {
        // The last holder removed the folder just now.
        if ((0,build_failure/* codeOf */.$N)(error) === 'ENOENT')
            return false;
        throw error;
    }
    const others = (0,external_node_fs_.readdirSync)(folder).filter((claim) => claim !== mine && /^[1-9]\d*$/.test(claim));
    if (others.some((claim) => isAlive(Number(claim)))) {
        release();
        return false;
    }
    for (const claim of others)
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(folder, claim), { force: true });
    process.on('exit', release);
    return true;
}

;// CONCATENATED MODULE: ./build/guard/audit-log.js









/** Fields are cut to this length, so that the last record always lies within the tail. */
const LONGEST_FIELD = 500;
const TAIL_BYTES = 128 * 1024;
/** A client that restarts its server starts the new guard while the old one is still ending. */
const LOCK_TRIES = 40;
const MOST_LOGS = 100;
function stateFolder() {
    const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
    return (0,external_node_path_.join)(XDG_STATE_HOME || (process.platform === 'win32' && LOCALAPPDATA) || (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.local', 'state'), 'driftgate');
}
/** A file of records in which each holds the hash of the one before. One process writes it at a time. */
class AuditLog {
    path;
    fd;
    head = chain/* EMPTY_CHAIN */.Qn;
    size;
    constructor(path, fd) {
        this.path = path;
        this.fd = fd;
        this.size = (0,external_node_fs_.fstatSync)(fd).size;
        this.resume();
    }
    /** Without `path`, the first log of this server that no other guard is writing. */
    static async open(server, path) {
        for (let attempt = 1; attempt <= (path ? LOCK_TRIES : MOST_LOGS); attempt++) {
            const log = AuditLog.claim(path ?? (0,external_node_path_.join)(stateFolder(), `${server}${attempt === 1 ? '' : `+${attempt}`}.jsonl`));
            if (log)
                return log;
            if (path)
                await (0,promises_.setTimeout)(25 + Math.random() * 50);
        }
        throw new build_failure/* Failure */.HR(`another guard is writing the audit log ${path ?? `in ${stateFolder()}`}; give each guard an \`--audit\` file of its own`);
    }
    static claim(path) {
        try {
            (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(path), { recursive: true, mode: 0o700 });
            const fd = (0,external_node_fs_.openSync)(path, 'a+', 0o600);
            if (!(0,external_node_fs_.fstatSync)(fd).isFile())
                throw new Error('it is not a regular file');
            if (tryLock((0,external_node_fs_.realpathSync)(path)))
                return new AuditLog(path, fd);
            (0,external_node_fs_.closeSync)(fd);
            return undefined;
        }
        catch (error) {
            throw error instanceof build_failure/* Failure */.HR
                ? error
                : new build_failure/* Failure */.HR(`the audit log ${path} cannot be written: ${(0,build_failure/* messageOf */.bD)(error)}`);
        }
    }
    /** Throws if the record is not in the file afterwards. */
    append(fields) {
        const kept = Object.entries(fields).flatMap(([key, value]) => value === undefined ? [] : [[key, typeof value === 'string' ? (0,build_text/* clip */.$Q)(value, LONGEST_FIELD) : value]]);
        const { head, record } = (0,chain/* nextRecord */.Pv)(this.head, Object.fromEntries(kept));
        const { nlink, size } = (0,external_node_fs_.fstatSync)(this.fd);
        if (nlink === 0 || size !== this.size)
            throw new Error('it was removed or changed by another program');
        this.write(`${(0,build_text/* visibleJson */.$m)(record, 0)}\n`);
        this.head = head;
    }
    write(text) {
        const bytes = Buffer.from(text);
        if ((0,external_node_fs_.writeSync)(this.fd, bytes) < bytes.length) {
            (0,external_node_fs_.truncateSync)(this.path, this.size);
            throw new Error('there is no room for it');
        }
        this.size += bytes.length;
    }
    /** Finds the end of the chain, and drops the piece of a record that a killed guard left. */
    resume() {
        const tail = Buffer.alloc(Math.min(this.size, TAIL_BYTES));
        (0,external_node_fs_.readSync)(this.fd, tail, 0, tail.length, this.size - tail.length);
        const end = tail.lastIndexOf('\n') + 1;
        const piece = tail.subarray(end);
        const torn = piece.length > 0 && (0,chain/* linkOf */.IJ)(piece.toString()) === 'torn';
        const last = (torn ? tail.subarray(0, end) : tail).toString().trim().split('\n').at(-1);
        const link = last ? (0,chain/* linkOf */.IJ)(last) : undefined;
        if (typeof link === 'string' || (!link && torn && !(0,chain/* startsLikeRecord */.i7)(piece.toString()))) {
            throw new build_failure/* Failure */.HR(`${this.path} does not end in an intact audit record; see \`driftgate audit verify\`, and move the file away`);
        }
        this.head = link ?? chain/* EMPTY_CHAIN */.Qn;
        (0,external_node_fs_.fchmodSync)(this.fd, 0o600);
        if (torn) {
            this.size -= piece.length;
            (0,external_node_fs_.truncateSync)(this.path, this.size);
            this.append({ event: 'recovered', droppedBytes: piece.length, dropped: `sha256:${(0,json/* sha256 */.sc)(piece)}` });
        }
        else if (piece.length > 0)
            this.write('\n');
    }
}

;// CONCATENATED MODULE: ./build/guard/echoes.js

/**
 * The guard lists before each call, and nearly always gets the same answer under a new id. This parser then returns the
 * same objects again, which saves parsing them and lets the pins see at a glance that nothing changed.
 */
function parserOfEchoes(idPrefix, parse) {
    let last;
    return (text) => {
        const start = text.indexOf(idPrefix);
        if (start < 0)
            return parse(text);
        const end = text.indexOf('"', start);
        const [head, id, tail] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
        if (last?.head === head && last.tail === tail && /^[\w-]+$/.test(id))
            return { ...last.message, id };
        const message = parse(text);
        if ((0,json/* isObject */.Gv)(message) && message.id === id && !tail.includes(idPrefix))
            last = { head, tail, message };
        return message;
    };
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
;// CONCATENATED MODULE: ./build/guard/pins.js




/** The accepted definitions of one server. */
class Pins {
    manifest;
    scrub;
    byName;
    /** Servers mostly list what they listed before, and then nothing needs to be hashed again. */
    last = new Map();
    constructor(manifest, scrub) {
        this.manifest = manifest;
        this.scrub = scrub;
        this.byName = (0,manifest_manifest/* eachList */.Qb)((list) => (0,maps/* groupBy */.$)(manifest[list], ({ name }) => name));
    }
    pinOf(list, name) {
        return this.byName[list].get(name)?.[0];
    }
    /** One sighting for each entry, in their order. The same entries give the same array. */
    sight(list, entries) {
        const last = this.last.get(list);
        if (last && (0,external_node_util_.isDeepStrictEqual)(last.entries, entries))
            return last.sightings;
        const sightings = entries.map((entry) => {
            const { name, digest } = (0,manifest_manifest/* itemOf */.Tu)(entry, this.scrub, 'the list');
            const matching = this.byName[list].get(name)?.find((pin) => pin.digest === digest);
            return { name, live: digest, pin: matching ?? this.pinOf(list, name), matches: matching !== undefined };
        });
        this.last.set(list, { entries, sightings });
        return sightings;
    }
    /** The digests of the accepted and the live instructions, if they differ. */
    instructionsMismatch(instructions) {
        const accepted = (0,json/* own */.ZV)(this.manifest.server.definition, 'instructions');
        const pinned = accepted === undefined ? undefined : (0,json/* digestOf */.ol)({ instructions: accepted });
        const live = (0,manifest_manifest/* itemOf */.Tu)({ instructions }, this.scrub, 'the instructions').digest;
        return live === pinned ? undefined : { pinned, live };
    }
}

// EXTERNAL MODULE: ./build/capture/param-headers.js
var param_headers = __webpack_require__(1415);
// EXTERNAL MODULE: ./build/capture/revision.js
var capture_revision = __webpack_require__(904);
// EXTERNAL MODULE: ./build/capture/pages.js
var pages = __webpack_require__(4825);
;// CONCATENATED MODULE: ./build/guard/listings.js


/** Clients that differ in their envelope may be listed different tools; few do, so this bounds the memory. */
const MOST_LANES = 16;
/** Lists on behalf of calls. Those that arrive together share one listing, which begins after the last of them. */
class Listings {
    requests;
    freshness;
    digest;
    lanes = new Map();
    constructor(requests, freshness, digest) {
        this.requests = requests;
        this.freshness = freshness;
        this.digest = digest;
    }
    /** The server said or showed that something changed, so no earlier listing will do. */
    forget() {
        this.lanes.clear();
    }
    current(list, params) {
        const { maxAge, timeout } = this.freshness;
        const key = list + JSON.stringify(params);
        if (this.lanes.size > MOST_LANES)
            this.forget();
        const lane = this.lanes.get(key) ?? {};
        this.lanes.set(key, lane);
        if (lane.latest && performance.now() - lane.latest.began < maxAge * 1000)
            return lane.latest.outcome;
        const begin = () => {
            const entries = (0,pages/* listAll */._)(this.requests, list, params, { bytes: 0, items: 0 });
            const outcome = (0,requests/* within */.ux)(timeout, entries, () => `there was no answer in ${timeout} s`).then((all) => this.digest(list, all));
            const latest = { began: performance.now(), outcome };
            Object.assign(lane, { latest, next: undefined });
            outcome.catch(() => {
                latest.began = -Infinity;
            });
            return outcome;
        };
        lane.next ??= Promise.resolve(lane.latest?.outcome).then(begin, begin);
        return lane.next;
    }
}

;// CONCATENATED MODULE: ./build/guard/watch.js



/** Remembers what the server was last seen to list, and records each departure from the pins once. */
class Watch {
    server;
    pins;
    log;
    warn;
    seen;
    latest = new Map();
    constructor(server, pins, log, warn) {
        this.server = server;
        this.pins = pins;
        this.log = log;
        this.warn = warn;
        this.seen = (0,manifest_manifest/* eachList */.Qb)((list) => new Map(pins.manifest[list].map(({ name, digest }) => [name, digest])));
    }
    /** Takes in a list or, if not `whole`, a page of it. Returns whether it differs from what was seen before. */
    observe(list, sightings, whole) {
        if (whole && this.latest.get(list) === sightings)
            return false;
        this.latest.set(list, whole ? sightings : []);
        const before = this.seen[list];
        const now = new Map(whole ? [] : before);
        // Of two entries with one name, the one that does not match decides.
        for (const { name, live } of sightings.toSorted((a, b) => Number(b.matches) - Number(a.matches)))
            now.set(name, live);
        const moved = [...now].filter(([name, live]) => before.get(name) !== live);
        const mismatched = new Set(sightings.flatMap(({ name, matches }) => (matches ? [] : [name])));
        for (const [name, live] of moved.filter(([name]) => mismatched.has(name))) {
            this.record({ kind: manifest_manifest/* LISTS */.m5[list].kind, name, pinned: this.pins.pinOf(list, name)?.digest, live });
        }
        this.seen[list] = now;
        return moved.length > 0 || now.size !== before.size;
    }
    record({ kind, name, pinned, live }) {
        this.warn(`${kind} ${(0,build_text/* quote */.hD)(name)} is hidden: ${pinned ? 'it no longer matches the snapshot' : 'the snapshot does not have it'}`);
        try {
            this.log.append({
                event: 'mismatch',
                server: this.server,
                [kind === 'tool' ? 'tool' : 'name']: name,
                kind,
                pinned: pinned ?? null,
                live: live ?? null,
            });
        }
        catch (error) {
            this.warn(`the audit log cannot be written: ${(0,build_failure/* messageOf */.bD)(error)}`);
        }
    }
}

;// CONCATENATED MODULE: ./build/guard/checkpoint.js







/** The requests that use an item, and the list that holds it. */
const GATED = new Map([
    ['tools/call', 'tools'],
    ['prompts/get', 'prompts'],
]);
/** Decides what the client may see and call, and writes it down. Knows nothing of how messages travel. */
class Checkpoint {
    rules;
    watch;
    listings;
    constructor(rules, requests, onChange) {
        this.rules = rules;
        this.watch = new Watch(rules.server, rules.pins, rules.log, rules.warn);
        this.listings = new Listings(requests, rules.freshness, (list, entries) => {
            const sightings = rules.pins.sight(list, entries);
            if (this.watch.observe(list, sightings, true))
                onChange(list);
            return sightings;
        });
    }
    serverChanged() {
        this.listings.forget();
    }
    /** `revision` is the one that the client speaks. */
    async decide(list, params, revision) {
        const { pins, admission } = this.rules;
        const name = (0,json/* own */.ZV)(params, 'name');
        if (typeof name !== 'string')
            return { refusal: 'it has no name' };
        const objectionOf = (pin) => pin && list === 'tools' ? admission(pin, (0,json/* own */.ZV)(params, 'arguments') ?? {}) : undefined;
        const expected = pins.pinOf(list, name);
        let sightings;
        let objection;
        try {
            // The arguments are checked while the server is busy listing.
            [sightings, objection] = await Promise.all([
                this.listings.current(list, (0,capture_revision/* envelopeOf */.Ge)(params)),
                Promise.resolve(expected).then(objectionOf),
            ]);
        }
        catch (error) {
            if (!(error instanceof build_failure/* Failure */.HR))
                throw error;
            return { refusal: `the server's list could not be checked: ${error.message}` };
        }
        const named = sightings.filter((one) => one.name === name);
        const sighting = named.find(({ matches }) => !matches) ?? named[0];
        const [pin, live] = [sighting?.pin ?? expected, sighting?.live];
        if (sighting?.matches)
            return { pin, live, refusal: pin === expected ? objection : objectionOf(pin) };
        const pinned = pins.manifest.protocolVersion;
        const hint = pinned && revision && pinned !== revision
            ? `. The snapshot was taken under the protocol revision ${pinned} and this client speaks ${revision}, which may be the cause: set \`protocolVersion\` for this server, and take the snapshot again`
            : '';
        if (!pin)
            return { live, refusal: `it is not in the accepted snapshot${live ? hint : ''}` };
        return {
            pin,
            live,
            refusal: `${live ? 'its definition no longer matches the accepted snapshot' : 'the server no longer lists it'}${hint}`,
        };
    }
    /** Writes a decision down. If that fails, the call is refused whatever was decided. */
    record(list, params, { refusal, pin, live }) {
        const name = (0,json/* own */.ZV)(params, 'name');
        const shownName = typeof name === 'string' ? name : null;
        const refused = (reason) => `driftgate refused ${(0,build_text/* quote */.hD)(shownName ?? 'this request')}: ${reason}.`;
        try {
            this.rules.log.append({
                event: 'call',
                server: this.rules.server,
                kind: manifest_manifest/* LISTS */.m5[list].kind,
                [list === 'tools' ? 'tool' : 'name']: shownName,
                decision: refusal === undefined ? 'allowed' : 'refused',
                // A pointer into the arguments may hold keys that are data.
                reason: refusal?.replace(/`\/[^`]*`/g, 'an argument'),
                arguments: (0,json/* digestOf */.ol)((0,json/* mapScalars */.ih)((0,json/* own */.ZV)(params, 'arguments') ?? {}, json/* finite */.E2)),
                pinned: pin?.digest ?? null,
                live: live ?? null,
            });
        }
        catch (error) {
            return refused(`the audit log cannot be written (${(0,build_failure/* messageOf */.bD)(error)})`);
        }
        return refusal && refused(refusal);
    }
    /** The result of a client's request, without what does not match its pin; the same object if all does. */
    filter(method, params, result) {
        const { pins, server } = this.rules;
        const list = manifest_manifest/* LIST_NAMES */.Kv.find((name) => manifest_manifest/* LISTS */.m5[name].method === method);
        if (list) {
            const entries = result[list];
            if (!Array.isArray(entries))
                return { ...result, [list]: [] };
            const sightings = pins.sight(list, entries);
            const whole = (0,json/* own */.ZV)(params, 'cursor') === undefined && (result.nextCursor ?? null) === null;
            if (this.watch.observe(list, sightings, whole))
                this.serverChanged();
            const kept = entries.filter((_, at) => sightings[at]?.matches);
            return kept.length === entries.length ? result : { ...result, [list]: kept };
        }
        if (method !== 'initialize' && method !== 'server/discover')
            return result;
        const { instructions, ...rest } = result;
        const mismatch = instructions !== undefined && instructions !== null && pins.instructionsMismatch(instructions);
        if (!mismatch)
            return result;
        this.watch.record({ kind: 'instructions', name: server, ...mismatch });
        return rest;
    }
}

// EXTERNAL MODULE: ./build/json-text.js
var json_text = __webpack_require__(274);
;// CONCATENATED MODULE: ./build/guard/framing.js




const PARSE_ERROR = -32700;
const INVALID_REQUEST = -32600;
/** Go's JSON reader matches field names in any case, so `Method` or `Arguments` could stand in for what we checked. */
function impostorIn(holder, fields) {
    return Object.keys((0,json/* isObject */.Gv)(holder) ? holder : {}).find((key) => !fields.includes(key) && fields.includes(key.toUpperCase().toLowerCase()));
}
/** The text of a message, unless parsers could disagree on it. Some readers end a line at a carriage return. */
function unambiguous(message, text) {
    if (JSON.stringify(message) === text)
        return text;
    return (0,json_text/* duplicateKey */.Ve)(text) ? undefined : text.replaceAll('\r', ' ');
}
/** Reads a line from the client. */
function framing_frame(line) {
    let parsed;
    try {
        (0,limits/* enforceDepthOfText */.Yn)(line, 'the message');
        parsed = JSON.parse(line);
    }
    catch (error) {
        return {
            fault: error instanceof limits/* LimitExceeded */.nP ? error.message : 'the message is not JSON',
            code: PARSE_ERROR,
            messages: [],
        };
    }
    const refused = (fault) => ({
        fault,
        code: INVALID_REQUEST,
        messages: [parsed, ...(0,json/* listOf */.c3)(parsed)].filter(json/* isObject */.Gv),
    });
    if (!(0,json/* isObject */.Gv)(parsed))
        return refused(Array.isArray(parsed) ? 'a batch is not passed on; send each message by itself' : 'the message is not an object');
    const text = unambiguous(parsed, line);
    if (text === undefined)
        return refused('the message holds a key twice');
    const impostor = impostorIn(parsed, ['id', 'method', 'params']) ??
        (parsed.method === 'tools/call' || parsed.method === 'prompts/get'
            ? impostorIn(parsed.params, ['name', 'arguments'])
            : undefined);
    if (impostor !== undefined)
        return refused(`the key ${(0,build_text/* quote */.hD)(impostor)} differs from one of the protocol's only in case`);
    if (parsed.method === undefined)
        return { message: parsed, text };
    if (typeof parsed.method !== 'string')
        return refused('the method is not a string');
    const validId = parsed.id === undefined || typeof parsed.id === 'string' || typeof parsed.id === 'number';
    return validId ? { message: parsed, text } : refused('the id is neither a string nor a number');
}

;// CONCATENATED MODULE: ./build/guard/relay.js







const INVALID_PARAMS = -32602;
const INTERNAL_ERROR = -32603;
/** Stands between a client and a server, and passes on all that the checkpoint does not stop. */
class Relay {
    rules;
    requests;
    toClient;
    checkpoint;
    open = new Map();
    /** The revision that the old handshake settled on. */
    negotiated;
    constructor(rules, requests, toClient) {
        this.rules = rules;
        this.requests = requests;
        this.toClient = toClient;
        this.checkpoint = new Checkpoint(rules, requests, (list) => this.announceChange(list));
    }
    get idle() {
        return [...this.open.values()].every(({ method }) => method === 'subscriptions/listen');
    }
    fromClient(line) {
        const framed = framing_frame(line);
        if ('fault' in framed)
            return this.turnAway(framed.messages, framed.code, framed.fault);
        const { message, text } = framed;
        const { id, method, params } = message;
        const list = GATED.get(method);
        if (typeof method !== 'string' || id === undefined) {
            if (list)
                return this.turnAway([message], INVALID_REQUEST, 'it was sent as a notification');
            if (method === 'notifications/cancelled')
                this.open.delete((0,json/* own */.ZV)(params, 'requestId'));
            this.requests.channel.send(message, { text }).catch((error) => this.rules.warn((0,build_failure/* messageOf */.bD)(error)));
            return;
        }
        if (this.open.has(id))
            return this.turnAway([message], INVALID_REQUEST, 'its id is that of a request which is still open');
        const request = { method, params, forwarded: false };
        this.open.set(id, request);
        if (list)
            this.gate(list, message, request, text).catch((error) => this.fail(id, INTERNAL_ERROR, (0,build_failure/* messageOf */.bD)(error)));
        else
            this.forward(message, request, { text });
    }
    fromServer(message, text) {
        if (this.requests.take(message, text))
            return;
        const pass = () => this.toClient(unambiguous(message, text) ?? JSON.stringify(message));
        const { id, method, result } = message;
        if (method !== undefined) {
            if (typeof method === 'string' && method.endsWith('/list_changed'))
                this.checkpoint.serverChanged();
            if (result === undefined)
                pass();
            return;
        }
        // Clients are lax about ids: one takes "1" for 1. So an answer that we cannot place would get round the filter.
        const request = this.open.get(id);
        if (!request?.forwarded)
            return (id ?? null) === null && result === undefined ? pass() : undefined;
        if (!(0,json/* isObject */.Gv)(result)) {
            this.open.delete(id);
            return pass();
        }
        if (request.method === 'initialize' && typeof result.protocolVersion === 'string')
            this.negotiated = result.protocolVersion;
        const filtered = this.checkpoint.filter(request.method, request.params, result);
        this.open.delete(id);
        if (filtered === result)
            pass();
        else
            this.reply({ ...message, result: filtered });
    }
    /** Answers every open request with an error. */
    abandon(why) {
        for (const id of this.open.keys())
            this.fail(id, INTERNAL_ERROR, why);
    }
    async gate(list, message, request, text) {
        const { id, params } = message;
        const revision = (0,capture_revision/* revisionOf */.DT)(params);
        const decision = await this.checkpoint.decide(list, params, revision ?? this.negotiated);
        const wanted = this.open.get(id) === request;
        const refusal = this.checkpoint.record(list, params, wanted ? decision : { ...decision, refusal: decision.refusal ?? 'it was cancelled' });
        if (!wanted)
            return;
        if (refusal === undefined) {
            const headers = revision && decision.pin ? (0,param_headers/* paramHeaders */.o)((0,manifest_manifest/* inputSchemaOf */.lQ)(decision.pin), (0,json/* own */.ZV)(params, 'arguments')) : undefined;
            return this.forward(message, request, { text, headers });
        }
        this.open.delete(id);
        const result = {
            content: [{ type: 'text', text: refusal }],
            isError: true,
            ...(revision && { resultType: 'complete' }),
        };
        // A prompt has no result that can say that it failed.
        this.reply(list === 'tools'
            ? { id: id ?? null, result }
            : { id: id ?? null, error: { code: INVALID_PARAMS, message: refusal } });
    }
    forward(message, request, extras) {
        request.forwarded = true;
        this.requests.channel.send(message, extras).catch((error) => {
            if (this.open.get(message.id) === request)
                this.fail(message.id, INTERNAL_ERROR, (0,build_failure/* messageOf */.bD)(error));
        });
    }
    turnAway(messages, code, fault) {
        const error = { code, message: `driftgate: ${fault}` };
        if (messages.length === 0)
            this.reply({ id: null, error });
        for (const { id, method, params } of messages) {
            const list = GATED.get(method);
            if (list)
                this.checkpoint.record(list, params, { refusal: fault });
            if (id !== undefined && method !== undefined)
                this.reply({ id, error });
        }
    }
    fail(id, code, why) {
        if (this.open.delete(id))
            this.reply({ id: id ?? null, error: { code, message: `driftgate: ${why}` } });
    }
    reply(message) {
        this.toClient(JSON.stringify({ jsonrpc: '2.0', ...message }));
    }
    /** Since 2026-07-28, a client is told only what it has subscribed to. */
    announceChange(list) {
        const { capability } = manifest_manifest/* LISTS */.m5[list];
        const method = `notifications/${capability}/list_changed`;
        if (this.negotiated !== undefined)
            return this.reply({ method });
        for (const [id, request] of this.open) {
            const subscribed = request.method === 'subscriptions/listen' &&
                (0,json/* own */.ZV)((0,json/* own */.ZV)(request.params, 'notifications'), `${capability}ListChanged`);
            if (subscribed)
                this.reply({ method, params: { _meta: { [capture_revision/* SUBSCRIPTION_KEY */.s5]: id ?? null } } });
        }
    }
}

// EXTERNAL MODULE: ./build/config/config.js
var config_config = __webpack_require__(5169);
// EXTERNAL MODULE: ./build/config/guard-entry.js
var guard_entry = __webpack_require__(4171);
// EXTERNAL MODULE: ./build/config/server.js
var server = __webpack_require__(432);
;// CONCATENATED MODULE: ./build/guard/target.js






function commandOf({ entry }) {
    const words = entry?.command === undefined ? undefined : [entry.command, ...(entry.args ?? [])];
    return words && JSON.stringify((0,guard_entry/* unwrapGuard */.l)(words)?.command ?? words);
}
/** The client has filled in the entry's variables, so their values are found in our own environment. */
function secretsOf({ entry }) {
    const referred = [...JSON.stringify(entry ?? {}).matchAll(server/* VARIABLE */.TZ)].map(([, name]) => name);
    const filled = Object.entries(entry?.env ?? {}).flatMap(([name, value]) => /^\$\{(?:env:)?\w+\}$/.test(String(value)) ? [name] : []);
    const names = [...referred, ...filled];
    const evident = Object.entries(process.env).flatMap(([name, value = '']) => (0,secrets/* credentialsIn */.Wr)(name, value));
    return [...names.flatMap((name) => process.env[name ?? ''] ?? []), ...evident];
}
/** The one server that a guard stands in front of. */
async function guardedServer(given) {
    const options = { ...given, command: given.command && ((0,guard_entry/* unwrapGuard */.l)(given.command)?.command ?? given.command) };
    if (options.command && options.servers.length === 0) {
        const { targets } = await (0,config_config/* readConfig */.Xg)({ ...options, command: undefined, url: undefined, headers: [] });
        options.servers = targets
            .filter((target) => commandOf(target) === JSON.stringify(options.command))
            .map(({ name }) => name);
    }
    const config = await (0,config_config/* loadConfig */.Z9)(options);
    const [target, ...others] = config.targets;
    if (!target || others.length > 0) {
        throw new build_failure/* Failure */.HR(`a guard stands in front of one server; pick one of ${(0,build_text/* quoteAll */._R)(config.targets.map(({ name }) => name))} with \`--server\``);
    }
    const server = target.resolve();
    return { config, target, server: { ...server, secrets: [...server.secrets, ...secretsOf(target)] } };
}

;// CONCATENATED MODULE: ./build/guard/guard.js




















/** Tells a guard that the command which it started has started it again. */
const GUARDING = 'DRIFTGATE_GUARDING';
/** How long answers are still waited for once the client has closed its end. */
const PARTING = { rounds: 100, ms: 10 };
const warn = (message) => void process.stderr.write(`driftgate: ${message}\n`);
/** Serves the client on stdio until it or the server goes, and returns the exit status. */
async function runGuard(options) {
    const { config, target, server } = await guardedServer(options);
    if (process.env[GUARDING] === target.snapshot)
        throw new build_failure/* Failure */.HR("the server's command starts this same guard again; give the server's own command");
    const text = await (0,files/* readIfPresent */.Zu)(target.snapshot);
    if (text === undefined) {
        throw new build_failure/* Failure */.HR(`there is no snapshot at ${target.snapshot}; run \`driftgate snapshot\`, and give the guard \`--config\` with an absolute path`);
    }
    const manifest = (0,snapshot/* parseSnapshot */.E$)(text, target.snapshot);
    const fault = options.key && (await (0,signature/* signatureFault */.jY)(target.name, manifest, target.snapshot, await (0,signature/* readKey */.YZ)(options.key, 'public')));
    if (fault)
        throw new build_failure/* Failure */.HR(fault);
    const log = await AuditLog.open(target.name, options.audit && (0,external_node_path_.resolve)(options.audit));
    let relay;
    const redact = (0,secrets/* redactor */.$p)(server.secrets);
    const idPrefix = `driftgate-${(0,external_node_crypto_.randomUUID)()}-`;
    const channel = await (0,connect/* connect */.N)(server, {
        environment: { ...process.env, [GUARDING]: target.snapshot },
        allowance: Infinity,
        parse: parserOfEchoes(idPrefix, stdio/* parseOutput */.F),
        receive: (message, line) => relay?.fromServer(message, line),
        log: (output) => (0,lines/* readLines */.S)(output, (lines) => process.stderr.write(`${redact(lines)}\n`), () => warn('a line of the log is too long, and the rest is dropped')),
    });
    const rules = {
        server: target.name,
        pins: new Pins(manifest, (0,normalize/* scrubOf */.Pp)(server.secrets, config.mask)),
        admission: admissionFor(target.name, config.settings.policy ?? {}),
        log,
        freshness: { maxAge: options.maxAge, timeout: server.timeout },
        warn,
    };
    const active = new Relay(rules, new requests/* Requests */.lv(channel, redact, idPrefix), (line) => process.stdout.write(`${line}\n`));
    relay = active;
    const clientGone = new Promise((gone) => {
        const take = (lines) => {
            for (const line of lines.split('\n'))
                if (line.trim() !== '')
                    active.fromClient(line.trim());
        };
        const rest = (0,lines/* readLines */.S)(process.stdin, take, () => gone(new limits/* LimitExceeded */.nP('bytes', "the client's message")));
        process.stdin.on('end', async () => {
            take(rest());
            for (let round = 0; round < PARTING.rounds && !active.idle; round++)
                await (0,promises_.setTimeout)(PARTING.ms);
            gone(undefined);
        });
        process.stdout.on('error', () => gone(undefined));
    });
    const failure = await Promise.race([channel.ended, clientGone]);
    active.abandon(failure?.message ?? 'the client closed the connection');
    await channel.close();
    if (failure)
        warn((0,build_failure/* complaintOf */.Nx)(failure));
    return failure ? 2 : 0;
}


/***/ }),

/***/ 394:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mx: () => (/* binding */ signSnapshot),
/* harmony export */   YZ: () => (/* binding */ readKey),
/* harmony export */   jY: () => (/* binding */ signatureFault),
/* harmony export */   oY: () => (/* binding */ signaturePath)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9874);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1983);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9489);
/* harmony import */ var _json_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(274);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8618);






const PAYLOAD_TYPE = 'application/vnd.driftgate.snapshot+json';
function signaturePath(snapshot) {
    return `${snapshot}.dsse`;
}
async function readKey(path, kind) {
    const pem = await (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(path);
    let key;
    try {
        key = kind === 'private' ? (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPrivateKey)(pem) : (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPublicKey)(pem);
    }
    catch {
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_5__/* .Failure */ .HR(`${(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(path)} is not a ${kind} key in PEM form without a passphrase`);
    }
    if (key.asymmetricKeyType === 'ed25519')
        return key;
    throw new _failure_js__WEBPACK_IMPORTED_MODULE_5__/* .Failure */ .HR(`${(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(path)} is not an Ed25519 key; make one with \`openssl genpkey -algorithm ed25519\``);
}
function payloadOf(server, manifest) {
    return Buffer.from((0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$N)({ server, snapshot: (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .ol)((0,_snapshot_js__WEBPACK_IMPORTED_MODULE_4__/* .snapshotOf */ .eY)(manifest)) }));
}
/** DSSE's pre-authentication encoding. */
function signedBytes(payload) {
    return Buffer.concat([Buffer.from(`DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${payload.length} `), payload]);
}
/** The text of a DSSE envelope. */
function signSnapshot(server, manifest, key) {
    const payload = payloadOf(server, manifest);
    const keyid = `sha256:${(0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256 */ .sc)((0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createPublicKey)(key).export({ type: 'spki', format: 'der' }))}`;
    const signatures = [{ keyid, sig: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.sign)(null, signedBytes(payload), key).toString('base64') }];
    return `${JSON.stringify({ payloadType: PAYLOAD_TYPE, payload: payload.toString('base64'), signatures }, null, 2)}\n`;
}
/** What is wrong with the signature beside `snapshot`; `undefined` if it is good. */
async function signatureFault(server, manifest, snapshot, key) {
    const name = (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(signaturePath(snapshot));
    const text = await (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .readIfPresent */ .Zu)(signaturePath(snapshot));
    if (text === undefined)
        return `${(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(snapshot)} is not signed: ${name} does not exist`;
    const envelope = (0,_json_text_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(text, name);
    const bytesOf = (holder, field) => {
        const encoded = (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(holder, field);
        return Buffer.from(typeof encoded === 'string' ? encoded : '', 'base64');
    };
    const payload = bytesOf(envelope, 'payload');
    const signed = (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(envelope, 'payloadType') === PAYLOAD_TYPE &&
        (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)((0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)(envelope, 'signatures')).some((one) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.verify)(null, signedBytes(payload), key, bytesOf(one, 'sig')));
    if (!signed)
        return `${name} holds no good signature by this key`;
    if (payload.equals(payloadOf(server, manifest)))
        return undefined;
    const renamed = (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .own */ .ZV)((0,_json_text_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(payload.toString(), name), 'server') !== server;
    return renamed ? `${name} is a signature for another server` : `${(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(snapshot)} changed after it was signed`;
}


/***/ }),

/***/ 9409:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ today)
/* harmony export */ });
function today() {
    return new Date().toISOString().slice(0, 10);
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


/***/ })

};
;