/******/ (() => { // webpackBootstrap
/******/ 	var __webpack_modules__ = ({

/***/ 546:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

"use strict";


const cp = __nccwpck_require__(5317);
const parse = __nccwpck_require__(7877);
const enoent = __nccwpck_require__(6469);

function spawn(command, args, options) {
    // Parse the arguments
    const parsed = parse(command, args, options);

    // Spawn the child process
    const spawned = cp.spawn(parsed.command, parsed.args, parsed.options);

    // Hook into child process "exit" event to emit an error if the command
    // does not exists, see: https://github.com/IndigoUnited/node-cross-spawn/issues/16
    enoent.hookChildProcess(spawned, parsed);

    return spawned;
}

function spawnSync(command, args, options) {
    // Parse the arguments
    const parsed = parse(command, args, options);

    // Spawn the child process
    const result = cp.spawnSync(parsed.command, parsed.args, parsed.options);

    // Analyze if the command does not exist, see: https://github.com/IndigoUnited/node-cross-spawn/issues/16
    result.error = result.error || enoent.verifyENOENTSync(result.status, parsed);

    return result;
}

module.exports = spawn;
module.exports.spawn = spawn;
module.exports.sync = spawnSync;

module.exports._parse = parse;
module.exports._enoent = enoent;


/***/ }),

/***/ 6469:
/***/ ((module) => {

"use strict";


const isWin = process.platform === 'win32';

function notFoundError(original, syscall) {
    return Object.assign(new Error(`${syscall} ${original.command} ENOENT`), {
        code: 'ENOENT',
        errno: 'ENOENT',
        syscall: `${syscall} ${original.command}`,
        path: original.command,
        spawnargs: original.args,
    });
}

function hookChildProcess(cp, parsed) {
    if (!isWin) {
        return;
    }

    const originalEmit = cp.emit;

    cp.emit = function (name, arg1) {
        // If emitting "exit" event and exit code is 1, we need to check if
        // the command exists and emit an "error" instead
        // See https://github.com/IndigoUnited/node-cross-spawn/issues/16
        if (name === 'exit') {
            const err = verifyENOENT(arg1, parsed);

            if (err) {
                return originalEmit.call(cp, 'error', err);
            }
        }

        return originalEmit.apply(cp, arguments); // eslint-disable-line prefer-rest-params
    };
}

function verifyENOENT(status, parsed) {
    if (isWin && status === 1 && !parsed.file) {
        return notFoundError(parsed.original, 'spawn');
    }

    return null;
}

function verifyENOENTSync(status, parsed) {
    if (isWin && status === 1 && !parsed.file) {
        return notFoundError(parsed.original, 'spawnSync');
    }

    return null;
}

module.exports = {
    hookChildProcess,
    verifyENOENT,
    verifyENOENTSync,
    notFoundError,
};


/***/ }),

/***/ 7877:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

"use strict";


const path = __nccwpck_require__(6928);
const resolveCommand = __nccwpck_require__(4866);
const escape = __nccwpck_require__(2164);
const readShebang = __nccwpck_require__(599);

const isWin = process.platform === 'win32';
const isExecutableRegExp = /\.(?:com|exe)$/i;
const isBatchFileRegExp = /\.(?:bat|cmd)$/i;
// Windows strips trailing dots and spaces from file names, so `cmd.exe` runs `foo.bat ` as `foo.bat`
// Other trailing whitespace, such as tabs, is treated the same way to be safe
// See CVE-2024-36138 for the equivalent Node.js vulnerability
const trailingDotsAndSpacesRegExp = /[.\s]+$/;

function detectShebang(parsed) {
    parsed.file = resolveCommand(parsed);

    const shebang = parsed.file && readShebang(parsed.file);

    if (shebang) {
        parsed.args.unshift(parsed.file);
        parsed.command = shebang;

        return resolveCommand(parsed);
    }

    return parsed.file;
}

function isBatchFile(parsed, commandFile) {
    if (commandFile) {
        return isBatchFileRegExp.test(commandFile.replace(trailingDotsAndSpacesRegExp, ''));
    }

    // The command couldn't be resolved, but cmd.exe might still find a batch file after stripping
    // trailing dots and spaces, e.g.: `foo ` might run `foo.bat`
    const command = parsed.command.replace(trailingDotsAndSpacesRegExp, '');
    const file = command !== parsed.command ? resolveCommand(Object.assign({}, parsed, { command })) : null;

    return isBatchFileRegExp.test(file || command);
}

function parseNonShell(parsed) {
    if (!isWin) {
        return parsed;
    }

    // Windows file names can't contain double quotes, and cmd.exe ignores them in command names, so remove them
    // Otherwise a quoted command, e.g. `"foo.bat"`, wouldn't be found and could be run as a batch file without
    // being detected as one
    parsed.command = parsed.command.replace(/"/g, '');

    // Detect & add support for shebangs
    const commandFile = detectShebang(parsed);

    // We don't need a shell if the command filename is an executable
    const needsShell = !isExecutableRegExp.test(commandFile);

    // If a shell is required, use cmd.exe and take care of escaping everything correctly
    // Note that `forceShell` is an hidden option used only in tests
    if (parsed.options.forceShell || needsShell) {
        // Normalize posix paths into OS compatible paths (e.g.: foo/bar -> foo\bar)
        // This is necessary otherwise it will always fail with ENOENT in those cases
        parsed.command = path.normalize(parsed.command);

        // Escape command & arguments
        // Batch files need a different escaping strategy, see `lib/util/escape.js` for more information
        if (isBatchFile(parsed, commandFile)) {
            // Run the batch file by its resolved path, if it was found, otherwise as written
            // When a batch file is run through a quoted name found in PATH, e.g. `"gradle"`, cmd.exe sets `%~dp0` to
            // the current directory instead of the batch file's directory, which breaks batch files that use it to
            // find their own files, such as Gradle's
            parsed.command = escape.batchCommand(commandFile ? path.normalize(commandFile) : parsed.command);
            parsed.args = parsed.args.map((arg) => escape.batchArgument(arg));
        } else {
            parsed.command = escape.command(parsed.command);
            parsed.args = parsed.args.map((arg) => escape.argument(arg));
        }

        const shellCommand = [parsed.command].concat(parsed.args).join(' ');

        // Enable command extensions with /e:on, needed by the %cd:~,% trick, as they might be disabled in the registry
        // Disable delayed expansion with /v:off, otherwise !VAR! would be expanded if enabled in the registry
        parsed.args = ['/d', '/e:on', '/v:off', '/s', '/c', `"${shellCommand}"`];
        parsed.command = process.env.comspec || 'cmd.exe';
        parsed.options.windowsVerbatimArguments = true; // Tell node's spawn that the arguments are already escaped
    }

    return parsed;
}

function parse(command, args, options) {
    // Normalize arguments, similar to nodejs
    if (args && !Array.isArray(args)) {
        options = args;
        args = null;
    }

    args = args ? args.slice(0) : []; // Clone array to avoid changing the original
    options = Object.assign({}, options); // Clone object to avoid changing the original

    // Build our parsed object
    const parsed = {
        command,
        args,
        options,
        file: undefined,
        original: {
            command,
            args,
        },
    };

    // Delegate further parsing to shell or non-shell
    return options.shell ? parsed : parseNonShell(parsed);
}

module.exports = parse;


/***/ }),

/***/ 2164:
/***/ ((module) => {

"use strict";


// See http://www.robvanderwoude.com/escapechars.php
// Note that % is not included because escaping it with ^ doesn't prevent %VAR% expansion if
// a variable named `VAR^` exists, see `escapePercent()` below
const metaCharsRegExp = /([()\][!^"`<>&|;, *?])/g;

// cmd.exe treats CR and LF as command separators and there's no way to escape them
// Allowing them would enable command injection, so we reject them instead
const lineBreakRegExp = /[\r\n]/;

function assertNoLineBreaks(arg) {
    if (lineBreakRegExp.test(arg)) {
        throw new TypeError('The command and its arguments cannot contain line breaks when executed through cmd.exe');
    }
}

// %VAR% is expanded even inside double quotes or when escaped with ^, so we replace % with %%cd:~,%
// The latter is an empty substring of the %cd% dynamic variable, which interrupts the expansion
// This must be done after escaping meta chars, as the replacement must not be escaped itself
function escapePercent(arg) {
    return arg.replace(/%/g, '%%cd:~,%');
}

// Quotes an argument so that it's parsed back verbatim by programs following the Microsoft C runtime rules,
// where backslashes are only special when they precede a double quote
// Algorithm below is based on https://qntm.org/cmd, but implemented with a loop instead of regular expressions,
// which runs in linear time and correctly handles any number of backslashes
function quoteArgument(arg, escapedQuote) {
    let quoted = '"';
    let backslashes = 0;

    for (const char of arg) {
        if (char === '\\') {
            backslashes += 1;
            continue;
        }

        if (char === '"') {
            // Sequence of backslashes followed by a double quote:
            // double up all the backslashes and escape the double quote
            quoted += '\\'.repeat(backslashes * 2) + escapedQuote;
        } else {
            // All other backslashes occur literally
            quoted += '\\'.repeat(backslashes) + char;
        }

        backslashes = 0;
    }

    // Sequence of backslashes followed by the end of the string (which will become a double quote):
    // double up all the backslashes
    return `${quoted}${'\\'.repeat(backslashes * 2)}"`;
}

function escapeCommand(arg) {
    assertNoLineBreaks(arg);

    // Quote the command, so that cmd.exe treats it as a single name
    // Otherwise cmd.exe would end the name at the first space, tab, `,`, `;` or `=`, even if escaped with ^,
    // and run whatever it finds with that name, e.g. a batch file, with the rest as extra arguments
    // Command names can't contain double quotes, see `parse.js`, and meta chars are literal inside quotes
    return `"${escapePercent(arg)}"`;
}

function escapeArgument(arg) {
    // Convert to string
    arg = `${arg}`;

    assertNoLineBreaks(arg);

    // Quote the whole thing, escaping double quotes with a backslash
    arg = quoteArgument(arg, '\\"');

    // Escape meta chars and neutralize %VAR% expansion
    arg = escapePercent(arg.replace(metaCharsRegExp, '^$1'));

    return arg;
}

// Batch files (.bat and .cmd) usually proxy their arguments with %* or read them with "%~1",
// which makes cmd.exe parse them a second time, after ^ escapes have already been consumed
// Instead of escaping meta chars with ^, we rely on double quotes, which keep meta chars literal in both parses
// This is the same approach taken by Rust after BatBadBut (CVE-2024-24576)

function escapeBatchCommand(arg) {
    assertNoLineBreaks(arg);

    // Command names can't contain double quotes, so we just need to quote it
    return `"${escapePercent(arg)}"`;
}

function escapeBatchArgument(arg) {
    // Convert to string
    arg = `${arg}`;

    assertNoLineBreaks(arg);

    // Quote the whole thing, escaping double quotes by doubling them, which keeps cmd.exe's quoting balanced
    return escapePercent(quoteArgument(arg, '""'));
}

module.exports.command = escapeCommand;
module.exports.argument = escapeArgument;
module.exports.batchCommand = escapeBatchCommand;
module.exports.batchArgument = escapeBatchArgument;


/***/ }),

/***/ 599:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

"use strict";


const fs = __nccwpck_require__(9896);
const shebangCommand = __nccwpck_require__(9152);

function readShebang(command) {
    // Read the first 150 bytes from the file
    const size = 150;
    const buffer = Buffer.alloc(size);

    let fd;

    try {
        fd = fs.openSync(command, 'r');
        fs.readSync(fd, buffer, 0, size, 0);
    } catch (e) { /* Empty */ } finally {
        // Always close the file descriptor, even if reading failed
        if (fd !== undefined) {
            try {
                fs.closeSync(fd);
            } catch (e) { /* Empty */ }
        }
    }

    // Attempt to extract shebang (null is returned if not a shebang)
    return shebangCommand(buffer.toString());
}

module.exports = readShebang;


/***/ }),

/***/ 4866:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

"use strict";


const path = __nccwpck_require__(6928);
const which = __nccwpck_require__(6848);
const getPathKey = __nccwpck_require__(6689);

// Returns the child's PATHEXT, which cmd.exe will use to find the command
function getPathExt(env) {
    const key = Object.keys(env).find((name) => name.toUpperCase() === 'PATHEXT');

    return key ? env[key] : undefined;
}

function resolveCommandAttempt(parsed, withoutPathExt) {
    const env = parsed.options.env || process.env;
    const cwd = process.cwd();
    const hasCustomCwd = parsed.options.cwd != null;
    // Worker threads do not have process.chdir()
    const shouldSwitchCwd = hasCustomCwd && process.chdir !== undefined && !process.chdir.disabled;

    // If a custom `cwd` was specified, we need to change the process cwd
    // because `which` will do stat calls but does not support a custom cwd
    if (shouldSwitchCwd) {
        try {
            process.chdir(parsed.options.cwd);
        } catch (err) {
            /* Empty */
        }
    }

    let resolved;

    try {
        resolved = which.sync(parsed.command, {
            path: env[getPathKey({ env })],
            pathExt: withoutPathExt ? path.delimiter : getPathExt(env),
        });
    } catch (e) {
        /* Empty */
    } finally {
        if (shouldSwitchCwd) {
            process.chdir(cwd);
        }
    }

    // If we successfully resolved, ensure that an absolute path is returned
    // Note that when a custom `cwd` was used, we need to resolve to an absolute path based on it
    if (resolved) {
        resolved = path.resolve(hasCustomCwd ? parsed.options.cwd : '', resolved);
    }

    return resolved;
}

function resolveCommand(parsed) {
    return resolveCommandAttempt(parsed) || resolveCommandAttempt(parsed, true);
}

module.exports = resolveCommand;


/***/ }),

/***/ 1916:
/***/ ((__unused_webpack_module, exports) => {

"use strict";
var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 2940:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

var fs = __nccwpck_require__(9896)
var core
if (process.platform === 'win32' || global.TESTING_WINDOWS) {
  core = __nccwpck_require__(9225)
} else {
  core = __nccwpck_require__(1025)
}

module.exports = isexe
isexe.sync = sync

function isexe (path, options, cb) {
  if (typeof options === 'function') {
    cb = options
    options = {}
  }

  if (!cb) {
    if (typeof Promise !== 'function') {
      throw new TypeError('callback not provided')
    }

    return new Promise(function (resolve, reject) {
      isexe(path, options || {}, function (er, is) {
        if (er) {
          reject(er)
        } else {
          resolve(is)
        }
      })
    })
  }

  core(path, options || {}, function (er, is) {
    // ignore EACCES because that just means we aren't allowed to run it
    if (er) {
      if (er.code === 'EACCES' || options && options.ignoreErrors) {
        er = null
        is = false
      }
    }
    cb(er, is)
  })
}

function sync (path, options) {
  // my kingdom for a filtered catch
  try {
    return core.sync(path, options || {})
  } catch (er) {
    if (options && options.ignoreErrors || er.code === 'EACCES') {
      return false
    } else {
      throw er
    }
  }
}


/***/ }),

/***/ 1025:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

module.exports = isexe
isexe.sync = sync

var fs = __nccwpck_require__(9896)

function isexe (path, options, cb) {
  fs.stat(path, function (er, stat) {
    cb(er, er ? false : checkStat(stat, options))
  })
}

function sync (path, options) {
  return checkStat(fs.statSync(path), options)
}

function checkStat (stat, options) {
  return stat.isFile() && checkMode(stat, options)
}

function checkMode (stat, options) {
  var mod = stat.mode
  var uid = stat.uid
  var gid = stat.gid

  var myUid = options.uid !== undefined ?
    options.uid : process.getuid && process.getuid()
  var myGid = options.gid !== undefined ?
    options.gid : process.getgid && process.getgid()

  var u = parseInt('100', 8)
  var g = parseInt('010', 8)
  var o = parseInt('001', 8)
  var ug = u | g

  var ret = (mod & o) ||
    (mod & g) && gid === myGid ||
    (mod & u) && uid === myUid ||
    (mod & ug) && myUid === 0

  return ret
}


/***/ }),

/***/ 9225:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

module.exports = isexe
isexe.sync = sync

var fs = __nccwpck_require__(9896)

function checkPathExt (path, options) {
  var pathext = options.pathExt !== undefined ?
    options.pathExt : process.env.PATHEXT

  if (!pathext) {
    return true
  }

  pathext = pathext.split(';')
  if (pathext.indexOf('') !== -1) {
    return true
  }
  for (var i = 0; i < pathext.length; i++) {
    var p = pathext[i].toLowerCase()
    if (p && path.substr(-p.length).toLowerCase() === p) {
      return true
    }
  }
  return false
}

function checkStat (stat, path, options) {
  if (!stat.isSymbolicLink() && !stat.isFile()) {
    return false
  }
  return checkPathExt(path, options)
}

function isexe (path, options, cb) {
  fs.stat(path, function (er, stat) {
    cb(er, er ? false : checkStat(stat, path, options))
  })
}

function sync (path, options) {
  return checkStat(fs.statSync(path), path, options)
}


/***/ }),

/***/ 4807:
/***/ ((module, exports, __nccwpck_require__) => {

(function (factory) {
    if ( true && typeof module.exports === "object") {
        var v = factory(require, exports);
        if (v !== undefined) module.exports = v;
    }
    else if (typeof define === "function" && define.amd) {
        define(["require", "exports", "./format", "./parser"], factory);
    }
})(function () {
    /*---------------------------------------------------------------------------------------------
     *  Copyright (c) Microsoft Corporation. All rights reserved.
     *  Licensed under the MIT License. See License.txt in the project root for license information.
     *--------------------------------------------------------------------------------------------*/
    'use strict';
    Object.defineProperty(exports, "__esModule", ({ value: true }));
    exports.isWS = exports.applyEdit = exports.setProperty = exports.removeProperty = void 0;
    const format_1 = __nccwpck_require__(6612);
    const parser_1 = __nccwpck_require__(5152);
    function removeProperty(text, path, options) {
        return setProperty(text, path, void 0, options);
    }
    exports.removeProperty = removeProperty;
    function setProperty(text, originalPath, value, options) {
        const path = originalPath.slice();
        const errors = [];
        const root = (0, parser_1.parseTree)(text, errors);
        let parent = void 0;
        let lastSegment = void 0;
        while (path.length > 0) {
            lastSegment = path.pop();
            parent = (0, parser_1.findNodeAtLocation)(root, path);
            if (parent === void 0 && value !== void 0) {
                if (typeof lastSegment === 'string') {
                    value = { [lastSegment]: value };
                }
                else {
                    value = [value];
                }
            }
            else {
                break;
            }
        }
        if (!parent) {
            // empty document
            if (value === void 0) { // delete
                throw new Error('Can not delete in empty document');
            }
            return withFormatting(text, { offset: root ? root.offset : 0, length: root ? root.length : 0, content: JSON.stringify(value) }, options);
        }
        else if (parent.type === 'object' && typeof lastSegment === 'string' && Array.isArray(parent.children)) {
            const existing = (0, parser_1.findNodeAtLocation)(parent, [lastSegment]);
            if (existing !== void 0) {
                if (value === void 0) { // delete
                    if (!existing.parent) {
                        throw new Error('Malformed AST');
                    }
                    const propertyIndex = parent.children.indexOf(existing.parent);
                    let removeBegin;
                    let removeEnd = existing.parent.offset + existing.parent.length;
                    if (propertyIndex > 0) {
                        // remove the comma of the previous node
                        let previous = parent.children[propertyIndex - 1];
                        removeBegin = previous.offset + previous.length;
                    }
                    else {
                        removeBegin = parent.offset + 1;
                        if (parent.children.length > 1) {
                            // remove the comma of the next node
                            let next = parent.children[1];
                            removeEnd = next.offset;
                        }
                    }
                    return withFormatting(text, { offset: removeBegin, length: removeEnd - removeBegin, content: '' }, options);
                }
                else {
                    // set value of existing property
                    return withFormatting(text, { offset: existing.offset, length: existing.length, content: JSON.stringify(value) }, options);
                }
            }
            else {
                if (value === void 0) { // delete
                    return []; // property does not exist, nothing to do
                }
                const newProperty = `${JSON.stringify(lastSegment)}: ${JSON.stringify(value)}`;
                const index = options.getInsertionIndex ? options.getInsertionIndex(parent.children.map(p => p.children[0].value)) : parent.children.length;
                let edit;
                if (index > 0) {
                    let previous = parent.children[index - 1];
                    edit = { offset: previous.offset + previous.length, length: 0, content: ',' + newProperty };
                }
                else if (parent.children.length === 0) {
                    edit = { offset: parent.offset + 1, length: 0, content: newProperty };
                }
                else {
                    edit = { offset: parent.offset + 1, length: 0, content: newProperty + ',' };
                }
                return withFormatting(text, edit, options);
            }
        }
        else if (parent.type === 'array' && typeof lastSegment === 'number' && Array.isArray(parent.children)) {
            const insertIndex = lastSegment;
            if (insertIndex === -1) {
                // Insert
                const newProperty = `${JSON.stringify(value)}`;
                let edit;
                if (parent.children.length === 0) {
                    edit = { offset: parent.offset + 1, length: 0, content: newProperty };
                }
                else {
                    const previous = parent.children[parent.children.length - 1];
                    edit = { offset: previous.offset + previous.length, length: 0, content: ',' + newProperty };
                }
                return withFormatting(text, edit, options);
            }
            else if (value === void 0 && parent.children.length >= 0) {
                // Removal
                const removalIndex = lastSegment;
                const toRemove = parent.children[removalIndex];
                let edit;
                if (parent.children.length === 1) {
                    // only item
                    edit = { offset: parent.offset + 1, length: parent.length - 2, content: '' };
                }
                else if (parent.children.length - 1 === removalIndex) {
                    // last item
                    let previous = parent.children[removalIndex - 1];
                    let offset = previous.offset + previous.length;
                    let parentEndOffset = parent.offset + parent.length;
                    edit = { offset, length: parentEndOffset - 2 - offset, content: '' };
                }
                else {
                    edit = { offset: toRemove.offset, length: parent.children[removalIndex + 1].offset - toRemove.offset, content: '' };
                }
                return withFormatting(text, edit, options);
            }
            else if (value !== void 0) {
                let edit;
                const newProperty = `${JSON.stringify(value)}`;
                if (!options.isArrayInsertion && parent.children.length > lastSegment) {
                    const toModify = parent.children[lastSegment];
                    edit = { offset: toModify.offset, length: toModify.length, content: newProperty };
                }
                else if (parent.children.length === 0 || lastSegment === 0) {
                    edit = { offset: parent.offset + 1, length: 0, content: parent.children.length === 0 ? newProperty : newProperty + ',' };
                }
                else {
                    const index = lastSegment > parent.children.length ? parent.children.length : lastSegment;
                    const previous = parent.children[index - 1];
                    edit = { offset: previous.offset + previous.length, length: 0, content: ',' + newProperty };
                }
                return withFormatting(text, edit, options);
            }
            else {
                throw new Error(`Can not ${value === void 0 ? 'remove' : (options.isArrayInsertion ? 'insert' : 'modify')} Array index ${insertIndex} as length is not sufficient`);
            }
        }
        else {
            throw new Error(`Can not add ${typeof lastSegment !== 'number' ? 'index' : 'property'} to parent of type ${parent.type}`);
        }
    }
    exports.setProperty = setProperty;
    function withFormatting(text, edit, options) {
        if (!options.formattingOptions) {
            return [edit];
        }
        // apply the edit
        let newText = applyEdit(text, edit);
        // format the new text
        let begin = edit.offset;
        let end = edit.offset + edit.content.length;
        if (edit.length === 0 || edit.content.length === 0) { // insert or remove
            while (begin > 0 && !(0, format_1.isEOL)(newText, begin - 1)) {
                begin--;
            }
            while (end < newText.length && !(0, format_1.isEOL)(newText, end)) {
                end++;
            }
        }
        const edits = (0, format_1.format)(newText, { offset: begin, length: end - begin }, { ...options.formattingOptions, keepLines: false });
        // apply the formatting edits and track the begin and end offsets of the changes
        for (let i = edits.length - 1; i >= 0; i--) {
            const edit = edits[i];
            newText = applyEdit(newText, edit);
            begin = Math.min(begin, edit.offset);
            end = Math.max(end, edit.offset + edit.length);
            end += edit.content.length - edit.length;
        }
        // create a single edit with all changes
        const editLength = text.length - (newText.length - end) - begin;
        return [{ offset: begin, length: editLength, content: newText.substring(begin, end) }];
    }
    function applyEdit(text, edit) {
        return text.substring(0, edit.offset) + edit.content + text.substring(edit.offset + edit.length);
    }
    exports.applyEdit = applyEdit;
    function isWS(text, offset) {
        return '\r\n \t'.indexOf(text.charAt(offset)) !== -1;
    }
    exports.isWS = isWS;
});


/***/ }),

