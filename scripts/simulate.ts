import { parseArgs } from 'node:util';

const { values } = parseArgs({
  options: { seeds: { type: 'string', default: '200' }, first: { type: 'string', default: '1' } },
});
process.env.SIMULATION_SEEDS = values.seeds;
process.env.SIMULATION_FIRST = values.first;
process.argv.splice(2, Infinity, '--project', 'convergence', '-t', 'seeds');
await import('./test');
