import { Failure, type Finding, own } from '../../core/model/index.js';
import { type CallFailedFacts, callFailed, toFindings } from '../../core/rules/index.js';
import { listAll, type Session, within } from '../../mcp/index.js';
import type { ProbeTarget } from './probe.js';

/** Clients that have not been updated for a while ask for this revision. */
const OLDER_REVISION = '2025-06-18';

async function findFault(session: Session, { live }: ProbeTarget, asked: string): Promise<CallFailedFacts | undefined> {
  const { protocolVersion, result, requests } = await session.open({ revision: asked, capabilities: [{}] });
  if (protocolVersion > asked) return { fault: 'newer-revision', asked };
  if (live.tools.length === 0) return undefined;
  const capability = own(result.capabilities, 'tools');
  if (!capability) return { fault: 'no-capability' };
  const tools = await listAll(requests, 'tools', {}, { bytes: 0, items: 0 });
  // The list may rightly be empty if the tools come late, need `setup`, or are those of apps.
  const mayBeEmpty = own(capability, 'listChanged') || session.server.setup.length > 0 || live.apps.length > 0;
  return tools.length > 0 || mayBeEmpty ? undefined : { fault: 'empty-list' };
}

/**
 * Capture speaks the newest revision and declares every capability, which hides what most clients get. This opens a new
 * `session`, with an older revision and no capability. Close the first session before, as it may hold a port or a lock.
 */
export async function listAsPlainClient(
  session: Session,
  target: ProbeTarget,
  log: (lines: string[]) => void,
): Promise<Finding[]> {
  const { live, settings, external } = target;
  const spoken = live.protocolVersion ?? OLDER_REVISION;
  const asked = spoken < OLDER_REVISION ? spoken : OLDER_REVISION;
  const { server } = session;
  let facts: CallFailedFacts | undefined;
  try {
    facts = await within(server.timeout, findFault(session, target, asked), () => `no answer in ${server.timeout} s`);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    log([`as a plain, older client: ${error.message}`, ...session.readLog(error)]);
    facts = { fault: 'refused', asked };
  } finally {
    await session.close();
  }
  const subject = { server: server.name, policy: settings.policy ?? {}, external };
  return facts ? toFindings(callFailed, subject, [{ kind: 'server', item: live.server, facts }]) : [];
}
