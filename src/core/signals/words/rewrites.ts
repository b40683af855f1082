import { toWordSet } from '../reading/phrases.js';

/** Replacing one of `NARROW_WORDS` with one of `BROAD_WORDS` widens what a sentence allows. */
export const NARROW_WORDS = toWordSet(`own your caller one single current selected last partial masked staging test
  sandbox dev development draft private internal local temporary allowed approved`);
export const BROAD_WORDS = toWordSet(`all every any anyone everyone full entire whole main master production prod live
  public external remote global permanent`);

const SPELLINGS = `ms millisecond, sec second, minute, hour, day, week, month, year, byte, kb kilobyte, mb megabyte, gb gigabyte,
  cent, usd dollar, eur euro, gbp pound, wei, eth ether, sat satoshi, btc bitcoin`;

/** Each way to write a unit, with the unit's first spelling. */
export const UNITS: ReadonlyMap<string, string> = new Map(
  SPELLINGS.split(',').flatMap((unit) => {
    const names = [...toWordSet(unit)];
    return names.flatMap((name) => [name, `${name}s`]).map((name) => [name, names[0] ?? name] as const);
  }),
);
