import { randomUUID } from "node:crypto";
import { closeSync, futimes, mkdirSync, openSync, readdirSync, rmSync, rmdirSync, statSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Js as getErrorCode } from "./embedded.js";
// src/files/lock.ts
const HEARTBEAT_MS = 5e3;
const SILENCE_MS = 45e3;
const RETRY_MS = 50;
const HOST = encodeURIComponent(hostname());
const CLAIM = /^([1-9]\d*)(?:-[^@]*@(.*))?$/;
function isSameFile(a, b) {
	return a !== void 0 && b !== void 0 && a.ino === b.ino && a.dev === b.dev;
}
const statIfPresent = (path) => statSync(path, { throwIfNoEntry: false });
function isRunning(pid) {
	try {
		return process.kill(pid, 0);
	} catch (error) {
		return getErrorCode(error) === "EPERM";
	}
}
function hasOpen(pid, files) {
	try {
		return readdirSync(`/proc/${pid}/fd`).map((fd) => statIfPresent(`/proc/${pid}/fd/${fd}`)).some((open) => files.some((file) => isSameFile(open, file)));
	} catch {
		return;
	}
}
function isHeld(name, folder, file) {
	const claim = statIfPresent(join(folder, name));
	if (!claim) return false;
	const [, digits, host = HOST] = CLAIM.exec(name) ?? [];
	const isFresh = Date.now() - claim.mtimeMs < SILENCE_MS;
	if (host !== HOST) return isFresh;
	const pid = Number(digits);
	return isRunning(pid) && (hasOpen(pid, pid === process.pid ? [claim] : [claim, statIfPresent(file)]) ?? isFresh);
}
function removeClaim(path) {
	try {
		rmSync(path);
		return true;
	} catch (error) {
		if (getErrorCode(error) === "ENOENT") return false;
		throw error;
	}
}
const releasesOnExit = new Set();
process.on("exit", () => {
	for (const release of releasesOnExit) release();
});
function tryLock(file) {
	const folder = `${file}.lock`;
	const mine = `${process.pid}-${randomUUID()}@${HOST}`;
	let fd;
	try {
		mkdirSync(folder, {
			recursive: true,
			mode: 448
		});
		fd = openSync(join(folder, mine), "w", 384);
	} catch (error) {
		if (getErrorCode(error) === "ENOENT") return void 0;
		throw error;
	}
	const heartbeat = setInterval(() => futimes(fd, new Date(), new Date(), () => {}), HEARTBEAT_MS).unref();
	const release = () => {
		releasesOnExit.delete(release);
		clearInterval(heartbeat);
		try {
			rmSync(join(folder, mine));
			rmdirSync(folder);
		} catch {}
		closeSync(fd);
	};
	releasesOnExit.add(release);
	const others = readdirSync(folder).filter((claim) => claim !== mine && CLAIM.test(claim));
	if (others.some((claim) => isHeld(claim, folder, file))) {
		release();
		return;
	}
	return {
		abandoned: others.filter((claim) => removeClaim(join(folder, claim))).length,
		release
	};
}
async function waitForLock(file) {
	for (;;) {
		const lock = tryLock(file);
		if (lock) return lock;
		await setTimeout(RETRY_MS * (.5 + Math.random()));
	}
}
export { tryLock as n, waitForLock as r, isSameFile as t };
