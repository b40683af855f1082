import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Project } from '../test/support/project.js';
import { inProject, read, removeScratch } from '../test/support/run.js';

const COUNT_REPORTS = `'count_reports',
    { description: 'Counts the reports of one year.', inputSchema: z.object({ year: z.int() }), annotations: readOnly },
    () => say('2'),`;

/** Runs the built action on a pull request that changes the example server. */
export async function runDemo() {
  const source = read(inProject('examples/reports/server.js'));
  const changed = source
    .replace(/'list_reports',[\s\S]*?say\('q1, q2'\),/, COUNT_REPORTS)
    .replace("z.enum(['csv', 'pdf'])", 'z.string()')
    .replace('reads one customer', 'reads or updates one customer');
  const install = (folder) => symlinkSync(inProject('node_modules'), join(folder, 'node_modules'), 'junction');
  try {
    const files = {
      'server.js': source,
      'package.json': { type: 'module' },
      '.gitignore': 'node_modules\n',
      'driftgate.json': { mcpServers: { reports: { command: 'node', args: ['server.js'] } } },
    };
    const project = await Project.create(files, { install });
    await project.push({ 'server.js': changed });
    const { status, comment, stdout } = await project.run();
    if (!comment) throw new Error(`the action posted no comment:\n${stdout}`);
    return { status, comment: comment.slice(comment.indexOf('\n') + 1) };
  } finally {
    removeScratch();
  }
}
