// The command line.

export { listBuildSteps } from './init/build-steps.js';
export { Checkout } from './init/checkout.js';
export { isDummy } from './init/dummy-values.js';
export { isExternal } from './init/external.js';
export { buildFlagEntry } from './init/flag-entry.js';
export { listJobVariables } from './init/job-variables.js';
export { findSource } from './init/source.js';
export { buildCheckWorkflow, buildReviewWorkflows } from './init/workflows.js';
export { createProgram, runCommandLine } from './program.js';
