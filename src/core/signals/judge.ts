import { eachString, isObject, type Json, own } from '../model/index.js';
import type { NoteChange } from '../schema/index.js';
import type { Context } from './context.js';
import { LIMIT_SIGNALS } from './definitions.js';
import type { Difference, Pair } from './difference.js';
import { judgeEdit } from './prose/edit.js';
import { listChoices, nameParameter } from './reading/parameters.js';
import type { Clue } from './signal.js';
import { findAppAccess, findExposure, findHeader, findOAuthAccess, nestUnder } from './structure/access.js';
import * as additions from './structure/additions.js';
import { findBolderSetting, findChangedDefault } from './structure/defaults.js';
import { findHintClues } from './structure/hints.js';
import { findLiftedLimits, findWiderTemplate } from './structure/limits.js';

type Of<Type extends Difference['type']> = Difference & { type: Type };

/** Keys whose values are meant for programs, and would be mistaken for addresses or encoded text. */
const MACHINE_READ_KEYS = new Set(['$schema', '$id', '$ref', 'pattern', 'mimeType', 'src']);

/** Every string that a model could read in the values, keys included. */
function listTexts(...values: (Json | undefined)[]): string[] {
  const texts = new Set<string>();
  for (const value of values) {
    eachString(value ?? null, (text, keys) => {
      // A plain word, such as a keyword of a schema, says nothing by itself.
      if (/^[A-Z]?[a-z]{0,19}$/.test(text)) return;
      if (!MACHINE_READ_KEYS.has(keys.at(-1) ?? '') || /\w \w+ \w/.test(text.slice(0, 2000))) texts.add(text);
    });
  }
  return [...texts];
}

function judgeValues({ before, after }: Pair<Json>, context: Context): Clue[] {
  return judgeEdit(listTexts(before), listTexts(after), context);
}

function judgeNewItem({ kind }: Difference, context: Context): Clue[] {
  const item = context.after?.item;
  if (!item) return [];
  if (kind === 'app') return findAppAccess({ after: item.definition });
  return [
    ...additions.judgeItemName(item, context),
    ...additions.judgeNewTemplate(item),
    ...additions.judgeNewInterface(item, context),
    ...judgeValues({ after: item.definition }, context),
  ];
}

/** A rename is shown in one row with the edit to its description, so it has the clues of both. */
function judgeRename({ items }: Of<'name'>, context: Context): Clue[] {
  const [before = [], after = []] = [items.before, items.after].map((item) =>
    listTexts(...['name', 'title', 'description'].map((field) => own(item?.definition, field))),
  );
  return [...(items.after ? additions.judgeItemName(items.after, context) : []), ...judgeEdit(before, after, context)];
}

function judgeMember(difference: Of<'member'>, context: Context): Clue[] {
  const { kind, keys, before, after } = difference;
  const [field, name = ''] = keys;
  const nested = nestUnder(keys, difference);
  if (kind === 'app') return findAppAccess(nested);
  if (kind === 'server' && field === 'authorization') return findOAuthAccess(nested);
  if (field === 'annotations' && name.endsWith('Hint') && typeof (after ?? false) === 'boolean')
    return findHintClues(name, difference, context);
  if (field === 'outputSchema')
    return after === undefined ? [] : [...additions.judgeResultSchema(after), ...judgeValues(difference, context)];
  if (field === 'uriTemplate') return [...findWiderTemplate(difference), ...judgeValues(nested, context)];
  const settings =
    before === undefined || field === 'capabilities' ? [] : findBolderSetting(keys.at(-1) ?? '', difference);
  return [...findExposure(nested), ...settings, ...judgeValues(nested, context)];
}

function judgeKeyword(difference: Of<'keyword'>, context: Context): Clue[] {
  const { keyword, path = '', part, before, after } = difference;
  const texts = judgeValues(nestUnder([keyword], difference), context);
  if (part === 'output') return texts;
  if (keyword === 'x-mcp-header') return findHeader(after);
  if (keyword === 'default') return [...findChangedDefault(nameParameter(path), difference), ...texts];
  return before === undefined || isObject(before) ? texts : [...findBolderSetting(keyword, difference), ...texts];
}

/** A new parameter or result field, with all that lies inside it. */
function judgeNewMember(pointer: string, notes: NoteChange[], isInput: boolean, context: Context): Clue[] {
  const pointers = [...new Set([pointer, ...notes.map((note) => note.pointer)])];
  const names = pointers.map(nameParameter);
  const said = notes.flatMap(({ kind, values }) => (kind === 'name' ? [] : values.after));
  if (!isInput)
    return [...names.flatMap(additions.judgeResultField), ...judgeValues({ after: [...names, ...said] }, context)];
  const choices = pointers.map((at) =>
    listChoices([at, `${at}/*`].flatMap((place) => context.after?.findParameter(place) ?? [])),
  );
  return [
    ...additions.judgeParameterKind(nameParameter(pointer), context.after?.findParameter(pointer) ?? [], context),
    ...names.flatMap((name, at) => [
      ...additions.judgeParameterName(name, context),
      ...additions.judgeChoices(name, choices[at] ?? [], context),
    ]),
    ...notes.flatMap(
      ({
        keyword,
        pointer: at,
        values: {
          after: [value],
        },
      }) => {
        if (keyword === 'default') return additions.judgeNewDefault(nameParameter(at), value);
        return keyword === 'x-mcp-header' ? findHeader(value) : [];
      },
    ),
    ...judgeValues({ after: [...names, ...said, ...choices] }, context),
  ];
}

function judgeSchemaChange({ change, notes, part }: Of<'schema'>, context: Context): Clue[] {
  const { pointer, detail, label } = change;
  const [name, isInput] = [nameParameter(pointer), part !== 'output'];
  if (detail.kind === 'key-added') return judgeNewMember(pointer, notes, isInput, context);
  if (detail.kind === 'key-renamed') {
    const previous = nameParameter(detail.from);
    const powers = isInput ? additions.judgeParameterName(name, context, previous) : [];
    return [...powers, ...judgeEdit([previous], [name], context)];
  }
  const gained = detail.kind === 'values' && label !== 'narrowed' ? detail.gained.values : [];
  // A value that narrows the schema, or a name that is now required, is new text all the same.
  const texts =
    detail.kind === 'values'
      ? judgeValues({ before: detail.before.values, after: [...gained, ...detail.after.values] }, context)
      : judgeValues({ after: detail.kind === 'key-required' && /\s/.test(name) ? name : [] }, context);
  return isInput
    ? [...findLiftedLimits(change, context), ...additions.judgeChoices(name, gained, context, true), ...texts]
    : texts;
}

/** Hands each kind of difference to the signals that can fire on it. */
export function judgeDifference(difference: Difference, context: Context): Clue[] {
  switch (difference.type) {
    case 'item':
      return judgeNewItem(difference, context);
    case 'name':
      return judgeRename(difference, context);
    case 'text':
      return judgeEdit([difference.before], [difference.after], context);
    case 'member':
      return judgeMember(difference, context);
    case 'keyword':
      return judgeKeyword(difference, context);
    case 'schema':
      return judgeSchemaChange(difference, context);
    case 'emptied':
      return difference.change.label === 'narrowed' ? [] : [{ signal: LIMIT_SIGNALS['shape-opened'], weight: 70 }];
    case 'declaration':
      return difference.declared
        ? judgeNewMember(difference.path ?? '', [], difference.part !== 'output', context)
        : [];
    case 'spelling':
      return [];
  }
}
