import 'vitest';
import type { CaptureOptions } from "./api.js";
declare module "vitest" {
	interface Assertion {
		/**
		* Passes if the server offers what the snapshot holds, or something equivalent. `vitest -u` writes the snapshot.
		* The path starts at the root of the vitest project.
		*/
		toMatchManifest(path: string, options?: CaptureOptions): Promise<void>;
	}
}
