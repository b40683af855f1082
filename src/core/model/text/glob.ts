/** Whether `name` fits a pattern in which `*` stands for any text. */
export function fitsGlob(glob: string, name: string): boolean {
  const parts = glob.split('*').map((part) => part.replace(/[^\w]/g, '\\$&'));
  return new RegExp(`^${parts.join('.*')}$`, 's').test(name);
}
