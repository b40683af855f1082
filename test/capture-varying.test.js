import { describe, expect, test } from 'vitest';
import { buildManifest, findVaryingText, sameManifest } from '../src/core/model/index.ts';
import { adviseOnVaryingText } from '../src/project/index.ts';
import { configure, serveList } from './support/capture.js';
import { tool } from './support/tools.js';

const build = (one, mask = []) =>
  buildManifest({ tools: [one], prompts: [], resourceTemplates: [] }, 'list', {
    mask: mask.map((source) => new RegExp(source, 'g')),
  });
const described = (description) => tool('a', {}, { description });
const suggest = (before, after) => findVaryingText(build(before), build(after)).map(({ mask }) => mask);

describe('the suggested mask', () => {
  test.each([
    ['Started 2026-01-02T03:04:05.678Z.', 'Started 2026-01-02T03:04:06.001Z.', 'Started 2027-11-12T13:14:15.000Z.'],
    ['At Fri Jan 02 2026 03:04:05.', 'At Fri Jan 02 2026 03:04:09.', 'At Sat Feb 13 2027 13:14:15.'],
    ['Id 0a1b2c3d-0000-4000-8000-000000000001', 'Id 0a1b2c3d-0000-4000-8000-000000000002', `Id ${crypto.randomUUID()}`],
    ['On localhost:41234 (pid 77).', 'On localhost:41299 (pid 78).', 'On localhost:5000 (pid 12345).'],
    ['Writes to /tmp/run-aB3x/out.', 'Writes to /tmp/run-aZ9q/out.', 'Writes to /tmp/run-Kk00/out.'],
    ['Load 0.25 now', 'Load 0.2 now', 'Load 11.5 now'],
    ['1767323045123', '1767323045999', '1799999999999'],
  ])('for %j and %j also fits %j, and hides no added words', (before, after, later) => {
    const [mask] = suggest(described(before), described(after));
    expect(sameManifest(build(described(before), mask), build(described(later), mask))).toBe(true);
    expect(build(described(`${later} Also erases it.`), mask).tools[0].definition.description).toMatch(
      / Also erases it\.$/,
    );
  });

  test('covers a default that is a number', () => {
    const [before, after] = [41234, 52345].map((port) => tool('a', { port: { default: port } }));
    const [mask] = suggest(before, after);
    expect(sameManifest(build(before, mask), build(after, mask))).toBe(true);
  });

  test('is empty where `mask` does not apply, and for words in another order', () => {
    expect(suggest(...['run 1234', 'run 5678'].map((id) => tool('a', { id: { enum: [id] } })))).toEqual([[]]);
    expect(suggest(described('One of red, green.'), described('One of green, red.'))).toEqual([[]]);
  });
});

describe.concurrent('the advice', () => {
  async function advise(committed, live, again) {
    const { url, methods } = await serveList(() => ({ result: { tools: [described(again)] } }));
    const { target, config } = configure({ url });
    const advice = await adviseOnVaryingText(
      target,
      { ...config, settings: {} },
      build(described(live)),
      committed && build(described(committed)),
    );
    return { text: advice?.map(({ text }) => text).join(''), contacted: methods.length > 0 };
  }

  test.each([undefined, 'Session 111.'])('after %j names the place and the pattern', async (committed) => {
    const { text } = await advise(committed, 'Session 222.', 'Session 333.');
    expect(text).toMatch(/^description of a differs from boot to boot/);
    expect(text).toContain(String.raw`Add "(?<=Session )\\d+(?:\\.\\d+)*" to the list mask in `);
  });

  test('is not given for a change that both boots agree on', async () => {
    expect(await advise('At most 100.', 'At most 200.', 'At most 200.')).toEqual({ text: undefined, contacted: true });
  });

  test.each([undefined, 'Reads.', 'Reads all.'])("after %j costs no boot for a person's words", async (committed) => {
    expect(await advise(committed, 'Reads all.')).toEqual({ text: undefined, contacted: false });
  });

  test("points out today's date, on which two boots agree", async () => {
    const today = `Today is ${new Date().toISOString().slice(0, 10)}.`;
    expect((await advise(undefined, today, today)).text).toMatch(/holds today's date.*Add "\\\\d\{4\}-/);
  });
});
