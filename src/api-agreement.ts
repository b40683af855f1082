// api.ts repeats the code's own types, since its declarations ship alone. This file stops the build if either side
// gains a key or a value that the other lacks.

import type * as Api from './api.js';
import type { Finding, Manifest } from './core/model/index.js';
import type { Report, ServerReport } from './core/report/index.js';
import type { Policy } from './core/rules/index.js';
import type { OWN_KEYS, Settings } from './project/index.js';

/** The members that only one of the two unions has. */
type Difference<A, B> = Exclude<A, B> | Exclude<B, A>;
/** The keys that only one of the two has, apart from those that are `Meant` to differ. */
type KeyDifference<A, B, Meant = never> = Exclude<Difference<keyof A, keyof B>, Meant>;
type Element<List> = NonNullable<List> extends (infer One)[] ? One : never;
type None<Differing extends never> = Differing;

type Entry = NonNullable<Settings['servers']>[string];

/** Keys that mean something only in a project's config, or only in the report of a check. */
type ConfigOnly = 'onDrift' | 'ships' | 'variants' | 'severity';
type CheckOnly = 'error' | 'fix' | 'approval' | 'scope' | 'runUrl' | 'standing' | 'new' | 'location' | 'references';
type CheckedServerOnly =
  | 'variantOf'
  | 'external'
  | 'contacted'
  | 'compared'
  | 'staleSignature'
  | 'varyingText'
  | 'unreached'
  | 'incomplete'
  | 'probe';

export type Agreement = [
  None<KeyDifference<Api.ServerEntry, Entry, ConfigOnly>>,
  None<Exclude<Element<typeof OWN_KEYS>, keyof Api.EntryOptions | ConfigOnly>>,
  None<KeyDifference<Api.SampleCall, Element<Entry['calls']>>>,
  None<KeyDifference<Api.Policy, Policy, ConfigOnly>>,
  None<KeyDifference<NonNullable<Api.Policy['ceiling']>[string], NonNullable<Policy['ceiling']>[string]>>,
  None<KeyDifference<Api.Manifest, Manifest, 'toolsOnly' | 'failedCalls' | 'responseFaults' | 'unhandled'>>,
  None<KeyDifference<Api.Report, Report, CheckOnly>>,
  None<KeyDifference<Element<Api.Report['servers']>, ServerReport, CheckedServerOnly>>,
  None<KeyDifference<Api.Finding, Finding, CheckOnly | 'signals'>>,
  None<KeyDifference<Element<Api.Finding['evidence']>, Element<Finding['evidence']>>>,
  None<Difference<Api.Finding['kind'], Finding['kind']>>,
  None<Difference<Api.Label, Finding['label']>>,
  None<Difference<Api.Client, Element<Finding['clients']>>>,
  None<Difference<Api.SampleCall['pin'], Element<Entry['calls']>['pin']>>,
];
