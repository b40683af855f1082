/** Below this many items, loading `node:v8` costs more than it saves. */
const MANY_ITEMS = 1_000;

/** Comparing makes much garbage, and V8 lets its heap grow to four times what is live before it collects any. */
export async function limitHeapGrowth(items: number): Promise<void> {
  if (items >= MANY_ITEMS) (await import('node:v8')).setFlagsFromString('--heap-growing-percent=50');
}
