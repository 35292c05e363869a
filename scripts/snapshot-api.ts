// Renews the snapshot of routes and mutations that later changes are held against.
import { existsSync } from 'node:fs';
import { breakingChanges } from './compatibility/breaking-changes';
import { presentContract } from './compatibility/contract';
import { readSnapshot, SNAPSHOT_PATH, writeSnapshot } from './compatibility/snapshot-file';

const contract = presentContract();
const breaks = existsSync(SNAPSHOT_PATH) ? breakingChanges(readSnapshot(), contract) : [];
for (const sentence of breaks) console.error(sentence);

if (breaks.length > 0 && !process.argv.includes('--allow-breaking')) {
  console.error('These changes break clients. If none of it is released, add -- --allow-breaking.');
  process.exitCode = 1;
} else {
  writeSnapshot(contract);
  console.log(`Wrote ${Object.keys(contract).length} routes and mutations to ${SNAPSHOT_PATH}.`);
}
