import type { Reader } from '../files/index.js';
import { startCaptures, type TakeCapture } from '../mcp/index.js';
import { type Config, loadConfig, type Options } from '../project/index.js';

export interface BootedProject {
  options: Options;
  config: Config;
  takeCapture: TakeCapture;
  /** Takes the progress line away. */
  stopProgress(): void;
}

const CLEAR_LINE = '\r\x1b[K';

/** Starts the servers, with a progress line if a person is watching. */
export async function boot(options: Options, lazyIndependent: boolean, read?: Reader): Promise<BootedProject> {
  const config = await loadConfig(options, read);
  const takeCapture = startCaptures(config, lazyIndependent);
  if (!process.stderr.isTTY) return { options, config, takeCapture, stopProgress: () => {} };
  const began = performance.now();
  const names =
    config.targets.length > 3 ? `${config.targets.length} servers` : config.targets.map(({ name }) => name).join(', ');
  const draw = (): boolean =>
    process.stderr.write(`${CLEAR_LINE}Waiting for ${names}… ${Math.floor((performance.now() - began) / 1000)} s`);
  const timer = setInterval(draw, 1000);
  draw();
  const stopProgress = (): void => {
    clearInterval(timer);
    process.stderr.write(CLEAR_LINE);
  };
  return { options, config, takeCapture, stopProgress };
}
