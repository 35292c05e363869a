import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Contract } from './contract';

export const SNAPSHOT_PATH = join(import.meta.dirname, '../../tests/fixtures/api-snapshot.jsonl');

const WORTH_SHARING = 30;

/** One line for each call. A part that recurs has a line of its own, and is named by its hash. */
export function writeSnapshot(contract: Contract): void {
  const counts = new Map<string, number>();
  JSON.stringify(contract, (_key, value: unknown) => {
    const text = typeof value === 'object' ? JSON.stringify(value) : '';
    if (text.length < WORTH_SHARING) return value;
    counts.set(text, (counts.get(text) ?? 0) + 1);
    return counts.get(text) === 1 ? value : null;
  });

  const lines = new Map<string, string>();
  function addLine(name: string, whole: unknown): void {
    const text = JSON.stringify(whole, (_key, value: unknown) => {
      const part = JSON.stringify(value);
      if (value === whole || (counts.get(part) ?? 0) < 2) return value;
      const id = `~${createHash('sha256').update(part).digest('hex').slice(0, 8)}`;
      if (!lines.has(id)) addLine(id, value);
      return id;
    });
    lines.set(name, `[${JSON.stringify(name)},${text}]\n`);
  }
  for (const [name, call] of Object.entries(contract)) addLine(name, call);
  writeFileSync(SNAPSHOT_PATH, [...lines.values()].toSorted().join(''));
}

export function readSnapshot(): Contract {
  const lines = readFileSync(SNAPSHOT_PATH, 'utf8').trim().split('\n');
  const stored = new Map<string, unknown>(lines.map((line) => JSON.parse(line)));
  const calls = Object.fromEntries([...stored].filter(([name]) => !name.startsWith('~')));
  const whole = (_key: string, value: unknown): unknown =>
    typeof value === 'string' && value.startsWith('~') ? (stored.get(value) ?? value) : value;
  return JSON.parse(JSON.stringify(calls, whole));
}
