import { mkdtemp, readFile, rm, utimes, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DataDirInUse, lockDataDir } from './data-dir-lock';

test('the lock of another container holds while it is touched, and not after', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'slipway-lock-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const path = join(folder, 'slipway.lock');
  const foreign = '1 40000 token another-container';
  const release = await lockDataDir(folder);
  await writeFile(path, foreign);
  await expect(lockDataDir(folder)).rejects.toThrow(DataDirInUse);
  await release();

  await writeFile(path, foreign);
  await utimes(path, 1, 1);
  const releaseAgain = await lockDataDir(folder);
  expect(await readFile(path, 'utf8')).not.toBe(foreign);
  await releaseAgain();
});
