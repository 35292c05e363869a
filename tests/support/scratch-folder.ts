import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export function scratchFolder() {
  return mkdtemp(join(tmpdir(), 'slipway-test-'));
}
