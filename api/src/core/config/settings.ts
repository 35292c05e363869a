import { resolve } from 'node:path';
import { z } from 'zod';
import { isAllowEntry } from '../outbound/allow-list';
import { LEAST_SECRET_LENGTH } from './secret';
import { StartError } from './start-error';

function wholeNumber(least: number, most: number): z.ZodType<number> {
  const rule = `must be a whole number from ${least} to ${most}`;
  return z
    .string()
    .regex(/^\d+$/, rule)
    .transform(Number)
    .refine((value) => value >= least && value <= most, rule);
}

function oneOf<const Value extends string>(...values: Value[]): z.ZodType<Value> {
  return z.enum(values, `must be one of ${values.join(', ')}`);
}

function isPublicUrl(text: string): boolean {
  if (!/^https?:\/\/[^?#@]+$/i.test(text) || !URL.canParse(text)) return false;
  return /^(\/[\w.~-]+)*\/?$/.test(new URL(text).pathname);
}

const proxyCount = z
  .string()
  .regex(/^(true|false|on|off|\d)$/, 'must be true, false or the number of proxies in front')
  .transform((value) => (/\d/.test(value) ? Number(value) : Number(/true|on/.test(value))));

const webAddress = z.url({ protocol: /^https?$/, error: 'must be a web address' });

function trackerAddress(usual: string): z.ZodType<string> {
  return webAddress.transform((address) => address.replace(/\/+$/, '')).default(usual);
}

/** The settings that an admin can also make in the app, unless the environment has. */
export const configSchema = z
  .strictObject({
    SIGN_UP: oneOf('open', 'invite'),
    PASSWORD_SIGN_IN: oneOf('on', 'off'),
    CODE_SIGN_IN: oneOf('on', 'off'),
    SMTP_URL: z.url({
      protocol: /^smtps?$/,
      error: 'must be such as smtps://user:password@mail.example.com',
    }),
    MAIL_FROM: z
      .string()
      .regex(
        /^[^\n]*\S@\S+$/,
        'must be an address, or a name and one, as in Slipway <a@example.com>',
      ),
    GOOGLE_CLIENT_ID: z.string(),
    GOOGLE_CLIENT_SECRET: z.string(),
    GOOGLE_ISSUER: webAddress,
    GITHUB_CLIENT_ID: z.string(),
    GITHUB_CLIENT_SECRET: z.string(),
    GITHUB_URL: webAddress,
    GITLAB_CLIENT_ID: z.string(),
    GITLAB_CLIENT_SECRET: z.string(),
    GITLAB_URL: webAddress,
    OIDC_NAME: z.string(),
    OIDC_ISSUER: webAddress,
    OIDC_CLIENT_ID: z.string(),
    OIDC_CLIENT_SECRET: z.string(),
    OIDC_TRUST_EMAIL: oneOf('on', 'off'),
    JOIN_DOMAINS: z
      .string()
      .toLowerCase()
      .regex(
        /^[^\s@,]+( *, *[^\s@,]+)*$/,
        'must be domains such as example.com, with commas between',
      ),
    JOIN_WORKSPACE: z.string().toLowerCase(),
    JIRA_CLIENT_ID: z.string(),
    JIRA_CLIENT_SECRET: z.string(),
    LINEAR_CLIENT_ID: z.string(),
    LINEAR_CLIENT_SECRET: z.string(),
    ASANA_CLIENT_ID: z.string(),
    ASANA_CLIENT_SECRET: z.string(),
    SLACK_CLIENT_ID: z.string(),
    SLACK_CLIENT_SECRET: z.string(),
    SLACK_SIGNING_SECRET: z.string(),
    AI_BASE_URL: webAddress.regex(/^[^?#@]*$/, 'must hold no key, password or query'),
    AI_API_KEY: z.string().regex(/^[!-~]+$/, 'must be one word of plain letters, digits and signs'),
    AI_MODEL: z.string().regex(/[^\s,]/, 'must name a model, or several with commas between'),
  })
  .partial();
export type Config = z.infer<typeof configSchema>;

const settingsSchema = z.object({
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  PUBLIC_URL: z
    .string()
    .refine(
      isPublicUrl,
      'must be an address such as https://example.com or https://example.com/tracker',
    )
    .optional(),
  DATA_DIR: z
    .string()
    .default('data')
    .transform((path) => resolve(path)),
  MONGODB_URI: z
    .string()
    .regex(/^mongodb(\+srv)?:\/\//, 'must start with mongodb:// or mongodb+srv://')
    .optional(),
  MONGOD_PATH: z.string().optional(),
  REDIS_URL: z
    .url({ protocol: /^rediss?$/, error: 'must start with redis:// or rediss://' })
    .optional(),
  SECRET_KEY: z
    .string()
    .min(LEAST_SECRET_LENGTH, `must have ${LEAST_SECRET_LENGTH} characters or more`)
    .optional(),
  S3_BUCKET: z.string().optional(),
  S3_ENDPOINT: webAddress.optional(),
  S3_REGION: z.string().default('us-east-1'),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  DISK_RESERVE_MB: wholeNumber(0, 10_000_000).default(150),
  METRICS_TOKEN: z.string().min(16, 'must have 16 characters or more').optional(),
  TRUST_PROXY: proxyCount.default(0),
  OUTBOUND_ALLOW: z
    .string()
    .default('')
    .transform((text) =>
      text
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean),
    )
    .refine(
      (entries) => entries.every(isAllowEntry),
      'must list host names, addresses or ranges such as 10.0.0.0/8, with commas between',
    ),
  RATE_LIMITS: oneOf('on', 'off').default('on'),
  LOG_LEVEL: oneOf('debug', 'info', 'warn', 'error', 'silent').default('info'),
  SUPPORT_EMAIL: z.email('must be an e-mail address').optional(),
  COMMUNITY_URL: webAddress.optional(),
  UPDATE_CHECK_URL: webAddress.optional(),
  JIRA_AUTH_URL: trackerAddress('https://auth.atlassian.com'),
  JIRA_API_URL: trackerAddress('https://api.atlassian.com'),
  LINEAR_AUTH_URL: trackerAddress('https://linear.app'),
  LINEAR_API_URL: trackerAddress('https://api.linear.app'),
  LINEAR_UPLOADS_URL: trackerAddress('https://uploads.linear.app'),
  ASANA_URL: trackerAddress('https://app.asana.com'),
  SLACK_URL: trackerAddress('https://slack.com'),
  BILLING: oneOf('stripe', 'license').optional(),
  STRIPE_SECRET_KEY: z.string().optional(),
  STRIPE_WEBHOOK_SECRET: z.string().optional(),
  STRIPE_URL: trackerAddress('https://api.stripe.com'),
  LICENSE_PUBLIC_KEY: z
    .string()
    .regex(/^[\w-]{43}$/, 'must be what “slipway license keygen” has printed')
    .optional(),
  ...configSchema.shape,
  AI_TIMEOUT_SECONDS: wholeNumber(1, 3600).default(60),
  MAIL_DELAY_SECONDS: wholeNumber(0, 3600).default(120),
  LOG_RETENTION_DAYS: wholeNumber(1, 3650).default(30),
  BACKUP_DIR: z
    .string()
    .transform((path) => resolve(path))
    .optional(),
  BACKUP_EVERY_HOURS: wholeNumber(1, 8760).default(24),
  BACKUP_KEEP: wholeNumber(1, 10_000).default(7),
});

type Given = z.infer<typeof settingsSchema>;

/** Settings that are of no use without others. */
const NEEDS: [where: string, holds: (given: Given) => unknown, needed: (keyof Given)[]][] = [
  [
    'BILLING is stripe',
    (given) => given.BILLING === 'stripe',
    ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET'],
  ],
  ['BILLING is license', (given) => given.BILLING === 'license', ['LICENSE_PUBLIC_KEY']],
  ['REDIS_URL is', (given) => given.REDIS_URL, ['MONGODB_URI']],
  [
    'files go to S3',
    (given) => given.S3_BUCKET ?? given.S3_ENDPOINT,
    ['S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'],
  ],
];

const wholeSettings = settingsSchema.superRefine((settings, context) => {
  for (const [where, , needed] of NEEDS.filter(([, holds]) => holds(settings))) {
    for (const name of needed.filter((one) => !settings[one])) {
      context.addIssue({ code: 'custom', path: [name], message: `must be set where ${where}` });
    }
  }
});

export type Settings = z.infer<typeof settingsSchema>;

/** A variable that is set but empty counts as unset, as compose files often leave them. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.entries(environment).map(([name, value]) => [
    name,
    value?.trim() || undefined,
  ]);
  const parsed = wholeSettings.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  const sentences = parsed.error.issues.map(
    (issue) => `${String(issue.path[0])} ${issue.message}.`,
  );
  throw new StartError(sentences.join(' '));
}
