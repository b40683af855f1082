import type { Json } from '../json.js';
import { quote } from '../text.js';
import { attempt, Undecided } from './budget.js';
import { openDocument } from './document.js';
import { rootOf } from './place.js';
import { undeclaredKey } from './undeclared.js';
import { validatorFor } from './validator.js';

/** Says why a value is not admitted. It names places and keywords, and never repeats a value. */
export type Objection = (value: Json) => string | undefined;

/** With `declaredOnly`, a key counts as forbidden where the schema lists its properties and says nothing of that key. */
export function objectionTo(schema: Json, declaredOnly: boolean): Objection {
  const document = openDocument(schema);
  const validate = validatorFor(document);
  const root = rootOf(document);
  return (value) => {
    const undeclared = declaredOnly ? attempt(() => undeclaredKey(value, root)) : undefined;
    if (typeof undeclared === 'string') return `${quote(undeclared)} is not declared`;
    const validity = undeclared ?? validate(value);
    if (validity instanceof Undecided) return `they cannot be checked: ${validity.message}`;
    if (validity.valid) return undefined;
    return `${validity.pointer ? quote(validity.pointer) : 'the object'} breaks ${quote(validity.keyword)}`;
  };
}
