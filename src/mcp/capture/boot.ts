import { LEGACY, MODERN } from '../../core/model/index.js';
import { BASIC_CAPABILITIES, CAPABILITY_FALLBACKS } from '../capabilities.js';
import { ServerEnded } from '../channel.js';
import { within } from '../requests.js';
import type { Server } from '../server.js';
import { type Connection, Session } from '../session.js';

/** Boots or reaches a server. If it exits during the handshake, it is booted again and offered an older handshake. */
export class Boot {
  session: Session;
  private closed = false;

  constructor(private readonly server: Server) {
    this.session = new Session(server);
  }

  async connect(): Promise<Connection> {
    const revision = this.server.protocolVersion;
    // Older Python and Rust SDKs exit on `server/discover`, and rmcp 0.13 also on capabilities that it cannot parse.
    const retries = [
      ...(revision === undefined ? [CAPABILITY_FALLBACKS] : []),
      ...(revision === undefined || revision < MODERN ? [BASIC_CAPABILITIES] : []),
    ];
    let opening = this.session.open({ revision, capabilities: CAPABILITY_FALLBACKS });
    for (const capabilities of retries) {
      opening = opening.catch(async (error) => {
        if (!(error instanceof ServerEnded)) throw error;
        await this.session.close();
        if (this.closed) throw error;
        this.session = new Session(this.server);
        return this.session.open({ revision, capabilities, skipDiscovery: true });
      });
    }
    return opening;
  }

  /** `work`, or a failure once the server's `timeout` has passed. */
  limit<T>(work: Promise<T>): Promise<T> {
    const { timeout } = this.server;
    return within(timeout, work, () => {
      const waitingFor = this.session.pending ? `, with no answer to \`${this.session.pending}\`` : '';
      const mayBeStuck =
        this.server.url === undefined && this.session.pending === 'initialize' && !this.server.protocolVersion;
      const orElse = mayBeStuck ? `, or set \`protocolVersion\` to ${LEGACY} if \`server/discover\` hangs it` : '';
      return `the server timed out after ${timeout} s${waitingFor}; raise \`timeout\` if it is only slow${orElse}`;
    });
  }

  close(): Promise<void> {
    this.closed = true;
    return this.session.close();
  }
}
