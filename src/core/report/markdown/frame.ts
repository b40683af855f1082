import { clip, words } from '../../model/index.js';
import { listNextSteps } from '../next-steps.js';
import type { Report, Verdict } from '../report.js';
import type { Step } from '../step.js';
import { describeServers, describeVerdict, listRemarks } from '../summary.js';
import { toCodeBlock, toMarkdown } from './escape.js';
import { fit, fold, measure } from './fit.js';

/** What stands above and below the rows. */
export interface Frame {
  top: string[];
  /** The servers and remarks for which the top has no room, in a fold. */
  overflow(room: number): string;
  bottom: string[];
}

const ICONS: Record<Verdict, string> = { pass: '✅', fail: '❌', error: '⚠️' };
/** In bytes. `remarksAlone` applies if the report has no rows. */
const ROOM = { servers: 900, remarks: 1_400, remarksAlone: 3_600, steps: 3_000 };
const MOST_ALLOW_ENTRIES = 3;
const LONGEST_COMMAND = 2_000;

function renderStep({ text, command, language = 'sh' }: Step, at: number): string {
  const line = `**${at === 0 ? 'Next' : 'Then'}:** ${toMarkdown(text)}`;
  if (command === undefined) return line;
  const shown = clip(command, LONGEST_COMMAND);
  // A line break in a shell command came from a value, so the command stays one line and the break is escaped.
  return `${line}\n\n${toCodeBlock(language === 'sh' ? [shown] : shown.split('\n'), language)}`;
}

export function renderFrame(report: Report, hasRows: boolean): Frame {
  const servers = describeServers(report, (text) => words(`**${text}**`)).map((line) => toMarkdown(line, false, 100));
  const remarks = listRemarks(report).map((remark) => toMarkdown(remark));
  const openServers = fit(servers, ROOM.servers, String);
  const openRemarks = fit(remarks, hasRows ? ROOM.remarks : ROOM.remarksAlone, String);
  const hidden = [...remarks.slice(openRemarks.length), ...servers.slice(openServers.length)];
  const steps = listNextSteps(report, MOST_ALLOW_ENTRIES).map(renderStep);
  return {
    top: [`### ${ICONS[report.verdict]} ${describeVerdict(report)}`, openServers.join('<br>\n'), ...openRemarks],
    overflow: (room) =>
      fold(`More on the servers (${hidden.length})`, fit(hidden, room - measure(fold('', ' ')), String).join('\n\n')),
    bottom: fit(steps, ROOM.steps, String),
  };
}
