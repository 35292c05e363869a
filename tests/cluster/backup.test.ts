import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, inject, test } from 'vitest';
import { Archive } from '../../api/src/features/backups/archive-reader';
import { SlipwayProcess } from '../../scripts/slipway-process';
import { FIXTURES } from '../support/backups';
import { Engines } from './engines';

const engines = await Engines.use();

async function filesIn(path) {
  const archive = await Archive.open(path);
  archive.close();
  return Object.entries(archive.manifest.parts).filter(([part]) => !part.startsWith('database/'));
}

test('one machine’s backup restores to a replica set and S3, passes the doctor, and is backed up from there', async () => {
  const [mongo, s3] = await Promise.all([engines.replicaSet(1), engines.s3()]);
  const settings = { ...mongo.settings, ...s3.settings, DATA_DIR: join(engines.folder, 'data') };
  const run = (words, own) =>
    promisify(execFile)(process.execPath, [join(inject('build'), 'server/slipway.js'), ...words], {
      env: { ...settings, ...own },
    });
  const first = join(FIXTURES, 'archive-1-database-4.zip');
  await run(['restore', first]);
  const server = new SlipwayProcess({ build: inject('build'), settings });
  engines.running.add({ kill: () => server.stop() });
  const PUBLIC_URL = await server.ready;

  const { stdout } = await run(['doctor'], { PUBLIC_URL });
  expect(stdout).toMatch(/^ok +Storage +A file was stored in the bucket files/m);
  await expect(run(['doctor'], { PUBLIC_URL, S3_BUCKET: 'absent' })).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^FAILED Storage .*NoSuchBucket/m),
  });

  const second = join(engines.folder, 'second.zip');
  await run(['backup', second]);
  expect(await filesIn(second)).toEqual(await filesIn(first));
});
