import { Ks as Failure, Ys as getErrorMessage, dt as findUrlProblem, ut as LOOPBACK, xt as collectText } from "./embedded.js";
import { l as readHeader, r as Network } from "./network.js";
// src/guard/pins-url.ts
const REFRESH_MS = 3e5;
const MAX_FETCH_MS = 3e4;
const MAX_FETCH_AT_START_MS = 5e3;
const MAX_REDIRECTS = 5;
const isLocal = (url) => LOOPBACK.test(url.hostname);
var PinsUrl = class {
	name;
	fetches = 0;
	url;
	network;
	latest;
	timer;
	constructor(address, server) {
		const url = findUrlProblem(address) ? void 0 : new URL(address);
		if (!url || url.protocol !== "https:" && !isLocal(url)) throw new Failure("`--pins` must be an `https://` URL without a password; `http://` is for loopback only");
		this.url = url;
		this.name = url.origin + url.pathname;
		this.network = new Network({
			...server,
			command: void 0,
			isolated: server.isolated || isLocal(url)
		}, url);
	}
	read(hasFallback) {
		this.timer ??= setInterval(() => this.refresh(), REFRESH_MS).unref();
		this.latest ??= this.fetch(hasFallback ? MAX_FETCH_AT_START_MS : MAX_FETCH_MS);
		return this.latest;
	}
	close() {
		clearInterval(this.timer);
		this.network.close();
	}
	async refresh() {
		const fetched = this.fetch(MAX_FETCH_MS);
		await Promise.allSettled([fetched]);
		this.latest = fetched;
		this.fetches++;
	}
	async fetch(limitMs) {
		const request = {
			method: "GET",
			headers: { "cache-control": "no-cache" },
			signal: AbortSignal.timeout(limitMs)
		};
		for (let url = this.url, redirects = 0;; redirects++) {
			const response = await this.network.send(url, request, this.name);
			const { statusCode, body } = response;
			if (statusCode === 200) return collectText(body, this.name).catch((error) => {
				throw error instanceof Failure ? error : new Failure(`${this.name} broke off: ${getErrorMessage(error)}`);
			});
			body.destroy();
			const location = statusCode < 400 && redirects < MAX_REDIRECTS ? readHeader(response, "location") : void 0;
			const next = location !== void 0 && URL.canParse(location, url.href) ? new URL(location, url) : void 0;
			if (!next || !(next.protocol === "https:" || isLocal(url) && isLocal(next))) throw new Failure(`${this.name} answered HTTP ${statusCode}`);
			url = next;
		}
	}
};
export { PinsUrl };
