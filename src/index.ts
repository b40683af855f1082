// The library. It sets no signal handler and no V8 flag.

import { fileURLToPath } from 'node:url';
import type * as Api from './api.js';
import * as model from './core/model/index.js';
import * as reports from './core/report/index.js';
import { readText } from './files/index.js';
import { captureGiven, compareSaved, concealKnown, DEFAULT_NAME, lintGiven, parseGiven } from './project/index.js';

export type * from './api.js';
export type DriftgateError = Api.DriftgateError;
export const DriftgateError: abstract new (message: string) => DriftgateError = model.Failure;

function isManifest(given: Api.Manifest | Api.ToolList): given is Api.Manifest {
  return model.isObject(given as model.Json) && 'server' in given;
}

/** The caller may have edited a manifest or sent it through JSON, so its digests are computed again. */
function readManifest(given: Api.Manifest | Api.ToolList): { manifest: model.Manifest; toolsOnly: boolean } {
  if (Array.isArray(given) || (!isManifest(given) && Array.isArray(model.own(given as model.Json, 'tools'))))
    return model.parseSaved(model.formatJson(given as model.Json), 'the list');
  const isSection = (items: unknown): boolean => Array.isArray(items) && items.every(model.isObject);
  if (!isManifest(given) || !given.server || !model.SECTION_NAMES.every((section) => isSection(given[section]))) {
    throw new model.Failure(
      'this is not a manifest; get one from `await capture(…)`, `await readSnapshot(…)` or `await client.listTools()`',
    );
  }
  const manifest = { ...given, ...model.parseSnapshot(model.formatSnapshot(given), 'the manifest') };
  return { manifest, toolsOnly: given.toolsOnly === true };
}

/** An `AbortSignal` or a format's name in the place of the options would otherwise be ignored or misread. */
function readOptions<T extends object>(given: T | undefined): Partial<T> {
  if (Object.prototype.toString.call(given ?? {}) === '[object Object]') return given ?? {};
  throw new model.Failure('the options must be a plain object');
}

/** A report before its findings get their sentences. */
type UnwordedReport = Omit<Api.Report, 'findings'> & { findings: Omit<Api.Finding, 'message' | 'signals'>[] };

function toJsonReport(report: reports.Report): Api.Report {
  return model.parseJson(reports.renderJson(report satisfies UnwordedReport), 'the report') as unknown as Api.Report;
}

/** Reads all that a server offers. A server object is connected in memory, and closed afterwards. */
export async function capture(
  server: Api.ServerObject | Api.ServerEntry,
  given?: Api.CaptureOptions,
): Promise<Api.Manifest> {
  const { signal, ...options } = readOptions(given);
  return captureGiven(server, { options, signal, folder: process.cwd() });
}

/** Reads a snapshot, or a saved `tools/list` result. */
export async function readSnapshot(path: string | URL): Promise<Api.Manifest> {
  const name = path instanceof URL && path.protocol === 'file:' ? fileURLToPath(path) : path;
  if (typeof name !== 'string') throw new model.Failure('`readSnapshot` takes a path or a `file:` URL');
  const { manifest, toolsOnly } = model.parseSaved(await readText(name), name);
  return toolsOnly ? { ...manifest, toolsOnly } : manifest;
}

/** The changes from one manifest to another, as `driftgate diff --format json` reports them. */
export async function diff(
  before: Api.Manifest | Api.ToolList,
  after: Api.Manifest | Api.ToolList,
  options?: Api.ReportOptions,
): Promise<Api.Report> {
  const conceal = concealKnown();
  const [old, next] = [before, after].map(readManifest).map((side) => ({ ...side, manifest: conceal(side.manifest) }));
  const { failOn } = parseGiven(['failOn'], readOptions(options));
  return toJsonReport(reports.withVerdict({ failOn, ...compareSaved(DEFAULT_NAME, old, next) }));
}

/** The violations of a manifest, such as debug tools, hidden text and schemas that clients reject. */
export async function lint(
  manifest: Api.Manifest | Api.ToolList,
  policy: Api.Policy = {},
  options?: Api.ReportOptions,
): Promise<Api.Report> {
  const { failOn } = parseGiven(['failOn'], readOptions(options));
  return toJsonReport(await lintGiven(readManifest(manifest).manifest, policy, failOn));
}

/** A report as the command line prints it in that format, without colour. */
export async function render(report: Api.Report, format: Api.Format = 'text'): Promise<string> {
  const checked = reports.parseReport(model.visibleJson(report ?? null), 'the report');
  return reports.render(checked, parseGiven(['format'], { format }).format);
}

/** Loads one server's pins and policy, and opens its audit log. Any number of sessions can then share them. */
export async function createGuard(options?: Api.GuardOptions): Promise<Api.Guard> {
  return (await import('./guard/wrap.js')).createGuard(readOptions(options));
}
