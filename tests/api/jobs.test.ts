import { expect, onTestFinished, test } from 'vitest';
import { failureOf, JOBS } from '../../api/src/core/jobs/job-failures';
import { JobRunner } from '../../api/src/core/jobs/job-runner';
import { useServer } from '../support/test-server';

const server = useServer();
const queue = () => server.services.database.db.collection(JOBS);

/** As another server on the same database would. */
function startRunner(name, run = async () => {}, everyMs = 60_000) {
  const runner = new JobRunner(server.services, [{ name, everyMs, run }]);
  onTestFinished(() => runner.stop());
  return runner.start(false);
}

test('servers that start at once schedule a job once', async () => {
  await Promise.all(Array.from({ length: 8 }, () => startRunner('tidy')));
  expect(await queue().countDocuments({ name: 'tidy' })).toBe(1);
});

test('a server that starts leaves a running job with its holder, and sets its interval', async () => {
  let finish;
  await startRunner('mail', () => new Promise((resolve) => (finish = resolve)));
  await expect.poll(() => finish).toBeDefined();
  const { lastModifiedBy } = await queue().findOne({ name: 'mail' });

  await startRunner('mail', undefined, 90_000);
  const job = await queue().findOne({ name: 'mail' });
  finish();
  expect(job).toMatchObject({ lastModifiedBy, lockedAt: expect.any(Date), repeatInterval: 90_000 });
});

test('a queue that holds a job twice is left with one', async () => {
  await queue().dropIndexes();
  const job = { name: 'sweep', type: 'single', repeatInterval: 60_000, nextRunAt: new Date() };
  await queue().insertMany([{ ...job }, { ...job }]);
  await startRunner('sweep');
  expect(await queue().countDocuments({ name: 'sweep' })).toBe(1);
  await expect(queue().insertOne({ ...job })).rejects.toThrow('duplicate key');
});

test('a job that throws is logged, and kept as a failure with its cause', async () => {
  await startRunner('break', () => Promise.reject(new Error('No luck')));
  await expect
    .poll(() => failureOf(server.services, 'break'))
    .toMatchObject({ name: 'break', error: 'No luck', count: 1 });
  expect(server.faults.splice(0)).toMatchObject([{ err: { message: 'No luck' } }]);
});
