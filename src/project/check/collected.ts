import type { Finding, Manifest } from '../../core/model/index.js';
import type { ProbeSummary } from '../../core/report/index.js';
import type { Stored } from '../../files/index.js';
import type { Target } from '../config/config.js';

/** All that was read of a server that listed its tools. */
export interface Listed {
  target: Target;
  live: Manifest;
  /** False if the committed snapshot stands in for `live`. */
  contacted: boolean;
  committed: Stored<Manifest>;
  /** What `live` is compared with: the base commit's snapshot if `isBase`, or else the committed one. */
  baseline: Stored<Manifest>;
  isBase: boolean;
  staleSignature: boolean;
  probed?: { findings: Finding[]; summary: ProbeSummary };
  /** Why the probe could not finish. */
  error?: string;
}

export interface Failed {
  target: Target;
  error: string;
}

export type Collected = Listed | Failed;

export function isListed(server: Collected): server is Listed {
  return 'live' in server;
}
