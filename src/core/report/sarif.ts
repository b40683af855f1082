import type { Finding, Severity } from '../model/index.js';
import { quote, toPlainText, visible, visibleJson } from '../model/index.js';
import { explainRule, isChangeRule, RULES_BY_ID } from '../rules/index.js';
import type { Report } from './report.js';
import { describeAlone } from './row-text.js';

const LEVELS: Record<Severity, string> = { high: 'error', medium: 'warning', low: 'note' };

/** In a SARIF message, brackets make a link and braces a placeholder. */
function toMessage(text: string): { text: string } {
  return { text: text.replace(/[\\[\]]/g, '\\$&').replace(/\{(\d+)\}/g, '{{$1}}') };
}

function toRule(id: string): object {
  const rule = RULES_BY_ID.get(id);
  if (!rule) return { id };
  const help = explainRule(rule);
  return {
    id,
    shortDescription: { text: `MCP ${isChangeRule(rule) ? 'drift' : 'policy'}: ${id}` },
    fullDescription: { text: rule.summary },
    help: { text: help, markdown: help },
  };
}

function toResult(finding: Finding): object {
  const { id, rule, severity, location, label, impact, server, name } = finding;
  const uri = location?.file.split('/').map(encodeURIComponent).join('/');
  return {
    ruleId: rule,
    level: LEVELS[severity],
    message: toMessage(toPlainText(describeAlone(finding))),
    locations: location && [{ physicalLocation: { artifactLocation: { uri }, region: { startLine: location.line } } }],
    // Code scanning tells results apart by the first of these alone.
    partialFingerprints: { primaryLocationLineHash: id, 'driftgate/v1': id },
    properties: { label, impact, server, name },
  };
}

export function renderSarif(report: Report): string {
  const problems = [
    report.error,
    ...report.servers.map(({ name, error, stale }) =>
      error || stale ? `${quote(name)}: ${error ?? 'the snapshot is stale'}` : undefined,
    ),
  ];
  const invocation = {
    executionSuccessful: report.verdict !== 'error',
    toolExecutionNotifications: problems.flatMap((problem) =>
      problem ? [{ level: 'error', message: toMessage(visible(problem)) }] : [],
    ),
  };
  // Code scanning ignores `suppressions`, so an approved finding is left out.
  const findings = report.findings.filter(({ approved }) => !approved);
  const driver = { name: 'driftgate', rules: [...new Set(findings.map(({ rule }) => rule))].map(toRule) };
  const run = { tool: { driver }, invocations: [invocation], results: findings.map(toResult) };
  return `${visibleJson({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] })}\n`;
}
