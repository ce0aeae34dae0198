import ipaddr from 'ipaddr.js';
import { readGrant } from './text/grants.ts';
import { isObject } from './text/json.ts';

export interface SignInConfig {
  issuer: string;
  clientId: string;
  clientSecret?: string;
  scopes?: string;
  roleClaims: string[];
  /** The roles that the agency's own groups give. */
  groups: Record<string, string | string[]>;
  minutes: number;
}

export interface MailConfig {
  smtpUrl: string;
  from: string;
}

export interface Config {
  host: string;
  port: number;
  dataDirectory: string;
  databaseUrl?: string;
  redisUrl?: string;
  adminKey?: string;
  logLevel: string;
  /** How long batches must pause before an automatic training starts. */
  quietSeconds: number;
  requestsPerMinute: number;
  /** The memory that a process may fill with programs' views. */
  viewMegabytes: number;
  /** Networks (CIDR) that webhooks may call although they are not public. */
  webhookNetworks: string[];
  mail?: MailConfig;
  signIn?: SignInConfig;
  /** Where people reach the console, with no slash at its end. */
  publicUrl?: string;
  /** Where `import` and `keys` find the service. */
  serviceUrl: string;
  serviceKey?: string;
}

const SHORTEST_KEY = 32;
const SENDER = /^([^\s<>@]+@[^\s<>@]+|[^<>\r\n]*<[^\s<>@]+@[^\s<>@]+>)$/;
const LOG_LEVELS = ['silent', 'fatal', 'error', 'warn', 'info', 'debug', 'trace'];

const SAFE_ISSUER = /^https:|^http:\/\/(?:localhost|127(?:\.\d+){3}|\[::1\])(?::\d+)?$/;

function readGroups(json: string): SignInConfig['groups'] {
  const refusal = new Error('OIDC_GROUPS must be JSON that gives roles, such as {"Meat team": "inspector:meat"}.');
  let groups: unknown;
  try {
    groups = JSON.parse(json);
  } catch {
    throw refusal;
  }
  const isGrant = (grant: unknown) => typeof grant === 'string' && readGrant(grant);
  if (!isObject(groups) || !Object.values(groups).flat().every(isGrant)) throw refusal;
  return groups as SignInConfig['groups'];
}

export function readConfig(environment: NodeJS.ProcessEnv): Config {
  const text = (name: string) => environment[name]?.trim() || undefined;

  function number(name: string, fallback: number, most: number, least = 0): number {
    const written = text(name) ?? String(fallback);
    if (/^\d+$/.test(written) && Number(written) >= least && Number(written) <= most) return Number(written);
    throw new Error(`${name} must be a whole number from ${least} to ${most}, not "${written}".`);
  }

  // The value is not repeated in the message: it may hold a password.
  function url(name: string, schemes: string[]): string | undefined {
    const written = text(name);
    if (written === undefined || schemes.some((scheme) => written.startsWith(`${scheme}://`))) return written;
    throw new Error(`${name} must start with ${schemes.map((scheme) => `${scheme}://`).join(' or ')}.`);
  }

  function publicUrl(): string | undefined {
    const written = url('TIERWATCH_PUBLIC_URL', ['http', 'https']);
    if (written === undefined) return undefined;
    if (URL.canParse(written) && new URL(written).href === `${new URL(written).origin}/`)
      return new URL(written).origin;
    throw new Error('TIERWATCH_PUBLIC_URL must be an address with no path, such as https://tierwatch.example.org.');
  }

  function signIn(): SignInConfig | undefined {
    const [issuer, clientId] = [text('OIDC_ISSUER'), text('OIDC_CLIENT_ID')];
    if (issuer === undefined) return undefined;
    if (!URL.canParse(issuer) || !SAFE_ISSUER.test(new URL(issuer).origin)) {
      throw new Error('OIDC_ISSUER must start with https://, unless it is on this machine.');
    }
    if (!clientId || !publicUrl())
      throw new Error(`OIDC_ISSUER needs ${clientId ? 'TIERWATCH_PUBLIC_URL' : 'OIDC_CLIENT_ID'}.`);
    return {
      issuer,
      clientId,
      clientSecret: text('OIDC_CLIENT_SECRET'),
      scopes: text('OIDC_SCOPES'),
      roleClaims: text('OIDC_ROLE_CLAIMS')?.split(/[\s,]+/) ?? ['roles', 'groups'],
      groups: readGroups(text('OIDC_GROUPS') ?? '{}'),
      minutes: number('OIDC_SIGN_IN_MINUTES', 480, 43_200, 1),
    };
  }

  function mail(): MailConfig | undefined {
    const [smtpUrl, from = ''] = [url('SMTP_URL', ['smtp', 'smtps']), text('TIERWATCH_MAIL_FROM')];
    if (smtpUrl === undefined) return undefined;
    if (!URL.canParse(smtpUrl) || !new URL(smtpUrl).hostname) {
      throw new Error('SMTP_URL must name a host, with any password percent-encoded.');
    }
    if (SENDER.test(from)) return { smtpUrl, from };
    throw new Error('SMTP_URL needs TIERWATCH_MAIL_FROM, such as "Tierwatch <alerts@example.org>".');
  }

  const port = number('PORT', 8080, 65_535);
  const config = {
    host: text('HOST') ?? '127.0.0.1',
    port,
    dataDirectory: text('TIERWATCH_DATA_DIR') ?? './tierwatch-data',
    databaseUrl: url('DATABASE_URL', ['postgres', 'postgresql']),
    redisUrl: url('REDIS_URL', ['redis', 'rediss']),
    adminKey: text('TIERWATCH_ADMIN_KEY'),
    logLevel: text('TIERWATCH_LOG_LEVEL') ?? 'info',
    quietSeconds: number('TIERWATCH_QUIET_SECONDS', 5, 300),
    webhookNetworks: text('TIERWATCH_WEBHOOK_NETWORKS')?.split(/[\s,]+/) ?? [],
    mail: mail(),
    signIn: signIn(),
    publicUrl: publicUrl(),
    requestsPerMinute: number('TIERWATCH_REQUESTS_PER_MINUTE', 60_000, 1e9, 1),
    viewMegabytes: number('TIERWATCH_VIEW_MEGABYTES', 600, 1e6, 1),
    serviceUrl: url('TIERWATCH_URL', ['http', 'https']) ?? `http://127.0.0.1:${port}`,
    serviceKey: text('TIERWATCH_KEY') ?? text('TIERWATCH_ADMIN_KEY'),
  };
  if (config.redisUrl && !config.databaseUrl) {
    throw new Error('REDIS_URL needs DATABASE_URL: the embedded database serves one process and holds its own queue.');
  }
  if (config.adminKey && (config.adminKey.length < SHORTEST_KEY || /[^ -~]/.test(config.adminKey))) {
    throw new Error(`TIERWATCH_ADMIN_KEY must be ${SHORTEST_KEY} ASCII characters or more.`);
  }
  const network = config.webhookNetworks.find((written) => !ipaddr.isValidCIDR(written));
  if (network !== undefined) {
    throw new Error(`TIERWATCH_WEBHOOK_NETWORKS lists networks such as 10.20.0.0/16, not "${network}".`);
  }
  if (!LOG_LEVELS.includes(config.logLevel)) {
    throw new Error(`TIERWATCH_LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}.`);
  }
  return config;
}
