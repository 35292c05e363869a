import type { IncomingMessage } from 'node:http';
import type { Settings } from './settings';

export function isLoopback(host: string): boolean {
  return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

/** Where this server is reached. Every link is built here. */
export class Address {
  /** Empty, or a path such as `/tracker`. */
  readonly basePath: string;
  readonly isSecure: boolean;
  private readonly origin: string;

  constructor(
    private readonly settings: Pick<Settings, 'PUBLIC_URL' | 'HOST'>,
    port: number,
  ) {
    const { PUBLIC_URL, HOST } = settings;
    const host = /^(127\.0\.0\.1|0\.0\.0\.0|::1?)$/.test(HOST) ? 'localhost' : HOST;
    const url = new URL(PUBLIC_URL ?? `http://${host.includes(':') ? `[${host}]` : host}:${port}`);
    this.origin = url.origin;
    this.basePath = url.pathname.replace(/\/$/, '');
    this.isSecure = url.protocol === 'https:';
  }

  /** Without `PUBLIC_URL`, a link for the sender of a request uses the address that they used. */
  url(path = '', request?: IncomingMessage): string {
    const host = this.settings.PUBLIC_URL ? undefined : request?.headers.host;
    return `${host ? `http://${host}` : this.origin}${this.basePath}${path}`;
  }

  /** Whether a request comes from our own pages, or from no browser at all. */
  isOwnOrigin({ headers }: Pick<IncomingMessage, 'headers'>): boolean {
    const { origin } = headers;
    if (origin === undefined || origin === this.origin) return true;
    if (!URL.canParse(origin)) return false;
    const { host, hostname } = new URL(origin);
    if (host !== headers.host) return false;
    // Another site's name can be made to resolve to this machine, so a local server trusts none.
    return isLoopback(hostname) || (!this.settings.PUBLIC_URL && !isLoopback(this.settings.HOST));
  }

  /** A proxy may pass the sub-path on or take it off; both work. */
  withoutBasePath(url: string): string {
    const rest = url.slice(this.basePath.length);
    if (!url.startsWith(this.basePath) || !/^($|[/?])/.test(rest)) return url;
    return rest.startsWith('/') ? rest : `/${rest}`;
  }
}
