import Draft7 from 'ajv';
import Draft2020 from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

const options = {
  strict: false,
  logger: false,
  ownProperties: true,
  validateSchema: false,
  addUsedSchema: false,
  multipleOfPrecision: 9,
};

/** A second opinion, from a validator that the product does not use. */
export function ajvFor({ $schema = '', ...schema }) {
  const ajv = addFormats(
    new ($schema.includes('draft-07') ? Draft7 : Draft2020)({ ...options, meta: false, code: { optimize: false } }),
  );
  // The code with which ajv tracks evaluated keys throws on some schemas, so it is left out where nothing needs it.
  ajv.opts.unevaluated &&= JSON.stringify(schema).includes('"unevaluated');
  return ajv.compile(schema);
}
