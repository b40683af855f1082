// JSON Schema: whether one schema accepts what another rejects, where they differ, and validation.

export { Budget } from './budget.js';
export { CAUSES, type Cause } from './cause.js';
export { callsBeyond, exampleCall, type ForbiddenCall, forbiddenCalls } from './difference/calls.js';
export type { Condition, Detail, NoteChange, Outline, Range, SchemaChange, Tag } from './difference/change.js';
export { compareSchemas } from './difference/compare.js';
export { DIALECTS, declaredDialect } from './document/dialect.js';
export { danglingReferences, openDocument, resolveReference } from './document/document.js';
export { findMetaSchemaBreaches } from './document/meta-schema.js';
export type { Sides } from './document/place.js';
export { isProse } from './document/prose.js';
export { nodesInUse } from './document/references.js';
export { spellsName } from './document/titles.js';
export { toValuePointer } from './document/value-pointer.js';
export { findHeaderFault, paramHeaders, requestHeaders } from './param-headers.js';
export {
  createCeilingCheck,
  createResultCheck,
  createValueCheck,
  type Objection,
  type ValueCheck,
} from './validation/check.js';
export { findUncheckablePart, type UncheckablePart } from './validation/uncheckable.js';
