// The sample calls of a server's entry, and the results that they pin.

import type { Failure } from '../failure.js';
import { enforceDepth, sameJson, sha256 } from '../json/text.js';
import { asList, isObject, type Json, type JsonObject, listEntries, own, toPointer } from '../json/values.js';
import { buildItem, getDescription, type Item, type Manifest } from './manifest.js';
import type { Scrub } from './normalize.js';
import { inferShape } from './shapes.js';
import { getSkillBody, listSkillTexts } from './skills.js';

/** For each kind of call: its method, the parameter that names its target, and the fields of its result that a model reads. */
export const CALLS = {
  tool: { method: 'tools/call', target: 'name', fields: ['content', 'structuredContent'] },
  prompt: { method: 'prompts/get', target: 'name', fields: ['description', 'messages'] },
  resource: { method: 'resources/read', target: 'uri', fields: ['contents'] },
} as const;
export type CallKind = keyof typeof CALLS;
export const CALL_KINDS = Object.keys(CALLS) as CallKind[];

/** `target` is the name of a tool or a prompt, or the URI of a resource. */
export type CallRequest = { kind: CallKind; target: string; arguments: JsonObject };

export interface SampleCall {
  /** What findings and the snapshot call it: its target, numbered if an earlier pin has the same one. */
  name: string;
  /** As the config has it. Only this form is stored, since a variable may hold a secret. */
  written: CallRequest;
  /** With its variables filled in. An unset one fails only the capture, since the guard makes no sample calls. */
  request: CallRequest | Failure;
  /** With `outcome`, only the fact that the call was answered is stored. */
  pin?: boolean | 'tools' | 'shape' | 'outcome';
  /** The target is a pattern, or the call is one that a pattern has made up. */
  madeUp?: boolean;
  expect?: 'error';
  legacy?: boolean;
}

/** What was wrong with a call, as the rule that reports it and that rule's facts. It holds no text of the server's. */
export interface CallFault {
  rule: string;
  facts: object;
}

export type FailedCall = CallFault & Pick<SampleCall, 'name' | 'written' | 'pin'>;

/** The keys of a result whose strings are not prose. */
const NOT_PROSE = new Set(['type', 'role', 'uri', 'mimeType', 'blob', 'data', 'annotations']);

/** Drops what only a client reads of a message or a block, and puts a digest in the place of binary data. */
function reduceBlock(value: Json): Json {
  if (Array.isArray(value)) return value.map(reduceBlock);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([key]) => key !== '_meta' && key !== 'lastModified')
      .map(([key, member]) => {
        const isBinary = (key === 'blob' || key === 'data') && typeof member === 'string';
        return [key, isBinary ? `sha256:${sha256(member)}` : reduceBlock(member)];
      }),
  );
}

/** The definition of a pinned result, before it is put into canonical form. */
function defineResult(name: string, request: CallRequest, answer: JsonObject): JsonObject {
  enforceDepth(answer, 'a pinned result');
  const result: JsonObject = {};
  for (const field of CALLS[request.kind].fields) {
    const value = own(answer, field) ?? null;
    if (value !== null) result[field] = field === 'structuredContent' ? value : reduceBlock(value);
  }
  return { name, request, result };
}

/** A pointer to each key of `value` and of the objects in it. */
function listKeyPointers(value: Json, parent = ''): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => listKeyPointers(item, `${parent}/*`));
  return listEntries(value).flatMap(([key, member]) => {
    const pointer = parent + toPointer([key]);
    return [pointer, ...listKeyPointers(member, pointer)];
  });
}

/** What a sample call pins. `answer` is missing if a made-up call failed, and `listed` is the tool that was called. */
export function definePin(call: SampleCall, answer: JsonObject | undefined, listed: Json | undefined): JsonObject {
  const { name, written, pin = 'outcome', madeUp, legacy } = call;
  // Only a whole result is stored with its arguments, which the guard compares.
  const reduced = { name, request: { kind: written.kind, target: written.target } };
  return {
    ...(pin === true && answer ? defineResult(name, written, answer) : reduced),
    ...(pin !== true && { pin }),
    ...(pin === 'shape' && answer && { shape: inferShape(answer, own(listed, 'outputSchema')) }),
    ...(madeUp && { outcome: answer ? 'ok' : 'error' }),
    ...(legacy && { legacy: [...new Set(listKeyPointers(written.arguments))].sort() }),
  };
}

/** The `legacy` calls to a tool or a prompt that work, each as pointers to the keys of its arguments. */
export function listLegacyCalls({ results, failedCalls = [] }: Manifest, kind: string, target: string): Json[][] {
  return results.flatMap(({ name, definition }) => {
    const request = own(definition, 'request');
    const keys = own(definition, 'legacy');
    const isMeant = Array.isArray(keys) && own(request, 'kind') === kind && own(request, 'target') === target;
    return isMeant && !failedCalls.some((failed) => failed.name === name) ? [keys] : [];
  });
}

/** The texts in a result, or in the part of one that stands under `key`. */
export function listResultTexts(value: Json | undefined, key = ''): string[] {
  if (typeof value === 'string') return NOT_PROSE.has(key) ? [] : [value];
  if (Array.isArray(value)) return value.flatMap((member) => listResultTexts(member, key));
  return key === 'annotations' ? [] : listEntries(value).flatMap(([inner, member]) => listResultTexts(member, inner));
}

/** What a tool says in a result that has `isError`. */
export function readErrorText({ content }: JsonObject): string {
  return asList(content)
    .map((block) => own(block, 'text'))
    .filter((text) => typeof text === 'string')
    .join('\n');
}

/** What a reviewer has to read of a new item. */
export function getProse(item: Item): string {
  const { definition } = item;
  const skill = [
    ...listResultTexts(own(own(definition, 'frontmatter'), 'description')),
    getSkillBody(definition),
    ...listSkillTexts(definition),
  ];
  return [getDescription(item), ...skill, ...listResultTexts(own(definition, 'result'))].filter(Boolean).join('\n');
}

/** The whole result that is pinned for exactly this request, if any. A pin of a shape holds no arguments, and never matches. */
export function findPinnedResult({ results }: Manifest, method: string, params: Json | undefined): Item | undefined {
  const kind = CALL_KINDS.find((one) => CALLS[one].method === method);
  if (!kind) return undefined;
  const given = kind === 'resource' ? undefined : own(params, 'arguments');
  const request = { kind, target: own(params, CALLS[kind].target) ?? null, arguments: given ?? {} };
  return results.find(({ definition }) => sameJson(own(definition, 'request'), request));
}

/** The item that `answer` amounts to, for comparison with a pin that `findPinnedResult` returned. */
export function rebuildResult({ name, definition }: Item, answer: JsonObject, scrub: Scrub): Item {
  return buildItem(defineResult(name, own(definition, 'request') as CallRequest, answer), scrub, 'a pinned result');
}
