import type { JsonObject } from '../../model/index.js';

/**
 * Validators disagree on a format's edge cases, so each format has a lower and an upper bound. A witness is never a
 * string between the two, and a proof of inclusion holds however a validator treats those.
 */
export interface StringFormat {
  sample: string;
  /** A pattern for the strings that every validator accepts. */
  sure: string;
  /** A pattern that matches every string that any validator accepts. */
  possible: string;
  /** A format that includes this one. */
  within?: string;
}

const LEAP_YEAR = '(?:\\d\\d(?:0[48]|[2468][048]|[13579][26])|(?:[02468][048]|[13579][26])00)';
const DAY =
  '(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|02-(?:0[1-9]|1\\d|2[0-8]))';
const DATE = `(?:\\d{4}-${DAY}|${LEAP_YEAR}-02-29)`;
const HOUR_MINUTE = '(?:[01]\\d|2[0-3]):[0-5]\\d';
const TIME = `${HOUR_MINUTE}:[0-5]\\d(?:\\.\\d+)?`;
const ZONE = `(?:[Zz]|[+-]${HOUR_MINUTE})`;
const ANY_TIME = `${HOUR_MINUTE}:(?:[0-5]\\d|60)(?:\\.\\d+)?`;
const ANY_ZONE = '(?:[Zz]|[+-]\\d\\d(?::?\\d\\d)?)';
const HEX = '[0-9a-fA-F]';
const UUID = `${HEX}{8}-(?:${HEX}{4}-){3}${HEX}{12}`;
const OCTET = '(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';
const PADDED_OCTET = '(?:25[0-5]|2[0-4]\\d|[01]?\\d\\d?)';
const LABEL = '[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,30}[a-zA-Z0-9])?';
const MAILBOX = "[\\w!#$%&'*+/=?^`{|}~-]";
const SEGMENT = `(?:[\\w.~!$&'()*+,;=@-]|%${HEX}{2})`;
const TAIL = `(?:[/:]|${SEGMENT})*(?:\\?(?:[/:?]|${SEGMENT})*)?(?:#(?:[/:?]|${SEGMENT})*)?`;
const SCHEME = '[a-zA-Z][a-zA-Z0-9+.-]*';
const URI = `${SCHEME}:(?://[\\w.-]+(?::\\d+)?(?:/${TAIL})?|${SEGMENT}${TAIL})`;
const URI_TEXT = '[!-;=?-\\[\\]_a-z~]*';
const POINTER = '(?:/(?:[^~/]|~[01])*)*';
const BASE64 = '(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?';

const defineFormat = (sample: string, sure: string, possible = sure, within?: string): StringFormat => ({
  sample,
  sure: `^(?:${sure})$`,
  possible: `^(?:${possible})$`,
  within,
});

