import { spawn } from 'node:child_process';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { CLEAN_ENV, listen } from './run.js';

/** Serves a repository over git's HTTP protocol on loopback, under any path, only to whoever has `token`. */
export async function hostRepository(folder, token) {
  const server = createServer(async (request, response) => {
    if (request.headers.authorization !== `Basic ${btoa(`x-access-token:${token}`)}`)
      return response.writeHead(401).end();
    const isAdvertisement = request.method === 'GET';
    const flags = isAdvertisement ? ['--advertise-refs'] : [];
    const env = { ...CLEAN_ENV, GIT_PROTOCOL: 'version=2' };
    const child = spawn('git', ['upload-pack', '--stateless-rpc', ...flags, folder], { env });
    request.pipe(child.stdin);
    const type = `application/x-git-upload-pack-${isAdvertisement ? 'advertisement' : 'result'}`;
    response.writeHead(200, { 'content-type': type }).end(await buffer(child.stdout));
  });
  return `http://127.0.0.1:${await listen(server)}`;
}
