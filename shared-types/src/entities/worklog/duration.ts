const AMOUNT = String.raw`(\d+(?:[.,]\d+)?)`;
const SPELLED = new RegExp(
  `^(?:${AMOUNT}\\s*h(?:ours?|rs?)?)?\\s*(?:(\\d+)\\s*(?:m(?:inutes?|ins?)?)?)?$`,
);

/** The minutes in `1h 30m`, `1.5h`, `1:30` or `90`. Undefined for anything else. */
export function readDuration(typed: string): number | undefined {
  const text = typed.trim().toLowerCase();
  const [, hours, minutes] = /^(\d+):([0-5]\d)$/.exec(text) ?? SPELLED.exec(text) ?? [];
  if (!hours && !minutes) return undefined;
  return Math.round(Number(hours?.replace(',', '.') ?? 0) * 60 + Number(minutes ?? 0));
}

export function durationText(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours > 0 && `${hours}h`, (rest > 0 || hours === 0) && `${rest}m`]
    .filter(Boolean)
    .join(' ');
}
