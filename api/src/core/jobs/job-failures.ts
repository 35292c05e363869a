import { digestOf } from '../config/secret';
import { messageOf } from '../config/start-error';
import { defineStore } from '../database/database';
import type { Services } from '../services';

/** Agenda's collection. */
export const JOBS = 'jobs';
/** The periodic job that queues the jobs of rows. */
export const RESCAN_JOB = 'find due rows';

/** Work that nobody tries any more, such as the mail of an entry that has been read, drops out. */
const LIFE_SECONDS = 48 * 3600;

/** A piece of background work that can fail. */
export interface Task {
  id: string;
  name: string;
  /** The periodic job whose next run takes it up again. */
  job: string;
}

export interface Failure extends Omit<Task, 'id'> {
  _id: string;
  error: string;
  count: number;
  failed_at: Date;
  /** An admin has asked for another try, so any back-off is void. */
  is_retry_wanted: boolean;
}

export const failureStore = defineStore<Failure>('job_failures', { _id: String }, [
  { failed_at: 1 },
  { expireAfterSeconds: LIFE_SECONDS },
]);

export async function noteFailure(
  { database, now }: Services,
  { id, ...task }: Task,
  error: unknown,
): Promise<void> {
  const $set = { ...task, error: messageOf(error), failed_at: now(), is_retry_wanted: false };
  await database
    .collection(failureStore)
    .updateOne({ _id: digestOf(id) }, { $set, $inc: { count: 1 } }, { upsert: true });
}

export function failureOf({ database }: Services, taskId: string): Promise<Failure | null> {
  return database.collection(failureStore).findOne({ _id: digestOf(taskId) });
}

export async function forgetFailure({ database }: Services, taskId: string): Promise<void> {
  await database.collection(failureStore).deleteOne({ _id: digestOf(taskId) });
}

/** Makes its job due now, for whichever server looks first. Says whether there is such a failure. */
export async function retryFailure({ database }: Services, _id: string): Promise<boolean> {
  const failure = await database
    .collection(failureStore)
    .findOneAndUpdate({ _id }, { $set: { is_retry_wanted: true } });
  if (!failure) return false;
  await database.db
    .collection(JOBS)
    .updateOne({ name: failure.job }, { $set: { nextRunAt: new Date() } });
  return true;
}
