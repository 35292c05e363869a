export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** From the same run. A figure without one is held against its limit directly. */
  baseline?: { name: string; value: number };
  atMost?: number;
  atLeast?: number;
}

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? Number.NaN;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Takes turns, so that whatever else the machine does meets all alike, and gives each one's median. */
export async function medians<const Samplers extends (() => Promise<number>)[]>(
  rounds: { warmUp: number; measured: number },
  ...samplers: Samplers
): Promise<{ [Index in keyof Samplers]: number }> {
  const samples = samplers.map((): number[] => []);
  for (let round = -rounds.warmUp; round < rounds.measured; round += 1) {
    for (const [index, sample] of samplers.entries()) {
      const value = await sample();
      if (round >= 0) samples[index]?.push(value);
    }
  }
  return samples.map((values) => percentile(values, 0.5)) as { [Index in keyof Samplers]: number };
}

function shown(value: number): string {
  return value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 });
}

export function print({ name, value, unit, baseline, atMost, atLeast }: Figure): void {
  const held = baseline ? value / baseline.value : value;
  const beside = baseline
    ? `; ${baseline.name} ${shown(baseline.value)} ${unit}; ratio ${held.toFixed(2)}`
    : '';
  const target = atMost === undefined ? `at least ${atLeast}` : `at most ${atMost}`;
  const isMet = held <= (atMost ?? Infinity) && held >= (atLeast ?? -Infinity);
  const verdict =
    (atMost ?? atLeast) === undefined ? '' : ` (${target}: ${isMet ? 'met' : 'MISSED'})`;
  console.log(`${name}: ${shown(value)} ${unit}${beside}${verdict}`);
}