export const STRING_FORMATS: ReadonlyMap<string, StringFormat> = new Map(
  Object.entries({
    date: defineFormat('2025-01-31', DATE),
    time: defineFormat('12:00:00Z', TIME + ZONE, ANY_TIME + ANY_ZONE),
    'date-time': defineFormat(
      '2025-01-31T12:00:00Z',
      `${DATE}[Tt]${TIME}${ZONE}`,
      `${DATE}[Tt\\s]${ANY_TIME}${ANY_ZONE}`,
    ),
    duration: defineFormat('P1D', 'P(?:\\d+[YMWD]|T\\d+[HMS]|\\d+DT\\d+H)', 'P[\\dYMWDTHS.,]+'),
    uuid: defineFormat('123e4567-e89b-42d3-a456-426614174000', UUID, `(?:[uU][rR][nN]:[uU]{2}[iI][dD]:)?${UUID}`),
    email: defineFormat(
      'user@example.com',
      `${MAILBOX}{1,31}(?:\\.${MAILBOX}{1,31})?@${LABEL}(?:\\.${LABEL}){1,6}`,
      '[ -~]+@[!-~]+',
    ),
    hostname: defineFormat('example.com', `${LABEL}(?:\\.${LABEL}){0,6}`, '[a-zA-Z0-9][a-zA-Z0-9.-]*'),
    ipv4: defineFormat('192.0.2.1', `(?:${OCTET}\\.){3}${OCTET}`, `(?:${PADDED_OCTET}\\.){3}${PADDED_OCTET}`),
    ipv6: defineFormat(
      '2001:db8::1',
      `(?:${HEX}{1,4}:){7}${HEX}{1,4}|(?:${HEX}{1,4}:){1,6}:${HEX}{1,4}`,
      '[\\da-fA-F]*:[\\da-fA-F:.]+',
    ),
    uri: defineFormat('https://example.com/', URI, `${SCHEME}:${URI_TEXT}`, 'uri-reference'),
    'uri-reference': defineFormat('a', `${URI}|/?(?:${SEGMENT}+(?:/${TAIL})?)?`, URI_TEXT),
    'uri-template': defineFormat('/items/{id}', '(?:[\\w./:?=&-]|\\{\\w+\\})*', '[^\\0- "<>\\\\^`]*'),
    url: defineFormat(
      'https://example.com/',
      '(?:https?|ftp)://[a-z]+\\.[a-z]{2,}(?:/[!-~]*)?',
      '(?:[hH][tT]{2}[pP][sS]?|[fF][tT][pP])://\\S+',
    ),
    'json-pointer': defineFormat('/a', POINTER),
    'relative-json-pointer': defineFormat('0/a', `(?:0|[1-9]\\d*)(?:#|${POINTER})`),
    regex: defineFormat('a', '[\\w .-]*', '(?!\\($)[^]*'),
  }),
);

/** OpenAPI's formats that ordinary keywords can express. */
export const FORMATS_AS_KEYWORDS: ReadonlyMap<string, JsonObject> = new Map<string, JsonObject>([
  ['int32', { multipleOf: 1, minimum: -(2 ** 31), maximum: 2 ** 31 - 1 }],
  ['int64', { multipleOf: 1 }],
  ['byte', { pattern: `^${BASE64}$` }],
]);

const URL_TEXT = '[^\\0-\\x1f\\x7f]*';
const LAX_SECONDS = '(?::(?:[0-5]\\d|60)(?:[.,]\\d+)?)?';
const LAX_ZONE = '(?:[Zz]|[+\u2212-]\\d\\d(?::?\\d\\d)?)?';
const UNIX_TIME = '[+-]?\\d+(?:\\.\\d*)?';
const CLOCK_SPAN = `\\d+:[0-5]\\d${LAX_SECONDS}`;

/**
 * What servers commonly take although the format's standard does not: a URL that a browser would escape, or the dates,
 * times, durations and UUIDs that pydantic parses.
 */
export const TOLERATED: ReadonlyMap<string, string> = new Map(
  Object.entries({
    uri: `${SCHEME}:${URL_TEXT}`,
    url: `${SCHEME}://${URL_TEXT}`,
    'uri-reference': URL_TEXT,
    email: '(?:[^\\s@]+|"[ -~]*")@[^\\s@]+',
    date: `${DATE}(?:[Tt\\s_]00:00(?::00(?:[.,]0+)?)?${LAX_ZONE})?|${UNIX_TIME}`,
    time: HOUR_MINUTE + LAX_SECONDS + LAX_ZONE,
    'date-time': `${DATE}(?:[Tt\\s_]${HOUR_MINUTE}${LAX_SECONDS}${LAX_ZONE})?|${UNIX_TIME}`,
    duration: `[+-]?(?:P[\\dYMWDTHS.,]+|\\d+ ?[dD](?:ays?|AYS?)?,? ?(?:${CLOCK_SPAN})?|${CLOCK_SPAN})`,
    uuid: `(?:[uU][rR][nN]:[uU]{2}[iI][dD]:)?${UUID}|\\{${UUID}\\}|${HEX}{32}`,
    regex: '[^]*',
    byte: '[\\w+/\\r\\n-]*={0,2}[\\r\\n]*',
  }).map(([name, pattern]) => [name, `^(?:${pattern})$`]),
);

export function isKnownFormat(name: unknown): boolean {
  return typeof name === 'string' && (STRING_FORMATS.has(name) || FORMATS_AS_KEYWORDS.has(name));
}
