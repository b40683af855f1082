import {
  Failure,
  type Finding,
  type JsonObject,
  own,
  parseJson,
  quote,
  toPlainText,
  visibleJson,
} from '../model/index.js';
import { describeFinding, RULES_BY_ID } from '../rules/index.js';
import { describeEvidence } from '../signals/index.js';
import { type Report, reportShape, withVerdict } from './report.js';

/**
 * Validates the facts, since a rule's `sentence` relies on their shape. If they do not fit, as in a report from another
 * version, the finding's `message` is shown instead.
 */
function withCheckedFacts({ message, ...finding }: Finding): Finding {
  const facts = RULES_BY_ID.get(finding.rule)?.facts.safeParse(finding.facts).data;
  return facts ? { ...finding, facts: facts as JsonObject } : { ...finding, facts: {}, message: message ?? '' };
}

/** Reads a report that anyone may have written. Unknown fields are dropped, and the verdict is worked out again. */
export function parseReport(source: string, name: string): Report {
  const content = parseJson(source, name);
  const version = own(content, 'formatVersion');
  if (typeof version === 'number' && version > 1)
    throw new Failure(`${name} is in a newer format (${version}); upgrade driftgate`);
  const result = reportShape.safeParse(content);
  if (!result.success) {
    const path = result.error.issues[0]?.path.join('.');
    throw new Failure(`${name} is not a driftgate report${path ? `: ${quote(path)} is missing or malformed` : ''}`);
  }
  const { data } = result;
  const unexplained = data.verdict === 'error' && !data.servers.some(({ error }) => error !== undefined);
  return withVerdict({
    ...data,
    // It would become a link.
    runUrl: undefined,
    findings: data.findings.map(withCheckedFacts),
    error: data.error ?? (unexplained ? 'the report gives none' : undefined),
  });
}

const MEMBERS_PER_PART = 200;

function addSentences(finding: Finding): object {
  const signals = finding.evidence.map((evidence) => toPlainText(describeEvidence(evidence)));
  return { ...finding, message: toPlainText(describeFinding(finding)), signals };
}

function* formatList<T>(key: string, members: readonly T[], prepare: (member: T) => object): Generator<string> {
  yield `,\n  "${key}": [`;
  for (let start = 0; start < members.length; start += MEMBERS_PER_PART) {
    const part = members.slice(start, start + MEMBERS_PER_PART).map(prepare);
    // Two levels of brackets give the members their indent, and are cut off again.
    yield `${start > 0 ? ',' : ''}${visibleJson([part]).slice('[\n  ['.length, -'\n  ]\n]'.length)}`;
  }
  yield members.length > 0 ? '\n  ]' : ']';
}

/**
 * The report, with each finding's sentence and the reasons of its signals beside the facts. It comes in parts, since
 * the text of a large report takes more memory than all the rest.
 */
export function* formatJson({ findings, diffs, ...head }: Report): Generator<string> {
  yield visibleJson(head).slice(0, -'\n}'.length);
  yield* formatList('findings', findings, addSentences);
  yield* formatList('diffs', diffs, (diff) => diff);
  yield '\n}\n';
}

export function renderJson(report: Report): string {
  return [...formatJson(report)].join('');
}
