import { setImmediate as settled } from 'node:timers/promises';
import { Issue, issuePartsSet, issueSet, newId, SyncClient } from '@slipway/shared-types';
import { expect, test } from 'vitest';
import { FeedClient } from '../support/feed-client';
import { createTeam } from '../support/team';
import { useServer } from '../support/test-server';
import { Disk } from './simulation/disk';

const server = useServer();

function storageOn(disk) {
  let last = Promise.resolve();
  return { transact: (_mode, work) => (last = last.then(() => disk.run(work))) };
}

async function createBrowser() {
  const team = await createTeam(server);
  const issue = await team.admin.post(`${team.P}/issues/`, { name: 'First' });
  const disks = { cache: new Disk(), outbox: new Disk() };
  const storage = { cacheStorage: storageOn(disks.cache), outboxStorage: storageOn(disks.outbox) };
  return { ...team, issue, disks, storage, address: `${team.P}/issues/${issue.id}/` };
}

/** A real client on the real feed, which hears of frames only when the test says so. */
async function openTab({ admin, slug, W, project, storage }, { isLoading = true } = {}) {
  const feed = new FeedClient(admin);
  const client = new SyncClient({
    ...storage,
    workspace: slug,
    newId,
    now: () => new Date(),
    later: () => undefined,
    tellOtherTabs: () => undefined,
    subscribe: (request) => feed.subscribe(request),
    push: (mutations) => feed.socket.emitWithAck('push', { mutations }),
    readChunk: (set) => admin.get(`${W}/sets/${set}/`),
  });
  await client.restore();
  await client.connected();
  if (isLoading) client.sets.want(issueSet(project.id));
  await expect.poll(() => client.replica.loadedSets.size).toBe(isLoading ? 2 : 1);

  async function hear() {
    await expect.poll(() => feed.frames.length).toBeGreaterThan(0);
    client.receive(feed.frames.shift());
  }
  return { client, hear };
}

const renaming = ({ id }, name) => ({ name: 'issue.update', args: { id, patch: { name } } });

test('a change to a row that is not loaded is sent without a prediction (rule W2)', async () => {
  const browser = await createBrowser();
  const { client } = await openTab(browser, { isLoading: false });
  expect(client.mutate(renaming(browser.issue, 'Unseen')).prediction.kind).toBe('unknown');
  await expect.poll(() => browser.admin.get(browser.address)).toMatchObject({ name: 'Unseen' });
});

test('an accepted change stays shown until the feed brings it, and stored until the copy has it (rules W7, C3)', async () => {
  const browser = await createBrowser();
  const { client, hear } = await openTab(browser);
  client.mutate(renaming(browser.issue, 'Mine'));
  await expect.poll(() => browser.admin.get(browser.address)).toMatchObject({ name: 'Mine' });
  await expect.poll(() => client.outbox.sendable).toEqual([]);
  expect(client.replica.confirmed.get(Issue, browser.issue.id).name).toBe('First');
  expect(client.replica.get(Issue, browser.issue.id).name).toBe('Mine');

  await hear();
  await settled();
  expect(client.outbox.calls).toEqual([]);
  expect(browser.disks.outbox.values('queued:')).toHaveLength(1);
  await client.save();
  expect(browser.disks.outbox.values('queued:')).toEqual([]);
  expect(JSON.stringify(browser.disks.cache.values(''))).toContain('Mine');
});

test('a slow reply does not revive a row that the feed has removed (rule R7)', async () => {
  const browser = await createBrowser();
  const { admin, W, project, issue } = browser;
  const { client, hear } = await openTab(browser, { isLoading: false });
  const isMerged = await client.replica.load(async () => {
    const reply = await admin.get(`${W}/sets/${issueSet(project.id)}/`);
    await admin.delete(browser.address);
    await hear();
    return reply;
  });
  expect(isMerged).toBe(true);
  expect(client.replica.get(Issue, issue.id)).toBeUndefined();
});

test('a slower tab overwrites nothing in the stored copy (rule C1)', async () => {
  const browser = await createBrowser();
  const [slow, quick] = [await openTab(browser), await openTab(browser)];
  for (const name of ['Second', 'Third']) {
    await browser.admin.patch(browser.address, { name });
    await quick.hear();
  }
  await quick.client.save();
  await slow.hear();
  await slow.client.save();

  const next = new SyncClient({ ...browser.storage, later: () => undefined });
  await next.restore();
  expect(next.replica.get(Issue, browser.issue.id).name).toBe('Third');
});

test('a tab stores an issue’s parts though another has passed changes that neither may read (rule C1)', async () => {
  const browser = await createBrowser();
  const older = await openTab(browser);
  await older.client.save();
  await browser.member.patch(`${browser.P}/user-properties/`, { filters: { priority: ['high'] } });
  const newer = await openTab(browser);
  await newer.hear();
  await newer.client.save();

  const parts = issuePartsSet(browser.issue);
  older.client.sets.want(parts);
  await expect.poll(() => older.client.replica.loadedSets.has(parts)).toBe(true);
  await older.client.save();
  expect(browser.disks.cache.values('meta')[0].sets).toContain(parts);
});
