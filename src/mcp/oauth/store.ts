import { createHash } from 'node:crypto';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { chmod, mkdir, readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { Failure, getErrorCode } from '../../core/model/index.js';
import { replaceFile, stateFolder, waitForLock } from '../../files/index.js';
import { rememberTokens } from '../secrets/find.js';

/** What an `Authorization` header can carry. */
export const SENDABLE_TOKEN = /^[!-~]+$/;

const optionalText = z.optional(z.string());

const signInShape = z.object({
  version: z.literal(1),
  issuer: z.string(),
  /** Has a secret only if the issuer gave one at registration. A configured secret is never stored. */
  client: z.object({ client_id: z.string(), client_secret: optionalText, token_endpoint_auth_method: optionalText }),
  accessToken: z.string().check(z.regex(SENDABLE_TOKEN)),
  refreshToken: optionalText,
  /** In milliseconds since 1970, a little before the access token expires. */
  renewAt: z.optional(z.number()),
  /** What was granted, and what the server has demanded since. The next login asks for all of it. */
  scope: optionalText,
  /** The scopes that the access token holds. */
  granted: optionalText,
});

export type SignIn = z.infer<typeof signInShape>;

const findFolder = (): string => join(stateFolder(), 'tokens');
const hash = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 32);
/** A URL may hold a secret, and its tokens must never go to another URL, so files are named by its hash. */
const hashUrl = (url: URL): string => hash(url.origin + url.pathname + url.search);

/** One file of the token store. */
export class TokenFile {
  readonly path: string;

  /**
   * The file for a user's login or, with `configured`, for the tokens obtained from that refresh token of the config,
   * which the issuer may since have rotated.
   */
  constructor(url: URL, configured?: string) {
    this.path = join(findFolder(), `${hashUrl(url)}${configured ? `-${hash(configured)}` : ''}.json`);
  }

  get exists(): boolean {
    return existsSync(this.path);
  }

  /** Synchronous, since the guard reads this small file for each request, and a stream takes far longer. */
  read(): SignIn | undefined {
    try {
      const signIn = signInShape.parse(JSON.parse(new TextDecoder().decode(readFileSync(this.path))));
      rememberTokens(signIn.accessToken, signIn.refreshToken, signIn.client.client_secret);
      return signIn;
    } catch (error) {
      const code = getErrorCode(error);
      if (code === 'ENOENT') return undefined;
      // A parser's message would repeat a piece of the file.
      const problem = `${this.path} ${code ? `does not open (${code})` : 'is damaged'}`;
      throw new Failure(
        `the token store cannot be read: ${problem}; fix it, or run \`driftgate logout\` and sign in again`,
      );
    }
  }

  /** Only for use inside `whileLocked`. */
  write(signIn: SignIn): void {
    replaceFile(this.path, `${JSON.stringify(signIn, null, 2)}\n`);
    chmodSync(this.path, 0o600);
  }

  /**
   * Runs `work` under a lock. An issuer may accept a refresh token only once, and revoke the sign-in if two guards send
   * it.
   */
  whileLocked<T>(work: () => Promise<T> | T): Promise<T> {
    return runLocked(this.path, work);
  }
}

function explainUnwritable(error: unknown): never {
  throw new Failure(
    `the token store ${findFolder()} cannot be written (${getErrorCode(error)}); fix that, or set \`XDG_STATE_HOME\``,
  );
}

async function runLocked<T>(path: string, work: () => Promise<T> | T): Promise<T> {
  const folder = dirname(path);
  // A new file is readable by others until its mode is set, so the folder must be private first.
  const { release } = await mkdir(folder, { recursive: true, mode: 0o700 })
    .then(() => chmod(folder, 0o700))
    .then(() => waitForLock(path))
    .catch(explainUnwritable);
  try {
    return await work();
  } finally {
    release();
  }
}

/** Deletes all that is stored for a URL, and says whether there was anything. */
export async function deleteTokens(url: URL): Promise<boolean> {
  const folder = findFolder();
  const names = await readdir(folder).catch((error) =>
    getErrorCode(error) === 'ENOENT' ? [] : explainUnwritable(error),
  );
  const files = names.filter((name) => name.startsWith(hashUrl(url)) && !name.endsWith('.lock'));
  // Without the lock, a renewal that is under way would write the file again.
  for (const path of files.map((name) => join(folder, name)))
    await runLocked(path, () => rm(path, { recursive: true, force: true }).catch(explainUnwritable));
  return files.length > 0;
}
