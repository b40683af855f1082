import { spawn } from "node:child_process";
import { text } from "node:stream/consumers";
import { $ as inheritEnvironment } from "./embedded.js";
// src/project/git.ts
async function git(folder, args, collect = text) {
	const env = inheritEnvironment();
	const child = spawn("git", args, {
		cwd: folder,
		env,
		stdio: [
			"ignore",
			"pipe",
			"ignore"
		],
		windowsHide: true
	});
	const succeeded = new Promise((resolve) => {
		child.on("error", () => resolve(false));
		child.on("close", (code) => resolve(code === 0));
	});
	const output = await collect(child.stdout);
	return await succeeded ? output : void 0;
}
export { git as t };
