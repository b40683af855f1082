// The command line.

export { findEnterpriseHost, findSource } from './init/action-source.js';
export { formatBuildLine, listBuildSteps } from './init/build-steps.js';
export { Checkout, isExternal } from './init/checkout.js';
export { isDummy, listJobVariables } from './init/credentials.js';
export { buildFlagEntry } from './init/first-config.js';
export { buildCheckWorkflow, buildWorkflows } from './init/workflows.js';
export { createProgram, runCommandLine } from './program.js';
