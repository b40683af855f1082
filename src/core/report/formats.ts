import type { Report } from './report.js';

export const FORMATS = ['text', 'markdown', 'json', 'sarif', 'changelog'] as const;
export type Format = (typeof FORMATS)[number];

/** Loads only the renderer that is asked for. */
export async function renderInParts(report: Report, format: Format, colour = false): Promise<Iterable<string>> {
  switch (format) {
    case 'json':
      return (await import('./json.js')).formatJson(report);
    case 'text':
      return [(await import('./terminal.js')).renderTerminal(report, colour)];
    case 'sarif':
      return [(await import('./sarif.js')).renderSarif(report)];
    case 'changelog':
      return [(await import('./changelog.js')).renderChangelog(report)];
    case 'markdown': {
      const { renderMarkdown, COMMENT } = await import('./comment.js');
      return [renderMarkdown(report, { ...COMMENT, advice: true, rest: 'json' })];
    }
  }
}

export async function render(report: Report, format: Format): Promise<string> {
  return [...(await renderInParts(report, format))].join('');
}
