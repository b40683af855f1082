import type { Rule } from '../rule.js';

export const handlerWider: Rule = {
  id: 'handler-wider',
  severity: 'high',
  firesOn: "a call that the tool's schema forbids and that succeeded; found only by the probe",
  risk: 'A schema is only advice to the model. A limit that the handler does not check does not exist.',
  example: 'The schema caps `limit` at 100, and the handler returns 101 rows when asked.',
  fix: 'Validate the arguments in the handler, against the same schema that the tool lists.',
};
