import Draft7 from 'ajv';
import Draft2020 from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { remember } from '../../src/core/model/index.ts';

const options = {
  strict: false,
  logger: false,
  ownProperties: true,
  validateSchema: false,
  addUsedSchema: false,
  multipleOfPrecision: 9,
};

const instances = new Map();

function createAjv(isDraft07, tracksEvaluated) {
  const ajv = addFormats(new (isDraft07 ? Draft7 : Draft2020)({ ...options, meta: false, code: { optimize: false } }));
  // The code with which ajv tracks evaluated keys throws on some schemas, so it is left out where nothing needs it.
  ajv.opts.unevaluated &&= tracksEvaluated;
  return ajv;
}

/** A second opinion, from a validator that the product does not use. */
export function ajvFor({ $schema = '', ...schema }) {
  const settings = [$schema.includes('draft-07'), JSON.stringify(schema).includes('"unevaluated')];
  return remember(instances, settings.join(), () => createAjv(...settings)).compile(schema);
}
