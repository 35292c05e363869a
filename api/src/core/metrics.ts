import type { Histogram, Registry } from 'prom-client';

const SECONDS = [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10];

const COUNTS = {
  changes: 'Changed rows that this server has committed',
  faults: 'Faults that were written to the log',
  slow_sockets: 'Sockets that were dropped for reading too slowly',
};

export type Gauges = Record<string, [help: string, read: () => number | Promise<number>]>;

/** Figures for Prometheus. Its client is loaded only where they can be fetched. */
export class Metrics {
  readonly counts = { changes: 0, faults: 0, slow_sockets: 0 };
  private registry: Registry | undefined;
  private requests: Histogram | undefined;

  async start(gauges: Gauges): Promise<void> {
    const { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } =
      await import('prom-client');
    const { counts } = this;
    const register = new Registry();
    collectDefaultMetrics({ register });
    this.registry = register;
    this.requests = new Histogram({
      name: 'slipway_request_duration_seconds',
      help: 'How long requests took, by the route’s pattern',
      labelNames: ['method', 'route', 'status'],
      buckets: SECONDS,
      registers: [register],
    });
    for (const name of Object.keys(COUNTS) as (keyof typeof COUNTS)[]) {
      const counter = new Counter({
        name: `slipway_${name}_total`,
        help: COUNTS[name],
        registers: [],
        collect() {
          counter.reset();
          counter.inc(counts[name]);
        },
      });
      register.registerMetric(counter);
    }
    for (const [name, [help, read]] of Object.entries(gauges)) {
      const gauge: InstanceType<typeof Gauge> = new Gauge({
        name: `slipway_${name}`,
        help,
        registers: [],
        collect: async () => gauge.set(await read()),
      });
      register.registerMetric(gauge);
    }
  }

  noteRequest(labels: { method: string; route: string; status: number }, ms: number): void {
    this.requests?.observe(labels, ms / 1000);
  }

  async text(): Promise<string> {
    return (await this.registry?.metrics()) ?? '';
  }
}
