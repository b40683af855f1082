import { Bn as codes, Br as isViolation, Ci as own, Gn as toPlainText, Gt as namesVariant, Hn as list, Ht as describeFinding, Kn as words, Ln as amount, Mr as groupBy, Pt as listMainServers, Rr as hasSignal, Ti as parsePointer, Un as prose, Vn as join, Vt as RULES_BY_ID, Wn as say, Xt as parameterRemoved, Yt as parameterAdded, Zt as parameterRenamed, _n as describeOldCalls, en as itemRenamed, gi as formatJson, oi as clip, si as clipAtWord, tn as hintWidened, vi as isObject, vn as namePlace, yn as describeEvidence, zn as code } from "./embedded.js";
// node_modules/diff/libesm/util/yield.js
let enqueueTaskCalls = 0;
let lastSetTimeoutTime = 0;
function enqueueTask(callback) {
	if (++enqueueTaskCalls % 10 == 0 && Date.now() - lastSetTimeoutTime >= 50) {
		lastSetTimeoutTime = Date.now();
		setTimeout(callback, 0);
		return;
	}
	const { port1, port2 } = new MessageChannel();
	port1.onmessage = () => {
		port1.close();
		callback();
	};
	port2.postMessage(void 0);
}
// node_modules/diff/libesm/diff/base.js
var Diff = class Diff {
	diff(oldStr, newStr, options = {}) {
		let callback;
		if (typeof options === "function") {
			callback = options;
			options = {};
		} else if ("callback" in options) callback = options.callback;
		const oldString = this.castInput(oldStr, options);
		const newString = this.castInput(newStr, options);
		const oldTokens = this.removeEmpty(this.tokenize(oldString, options));
		const newTokens = this.removeEmpty(this.tokenize(newString, options));
		return this.diffWithOptionsObj(oldTokens, newTokens, options, callback);
	}
	diffWithOptionsObj(oldTokens, newTokens, options, callback) {
		var _a;
		const done = (lastComponent) => {
			let components = [];
			for (let component = lastComponent; component;) {
				const previous = component.previousComponent;
				delete component.previousComponent;
				components.push(component);
				component = previous;
			}
			components.reverse();
			if (plan) components = this.expandDiscarded(components, plan, options);
			let value = this.buildValues(components, newTokens, oldTokens);
			value = this.postProcess(value, options);
			if (callback) {
				enqueueTask(function() {
					callback(value);
				});
				return;
			} else return value;
		};
		let editLength = 1;
		let maxEditLength = oldTokens.length + newTokens.length;
		if (options.maxEditLength != null) maxEditLength = Math.min(maxEditLength, options.maxEditLength);
		const maxExecutionTime = (_a = options.timeout) !== null && _a !== void 0 ? _a : 1e400;
		const abortAfterTimestamp = Date.now() + maxExecutionTime;
		const oldNormalizedAll = oldTokens.map((token) => this.normalizeToken(token, options)), newNormalizedAll = newTokens.map((token) => this.normalizeToken(token, options));
		const plan = this.buildDiscardPlan(oldTokens, newTokens, oldNormalizedAll, newNormalizedAll, options);
		const oldNormalized = plan ? plan.discard.oldSkNorm : oldNormalizedAll;
		const newNormalized = plan ? plan.discard.newSkNorm : newNormalizedAll;
		const newLen = newNormalized.length, oldLen = oldNormalized.length;
		if (plan) maxEditLength -= plan.discard.discardedOld + plan.discard.discardedNew;
		if (maxEditLength < 0) {
			if (callback) enqueueTask(function() {
				callback(void 0);
			});
			return;
		}
		const initialPath = {
			oldPos: -1,
			lastComponent: void 0
		};
		let newPos = this.extractCommon(initialPath, newNormalized, oldNormalized, 0, options);
		if (initialPath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) return done(initialPath.lastComponent);
		const offset = newLen + 1;
		const bestPath = new Array(oldLen + newLen + 3);
		bestPath[offset] = initialPath;
		let minDiagonalToConsider = -1e400, maxDiagonalToConsider = 1e400;
		if (initialPath.oldPos + 1 >= oldLen) maxDiagonalToConsider = -1;
		if (newPos + 1 >= newLen) minDiagonalToConsider = 1;
		const execEditLength = () => {
			for (let k = Math.max(minDiagonalToConsider, -editLength); k <= Math.min(maxDiagonalToConsider, editLength); k += 2) {
				let basePath;
				const removePath = bestPath[offset + k - 1], addPath = bestPath[offset + k + 1];
				if (removePath) bestPath[offset + k - 1] = void 0;
				const canAdd = addPath && addPath.oldPos - k < newLen;
				const canRemove = removePath && removePath.oldPos + 1 < oldLen;
				if (!canAdd && !canRemove) {
					bestPath[offset + k] = void 0;
					continue;
				}
				if (!canRemove || canAdd && removePath.oldPos < addPath.oldPos) basePath = this.addToPath(addPath, true, false, 0, options);
				else basePath = this.addToPath(removePath, false, true, 1, options);
				newPos = this.extractCommon(basePath, newNormalized, oldNormalized, k, options);
				if (basePath.oldPos + 1 >= oldLen && newPos + 1 >= newLen) return done(basePath.lastComponent) || true;
				else {
					bestPath[offset + k] = basePath;
					if (basePath.oldPos + 1 >= oldLen) maxDiagonalToConsider = Math.min(maxDiagonalToConsider, k - 1);
					if (newPos + 1 >= newLen) minDiagonalToConsider = Math.max(minDiagonalToConsider, k + 1);
				}
			}
			editLength++;
		};
		if (callback) (function exec() {
			enqueueTask(function() {
				if (editLength > maxEditLength || Date.now() > abortAfterTimestamp) return callback(void 0);
				if (!execEditLength()) exec();
			});
		})();
		else while (editLength <= maxEditLength && Date.now() <= abortAfterTimestamp) {
			const ret = execEditLength();
			if (ret) return ret;
		}
	}
	addToPath(path, added, removed, oldPosInc, options) {
		const last = path.lastComponent;
		if (last && !options.oneChangePerToken && last.added === added && last.removed === removed) return {
			oldPos: path.oldPos + oldPosInc,
			lastComponent: {
				count: last.count + 1,
				added,
				removed,
				previousComponent: last.previousComponent
			}
		};
		else return {
			oldPos: path.oldPos + oldPosInc,
			lastComponent: {
				count: 1,
				added,
				removed,
				previousComponent: last
			}
		};
	}
	extractCommon(basePath, newTokens, oldTokens, k, options) {
		const newLen = newTokens.length, oldLen = oldTokens.length;
		let oldPos = basePath.oldPos, newPos = oldPos - k, commonCount = 0;
		while (newPos + 1 < newLen && oldPos + 1 < oldLen && this.equals(oldTokens[oldPos + 1], newTokens[newPos + 1], options)) {
			newPos++;
			oldPos++;
			commonCount++;
			if (options.oneChangePerToken) basePath.lastComponent = {
				count: 1,
				previousComponent: basePath.lastComponent,
				added: false,
				removed: false
			};
		}
		if (commonCount && !options.oneChangePerToken) basePath.lastComponent = {
			count: commonCount,
			previousComponent: basePath.lastComponent,
			added: false,
			removed: false
		};
		basePath.oldPos = oldPos;
		return newPos;
	}
	equals(left, right, options) {
		if (options.comparator) return options.comparator(left, right);
		else return left === right;
	}
	normalizeToken(token, options) {
		if (options.ignoreCase && typeof token === "string") return token.toLowerCase();
		return token;
	}
	buildDiscardPlan(oldTokens, newTokens, oldNormalized, newNormalized, options) {
		if (options.comparator) return;
		if (this.equals !== Diff.prototype.equals) return;
		const minLen = Math.min(oldNormalized.length, newNormalized.length);
		let prefixLen = 0;
		while (prefixLen < minLen && oldNormalized[prefixLen] === newNormalized[prefixLen]) prefixLen++;
		const oldValues = new Set();
		for (let i = prefixLen; i < oldNormalized.length; i++) oldValues.add(oldNormalized[i]);
		const newValues = new Set();
		for (let i = prefixLen; i < newNormalized.length; i++) newValues.add(newNormalized[i]);
		function buildSkeleton(norm, otherValues) {
			const skNorm = [];
			const skToOrig = [];
			for (let i = prefixLen; i < norm.length; i++) if (!Number.isNaN(norm[i]) && otherValues.has(norm[i])) {
				skNorm.push(norm[i]);
				skToOrig.push(i);
			}
			return {
				skNorm,
				skToOrig
			};
		}
		const oldS = buildSkeleton(oldNormalized, newValues);
		const newS = buildSkeleton(newNormalized, oldValues);
		return {
			prefixLen,
			discard: {
				oldSkNorm: oldS.skNorm,
				newSkNorm: newS.skNorm,
				oldSkToOrig: oldS.skToOrig,
				newSkToOrig: newS.skToOrig,
				discardedOld: oldNormalized.length - prefixLen - oldS.skNorm.length,
				discardedNew: newNormalized.length - prefixLen - newS.skNorm.length
			}
		};
	}
	expandDiscarded(components, plan, options) {
		const { prefixLen, discard } = plan;
		const endOld = prefixLen + discard.discardedOld + discard.oldSkNorm.length;
		const endNew = prefixLen + discard.discardedNew + discard.newSkNorm.length;
		const out = [];
		function emit(count, added, removed) {
			if (options.oneChangePerToken) for (let i = 0; i < count; i++) out.push({
				added,
				removed,
				count: 1
			});
			else if (count) out.push({
				added,
				removed,
				count
			});
		}
		emit(prefixLen, false, false);
		let skOld = 0, skNew = 0;
		let oldGapStart = prefixLen, newGapStart = prefixLen;
		for (const component of components) if (component.added) skNew += component.count;
		else if (component.removed) skOld += component.count;
		else {
			let equalCount = 0;
			for (let i = 0; i < component.count; i++) {
				const oldGapEnd = discard.oldSkToOrig[skOld++];
				const newGapEnd = discard.newSkToOrig[skNew++];
				if (oldGapEnd !== oldGapStart || newGapEnd !== newGapStart) {
					emit(equalCount, false, false);
					equalCount = 0;
					emit(oldGapEnd - oldGapStart, false, true);
					emit(newGapEnd - newGapStart, true, false);
				}
				equalCount++;
				oldGapStart = oldGapEnd + 1;
				newGapStart = newGapEnd + 1;
			}
			emit(equalCount, false, false);
		}
		emit(endOld - oldGapStart, false, true);
		emit(endNew - newGapStart, true, false);
		return out;
	}
	removeEmpty(array) {
		const ret = [];
		for (let i = 0; i < array.length; i++) if (array[i]) ret.push(array[i]);
		return ret;
	}
	castInput(value, options) {
		return value;
	}
	tokenize(value, options) {
		return Array.from(value);
	}
	join(chars) {
		return chars.join("");
	}
	postProcess(changeObjects, options) {
		return changeObjects;
	}
	get useLongestToken() {
		return false;
	}
	buildValues(components, newTokens, oldTokens) {
		const componentLen = components.length;
		let componentPos = 0, newPos = 0, oldPos = 0;
		for (; componentPos < componentLen; componentPos++) {
			const component = components[componentPos];
			if (!component.removed) {
				if (!component.added && this.useLongestToken) {
					let value = newTokens.slice(newPos, newPos + component.count);
					value = value.map(function(value, i) {
						const oldValue = oldTokens[oldPos + i];
						return oldValue.length > value.length ? oldValue : value;
					});
					component.value = this.join(value);
				} else component.value = this.join(newTokens.slice(newPos, newPos + component.count));
				newPos += component.count;
				if (!component.added) oldPos += component.count;
			} else {
				component.value = this.join(oldTokens.slice(oldPos, oldPos + component.count));
				oldPos += component.count;
			}
		}
		return components;
	}
};
// node_modules/diff/libesm/diff/character.js
var CharacterDiff = class extends Diff {};
new CharacterDiff();
// node_modules/diff/libesm/util/string.js
function longestCommonPrefix(str1, str2) {
	let i = 0;
	for (; i < str1.length && i < str2.length; i++) if (str1[i] != str2[i]) return str1.slice(0, i);
	return str1.slice(0, i);
}
function longestCommonSuffix(str1, str2) {
	let i;
	if (!str1 || !str2 || str1[str1.length - 1] != str2[str2.length - 1]) return "";
	for (i = 0; i < str1.length && i < str2.length; i++) if (str1[str1.length - (i + 1)] != str2[str2.length - (i + 1)]) return str1.slice(-i);
	return str1.slice(-i);
}
function replacePrefix(string, oldPrefix, newPrefix) {
	if (string.slice(0, oldPrefix.length) != oldPrefix) throw Error(`string ${JSON.stringify(string)} doesn't start with prefix ${JSON.stringify(oldPrefix)}; this is a bug`);
	return newPrefix + string.slice(oldPrefix.length);
}
function replaceSuffix(string, oldSuffix, newSuffix) {
	if (!oldSuffix) return string + newSuffix;
	if (string.slice(-oldSuffix.length) != oldSuffix) throw Error(`string ${JSON.stringify(string)} doesn't end with suffix ${JSON.stringify(oldSuffix)}; this is a bug`);
	return string.slice(0, -oldSuffix.length) + newSuffix;
}
function removePrefix(string, oldPrefix) {
	return replacePrefix(string, oldPrefix, "");
}
function removeSuffix(string, oldSuffix) {
	return replaceSuffix(string, oldSuffix, "");
}
function maximumOverlap(string1, string2) {
	return string2.slice(0, overlapCount(string1, string2));
}
function overlapCount(a, b) {
	let startA = 0;
	if (a.length > b.length) startA = a.length - b.length;
	let endB = b.length;
	if (a.length < b.length) endB = a.length;
	const map = Array(endB);
	let k = 0;
	map[0] = 0;
	for (let j = 1; j < endB; j++) {
		if (b[j] == b[k]) map[j] = map[k];
		else map[j] = k;
		while (k > 0 && b[j] != b[k]) k = map[k];
		if (b[j] == b[k]) k++;
	}
	k = 0;
	for (let i = startA; i < a.length; i++) {
		while (k > 0 && a[i] != b[k]) k = map[k];
		if (a[i] == b[k]) k++;
	}
	return k;
}
function segment(string, segmenter) {
	const parts = [];
	for (const segmentObj of Array.from(segmenter.segment(string))) {
		const segment = segmentObj.segment;
		if (parts.length && /\s/.test(parts[parts.length - 1]) && /\s/.test(segment)) parts[parts.length - 1] += segment;
		else parts.push(segment);
	}
	return parts;
}
function trailingWs(string, segmenter) {
	if (segmenter) return leadingAndTrailingWs(string, segmenter)[1];
	let i;
	for (i = string.length - 1; i >= 0; i--) if (!string[i].match(/\s/)) break;
	return string.substring(i + 1);
}
function leadingWs(string, segmenter) {
	if (segmenter) return leadingAndTrailingWs(string, segmenter)[0];
	const match = string.match(/^\s*/);
	return match ? match[0] : "";
}
function leadingAndTrailingWs(string, segmenter) {
	if (!segmenter) return [leadingWs(string), trailingWs(string)];
	if (segmenter.resolvedOptions().granularity != "word") throw new Error("The segmenter passed must have a granularity of \"word\"");
	const segments = segment(string, segmenter);
	const firstSeg = segments[0];
	const lastSeg = segments[segments.length - 1];
	return [/\s/.test(firstSeg) ? firstSeg : "", /\s/.test(lastSeg) ? lastSeg : ""];
}
// node_modules/diff/libesm/diff/word.js
const extendedWordChars = "a-zA-Z0-9_\\u{AD}\\u{C0}-\\u{D6}\\u{D8}-\\u{F6}\\u{F8}-\\u{2C6}\\u{2C8}-\\u{2D7}\\u{2DE}-\\u{2FF}\\u{1E00}-\\u{1EFF}";
const tokenizeIncludingWhitespace = new RegExp(`[${extendedWordChars}]+|\\s+|[^${extendedWordChars}]`, "ug");
var WordDiff = class extends Diff {
	normalizeToken(token, options) {
		return super.normalizeToken(token, options).trim();
	}
	tokenize(value, options = {}) {
		let parts;
		if (options.intlSegmenter) {
			const segmenter = options.intlSegmenter;
			if (segmenter.resolvedOptions().granularity != "word") throw new Error("The segmenter passed must have a granularity of \"word\"");
			parts = segment(value, segmenter);
		} else parts = value.match(tokenizeIncludingWhitespace) || [];
		const tokens = [];
		let prevPart = null;
		parts.forEach((part) => {
			if (/\s/.test(part)) {
				if (prevPart == null) tokens.push(part);
				else tokens.push(tokens.pop() + part);
			} else if (prevPart != null && /\s/.test(prevPart)) {
				if (tokens[tokens.length - 1] == prevPart) tokens.push(tokens.pop() + part);
				else tokens.push(prevPart + part);
			} else tokens.push(part);
			prevPart = part;
		});
		return tokens;
	}
	join(tokens) {
		return tokens.map((token, i) => {
			if (i == 0) return token;
			else return token.replace(/^\s+/, "");
		}).join("");
	}
	postProcess(changes, options) {
		if (!changes.length) return changes;
		if (!options.oneChangePerToken) {
			dedupeWhitespaceInDiff(changes, options.intlSegmenter);
			return changes;
		}
		const groupedChanges = [];
		let currentGroup = [changes.shift()];
		for (const change of changes) if (change.added == currentGroup[0].added && change.removed == currentGroup[0].removed) currentGroup.push(change);
		else {
			groupedChanges.push({
				added: currentGroup[0].added,
				removed: currentGroup[0].removed,
				value: this.join(currentGroup.map((change) => change.value)),
				count: currentGroup.length
			});
			currentGroup = [change];
		}
		groupedChanges.push({
			added: currentGroup[0].added,
			removed: currentGroup[0].removed,
			value: this.join(currentGroup.map((change) => change.value)),
			count: currentGroup.length
		});
		dedupeWhitespaceInDiff(groupedChanges, options.intlSegmenter);
		const result = [];
		for (const change of groupedChanges) for (const [i, token] of this.tokenize(change.value, options).entries()) result.push({
			added: change.added,
			removed: change.removed,
			value: i == 0 ? token : token.substring(leadingWs(token, options.intlSegmenter).length),
			count: 1
		});
		return result;
	}
};
new WordDiff();
function dedupeWhitespaceInDiff(changes, segmenter) {
	let lastKeep = null;
	let insertion = null;
	let deletion = null;
	changes.forEach((change) => {
		if (change.added) insertion = change;
		else if (change.removed) deletion = change;
		else {
			if (insertion || deletion) dedupeWhitespaceInChangeObjects(lastKeep, deletion, insertion, change, segmenter);
			lastKeep = change;
			insertion = null;
			deletion = null;
		}
	});
	if (insertion || deletion) dedupeWhitespaceInChangeObjects(lastKeep, deletion, insertion, null, segmenter);
}
function dedupeWhitespaceInChangeObjects(startKeep, deletion, insertion, endKeep, segmenter) {
	if (deletion && insertion) {
		const [oldWsPrefix, oldWsSuffix] = leadingAndTrailingWs(deletion.value, segmenter);
		const [newWsPrefix, newWsSuffix] = leadingAndTrailingWs(insertion.value, segmenter);
		if (startKeep) {
			const commonWsPrefix = longestCommonPrefix(oldWsPrefix, newWsPrefix);
			startKeep.value = replaceSuffix(startKeep.value, newWsPrefix, commonWsPrefix);
			deletion.value = removePrefix(deletion.value, commonWsPrefix);
			insertion.value = removePrefix(insertion.value, commonWsPrefix);
		}
		if (endKeep) {
			const commonWsSuffix = longestCommonSuffix(oldWsSuffix, newWsSuffix);
			endKeep.value = replacePrefix(endKeep.value, newWsSuffix, commonWsSuffix);
			deletion.value = removeSuffix(deletion.value, commonWsSuffix);
			insertion.value = removeSuffix(insertion.value, commonWsSuffix);
		}
	} else if (insertion) {
		if (startKeep) {
			const ws = leadingWs(insertion.value, segmenter);
			insertion.value = insertion.value.substring(ws.length);
		}
		if (endKeep) {
			const ws = leadingWs(endKeep.value, segmenter);
			endKeep.value = endKeep.value.substring(ws.length);
		}
	} else if (startKeep && endKeep) {
		const newWsFull = leadingWs(endKeep.value, segmenter), [delWsStart, delWsEnd] = leadingAndTrailingWs(deletion.value, segmenter);
		const newWsStart = longestCommonPrefix(newWsFull, delWsStart);
		deletion.value = removePrefix(deletion.value, newWsStart);
		const newWsEnd = longestCommonSuffix(removePrefix(newWsFull, newWsStart), delWsEnd);
		deletion.value = removeSuffix(deletion.value, newWsEnd);
		endKeep.value = replacePrefix(endKeep.value, newWsFull, newWsEnd);
		startKeep.value = replaceSuffix(startKeep.value, newWsFull, newWsFull.slice(0, newWsFull.length - newWsEnd.length));
	} else if (endKeep) {
		const endKeepWsPrefix = leadingWs(endKeep.value, segmenter);
		const overlap = maximumOverlap(trailingWs(deletion.value, segmenter), endKeepWsPrefix);
		deletion.value = removeSuffix(deletion.value, overlap);
	} else if (startKeep) {
		const overlap = maximumOverlap(trailingWs(startKeep.value, segmenter), leadingWs(deletion.value, segmenter));
		deletion.value = removePrefix(deletion.value, overlap);
	}
}
var WordsWithSpaceDiff = class extends Diff {
	tokenize(value) {
		const regex = new RegExp(`(\\r?\\n)|[${extendedWordChars}]+|[^\\S\\n\\r]+|[^${extendedWordChars}]`, "ug");
		return value.match(regex) || [];
	}
};
new WordsWithSpaceDiff();
// node_modules/diff/libesm/diff/line.js
var LineDiff = class extends Diff {
	constructor() {
		super(...arguments);
		this.tokenize = tokenize;
	}
	normalizeToken(token, options) {
		token = super.normalizeToken(token, options);
		if (options.ignoreWhitespace) {
			if (!options.newlineIsToken || !token.includes("\n")) token = token.trim();
		} else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
			if (token.endsWith("\n")) token = token.slice(0, -1);
		}
		return token;
	}
};
new LineDiff();
function tokenize(value, options) {
	if (options.stripTrailingCr) value = value.replace(/\r\n/g, "\n");
	if (options.newlineIsToken) {
		const tokens = value.split(/(\n|\r\n)/);
		if (!tokens[tokens.length - 1]) tokens.pop();
		return tokens;
	}
	return value.match(/.*?\n|.+$/gs) || [];
}
// node_modules/diff/libesm/diff/sentence.js
var SentenceDiff = class extends Diff {
	tokenize(value) {
		const result = [], sentenceBreak = /[.!?](\s+)/g;
		let tokenStartI = 0, match;
		while (match = sentenceBreak.exec(value)) {
			result.push(value.slice(tokenStartI, match.index + 1));
			result.push(match[1]);
			tokenStartI = sentenceBreak.lastIndex;
		}
		if (tokenStartI < value.length) result.push(value.slice(tokenStartI));
		return result;
	}
};
new SentenceDiff();
// node_modules/diff/libesm/diff/css.js
var CssDiff = class extends Diff {
	tokenize(value) {
		return value.split(/([{}:;,]|\s+)/);
	}
};
new CssDiff();
// node_modules/diff/libesm/diff/json.js
var JsonDiff = class extends Diff {
	constructor() {
		super(...arguments);
		this.tokenize = tokenize;
	}
	get useLongestToken() {
		return true;
	}
	castInput(value, options) {
		const { undefinedReplacement, stringifyReplacer = (k, v) => typeof v === "undefined" ? undefinedReplacement : v } = options;
		return typeof value === "string" ? value : JSON.stringify(canonicalize(value, null, null, stringifyReplacer), null, "  ");
	}
	normalizeToken(token, options) {
		return super.normalizeToken(token, options).replace(/,([\r\n])/g, "$1");
	}
};
new JsonDiff();
function canonicalize(obj, stack, replacementStack, replacer, key, holder = { "": obj }) {
	stack = stack || [];
	replacementStack = replacementStack || [];
	if (typeof obj === "object" && obj !== null || typeof obj === "function" || typeof obj === "bigint") {
		const toJSON = obj.toJSON;
		if (typeof toJSON === "function") obj = Reflect.apply(toJSON, obj, [key === void 0 ? "" : key]);
	}
	if (replacer) obj = Reflect.apply(replacer, holder, [key === void 0 ? "" : key, obj]);
	if ("isRawJSON" in JSON) {
		if ((0, JSON.isRawJSON)(obj)) return obj;
	}
	obj = unboxJsonPrimitiveWrapper(obj);
	if (typeof obj === "bigint") throw new TypeError("Do not know how to serialize a BigInt");
	if (key === void 0 && isUnrepresentableInJson(obj)) return;
	let i = 0;
	for (; i < stack.length; i += 1) if (stack[i] === obj) return replacementStack[i];
	let canonicalizedObj;
	if ("[object Array]" === Object.prototype.toString.call(obj)) {
		stack.push(obj);
		const length = obj.length;
		canonicalizedObj = new Array(length);
		replacementStack.push(canonicalizedObj);
		for (i = 0; i < length; i += 1) {
			const canonicalizedValue = canonicalize(obj[i], stack, replacementStack, replacer, String(i), obj);
			canonicalizedObj[i] = isUnrepresentableInJson(canonicalizedValue) ? null : canonicalizedValue;
		}
		stack.pop();
		replacementStack.pop();
		return canonicalizedObj;
	}
	if (typeof obj === "object" && obj !== null) {
		stack.push(obj);
		canonicalizedObj = Object.create(null);
		replacementStack.push(canonicalizedObj);
		const sortedKeys = [];
		let key;
		for (key in obj) if (Object.prototype.hasOwnProperty.call(obj, key)) sortedKeys.push(key);
		sortedKeys.sort();
		for (i = 0; i < sortedKeys.length; i += 1) {
			key = sortedKeys[i];
			const canonicalizedValue = canonicalize(obj[key], stack, replacementStack, replacer, key, obj);
			if (!isUnrepresentableInJson(canonicalizedValue)) canonicalizedObj[key] = canonicalizedValue;
		}
		stack.pop();
		replacementStack.pop();
	} else canonicalizedObj = obj;
	return canonicalizedObj;
}
function isUnrepresentableInJson(value) {
	return typeof value === "undefined" || typeof value === "function" || typeof value === "symbol";
}
function unboxJsonPrimitiveWrapper(value) {
	if (typeof value !== "object" || value === null) return value;
	const objectTag = Object.prototype.toString.call(value);
	try {
		switch (objectTag) {
			case "[object String]": return String.prototype.valueOf.call(value);
			case "[object Number]": return Number.prototype.valueOf.call(value);
			case "[object Boolean]": return Boolean.prototype.valueOf.call(value);
			case "[object BigInt]": return BigInt.prototype.valueOf.call(value);
			default: return value;
		}
	} catch (_a) {
		return value;
	}
}
// node_modules/diff/libesm/diff/array.js
var ArrayDiff = class extends Diff {
	tokenize(value) {
		return value.slice();
	}
	join(value) {
		return value;
	}
	removeEmpty(value) {
		return value;
	}
};
const arrayDiff = new ArrayDiff();
function diffArrays(oldArr, newArr, options) {
	return arrayDiff.diff(oldArr, newArr, options);
}
// src/core/report/edits.ts
const MAX_EDITS = 300;
const MAX_COMPARED_WORDS = 5e4;
const CONTEXT_WORDS = 6;
const MAX_MARKED_SPACES = 12;
const splitWords = (text) => text.match(/[^ \t\r\n]+/g) ?? [];
const dropStop = (word = "") => word.replace(/[.,;:]$/, "");
function keepLastWords(runs) {
	const kept = [];
	for (const [kind, words] of runs) {
		const [lastKind, gone = []] = kept.at(-1) ?? [];
		if (kind === "added" && lastKind === "removed" && gone.length === 1 && words.length > 1 && dropStop(gone[0]) === dropStop(words[0])) {
			kept.pop();
			const [, same = []] = kept.at(-1)?.[0] === "same" ? kept.pop() : [];
			kept.push(["same", [...same, ...words.slice(0, 1)]], ["added", words.slice(1)]);
		} else kept.push([kind, words]);
	}
	return kept;
}
function markSpacing(text) {
	const markRun = ({ length }) => ` ${length > MAX_MARKED_SPACES ? `(${length} spaces)` : "·".repeat(length)} `;
	return text.replace(/^ +| +$| {2,}/gm, markRun).replace(/\t/g, " ⇥ ").replace(/[\r\n]/g, " ↵ ");
}
function diffWords(before, after) {
	const isRespaced = splitWords(before).join(" ") === splitWords(after).join(" ");
	const [old = [], next = []] = [before, after].map((text) => splitWords(isRespaced ? markSpacing(text) : text));
	let [start, end] = [0, 0];
	const shortest = Math.min(old.length, next.length);
	while (start < shortest && old[start] === next[start]) start++;
	while (end < shortest - start && old.at(-1 - end) === next.at(-1 - end)) end++;
	const [gone, come] = [old.slice(start, old.length - end), next.slice(start, next.length - end)];
	const aligned = gone.length + come.length > MAX_COMPARED_WORDS ? void 0 : diffArrays(gone, come, { maxEditLength: MAX_EDITS });
	const kept = aligned?.reduce((sum, { added, removed, count }) => sum + (added || removed ? 0 : count), 0) ?? 0;
	const middle = aligned && 2 * kept >= Math.min(gone.length, come.length) ? aligned.map(({ added, removed, value }) => [added ? "added" : removed ? "removed" : "same", value]) : [["removed", gone], ["added", come]];
	const runs = keepLastWords([
		["same", old.slice(0, start)],
		...middle,
		["same", old.slice(old.length - end)]
	]);
	return runs.flatMap(([kind, words], at) => {
		const head = at === 0 ? [] : words.slice(0, CONTEXT_WORDS);
		const tail = at === runs.length - 1 ? [] : words.slice(-6);
		const shown = kind === "same" && words.length > head.length + tail.length + 1 ? [
			...head,
			"…",
			...tail
		] : words;
		return shown.length > 0 ? [{
			kind,
			text: shown.join(" ")
		}] : [];
	});
}
const ELLIPSIS = {
	kind: "same",
	text: "…"
};
const ENDS_SENTENCE = /[.!?。]["')\]]*$/;
function splitPieces(pieces, longestWord) {
	const chunk = new RegExp(`[^ ]{1,${longestWord}}`, "gu");
	return pieces.flatMap(({ kind, text }) => (text.match(chunk) ?? []).map((word) => ({
		kind,
		text: word
	})));
}
function joinWords(words) {
	const pieces = [];
	for (const { kind, text } of words) {
		const last = pieces.at(-1);
		if (last?.kind === kind) last.text += ` ${text}`;
		else pieces.push({
			kind,
			text
		});
	}
	return pieces;
}
function findQuote(pieces, quote) {
	const escaped = splitWords(quote).map((word) => word.replace(/\W/g, "\\$&"));
	if (escaped.length === 0) return void 0;
	const wanted = new RegExp(escaped.join(" "), "i");
	for (const skipped of [
		["removed", "same"],
		["removed"],
		["added"]
	]) {
		const texts = pieces.map(({ kind, text }) => skipped.includes(kind) ? "" : `${text} `);
		let offset = texts.join("").search(wanted);
		if (offset < 0) continue;
		for (const [piece, { length }] of texts.entries()) {
			if (offset < length) return {
				piece,
				offset,
				isLost: !skipped.includes("removed")
			};
			offset -= length;
		}
	}
}
function findLongest(pieces, wanted) {
	const lengths = pieces.map(({ kind, text }) => kind === wanted ? text.length : 0);
	const longest = Math.max(0, ...lengths);
	return longest > 0 ? {
		piece: lengths.indexOf(longest),
		offset: 0,
		isLost: wanted === "removed"
	} : void 0;
}
function splitAround(pieces, { piece, offset }, reach) {
	const { kind, text } = pieces[piece];
	const wordStart = text.lastIndexOf(" ", offset) + 1;
	const at = offset - wordStart < reach / 8 ? wordStart : offset;
	return [[...pieces.slice(0, piece), {
		kind,
		text: text.slice(0, at)
	}].map((one) => ({
		...one,
		text: one.text.slice(-reach)
	})), [{
		kind,
		text: text.slice(at)
	}, ...pieces.slice(piece + 1)].map((one) => ({
		...one,
		text: one.text.slice(0, reach)
	}))];
}
function measurePieces(pieces) {
	return pieces.reduce((sum, { text }) => sum + text.length + 1, 0);
}
function cutAround(pieces, length, anchor, isQuote) {
	const [before = [], after = []] = splitAround(anchor.isLost ? pieces : pieces.map(({ kind, text }) => ({
		kind,
		text: kind === "removed" ? clipAtWord(text, Math.ceil(length / 5)) : text
	})), anchor, 2 * Math.ceil(length)).map((side) => splitPieces(side, Math.max(1, Math.floor(length / 2))));
	const words = [...before, ...after];
	let start = before.length;
	let end = before.length;
	let left = length;
	const take = (word, keep) => {
		if (!word || left - word.text.length - 1 < keep) return false;
		left -= word.text.length + 1;
		return true;
	};
	while (!ENDS_SENTENCE.test(words[start - 1]?.text ?? ".") && take(words[start - 1], length * .55)) start--;
	while (take(words[end], 0)) end++;
	while (take(words[start - 1], 0)) start--;
	const isSpare = (from, to) => isQuote || words.slice(from, to).every(({ kind }) => kind !== "added");
	const opens = (at) => at === 0 || at === words.length || ENDS_SENTENCE.test(words[at - 1]?.text ?? "");
	const starts = [...words.keys(), words.length].filter((at) => at >= start && at <= end && opens(at));
	const [first = end, last = start] = [starts[0], starts.at(-1)];
	if (first <= before.length && isSpare(start, first)) start = first;
	if (last > before.length && isSpare(last, end) && measurePieces(words.slice(last, end)) < length / 4) end = last;
	return joinWords([
		...start > 0 ? [ELLIPSIS] : [],
		...words.slice(start, end),
		...end < words.length ? [ELLIPSIS] : []
	]);
}
function cutExcerpt(pieces, length, quotes = []) {
	if (measurePieces(pieces) <= length) return pieces;
	const quoted = quotes.map((quote) => findQuote(pieces, quote)).find(Boolean);
	return cutAround(pieces, length, quoted ?? findLongest(pieces, "added") ?? findLongest(pieces, "removed") ?? {
		piece: 0,
		offset: 0
	}, quoted !== void 0);
}
const TURNING_WORD = /\b(?:must|should|may|not|never|always|only|required|optional)\b|n['’]t\b/i;
const MAX_TURN_WORDS = 3;
function findHiddenTurn(edit, excerpt) {
	const isShort = ({ kind, text }) => kind !== "same" && splitWords(text).length <= MAX_TURN_WORDS;
	const isShown = ({ kind, text }) => excerpt.some((one) => one.kind === kind && one.text === text);
	const at = edit.findIndex((piece) => piece.kind !== "quoted" && isShort(piece) && TURNING_WORD.test(piece.text) && !isShown(piece));
	if (at < 0) return [];
	const before = splitPieces(edit.slice(Math.max(0, at - 2), at), 40).slice(-6);
	const rest = splitPieces(edit.slice(at, at + 3), 40).slice(0, 9);
	const words = [
		ELLIPSIS,
		...before,
		...rest,
		ELLIPSIS
	];
	return joinWords(words.filter(({ text }, index) => text !== ELLIPSIS.text || text !== words[index - 1]?.text));
}
// src/core/report/rows.ts
const DEPENDS_ON_CONTEXT = /\d|n['’]t\b|\b(?:no|not|never|cannot|only|all|any|always|without|unless|true|false)\b/i;
const MAX_SHORT_EDIT_WORDS = 3;
const itemKey = ({ server, kind, name, digests }) => JSON.stringify([
	server,
	kind,
	name,
	digests.after
]);
function listNames({ findings }) {
	return [...new Set(findings.map(({ name }) => name))];
}
function listReasons({ evidence, held, holds = [] }) {
	return evidence.length > 0 || !held ? evidence : holds;
}
function findHeaviest({ findings }) {
	const weigh = ({ evidence, held, weight = 0 }) => (evidence.length > 0 ? 200 : held ? 100 : 0) + weight;
	return findings.reduce((best, finding) => weigh(finding) > weigh(best) ? finding : best);
}
function isNotable(finding) {
	return listReasons(finding).length > 0 || (finding.weight ?? 0) >= 30;
}
function toEdits({ text, facts }) {
	if (facts.besideFormat) return [];
	const { before, after = "" } = text ?? {};
	const pieces = before === void 0 ? [{
		kind: "quoted",
		text: splitWords(after).join(" ")
	}] : diffWords(before, after);
	return pieces.some(({ text }) => text !== "") ? [pieces] : [];
}
function startRows(findings) {
	return [...groupBy(findings, (finding) => {
		const { part, path, rule, facts, message, text } = finding;
		return JSON.stringify([
			itemKey(finding),
			part,
			path,
			rule,
			facts,
			message,
			text
		]);
	}).values()].map((group) => ({
		findings: group,
		edits: toEdits(group[0])
	}));
}
function attachEditsToRenames(rows) {
	const renames = new Map(rows.filter(({ findings }) => findings[0].rule === itemRenamed.id).map((row) => [itemKey(row.findings[0]), row]));
	return rows.filter(({ findings, edits }) => {
		const [first] = findings;
		const rename = renames.size > 0 && first.label === "reworded" && first.part === "description" ? renames.get(itemKey(first)) : void 0;
		rename?.findings.push(...findings);
		rename?.edits.push(...edits);
		return !rename;
	});
}
function findContext(pieces, at) {
	const { text } = pieces[at];
	if (splitWords(text).length > MAX_SHORT_EDIT_WORDS || !DEPENDS_ON_CONTEXT.test(text)) return void 0;
	if (at === 0 && pieces[1]?.kind === "same" || at === pieces.length - 1 && pieces[at - 1]?.kind === "same") return void 0;
	const isKept = ({ kind }) => kind === "same";
	const [previous, next] = [pieces.slice(0, at).findLast(isKept), pieces.slice(at + 1).find(isKept)];
	return splitWords(next?.text ?? "")[0] ?? splitWords(previous?.text ?? "").at(-1);
}
function abstractEdits({ edits: [pieces = []], findings: [{ name }] }) {
	return pieces.flatMap(({ kind, text }, at) => kind === "same" ? [] : [[
		kind,
		name.length > 3 ? text.split(name) : text,
		findContext(pieces, at)
	]]);
}
function abstractSentence(finding) {
	return describeFinding(finding).map(({ kind, text }) => kind === "words" ? text : JSON.stringify(text)).join("");
}
function abstractState({ findings }) {
	const states = findings.map((finding) => {
		const { kind, rule, label, impact, severity, approved, standing, facts } = finding;
		return [
			kind,
			...facts.besideFormat ? [] : [
				rule,
				label,
				impact
			],
			severity,
			approved,
			!finding.new,
			!standing,
			...listReasons(finding).map(({ signal }) => signal)
		].join();
	});
	return [...new Set(states)];
}
function abstractText(row) {
	const [first] = row.findings;
	if (first.witness === void 0 || isViolation(first)) return abstractEdits(row);
	const heaviest = findHeaviest(row);
	return listReasons(heaviest).length > 0 ? [heaviest.focus] : [];
}
function abstractItem(row) {
	const [first] = row.findings;
	const quotes = listReasons(findHeaviest(row)).map(({ quote }) => quote);
	if (first.rule === itemRenamed.id && row.edits.length === 0 && quotes.length === 0) return "plain rename";
	return [
		first.label === "reworded" && row.edits.length > 0 || [first.part, abstractSentence(first)],
		quotes,
		abstractText(row)
	];
}
function abstractPlace(row) {
	const [first] = row.findings;
	const heaviest = findHeaviest(row);
	if (first.label === "reworded") {
		if (isNotable(heaviest)) return heaviest.focus && [heaviest.focus, listReasons(heaviest)];
		return first.facts.keyword === "title" && first.facts.change !== "reworded" ? first.facts : void 0;
	}
	const rule = RULES_BY_ID.get(first.rule);
	if (!rule || !("spansParameters" in rule) || first.message !== void 0) return void 0;
	const anywhere = abstractSentence({
		...first,
		facts: {
			...first.facts,
			parameter: ""
		}
	});
	return [
		first.part,
		anywhere,
		abstractText(row),
		(isNotable(heaviest) || first.rule === parameterRemoved.id) && listNames(row)
	];
}
function listDistinct(edits) {
	return [...new Map(edits.map((edit) => [JSON.stringify(edit), edit])).values()];
}
function mergeEdits(edits) {
	const wordings = listDistinct(edits);
	const changes = listDistinct(wordings.map((edit) => edit.filter(({ kind }) => kind !== "same")));
	const [only, ...others] = changes.flat();
	return wordings.length > 1 && only && others.length === 0 && splitWords(only.text).length > MAX_SHORT_EDIT_WORDS ? changes : wordings;
}
function mergeRows(rows, abstract) {
	return [...groupBy(rows, (row) => {
		const key = abstract(row);
		return key === void 0 ? row : JSON.stringify([abstractState(row), key]);
	}).values()].map((alike) => {
		if (alike.length === 1) return alike[0];
		const weigh = (row) => findHeaviest(row).weight ?? 0;
		const byInterest = alike.toSorted((a, b) => weigh(b) - weigh(a) || measurePieces(b.edits[0] ?? []) - measurePieces(a.edits[0] ?? []));
		const edits = mergeEdits(byInterest.flatMap(({ edits }) => edits));
		return {
			findings: (edits.length > 1 ? byInterest : alike).flatMap(({ findings }) => findings),
			edits
		};
	});
}
function groupIntoRows(findings) {
	return mergeRows(mergeRows(attachEditsToRenames(startRows(findings)), abstractItem), abstractPlace);
}
// src/core/report/row-text.ts
const MAX_EXAMPLE_STRING_LENGTH = 60;
const MAX_UNBROKEN_CALL_LENGTH = 40;
const MAX_REMOVED = 20;
const VERBS = {
	input: {
		widened: "The schema now allows",
		narrowed: "The schema now refuses"
	},
	output: {
		widened: "The schema now allows the result",
		narrowed: "The schema now rules out the result"
	}
};
function nameKind({ kind }) {
	return kind === "result" ? "pinned result" : kind.replace("-", " ");
}
const TWO_WAY_TITLES = new Map([[parameterAdded.id, "required"], [parameterRemoved.id, "dropped"]]);
function describeTitle({ findings }) {
	const [first] = findings;
	if (isViolation(first)) return prose(first.rule);
	if (first.rule === parameterRenamed.id) return say`renamed`;
	const labels = [...new Set(findings.map(({ label }) => label))];
	return words(labels.length > 1 && TWO_WAY_TITLES.get(first.rule) || labels.join(", "));
}
function describeItems(row, report, most) {
	const [first] = row.findings;
	const names = listNames(row);
	const byServer = groupBy(row.findings, ({ server }) => server);
	const [main, ...others] = listMainServers(report);
	if (others.length === 0 && row.findings.every((one) => namesVariant(one) || one.server === (main?.name ?? one.server)) || first.kind === "server" || first.kind === "config") return nameItems(first, names, most);
	const parts = [...groupBy(byServer, ([, findings]) => JSON.stringify(listNames({ findings }).sort())).values()].map((group) => {
		const places = group.map(([server]) => server);
		return say`${nameItems(first, listNames({ findings: group[0][1] }), most)} in ${codes(places, "and", most)}`;
	});
	return list(parts, "and", most);
}
function nameItems(first, names, most) {
	if (names.length > most + 1) return say`${amount(names.length, nameKind(first))} (${codes(names, "and", most)})`;
	const noun = first.kind === "tool" || first.kind === "config" ? "" : nameKind(first);
	return join([words(noun && names.length > 1 ? `${noun}s` : noun), codes(names, "and", most)], " ");
}
function describeDirections(findings) {
	const [first] = findings;
	const opposite = findings.find(({ rule, label }) => rule === first.rule && label !== first.label);
	const [one, other] = [describeFinding(first), opposite ? describeFinding(opposite) : []];
	return toPlainText(one) === toPlainText(other) ? one : join([one, other], "; ");
}
function nameChangedPlace(finding) {
	const { parameter, keyword } = finding.facts;
	return typeof parameter === "string" ? namePlace({ parameter }, finding) : say`the ${prose(String(keyword))}`;
}
function describePlaces(row, most) {
	const [first] = row.findings;
	const isEdit = first.label === "reworded" && first.message === void 0;
	const getKey = ({ part, facts }) => JSON.stringify([part, facts.parameter ?? (isEdit && facts.keyword)]);
	const all = listNames(row).length;
	const places = [...groupBy(row.findings, getKey).values()].map((findings) => ({
		findings,
		names: listNames({ findings })
	})).sort((a, b) => row.edits.length > 1 ? 0 : b.names.length - a.names.length);
	const within = (names) => names.length === all ? [] : say`in ${names.length > 1 && all > most + 1 ? say`${amount(names.length)} of them` : codes(names)}`;
	const named = places.map(({ findings, names }) => names.length === all ? nameChangedPlace(findings[0]) : say`${nameChangedPlace(findings[0])} (${within(names)})`);
	if (new Set(isEdit ? row.findings.map((finding) => toPlainText(describeFinding(finding))) : []).size > 1) return say`text changed in ${list(named, "and", most)}`;
	const [main, ...others] = places;
	if (!main || others.length === 0) return describeDirections(row.findings);
	const change = join([within(main.names), describeDirections(main.findings)], ", ");
	return say`${change}; likewise ${list(named.slice(1), "and", first.rule === parameterRemoved.id ? MAX_REMOVED : most)}`;
}
function describeChange(row, most) {
	const [first] = row.findings;
	if (first.rule !== itemRenamed.id) return describePlaces(row, most);
	const oldNames = [...new Set(row.findings.flatMap(({ from }) => from ?? []))];
	return oldNames.length > 1 ? say`were ${codes(oldNames, "and", most)}${describeOldCalls(first.facts)}` : describeFinding(first);
}
function isToldBySignal({ heaviest }) {
	return heaviest.rule === hintWidened.id && hasSignal(heaviest);
}
function describeRenames({ renames }) {
	return renames ? say`${amount(renames, "name")} change at once.` : [];
}
function describeReferences({ findings }, most) {
	const places = findings.flatMap(({ references = [] }) => references.map(({ file, line }) => `${file}:${line}`));
	return places.length > 0 ? say`Still named in ${codes([...new Set(places)], "and", most)}.` : [];
}
const squeeze = (text) => splitWords(text).join(" ").toLowerCase();
function holds(pieces, part) {
	return squeeze(pieces.map(({ text }) => text).join(" ")).includes(squeeze(part));
}
function cutRowText({ edits: [edit = []], heaviest }, length) {
	const isQuoted = edit[0]?.kind === "quoted";
	const isWorthEdit = edit.length > 0 && !isQuoted && (heaviest.weight ?? 0) >= 24;
	const focus = isNotable(heaviest) || isWorthEdit ? heaviest.focus ?? "" : "";
	const anchors = [listReasons(heaviest)[0]?.quote ?? "", focus];
	const excerpt = cutExcerpt(edit, length, isQuoted && focus ? [] : anchors);
	const isShown = edit.length > 0 && !isQuoted || holds(excerpt, focus);
	const sentence = {
		kind: "quoted",
		text: splitWords(focus).join(" ")
	};
	if (isShown) return [excerpt, findHiddenTurn(edit, excerpt)].filter(({ length }) => length > 0);
	const cut = cutExcerpt([sentence], length, anchors);
	if (edit.length === 0 || edit[0]?.text.startsWith(sentence.text)) return [cut];
	return [cutExcerpt(edit, length / 2), [{
		kind: "same",
		text: "It also says:"
	}, ...cut]];
}
function putFirst(value, pointer) {
	const [key] = parsePointer(pointer);
	const member = key === void 0 ? void 0 : own(value, key);
	return JSON.stringify(value).length > 80 && isObject(value) && member !== void 0 ? {
		[key]: member,
		...value
	} : value;
}
function describeCall(value) {
	const lengths = [];
	const shorten = (member) => {
		if (Array.isArray(member)) return member.map(shorten);
		if (isObject(member)) return Object.fromEntries(Object.entries(member).map(([key, inner]) => [key, shorten(inner)]));
		if (typeof member !== "string" || member.length <= MAX_EXAMPLE_STRING_LENGTH) return member;
		lengths.push(amount([...member].length));
		return clip(member, 8);
	};
	const json = formatJson(shorten(value));
	const spaced = json.replace(/"(?:[^"\\]|\\.)*"|,/g, (token) => token === "," ? ", " : token);
	const note = lengths.length > 0 ? say` (shortened from ${list(lengths, "and", 3)} characters)` : [];
	return say`${code(json.length > MAX_UNBROKEN_CALL_LENGTH ? spaced : json)}${note}`;
}
function describeWitness({ witness, rule, label, part, path = "", name }, named) {
	if (!witness) return [];
	const isUndeclared = label === "narrowed" && witness.undeclared !== void 0;
	const isAboutKey = rule === parameterRemoved.id || rule === parameterRenamed.id;
	if (isUndeclared && !isAboutKey && !path.startsWith(witness.undeclared ?? "") && path !== "") return [];
	const verb = isUndeclared ? "Uses a key that is no longer declared" : VERBS[part === "output" ? "output" : "input"][label] ?? "The call";
	const call = describeCall(putFirst(witness.arguments ?? witness.result ?? null, path));
	return say`${words(verb)}${named ? say` in ${code(name)}` : []}: ${call}`;
}
function describeWitnesses(row) {
	const proven = row.findings.filter(({ witness }) => witness);
	const named = listNames(row).length > 1;
	return [...groupBy(proven, ({ label }) => label).values()].map(([first]) => describeWitness(first, named));
}
function describeAlone(finding) {
	const { label, kind, name, server } = finding;
	const where = kind === "config" || kind === "server" ? [] : say` of ${code(server)}`;
	const change = say`${words(label)}: ${words(nameKind(finding))} ${code(name)}${where}: ${describeFinding(finding)}.`;
	const references = describeReferences({ findings: [finding] }, 3);
	return join([
		change,
		...listReasons(finding).map(describeEvidence),
		references,
		describeWitness(finding, false)
	], " ");
}
export { cutExcerpt as _, describeReferences as a, describeWitnesses as c, nameKind as d, findHeaviest as f, listReasons as g, listNames as h, describeItems as i, holds as l, isNotable as m, describeAlone as n, describeRenames as o, groupIntoRows as p, describeChange as r, describeTitle as s, cutRowText as t, isToldBySignal as u, measurePieces as v };