/***/ 6612:
/***/ ((module, exports, __nccwpck_require__) => {

(function (factory) {
    if ( true && typeof module.exports === "object") {
        var v = factory(require, exports);
        if (v !== undefined) module.exports = v;
    }
    else if (typeof define === "function" && define.amd) {
        define(["require", "exports", "./scanner", "./string-intern"], factory);
    }
})(function () {
    /*---------------------------------------------------------------------------------------------
     *  Copyright (c) Microsoft Corporation. All rights reserved.
     *  Licensed under the MIT License. See License.txt in the project root for license information.
     *--------------------------------------------------------------------------------------------*/
    'use strict';
    Object.defineProperty(exports, "__esModule", ({ value: true }));
    exports.isEOL = exports.format = void 0;
    const scanner_1 = __nccwpck_require__(8525);
    const string_intern_1 = __nccwpck_require__(4579);
    function format(documentText, range, options) {
        let initialIndentLevel;
        let formatText;
        let formatTextStart;
        let rangeStart;
        let rangeEnd;
        if (range) {
            rangeStart = range.offset;
            rangeEnd = rangeStart + range.length;
            formatTextStart = rangeStart;
            while (formatTextStart > 0 && !isEOL(documentText, formatTextStart - 1)) {
                formatTextStart--;
            }
            let endOffset = rangeEnd;
            while (endOffset < documentText.length && !isEOL(documentText, endOffset)) {
                endOffset++;
            }
            formatText = documentText.substring(formatTextStart, endOffset);
            initialIndentLevel = computeIndentLevel(formatText, options);
        }
        else {
            formatText = documentText;
            initialIndentLevel = 0;
            formatTextStart = 0;
            rangeStart = 0;
            rangeEnd = documentText.length;
        }
        const eol = getEOL(options, documentText);
        const eolFastPathSupported = string_intern_1.supportedEols.includes(eol);
        let numberLineBreaks = 0;
        let indentLevel = 0;
        let indentValue;
        if (options.insertSpaces) {
            indentValue = string_intern_1.cachedSpaces[options.tabSize || 4] ?? repeat(string_intern_1.cachedSpaces[1], options.tabSize || 4);
        }
        else {
            indentValue = '\t';
        }
        const indentType = indentValue === '\t' ? '\t' : ' ';
        let scanner = (0, scanner_1.createScanner)(formatText, false);
        let hasError = false;
        function newLinesAndIndent() {
            if (numberLineBreaks > 1) {
                return repeat(eol, numberLineBreaks) + repeat(indentValue, initialIndentLevel + indentLevel);
            }
            const amountOfSpaces = indentValue.length * (initialIndentLevel + indentLevel);
            if (!eolFastPathSupported || amountOfSpaces > string_intern_1.cachedBreakLinesWithSpaces[indentType][eol].length) {
                return eol + repeat(indentValue, initialIndentLevel + indentLevel);
            }
            if (amountOfSpaces <= 0) {
                return eol;
            }
            return string_intern_1.cachedBreakLinesWithSpaces[indentType][eol][amountOfSpaces];
        }
        function scanNext() {
            let token = scanner.scan();
            numberLineBreaks = 0;
            while (token === 15 /* SyntaxKind.Trivia */ || token === 14 /* SyntaxKind.LineBreakTrivia */) {
                if (token === 14 /* SyntaxKind.LineBreakTrivia */ && options.keepLines) {
                    numberLineBreaks += 1;
                }
                else if (token === 14 /* SyntaxKind.LineBreakTrivia */) {
                    numberLineBreaks = 1;
                }
                token = scanner.scan();
            }
            hasError = token === 16 /* SyntaxKind.Unknown */ || scanner.getTokenError() !== 0 /* ScanError.None */;
            return token;
        }
        const editOperations = [];
        function addEdit(text, startOffset, endOffset) {
            if (!hasError && (!range || (startOffset < rangeEnd && endOffset > rangeStart)) && documentText.substring(startOffset, endOffset) !== text) {
                editOperations.push({ offset: startOffset, length: endOffset - startOffset, content: text });
            }
        }
        let firstToken = scanNext();
        if (options.keepLines && numberLineBreaks > 0) {
            addEdit(repeat(eol, numberLineBreaks), 0, 0);
        }
        if (firstToken !== 17 /* SyntaxKind.EOF */) {
            let firstTokenStart = scanner.getTokenOffset() + formatTextStart;
            let initialIndent = (indentValue.length * initialIndentLevel < 20) && options.insertSpaces
                ? string_intern_1.cachedSpaces[indentValue.length * initialIndentLevel]
                : repeat(indentValue, initialIndentLevel);
            addEdit(initialIndent, formatTextStart, firstTokenStart);
        }
        while (firstToken !== 17 /* SyntaxKind.EOF */) {
            let firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
            let secondToken = scanNext();
            let replaceContent = '';
            let needsLineBreak = false;
            while (numberLineBreaks === 0 && (secondToken === 12 /* SyntaxKind.LineCommentTrivia */ || secondToken === 13 /* SyntaxKind.BlockCommentTrivia */)) {
                let commentTokenStart = scanner.getTokenOffset() + formatTextStart;
                addEdit(string_intern_1.cachedSpaces[1], firstTokenEnd, commentTokenStart);
                firstTokenEnd = scanner.getTokenOffset() + scanner.getTokenLength() + formatTextStart;
                needsLineBreak = secondToken === 12 /* SyntaxKind.LineCommentTrivia */;
                replaceContent = needsLineBreak ? newLinesAndIndent() : '';
                secondToken = scanNext();
            }
            if (secondToken === 2 /* SyntaxKind.CloseBraceToken */) {
                if (firstToken !== 1 /* SyntaxKind.OpenBraceToken */) {
                    indentLevel--;
                }
                ;
                if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 1 /* SyntaxKind.OpenBraceToken */) {
                    replaceContent = newLinesAndIndent();
                }
                else if (options.keepLines) {
                    replaceContent = string_intern_1.cachedSpaces[1];
                }
            }
            else if (secondToken === 4 /* SyntaxKind.CloseBracketToken */) {
                if (firstToken !== 3 /* SyntaxKind.OpenBracketToken */) {
                    indentLevel--;
                }
                ;
                if (options.keepLines && numberLineBreaks > 0 || !options.keepLines && firstToken !== 3 /* SyntaxKind.OpenBracketToken */) {
                    replaceContent = newLinesAndIndent();
                }
                else if (options.keepLines) {
                    replaceContent = string_intern_1.cachedSpaces[1];
                }
            }
            else {
                switch (firstToken) {
                    case 3 /* SyntaxKind.OpenBracketToken */:
                    case 1 /* SyntaxKind.OpenBraceToken */:
                        indentLevel++;
                        if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) {
                            replaceContent = newLinesAndIndent();
                        }
                        else {
                            replaceContent = string_intern_1.cachedSpaces[1];
                        }
                        break;
                    case 5 /* SyntaxKind.CommaToken */:
                        if (options.keepLines && numberLineBreaks > 0 || !options.keepLines) {
                            replaceContent = newLinesAndIndent();
                        }
                        else {
                            replaceContent = string_intern_1.cachedSpaces[1];
                        }
                        break;
                    case 12 /* SyntaxKind.LineCommentTrivia */:
                        replaceContent = newLinesAndIndent();
                        break;
                    case 13 /* SyntaxKind.BlockCommentTrivia */:
                        if (numberLineBreaks > 0) {
                            replaceContent = newLinesAndIndent();
                        }
                        else if (!needsLineBreak) {
                            replaceContent = string_intern_1.cachedSpaces[1];
                        }
                        break;
                    case 6 /* SyntaxKind.ColonToken */:
                        if (options.keepLines && numberLineBreaks > 0) {
                            replaceContent = newLinesAndIndent();
                        }
                        else if (!needsLineBreak) {
                            replaceContent = string_intern_1.cachedSpaces[1];
                        }
                        break;
                    case 10 /* SyntaxKind.StringLiteral */:
                        if (options.keepLines && numberLineBreaks > 0) {
                            replaceContent = newLinesAndIndent();
                        }
                        else if (secondToken === 6 /* SyntaxKind.ColonToken */ && !needsLineBreak) {
                            replaceContent = '';
                        }
                        break;
                    case 7 /* SyntaxKind.NullKeyword */:
                    case 8 /* SyntaxKind.TrueKeyword */:
                    case 9 /* SyntaxKind.FalseKeyword */:
                    case 11 /* SyntaxKind.NumericLiteral */:
                    case 2 /* SyntaxKind.CloseBraceToken */:
                    case 4 /* SyntaxKind.CloseBracketToken */:
                        if (options.keepLines && numberLineBreaks > 0) {
                            replaceContent = newLinesAndIndent();
                        }
                        else {
                            if ((secondToken === 12 /* SyntaxKind.LineCommentTrivia */ || secondToken === 13 /* SyntaxKind.BlockCommentTrivia */) && !needsLineBreak) {
                                replaceContent = string_intern_1.cachedSpaces[1];
                            }
                            else if (secondToken !== 5 /* SyntaxKind.CommaToken */ && secondToken !== 17 /* SyntaxKind.EOF */) {
                                hasError = true;
                            }
                        }
                        break;
                    case 16 /* SyntaxKind.Unknown */:
                        hasError = true;
                        break;
                }
                if (numberLineBreaks > 0 && (secondToken === 12 /* SyntaxKind.LineCommentTrivia */ || secondToken === 13 /* SyntaxKind.BlockCommentTrivia */)) {
                    replaceContent = newLinesAndIndent();
                }
            }
            if (secondToken === 17 /* SyntaxKind.EOF */) {
                if (options.keepLines && numberLineBreaks > 0) {
                    replaceContent = newLinesAndIndent();
                }
                else {
                    replaceContent = options.insertFinalNewline ? eol : '';
                }
            }
            const secondTokenStart = scanner.getTokenOffset() + formatTextStart;
            addEdit(replaceContent, firstTokenEnd, secondTokenStart);
            firstToken = secondToken;
        }
        return editOperations;
    }
    exports.format = format;
    function repeat(s, count) {
        let result = '';
        for (let i = 0; i < count; i++) {
            result += s;
        }
        return result;
    }
    function computeIndentLevel(content, options) {
        let i = 0;
        let nChars = 0;
        const tabSize = options.tabSize || 4;
        while (i < content.length) {
            let ch = content.charAt(i);
            if (ch === string_intern_1.cachedSpaces[1]) {
                nChars++;
            }
            else if (ch === '\t') {
                nChars += tabSize;
            }
            else {
                break;
            }
            i++;
        }
        return Math.floor(nChars / tabSize);
    }
    function getEOL(options, text) {
        for (let i = 0; i < text.length; i++) {
            const ch = text.charAt(i);
            if (ch === '\r') {
                if (i + 1 < text.length && text.charAt(i + 1) === '\n') {
                    return '\r\n';
                }
                return '\r';
            }
            else if (ch === '\n') {
                return '\n';
            }
        }
        return (options && options.eol) || '\n';
    }
    function isEOL(text, offset) {
        return '\r\n'.indexOf(text.charAt(offset)) !== -1;
    }
    exports.isEOL = isEOL;
});


/***/ }),

/***/ 5152:
/***/ ((module, exports, __nccwpck_require__) => {

(function (factory) {
    if ( true && typeof module.exports === "object") {
        var v = factory(require, exports);
        if (v !== undefined) module.exports = v;
    }
    else if (typeof define === "function" && define.amd) {
        define(["require", "exports", "./scanner"], factory);
    }
})(function () {
    /*---------------------------------------------------------------------------------------------
     *  Copyright (c) Microsoft Corporation. All rights reserved.
     *  Licensed under the MIT License. See License.txt in the project root for license information.
     *--------------------------------------------------------------------------------------------*/
    'use strict';
    Object.defineProperty(exports, "__esModule", ({ value: true }));
    exports.getNodeType = exports.stripComments = exports.visit = exports.findNodeAtOffset = exports.contains = exports.getNodeValue = exports.getNodePath = exports.findNodeAtLocation = exports.parseTree = exports.parse = exports.getLocation = void 0;
    const scanner_1 = __nccwpck_require__(8525);
    var ParseOptions;
    (function (ParseOptions) {
        ParseOptions.DEFAULT = {
            allowTrailingComma: false
        };
    })(ParseOptions || (ParseOptions = {}));
    /**
     * For a given offset, evaluate the location in the JSON document. Each segment in the location path is either a property name or an array index.
     */
    function getLocation(text, position) {
        const segments = []; // strings or numbers
        const earlyReturnException = new Object();
        let previousNode = undefined;
        const previousNodeInst = {
            value: {},
            offset: 0,
            length: 0,
            type: 'object',
            parent: undefined
        };
        let isAtPropertyKey = false;
        function setPreviousNode(value, offset, length, type) {
            previousNodeInst.value = value;
            previousNodeInst.offset = offset;
            previousNodeInst.length = length;
            previousNodeInst.type = type;
            previousNodeInst.colonOffset = undefined;
            previousNode = previousNodeInst;
        }
        try {
            visit(text, {
                onObjectBegin: (offset, length) => {
                    if (position <= offset) {
                        throw earlyReturnException;
                    }
                    previousNode = undefined;
                    isAtPropertyKey = position > offset;
                    segments.push(''); // push a placeholder (will be replaced)
                },
                onObjectProperty: (name, offset, length) => {
                    if (position < offset) {
                        throw earlyReturnException;
                    }
                    setPreviousNode(name, offset, length, 'property');
                    segments[segments.length - 1] = name;
                    if (position <= offset + length) {
                        throw earlyReturnException;
                    }
                },
                onObjectEnd: (offset, length) => {
                    if (position <= offset) {
                        throw earlyReturnException;
                    }
                    previousNode = undefined;
                    segments.pop();
                },
                onArrayBegin: (offset, length) => {
                    if (position <= offset) {
                        throw earlyReturnException;
                    }
                    previousNode = undefined;
                    segments.push(0);
                },
                onArrayEnd: (offset, length) => {
                    if (position <= offset) {
                        throw earlyReturnException;
                    }
                    previousNode = undefined;
                    segments.pop();
                },
                onLiteralValue: (value, offset, length) => {
                    if (position < offset) {
                        throw earlyReturnException;
                    }
                    setPreviousNode(value, offset, length, getNodeType(value));
                    if (position <= offset + length) {
                        throw earlyReturnException;
                    }
                },
                onSeparator: (sep, offset, length) => {
                    if (position <= offset) {
                        throw earlyReturnException;
                    }
                    if (sep === ':' && previousNode && previousNode.type === 'property') {
                        previousNode.colonOffset = offset;
                        isAtPropertyKey = false;
                        previousNode = undefined;
                    }
                    else if (sep === ',') {
                        const last = segments[segments.length - 1];
                        if (typeof last === 'number') {
                            segments[segments.length - 1] = last + 1;
                        }
                        else {
                            isAtPropertyKey = true;
                            segments[segments.length - 1] = '';
                        }
                        previousNode = undefined;
                    }
                }
            });
        }
        catch (e) {
            if (e !== earlyReturnException) {
                throw e;
            }
        }
        return {
            path: segments,
            previousNode,
            isAtPropertyKey,
            matches: (pattern) => {
                let k = 0;
                for (let i = 0; k < pattern.length && i < segments.length; i++) {
                    if (pattern[k] === segments[i] || pattern[k] === '*') {
                        k++;
                    }
                    else if (pattern[k] !== '**') {
                        return false;
                    }
                }
                return k === pattern.length;
            }
        };
    }
    exports.getLocation = getLocation;
    /**
     * Parses the given text and returns the object the JSON content represents. On invalid input, the parser tries to be as fault tolerant as possible, but still return a result.
     * Therefore always check the errors list to find out if the input was valid.
     */
    function parse(text, errors = [], options = ParseOptions.DEFAULT) {
        let currentProperty = null;
        let currentParent = [];
        const previousParents = [];
        function onValue(value) {
            if (Array.isArray(currentParent)) {
                currentParent.push(value);
            }
            else if (currentProperty !== null) {
                currentParent[currentProperty] = value;
            }
        }
        const visitor = {
            onObjectBegin: () => {
                const object = {};
                onValue(object);
                previousParents.push(currentParent);
                currentParent = object;
                currentProperty = null;
            },
            onObjectProperty: (name) => {
                currentProperty = name;
            },
            onObjectEnd: () => {
                currentParent = previousParents.pop();
            },
            onArrayBegin: () => {
                const array = [];
                onValue(array);
                previousParents.push(currentParent);
                currentParent = array;
                currentProperty = null;
            },
            onArrayEnd: () => {
                currentParent = previousParents.pop();
            },
            onLiteralValue: onValue,
            onError: (error, offset, length) => {
                errors.push({ error, offset, length });
            }
        };
        visit(text, visitor, options);
        return currentParent[0];
    }
    exports.parse = parse;
    /**
     * Parses the given text and returns a tree representation the JSON content. On invalid input, the parser tries to be as fault tolerant as possible, but still return a result.
     */
    function parseTree(text, errors = [], options = ParseOptions.DEFAULT) {
        let currentParent = { type: 'array', offset: -1, length: -1, children: [], parent: undefined }; // artificial root
        function ensurePropertyComplete(endOffset) {
            if (currentParent.type === 'property') {
                currentParent.length = endOffset - currentParent.offset;
                currentParent = currentParent.parent;
            }
        }
        function onValue(valueNode) {
            currentParent.children.push(valueNode);
            return valueNode;
        }
        const visitor = {
            onObjectBegin: (offset) => {
                currentParent = onValue({ type: 'object', offset, length: -1, parent: currentParent, children: [] });
            },
            onObjectProperty: (name, offset, length) => {
                currentParent = onValue({ type: 'property', offset, length: -1, parent: currentParent, children: [] });
                currentParent.children.push({ type: 'string', value: name, offset, length, parent: currentParent });
            },
            onObjectEnd: (offset, length) => {
                ensurePropertyComplete(offset + length); // in case of a missing value for a property: make sure property is complete
                currentParent.length = offset + length - currentParent.offset;
                currentParent = currentParent.parent;
                ensurePropertyComplete(offset + length);
            },
            onArrayBegin: (offset, length) => {
                currentParent = onValue({ type: 'array', offset, length: -1, parent: currentParent, children: [] });
            },
            onArrayEnd: (offset, length) => {
                currentParent.length = offset + length - currentParent.offset;
                currentParent = currentParent.parent;
                ensurePropertyComplete(offset + length);
            },
            onLiteralValue: (value, offset, length) => {
                onValue({ type: getNodeType(value), offset, length, parent: currentParent, value });
                ensurePropertyComplete(offset + length);
            },
            onSeparator: (sep, offset, length) => {
                if (currentParent.type === 'property') {
                    if (sep === ':') {
                        currentParent.colonOffset = offset;
                    }
                    else if (sep === ',') {
                        ensurePropertyComplete(offset);
                    }
                }
            },
            onError: (error, offset, length) => {
                errors.push({ error, offset, length });
            }
        };
        visit(text, visitor, options);
        const result = currentParent.children[0];
        if (result) {
            delete result.parent;
        }
        return result;
    }
    exports.parseTree = parseTree;
    /**
     * Finds the node at the given path in a JSON DOM.
     */
    function findNodeAtLocation(root, path) {
        if (!root) {
            return undefined;
        }
        let node = root;
        for (let segment of path) {
            if (typeof segment === 'string') {
                if (node.type !== 'object' || !Array.isArray(node.children)) {
                    return undefined;
                }
                let found = false;
                for (const propertyNode of node.children) {
                    if (Array.isArray(propertyNode.children) && propertyNode.children[0].value === segment && propertyNode.children.length === 2) {
                        node = propertyNode.children[1];
                        found = true;
                        break;
                    }
                }
                if (!found) {
                    return undefined;
                }
            }
            else {
                const index = segment;
                if (node.type !== 'array' || index < 0 || !Array.isArray(node.children) || index >= node.children.length) {
                    return undefined;
                }
                node = node.children[index];
            }
        }
        return node;
    }
    exports.findNodeAtLocation = findNodeAtLocation;
    /**
     * Gets the JSON path of the given JSON DOM node
     */
    function getNodePath(node) {
        if (!node.parent || !node.parent.children) {
            return [];
        }
        const path = getNodePath(node.parent);
        if (node.parent.type === 'property') {
            const key = node.parent.children[0].value;
            path.push(key);
        }
        else if (node.parent.type === 'array') {
            const index = node.parent.children.indexOf(node);
            if (index !== -1) {
                path.push(index);
            }
        }
        return path;
    }
    exports.getNodePath = getNodePath;
    /**
     * Evaluates the JavaScript object of the given JSON DOM node
     */
    function getNodeValue(node) {
        switch (node.type) {
            case 'array':
                return node.children.map(getNodeValue);
            case 'object':
                const obj = Object.create(null);
                for (let prop of node.children) {
                    const valueNode = prop.children[1];
                    if (valueNode) {
                        obj[prop.children[0].value] = getNodeValue(valueNode);
                    }
                }
                return obj;
            case 'null':
            case 'string':
            case 'number':
            case 'boolean':
                return node.value;
            default:
                return undefined;
        }
    }
    exports.getNodeValue = getNodeValue;
    function contains(node, offset, includeRightBound = false) {
        return (offset >= node.offset && offset < (node.offset + node.length)) || includeRightBound && (offset === (node.offset + node.length));
    }
    exports.contains = contains;
    /**
     * Finds the most inner node at the given offset. If includeRightBound is set, also finds nodes that end at the given offset.
     */
    function findNodeAtOffset(node, offset, includeRightBound = false) {
        if (contains(node, offset, includeRightBound)) {
            const children = node.children;
            if (Array.isArray(children)) {
                for (let i = 0; i < children.length && children[i].offset <= offset; i++) {
                    const item = findNodeAtOffset(children[i], offset, includeRightBound);
                    if (item) {
                        return item;
                    }
                }
            }
            return node;
        }
        return undefined;
    }
    exports.findNodeAtOffset = findNodeAtOffset;
    /**
     * Parses the given text and invokes the visitor functions for each object, array and literal reached.
     */
    function visit(text, visitor, options = ParseOptions.DEFAULT) {
        const _scanner = (0, scanner_1.createScanner)(text, false);
        // Important: Only pass copies of this to visitor functions to prevent accidental modification, and
        // to not affect visitor functions which stored a reference to a previous JSONPath
        const _jsonPath = [];
        // Depth of onXXXBegin() callbacks suppressed. onXXXEnd() decrements this if it isn't 0 already.
        // Callbacks are only called when this value is 0.
        let suppressedCallbacks = 0;
        function toNoArgVisit(visitFunction) {
            return visitFunction ? () => suppressedCallbacks === 0 && visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
        }
        function toOneArgVisit(visitFunction) {
            return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter()) : () => true;
        }
        function toOneArgVisitWithPath(visitFunction) {
            return visitFunction ? (arg) => suppressedCallbacks === 0 && visitFunction(arg, _scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice()) : () => true;
        }
        function toBeginVisit(visitFunction) {
            return visitFunction ?
                () => {
                    if (suppressedCallbacks > 0) {
                        suppressedCallbacks++;
                    }
                    else {
                        let cbReturn = visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter(), () => _jsonPath.slice());
                        if (cbReturn === false) {
                            suppressedCallbacks = 1;
                        }
                    }
                }
                : () => true;
        }
        function toEndVisit(visitFunction) {
            return visitFunction ?
                () => {
                    if (suppressedCallbacks > 0) {
                        suppressedCallbacks--;
                    }
                    if (suppressedCallbacks === 0) {
                        visitFunction(_scanner.getTokenOffset(), _scanner.getTokenLength(), _scanner.getTokenStartLine(), _scanner.getTokenStartCharacter());
                    }
                }
                : () => true;
        }
        const onObjectBegin = toBeginVisit(visitor.onObjectBegin), onObjectProperty = toOneArgVisitWithPath(visitor.onObjectProperty), onObjectEnd = toEndVisit(visitor.onObjectEnd), onArrayBegin = toBeginVisit(visitor.onArrayBegin), onArrayEnd = toEndVisit(visitor.onArrayEnd), onLiteralValue = toOneArgVisitWithPath(visitor.onLiteralValue), onSeparator = toOneArgVisit(visitor.onSeparator), onComment = toNoArgVisit(visitor.onComment), onError = toOneArgVisit(visitor.onError);
        const disallowComments = options && options.disallowComments;
        const allowTrailingComma = options && options.allowTrailingComma;
        function scanNext() {
            while (true) {
                const token = _scanner.scan();
                switch (_scanner.getTokenError()) {
                    case 4 /* ScanError.InvalidUnicode */:
                        handleError(14 /* ParseErrorCode.InvalidUnicode */);
                        break;
                    case 5 /* ScanError.InvalidEscapeCharacter */:
                        handleError(15 /* ParseErrorCode.InvalidEscapeCharacter */);
                        break;
                    case 3 /* ScanError.UnexpectedEndOfNumber */:
                        handleError(13 /* ParseErrorCode.UnexpectedEndOfNumber */);
                        break;
                    case 1 /* ScanError.UnexpectedEndOfComment */:
                        if (!disallowComments) {
                            handleError(11 /* ParseErrorCode.UnexpectedEndOfComment */);
                        }
                        break;
                    case 2 /* ScanError.UnexpectedEndOfString */:
                        handleError(12 /* ParseErrorCode.UnexpectedEndOfString */);
                        break;
                    case 6 /* ScanError.InvalidCharacter */:
                        handleError(16 /* ParseErrorCode.InvalidCharacter */);
                        break;
                }
                switch (token) {
                    case 12 /* SyntaxKind.LineCommentTrivia */:
                    case 13 /* SyntaxKind.BlockCommentTrivia */:
                        if (disallowComments) {
                            handleError(10 /* ParseErrorCode.InvalidCommentToken */);
                        }
                        else {
                            onComment();
                        }
                        break;
                    case 16 /* SyntaxKind.Unknown */:
                        handleError(1 /* ParseErrorCode.InvalidSymbol */);
                        break;
                    case 15 /* SyntaxKind.Trivia */:
                    case 14 /* SyntaxKind.LineBreakTrivia */:
                        break;
                    default:
                        return token;
                }
            }
        }
        function handleError(error, skipUntilAfter = [], skipUntil = []) {
            onError(error);
            if (skipUntilAfter.length + skipUntil.length > 0) {
                let token = _scanner.getToken();
                while (token !== 17 /* SyntaxKind.EOF */) {
                    if (skipUntilAfter.indexOf(token) !== -1) {
                        scanNext();
                        break;
                    }
                    else if (skipUntil.indexOf(token) !== -1) {
                        break;
                    }
                    token = scanNext();
                }
            }
        }
        function parseString(isValue) {
            const value = _scanner.getTokenValue();
            if (isValue) {
                onLiteralValue(value);
            }
            else {
                onObjectProperty(value);
                // add property name afterwards
                _jsonPath.push(value);
            }
            scanNext();
            return true;
        }
        function parseLiteral() {
            switch (_scanner.getToken()) {
                case 11 /* SyntaxKind.NumericLiteral */:
                    const tokenValue = _scanner.getTokenValue();
                    let value = Number(tokenValue);
                    if (isNaN(value)) {
                        handleError(2 /* ParseErrorCode.InvalidNumberFormat */);
                        value = 0;
                    }
                    onLiteralValue(value);
                    break;
                case 7 /* SyntaxKind.NullKeyword */:
                    onLiteralValue(null);
                    break;
                case 8 /* SyntaxKind.TrueKeyword */:
                    onLiteralValue(true);
                    break;
                case 9 /* SyntaxKind.FalseKeyword */:
                    onLiteralValue(false);
                    break;
                default:
                    return false;
            }
            scanNext();
            return true;
        }
        function parseProperty() {
            if (_scanner.getToken() !== 10 /* SyntaxKind.StringLiteral */) {
                handleError(3 /* ParseErrorCode.PropertyNameExpected */, [], [2 /* SyntaxKind.CloseBraceToken */, 5 /* SyntaxKind.CommaToken */]);
                return false;
            }
            parseString(false);
            if (_scanner.getToken() === 6 /* SyntaxKind.ColonToken */) {
                onSeparator(':');
                scanNext(); // consume colon
                if (!parseValue()) {
                    handleError(4 /* ParseErrorCode.ValueExpected */, [], [2 /* SyntaxKind.CloseBraceToken */, 5 /* SyntaxKind.CommaToken */]);
                }
            }
            else {
                handleError(5 /* ParseErrorCode.ColonExpected */, [], [2 /* SyntaxKind.CloseBraceToken */, 5 /* SyntaxKind.CommaToken */]);
            }
            _jsonPath.pop(); // remove processed property name
            return true;
        }
        function parseObject() {
            onObjectBegin();
            scanNext(); // consume open brace
            let needsComma = false;
            while (_scanner.getToken() !== 2 /* SyntaxKind.CloseBraceToken */ && _scanner.getToken() !== 17 /* SyntaxKind.EOF */) {
                if (_scanner.getToken() === 5 /* SyntaxKind.CommaToken */) {
                    if (!needsComma) {
                        handleError(4 /* ParseErrorCode.ValueExpected */, [], []);
                    }
                    onSeparator(',');
                    scanNext(); // consume comma
                    if (_scanner.getToken() === 2 /* SyntaxKind.CloseBraceToken */ && allowTrailingComma) {
                        break;
                    }
                }
                else if (needsComma) {
                    handleError(6 /* ParseErrorCode.CommaExpected */, [], []);
                }
                if (!parseProperty()) {
                    handleError(4 /* ParseErrorCode.ValueExpected */, [], [2 /* SyntaxKind.CloseBraceToken */, 5 /* SyntaxKind.CommaToken */]);
                }
                needsComma = true;
            }
            onObjectEnd();
            if (_scanner.getToken() !== 2 /* SyntaxKind.CloseBraceToken */) {
                handleError(7 /* ParseErrorCode.CloseBraceExpected */, [2 /* SyntaxKind.CloseBraceToken */], []);
            }
            else {
                scanNext(); // consume close brace
            }
            return true;
        }
        function parseArray() {
            onArrayBegin();
            scanNext(); // consume open bracket
            let isFirstElement = true;
            let needsComma = false;
            while (_scanner.getToken() !== 4 /* SyntaxKind.CloseBracketToken */ && _scanner.getToken() !== 17 /* SyntaxKind.EOF */) {
                if (_scanner.getToken() === 5 /* SyntaxKind.CommaToken */) {
                    if (!needsComma) {
                        handleError(4 /* ParseErrorCode.ValueExpected */, [], []);
                    }
                    onSeparator(',');
                    scanNext(); // consume comma
                    if (_scanner.getToken() === 4 /* SyntaxKind.CloseBracketToken */ && allowTrailingComma) {
                        break;
                    }
                }
                else if (needsComma) {
                    handleError(6 /* ParseErrorCode.CommaExpected */, [], []);
                }
                if (isFirstElement) {
                    _jsonPath.push(0);
                    isFirstElement = false;
                }
                else {
                    _jsonPath[_jsonPath.length - 1]++;
                }
                if (!parseValue()) {
                    handleError(4 /* ParseErrorCode.ValueExpected */, [], [4 /* SyntaxKind.CloseBracketToken */, 5 /* SyntaxKind.CommaToken */]);
                }
                needsComma = true;
            }
            onArrayEnd();
            if (!isFirstElement) {
                _jsonPath.pop(); // remove array index
            }
            if (_scanner.getToken() !== 4 /* SyntaxKind.CloseBracketToken */) {
                handleError(8 /* ParseErrorCode.CloseBracketExpected */, [4 /* SyntaxKind.CloseBracketToken */], []);
            }
            else {
                scanNext(); // consume close bracket
            }
            return true;
        }
        function parseValue() {
            switch (_scanner.getToken()) {
                case 3 /* SyntaxKind.OpenBracketToken */:
                    return parseArray();
                case 1 /* SyntaxKind.OpenBraceToken */:
                    return parseObject();
                case 10 /* SyntaxKind.StringLiteral */:
                    return parseString(true);
                default:
                    return parseLiteral();
            }
        }
        scanNext();
        if (_scanner.getToken() === 17 /* SyntaxKind.EOF */) {
            if (options.allowEmptyContent) {
                return true;
            }
            handleError(4 /* ParseErrorCode.ValueExpected */, [], []);
            return false;
        }
        if (!parseValue()) {
            handleError(4 /* ParseErrorCode.ValueExpected */, [], []);
            return false;
        }
        if (_scanner.getToken() !== 17 /* SyntaxKind.EOF */) {
            handleError(9 /* ParseErrorCode.EndOfFileExpected */, [], []);
        }
        return true;
    }
    exports.visit = visit;
    /**
     * Takes JSON with JavaScript-style comments and remove
     * them. Optionally replaces every none-newline character
     * of comments with a replaceCharacter
     */
    function stripComments(text, replaceCh) {
        let _scanner = (0, scanner_1.createScanner)(text), parts = [], kind, offset = 0, pos;
        do {
            pos = _scanner.getPosition();
            kind = _scanner.scan();
            switch (kind) {
                case 12 /* SyntaxKind.LineCommentTrivia */:
                case 13 /* SyntaxKind.BlockCommentTrivia */:
                case 17 /* SyntaxKind.EOF */:
                    if (offset !== pos) {
                        parts.push(text.substring(offset, pos));
                    }
                    if (replaceCh !== undefined) {
                        parts.push(_scanner.getTokenValue().replace(/[^\r\n]/g, replaceCh));
                    }
                    offset = _scanner.getPosition();
                    break;
            }
        } while (kind !== 17 /* SyntaxKind.EOF */);
        return parts.join('');
    }
    exports.stripComments = stripComments;
    function getNodeType(value) {
        switch (typeof value) {
            case 'boolean': return 'boolean';
            case 'number': return 'number';
            case 'string': return 'string';
            case 'object': {
                if (!value) {
                    return 'null';
                }
                else if (Array.isArray(value)) {
                    return 'array';
                }
                return 'object';
            }
            default: return 'null';
        }
    }
    exports.getNodeType = getNodeType;
});


