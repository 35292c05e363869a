import { setTimeout as pause } from 'node:timers/promises';
import { MongoClient } from 'mongodb';
import { messageOf, StartError } from '../../config/start-error';

export const REPLICA_SET = 'slipway';

/** Recovery after a crash replays the journal, which takes a while on a slow disk. */
const PATIENCE_MS = 180_000;

interface Configuration {
  _id: string;
  members: { _id: number; host: string }[];
}

async function isWritable(client: MongoClient, host: string): Promise<boolean> {
  const admin = client.db('admin');
  if ((await admin.command({ hello: 1 })).isWritablePrimary) return true;
  const stored = await client.db('local').collection<Configuration>('system.replset').findOne();
  const members = [{ _id: 0, host }];
  if (!stored) await admin.command({ replSetInitiate: { _id: REPLICA_SET, members } });
  else if (stored.members[0]?.host !== host) {
    await admin.command({ replSetReconfig: { ...stored, members }, force: true });
  }
  return false;
}

/** Makes a starting `mongod` a one-node replica set at its present port, as transactions need. */
export async function becomePrimary(uri: string, host: string, ended: AbortSignal): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  const client = new MongoClient(uri, {
    serverSelectionTimeoutMS: 200,
    minHeartbeatFrequencyMS: 50,
  });
  let fault: unknown = 'it did not become writable';
  try {
    while (!ended.aborted && Date.now() < deadline) {
      try {
        if (await isWritable(await client.connect(), host)) return;
      } catch (error) {
        fault = error;
      }
      await pause(50);
    }
  } finally {
    await client.close();
  }
  if (!ended.aborted) throw new StartError(`MongoDB did not start: ${messageOf(fault)}.`);
}
