import type { Json } from '../../model/index.js';
import { toPointer } from '../../model/index.js';
import { attempt, Undecided } from '../budget.js';
import type { Cause } from '../cause.js';
import { openDocument } from '../document/document.js';
import { type Place, rootPlace } from '../document/place.js';
import type { Strictness } from './assertions.js';
import { findMiscasedKey, findUndeclaredKey } from './undeclared.js';
import { Validator } from './validator.js';

/** Why a value is refused. It names places and keywords, and never holds a value. Pointers lead into the value. */
export type Objection =
  | { kind: 'undeclared'; pointer: string }
  /** `missing` is the required key that the object at `pointer` lacks. The name comes from the schema. */
  | { kind: 'breaks'; pointer: string; keyword: string; missing?: string }
  | { kind: 'undecided'; cause: Cause };

export type ValueCheck = (value: Json) => Objection | undefined;

type KeyFinder = (value: Json, root: Place, validator: Validator) => string[] | undefined;

function createCheck(schema: Json, strictness: Strictness, findKey?: KeyFinder): ValueCheck {
  const document = openDocument(schema);
  const validator = new Validator(document, strictness);
  const root = rootPlace(document);

  function findObjection(value: Json): Objection | undefined {
    const undeclared = findKey?.(value, root, validator);
    if (undeclared) return { kind: 'undeclared', pointer: toPointer(undeclared) };
    const violation = validator.check(schema, value);
    if (!violation) return undefined;
    const { path, ...broken } = violation;
    return { kind: 'breaks', pointer: toPointer(path), ...broken };
  }

  return (value) => {
    const objection = attempt(() => findObjection(value));
    validator.forget();
    return objection instanceof Undecided ? { kind: 'undecided', cause: objection.cause } : objection;
  };
}

/** For a tool's own schema. A key is refused where the schema lists its properties and says nothing of other keys. */
export function createValueCheck(schema: Json): ValueCheck {
  return createCheck(schema, 'tolerant', findUndeclaredKey);
}

/**
 * For a ceiling's schema. Undeclared keys are allowed, unless they differ from a named key only in case, and violations
 * get no tolerance.
 */
export function createCeilingCheck(schema: Json): ValueCheck {
  return createCheck(schema, 'standard', findMiscasedKey);
}

/** For a tool's output schema, which a client applies to the letter. */
export function createResultCheck(schema: Json): ValueCheck {
  return createCheck(schema, 'standard');
}
