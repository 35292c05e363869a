import { mkdtemp, statfs } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MEMORY = '/dev/shm';
const LEAST_FREE_BYTES = 6 * 2 ** 30;

export function scratchFolder(parent = tmpdir()) {
  return mkdtemp(join(parent, 'slipway-test-'));
}

/** In memory where there is room, which spares waiting for the disk. It outlasts `kill -9` as a disk does. */
export async function quickScratchFolder() {
  const room = await statfs(MEMORY).catch(() => undefined);
  if (!room || room.bavail * room.bsize < LEAST_FREE_BYTES) return scratchFolder();
  return scratchFolder(MEMORY).catch(() => scratchFolder());
}
