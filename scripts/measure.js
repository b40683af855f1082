// Each figure is a ratio of two things that run in turn, so that it says little about the machine.

export const ROUNDS = Number(process.env.ROUNDS ?? 15);

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const row = (what, figure, target, note) =>
  console.log(`${what.padEnd(40)}${figure.padStart(8)}  ${target ? `(at most ${target})  ` : ''}${note}`);

export async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** Both functions return their own time. */
export async function compare(what, target, floor, work, rounds = ROUNDS, note = () => '') {
  const pairs = [];
  for (let round = 0; round <= rounds; round++) pairs.push([await floor(), await work()]);
  const warm = pairs.slice(1);
  const [below, above] = [0, 1].map((side) => median(warm.map((pair) => pair[side])).toFixed(0));
  row(
    what,
    `${median(warm.map(([a, b]) => b / a)).toFixed(2)}×`,
    target && `${target}×`,
    `${above} ms against ${below} ms${note()}`,
  );
}
