import type { Finding } from '../model/index.js';
import { toPlainText, visibleJson } from '../model/index.js';
import { describeFinding } from '../rules/index.js';
import { describeEvidence } from '../signals/index.js';
import type { Report } from './report.js';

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
