import { destination, pino, type Logger } from 'pino';
import type { Settings } from './settings';

export type { Logger };

/** One JSON object per line on standard error. Standard output is for the person at the terminal. */
export function createLogger(level: Settings['LOG_LEVEL']): Logger {
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
    },
    destination({ fd: 2, sync: true }),
  );
}
