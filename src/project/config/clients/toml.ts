import { parse, TomlError } from 'smol-toml';
import type { JsonObject } from '../../../core/model/index.js';
import { enforceDepthOfText, Failure } from '../../../core/model/index.js';

/** A TOML document as JSON values. An error gives the line and column, and none of the text, which may hold a secret. */
export function parseToml(text: string, name: string): JsonObject {
  try {
    const document = parse(text, { integersAsBigInt: 'asNeeded' });
    const json = JSON.stringify(document, (_, value) => (typeof value === 'bigint' ? String(value) : value));
    enforceDepthOfText(json, name);
    return JSON.parse(json);
  } catch (error) {
    if (error instanceof RangeError) throw new Failure(`${name} is nested too deeply`);
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split('\n', 1)[0]?.replace('Invalid TOML document: ', '');
    throw new Failure(`${name}:${error.line}:${error.column}: not valid TOML (${cause})`);
  }
}