/***/ }),

/***/ 8525:
/***/ ((module, exports) => {

(function (factory) {
    if ( true && typeof module.exports === "object") {
        var v = factory(require, exports);
        if (v !== undefined) module.exports = v;
    }
    else if (typeof define === "function" && define.amd) {
        define(["require", "exports"], factory);
    }
})(function () {
    /*---------------------------------------------------------------------------------------------
     *  Copyright (c) Microsoft Corporation. All rights reserved.
     *  Licensed under the MIT License. See License.txt in the project root for license information.
     *--------------------------------------------------------------------------------------------*/
    'use strict';
    Object.defineProperty(exports, "__esModule", ({ value: true }));
    exports.createScanner = void 0;
    /**
     * Creates a JSON scanner on the given text.
     * If ignoreTrivia is set, whitespaces or comments are ignored.
     */
    function createScanner(text, ignoreTrivia = false) {
        const len = text.length;
        let pos = 0, value = '', tokenOffset = 0, token = 16 /* SyntaxKind.Unknown */, lineNumber = 0, lineStartOffset = 0, tokenLineStartOffset = 0, prevTokenLineStartOffset = 0, scanError = 0 /* ScanError.None */;
        function scanHexDigits(count, exact) {
            let digits = 0;
            let value = 0;
            while (digits < count || !exact) {
                let ch = text.charCodeAt(pos);
                if (ch >= 48 /* CharacterCodes._0 */ && ch <= 57 /* CharacterCodes._9 */) {
                    value = value * 16 + ch - 48 /* CharacterCodes._0 */;
                }
                else if (ch >= 65 /* CharacterCodes.A */ && ch <= 70 /* CharacterCodes.F */) {
                    value = value * 16 + ch - 65 /* CharacterCodes.A */ + 10;
                }
                else if (ch >= 97 /* CharacterCodes.a */ && ch <= 102 /* CharacterCodes.f */) {
                    value = value * 16 + ch - 97 /* CharacterCodes.a */ + 10;
                }
                else {
                    break;
                }
                pos++;
                digits++;
            }
            if (digits < count) {
                value = -1;
            }
            return value;
        }
        function setPosition(newPosition) {
            pos = newPosition;
            value = '';
            tokenOffset = 0;
            token = 16 /* SyntaxKind.Unknown */;
            scanError = 0 /* ScanError.None */;
        }
        function scanNumber() {
            let start = pos;
            if (text.charCodeAt(pos) === 48 /* CharacterCodes._0 */) {
                pos++;
            }
            else {
                pos++;
                while (pos < text.length && isDigit(text.charCodeAt(pos))) {
                    pos++;
                }
            }
            if (pos < text.length && text.charCodeAt(pos) === 46 /* CharacterCodes.dot */) {
                pos++;
                if (pos < text.length && isDigit(text.charCodeAt(pos))) {
                    pos++;
                    while (pos < text.length && isDigit(text.charCodeAt(pos))) {
                        pos++;
                    }
                }
                else {
                    scanError = 3 /* ScanError.UnexpectedEndOfNumber */;
                    return text.substring(start, pos);
                }
            }
            let end = pos;
            if (pos < text.length && (text.charCodeAt(pos) === 69 /* CharacterCodes.E */ || text.charCodeAt(pos) === 101 /* CharacterCodes.e */)) {
                pos++;
                if (pos < text.length && text.charCodeAt(pos) === 43 /* CharacterCodes.plus */ || text.charCodeAt(pos) === 45 /* CharacterCodes.minus */) {
                    pos++;
                }
                if (pos < text.length && isDigit(text.charCodeAt(pos))) {
                    pos++;
                    while (pos < text.length && isDigit(text.charCodeAt(pos))) {
                        pos++;
                    }
                    end = pos;
                }
                else {
                    scanError = 3 /* ScanError.UnexpectedEndOfNumber */;
                }
            }
            return text.substring(start, end);
        }
        function scanString() {
            let result = '', start = pos;
            while (true) {
                if (pos >= len) {
                    result += text.substring(start, pos);
                    scanError = 2 /* ScanError.UnexpectedEndOfString */;
                    break;
                }
                const ch = text.charCodeAt(pos);
                if (ch === 34 /* CharacterCodes.doubleQuote */) {
                    result += text.substring(start, pos);
                    pos++;
                    break;
                }
                if (ch === 92 /* CharacterCodes.backslash */) {
                    result += text.substring(start, pos);
                    pos++;
                    if (pos >= len) {
                        scanError = 2 /* ScanError.UnexpectedEndOfString */;
                        break;
                    }
                    const ch2 = text.charCodeAt(pos++);
                    switch (ch2) {
                        case 34 /* CharacterCodes.doubleQuote */:
                            result += '\"';
                            break;
                        case 92 /* CharacterCodes.backslash */:
                            result += '\\';
                            break;
                        case 47 /* CharacterCodes.slash */:
                            result += '/';
                            break;
                        case 98 /* CharacterCodes.b */:
                            result += '\b';
                            break;
                        case 102 /* CharacterCodes.f */:
                            result += '\f';
                            break;
                        case 110 /* CharacterCodes.n */:
                            result += '\n';
                            break;
                        case 114 /* CharacterCodes.r */:
                            result += '\r';
                            break;
                        case 116 /* CharacterCodes.t */:
                            result += '\t';
                            break;
                        case 117 /* CharacterCodes.u */:
                            const ch3 = scanHexDigits(4, true);
                            if (ch3 >= 0) {
                                result += String.fromCharCode(ch3);
                            }
                            else {
                                scanError = 4 /* ScanError.InvalidUnicode */;
                            }
                            break;
                        default:
                            scanError = 5 /* ScanError.InvalidEscapeCharacter */;
                    }
                    start = pos;
                    continue;
                }
                if (ch >= 0 && ch <= 0x1f) {
                    if (isLineBreak(ch)) {
                        result += text.substring(start, pos);
                        scanError = 2 /* ScanError.UnexpectedEndOfString */;
                        break;
                    }
                    else {
                        scanError = 6 /* ScanError.InvalidCharacter */;
                        // mark as error but continue with string
                    }
                }
                pos++;
            }
            return result;
        }
        function scanNext() {
            value = '';
            scanError = 0 /* ScanError.None */;
            tokenOffset = pos;
            lineStartOffset = lineNumber;
            prevTokenLineStartOffset = tokenLineStartOffset;
            if (pos >= len) {
                // at the end
                tokenOffset = len;
                return token = 17 /* SyntaxKind.EOF */;
            }
            let code = text.charCodeAt(pos);
            // trivia: whitespace
            if (isWhiteSpace(code)) {
                do {
                    pos++;
                    value += String.fromCharCode(code);
                    code = text.charCodeAt(pos);
                } while (isWhiteSpace(code));
                return token = 15 /* SyntaxKind.Trivia */;
            }
            // trivia: newlines
            if (isLineBreak(code)) {
                pos++;
                value += String.fromCharCode(code);
                if (code === 13 /* CharacterCodes.carriageReturn */ && text.charCodeAt(pos) === 10 /* CharacterCodes.lineFeed */) {
                    pos++;
                    value += '\n';
                }
                lineNumber++;
                tokenLineStartOffset = pos;
                return token = 14 /* SyntaxKind.LineBreakTrivia */;
            }
            switch (code) {
                // tokens: []{}:,
                case 123 /* CharacterCodes.openBrace */:
                    pos++;
                    return token = 1 /* SyntaxKind.OpenBraceToken */;
                case 125 /* CharacterCodes.closeBrace */:
                    pos++;
                    return token = 2 /* SyntaxKind.CloseBraceToken */;
                case 91 /* CharacterCodes.openBracket */:
                    pos++;
                    return token = 3 /* SyntaxKind.OpenBracketToken */;
                case 93 /* CharacterCodes.closeBracket */:
                    pos++;
                    return token = 4 /* SyntaxKind.CloseBracketToken */;
                case 58 /* CharacterCodes.colon */:
                    pos++;
                    return token = 6 /* SyntaxKind.ColonToken */;
                case 44 /* CharacterCodes.comma */:
                    pos++;
                    return token = 5 /* SyntaxKind.CommaToken */;
                // strings
                case 34 /* CharacterCodes.doubleQuote */:
                    pos++;
                    value = scanString();
                    return token = 10 /* SyntaxKind.StringLiteral */;
                // comments
                case 47 /* CharacterCodes.slash */:
                    const start = pos - 1;
                    // Single-line comment
                    if (text.charCodeAt(pos + 1) === 47 /* CharacterCodes.slash */) {
                        pos += 2;
                        while (pos < len) {
                            if (isLineBreak(text.charCodeAt(pos))) {
                                break;
                            }
                            pos++;
                        }
                        value = text.substring(start, pos);
                        return token = 12 /* SyntaxKind.LineCommentTrivia */;
                    }
                    // Multi-line comment
                    if (text.charCodeAt(pos + 1) === 42 /* CharacterCodes.asterisk */) {
                        pos += 2;
                        const safeLength = len - 1; // For lookahead.
                        let commentClosed = false;
                        while (pos < safeLength) {
                            const ch = text.charCodeAt(pos);
                            if (ch === 42 /* CharacterCodes.asterisk */ && text.charCodeAt(pos + 1) === 47 /* CharacterCodes.slash */) {
                                pos += 2;
                                commentClosed = true;
                                break;
                            }
                            pos++;
                            if (isLineBreak(ch)) {
                                if (ch === 13 /* CharacterCodes.carriageReturn */ && text.charCodeAt(pos) === 10 /* CharacterCodes.lineFeed */) {
                                    pos++;
                                }
                                lineNumber++;
                                tokenLineStartOffset = pos;
                            }
                        }
                        if (!commentClosed) {
                            pos++;
                            scanError = 1 /* ScanError.UnexpectedEndOfComment */;
                        }
                        value = text.substring(start, pos);
                        return token = 13 /* SyntaxKind.BlockCommentTrivia */;
                    }
                    // just a single slash
                    value += String.fromCharCode(code);
                    pos++;
                    return token = 16 /* SyntaxKind.Unknown */;
                // numbers
                case 45 /* CharacterCodes.minus */:
                    value += String.fromCharCode(code);
                    pos++;
                    if (pos === len || !isDigit(text.charCodeAt(pos))) {
                        return token = 16 /* SyntaxKind.Unknown */;
                    }
                // found a minus, followed by a number so
                // we fall through to proceed with scanning
                // numbers
                case 48 /* CharacterCodes._0 */:
                case 49 /* CharacterCodes._1 */:
                case 50 /* CharacterCodes._2 */:
                case 51 /* CharacterCodes._3 */:
                case 52 /* CharacterCodes._4 */:
                case 53 /* CharacterCodes._5 */:
                case 54 /* CharacterCodes._6 */:
                case 55 /* CharacterCodes._7 */:
                case 56 /* CharacterCodes._8 */:
                case 57 /* CharacterCodes._9 */:
                    value += scanNumber();
                    return token = 11 /* SyntaxKind.NumericLiteral */;
                // literals and unknown symbols
                default:
                    // is a literal? Read the full word.
                    while (pos < len && isUnknownContentCharacter(code)) {
                        pos++;
                        code = text.charCodeAt(pos);
                    }
                    if (tokenOffset !== pos) {
                        value = text.substring(tokenOffset, pos);
                        // keywords: true, false, null
                        switch (value) {
                            case 'true': return token = 8 /* SyntaxKind.TrueKeyword */;
                            case 'false': return token = 9 /* SyntaxKind.FalseKeyword */;
                            case 'null': return token = 7 /* SyntaxKind.NullKeyword */;
                        }
                        return token = 16 /* SyntaxKind.Unknown */;
                    }
                    // some
                    value += String.fromCharCode(code);
                    pos++;
                    return token = 16 /* SyntaxKind.Unknown */;
            }
        }
        function isUnknownContentCharacter(code) {
            if (isWhiteSpace(code) || isLineBreak(code)) {
                return false;
            }
            switch (code) {
                case 125 /* CharacterCodes.closeBrace */:
                case 93 /* CharacterCodes.closeBracket */:
                case 123 /* CharacterCodes.openBrace */:
                case 91 /* CharacterCodes.openBracket */:
                case 34 /* CharacterCodes.doubleQuote */:
                case 58 /* CharacterCodes.colon */:
                case 44 /* CharacterCodes.comma */:
                case 47 /* CharacterCodes.slash */:
                    return false;
            }
            return true;
        }
        function scanNextNonTrivia() {
            let result;
            do {
                result = scanNext();
            } while (result >= 12 /* SyntaxKind.LineCommentTrivia */ && result <= 15 /* SyntaxKind.Trivia */);
            return result;
        }
        return {
            setPosition: setPosition,
            getPosition: () => pos,
            scan: ignoreTrivia ? scanNextNonTrivia : scanNext,
            getToken: () => token,
            getTokenValue: () => value,
            getTokenOffset: () => tokenOffset,
            getTokenLength: () => pos - tokenOffset,
            getTokenStartLine: () => lineStartOffset,
            getTokenStartCharacter: () => tokenOffset - prevTokenLineStartOffset,
            getTokenError: () => scanError,
        };
    }
    exports.createScanner = createScanner;
    function isWhiteSpace(ch) {
        return ch === 32 /* CharacterCodes.space */ || ch === 9 /* CharacterCodes.tab */;
    }
    function isLineBreak(ch) {
        return ch === 10 /* CharacterCodes.lineFeed */ || ch === 13 /* CharacterCodes.carriageReturn */;
    }
    function isDigit(ch) {
        return ch >= 48 /* CharacterCodes._0 */ && ch <= 57 /* CharacterCodes._9 */;
    }
    var CharacterCodes;
    (function (CharacterCodes) {
        CharacterCodes[CharacterCodes["lineFeed"] = 10] = "lineFeed";
        CharacterCodes[CharacterCodes["carriageReturn"] = 13] = "carriageReturn";
        CharacterCodes[CharacterCodes["space"] = 32] = "space";
        CharacterCodes[CharacterCodes["_0"] = 48] = "_0";
        CharacterCodes[CharacterCodes["_1"] = 49] = "_1";
        CharacterCodes[CharacterCodes["_2"] = 50] = "_2";
        CharacterCodes[CharacterCodes["_3"] = 51] = "_3";
        CharacterCodes[CharacterCodes["_4"] = 52] = "_4";
        CharacterCodes[CharacterCodes["_5"] = 53] = "_5";
        CharacterCodes[CharacterCodes["_6"] = 54] = "_6";
        CharacterCodes[CharacterCodes["_7"] = 55] = "_7";
        CharacterCodes[CharacterCodes["_8"] = 56] = "_8";
        CharacterCodes[CharacterCodes["_9"] = 57] = "_9";
        CharacterCodes[CharacterCodes["a"] = 97] = "a";
        CharacterCodes[CharacterCodes["b"] = 98] = "b";
        CharacterCodes[CharacterCodes["c"] = 99] = "c";
        CharacterCodes[CharacterCodes["d"] = 100] = "d";
        CharacterCodes[CharacterCodes["e"] = 101] = "e";
        CharacterCodes[CharacterCodes["f"] = 102] = "f";
        CharacterCodes[CharacterCodes["g"] = 103] = "g";
        CharacterCodes[CharacterCodes["h"] = 104] = "h";
        CharacterCodes[CharacterCodes["i"] = 105] = "i";
        CharacterCodes[CharacterCodes["j"] = 106] = "j";
        CharacterCodes[CharacterCodes["k"] = 107] = "k";
        CharacterCodes[CharacterCodes["l"] = 108] = "l";
        CharacterCodes[CharacterCodes["m"] = 109] = "m";
        CharacterCodes[CharacterCodes["n"] = 110] = "n";
        CharacterCodes[CharacterCodes["o"] = 111] = "o";
        CharacterCodes[CharacterCodes["p"] = 112] = "p";
        CharacterCodes[CharacterCodes["q"] = 113] = "q";
        CharacterCodes[CharacterCodes["r"] = 114] = "r";
        CharacterCodes[CharacterCodes["s"] = 115] = "s";
        CharacterCodes[CharacterCodes["t"] = 116] = "t";
        CharacterCodes[CharacterCodes["u"] = 117] = "u";
        CharacterCodes[CharacterCodes["v"] = 118] = "v";
        CharacterCodes[CharacterCodes["w"] = 119] = "w";
        CharacterCodes[CharacterCodes["x"] = 120] = "x";
        CharacterCodes[CharacterCodes["y"] = 121] = "y";
        CharacterCodes[CharacterCodes["z"] = 122] = "z";
        CharacterCodes[CharacterCodes["A"] = 65] = "A";
        CharacterCodes[CharacterCodes["B"] = 66] = "B";
        CharacterCodes[CharacterCodes["C"] = 67] = "C";
        CharacterCodes[CharacterCodes["D"] = 68] = "D";
        CharacterCodes[CharacterCodes["E"] = 69] = "E";
        CharacterCodes[CharacterCodes["F"] = 70] = "F";
        CharacterCodes[CharacterCodes["G"] = 71] = "G";
        CharacterCodes[CharacterCodes["H"] = 72] = "H";
        CharacterCodes[CharacterCodes["I"] = 73] = "I";
        CharacterCodes[CharacterCodes["J"] = 74] = "J";
        CharacterCodes[CharacterCodes["K"] = 75] = "K";
        CharacterCodes[CharacterCodes["L"] = 76] = "L";
        CharacterCodes[CharacterCodes["M"] = 77] = "M";
        CharacterCodes[CharacterCodes["N"] = 78] = "N";
        CharacterCodes[CharacterCodes["O"] = 79] = "O";
        CharacterCodes[CharacterCodes["P"] = 80] = "P";
        CharacterCodes[CharacterCodes["Q"] = 81] = "Q";
        CharacterCodes[CharacterCodes["R"] = 82] = "R";
        CharacterCodes[CharacterCodes["S"] = 83] = "S";
        CharacterCodes[CharacterCodes["T"] = 84] = "T";
        CharacterCodes[CharacterCodes["U"] = 85] = "U";
        CharacterCodes[CharacterCodes["V"] = 86] = "V";
        CharacterCodes[CharacterCodes["W"] = 87] = "W";
        CharacterCodes[CharacterCodes["X"] = 88] = "X";
        CharacterCodes[CharacterCodes["Y"] = 89] = "Y";
        CharacterCodes[CharacterCodes["Z"] = 90] = "Z";
        CharacterCodes[CharacterCodes["asterisk"] = 42] = "asterisk";
        CharacterCodes[CharacterCodes["backslash"] = 92] = "backslash";
        CharacterCodes[CharacterCodes["closeBrace"] = 125] = "closeBrace";
        CharacterCodes[CharacterCodes["closeBracket"] = 93] = "closeBracket";
        CharacterCodes[CharacterCodes["colon"] = 58] = "colon";
        CharacterCodes[CharacterCodes["comma"] = 44] = "comma";
        CharacterCodes[CharacterCodes["dot"] = 46] = "dot";
        CharacterCodes[CharacterCodes["doubleQuote"] = 34] = "doubleQuote";
        CharacterCodes[CharacterCodes["minus"] = 45] = "minus";
        CharacterCodes[CharacterCodes["openBrace"] = 123] = "openBrace";
        CharacterCodes[CharacterCodes["openBracket"] = 91] = "openBracket";
        CharacterCodes[CharacterCodes["plus"] = 43] = "plus";
        CharacterCodes[CharacterCodes["slash"] = 47] = "slash";
        CharacterCodes[CharacterCodes["formFeed"] = 12] = "formFeed";
        CharacterCodes[CharacterCodes["tab"] = 9] = "tab";
    })(CharacterCodes || (CharacterCodes = {}));
});


/***/ }),

