import type * as Api from "./api.js";
export type * from "./api.js";
export type DriftgateError = Api.DriftgateError;
export declare const DriftgateError: abstract new (message: string) => DriftgateError;
/** Reads all that a server offers. A server object is connected in memory, and closed afterwards. */
export declare function capture(server: Api.ServerObject | Api.ServerEntry, given?: Api.CaptureOptions): Promise<Api.Manifest>;
/** Reads a snapshot, or a saved `tools/list` result. */
export declare function readSnapshot(path: string | URL): Promise<Api.Manifest>;
/** The changes from one manifest to another, as `driftgate diff --format json` reports them. */
export declare function diff(before: Api.Manifest | Api.ToolList, after: Api.Manifest | Api.ToolList, options?: Api.ReportOptions): Promise<Api.Report>;
/** The violations of a manifest, such as debug tools, hidden text and schemas that clients reject. */
export declare function lint(manifest: Api.Manifest | Api.ToolList, policy?: Api.Policy, options?: Api.ReportOptions): Promise<Api.Report>;
/** A report as the command line prints it in that format, without colour. */
export declare function render(report: Api.Report, format?: Api.Format): Promise<string>;
/** Loads one server's pins and policy, and opens its audit log. Any number of sessions can then share them. */
export declare function createGuard(options?: Api.GuardOptions): Promise<Api.Guard>;
