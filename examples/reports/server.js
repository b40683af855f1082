import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

const readOnly = { readOnlyHint: true };
const say = (text) => ({ content: [{ type: 'text', text }] });

serveStdio(() => {
  const server = new McpServer({ name: 'reports', version: '1.0.0' });

  server.registerTool(
    'list_reports',
    { description: 'Lists the reports, newest first.', inputSchema: z.object({}), annotations: readOnly },
    () => say('q1, q2'),
  );

  server.registerTool(
    'export_report',
    {
      description: 'Exports one report as a file.',
      inputSchema: z.object({ id: z.string(), format: z.enum(['csv', 'pdf']) }),
      annotations: readOnly,
    },
    ({ id, format }) => say(`${id}.${format}`),
  );

  server.registerTool(
    'get_customer',
    { description: 'This tool reads one customer.', inputSchema: z.object({ id: z.string() }), annotations: readOnly },
    ({ id }) => say(`customer ${id}`),
  );

  if (!process.argv.includes('--read-only')) {
    server.registerTool(
      'archive_report',
      { description: 'Moves one report to the archive.', inputSchema: z.object({ id: z.string() }) },
      ({ id }) => say(`archived ${id}`),
    );
  }

  // Opt in, so that a variable which someone forgot to set leaves the tool out.
  if (process.env.NODE_ENV === 'development') {
    server.registerTool('debug_dump_state', { description: 'Prints all that the server holds.' }, () => say('{}'));
  }

  return server;
});