/***/ 4579:
/***/ ((module, exports) => {

(function (factory) {
    if ( true && typeof module.exports === "object") {
        var v = factory(require, exports);
        if (v !== undefined) module.exports = v;
    }
    else if (typeof define === "function" && define.amd) {
        define(["require", "exports"], factory);
    }
})(function () {
    "use strict";
    Object.defineProperty(exports, "__esModule", ({ value: true }));
    exports.supportedEols = exports.cachedBreakLinesWithSpaces = exports.cachedSpaces = void 0;
    exports.cachedSpaces = new Array(20).fill(0).map((_, index) => {
        return ' '.repeat(index);
    });
    const maxCachedValues = 200;
    exports.cachedBreakLinesWithSpaces = {
        ' ': {
            '\n': new Array(maxCachedValues).fill(0).map((_, index) => {
                return '\n' + ' '.repeat(index);
            }),
            '\r': new Array(maxCachedValues).fill(0).map((_, index) => {
                return '\r' + ' '.repeat(index);
            }),
            '\r\n': new Array(maxCachedValues).fill(0).map((_, index) => {
                return '\r\n' + ' '.repeat(index);
            }),
        },
        '\t': {
            '\n': new Array(maxCachedValues).fill(0).map((_, index) => {
                return '\n' + '\t'.repeat(index);
            }),
            '\r': new Array(maxCachedValues).fill(0).map((_, index) => {
                return '\r' + '\t'.repeat(index);
            }),
            '\r\n': new Array(maxCachedValues).fill(0).map((_, index) => {
                return '\r\n' + '\t'.repeat(index);
            }),
        }
    };
    exports.supportedEols = ['\n', '\r', '\r\n'];
});


/***/ }),

/***/ 9547:
/***/ ((module, exports, __nccwpck_require__) => {

(function (factory) {
    if ( true && typeof module.exports === "object") {
        var v = factory(require, exports);
        if (v !== undefined) module.exports = v;
    }
    else if (typeof define === "function" && define.amd) {
        define(["require", "exports", "./impl/format", "./impl/edit", "./impl/scanner", "./impl/parser"], factory);
    }
})(function () {
    /*---------------------------------------------------------------------------------------------
     *  Copyright (c) Microsoft Corporation. All rights reserved.
     *  Licensed under the MIT License. See License.txt in the project root for license information.
     *--------------------------------------------------------------------------------------------*/
    'use strict';
    Object.defineProperty(exports, "__esModule", ({ value: true }));
    exports.applyEdits = exports.modify = exports.format = exports.printParseErrorCode = exports.ParseErrorCode = exports.stripComments = exports.visit = exports.getNodeValue = exports.getNodePath = exports.findNodeAtOffset = exports.findNodeAtLocation = exports.parseTree = exports.parse = exports.getLocation = exports.SyntaxKind = exports.ScanError = exports.createScanner = void 0;
    const formatter = __nccwpck_require__(6612);
    const edit = __nccwpck_require__(4807);
    const scanner = __nccwpck_require__(8525);
    const parser = __nccwpck_require__(5152);
    /**
     * Creates a JSON scanner on the given text.
     * If ignoreTrivia is set, whitespaces or comments are ignored.
     */
    exports.createScanner = scanner.createScanner;
    var ScanError;
    (function (ScanError) {
        ScanError[ScanError["None"] = 0] = "None";
        ScanError[ScanError["UnexpectedEndOfComment"] = 1] = "UnexpectedEndOfComment";
        ScanError[ScanError["UnexpectedEndOfString"] = 2] = "UnexpectedEndOfString";
        ScanError[ScanError["UnexpectedEndOfNumber"] = 3] = "UnexpectedEndOfNumber";
        ScanError[ScanError["InvalidUnicode"] = 4] = "InvalidUnicode";
        ScanError[ScanError["InvalidEscapeCharacter"] = 5] = "InvalidEscapeCharacter";
        ScanError[ScanError["InvalidCharacter"] = 6] = "InvalidCharacter";
    })(ScanError || (exports.ScanError = ScanError = {}));
    var SyntaxKind;
    (function (SyntaxKind) {
        SyntaxKind[SyntaxKind["OpenBraceToken"] = 1] = "OpenBraceToken";
        SyntaxKind[SyntaxKind["CloseBraceToken"] = 2] = "CloseBraceToken";
        SyntaxKind[SyntaxKind["OpenBracketToken"] = 3] = "OpenBracketToken";
        SyntaxKind[SyntaxKind["CloseBracketToken"] = 4] = "CloseBracketToken";
        SyntaxKind[SyntaxKind["CommaToken"] = 5] = "CommaToken";
        SyntaxKind[SyntaxKind["ColonToken"] = 6] = "ColonToken";
        SyntaxKind[SyntaxKind["NullKeyword"] = 7] = "NullKeyword";
        SyntaxKind[SyntaxKind["TrueKeyword"] = 8] = "TrueKeyword";
        SyntaxKind[SyntaxKind["FalseKeyword"] = 9] = "FalseKeyword";
        SyntaxKind[SyntaxKind["StringLiteral"] = 10] = "StringLiteral";
        SyntaxKind[SyntaxKind["NumericLiteral"] = 11] = "NumericLiteral";
        SyntaxKind[SyntaxKind["LineCommentTrivia"] = 12] = "LineCommentTrivia";
        SyntaxKind[SyntaxKind["BlockCommentTrivia"] = 13] = "BlockCommentTrivia";
        SyntaxKind[SyntaxKind["LineBreakTrivia"] = 14] = "LineBreakTrivia";
        SyntaxKind[SyntaxKind["Trivia"] = 15] = "Trivia";
        SyntaxKind[SyntaxKind["Unknown"] = 16] = "Unknown";
        SyntaxKind[SyntaxKind["EOF"] = 17] = "EOF";
    })(SyntaxKind || (exports.SyntaxKind = SyntaxKind = {}));
    /**
     * For a given offset, evaluate the location in the JSON document. Each segment in the location path is either a property name or an array index.
     */
    exports.getLocation = parser.getLocation;
    /**
     * Parses the given text and returns the object the JSON content represents. On invalid input, the parser tries to be as fault tolerant as possible, but still return a result.
     * Therefore, always check the errors list to find out if the input was valid.
     */
    exports.parse = parser.parse;
    /**
     * Parses the given text and returns a tree representation the JSON content. On invalid input, the parser tries to be as fault tolerant as possible, but still return a result.
     */
    exports.parseTree = parser.parseTree;
    /**
     * Finds the node at the given path in a JSON DOM.
     */
    exports.findNodeAtLocation = parser.findNodeAtLocation;
    /**
     * Finds the innermost node at the given offset. If includeRightBound is set, also finds nodes that end at the given offset.
     */
    exports.findNodeAtOffset = parser.findNodeAtOffset;
    /**
     * Gets the JSON path of the given JSON DOM node
     */
    exports.getNodePath = parser.getNodePath;
    /**
     * Evaluates the JavaScript object of the given JSON DOM node
     */
    exports.getNodeValue = parser.getNodeValue;
    /**
     * Parses the given text and invokes the visitor functions for each object, array and literal reached.
     */
    exports.visit = parser.visit;
    /**
     * Takes JSON with JavaScript-style comments and remove
     * them. Optionally replaces every none-newline character
     * of comments with a replaceCharacter
     */
    exports.stripComments = parser.stripComments;
    var ParseErrorCode;
    (function (ParseErrorCode) {
        ParseErrorCode[ParseErrorCode["InvalidSymbol"] = 1] = "InvalidSymbol";
        ParseErrorCode[ParseErrorCode["InvalidNumberFormat"] = 2] = "InvalidNumberFormat";
        ParseErrorCode[ParseErrorCode["PropertyNameExpected"] = 3] = "PropertyNameExpected";
        ParseErrorCode[ParseErrorCode["ValueExpected"] = 4] = "ValueExpected";
        ParseErrorCode[ParseErrorCode["ColonExpected"] = 5] = "ColonExpected";
        ParseErrorCode[ParseErrorCode["CommaExpected"] = 6] = "CommaExpected";
        ParseErrorCode[ParseErrorCode["CloseBraceExpected"] = 7] = "CloseBraceExpected";
        ParseErrorCode[ParseErrorCode["CloseBracketExpected"] = 8] = "CloseBracketExpected";
        ParseErrorCode[ParseErrorCode["EndOfFileExpected"] = 9] = "EndOfFileExpected";
        ParseErrorCode[ParseErrorCode["InvalidCommentToken"] = 10] = "InvalidCommentToken";
        ParseErrorCode[ParseErrorCode["UnexpectedEndOfComment"] = 11] = "UnexpectedEndOfComment";
        ParseErrorCode[ParseErrorCode["UnexpectedEndOfString"] = 12] = "UnexpectedEndOfString";
        ParseErrorCode[ParseErrorCode["UnexpectedEndOfNumber"] = 13] = "UnexpectedEndOfNumber";
        ParseErrorCode[ParseErrorCode["InvalidUnicode"] = 14] = "InvalidUnicode";
        ParseErrorCode[ParseErrorCode["InvalidEscapeCharacter"] = 15] = "InvalidEscapeCharacter";
        ParseErrorCode[ParseErrorCode["InvalidCharacter"] = 16] = "InvalidCharacter";
    })(ParseErrorCode || (exports.ParseErrorCode = ParseErrorCode = {}));
    function printParseErrorCode(code) {
        switch (code) {
            case 1 /* ParseErrorCode.InvalidSymbol */: return 'InvalidSymbol';
            case 2 /* ParseErrorCode.InvalidNumberFormat */: return 'InvalidNumberFormat';
            case 3 /* ParseErrorCode.PropertyNameExpected */: return 'PropertyNameExpected';
            case 4 /* ParseErrorCode.ValueExpected */: return 'ValueExpected';
            case 5 /* ParseErrorCode.ColonExpected */: return 'ColonExpected';
            case 6 /* ParseErrorCode.CommaExpected */: return 'CommaExpected';
            case 7 /* ParseErrorCode.CloseBraceExpected */: return 'CloseBraceExpected';
            case 8 /* ParseErrorCode.CloseBracketExpected */: return 'CloseBracketExpected';
            case 9 /* ParseErrorCode.EndOfFileExpected */: return 'EndOfFileExpected';
            case 10 /* ParseErrorCode.InvalidCommentToken */: return 'InvalidCommentToken';
            case 11 /* ParseErrorCode.UnexpectedEndOfComment */: return 'UnexpectedEndOfComment';
            case 12 /* ParseErrorCode.UnexpectedEndOfString */: return 'UnexpectedEndOfString';
            case 13 /* ParseErrorCode.UnexpectedEndOfNumber */: return 'UnexpectedEndOfNumber';
            case 14 /* ParseErrorCode.InvalidUnicode */: return 'InvalidUnicode';
            case 15 /* ParseErrorCode.InvalidEscapeCharacter */: return 'InvalidEscapeCharacter';
            case 16 /* ParseErrorCode.InvalidCharacter */: return 'InvalidCharacter';
        }
        return '<unknown ParseErrorCode>';
    }
    exports.printParseErrorCode = printParseErrorCode;
    /**
     * Computes the edit operations needed to format a JSON document.
     *
     * @param documentText The input text
     * @param range The range to format or `undefined` to format the full content
     * @param options The formatting options
     * @returns The edit operations describing the formatting changes to the original document following the format described in {@linkcode EditResult}.
     * To apply the edit operations to the input, use {@linkcode applyEdits}.
     */
    function format(documentText, range, options) {
        return formatter.format(documentText, range, options);
    }
    exports.format = format;
    /**
     * Computes the edit operations needed to modify a value in the JSON document.
     *
     * @param documentText The input text
     * @param path The path of the value to change. The path represents either to the document root, a property or an array item.
     * If the path points to an non-existing property or item, it will be created.
     * @param value The new value for the specified property or item. If the value is undefined,
     * the property or item will be removed.
     * @param options Options
     * @returns The edit operations describing the changes to the original document, following the format described in {@linkcode EditResult}.
     * To apply the edit operations to the input, use {@linkcode applyEdits}.
     */
    function modify(text, path, value, options) {
        return edit.setProperty(text, path, value, options);
    }
    exports.modify = modify;
    /**
     * Applies edits to an input string.
     * @param text The input text
     * @param edits Edit operations following the format described in {@linkcode EditResult}.
     * @returns The text with the applied edits.
     * @throws An error if the edit operations are not well-formed as described in {@linkcode EditResult}.
     */
    function applyEdits(text, edits) {
        let sortedEdits = edits.slice(0).sort((a, b) => {
            const diff = a.offset - b.offset;
            if (diff === 0) {
                return a.length - b.length;
            }
            return diff;
        });
        let lastModifiedOffset = text.length;
        for (let i = sortedEdits.length - 1; i >= 0; i--) {
            let e = sortedEdits[i];
            if (e.offset + e.length <= lastModifiedOffset) {
                text = edit.applyEdit(text, e);
            }
            else {
                throw new Error('Overlapping edit');
            }
            lastModifiedOffset = e.offset;
        }
        return text;
    }
    exports.applyEdits = applyEdits;
});


/***/ }),

/***/ 6689:
/***/ ((module) => {

"use strict";


const pathKey = (options = {}) => {
	const environment = options.env || process.env;
	const platform = options.platform || process.platform;

	if (platform !== 'win32') {
		return 'PATH';
	}

	return Object.keys(environment).reverse().find(key => key.toUpperCase() === 'PATH') || 'Path';
};

module.exports = pathKey;
// TODO: Remove this for the next major release
module.exports["default"] = pathKey;


/***/ }),

/***/ 9152:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

"use strict";

const shebangRegex = __nccwpck_require__(7334);

module.exports = (string = '') => {
	const match = string.match(shebangRegex);

	if (!match) {
		return null;
	}

	const [path, argument] = match[0].replace(/#! ?/, '').split(' ');
	const binary = path.split('/').pop();

	if (binary === 'env') {
		return argument;
	}

	return argument ? `${binary} ${argument}` : binary;
};


/***/ }),

/***/ 7334:
/***/ ((module) => {

"use strict";

module.exports = /^#!(.*)/;


/***/ }),

/***/ 6848:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {

const isWindows = process.platform === 'win32' ||
    process.env.OSTYPE === 'cygwin' ||
    process.env.OSTYPE === 'msys'

const path = __nccwpck_require__(6928)
const COLON = isWindows ? ';' : ':'
const isexe = __nccwpck_require__(2940)

const getNotFoundError = (cmd) =>
  Object.assign(new Error(`not found: ${cmd}`), { code: 'ENOENT' })

const getPathInfo = (cmd, opt) => {
  const colon = opt.colon || COLON

  // If it has a slash, then we don't bother searching the pathenv.
  // just check the file itself, and that's it.
  const pathEnv = cmd.match(/\//) || isWindows && cmd.match(/\\/) ? ['']
    : (
      [
        // windows always checks the cwd first
        ...(isWindows ? [process.cwd()] : []),
        ...(opt.path || process.env.PATH ||
          /* istanbul ignore next: very unusual */ '').split(colon),
      ]
    )
  const pathExtExe = isWindows
    ? opt.pathExt || process.env.PATHEXT || '.EXE;.CMD;.BAT;.COM'
    : ''
  const pathExt = isWindows ? pathExtExe.split(colon) : ['']

  if (isWindows) {
    if (cmd.indexOf('.') !== -1 && pathExt[0] !== '')
      pathExt.unshift('')
  }

  return {
    pathEnv,
    pathExt,
    pathExtExe,
  }
}

const which = (cmd, opt, cb) => {
  if (typeof opt === 'function') {
    cb = opt
    opt = {}
  }
  if (!opt)
    opt = {}

  const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt)
  const found = []

  const step = i => new Promise((resolve, reject) => {
    if (i === pathEnv.length)
      return opt.all && found.length ? resolve(found)
        : reject(getNotFoundError(cmd))

    const ppRaw = pathEnv[i]
    const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw

    const pCmd = path.join(pathPart, cmd)
    const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd
      : pCmd

    resolve(subStep(p, i, 0))
  })

  const subStep = (p, i, ii) => new Promise((resolve, reject) => {
    if (ii === pathExt.length)
      return resolve(step(i + 1))
    const ext = pathExt[ii]
    isexe(p + ext, { pathExt: pathExtExe }, (er, is) => {
      if (!er && is) {
        if (opt.all)
          found.push(p + ext)
        else
          return resolve(p + ext)
      }
      return resolve(subStep(p, i, ii + 1))
    })
  })

  return cb ? step(0).then(res => cb(null, res), cb) : step(0)
}

const whichSync = (cmd, opt) => {
  opt = opt || {}

  const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt)
  const found = []

  for (let i = 0; i < pathEnv.length; i ++) {
    const ppRaw = pathEnv[i]
    const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw

    const pCmd = path.join(pathPart, cmd)
    const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd
      : pCmd

    for (let j = 0; j < pathExt.length; j ++) {
      const cur = p + pathExt[j]
      try {
        const is = isexe.sync(cur, { pathExt: pathExtExe })
        if (is) {
          if (opt.all)
            found.push(cur)
          else
            return cur
        }
      } catch (ex) {}
    }
  }

  if (opt.all && found.length)
    return found

  if (opt.nothrow)
    return null

  throw getNotFoundError(cmd)
}

module.exports = which
which.sync = whichSync


/***/ }),

/***/ 2613:
/***/ ((module) => {

"use strict";
module.exports = require("assert");

/***/ }),

/***/ 5317:
/***/ ((module) => {

"use strict";
module.exports = require("child_process");

/***/ }),

/***/ 6982:
/***/ ((module) => {

"use strict";
module.exports = require("crypto");

/***/ }),

/***/ 4434:
/***/ ((module) => {

"use strict";
module.exports = require("events");

/***/ }),

/***/ 9896:
/***/ ((module) => {

"use strict";
module.exports = require("fs");

/***/ }),

/***/ 8611:
/***/ ((module) => {

"use strict";
module.exports = require("http");

/***/ }),

/***/ 5692:
/***/ ((module) => {

"use strict";
module.exports = require("https");

/***/ }),

/***/ 9278:
/***/ ((module) => {

"use strict";
module.exports = require("net");

/***/ }),

/***/ 4589:
/***/ ((module) => {

"use strict";
module.exports = require("node:assert");

/***/ }),

/***/ 6698:
/***/ ((module) => {

"use strict";
module.exports = require("node:async_hooks");

/***/ }),

/***/ 4573:
/***/ ((module) => {

"use strict";
module.exports = require("node:buffer");

/***/ }),

/***/ 1421:
/***/ ((module) => {

"use strict";
module.exports = require("node:child_process");

/***/ }),

/***/ 7540:
/***/ ((module) => {

"use strict";
module.exports = require("node:console");

/***/ }),

/***/ 5217:
/***/ ((module) => {

"use strict";
module.exports = require("node:crypto");

/***/ }),

/***/ 3053:
/***/ ((module) => {

"use strict";
module.exports = require("node:diagnostics_channel");

/***/ }),

/***/ 610:
/***/ ((module) => {

"use strict";
module.exports = require("node:dns");

/***/ }),

/***/ 8474:
/***/ ((module) => {

"use strict";
module.exports = require("node:events");

/***/ }),

/***/ 3024:
/***/ ((module) => {

"use strict";
module.exports = require("node:fs");

/***/ }),

/***/ 1455:
/***/ ((module) => {

"use strict";
module.exports = require("node:fs/promises");

/***/ }),

/***/ 7067:
/***/ ((module) => {

"use strict";
module.exports = require("node:http");

/***/ }),

/***/ 2467:
/***/ ((module) => {

"use strict";
module.exports = require("node:http2");

/***/ }),

/***/ 7030:
/***/ ((module) => {

"use strict";
module.exports = require("node:net");

/***/ }),

/***/ 8161:
/***/ ((module) => {

"use strict";
module.exports = require("node:os");

/***/ }),

/***/ 6760:
/***/ ((module) => {

"use strict";
module.exports = require("node:path");

/***/ }),

/***/ 643:
/***/ ((module) => {

"use strict";
module.exports = require("node:perf_hooks");

/***/ }),

/***/ 1792:
/***/ ((module) => {

"use strict";
module.exports = require("node:querystring");

/***/ }),

/***/ 7075:
/***/ ((module) => {

"use strict";
module.exports = require("node:stream");

/***/ }),

/***/ 8321:
/***/ ((module) => {

"use strict";
module.exports = require("node:stream/consumers");

/***/ }),

/***/ 8500:
/***/ ((module) => {

"use strict";
module.exports = require("node:timers/promises");

/***/ }),

/***/ 1692:
/***/ ((module) => {

"use strict";
module.exports = require("node:tls");

/***/ }),

/***/ 3136:
/***/ ((module) => {

"use strict";
module.exports = require("node:url");

/***/ }),

/***/ 7975:
/***/ ((module) => {

"use strict";
module.exports = require("node:util");

/***/ }),

/***/ 3429:
/***/ ((module) => {

"use strict";
module.exports = require("node:util/types");

/***/ }),

/***/ 5919:
/***/ ((module) => {

"use strict";
module.exports = require("node:worker_threads");

/***/ }),

/***/ 8522:
/***/ ((module) => {

"use strict";
module.exports = require("node:zlib");

/***/ }),

/***/ 857:
/***/ ((module) => {

"use strict";
module.exports = require("os");

/***/ }),

/***/ 6928:
/***/ ((module) => {

"use strict";
module.exports = require("path");

/***/ }),

/***/ 3193:
/***/ ((module) => {

"use strict";
module.exports = require("string_decoder");

/***/ }),

/***/ 3557:
/***/ ((module) => {

"use strict";
module.exports = require("timers");

/***/ }),

/***/ 4756:
/***/ ((module) => {

"use strict";
module.exports = require("tls");

/***/ }),

/***/ 9023:
/***/ ((module) => {

"use strict";
module.exports = require("util");

/***/ }),

/***/ 6166:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ Rejected),
/* harmony export */   K: () => (/* binding */ ServerEnded)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9874);

/** The process started, and then ended. */
class ServerEnded extends _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR {
}
/** An HTTP status that turns one message down. */
class Rejected extends _failure_js__WEBPACK_IMPORTED_MODULE_0__/* .Failure */ .HR {
    status;
    constructor(status, message) {
        super(message);
        this.status = status;
    }
}


/***/ }),

/***/ 1923:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   GA: () => (/* binding */ TimedOut),
/* harmony export */   Qc: () => (/* binding */ RpcError),
/* harmony export */   X$: () => (/* binding */ METHOD_NOT_FOUND),
/* harmony export */   lv: () => (/* binding */ Requests),
/* harmony export */   ux: () => (/* binding */ within)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9874);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9489);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(977);



const METHOD_NOT_FOUND = -32601;
class RpcError extends _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR {
    code;
    constructor(code, message) {
        super(message);
        this.code = code;
    }
}
class TimedOut extends _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR {
}
/** `work`, or a failure once `seconds` have passed. */
async function within(seconds, work, complaint) {
    let timer;
    const late = new Promise((_, reject) => {
        timer = setTimeout(() => reject(new TimedOut(complaint())), seconds * 1000);
    });
    return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
/** Our own requests on a channel, matched with their answers. */
class Requests {
    channel;
    redact;
    prefix;
    waiting = new Map();
    sent = 0;
    failure;
    /** On a channel that a client shares, `prefix` keeps our ids apart from its own. */
    constructor(channel, redact, prefix) {
        this.channel = channel;
        this.redact = redact;
        this.prefix = prefix;
        channel.ended.then((failure) => {
            this.failure = failure;
            for (const { reject } of this.waiting.values())
                reject(failure);
        });
    }
    /** The method of the newest request that has no answer yet. */
    get pending() {
        return [...this.waiting.values()].at(-1)?.method;
    }
    ask(method, params, headers) {
        if (this.failure)
            return Promise.reject(this.failure);
        const id = this.prefix === undefined ? ++this.sent : this.prefix + ++this.sent;
        return new Promise((resolve, reject) => {
            this.waiting.set(id, { method, resolve, reject });
            this.channel.send({ jsonrpc: '2.0', id, method, params }, { headers }).catch(reject);
        }).finally(() => this.waiting.delete(id));
    }
    /** Whether `message` answers one of our requests. */
    take(message, text) {
        const waiting = message.method === undefined ? this.waiting.get(message.id) : undefined;
        if (!waiting)
            return false;
        const { result, error } = message;
        if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(result) && (error ?? null) === null) {
            waiting.resolve({ result, bytes: Buffer.byteLength(text) });
        }
        else {
            const [code, said] = [(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(error, 'code'), (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(error, 'message')];
            const answer = typeof said === 'string'
                ? `error ${typeof code === 'number' ? code : 'without a code'}: ${(0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(this.redact(said), 300)}`
                : 'no result';
            waiting.reject(new RpcError(code, `the server answered \`${waiting.method}\` with ${answer}`));
        }
        return true;
    }
}


/***/ }),

