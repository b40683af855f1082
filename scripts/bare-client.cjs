// The benchmark's floor: boots a server, lists its tools, and does nothing else.
const { spawn } = require('node:child_process');

const server = spawn(process.argv[2], process.argv.slice(3), { stdio: ['pipe', 'pipe', 'ignore'] });
const send = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
let received = '';
server.stdout.on('data', (chunk) => {
  const lines = (received + chunk).split('\n');
  received = lines.pop();
  for (const { id } of lines.map((line) => JSON.parse(line))) {
    if (id === 2) server.kill();
    if (id !== 1) continue;
    send({ method: 'notifications/initialized' });
    send({ id: 2, method: 'tools/list' });
  }
});
const clientInfo = { name: 'bare', version: '1' };
send({ id: 1, method: 'initialize', params: { protocolVersion: '2025-11-25', capabilities: {}, clientInfo } });
