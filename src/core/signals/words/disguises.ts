function pair(letters: string, latin: string): [string, string][] {
  return [...letters].map((letter, at) => [letter, latin.charAt(at)]);
}

/** Cyrillic, Greek, Armenian and phonetic letters that pass for Latin ones. */
export const LOOK_ALIKES: ReadonlyMap<string, string> = new Map([
  ...pair('аеорсухіјѕԁһӏԛԝкмтпгѵ', 'aeopcyxijsdhlqwkmtnrv'),
  ...pair('АВЕКМНОРСТУХІЈЅ', 'ABEKMHOPCTYXIJS'),
  ...pair('αεικνορτυχ', 'aeikvoptux'),
  ...pair('ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ', 'ABEZHIKMNOPTYX'),
  ...pair('օսոհɑɡɩ', 'ounhagi'),
]);

export const DIGITS_FOR_LETTERS: ReadonlyMap<string, string> = new Map(pair('013457', 'oieast'));