/***/ 904:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   DT: () => (/* binding */ revisionOf),
/* harmony export */   RE: () => (/* binding */ envelope),
/* harmony export */   Sd: () => (/* binding */ MODERN),
/* harmony export */   qx: () => (/* binding */ LEGACY)
/* harmony export */ });
/* unused harmony exports SUBSCRIPTION_KEY, envelopeOf */
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9489);

/** The first revision without `initialize`. */
const MODERN = '2026-07-28';
/** The last revision with it. */
const LEGACY = '2025-11-25';
const PREFIX = 'io.modelcontextprotocol/';
const ENVELOPE_KEYS = ['protocolVersion', 'clientInfo', 'clientCapabilities'].map((name) => PREFIX + name);
const SUBSCRIPTION_KEY = (/* unused pure expression or super */ null && (`${PREFIX}subscriptionId`));
/** The parameters that each request carries in place of a handshake. */
function envelope(revision, clientInfo, capabilities) {
    const values = [revision, clientInfo, capabilities];
    return { _meta: Object.fromEntries(ENVELOPE_KEYS.map((key, at) => [key, values[at]])) };
}
/** The revision that a request names for itself; none does under the old handshake. */
function revisionOf(params) {
    const revision = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(params, '_meta'), `${PREFIX}protocolVersion`);
    return typeof revision === 'string' ? revision : undefined;
}
/** The parameters with which to speak as the sender of `params` does. */
function envelopeOf(params) {
    const kept = entriesOf(own(params, '_meta')).filter(([key]) => ENVELOPE_KEYS.includes(key));
    return kept.length > 0 ? { _meta: Object.fromEntries(kept) } : {};
}


/***/ }),

/***/ 5169:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Z9: () => (/* binding */ loadConfig),
/* harmony export */   fA: () => (/* binding */ CONFIG_NAME)
/* harmony export */ });
/* unused harmony exports configPathOf, readConfig */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6760);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(9874);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1983);
/* harmony import */ var _manifest_snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(8618);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_8__ = __nccwpck_require__(977);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(1585);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_7__ = __nccwpck_require__(2855);
/* harmony import */ var _server_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(1944);
/* harmony import */ var _suggest_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(5813);









const CONFIG_NAME = 'driftgate.json';
function configPathOf(options) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(options.config ?? CONFIG_NAME);
}
/** A config that may have no targets. */
async function readConfig(options, read = _files_js__WEBPACK_IMPORTED_MODULE_1__/* .readIfPresent */ .Zu) {
    const path = configPathOf(options);
    const main = await (0,_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readConfigFile */ .RG)(path, read);
    if (!main && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path) !== CONFIG_NAME)
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_6__/* .Failure */ .HR(`the config ${(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(path)} does not exist`);
    const client = await (0,_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readConfigFile */ .RG)((0,_file_js__WEBPACK_IMPORTED_MODULE_3__/* .clientPathOf */ .U$)(main), read);
    const given = options.command !== undefined || options.url !== undefined;
    if (given && options.servers.length > 1)
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_6__/* .Failure */ .HR('a command or a URL is one server, so it takes one name');
    const givenName = given ? (options.servers[0] ?? _names_js__WEBPACK_IMPORTED_MODULE_7__/* .DEFAULT_NAME */ .I) : undefined;
    const { settings, entries, mask } = main
        ? (await Promise.all(/* import() */[__nccwpck_require__.e(164), __nccwpck_require__.e(343), __nccwpck_require__.e(355)]).then(__nccwpck_require__.bind(__nccwpck_require__, 1355))).validateConfig(main, client, givenName)
        : { settings: {}, entries: new Map(), mask: [] };
    const chosen = options.servers.length > 0 ? [...new Set(options.servers)] : [...entries.keys()];
    const targets = (givenName === undefined ? chosen : [givenName]).map((name) => {
        const fault = (0,_names_js__WEBPACK_IMPORTED_MODULE_7__/* .nameFault */ .p)(name);
        if (fault)
            throw new _failure_js__WEBPACK_IMPORTED_MODULE_6__/* .Failure */ .HR(fault);
        const listed = entries.get(name);
        const unknown = () => new _failure_js__WEBPACK_IMPORTED_MODULE_6__/* .Failure */ .HR(`${(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(path)} has no server ${(0,_text_js__WEBPACK_IMPORTED_MODULE_8__/* .quote */ .hD)(name)}; ${(0,_suggest_js__WEBPACK_IMPORTED_MODULE_5__/* .suggestion */ .h)(name, [...entries.keys()])}`);
        if (!given && !listed && entries.size > 0)
            throw unknown();
        return {
            name,
            external: settings.external?.includes(name) ?? false,
            snapshot: (0,_manifest_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .snapshotPath */ .c0)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(path), name),
            entry: listed?.entry,
            resolve() {
                if (given)
                    return (0,_server_js__WEBPACK_IMPORTED_MODULE_4__/* .serverOfOptions */ .T8)(name, options);
                if (!listed)
                    throw unknown();
                return (0,_server_js__WEBPACK_IMPORTED_MODULE_4__/* .serverOfEntry */ .P9)(name, listed.entry, listed.origin, options);
            },
        };
    });
    if (!given && options.headers.length > 0 && targets.filter(({ entry }) => entry?.url).length > 1) {
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_6__/* .Failure */ .HR("these headers would go to several servers; name one server, or put them into each one's entry");
    }
    const complete = [...entries.keys()].every((name) => targets.some((target) => target.name === name));
    return { path, files: { main, client }, settings, mask, targets, complete };
}
/** A config with at least one server. */
async function loadConfig(options, read) {
    const config = await readConfig(options, read);
    if (config.targets.length > 0)
        return config;
    const state = config.files.main ? 'lists none under `mcpServers`' : 'does not exist';
    throw new _failure_js__WEBPACK_IMPORTED_MODULE_6__/* .Failure */ .HR(`no server to work on: give a command or a URL, since ${(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(config.path)} ${state}`);
}


/***/ }),

/***/ 1585:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   RG: () => (/* binding */ readConfigFile),
/* harmony export */   U$: () => (/* binding */ clientPathOf),
/* harmony export */   iY: () => (/* binding */ failureAt),
/* harmony export */   me: () => (/* binding */ parseConfigFile),
/* harmony export */   yp: () => (/* binding */ serverTable)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6760);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(9874);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(1983);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9489);
/* harmony import */ var _json_text_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(274);





function failureAt(file, path, problem) {
    const { line, column } = (0,_json_text_js__WEBPACK_IMPORTED_MODULE_3__/* .positionOfPath */ .Uj)(file.text, path);
    return new _failure_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(`${(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(file.path)}:${line}:${column}: ${problem}`);
}
function parseConfigFile(path, text) {
    const content = (0,_json_text_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJsonc */ .pX)(text, (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(path));
    if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(content))
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_4__/* .Failure */ .HR(`${(0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .shown */ .SP)(path)} must hold a JSON object`);
    return { path, text, content };
}
function clientPathOf(main) {
    const pointer = main?.content.mcpServers;
    return main && typeof pointer === 'string' && pointer !== '' ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(main.path), pointer) : undefined;
}
async function readConfigFile(path, read) {
    const text = path === undefined ? undefined : await read(path);
    return path === undefined || text === undefined ? undefined : parseConfigFile(path, text);
}
/** The file that lists the servers, and its key for them. VS Code's is `servers`. */
function serverTable({ main, client }) {
    if (client)
        return { file: client, key: client.content.mcpServers === undefined ? 'servers' : 'mcpServers' };
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(main?.content.mcpServers) ? { file: main, key: 'mcpServers' } : undefined;
}


/***/ }),

/***/ 9388:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   O6: () => (/* binding */ reaches),
/* harmony export */   fN: () => (/* binding */ FAIL_LEVELS),
/* harmony export */   oC: () => (/* binding */ SEVERITIES)
/* harmony export */ });
const SEVERITIES = ['high', 'medium', 'low'];
const FAIL_LEVELS = [...SEVERITIES, 'never'];
/** Whether a finding of this severity is one that fails the check. */
function reaches(severity, failOn) {
    return failOn !== 'never' && SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(failOn);
}


/***/ }),

/***/ 2855:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ DEFAULT_NAME),
/* harmony export */   p: () => (/* binding */ nameFault)
/* harmony export */ });
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(977);

/** The name of a server that is given by a command or a URL alone. */
const DEFAULT_NAME = 'server';
const SAFE = /^[A-Za-z0-9](?:[\w.-]{0,98}[\w-])?$/;
const RESERVED_ON_WINDOWS = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;
/** Why `name` cannot name a snapshot file on every system, beside the `earlier` names. */
function nameFault(name, earlier = []) {
    if (!SAFE.test(name) || RESERVED_ON_WINDOWS.test(name)) {
        return `the server name ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(name)} is not a safe file name; use letters, digits, \`.\`, \`_\` and \`-\`, and start with a letter or digit`;
    }
    const twin = earlier.find((other) => other.toLowerCase() === name.toLowerCase());
    return (twin &&
        `the server names ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(twin)} and ${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(name)} differ only in case, so their snapshots would collide; rename one`);
}


/***/ }),

/***/ 1944:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  P9: () => (/* binding */ serverOfEntry),
  T8: () => (/* binding */ serverOfOptions),
  GP: () => (/* binding */ splitHeader),
  tx: () => (/* binding */ splitVariable)
});

// UNUSED EXPORTS: VARIABLE

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __nccwpck_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
// EXTERNAL MODULE: ./build/failure.js
var failure = __nccwpck_require__(9874);
// EXTERNAL MODULE: ./build/secrets.js
var build_secrets = __nccwpck_require__(5009);
// EXTERNAL MODULE: ./build/text.js
var build_text = __nccwpck_require__(977);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __nccwpck_require__(7975);
;// CONCATENATED MODULE: ./build/config/guard-entry.js

/** However driftgate is started: by name, through `npx`, or as a script for `node`. */
const PROGRAM = /driftgate|(?:^|[\\/])dist[\\/]cli[\\/]index\.js$/i;
/** If `command` is `driftgate guard …`, the server that stands behind it. */
function unwrapGuard(command) {
    const at = command.findIndex((word, index) => word === 'guard' && PROGRAM.test(command[index - 1] ?? ''));
    if (at < 0)
        return undefined;
    const end = command.indexOf('--', at);
    const options = {
        url: { type: 'string' },
        env: { type: 'string', multiple: true },
        header: { type: 'string', multiple: true },
    };
    const { values } = (0,external_node_util_.parseArgs)({ args: command.slice(at + 1, end < 0 ? undefined : end), options, strict: false });
    const strings = (given) => [given].flat().filter((value) => typeof value === 'string');
    const rest = end < 0 ? [] : command.slice(end + 1);
    return (unwrapGuard(rest) ?? {
        command: rest.length > 0 ? rest : undefined,
        url: strings(values.url)[0],
        env: strings(values.env),
        headers: strings(values.header),
    });
}

;// CONCATENATED MODULE: ./build/config/server.js






const DEFAULT_TIMEOUT = 60;
/** The longest delay that a timer can hold. */
const LONGEST_TIMEOUT = 2_000_000;
const VARIABLE = /\$\{(?:env:)?([^}:]+(?::(?!-)[^}]*)?)(?::-([^}]*))?\}/g;
function splitHeader(line) {
    const [, name, value] = /^\s*([\w!#$%&'*+.^`|~-]+)\s*:(.*)$/s.exec(line) ?? [];
    if (name === undefined || value === undefined)
        throw new failure/* Failure */.HR('a header must have the form `Name: value`');
    return [name, value.trim()];
}
function splitVariable(line) {
    const [, name, value] = /^([A-Za-z_][\w.-]*)(?:=(.*))?$/s.exec(line) ?? [];
    if (name === undefined)
        throw new failure/* Failure */.HR('a variable must have the form `KEY=value`, or be a bare `KEY`');
    return [name, value];
}
/** `server` with the flags applied. */
function withOptions(server, options) {
    const [env, secrets] = [{ ...server.env }, [...server.secrets]];
    for (const [name, given] of options.env.map(splitVariable)) {
        const value = given ?? process.env[name];
        if (value === undefined) {
            // A line of a secret that spans several lines looks like a bare key.
            const shownName = /^[A-Z_][A-Z\d_]*$/.test(name) ? (0,build_text/* quote */.hD)(name) : 'that a bare key names';
            throw new failure/* Failure */.HR(`the variable ${shownName} is not set; set it, or give it as \`KEY=value\``);
        }
        if (given === undefined)
            secrets.push(value);
        env[name] = value;
    }
    const headers = { ...server.headers, ...Object.fromEntries(options.headers.map(splitHeader)) };
    for (const [name, value] of Object.entries(headers)) {
        if (/[^\t -~\x80-\xff]/.test(value))
            throw new failure/* Failure */.HR(`the header ${(0,build_text/* quote */.hD)(name)} holds a character that HTTP does not allow`);
    }
    const credentials = Object.entries(env).flatMap(([name, value]) => (0,build_secrets/* credentialsIn */.Wr)(name, value));
    const url = server.url !== undefined && URL.canParse(server.url) ? new URL(server.url) : undefined;
    if (server.url !== undefined && !/^https?:$/.test(url?.protocol ?? '')) {
        throw new failure/* Failure */.HR('the `url` must start with `http://` or `https://`');
    }
    if (url?.username || url?.password)
        throw new failure/* Failure */.HR('the `url` holds a user name or password; send them in a header');
    const inQuery = [...(url?.searchParams ?? [])].flatMap(([name, value]) => (0,build_secrets/* credentialsIn */.Wr)(name, value));
    const timeout = Math.min(server.timeout, LONGEST_TIMEOUT);
    return {
        ...server,
        env,
        headers,
        timeout,
        secrets: [...secrets, ...credentials, ...inQuery, ...Object.values(headers)],
    };
}
function serverOfOptions(name, options) {
    const { command, url, timeout = DEFAULT_TIMEOUT } = options;
    return withOptions({ name, command, url, timeout, cwd: process.cwd(), env: {}, headers: {}, secrets: [] }, options);
}
/** The variables of editors, which name no secret. */
function editorVariable(name, folder) {
    const known = {
        workspaceFolder: folder,
        workspaceFolderBasename: (0,external_node_path_.basename)(folder),
        userHome: (0,external_node_os_.homedir)(),
        pathSeparator: external_node_path_.sep,
        '/': external_node_path_.sep,
    };
    return new Map(Object.entries(known)).get(name);
}
function serverOfEntry(name, entry, origin, options) {
    const secrets = [];
    const expand = (text, ...path) => text.replace(VARIABLE, (_, variable, fallback) => {
        const builtIn = editorVariable(variable, origin.folder);
        if (builtIn !== undefined)
            return builtIn;
        if (variable.includes(':')) {
            throw origin.fail(path, `only an editor can fill in ${(0,build_text/* quote */.hD)(`\${${variable}}`)}; use \`\${env:NAME}\` in its place`);
        }
        const value = process.env[variable];
        if (fallback !== undefined && !value)
            return fallback;
        if (value === undefined) {
            throw origin.fail(path, `the variable ${(0,build_text/* quote */.hD)(variable)} is not set; set it, or write ${(0,build_text/* quote */.hD)(`\${${variable}:-default}`)}`);
        }
        secrets.push(value);
        return value;
    });
    const expandAll = (field) => Object.fromEntries(Object.entries(entry[field] ?? {}).map(([key, value]) => [key, expand(String(value), field, key)]));
    const args = (entry.args ?? []).map((word, at) => expand(word, 'args', at));
    const command = entry.command === undefined ? undefined : [expand(entry.command, 'command'), ...args];
    const guarded = command && unwrapGuard(command);
    if (guarded && !guarded.command && guarded.url === undefined) {
        throw origin.fail(['args'], 'this entry starts the guard and does not say which server stands behind it; end it with `-- COMMAND`');
    }
    const server = {
        name,
        command: guarded ? guarded.command : command,
        url: guarded?.url ?? (entry.url && expand(entry.url, 'url')),
        cwd: (0,external_node_path_.resolve)(origin.folder, expand(entry.cwd ?? '.', 'cwd')),
        env: expandAll('env'),
        headers: expandAll('headers'),
        timeout: entry.timeout ?? options.timeout ?? DEFAULT_TIMEOUT,
        protocolVersion: entry.protocolVersion,
        secrets,
    };
    const env = [...(guarded?.env ?? []).filter((line) => !Object.hasOwn(server.env, line)), ...options.env];
    return withOptions(server, { env, headers: [...(guarded?.headers ?? []), ...options.headers] });
}


/***/ }),

/***/ 5813:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ suggestion),
/* harmony export */   p: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1916);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(977);


/** The known name that `name` is most likely a slip for. */
function nearest(name, known) {
    const lower = known.map((one) => one.toLowerCase());
    const best = known.length > 0 ? (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .closest */ .kp)(name.toLowerCase(), lower) : undefined;
    const near = best !== undefined && (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(name.toLowerCase(), best) <= Math.max(best.length > 3 ? 2 : 1, best.length / 3);
    return near ? known[lower.indexOf(best)] : undefined;
}
/** The end of a message about an unknown name. */
function suggestion(name, known) {
    const near = nearest(name, known);
    if (near !== undefined)
        return `did you mean ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(near)}?`;
    return known.length > 0 ? `choose from ${(0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteAll */ ._R)(known, 20)}` : 'there are none';
}


/***/ }),

/***/ 9874:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   HR: () => (/* binding */ Failure),
/* harmony export */   Nx: () => (/* binding */ complaintOf),
/* harmony export */   bD: () => (/* binding */ messageOf)
/* harmony export */ });
/** Something that the user can mend. Its message says what happened and where, and is shown without a stack. */
class Failure extends Error {
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
/** The `code` of a system error, such as `ENOENT`. */
function codeOf(error) {
    return error instanceof Error && 'code' in error ? error.code : undefined;
}
/** What to tell the user of any error. Only a fault of ours comes with its stack. */
function complaintOf(error) {
    if (error instanceof Failure)
        return error.message;
    return `a fault in driftgate itself, please report it: ${error instanceof Error ? error.stack : error}`;
}


/***/ }),

/***/ 1983:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Ov: () => (/* binding */ collectText),
/* harmony export */   RY: () => (/* binding */ pathWithin),
/* harmony export */   SP: () => (/* binding */ shown),
/* harmony export */   Zu: () => (/* binding */ readIfPresent),
/* harmony export */   fR: () => (/* binding */ replaceFile),
/* harmony export */   nH: () => (/* binding */ NotText),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(6760);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9874);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(7598);




class NotText extends _failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR {
}
/** The path from `folder` with forward slashes, or `undefined` if it lies outside. */
function pathWithin(folder, path) {
    const parts = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, path).split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep);
    return parts[0] === '..' || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(parts.join(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)) ? undefined : parts.join('/');
}
/** A path as messages show it. */
function shown(path) {
    return pathWithin(process.cwd(), path) || path;
}
async function collectText(chunks, what) {
    const collected = [];
    let bytes = 0;
    for await (const chunk of chunks) {
        bytes += chunk.length;
        (0,_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .enforce */ .FE)('bytes', bytes, what);
        collected.push(chunk);
    }
    try {
        return new TextDecoder('utf-8', { fatal: true }).decode(Buffer.concat(collected));
    }
    catch {
        throw new NotText(`${what} is not UTF-8 text; save it as UTF-8`);
    }
}
const readIfPresent = async (path) => {
    try {
        return await collectText((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path, { highWaterMark: 2 ** 20 }), shown(path));
    }
    catch (error) {
        if ((0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .codeOf */ .$N)(error) === 'ENOENT')
            return undefined;
        throw error instanceof _failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR ? error : new _failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR(`cannot read ${shown(path)}: ${(0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    }
};
async function readText(path) {
    const text = await readIfPresent(path);
    if (text === undefined)
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR(`${shown(path)} does not exist`);
    return text;
}
/** Replaces a file whole or not at all. */
function replaceFile(path, text) {
    const draft = `${path}.${process.pid}.tmp`;
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, text, { flush: true });
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync)(draft, path);
        }
        finally {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(draft, { force: true });
        }
    }
    catch (error) {
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR(`cannot write ${shown(path)}: ${(0,_failure_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    }
}


/***/ }),

/***/ 6830:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   _n: () => (/* binding */ pullRequestOf),
/* harmony export */   j_: () => (/* binding */ readEvent),
/* harmony export */   tk: () => (/* binding */ numberAt)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(9874);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1983);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9489);
/* harmony import */ var _json_text_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(274);




/** The string at a dotted path of one of GitHub's documents, or the empty string. */
function textAt(document, path) {
    const value = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(document, path.split('.'));
    return typeof value === 'string' ? value : '';
}
function numberAt(document, path) {
    const value = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(document, path.split('.'));
    return typeof value === 'number' ? value : 0;
}
function pullRequestOf(document) {
    // The repository of a deleted fork is null.
    const fork = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(document, ['head', 'repo']) === null ||
        ![process.env.GITHUB_REPOSITORY?.toLowerCase(), ''].includes(textAt(document, 'head.repo.full_name').toLowerCase());
    return {
        number: numberAt(document, 'number'),
        head: textAt(document, 'head.sha'),
        baseBranch: textAt(document, 'base.ref'),
        fork,
    };
}
async function readEvent() {
    const { GITHUB_EVENT_NAME: name = '', GITHUB_EVENT_PATH: path, GITHUB_RUN_ID: run } = process.env;
    const payload = (0,_json_text_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)((path && (await (0,_files_js__WEBPACK_IMPORTED_MODULE_0__/* .readIfPresent */ .Zu)(path))) || '{}', 'the event');
    const document = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(payload, ['pull_request']);
    if (!document && name.startsWith('pull_request'))
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_3__/* .Failure */ .HR(`the ${name} event names no pull request`);
    return { name, payload, run: Number(run ?? 0), pull: document ? pullRequestOf(document) : undefined };
}


/***/ }),

/***/ 274:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Uj: () => (/* binding */ positionOfPath),
/* harmony export */   pX: () => (/* binding */ parseJsonc),
/* harmony export */   qF: () => (/* binding */ parseJson)
/* harmony export */ });
/* unused harmony export duplicateKey */
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9547);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(9874);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7598);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(977);




function positionOf(text, offset) {
    const before = text.slice(0, offset);
    return { line: (before.match(/\n/g)?.length ?? 0) + 1, column: offset - before.lastIndexOf('\n') };
}
function failAt(text, name, offset, problem) {
    const { line, column } = positionOf(text, offset);
    throw new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`${name}:${line}:${column}: ${problem}`);
}
/** The first key that an object in `text` holds twice. Parsers differ in which of the two they keep. */
function duplicateKey(text) {
    const open = [];
    let found;
    (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.visit)(text, {
        onObjectBegin: () => void open.push(new Set()),
        onObjectEnd: () => void open.pop(),
        onObjectProperty(key, offset) {
            if (open.at(-1)?.has(key))
                found ??= { key, offset };
            open.at(-1)?.add(key);
        },
    });
    return found;
}
function assertSyntax(text, name, { handWritten }) {
    const conflict = /^(?:<{7}|>{7})(?: |\r?$)/m.exec(text);
    if (conflict)
        failAt(text, name, conflict.index, 'the file has merge conflict markers');
    if (text.trim() === '')
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`${name} is empty`);
    (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.visit)(text, {
        onError: (code, offset) => failAt(text, name, offset, `not valid JSON (${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .wordsOf */ .Z9)((0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.printParseErrorCode)(code)).join(' ')})`),
    }, { disallowComments: !handWritten, allowTrailingComma: handWritten });
}
/** A fault is named by its line and column, and none of the text is repeated. */
function parseJson(text, name) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .enforceDepthOfText */ .Yn)(text, name);
    try {
        return JSON.parse(text);
    }
    catch {
        assertSyntax(text, name, { handWritten: false });
        throw new _failure_js__WEBPACK_IMPORTED_MODULE_2__/* .Failure */ .HR(`${name} is not valid JSON`);
    }
}
/** JSON as people write it, with comments and trailing commas. */
function parseJsonc(text, name) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .enforceDepthOfText */ .Yn)((0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.stripComments)(text), name);
    assertSyntax(text, name, { handWritten: true });
    const twice = duplicateKey(text);
    if (twice)
        failAt(text, name, twice.offset, `${(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(twice.key)} is given twice; keep one`);
    return (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.getNodeValue)((0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(text, [], { allowTrailingComma: true }));
}
/** Where `path`, or as much of it as exists, stands in `text`. */
function positionOfPath(text, path) {
    const tree = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parseTree)(text, [], { allowTrailingComma: true });
    for (let length = path.length; tree && length > 0; length--) {
        const node = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.findNodeAtLocation)(tree, path.slice(0, length));
        if (node)
            return positionOf(text, (node.parent?.type === 'property' ? node.parent : node).offset);
    }
    return { line: 1, column: 1 };
}


/***/ }),

/***/ 9489:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  $N: () => (/* binding */ canonical),
  n6: () => (/* binding */ compareText),
  ol: () => (/* binding */ digestOf),
  TP: () => (/* binding */ eachString),
  Mc: () => (/* binding */ entriesOf),
  E2: () => (/* binding */ finite),
  Gv: () => (/* binding */ isObject),
  jn: () => (/* binding */ isScalar),
  zM: () => (/* binding */ keysOfBoth),
  fn: () => (/* binding */ keysOfPointer),
  c3: () => (/* binding */ listOf),
  s8: () => (/* binding */ mapObject),
  ih: () => (/* binding */ mapScalars),
  ZV: () => (/* binding */ own),
  rq: () => (/* binding */ pointerOf),
  Vk: () => (/* binding */ sameJson),
  sc: () => (/* binding */ sha256),
  fK: () => (/* binding */ valueAt)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __nccwpck_require__(5217);
