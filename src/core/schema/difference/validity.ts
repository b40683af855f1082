import { type Json, listEntries, own, toPointer } from '../../model/index.js';
import { causeAbout } from '../cause.js';
import { declaredDialect } from '../document/dialect.js';
import { type Breach, findMetaSchemaBreaches } from '../document/meta-schema.js';
import { bothSides, opposite, type Side, type Sides } from '../document/place.js';
import { toValuePointer } from '../document/value-pointer.js';
import { type SchemaChange, unproven } from './change.js';

function listBreaches(schema: Json): Breach[] {
  const dialect = declaredDialect(schema);
  // The meta-schemas up to draft-07 do not look into `$defs`, but a client that follows a reference there does.
  const unseen = dialect?.startsWith('draft-') ? listEntries(own(schema, '$defs')) : [];
  return [
    ...findMetaSchemaBreaches(schema),
    ...unseen.flatMap(([name, definition]) =>
      findMetaSchemaBreaches(definition, dialect).map(({ pointer, keyword }) => ({
        pointer: toPointer(['$defs', name]) + pointer,
        keyword: keyword || '$defs',
      })),
    ),
  ];
}

/**
 * Reports a schema that starts or stops violating its meta-schema. Clients reject an invalid schema, so this matters
 * even if the accepted values are the same.
 */
export function compareValidity(schemas: Sides<Json>): SchemaChange[] {
  const breaches = bothSides((side) => listBreaches(schemas[side]));
  const findOnlyOn = (side: Side, kind: 'meta-schema-broken' | 'meta-schema-fixed'): SchemaChange[] => {
    const shared = new Set(breaches[opposite(side)].map(({ keyword }) => keyword));
    return breaches[side]
      .filter(({ keyword }) => !shared.has(keyword))
      .map(({ pointer, keyword }) => unproven(toValuePointer(pointer) ?? '', causeAbout(kind, keyword)));
  };
  return [...findOnlyOn('after', 'meta-schema-broken'), ...findOnlyOn('before', 'meta-schema-fixed')];
}
