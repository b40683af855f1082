import type { JsonObject } from '../core/model/index.js';

const ROOTS = { listChanged: true };
const ELICITATION = { form: {}, url: {} };
const EXTENSIONS = { 'io.modelcontextprotocol/ui': { mimeTypes: ['text/html;profile=mcp-app'] } };

/** Servers list more to a client that can do more, and a snapshot should hold all that any client can see. */
export const ALL_CAPABILITIES: JsonObject = {
  roots: ROOTS,
  sampling: { tools: {} },
  elicitation: ELICITATION,
  tasks: { requests: { sampling: { createMessage: {} }, elicitation: { create: {} } } },
  extensions: EXTENSIONS,
};

/** The capabilities of 2025-06-18. The Java SDK before 0.17.1 rejects anything inside `elicitation`. */
const BASIC: JsonObject = { roots: ROOTS, sampling: {}, elicitation: {} };

/** A shorter list of fallbacks, for a server that exits on capabilities it cannot parse and must be booted again. */
export const BASIC_CAPABILITIES: JsonObject[] = [BASIC, { roots: ROOTS, sampling: {} }];

/** What `initialize` declares, tried in order. The Java SDK rejects `sampling.tools`, and rmcp 0.13 `tasks`. */
export const CAPABILITY_FALLBACKS: JsonObject[] = [
  ALL_CAPABILITIES,
  { ...BASIC, elicitation: ELICITATION, extensions: EXTENSIONS },
  { ...BASIC, extensions: EXTENSIONS },
  ...BASIC_CAPABILITIES,
];