;// CONCATENATED MODULE: ./node_modules/json-canonicalize/dist/index.mjs
// src/serializer.ts
var CircularRootPathName = "$";
function _serialize(obj, options) {
  let buffer = "";
  const vInclude = options && options.include;
  let vExclude = options && options.exclude;
  if (vExclude) {
    if (typeof vExclude === "string") vExclude = [vExclude];
  }
  if (vInclude) vInclude.sort();
  const visited = /* @__PURE__ */ new WeakMap();
  const allowCircular = options && options.allowCircular;
  const filterUndefined = options && options.filterUndefined;
  const undefinedInArrayToNull = options && options.undefinedInArrayToNull;
  const strictUndefined = options && options.strictUndefined;
  serialize(obj, CircularRootPathName);
  return buffer;
  function serialize(object, path) {
    if (strictUndefined && object === void 0) {
      throw new Error(
        `undefined is not permitted in JSON at "${path}" (strictUndefined)`
      );
    }
    if (object === null || typeof object !== "object" || object.toJSON != null) {
      if (typeof object === "number" && !Number.isFinite(object)) {
        throw new Error(
          `Non-finite number (${object}) is not permitted in JSON (RFC 8785 \xA73.2.2.3)`
        );
      }
      buffer += JSON.stringify(object);
    } else if (Array.isArray(object)) {
      const visitedPath = visited.get(object);
      if (visitedPath !== void 0) {
        if (path.startsWith(visitedPath)) {
          if (!allowCircular) {
            throw new Error("Circular reference detected");
          }
          buffer += '"[Circular:' + visitedPath + ']"';
          return;
        }
      }
      visited.set(object, path);
      buffer += "[";
      let next = false;
      object.forEach((element, index) => {
        if (next) {
          buffer += ",";
        }
        next = true;
        if (element === void 0 && strictUndefined) {
          throw new Error(
            `undefined is not permitted in JSON at "${path}[${index}]" (strictUndefined)`
          );
        }
        if (undefinedInArrayToNull && element === void 0) {
          element = null;
        }
        serialize(element, `${path}[${index}]`);
      });
      buffer += "]";
    } else {
      const visitedPath = visited.get(object);
      if (visitedPath !== void 0) {
        if (path.startsWith(visitedPath)) {
          if (!allowCircular) {
            throw new Error("Circular reference detected");
          }
          buffer += '"[Circular:' + visitedPath + ']"';
          return;
        }
      }
      visited.set(object, path);
      buffer += "{";
      let next = false;
      const addProp = (property) => {
        if (vExclude && vExclude.includes(property)) {
          return;
        }
        if (strictUndefined && object[property] === void 0) {
          throw new Error(
            `undefined is not permitted in JSON at "${path}.${property}" (strictUndefined)`
          );
        }
        if (next) {
          buffer += ",";
        }
        next = true;
        buffer += JSON.stringify(property);
        buffer += ":";
        serialize(object[property], `${path}.${property}`);
      };
      if (path === CircularRootPathName && vInclude) {
        vInclude.forEach((property) => {
          if (object.hasOwnProperty(property)) {
            addProp(property);
          }
        });
      } else {
        let vKeys = Object.keys(object);
        if (filterUndefined && !strictUndefined) {
          vKeys = vKeys.filter((k) => object[k] !== void 0);
        }
        vKeys.sort();
        vKeys.forEach((property) => {
          addProp(property);
        });
      }
      buffer += "}";
    }
  }
}

// src/canonicalize.ts
function canonicalize(obj, allowCircular) {
  return _serialize(obj, {
    allowCircular,
    filterUndefined: true,
    undefinedInArrayToNull: true
  });
}

// src/canonicalize-ex.ts
function canonicalizeEx(obj, options) {
  return _serialize(obj, options);
}

//# sourceMappingURL=index.mjs.map
;// CONCATENATED MODULE: ./build/json.js


function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function isScalar(value) {
    return value === null || typeof value !== 'object';
}
/** A member by a key that others chose, which may be `constructor` or `__proto__`. */
function own(value, key) {
    return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}
function entriesOf(value) {
    return isObject(value) ? Object.entries(value) : [];
}
function listOf(value) {
    return Array.isArray(value) ? value : [];
}
function keysOfBoth(a, b) {
    return [...new Set([...entriesOf(a), ...entriesOf(b)].map(([key]) => key))].sort();
}
/** Code unit order, which no locale changes. */
function compareText(a, b) {
    return a < b ? -1 : a > b ? 1 : 0;
}
/** A copy with sorted keys and each value mapped. */
function mapObject(object, map) {
    return Object.fromEntries(Object.entries(object)
        .sort(([a], [b]) => compareText(a, b))
        .map(([key, value]) => [key, map(value, key)]));
}
/** A copy with sorted keys and each scalar mapped, at any depth. */
function mapScalars(value, map) {
    if (isScalar(value))
        return map(value);
    const inner = (member) => mapScalars(member, map);
    return Array.isArray(value) ? value.map(inner) : mapObject(value, inner);
}
/** A number too large for a double parses as Infinity, which JSON cannot hold. */
function finite(scalar) {
    return typeof scalar === 'number' ? Math.max(-Number.MAX_VALUE, Math.min(Number.MAX_VALUE, scalar)) : scalar;
}
/** The RFC 8785 form. */
function canonical(value) {
    const text = canonicalize(value);
    // The library leaves an object unsorted if it has a key named `toJSON`.
    return text.includes('"toJSON":') ? canonicalize(mapScalars(value, (scalar) => scalar)) : text;
}
function sameJson(a, b) {
    return a === b || (a !== undefined && b !== undefined && canonical(a) === canonical(b));
}
function sha256(text) {
    return (0,external_node_crypto_.createHash)('sha256').update(text).digest('hex');
}
function digestOf(value) {
    return `sha256:${sha256(canonical(value))}`;
}
function pointerOf(keys) {
    return keys.map((key) => `/${String(key).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}
function keysOfPointer(pointer) {
    return pointer
        .split('/')
        .slice(1)
        .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}
function valueAt(root, keys) {
    return keys.reduce((value, key) => (Array.isArray(value) ? value[Number(key)] : own(value, key)), root);
}
/** Calls `visit` with every string at any depth, keys included. */
function eachString(value, visit, keys = []) {
    if (typeof value === 'string')
        visit(value, keys);
    if (isScalar(value))
        return;
    for (const [key, member] of Object.entries(value)) {
        keys.push(key);
        if (!Array.isArray(value))
            visit(key, keys);
        eachString(member, visit, keys);
        keys.pop();
    }
}


/***/ }),

/***/ 7598:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   FE: () => (/* binding */ enforce),
/* harmony export */   Yn: () => (/* binding */ enforceDepthOfText),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   gY: () => (/* binding */ enforceDepth),
/* harmony export */   nP: () => (/* binding */ LimitExceeded)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9874);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(977);


const LIMITS = { bytes: 64 * 2 ** 20, items: 20_000, pages: 2_000, depth: 200 };
const NAMES = {
    bytes: `${LIMITS.bytes / 2 ** 20} MiB`,
    items: `${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(LIMITS.items)} items`,
    pages: `${(0,_text_js__WEBPACK_IMPORTED_MODULE_0__/* .count */ .U9)(LIMITS.pages)} pages a list`,
    depth: `${LIMITS.depth} levels of nesting`,
};
/** The levels that a file or a message wraps around a definition. */
const WRAPPING = 8;
class LimitExceeded extends _failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Failure */ .HR {
    constructor(limit, what) {
        super(`${what} is past the limit of ${NAMES[limit]}`);
    }
}
function enforce(limit, amount, what) {
    if (amount > LIMITS[limit])
        throw new LimitExceeded(limit, what);
}
function enforceDepth(value, what, depth = 1) {
    if (typeof value !== 'object' || value === null)
        return;
    enforce('depth', depth, what);
    for (const member of Object.values(value))
        enforceDepth(member, what, depth + 1);
}
/** Refuses JSON that is nested too deep before a parser spends memory on it. */
function enforceDepthOfText(text, what) {
    let depth = 0;
    let inString = false;
    for (let at = 0; at < text.length; at++) {
        const character = text[at];
        if (character === '"')
            inString = !inString;
        else if (inString)
            at += character === '\\' ? 1 : 0;
        else if (character === '{' || character === '[')
            enforce('depth', ++depth - WRAPPING, what);
        else if (character === '}' || character === ']')
            depth--;
    }
}


/***/ }),

/***/ 4055:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $V: () => (/* binding */ manifestOf),
/* harmony export */   It: () => (/* binding */ manifestDigest),
/* harmony export */   Kq: () => (/* binding */ descriptionOf),
/* harmony export */   Kv: () => (/* binding */ LIST_NAMES),
/* harmony export */   PI: () => (/* binding */ isReadOnly),
/* harmony export */   Qb: () => (/* binding */ eachList),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   gE: () => (/* binding */ sameManifest),
/* harmony export */   k8: () => (/* binding */ tokensOf),
/* harmony export */   lQ: () => (/* binding */ inputSchemaOf),
/* harmony export */   m5: () => (/* binding */ LISTS),
/* harmony export */   u6: () => (/* binding */ parameterNames)
/* harmony export */ });
/* unused harmony export itemOf */
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9489);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(7598);
/* harmony import */ var _normalize_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(4735);



const LISTS = {
    tools: { kind: 'tool', method: 'tools/list', capability: 'tools' },
    prompts: { kind: 'prompt', method: 'prompts/list', capability: 'prompts' },
    resourceTemplates: { kind: 'resource-template', method: 'resources/templates/list', capability: 'resources' },
};
const LIST_NAMES = Object.keys(LISTS);
function eachList(make) {
    return { tools: make('tools'), prompts: make('prompts'), resourceTemplates: make('resourceTemplates') };
}
function itemOf(raw, scrub, source) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .enforceDepth */ .gY)(raw, source);
    const definition = (0,_normalize_js__WEBPACK_IMPORTED_MODULE_2__/* .normalize */ .S8)(raw, scrub);
    const name = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(definition, 'name');
    return { name: typeof name === 'string' ? name : '(unnamed)', definition, digest: (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(definition) };
}
function manifestOf(listing, source, scrub = _normalize_js__WEBPACK_IMPORTED_MODULE_2__/* .UNSCRUBBED */ .Uh) {
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .enforce */ .FE)('items', listing.tools.length + listing.prompts.length + listing.resourceTemplates.length, source);
    const server = {};
    if (listing.instructions !== undefined)
        server.instructions = listing.instructions;
    if (listing.capabilities !== undefined)
        server.capabilities = listing.capabilities;
    return {
        protocolVersion: listing.protocolVersion,
        server: { ...itemOf(server, scrub, source), name: 'server' },
        ...eachList((list) => listing[list]
            .map((raw) => itemOf(raw, scrub, source))
            .sort((a, b) => (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.name, b.name) || (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(a.digest, b.digest))),
    };
}
function itemsOf(manifest) {
    const listed = LIST_NAMES.flatMap((list) => manifest[list].map((item) => [LISTS[list].kind, item]));
    return [['server', manifest.server], ...listed];
}
/** The protocol revision is left out: by itself it changes nothing that a model reads. */
function manifestDigest(manifest) {
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .digestOf */ .ol)(itemsOf(manifest).map(([kind, { digest }]) => [kind, digest]));
}
function sameManifest(a, b) {
    return a !== undefined && b !== undefined && (a === b || manifestDigest(a) === manifestDigest(b));
}
/** About how many tokens the manifest costs a model: its bytes as compact JSON, divided by four. */
function tokensOf(manifest) {
    const bytes = itemsOf(manifest).reduce((sum, [, item]) => sum + Buffer.byteLength(JSON.stringify(item.definition)), 0);
    return Math.ceil(bytes / 4);
}
function isReadOnly({ definition }) {
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(definition, 'annotations'), 'readOnlyHint') === true;
}
function descriptionOf({ definition }) {
    const description = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(definition, 'description');
    return typeof description === 'string' ? description : '';
}
function inputSchemaOf({ definition }) {
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(definition, 'inputSchema');
}
function parameterNames(item) {
    const properties = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .own */ .ZV)(inputSchemaOf(item), 'properties');
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(properties) ? Object.keys(properties) : [];
}


/***/ }),

/***/ 4735:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   Pp: () => (/* binding */ scrubOf),
/* harmony export */   S8: () => (/* binding */ normalize),
/* harmony export */   Uh: () => (/* binding */ UNSCRUBBED)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9489);
/* harmony import */ var _schema_keywords_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(2172);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(5009);



const UNSCRUBBED = { mask: [] };
const MASKED = '<masked>';
const ENUM_LABELS = ['enumNames', 'enumDescriptions', 'markdownEnumDescriptions', 'x-enumNames', 'x-enum-descriptions'];
const UNORDERED = new Set(['required', 'type', 'enum']);
function scrubOf(secrets, mask) {
    return { redact: (0,_secrets_js__WEBPACK_IMPORTED_MODULE_2__/* .manifestRedactor */ .Cc)(secrets), mask };
}
function compareValues(a, b) {
    return typeof a === 'number' && typeof b === 'number' ? a - b : (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .compareText */ .n6)(sortKey(a), sortKey(b));
}
/** Numbers share one key, so that they stay together and the order is total. */
function sortKey(value) {
    return typeof value === 'string' ? `"${value}` : typeof value === 'number' ? '0' : (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$N)(value);
}
/** These lists label `enum` by position, so they are put into the order that it will have. */
function withLabelsSorted(node) {
    const values = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(node.enum);
    const labels = ENUM_LABELS.filter((keyword) => values.length > 1 && (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(node[keyword]).length === values.length);
    if (labels.length === 0)
        return node;
    const order = [...values.map((value) => (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapScalars */ .ih)(value, _json_js__WEBPACK_IMPORTED_MODULE_0__/* .finite */ .E2)).entries()].sort(([, a], [, b]) => compareValues(a, b));
    const sorted = labels.map((keyword) => [keyword, order.map(([at]) => (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(node[keyword])[at])]);
    return { ...node, ...Object.fromEntries(sorted) };
}
function redacted(value, redact) {
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(value))
        return typeof value === 'string' ? redact(value) : value;
    if (Array.isArray(value))
        return value.map((item) => redacted(item, redact));
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [redact(key), redacted(member, redact)]));
}
/** The one form of a definition that every run and machine arrives at. Doing it twice changes nothing. */
function normalize(definition, { redact, mask }) {
    const masked = (text) => mask.reduce((rest, pattern) => rest.replace(pattern, (match) => (match === '' ? '' : MASKED)), text);
    const data = (value) => (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapScalars */ .ih)(value, _json_js__WEBPACK_IMPORTED_MODULE_0__/* .finite */ .E2);
    const prose = (value) => (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapScalars */ .ih)(value, (scalar) => typeof scalar === 'string' ? masked(scalar.replace(/(?<!\r)\r+\n/g, '\n')) : (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .finite */ .E2)(scalar));
    const fallback = (value) => (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapScalars */ .ih)(value, (scalar) => {
        if (typeof scalar !== 'string' && typeof scalar !== 'number')
            return scalar;
        return masked(String(scalar)) === String(scalar) ? (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .finite */ .E2)(scalar) : masked(String(scalar));
    });
    const schema = (node) => (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(node)
        ? (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapObject */ .s8)(withLabelsSorted(node), (value, keyword) => {
            if (_schema_keywords_js__WEBPACK_IMPORTED_MODULE_1__/* .PROSE */ .W_.has(keyword))
                return prose(value);
            if (keyword === 'default')
                return fallback(value);
            if (UNORDERED.has(keyword) && Array.isArray(value))
                return value.map(data).sort(compareValues);
            return (0,_schema_keywords_js__WEBPACK_IMPORTED_MODULE_1__/* .mapSubschemas */ .TY)(keyword, value, schema) ?? data(value);
        })
        : data(node);
    const fields = (holder) => (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(holder)
        ? (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapObject */ .s8)(holder, (value, field) => {
            if (field === 'description' || field === 'title' || field === 'instructions')
                return prose(value);
            if (field === 'inputSchema' || field === 'outputSchema')
                return schema(value);
            if (field === 'arguments' && Array.isArray(value))
                return value.map(fields);
            return field === 'annotations' ? fields(value) : data(value);
        })
        : data(holder);
    return fields(redact ? redacted(definition, redact) : definition);
}


/***/ }),

/***/ 8618:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   E$: () => (/* binding */ parseSnapshot),
/* harmony export */   Q: () => (/* binding */ formatSnapshot),
/* harmony export */   aZ: () => (/* binding */ SNAPSHOT_FOLDER),
/* harmony export */   c0: () => (/* binding */ snapshotPath),
/* harmony export */   lO: () => (/* binding */ NewerFormat)
/* harmony export */ });
/* unused harmony exports snapshotOf, parseSaved */
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(6760);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_5__ = __nccwpck_require__(9874);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __nccwpck_require__(9489);
/* harmony import */ var _json_text_js__WEBPACK_IMPORTED_MODULE_2__ = __nccwpck_require__(274);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_3__ = __nccwpck_require__(7598);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_6__ = __nccwpck_require__(977);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_4__ = __nccwpck_require__(4055);







const FORMAT_VERSION = 1;
const SNAPSHOT_FOLDER = '.driftgate';
class NewerFormat extends _failure_js__WEBPACK_IMPORTED_MODULE_5__/* .Failure */ .HR {
}
function snapshotPath(directory, server) {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(directory, SNAPSHOT_FOLDER, `${server}.json`);
}
/** Holds no digest of the whole, so that two branches which change different tools merge cleanly. */
function snapshotOf(manifest) {
    return {
        formatVersion: FORMAT_VERSION,
        protocolVersion: manifest.protocolVersion ?? null,
        server: { digest: manifest.server.digest, definition: manifest.server.definition },
        ...(0,_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .eachList */ .Qb)((list) => manifest[list].map(({ name, digest, definition }) => ({ name, digest, definition }))),
    };
}
function formatSnapshot(manifest) {
    const text = `${(0,_text_js__WEBPACK_IMPORTED_MODULE_6__/* .visibleJson */ .$m)(snapshotOf(manifest))}\n`;
    (0,_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .enforce */ .FE)('bytes', Buffer.byteLength(text), 'the snapshot');
    return text;
}
/** Names and digests in the file are for people; both are worked out again from the definitions. */
function manifestOfSnapshot(file, name) {
    const version = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(file, 'formatVersion');
    if (typeof version === 'number' && version > FORMAT_VERSION) {
        throw new NewerFormat(`${name} is in a newer format (${version}) than this driftgate reads (${FORMAT_VERSION}); upgrade driftgate`);
    }
    const malformed = (problem) => new _failure_js__WEBPACK_IMPORTED_MODULE_5__/* .Failure */ .HR(`${name} is not a driftgate snapshot: ${problem}`);
    if (version !== FORMAT_VERSION)
        throw malformed(`\`formatVersion\` is not ${FORMAT_VERSION}`);
    const lists = (0,_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .eachList */ .Qb)((list) => {
        const entries = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(file, list);
        if (!Array.isArray(entries))
            throw malformed(`\`${list}\` is not a list`);
        return entries.map((entry, at) => {
            const definition = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(entry, 'definition');
            if (definition === undefined)
                throw malformed(`\`${list}[${at}]\` has no \`definition\``);
            return definition;
        });
    });
    const server = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)((0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(file, 'server'), 'definition');
    if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(server))
        throw malformed('`server` has no `definition`');
    const revision = (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .own */ .ZV)(file, 'protocolVersion');
    const protocolVersion = typeof revision === 'string' ? revision : undefined;
    return (0,_manifest_js__WEBPACK_IMPORTED_MODULE_4__/* .manifestOf */ .$V)({ ...lists, protocolVersion, instructions: server.instructions, capabilities: server.capabilities }, name);
}
function parseSnapshot(text, name) {
    try {
        return manifestOfSnapshot((0,_json_text_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)(text, name), name);
    }
    catch (error) {
        if (error instanceof _failure_js__WEBPACK_IMPORTED_MODULE_5__/* .Failure */ .HR && error.constructor === _failure_js__WEBPACK_IMPORTED_MODULE_5__/* .Failure */ .HR)
            error.message += '; `driftgate snapshot` writes it anew';
        throw error;
    }
}
/** A snapshot, or a saved `tools/list` result, bare or in its JSON-RPC envelope. */
function parseSaved(text, name) {
    const file = parseJson(text, name);
    if (own(file, 'formatVersion') !== undefined)
        return { manifest: manifestOfSnapshot(file, name), toolsOnly: false };
    const result = own(file, 'result') ?? file;
    const tools = Array.isArray(result) ? result : own(result, 'tools');
    if (!Array.isArray(tools)) {
        const reason = own(file, 'error') === undefined ? 'it has no `tools` list' : 'it holds an error response';
        throw new Failure(`${name} is neither a snapshot nor a saved tools/list result: ${reason}`);
    }
    if (typeof own(result, 'nextCursor') === 'string') {
        throw new Failure(`${name} is only one page of a list: add the tools of the other pages, and remove \`nextCursor\``);
    }
    return { manifest: manifestOf({ tools, prompts: [], resourceTemplates: [] }, name), toolsOnly: true };
}


/***/ }),

/***/ 7929:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ groupBy),
/* harmony export */   k: () => (/* binding */ remember)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */
function groupBy(members, keyOf) {
    const groups = new Map();
    for (const member of members) {
        const key = keyOf(member);
        const group = groups.get(key);
        if (group)
            group.push(member);
        else
            groups.set(key, [member]);
    }
    return groups;
}
/** The entry for `key`, made on first use. */
function remember(memo, key, make) {
    if (memo.has(key))
        return memo.get(key);
    const value = make();
    memo.set(key, value);
    return value;
}


/***/ }),

/***/ 2172:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   TY: () => (/* binding */ mapSubschemas),
/* harmony export */   W_: () => (/* binding */ PROSE),
/* harmony export */   Yx: () => (/* binding */ ASSERTIONS),
/* harmony export */   aX: () => (/* binding */ SINCE_2019),
/* harmony export */   ku: () => (/* binding */ ABOUT_MEMBERS),
/* harmony export */   mN: () => (/* binding */ subschemasOf),
/* harmony export */   rl: () => (/* binding */ isValidationKeyword),
/* harmony export */   yy: () => (/* binding */ SETTINGS)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(9489);

const words = (text) => new Set(text.trim().split(/\s+/));
/** Keywords whose value is a schema or a list of schemas. */
const HOLD_SCHEMAS = words(`allOf anyOf oneOf not if then else items prefixItems additionalItems contains
  unevaluatedItems additionalProperties propertyNames unevaluatedProperties`);
/** Keywords whose value maps names to schemas. */
const NAME_SCHEMAS = words('properties patternProperties dependentSchemas dependencies $defs definitions');
/** Keywords that test a value without the help of another schema. */
const ASSERTIONS = words(`type enum const minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength
  maxLength pattern format minItems maxItems uniqueItems minContains maxContains minProperties maxProperties required
  dependentRequired`);
/** Keywords that speak of what stands inside an object or an array. */
const ABOUT_MEMBERS = words(`properties patternProperties additionalProperties unevaluatedProperties propertyNames
  items prefixItems unevaluatedItems`);
const STRUCTURE = words('$schema $id $anchor $ref');
/** Keywords that draft-07 does not have. */
const SINCE_2019 = words(`prefixItems unevaluatedItems unevaluatedProperties minContains maxContains
  dependentRequired dependentSchemas`);
/** Keywords that a model reads and a validator does not. */
const PROSE = words('description title examples example $comment markdownDescription enumDescriptions enumNames');
/** Keywords that reject no value, yet change what a client or a server does. */
const SETTINGS = words(`default deprecated readOnly writeOnly contentMediaType contentEncoding discriminator
  x-mcp-header _meta`);
function isValidationKeyword(keyword) {
    return ASSERTIONS.has(keyword) || HOLD_SCHEMAS.has(keyword) || NAME_SCHEMAS.has(keyword) || STRUCTURE.has(keyword);
}
/** The schemas directly inside `node`, each with the keys that lead to it. */
function subschemasOf(node) {
    return Object.entries(node).flatMap(([keyword, value]) => {
        if (NAME_SCHEMAS.has(keyword))
            return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(value).map(([name, schema]) => [[keyword, name], schema]);
        if (!HOLD_SCHEMAS.has(keyword))
            return [];
        return Array.isArray(value) ? value.map((schema, at) => [[keyword, String(at)], schema]) : [[[keyword], value]];
    });
}
/** A keyword's value with each schema in it mapped, or nothing if the keyword holds no schemas. */
function mapSubschemas(keyword, value, map) {
    if (NAME_SCHEMAS.has(keyword))
        return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .mapObject */ .s8)(value, (schema) => map(schema)) : undefined;
    if (!HOLD_SCHEMAS.has(keyword))
        return undefined;
    return Array.isArray(value) ? value.map((schema) => map(schema)) : map(value);
}


/***/ }),

/***/ 5009:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $p: () => (/* binding */ redactor),
/* harmony export */   Cc: () => (/* binding */ manifestRedactor),
/* harmony export */   Tp: () => (/* binding */ argumentsWithoutCredentials),
/* harmony export */   Wr: () => (/* binding */ credentialsIn),
/* harmony export */   bB: () => (/* binding */ SECRET),
/* harmony export */   ri: () => (/* binding */ withoutCredentials),
/* harmony export */   si: () => (/* binding */ namesCredential)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(1792);

