import { type Authorization, Failure } from '../../core/model/index.js';
import { Outage } from '../network.js';
import { adviseSignIn, formatCommand, isSameIssuer, type Resource } from './resource.js';
import { assertWithinCeiling } from './scopes.js';
import { type SignIn, TokenFile } from './store.js';

/** Where a token comes from: `driftgate login`, the config's `refreshToken`, or the client-credentials grant. */
interface Source {
  kind: 'login' | 'refreshToken' | 'clientSecret';
  file?: TokenFile;
  signIn?: SignIn;
}

const isDue = ({ renewAt }: SignIn): boolean => renewAt !== undefined && Date.now() >= renewAt;

/**
 * The access token for one server. The store is read for each request, so that a running guard follows a login, a
 * logout and another guard's renewal. The SDK is loaded only to talk to an issuer.
 */
export class Credentials {
  private readonly login: TokenFile;
  /**
   * Whether the token store is read. It is skipped until the server shows a sign of OAuth, so it cannot slow or fail
   * other servers.
   */
  private active: boolean;
  /** The source of the last token that was handed out. */
  private used?: Source['kind'];
  private granted?: SignIn;
  private renewal?: Promise<SignIn | undefined>;

  constructor(private readonly resource: Resource) {
    this.login = new TokenFile(resource.url);
    this.active = resource.server.oauth !== undefined || this.login.exists;
  }

  getToken(): Promise<string | undefined> | undefined {
    return this.active ? this.findToken(undefined) : undefined;
  }

  /** A replacement for the token that the server has just rejected, if there is a way to get one. */
  replaceToken(rejected: string | undefined): Promise<string | undefined> {
    this.active = true;
    return this.findToken(rejected);
  }

  async readAuthorization(): Promise<Authorization | undefined> {
    if (!this.used && !this.resource.server.oauth) return undefined;
    return (await import('./discovery.js')).readAuthorization(this.resource);
  }

  /** What to do about a 401 or a 403 that no renewal has cured. */
  async adviseOnRefusal(status: number, challenge: string | undefined): Promise<string> {
    const { server } = this.resource;
    if (!this.used) return `${adviseSignIn(server)}; if it takes an API key, send that in \`headers\``;
    const again = this.used === 'login' ? `run ${formatCommand('login', server)} again` : "check the entry's `oauth`";
    if (status === 401) return `it does not accept the issuer's token; ${again}`;
    if (!challenge?.includes('insufficient_scope')) return 'this account may not do that';
    if (this.used !== 'login') return 'the token lacks a scope; add it to `oauth.scopes`, and grant it to the client';
    await (await import('./grants.js')).noteDemandedScope(this.login, challenge);
    return `the token lacks a scope; to grant it, ${again}`;
  }

  /** Waits for a renewal in progress, since a rotated refresh token that is not saved is lost for good. */
  async finishRenewal(): Promise<void> {
    await this.renewal?.catch(() => {});
  }

  private async findToken(rejected: string | undefined): Promise<string | undefined> {
    const signIn = await this.findSignIn(rejected);
    if (signIn) assertWithinCeiling(this.resource.server, signIn);
    return signIn?.accessToken;
  }

  private async findSignIn(rejected: string | undefined): Promise<SignIn | undefined> {
    const source = this.findSource();
    this.used = source?.kind;
    if (!source) return undefined;
    const { signIn } = source;
    const usable = signIn?.accessToken === rejected ? undefined : signIn;
    if (usable && !isDue(usable)) return usable;
    if (source.kind === 'login' && !signIn?.refreshToken) return usable;
    this.renewal ??= this.renew(source).finally(() => {
      this.renewal = undefined;
    });
    try {
      return await this.renewal;
    } catch (error) {
      // A token is renewed early, so it may outlast a short outage of the issuer.
      if (usable && error instanceof Outage) return usable;
      throw error;
    }
  }

  private findSource(): Source | undefined {
    const { server, url } = this.resource;
    const { issuer, clientId, clientSecret, refreshToken } = server.oauth ?? {};
    if (refreshToken) {
      const file = new TokenFile(url, refreshToken);
      return { kind: 'refreshToken', file, signIn: file.read() };
    }
    const signIn = this.login.read();
    const fitsIssuer = signIn && (!issuer || isSameIssuer(issuer, signIn.issuer));
    if (fitsIssuer && (!clientSecret || signIn.client.client_id === clientId))
      return { kind: 'login', file: this.login, signIn };
    if (clientSecret) return { kind: 'clientSecret', signIn: this.granted };
    if (!server.missingCredential) return undefined;
    throw new Failure(`${server.missingCredential.message}; or sign in with ${formatCommand('login', server)}`);
  }

  private async renew({ file, signIn }: Source): Promise<SignIn | undefined> {
    const { grantClientCredentials, refresh } = await import('./grants.js');
    if (file) return refresh(this.resource, file, signIn);
    this.granted = await grantClientCredentials(this.resource);
    return this.granted;
  }
}
