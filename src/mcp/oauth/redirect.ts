import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Failure, getErrorCode } from '../../core/model/index.js';

const PATH = '/callback';
const PAGE_HEADERS = { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store', connection: 'close' };

export interface Redirect {
  url: string;
  /** The parameters with which the issuer sent the browser back. */
  arrival: Promise<URLSearchParams>;
  close(): void;
}

/** Listens on loopback for the browser. Any page can send it here, so only a visit that knows `state` counts. */
export async function listenForRedirect(port: number, state: string, onWrongState: () => void): Promise<Redirect> {
  const listener = createServer();
  const arrival = new Promise<URLSearchParams>((resolve) => {
    listener.on('request', (request, response) => {
      const [path, ...query] = (request.url ?? '').split('?');
      if (path !== PATH) return void response.writeHead(404, PAGE_HEADERS).end();
      const parameters = new URLSearchParams(query.join('?'));
      if (parameters.get('state') !== state) {
        onWrongState();
        return void response.writeHead(400, PAGE_HEADERS).end('This is not the sign-in that driftgate started.\n');
      }
      response.on('close', () => resolve(parameters));
      response
        .writeHead(200, PAGE_HEADERS)
        .end('You can close this tab. driftgate shows the result in your terminal.\n');
    });
  });
  await once(listener.listen(port, '127.0.0.1'), 'listening').catch((error) => {
    throw new Failure(
      `cannot listen on port ${port} for the browser (${getErrorCode(error)}); choose another with \`--port\``,
    );
  });
  return {
    url: `http://127.0.0.1:${(listener.address() as AddressInfo).port}${PATH}`,
    arrival,
    close: () => listener.close().closeAllConnections(),
  };
}