const SECRET = '<secret>';
/** A secret this long is taken out of a manifest. A shorter one could be an ordinary word there. */
const LONG = 16;
const CREDENTIAL_NAME = /token(?!s|iz)|secret|passw|credential|auth(?:orization)?$|cookie|(?:^|[_-]|api)key(?:$|[_-])|(?:^|_)(?:pat|pass|dsn)$/i;
/** Whether the name of a variable or a flag says that it holds a credential. */
function namesCredential(name) {
    return CREDENTIAL_NAME.test(name);
}
/** The secrets in a variable: all of it if its name says so, or else the password of a URL. */
function credentialsIn(name, value) {
    return namesCredential(name)
        ? [value]
        : (value.match(/(?<=:\/\/[^/:@\s]*:)[^/\s]+(?=@)/g) ?? []).flatMap((password) => [value, password]);
}
function replacer(forms) {
    if (forms.length === 0)
        return (text) => text;
    const patterns = [...new Set(forms)]
        .sort((a, b) => b.length - a.length)
        .map((form) => {
        const literal = form.replace(/[^\w]/g, '\\$&');
        return form.length < 4 ? `(?<![\\w.])${literal}(?!\\w)` : literal;
    });
    const any = new RegExp(patterns.join('|'), 'g');
    return (text) => text.replace(any, SECRET);
}
/** A secret, its parts (the token after `Bearer`, each line of a key), and those as JSON and URLs spell them. */
function formsOf(secrets) {
    return secrets
        .flatMap((secret) => [
        secret,
        secret.replace(/^(?:Bearer|Basic|token) +/i, ''),
        ...secret.split(/\r?\n/).filter(({ length }) => length >= LONG),
    ])
        .flatMap((part) => [part, JSON.stringify(part).slice(1, -1), (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.escape)(part)])
        .filter((form) => form.trim() !== '');
}
/** Takes every secret out of a message or a log. */
function redactor(secrets) {
    return replacer(formsOf(secrets));
}
/** Takes the long secrets out of what a server lists; `undefined` if there are none. */
function manifestRedactor(secrets) {
    const long = formsOf(secrets.filter(({ length }) => length >= LONG)).filter(({ length }) => length >= LONG);
    return long.length > 0 ? replacer(long) : undefined;
}
/** A long run that mixes letters and digits, which names of files and packages rarely have. */
const looksRandom = (word) => word.split(/[_-]/).some((run) => run.length >= 12 && /\d/.test(run) && /[a-z]/i.test(run));
/** Text from a workflow or a config, without what looks like a credential. GitHub masks logs, but not comments. */
function withoutCredentials(text) {
    const isPath = /^(?:\.{0,2}|[A-Za-z]:)[\\/]|\.[a-z]{1,4}$/.test(text) && !text.includes('://');
    return text
        .replace(/(?<=:\/\/)[^/@\s]*[^/@\s}](?=@)/g, SECRET)
        .replace(/([\w-]+)=(?!\$\{)([^&\s]+)/g, (pair, name) => namesCredential(name) ? `${name}=${SECRET}` : pair)
        .replace(/(?<=\b(?:Bearer|Basic) )(?!\$\{)\S+/g, SECRET)
        .replace(/(?<![\w{-])[\w-]{20,}/g, (word) => (!isPath && looksRandom(word) ? SECRET : word));
}
/** A command's arguments, without what looks like a credential. */
function argumentsWithoutCredentials(words) {
    return words.map((word, at) => {
        const flag = words[at - 1] ?? '';
        const isValue = /^--?[\w-]+$/.test(flag) && !/^-|^\$\{/.test(word);
        return isValue && namesCredential(flag) ? SECRET : withoutCredentials(word);
    });
}


/***/ }),

/***/ 977:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ clip),
/* harmony export */   $m: () => (/* binding */ visibleJson),
/* harmony export */   EF: () => (/* binding */ overlap),
/* harmony export */   RK: () => (/* binding */ visible),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   _R: () => (/* binding */ quoteAll),
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   lO: () => (/* binding */ spell),
/* harmony export */   tD: () => (/* binding */ fitsGlob)
/* harmony export */ });
const UNSEEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]|(?! )\p{Zs}/gu;
function spell(character) {
    return `\\u{${character.codePointAt(0)?.toString(16).toUpperCase()}}`;
}
/** One line that shows every character, and that neither a terminal nor an Actions runner takes as a command. */
function visible(text) {
    return text
        .replace(UNSEEN, (character) => (character === '\n' ? '\\n' : spell(character)))
        .replaceAll('##[', `##${spell('[')}`);
}
/** Indented JSON with the same care as `visible`; it parses back to the same value. */
function visibleJson(value, indent = 2) {
    const escaped = (text) => text.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
    return JSON.stringify(value, null, indent)
        .replace(UNSEEN, (character) => (character === '\n' ? character : escaped(character)))
        .replaceAll('##[', `##${escaped('[')}`);
}
function clip(text, length) {
    return text.length <= length ? text : `${text.slice(0, length).replace(/\p{Cs}$/u, '')}…`;
}
/** Somebody else's text inside one of our sentences. Reports show what stands between backticks as code. */
function quote(value, length = 100) {
    const text = typeof value === 'string' && value.trim() !== '' ? value : JSON.stringify(value);
    return `\`${visible(clip(text, length)).replaceAll('`', spell('`'))}\``;
}
function quoteAll(values, most = 8) {
    const shown = values.slice(0, most).map((value) => quote(value));
    return values.length > most ? `${shown.join(', ')} and ${count(values.length - most)} more` : shown.join(', ');
}
function count(amount, noun = '') {
    const digits = String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
    return noun ? `${digits} ${noun}${amount === 1 ? '' : 's'}` : digits;
}
/** The lower-case words of a sentence, or of a name in any naming style. */
function wordsOf(text) {
    return (text
        .replace(/(?<=[\p{Ll}\d])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ')
        .toLowerCase()
        .match(/[\p{L}\p{N}]+/gu) ?? []);
}
/** How much two sets share, from 0 to 1 (Dice's coefficient). Two empty sets share nothing. */
function overlap(a, b) {
    let shared = 0;
    for (const member of a)
        if (b.has(member))
            shared++;
    return shared === 0 ? 0 : (2 * shared) / (a.size + b.size);
}
/** Whether `name` fits a pattern in which `*` stands for any text. */
function fitsGlob(glob, name) {
    const parts = glob.split('*').map((part) => part.replace(/[^\w]/g, '\\$&'));
    return new RegExp(`^${parts.join('.*')}$`, 's').test(name);
}


/***/ }),

/***/ 5637:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {

"use strict";
/* harmony export */ __nccwpck_require__.d(__webpack_exports__, {
/* harmony export */   hD: () => (/* binding */ quote),
/* harmony export */   lD: () => (/* binding */ split)
/* harmony export */ });
/* unused harmony export join */


/*
  Port of a subset of the features of CPython's shlex module, which provides a
  shell-like lexer. Original code by Eric S. Raymond and other contributors.
*/

class Shlexer {
  constructor (string) {
    this.i = 0
    this.string = string

    /**
     * Characters that will be considered whitespace and skipped. Whitespace
     * bounds tokens. By default, includes space, tab, linefeed and carriage
     * return.
     */
    this.whitespace = ' \t\r\n'

    /**
     * Characters that will be considered string quotes. The token accumulates
     * until the same quote is encountered again (thus, different quote types
     * protect each other as in the shell.) By default, includes ASCII single
     * and double quotes.
     */
    this.quotes = `'"`

    /**
     * Characters that will be considered as escape. Just `\` by default.
     */
    this.escapes = '\\'

    /**
     * The subset of quote types that allow escaped characters. Just `"` by default.
     */
    this.escapedQuotes = '"'

    /**
     * Whether to support ANSI C-style $'' quotes
     * https://www.gnu.org/software/bash/manual/html_node/ANSI_002dC-Quoting.html
     */
    this.ansiCQuotes = true

    /**
     * Whether to support localized $"" quotes
     * https://www.gnu.org/software/bash/manual/html_node/Locale-Translation.html
     *
     * The behavior is as if the current locale is set to C or POSIX, i.e., the
     * contents are not translated.
     */
    this.localeQuotes = true

    this.debug = false
  }

  readChar () {
    return this.string.charAt(this.i++)
  }

  processEscapes (string, quote, isAnsiCQuote) {
    if (!isAnsiCQuote && !this.escapedQuotes.includes(quote)) {
      // This quote type doesn't support escape sequences
      return string
    }

    // We need to form a regex that matches any of the escape characters,
    // without interpreting any of the characters as a regex special character.
    const anyEscape = '[' + this.escapes.replace(/(.)/g, '\\$1') + ']'

    // In regular quoted strings, we can only escape an escape character, and
    // the quote character itself.
    if (!isAnsiCQuote && this.escapedQuotes.includes(quote)) {
      const re = new RegExp(
        anyEscape + '(' + anyEscape + '|\\' + quote + ')', 'g')
      return string.replace(re, '$1')
    }

    // ANSI C quoted strings support a wide variety of escape sequences
    if (isAnsiCQuote) {
      const patterns = {
        // Literal characters
        '([\\\\\'"?])': (x) => x,

        // Non-printable ASCII characters
        'a': () => '\x07',
        'b': () => '\x08',
        '[eE]': () => '\x1b',
        'f': () => '\x0c',
        'n': () => '\x0a',
        'r': () => '\x0d',
        't': () => '\x09',
        'v': () => '\x0b',

        // Octal bytes
        '([0-7]{1,3})': (x) => String.fromCharCode(parseInt(x, 8) & 0xff),

        // Hexadecimal bytes
        'x([0-9a-fA-F]{1,2})': (x) => String.fromCharCode(parseInt(x, 16)),

        // Unicode escapes
        'u([0-9a-fA-F]{1,4})': (x) => String.fromCharCode(parseInt(x, 16)),
        'U([0-9a-fA-F]{1,8})': (x) => {
          const codePoint = parseInt(x, 16)
          if (codePoint > 0x10ffff) { return String.fromCharCode(codePoint) }
          return String.fromCodePoint(codePoint)
        },

        // Control characters
        // https://en.wikipedia.org/wiki/Control_character#How_control_characters_map_to_keyboards
        'c(.)': (x) => {
          if (x === '?') {
            return '\x7f'
          } else if (x === '@') {
            return '\x00'
          } else {
            return String.fromCharCode(x.charCodeAt(0) & 31)
          }
        }
      }

      // Construct an uber-RegEx that catches all of the above pattern
      const re = new RegExp(
        anyEscape + '(' + Object.keys(patterns).join('|') + ')', 'g')

      // For each match, figure out which subpattern matched, and apply the
      // corresponding function
      return string.replace(re, function (m, p1) {
        for (const matched in patterns) {
          const mm = new RegExp('^' + matched + '$').exec(p1)
          if (mm === null) {
            continue
          }

          return patterns[matched].apply(null, mm.slice(1))
        }
      })
    }

    // Should not get here
    return undefined
  }

  * [Symbol.iterator] () {
    let inQuote = false
    let inDollarQuote = false
    let escaped = false
    let afterDollar = false
    let quoteStart = 0 // where the current quoted string starts in the token
    let token

    if (this.debug) {
      console.log('full input:', '>' + this.string + '<')
    }

    while (true) {
      const pos = this.i
      const char = this.readChar()

      if (this.debug) {
        console.log(
          'position:', pos,
          'input:', '>' + char + '<',
          'accumulated:', token,
          'inQuote:', inQuote,
          'inDollarQuote:', inDollarQuote,
          'afterDollar:', afterDollar,
          'escaped:', escaped
        )
      }

      // Ran out of characters, we're done
      if (char === '') {
        if (inQuote) { throw new Error('Got EOF while in a quoted string') }
        if (escaped) { throw new Error('Got EOF while in an escape sequence') }
        if (token !== undefined) { yield token }
        return
      }

      // We were in an escape sequence, complete it
      if (escaped) {
        if (char === '\n') {
          // An escaped newline just means to continue the command on the next
          // line. We just need to ignore it.
        } else if (inQuote) {
          // If we are in a quote, just accumulate the whole escape sequence,
          // as we will interpret escape sequences later.
          token = (token || '') + escaped + char
        } else {
          // Just use the literal character
          afterDollar = false
          token = (token || '') + char
        }

        escaped = false
        continue
      }

      if (this.escapes.includes(char)) {
        if (!inQuote || inDollarQuote !== false || this.escapedQuotes.includes(inQuote)) {
          // We encountered an escape character, which is going to affect how
          // we treat the next character.
          escaped = char
          continue
        } else {
          // This string type doesn't use escape characters. Ignore for now.
        }
      }

      // We were in a string
      if (inQuote !== false) {
        // String is finished. Don't grab the quote character.
        if (char === inQuote) {
          // Only interpret escapes inside this quoted string. The text before
          // it in the same token has already been processed.
          token = token.slice(0, quoteStart) + this.processEscapes(
            token.slice(quoteStart), inQuote, inDollarQuote === '\'')
          inQuote = false
          inDollarQuote = false
          continue
        }

        // String isn't finished yet, accumulate the character
        token = (token || '') + char
        continue
      }

      // This is the start of a new string, don't accumulate the quotation mark
      if (this.quotes.includes(char)) {
        inQuote = char
        if (afterDollar) {
          afterDollar = false
          if (char === '\'' && !this.ansiCQuotes) {
            // Feature not enabled
          } else if (char === '"' && !this.localeQuotes) {
            // Feature not enabled
          } else {
            inDollarQuote = char
          }
        }

        token = (token || '') // fixes blank string

        if (inDollarQuote !== false) {
          // Drop the opening $ we captured before
          token = token.slice(0, -1)
        }

        quoteStart = token.length
        continue
      }

      // An unescaped dollar sign can introduce an ANSI C or localized string
      afterDollar = char === '$'

      // This is whitespace, so yield the token if we have one
      if (this.whitespace.includes(char)) {
        if (token !== undefined) { yield token }
        token = undefined
        continue
      }

      // Otherwise, accumulate the character
      token = (token || '') + char
    }
  }
}


/**
 * Splits a given string using shell-like syntax. This function is the inverse
 * of shlex.join().
 *
 * @param {String} s String to split.
 * @returns {String[]}
 */
function split (s) {
  return Array.from(new Shlexer(s))
}

/**
 * Escapes a potentially shell-unsafe string using quotes.
 *
 * @param {String} s String to quote
 * @returns {String}
 */
function quote (s) {
  if (s === '') { return '\'\'' }

  const unsafeRe = /[^\w@%\-+=:,./]/
  if (!unsafeRe.test(s)) { return s }

  return ('\'' + s.replace(/('+)/g, '\'"$1"\'') + '\'').replace(/^''|''$/g, '')
}


/**
 * Concatenate the tokens of the list args and return a string. This function
 * is the inverse of shlex.split().
 *
 * The returned value is shell-escaped to protect against injection
 * vulnerabilities (see shlex.quote()).
 *
 * @param {String[]} args List of args to join
 * @returns {String}
 */
function join (args) {
  if (!Array.isArray(args)) {
    throw new TypeError("args should be an array")
  }
  return args.map(quote).join(" ")
}


/***/ })

