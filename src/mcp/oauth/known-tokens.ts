const tokens: string[] = [];

/** Every OAuth token that this process has held. The list only grows. A server may echo one, so all are redacted. */
export function knownTokens(): readonly string[] {
  return tokens;
}

export function rememberTokens(...found: (string | undefined)[]): void {
  for (const token of found) if (token && !tokens.includes(token)) tokens.push(token);
}
