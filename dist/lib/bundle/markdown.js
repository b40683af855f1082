import { di as spell, fi as visible, si as clipAtWord } from "./embedded.js";
// src/core/report/markdown.ts
const AUTOLINKED_WORD = /@[\w-]|#\d|gh-\d|:\/\/|www\.|:[\w+-]+:|\$|\b(?=[a-f]{0,40}\d)[\da-f]{7,}\b/i;
const TOKEN = /(?<!`)`([^`]{1,200})`(?!`)|[^\s`]+|`/g;
const MAX_LENGTH = {
	code: 200,
	prose: 3e3
};
const show = (text) => visible(text).replaceAll("<!--", `<${spell("!")}--`);
function countLongestBackticks(text) {
	return (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
}
function toCode(text, inTable) {
	const inner = inTable ? text.replace(/\\(?=\|)/g, spell("\\")).replaceAll("|", "\\|") : text;
	const fence = "`".repeat(countLongestBackticks(inner) + 1);
	const padding = fence.length > 1 ? " " : "";
	return fence + padding + inner + padding + fence;
}
function escapeWord(word) {
	return word.replace(/[<>&|\\]/g, (character) => `&#${character.charCodeAt(0)};`).replace(/[`*~[\]]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, "\\$&");
}
function renderWord(word, inTable) {
	if (!AUTOLINKED_WORD.test(word)) return [escapeWord(word)];
	const start = word.search(/[^("'“]/);
	let end = word.length;
	while (/[.,;!?)"'”]/.test(word[end - 1] ?? "")) end--;
	return [
		word.slice(0, start),
		toCode(word.slice(start, end), inTable),
		word.slice(end)
	];
}
function concatenate(parts) {
	const kept = parts.filter(Boolean);
	return kept.map((part, at) => part.startsWith("`") && kept[at - 1]?.endsWith("`") ? ` ${part}` : part).join("");
}
function escapeProse(text, inTable) {
	const line = show(text.replace(/[ \t\r\n]+/g, " ").replace(/^ | $/g, ""));
	const parts = [];
	let end = 0;
	for (const { 0: token, 1: code, index } of line.matchAll(TOKEN)) {
		parts.push(line.slice(end, index), ...code?.trim() ? [toCode(code, inTable)] : renderWord(token, inTable));
		end = index + token.length;
	}
	return concatenate(parts);
}
function toMarkdown(sentence, inTable = false, longestCode = MAX_LENGTH.code) {
	return concatenate(sentence.map(({ kind, text }) => {
		if (kind === "words") return text;
		if (kind === "code") return toCode(show(clipAtWord(text, longestCode)), inTable);
		return escapeProse(clipAtWord(text, MAX_LENGTH.prose), inTable);
	}));
}
function toCodeBlock(lines, language) {
	const body = lines.map((line) => show(line).replace(/^(\s*):(?=:)/, `$1${spell(":")}`)).join("\n");
	const fence = "`".repeat(Math.max(3, countLongestBackticks(body) + 1));
	return `${fence}${language}\n${body}\n${fence}`;
}
function measure(...texts) {
	return texts.reduce((sum, text) => sum + (text === "" ? 0 : Buffer.byteLength(text) + 2), 0);
}
function fit(members, room, render) {
	const kept = [];
	let left = room;
	for (const member of members) {
		const text = render(member);
		left -= measure(text);
		if (left < 0) break;
		kept.push(text);
	}
	return kept;
}
function fold(summary, body) {
	return body === "" ? "" : `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
export { toCodeBlock as a, measure as i, fit as n, toMarkdown as o, fold as r, escapeProse as t };
