// JSON Schema: whether one schema accepts what another rejects, where they differ, and validation.

export { Budget, CAUSES, type Cause } from './budget.js';
export { callsBeyond, exampleCall, type ForbiddenCall, forbiddenCalls } from './difference/calls.js';
export type { Condition, Detail, NoteChange, Outline, Range, SchemaChange, Tag } from './difference/change.js';
export { compareSchemas } from './difference/compare.js';
export { UNUSED_TEXT } from './difference/restatements.js';
export {
  DIALECTS,
  danglingReferences,
  declaredDialect,
  nodesInUse,
  openDocument,
  resolveReference,
} from './document/document.js';
export { findUncheckablePart, type UncheckablePart } from './document/faults.js';
export { findMetaSchemaBreaches } from './document/meta-schema.js';
export { type Sides, toValuePointer } from './document/place.js';
export { isProse, spellsName } from './document/prose.js';
export { findHeaderFault, paramHeaders, requestHeaders } from './param-headers.js';
export {
  createCeilingCheck,
  createResultCheck,
  createValueCheck,
  type ValidationError,
  type ValueCheck,
} from './validation/check.js';