/******/ 	});
/************************************************************************/
/******/ 	// The module cache
/******/ 	var __webpack_module_cache__ = {};
/******/ 	
/******/ 	// The require function
/******/ 	function __nccwpck_require__(moduleId) {
/******/ 		// Check if module is in cache
/******/ 		var cachedModule = __webpack_module_cache__[moduleId];
/******/ 		if (cachedModule !== undefined) {
/******/ 			return cachedModule.exports;
/******/ 		}
/******/ 		// Create a new module (and put it into the cache)
/******/ 		var module = __webpack_module_cache__[moduleId] = {
/******/ 			// no module.id needed
/******/ 			// no module.loaded needed
/******/ 			exports: {}
/******/ 		};
/******/ 	
/******/ 		// Execute the module function
/******/ 		var threw = true;
/******/ 		try {
/******/ 			__webpack_modules__[moduleId].call(module.exports, module, module.exports, __nccwpck_require__);
/******/ 			threw = false;
/******/ 		} finally {
/******/ 			if(threw) delete __webpack_module_cache__[moduleId];
/******/ 		}
/******/ 	
/******/ 		// Return the exports of the module
/******/ 		return module.exports;
/******/ 	}
/******/ 	
/******/ 	// expose the modules object (__webpack_modules__)
/******/ 	__nccwpck_require__.m = __webpack_modules__;
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/asset-relocator-loader */
/******/ 	if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = __dirname + "/";
/******/ 	
/******/ 	/* webpack/runtime/create fake namespace object */
/******/ 	(() => {
/******/ 		var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 		var leafPrototypes;
/******/ 		// create a fake namespace object
/******/ 		// mode & 1: value is a module id, require it
/******/ 		// mode & 2: merge all properties of value into the ns
/******/ 		// mode & 4: return value when already ns object
/******/ 		// mode & 16: return value when it's Promise-like
/******/ 		// mode & 8|1: behave like require
/******/ 		__nccwpck_require__.t = function(value, mode) {
/******/ 			if(mode & 1) value = this(value);
/******/ 			if(mode & 8) return value;
/******/ 			if(typeof value === 'object' && value) {
/******/ 				if((mode & 4) && value.__esModule) return value;
/******/ 				if((mode & 16) && typeof value.then === 'function') return value;
/******/ 			}
/******/ 			var ns = Object.create(null);
/******/ 			__nccwpck_require__.r(ns);
/******/ 			var def = {};
/******/ 			leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 			for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 				Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 			}
/******/ 			def['default'] = () => (value);
/******/ 			__nccwpck_require__.d(ns, def);
/******/ 			return ns;
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/define property getters */
/******/ 	(() => {
/******/ 		// define getter functions for harmony exports
/******/ 		__nccwpck_require__.d = (exports, definition) => {
/******/ 			for(var key in definition) {
/******/ 				if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 					Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 				}
/******/ 			}
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/ensure chunk */
/******/ 	(() => {
/******/ 		__nccwpck_require__.f = {};
/******/ 		// This file contains only the entry chunk.
/******/ 		// The chunk loading function for additional chunks
/******/ 		__nccwpck_require__.e = (chunkId) => {
/******/ 			return Promise.all(Object.keys(__nccwpck_require__.f).reduce((promises, key) => {
/******/ 				__nccwpck_require__.f[key](chunkId, promises);
/******/ 				return promises;
/******/ 			}, []));
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/get javascript chunk filename */
/******/ 	(() => {
/******/ 		// This function allow to reference async chunks
/******/ 		__nccwpck_require__.u = (chunkId) => {
/******/ 			// return url for filenames based on template
/******/ 			return "" + chunkId + ".index.js";
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/hasOwnProperty shorthand */
/******/ 	(() => {
/******/ 		__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/make namespace object */
/******/ 	(() => {
/******/ 		// define __esModule on exports
/******/ 		__nccwpck_require__.r = (exports) => {
/******/ 			if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 				Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 			}
/******/ 			Object.defineProperty(exports, '__esModule', { value: true });
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/require chunk loading */
/******/ 	(() => {
/******/ 		// no baseURI
/******/ 		
/******/ 		// object to store loaded chunks
/******/ 		// "1" means "loaded", otherwise not loaded yet
/******/ 		var installedChunks = {
/******/ 			792: 1
/******/ 		};
/******/ 		
/******/ 		// no on chunks loaded
/******/ 		
/******/ 		var installChunk = (chunk) => {
/******/ 			var moreModules = chunk.modules, chunkIds = chunk.ids, runtime = chunk.runtime;
/******/ 			for(var moduleId in moreModules) {
/******/ 				if(__nccwpck_require__.o(moreModules, moduleId)) {
/******/ 					__nccwpck_require__.m[moduleId] = moreModules[moduleId];
/******/ 				}
/******/ 			}
/******/ 			if(runtime) runtime(__nccwpck_require__);
/******/ 			for(var i = 0; i < chunkIds.length; i++)
/******/ 				installedChunks[chunkIds[i]] = 1;
/******/ 		
/******/ 		};
/******/ 		
/******/ 		// require() chunk loading for javascript
/******/ 		__nccwpck_require__.f.require = (chunkId, promises) => {
/******/ 			// "1" is the signal for "already loaded"
/******/ 			if(!installedChunks[chunkId]) {
/******/ 				if(true) { // all chunks have JS
/******/ 					installChunk(require("./" + __nccwpck_require__.u(chunkId)));
/******/ 				} else installedChunks[chunkId] = 1;
/******/ 			}
/******/ 		};
/******/ 		
/******/ 		// no external install chunk
/******/ 		
/******/ 		// no HMR
/******/ 		
/******/ 		// no HMR manifest
/******/ 	})();
/******/ 	
/************************************************************************/
var __webpack_exports__ = {};
// This entry need to be wrapped in an IIFE because it need to be in strict mode.
(() => {
"use strict";

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __nccwpck_require__(3024);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __nccwpck_require__(8161);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __nccwpck_require__(8500);
// EXTERNAL MODULE: ./node_modules/cross-spawn/index.js
var cross_spawn = __nccwpck_require__(546);
// EXTERNAL MODULE: ./build/failure.js
var failure = __nccwpck_require__(9874);
// EXTERNAL MODULE: ./build/files.js
var files = __nccwpck_require__(1983);
// EXTERNAL MODULE: ./build/text.js
var build_text = __nccwpck_require__(977);
// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __nccwpck_require__(1421);
;// CONCATENATED MODULE: ./build/capture/process-tree.js


/** The processes below `pid`, where the system tells (Linux). One of them may have left the process group. */
function descendantsOf(pid) {
    try {
        return (0,external_node_fs_.readdirSync)(`/proc/${pid}/task`)
            .flatMap((task) => (0,external_node_fs_.readFileSync)(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [])
            .flatMap((child) => [Number(child), ...descendantsOf(Number(child))]);
    }
    catch {
        return [];
    }
}
/** Signals the process group that `leader` leads, and the `others` too. Windows can only end a tree outright. */
function signalTree(leader, others, signal) {
    if (process.platform === 'win32') {
        (0,external_node_child_process_.spawnSync)('taskkill', ['/pid', String(leader), '/t', '/f'], { stdio: 'ignore', windowsHide: true });
        return;
    }
    for (const pid of [-leader, ...others]) {
        try {
            process.kill(pid, signal);
        }
        catch {
            // It has ended already.
        }
    }
}

;// CONCATENATED MODULE: ./build/capture/process.js








const GRACE_MS = 500;
/** How long the last output of an ended process is waited for, when a child of its own holds the pipes open. */
const DRAIN_MS = 200;
const running = new Set();
let watching = false;
/** Ends every server, as gently as time allows. */
async function stopAll() {
    await Promise.all([...running].map((server) => server.stop()));
}
/** Servers run in process groups of their own, so Ctrl-C reaches only us. */
function watchForExit() {
    if (watching)
        return;
    watching = true;
    process.on('exit', () => {
        for (const server of running)
            server.signal('SIGKILL');
    });
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
        process.on(signal, () => process.exit(128 + external_node_os_.constants.signals[signal]));
    }
}
/** A server's process and all that it starts. None of them outlives us. */
class ServerProcess {
    child;
    ended;
    strays = new Set();
    stopping;
    constructor([program = '', ...args], cwd, env) {
        watchForExit();
        const options = { cwd, env, detached: process.platform !== 'win32', windowsHide: true };
        const child = cross_spawn(program, args, options);
        this.child = child;
        running.add(this);
        // A write to a process that has ended fails; `ended` tells why.
        child.stdin.on('error', () => { });
        this.ended = new Promise((resolve) => {
            child.on('error', (error) => {
                const absent = (0,external_node_fs_.existsSync)(cwd)
                    ? `${(0,build_text/* quote */.hD)(program)} was not found`
                    : `the folder ${(0,build_text/* quote */.hD)((0,files/* shown */.SP)(cwd))} does not exist`;
                resolve({
                    how: `could not be started: ${(0,failure/* codeOf */.$N)(error) === 'ENOENT' ? absent : error.message}`,
                    started: false,
                    clean: false,
                });
            });
            child.on('exit', (code, signal) => {
                const ending = {
                    how: signal ? `was ended by ${signal}` : `exited with code ${code}`,
                    started: true,
                    clean: code === 0,
                };
                child.on('close', () => resolve(ending));
                setTimeout(resolve, DRAIN_MS, ending).unref();
            });
        });
    }
    signal(signal) {
        const { pid, exitCode, signalCode } = this.child;
        if (pid === undefined)
            return;
        if (exitCode === null && signalCode === null)
            for (const stray of descendantsOf(pid))
                this.strays.add(stray);
        signalTree(pid, [...this.strays], signal);
    }
    stop() {
        this.stopping ??= (async () => {
            this.signal('SIGTERM');
            this.child.stdin.end();
            await Promise.race([this.ended, (0,promises_.setTimeout)(GRACE_MS, undefined, { ref: false })]);
            this.signal('SIGKILL');
            await this.ended;
            running.delete(this);
        })();
        return this.stopping;
    }
}

;// CONCATENATED MODULE: ./build/exit.js

/** Ends the servers, waits until all output is out, and exits without waiting for idle connections. */
async function exitWith(status) {
    await stopAll();
    await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))));
    process.exit(status);
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __nccwpck_require__(6760);
// EXTERNAL MODULE: ./build/manifest/manifest.js
var manifest = __nccwpck_require__(4055);
// EXTERNAL MODULE: ./build/manifest/normalize.js
var normalize = __nccwpck_require__(4735);
// EXTERNAL MODULE: ./build/maps.js
var maps = __nccwpck_require__(7929);
// EXTERNAL MODULE: ./build/capture/channel.js
var channel = __nccwpck_require__(6166);
// EXTERNAL MODULE: ./build/capture/requests.js
var capture_requests = __nccwpck_require__(1923);
// EXTERNAL MODULE: ./build/capture/revision.js
var revision = __nccwpck_require__(904);
// EXTERNAL MODULE: ./build/json.js + 1 modules
var json = __nccwpck_require__(9489);
// EXTERNAL MODULE: ./build/limits.js
var limits = __nccwpck_require__(7598);
// EXTERNAL MODULE: ./build/secrets.js
var secrets = __nccwpck_require__(5009);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __nccwpck_require__(7030);
;// CONCATENATED MODULE: ./build/capture/lines.js

const NEWLINE = 10;
/**
 * Hands over the whole lines of a stream, many at a time. A line past the size limit ends the reading. Returns the way
 * to what has come since the last newline.
 */
function readLines(stream, take, overflow) {
    let partial = [];
    let bytes = 0;
    stream.on('data', (chunk) => {
        const end = chunk.lastIndexOf(NEWLINE);
        bytes += end < 0 ? chunk.length : chunk.indexOf(NEWLINE);
        if (bytes > limits/* LIMITS */.b1.bytes) {
            partial = [];
            stream.destroy();
            return overflow();
        }
        if (end < 0)
            return void partial.push(chunk);
        const lines = Buffer.concat([...partial, chunk.subarray(0, end)]).toString();
        partial = [chunk.subarray(end + 1)];
        bytes = chunk.length - end - 1;
        take(lines);
    });
    return () => Buffer.concat(partial).toString();
}

;// CONCATENATED MODULE: ./build/capture/stdio.js






const SHORT_LINE = 2 ** 20;
const OUTPUT = "the server's output";
function parseOutput(text) {
    // A short line cannot cost much to parse, and the definitions in it are measured later.
    if (text.length > SHORT_LINE)
        (0,limits/* enforceDepthOfText */.Yn)(text, OUTPUT);
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** The message on a line, also behind a banner that lacks its newline. Anything else is junk. */
function messageOn(line, parse = parseOutput) {
    const start = line.search(/\{\s*"/);
    if (start < 0 || !line.includes('"jsonrpc"'))
        return undefined;
    const text = line.slice(start).trimEnd();
    const message = parse(text);
    return (0,json/* isObject */.Gv)(message) && 'jsonrpc' in message ? [message, text] : undefined;
}
function openStdio(server, command, options) {
    const process = new ServerProcess(command, server.cwd, { ...options.environment, ...server.env });
    const { stdin, stdout, stderr } = process.child;
    options.log(stderr);
    const ended = new Promise((resolve) => {
        process.ended.then(({ how, started }) => resolve(new (started ? channel/* ServerEnded */.K : failure/* Failure */.HR)(`the server ${how}`)));
        const stop = (failure) => {
            stdout.destroy();
            resolve(failure);
        };
        const overflow = () => stop(new limits/* LimitExceeded */.nP('bytes', OUTPUT));
        let taken = 0;
        const take = (lines) => {
            taken += lines.length + 1;
            if (taken > options.allowance)
                return overflow();
            try {
                for (const line of lines.includes('"jsonrpc"') ? lines.split('\n') : []) {
                    const found = messageOn(line, options.parse);
                    if (found)
                        options.receive(...found);
                }
            }
            catch (error) {
                if (error instanceof RangeError)
                    return stop(new limits/* LimitExceeded */.nP('depth', OUTPUT));
                if (!(error instanceof failure/* Failure */.HR))
                    throw error;
                stop(error);
            }
        };
        readLines(stdout, take, overflow);
    });
    return {
        ended,
        send: async (message, extras) => void stdin.write(`${extras?.text ?? JSON.stringify(message)}\n`),
        close: () => process.stop(),
    };
}

;// CONCATENATED MODULE: ./build/capture/connect.js





const RETRY_MS = 25;
const LOOPBACK = /^(?:localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;
/** Whether something on this machine answers at `url` before the server is started. It would be checked in its place. */
function isTaken({ hostname, port, protocol }) {
    return new Promise((resolve) => {
        if (!LOOPBACK.test(hostname))
            return resolve(false);
        const socket = (0,external_node_net_.connect)(Number(port || (protocol === 'https:' ? 443 : 80)), hostname.replace(/[[\]]/g, ''));
        socket.on('error', () => resolve(false));
        socket.on('connect', () => {
            socket.destroy();
            resolve(true);
        });
    });
}
async function bootHttp(server, command, url, options) {
    if (await isTaken(new URL(url))) {
        throw new failure/* Failure */.HR(`another process listens on port ${new URL(url).port} already; end it, or leave out the command`);
    }
    const process = new ServerProcess(command, server.cwd, { ...options.environment, ...server.env });
    options.log(process.child.stdout);
    options.log(process.child.stderr);
    const { openHttp, Unreachable } = await Promise.all(/* import() */[__nccwpck_require__.e(164), __nccwpck_require__.e(430), __nccwpck_require__.e(125)]).then(__nccwpck_require__.bind(__nccwpck_require__, 3125));
    const http = openHttp(server, url, options);
    let booting = true;
    const deadline = performance.now() + (server.timeout + 1) * 1000;
    // A launcher may exit with 0 and leave the server running.
    const died = process.ended.then(({ how, clean }) => (clean ? http.ended : new failure/* Failure */.HR(`the server ${how}`)));
    return {
        ended: Promise.race([died, http.ended]),
        async send(message, extras) {
            for (;;) {
                try {
                    await http.send(message, extras);
                    booting = false;
                    return;
                }
                catch (error) {
                    booting &&= error instanceof Unreachable && performance.now() < deadline;
                    if (!booting)
                        throw error;
                    await (0,promises_.setTimeout)(RETRY_MS);
                }
            }
        },
        async close() {
            booting = false;
            await http.close();
            await process.stop();
        },
    };
}
/** Boots or reaches a server. A stdio server is spawned before anything else is loaded. */
async function connect(server, options) {
    const { command, url } = server;
    if (url === undefined)
        return openStdio(server, command ?? [], options);
    return command ? bootHttp(server, command, url, options) : (await Promise.all(/* import() */[__nccwpck_require__.e(164), __nccwpck_require__.e(430), __nccwpck_require__.e(125)]).then(__nccwpck_require__.bind(__nccwpck_require__, 3125))).openHttp(server, url, options);
}

;// CONCATENATED MODULE: ./build/capture/environment.js
/** What MCP clients pass to a server by default. */
const OF_CLIENTS = process.platform === 'win32'
    ? /^(?:APPDATA|COMSPEC|HOME(?:DRIVE|PATH)|LOCALAPPDATA|PATH(?:EXT)?|PROCESSOR_ARCHITECTURE|PROGRAM(?:DATA|FILES|FILES\(X86\)|W6432)|SYSTEM(?:DRIVE|ROOT)|TEMP|USER(?:NAME|PROFILE)|WINDIR)$/i
    : /^(?:HOME|LOGNAME|PATH|SHELL|TERM|USER)$/;
const OF_PROXIES = /^(?:https?|all|no)_proxy$|^NODE_USE_ENV_PROXY$/i;
const OF_CERTIFICATES = /^(?:NODE_EXTRA_CA_CERTS|SSL_CERT_(?:FILE|DIR)|(?:REQUESTS|CURL)_CA_BUNDLE|PIP_CERT|npm_config_cafile)$/i;
const OF_CACHES = /^(?:npm_config_(?:cache|registry)|XDG_CACHE_HOME|(?:UV|PIP)_(?:CACHE_DIR|INDEX_URL)|UV_(?:DEFAULT_INDEX|PYTHON_INSTALL_DIR)|YARN_CACHE_FOLDER|COREPACK_HOME|GO(?:MODCACHE|CACHE|PATH|PROXY)|(?:CARGO|RUSTUP)_HOME)$/i;
/** So that a laptop and CI take the same snapshot, and a job's token is not handed over. */
function minimalEnvironment() {
    const passed = [OF_CLIENTS, OF_PROXIES, OF_CERTIFICATES, OF_CACHES];
    return Object.fromEntries(Object.entries(process.env).filter(([name]) => passed.some((names) => names.test(name))));
}

;// CONCATENATED MODULE: ./build/version.js
const VERSION = '1.0.0';

;// CONCATENATED MODULE: ./build/capture/handshake.js







const CLIENT = { name: 'driftgate', version: VERSION };
/** Servers list more to a client that can do more, and the snapshot is to hold the widest surface. */
const CAPABILITIES = {
    roots: { listChanged: true },
    sampling: { tools: {} },
    elicitation: { form: {}, url: {} },
    tasks: { requests: { sampling: { createMessage: {} }, elicitation: { create: {} } } },
};
/** How long `server/discover` may go unanswered before `initialize` is sent as well. */
const PATIENCE_MS = 1_000;
/** How long an answer to the first is still waited for once the second has one. */
const OVERTAKE_MS = 250;
/** `undefined` if the server turned the request down, as a server of the other era does. */
async function unlessRefused(reply) {
    try {
        return (await reply).result;
    }
    catch (error) {
        if (error instanceof capture_requests/* RpcError */.Qc || (error instanceof channel/* Rejected */.H && ![401, 403].includes(error.status)))
            return undefined;
        throw error;
    }
}
/**
 * Speaks the newest revision that the server knows, or the `pinned` one, on one connection.
 *
 * Silence after `server/discover` is a slow boot or an old server that ignores what it does not know. So `initialize`
 * follows it, inside the new revision's envelope: an old server reads past that, and a new one stays in its own era.
 */
async function shakeHands(requests, pinned, overStdio) {
    const hello = { protocolVersion: pinned ?? revision/* LEGACY */.qx, capabilities: CAPABILITIES, clientInfo: CLIENT };
    let early;
    if (pinned === undefined || pinned >= revision/* MODERN */.Sd) {
        const protocolVersion = pinned ?? revision/* MODERN */.Sd;
        const params = (0,revision/* envelope */.RE)(protocolVersion, CLIENT, CAPABILITIES);
        const discovery = unlessRefused(requests.ask('server/discover', params));
        const patient = overStdio && pinned === undefined;
        const silent = patient && (await Promise.race([discovery, (0,promises_.setTimeout)(PATIENCE_MS, 'silent', { ref: false })])) === 'silent';
        early = silent ? unlessRefused(requests.ask('initialize', { ...hello, ...params })) : undefined;
        const overtaken = early?.then((answer) => (answer ? (0,promises_.setTimeout)(OVERTAKE_MS, undefined) : discovery));
        const result = await Promise.race([discovery, overtaken ?? discovery]);
        if (result && (0,json/* listOf */.c3)(result.supportedVersions).includes(protocolVersion))
            return { protocolVersion, result, params };
        if (pinned)
            throw new failure/* Failure */.HR(`the server does not speak the protocol revision ${pinned}`);
    }
    const result = (await early) ?? (await requests.ask('initialize', hello)).result;
    const { protocolVersion } = result;
    if (typeof protocolVersion !== 'string')
        throw new failure/* Failure */.HR('the server answered `initialize` without a `protocolVersion`');
    await requests.channel.send({ jsonrpc: '2.0', method: 'notifications/initialized' });
    return { protocolVersion, result, params: {} };
}

;// CONCATENATED MODULE: ./build/capture/pages.js





/** Every page of a list, each entry as the server sent it. */
async function listAll(requests, list, params, tally) {
    const { method } = manifest/* LISTS */.m5[list];
    const pages = [];
    const cursors = new Set();
    for (let cursor = null;;) {
        const page = pages.length + 1;
        (0,limits/* enforce */.FE)('pages', page, `\`${method}\``);
        let result;
        try {
            const reply = await requests.ask(method, cursor === null ? params : { ...params, cursor });
            result = reply.result;
            tally.bytes += reply.bytes;
        }
        catch (error) {
            if (error instanceof capture_requests/* RpcError */.Qc && error.code === capture_requests/* METHOD_NOT_FOUND */.X$ && list !== 'tools' && page === 1)
                return [];
            throw error instanceof failure/* Failure */.HR && page > 1
                ? new failure/* Failure */.HR(`${error.message} (page ${page} of \`${method}\`)`)
                : error;
        }
        const entries = result[list];
        if (!Array.isArray(entries))
            throw new failure/* Failure */.HR(`page ${page} of \`${method}\` holds no \`${list}\` list`);
        pages.push(entries);
        tally.items += entries.length;
        (0,limits/* enforce */.FE)('items', tally.items, 'the manifest');
        (0,limits/* enforce */.FE)('bytes', tally.bytes, 'the manifest');
        // The empty string is a cursor like any other.
        cursor = result.nextCursor ?? null;
        if (cursor === null)
            return pages.flat();
        if (!(0,json/* isScalar */.jn)(cursor))
            throw new failure/* Failure */.HR(`the \`nextCursor\` on page ${page} of \`${method}\` is not a string`);
        if (cursors.has(cursor))
            throw new failure/* Failure */.HR(`\`${method}\` loops: page ${page} repeats an earlier cursor`);
        cursors.add(cursor);
    }
}

;// CONCATENATED MODULE: ./build/capture/param-headers.js

function encoded(value) {
    const plain = /^[!-~](?:[\t -~]*[!-~])?$/.test(value) && !/^=\?base64\?.*\?=$/.test(value);
    return plain ? value : `=?base64?${Buffer.from(value).toString('base64')}?=`;
}
/** The HTTP headers into which `x-mcp-header` copies the arguments of a call. */
function paramHeaders(schema, value) {
    const pairs = (0,json/* entriesOf */.Mc)((0,json/* own */.ZV)(schema, 'properties')).flatMap(([key, inner]) => {
        const [header, member] = [(0,json/* own */.ZV)(inner, 'x-mcp-header'), (0,json/* own */.ZV)(value, key)];
        if (member === undefined || member === null)
            return [];
        if (!(0,json/* isScalar */.jn)(member))
            return Object.entries(paramHeaders(inner, member));
        return typeof header === 'string' ? [[`Mcp-Param-${header}`, encoded(String(member))]] : [];
    });
    return Object.fromEntries(pairs);
}

;// CONCATENATED MODULE: ./build/capture/session.js











/** A server that says that a list changed while we read it is asked again, this many times in all. */
const ROUNDS = 3;
const LOG = { bytes: 64 * 1024, lines: 20, width: 500 };
/** A server may ask things of its client, and some wait for the answer before they list. */
const ANSWERS = new Map([
    ['ping', {}],
    ['roots/list', { roots: [] }],
    ['elicitation/create', { action: 'decline' }],
]);
/** One connection to a server, as its client. */
class Session {
    server;
    requests;
    greeting;
    changed = false;
    output = Buffer.alloc(0);
    redact;
    constructor(server) {
        this.server = server;
        this.redact = (0,secrets/* redactor */.$p)(server.secrets);
    }
    get greeted() {
        return this.greeting !== undefined;
    }
    get pending() {
        return this.requests?.pending;
    }
    /** The end of what the server logged, without secrets. */
    get log() {
        const lines = this.redact(this.output.toString()).trimEnd().split(/\r?\n/);
        // A line whose start is cut off may hold the second half of a secret.
        const whole = this.output.length < LOG.bytes ? lines : lines.length > 1 ? lines.slice(1) : [lines.join('').slice(-LOG.width)];
        return whole.slice(-LOG.lines).flatMap((line) => (line === '' ? [] : [line.slice(0, LOG.width)]));
    }
    /** Connects, and lists all that the server offers. */
    async list(revision) {
        const channel = await connect(this.server, {
            environment: minimalEnvironment(),
            allowance: 2 * limits/* LIMITS */.b1.bytes,
            receive: (message, text) => this.receive(message, text),
            log: (output) => this.keep(output),
        });
        const requests = new capture_requests/* Requests */.lv(channel, this.redact);
        this.requests = requests;
        this.greeting = await shakeHands(requests, revision, this.server.url === undefined);
        const { protocolVersion, result, params } = this.greeting;
        const { capabilities, instructions } = result;
        const listing = {
            protocolVersion,
            capabilities,
            instructions: instructions ?? undefined,
            tools: [],
            prompts: [],
            resourceTemplates: [],
        };
        const offered = manifest/* LIST_NAMES */.Kv.filter((list) => list === 'tools' || (0,json/* own */.ZV)(capabilities, manifest/* LISTS */.m5[list].capability));
        for (let round = 1; round === 1 || (this.changed && round <= ROUNDS); round++) {
            this.changed = false;
            const tally = { bytes: 0, items: 0 };
            for (const list of offered)
                listing[list] = await listAll(requests, list, params, tally);
        }
        return listing;
    }
    async call(name, input, schema) {
        if (!this.requests || !this.greeting)
            throw new failure/* Failure */.HR('the server is not connected');
        const params = { ...this.greeting.params, name, arguments: input };
        return (await this.requests.ask('tools/call', params, paramHeaders(schema, input))).result;
    }
    async close() {
        await this.requests?.channel.close();
    }
    keep(output) {
        output.on('data', (chunk) => {
            this.output = Buffer.concat([this.output, chunk]).subarray(-LOG.bytes);
        });
    }
    receive(message, text) {
        const { id, method } = message;
        if (this.requests?.take(message, text) || typeof method !== 'string')
            return;
        if (method.endsWith('/list_changed'))
            this.changed = true;
        if (id === undefined)
            return;
        const result = ANSWERS.get(method);
        const answer = result ? { result } : { error: { code: capture_requests/* METHOD_NOT_FOUND */.X$, message: 'Method not found' } };
        // If the answer is lost, so is the connection, and our own request reports that.
        this.requests?.channel.send({ jsonrpc: '2.0', id, ...answer }).catch(() => { });
    }
}

;// CONCATENATED MODULE: ./build/capture/capture.js








async function capture(target, mask) {
    let session;
    try {
        const server = target.resolve();
        const list = async () => {
            let current = new Session(server);
            session = current;
            const listing = await current.list(server.protocolVersion).catch(async (error) => {
                if (!(error instanceof channel/* ServerEnded */.K) || current.greeted || server.protocolVersion || current !== session)
                    throw error;
                // Some servers exit on any request before `initialize`, and only they are booted twice.
                await current.close();
                current = new Session(server);
                session = current;
                return current.list(revision/* LEGACY */.qx);
            });
            return { manifest: (0,manifest/* manifestOf */.$V)(listing, 'the manifest', (0,normalize/* scrubOf */.Pp)(server.secrets, mask)), session: current };
        };
        return await (0,capture_requests/* within */.ux)(server.timeout, list(), () => {
            const waitingFor = session?.pending ? `, with no answer to \`${session.pending}\`` : '';
            return `the server timed out after ${server.timeout} s${waitingFor}; raise \`timeout\` if it is only slow`;
        });
    }
    catch (error) {
        const last = session;
        session = undefined;
        await last?.close();
        if (error instanceof failure/* Failure */.HR)
            return { error: error.message, log: last?.log ?? [] };
        throw error;
    }
}
/**
 * Boots the servers side by side, at once, and returns the way to each one's capture. With `sparing`, other people's
 * servers are contacted only when their capture is asked for.
 */
function startCaptures(config, sparing) {
    const captures = new Map();
    const captureOf = (target) => (0,maps/* remember */.k)(captures, target, () => capture(target, config.mask));
    for (const target of config.targets)
        if (!(sparing && target.external))
            captureOf(target);
    return captureOf;
}

// EXTERNAL MODULE: ./build/config/config.js
var config_config = __nccwpck_require__(5169);
// EXTERNAL MODULE: ./node_modules/shlex/shlex.js
var shlex = __nccwpck_require__(5637);
// EXTERNAL MODULE: ./build/config/levels.js
var levels = __nccwpck_require__(9388);
// EXTERNAL MODULE: ./build/config/suggest.js
var suggest = __nccwpck_require__(5813);
;// CONCATENATED MODULE: ./build/config/inputs.js





const INPUT_NAMES = [
    ...['command', 'url', 'env', 'headers', 'config', 'servers', 'working-directory', 'mode', 'report', 'fail-on'],
    ...['comment', 'timeout', 'probe', 'sarif-file', 'github-token'],
];
/** Read from the environment as `@actions/core` would, so that the server can boot while that library loads. */
function input(name) {
    return process.env[`INPUT_${name.toUpperCase()}`]?.trim() || undefined;
}
function choice(name, choices, fallback) {
    const value = input(name) ?? fallback;
    const chosen = choices.find((one) => one === value.toLowerCase());
    if (chosen)
        return chosen;
    throw new failure/* Failure */.HR(`the input ${(0,build_text/* quote */.hD)(name)} cannot be ${(0,build_text/* quote */.hD)(value)}; ${(0,suggest/* suggestion */.h)(value, choices)}`);
}
function lines(name) {
    const all = (input(name) ?? '').split('\n').map((line) => line.trim());
    return all.filter((line) => line !== '' && !line.startsWith('#'));
}
function commandOf(line) {
    let words;
    try {
        words = (0,shlex/* split */.lD)(line.replace(/\\\r?\n/g, ' '));
    }
    catch (error) {
        throw new failure/* Failure */.HR(`the input \`command\` has an unclosed quote or escape (${(0,failure/* messageOf */.bD)(error)})`);
    }
    if (/^\w+=/.test(words[0] ?? ''))
        throw new failure/* Failure */.HR('the input `command` starts with a variable; move it to the input `env`');
    const operator = words.find((word) => ['&&', '||', '|'].includes(word));
    if (operator)
        throw new failure/* Failure */.HR(`the input \`command\` runs without a shell, so ${(0,build_text/* quote */.hD)(operator)} has no meaning; wrap it in \`sh -c '…'\``);
    return words;
}
function secondsOf(text, what) {
    if (Number(text) > 0)
        return Number(text);
    throw new failure/* Failure */.HR(`${what} must be a number of seconds above 0, not ${(0,build_text/* quote */.hD)(text)}`);
}
function readInputs() {
    for (const variable of Object.keys(process.env).filter((key) => key.startsWith('INPUT_'))) {
        // A job may have variables of its own that start this way, so a name is taken for an input only if it looks like one.
        const name = variable.slice('INPUT_'.length).toLowerCase();
        const inputLike = name.includes('-') || name === 'token' || (0,suggest/* nearest */.p)(name, INPUT_NAMES) !== undefined;
        if (inputLike && !INPUT_NAMES.includes(name)) {
            throw new failure/* Failure */.HR(`unknown input ${(0,build_text/* quote */.hD)(name)} under \`with\`; ${(0,suggest/* suggestion */.h)(name, INPUT_NAMES)}`);
        }
    }
    const [command, timeout] = [input('command'), input('timeout')];
    const flag = (name, fallback) => choice(name, ['true', 'false'], fallback) === 'true';
    return {
        command: command === undefined ? undefined : commandOf(command),
        url: input('url'),
        env: lines('env'),
        headers: lines('headers'),
        config: input('config'),
        servers: input('servers')
            ?.split(/[\s,]+/)
            .filter(Boolean) ?? [],
        timeout: timeout === undefined ? undefined : secondsOf(timeout, 'the input `timeout`'),
        workingDirectory: input('working-directory') ?? '.',
        mode: choice('mode', ['check', 'snapshot', 'comment'], 'check'),
        report: input('report'),
        failOn: choice('fail-on', levels/* FAIL_LEVELS */.fN, 'high'),
        comment: flag('comment', 'true'),
        probe: flag('probe', 'false'),
        sarifFile: input('sarif-file'),
        token: input('github-token'),
    };
}

// EXTERNAL MODULE: ./build/github/event.js
var github_event = __nccwpck_require__(6830);
;// CONCATENATED MODULE: ./build/github/start.js








/** Events whose job holds a write token and secrets, whoever opened the pull request. */
const PRIVILEGED = ['pull_request_target', 'workflow_run'];
/** Reads the inputs and boots the servers. Loads nothing of GitHub's, and never rejects. */
async function startStep() {
    let context;
    try {
        const [inputs, event] = [readInputs(), await (0,github_event/* readEvent */.j_)()];
        if (inputs.mode !== 'comment' && PRIVILEGED.includes(event.name)) {
            throw new failure/* Failure */.HR(`driftgate does not boot a server on ${(0,build_text/* quote */.hD)(event.name)}: a pull request's code would run beside a write token and your secrets. Check on \`pull_request\`, and use \`mode: comment\` here`);
        }
        const workspace = (0,external_node_fs_.realpathSync)(process.env.GITHUB_WORKSPACE || '.');
        context = { inputs, event, workspace };
        if (inputs.mode === 'comment')
            return { context };
        try {
            process.chdir((0,external_node_path_.resolve)(workspace, inputs.workingDirectory));
        }
        catch {
            throw new failure/* Failure */.HR(`the \`working-directory\` ${(0,build_text/* quote */.hD)(inputs.workingDirectory)} does not exist`);
        }
        if (!(0,external_node_path_.isAbsolute)(inputs.workingDirectory) &&
            (0,external_node_path_.relative)((0,external_node_fs_.realpathSync)('.'), (0,external_node_path_.resolve)(workspace, inputs.workingDirectory)) !== '') {
            throw new failure/* Failure */.HR('the `working-directory` goes through a symbolic link, which a pull request could point anywhere; name the folder itself');
        }
        const config = await (0,config_config/* loadConfig */.Z9)(inputs);
        const sparing = inputs.mode === 'check' && (event.pull !== undefined || event.name === 'merge_group');
        return { context, booting: { config, captureOf: startCaptures(config, sparing) } };
    }
    catch (error) {
        return { context, error };
    }
}

;// CONCATENATED MODULE: ./build/action.js


// The servers are spawned first, and everything else loads while they boot.
startStep()
    .then(async (step) => (await Promise.all(/* import() */[__nccwpck_require__.e(486), __nccwpck_require__.e(185)]).then(__nccwpck_require__.bind(__nccwpck_require__, 185))).runStep(step))
    .then(exitWith);

})();

module.exports = __webpack_exports__;
/******/ })()
;