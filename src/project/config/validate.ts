import * as z from 'zod/mini';
import { quote, quoteAll, suggestName, valueAt } from '../../core/model/index.js';
import { type ConfigFile, failureAt, type KeyPath } from './file.js';

type Issue = z.core.$ZodIssue;

const EXPECTED: Record<string, string> = {
  array: 'a list',
  object: 'an object',
  record: 'an object',
  int: 'a whole number',
};

/** The keys that `shape` allows at `path`. */
function listKeysAt(shape: z.core.$ZodType | undefined, path: KeyPath): string[] {
  const [key, ...rest] = path;
  if (shape instanceof z.ZodMiniOptional) return listKeysAt(shape.def.innerType, path);
  if (shape instanceof z.ZodMiniUnion) return shape.def.options.flatMap((option) => listKeysAt(option, path));
  if (shape instanceof z.ZodMiniRecord) return listKeysAt(shape.def.valueType, rest);
  if (shape instanceof z.ZodMiniArray) return listKeysAt(shape.def.element, rest);
  if (!(shape instanceof z.ZodMiniObject)) return [];
  return key === undefined ? Object.keys(shape.shape) : listKeysAt(shape.shape[key], rest);
}

/** A union reports the issues of all its branches. Keeps those of the branch whose type the value has. */
function flatten(issue: Issue): Issue[] {
  const meant =
    issue.code === 'invalid_union' && issue.errors.find((issues) => issues.some(({ path }) => path.length > 0));
  return meant ? meant.flatMap((inner) => flatten({ ...inner, path: [...issue.path, ...inner.path] })) : [issue];
}

/** The value at `at` in a file, if it has the shape; otherwise a failure with the place and the fix. */
export function parseWithShape<T>(shape: z.ZodMiniType<T>, file: ConfigFile, at: KeyPath = []): T {
  const result = shape.safeParse(valueAt(file.content, at.map(String)));
  if (result.success) return result.data;
  const issues = result.error.issues.flatMap(flatten);
  // A misspelt key is also a missing one, and the misspelling is the cause.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? (issues[0] as Issue);
  const path = [...at, ...(issue.path as KeyPath)];
  if (issue.code === 'unrecognized_keys') {
    const key = issue.keys[0] ?? '';
    throw failureAt(
      file,
      [...path, key],
      `unknown key ${quote(key)}; ${suggestName(key, listKeysAt(shape, issue.path as KeyPath))}`,
    );
  }
  const missing = valueAt(file.content, path.map(String)) === undefined;
  throw failureAt(file, path, `${quote(path.join('.'))} ${missing ? 'is missing' : describeRequirement(issue)}`);
}

function describeRequirement(issue: Issue): string {
  if (issue.code === 'invalid_type') return `must be ${EXPECTED[issue.expected] ?? `a ${issue.expected}`}`;
  return issue.code === 'invalid_value' ? `must be one of ${quoteAll(issue.values.map(String))}` : issue.message;
}
