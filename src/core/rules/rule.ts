import type * as z from 'zod/mini';
import { code, type Finding, type Sentence, say } from '../model/index.js';
import type { Cause } from '../schema/index.js';

const SENTENCES: Record<Cause['kind'], (subject: Sentence) => Sentence> = {
  'out-of-steps': () => say`the comparison ran out of steps`,
  'too-deep': () => say`the schema is nested too deep`,
  'example-too-large': () => say`an example would be too large to write down`,
  'example-unconfirmed': () => say`a validator did not confirm the example`,
  'numbers-imprecise': () => say`the numbers that differ are too fine or too large to write down`,
  'strings-undecidable': () =>
    say`the strings that differ depend on a backreference, a lookbehind or a format that validators read differently`,
  'validators-disagree': () => say`validators disagree on the values that differ`,
  'required-impossible': (subject) => say`no value fits ${subject}, which is required beside it`,
  'object-impossible': () => say`no value fits the object that holds it`,
  'not-a-schema': (subject) => say`${subject} is not a schema`,
  'malformed-keyword': (subject) => say`${subject} has a value that it cannot take`,
  'meta-schema-broken': (subject) => say`${subject} is no longer valid JSON Schema, so clients may reject the tool`,
  'meta-schema-fixed': (subject) =>
    say`${subject} was not valid JSON Schema before, so clients may have rejected the tool`,
  'unsupported-keyword': (subject) => say`${subject} is not supported`,
  'reference-siblings': () =>
    say`draft-07 ignores the keywords beside a ${code('$ref')}, yet most validators apply them`,
  'reference-missing': (subject) => say`the reference ${subject} leads to nothing in this schema`,
  'reference-loop': (subject) => say`the reference ${subject} leads back to itself`,
  'pattern-invalid': (subject) => say`the pattern ${subject} does not compile`,
  'pattern-too-hard': (subject) => say`the pattern ${subject} is too large or backtracks too much`,
};

/** Why a schema could not be compared, or a value checked against it. */
export function describeCause({ kind, subject = '' }: Cause): Sentence {
  return SENTENCES[kind](code(subject));
}

/** What a sentence may draw on besides the facts. It leaves out the item's name, so that many items can share a row. */
export type MessageContext = Pick<Finding, 'kind' | 'label' | 'part'>;

/** What the rules for changes and those of the policy have in common. */
export interface Rule<Facts extends object = object> {
  id: string;
  /** One sentence of Markdown on what it reports, for `explain`, the docs and SARIF. */
  summary: string;
  /** A report may come from anyone, so its facts are parsed before a sentence is made of them. */
  facts: z.ZodMiniType<Facts>;
  /** Starts in lower case, and has no full stop. */
  sentence(facts: Facts, context: MessageContext): Sentence;
}
