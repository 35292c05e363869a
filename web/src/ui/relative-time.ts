const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const UNITS = [
  ['y', 365 * DAY],
  ['mo', 30 * DAY],
  ['d', DAY],
  ['h', HOUR],
  ['m', MINUTE],
] as const;

/** How long ago, as '12s', '3h' or '2mo'. A clock that runs ahead gives '0s'; a bad time gives ''. */
export function relativeTime(time: string | number | Date, now: number = Date.now()): string {
  const seconds = Math.max(0, Math.floor((now - new Date(time).getTime()) / 1000));
  if (Number.isNaN(seconds)) return '';
  const [unit, length] = UNITS.find(([, unitLength]) => seconds >= unitLength) ?? ['s', 1];
  return `${Math.floor(seconds / length)}${unit}`;
}
