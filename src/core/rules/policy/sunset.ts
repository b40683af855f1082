import { own } from '../../model/index.js';
import type { Policy } from './shape.js';

/** `date` is the last day on which the tool may be listed. */
export type Sunset = { date: string; past: boolean };

export function findSunset(policy: Policy, tool: string, day: string): Sunset | undefined {
  const date = own(policy.sunset, tool);
  return typeof date === 'string' ? { date, past: day > date } : undefined;
}
