import { destination, pino, type DestinationStream, type Logger } from 'pino';
import type { Settings } from './settings';
import { codeOf } from './start-error';

export type { Logger };

const HIDDEN = '[hidden]';
const SHORTEST_SECRET = 6;

/** Our own tokens and digests, the password of an address, a query's values, and a header's token. */
const SECRET_SHAPES = [
  /\b(?:slipway_(?:wh_)?[\da-f]{32,}|[\da-f]{64}|[\da-f]{40})\b/g,
  /(?<=:\/\/[^\s/:@"]*:)[^\s/@"\\]+(?=@)/g,
  /(?<=[?&][\w-]+=)[^\s&"\\]+/g,
  /(?<=\b(?:Bearer|Basic) )[\w.~+/=-]{8,}/g,
];

/** A client library hangs whole requests on its errors, with their headers and bodies. */
function essenceOf(error: unknown, depth = 0): unknown {
  if (!(error instanceof Error)) return String(error);
  const { name: type, message, stack, cause } = error;
  const next = cause !== undefined && depth < 3 ? essenceOf(cause, depth + 1) : undefined;
  return { type, message, stack, code: codeOf(error), cause: next };
}

function secretsAmong(settings: Settings): string[] {
  return Object.entries(settings).flatMap(([name, value]) => {
    const isSecret = /_(SECRET|TOKEN|KEY)$/.test(name) && typeof value === 'string';
    return isSecret && value.length >= SHORTEST_SECRET ? JSON.stringify(value).slice(1, -1) : [];
  });
}

/** Standard output is for the person at the terminal. With no room left, lines are dropped. */
function standardError(): DestinationStream {
  return destination({ fd: 2, sync: true, maxLength: 2 ** 20 }).on('error', () => undefined);
}

/** One JSON object per line. */
export function createLogger(settings: Settings, stream = standardError()): Logger {
  const secrets = [...secretsAmong(settings), ...SECRET_SHAPES];
  return pino(
    {
      level: settings.LOG_LEVEL,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: (error) => essenceOf(error) },
      hooks: {
        streamWrite: (line) =>
          secrets.reduce<string>((text, secret) => text.replaceAll(secret, HIDDEN), line),
      },
    },
    stream,
  );
}
