/** An integer that a `number` would round. `JSON.stringify` writes its digits as a string. */
export interface LongInteger {
	readonly digits: string;
	toJSON(): string;
}
export type Json = null | boolean | number | LongInteger | string | Json[] | {
	[key: string]: Json;
};
/** A tool, a prompt or anything else that a server offers, in canonical form. */
export interface Item {
	name: string;
	definition: Json;
	digest: string;
}
/** Everything that a model or a client reads of a server. */
export interface Manifest {
	protocolVersion?: string;
	/** The instructions and the capabilities. */
	server: Item;
	tools: Item[];
	prompts: Item[];
	resourceTemplates: Item[];
	apps: Item[];
	/** The frontmatter and the text of each `SKILL.md`, and a digest of each other file. */
	skills: Item[];
	/** What the sample calls pin: a whole result, its shape, or whether the call was answered. */
	results: Item[];
	/** The tools that sample calls with `pin: 'tools'` returned. */
	catalogue: Item[];
	/** The listed resources whose URIs fit the entry's `resources`. */
	resources: Item[];
	/** Of a snapshot: what each variant of the server lists. */
	variants?: Record<string, Manifest>;
	/** Set if it was read from a saved tool list. `diff` then compares only tools. */
	toolsOnly?: boolean;
}
/** What a client's `listTools()` returns, or just its tools. */
export type ToolList = {
	tools: readonly object[];
	nextCursor?: string;
} | readonly object[];
/** A `Server` or an `McpServer` of either official SDK, not yet connected. */
export interface ServerObject {
	connect(transport: never): Promise<void>;
}
export interface SampleCall {
	/** With `*` for any text, a call is made up for each matching tool that is marked read-only or fits `probe.tools`. */
	tool?: string;
	prompt?: string;
	resource?: string;
	arguments?: Record<string, unknown>;
	/** What to keep of the result: all of it, its structure, or the tools that it holds. */
	pin?: boolean | "shape" | "tools";
	/** The server must refuse the call. */
	expect?: "error";
	/** Older clients still send this call. It need not be listed or fit the schema. */
	legacy?: boolean;
}
/** The keys of a server's entry that apply to a server object too. */
export interface EntryOptions {
	/** Seconds to boot and list. The default is 60. */
	timeout?: number;
	/** Seconds to wait for late tools. The default is 1, and 0 for a server object. */
	settle?: number;
	/** Calls to make before listing, for tools that a call unlocks. */
	setup?: {
		tool: string;
		arguments?: Record<string, unknown>;
	}[];
	/** Sample requests to make after listing. */
	calls?: SampleCall[];
	/** Patterns for the URIs of the listed resources to pin. */
	resources?: string[];
	protocolVersion?: string;
	/** The name to give in the handshake. The default is `driftgate`. */
	clientName?: string;
}
/** A server as `driftgate.json` lists it. Values may hold `${VAR}`. */
export interface ServerEntry extends EntryOptions {
	command?: string;
	args?: string[];
	env?: Record<string, string | number | boolean | null>;
	envFile?: string;
	cwd?: string;
	url?: string;
	headers?: Record<string, string | number | boolean | null>;
	oauth?: {
		issuer?: string;
		clientId?: string;
		clientSecret?: string;
		refreshToken?: string;
		scopes?: string[];
	};
	type?: string;
}
export interface CaptureOptions extends EntryOptions {
	/** The tools that a pattern in `calls` may call although they are not marked read-only. */
	probe?: {
		tools?: string[];
	};
	/** Regular expressions for text that differs on each boot. */
	mask?: string[];
	/** Ends the server, and rejects with the signal's reason. */
	signal?: AbortSignal;
}
export type Severity = "high" | "medium" | "low";
export type Impact = "grants" | "breaks" | "describes" | "none";
export type Format = "text" | "markdown" | "json" | "sarif" | "changelog";
export type Client = "anthropic" | "openai" | "gemini" | "bedrock" | "vscode" | "cursor" | "claude-desktop" | "chatgpt-directory" | "claude-directory";
export type Label = "violation" | "widened" | "unproven" | "removed" | "added" | "renamed" | "narrowed" | "changed" | "reworded" | "equivalent";
/** The `policy` of `driftgate.json`. Where it names a server, the manifest's name is `server`. */
export interface Policy {
	rules?: Record<string, Severity | "off">;
	allow?: {
		rule: string;
		tool?: string;
		server?: string;
		reason: string;
	}[];
	clients?: Client[];
	deny?: {
		tool: string;
		server?: string;
		reason?: string;
	}[];
	sunset?: Record<string, string>;
	ceiling?: Record<string, {
		readOnly?: boolean;
		tools?: string[];
		scopes?: string[];
		arguments?: Record<string, Record<string, unknown>>;
	}>;
	maxTokens?: number;
	/** In percent. */
	maxTokenGrowth?: number;
}
export interface ReportOptions {
	/** The least severity that makes the verdict `fail`. The default is `high`. */
	failOn?: Severity | "never";
}
export interface Finding {
	id: string;
	server: string;
	kind: "tool" | "prompt" | "resource" | "resource-template" | "app" | "skill" | "result" | "server" | "config";
	name: string;
	/** If `server` is a variant, its own name. */
	variant?: string;
	/** The variants of `server` that have the same change. */
	sharedWith?: string[];
	/** The old name of a renamed item. */
	from?: string;
	/** The field of the definition. A tool's two schemas are `input` and `output`. */
	part?: string;
	/** A JSON pointer into that field. */
	path?: string;
	rule: string;
	label: Label;
	impact: Impact;
	severity: Severity;
	approved: boolean;
	/** The rule's data. Read these in a script, since `message` may be reworded in any release. */
	facts: Record<string, Json>;
	message: string;
	/** The reasons why the finding is red, in words. */
	signals: string[];
	/** The same reasons as data. */
	evidence: {
		signal: string;
		quote?: string;
		weight?: number;
	}[];
	/** The reasons to hold the change without making it red. */
	holds?: {
		signal: string;
		quote?: string;
		weight?: number;
	}[];
	/** Whether `policy.severity` would have lowered the finding, but for those reasons. */
	held?: boolean;
	/** How much the finding deserves a reader, from 0 to 100. */
	weight?: number;
	/** The sentence of the server's that earned the weight. */
	focus?: string;
	/** A call or a result that only one of the two schemas accepts. */
	witness?: {
		arguments?: Json;
		result?: Json;
		undeclared?: string;
	};
	text?: {
		before?: string;
		after?: string;
	};
	/** The clients that reject the item. */
	clients?: Client[];
	digests: {
		before?: string;
		after?: string;
	};
}
/** What `--format json` prints. */
export interface Report {
	formatVersion: 1;
	verdict: "pass" | "fail" | "error";
	/** The release that the changes call for. */
	bump: "major" | "minor" | "patch" | "none";
	failOn: Severity | "never";
	servers: {
		name: string;
		stale: boolean;
		error?: string;
		tools?: number;
		tokens?: {
			before?: number;
			after: number;
			grown?: {
				name: string;
				tokens: number;
			}[];
		};
		/** Of the whole manifest. */
		digests?: {
			before?: string;
			after: string;
		};
	}[];
	findings: Finding[];
	/** The full difference of each changed item, as lines that start with `-` or `+`. */
	diffs: (Pick<Finding, "server" | "kind" | "name"> & {
		lines: string[];
	})[];
}
/** An error that the caller can fix. Its message is the one that the command line would print. */
export interface DriftgateError extends Error {
	/** The end of a failed server's own output. */
	serverText?: string;
}
/** One line of a guard's audit log. Its other fields depend on the `event`. */
export interface AuditRecord {
	/** Each guard that is given a function starts a chain of its own. */
	chain: string;
	seq: number;
	time: string;
	event: string;
	prev: string;
	hash: string;
	[field: string]: string | number | boolean | null;
}
/** The flags of `driftgate guard`, less those that say how to reach the server. */
export interface GuardOptions {
	/** The path of the config. The snapshots lie beside it. */
	config?: string;
	/** The server's name. It may be left out if the config lists only one. */
	server?: string;
	/**
	* A file, `-` for the standard error, or a function that takes each record. A call waits for the function, and is
	* refused if it throws or rejects.
	*/
	audit?: string | ((record: AuditRecord) => unknown);
	/** The URL of a `.dsse` file, which takes the place of the snapshot and the config. It needs `key`. */
	pins?: string;
	/** The paths of public keys. Only a snapshot and a policy that one of them has signed are then used. */
	key?: string | string[];
	/** Refuses and hides only what `policy.deny` lists, and logs what else would have been refused. */
	observe?: boolean;
	/** With `pin`, a changed tool keeps working under its pinned text, unless the change has a signal. */
	onDrift?: "refuse" | "pin";
	/** The seconds for which a listing is used again. By default, each call gets a new one. */
	maxAge?: number;
	/** The seconds that an idle server may take to answer a listing. */
	timeout?: number;
}
/** A client's transport, of either MCP SDK or of the Vercel AI SDK. */
export interface GuardedTransport {
	start(): Promise<void>;
	send(message: never, options?: never): Promise<void>;
	close(): Promise<void>;
}
export interface Guard {
	/** Returns the transport to connect the client with. `user` names the person in this session's records. */
	wrap<T extends GuardedTransport>(transport: T, options?: {
		user?: string;
	}): T;
	/** Closes the sessions that are still open, and then the log. */
	close(): Promise<void>;
}
