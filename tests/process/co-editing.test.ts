import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { RealSlipway } from '../support/real-slipway';
import { createTeam } from '../support/team';
import { HocuspocusClient } from '../sync/document-clients';
import { Random } from '../sync/simulation/random';

const SEED = Number(process.env.SEED ?? 1);
const STEPS = 300;
const PATIENCE = { timeout: 60_000 };

/** Types words that are each unique, and knows which of them the server has acknowledged. */
class Author {
  unconfirmed = [];

  constructor(person, name, ledger) {
    Object.assign(this, { person, name, ledger });
    this.join();
  }

  /** With a document, as after a cut. Without, as on another device: what was unsent is gone. */
  join(doc) {
    if (!doc) this.unconfirmed = [];
    const client = new HocuspocusClient(this.person, this.name, { doc });
    client.provider.on('unsyncedChanges', ({ number }) => {
      if (number > 0 || !client.provider.isSynced) return;
      for (const word of this.unconfirmed.splice(0)) this.ledger.acknowledged.add(word);
    });
    Object.assign(this, { client, isAway: false });
  }

  drop() {
    if (!this.isAway) this.client.leave();
    this.isAway = true;
  }

  edit(random, word) {
    const text = random.pick(this.client.body.toArray())?.get(0);
    const words = [...(text?.toString() ?? '').matchAll(/\[\d+\]/g)];
    const near = random.pick(words);
    if (near && random.chance(0.15)) {
      this.ledger.deleted.add(near[0]);
      text.delete(near.index, near[0].length);
      return;
    }
    this.unconfirmed.push(word);
    if (text instanceof Y.XmlText && random.chance(0.85)) text.insert(near?.index ?? 0, word);
    else this.client.addParagraph(word);
  }
}

test(`five authors who drop and rejoin across a kill -9 converge (seed ${SEED})`, async () => {
  const slipway = await (await RealSlipway.create()).start();
  const { admin, member, P } = await createTeam(slipway);
  const { id } = await admin.post(`${P}/pages/`, { description_html: '<p>[0]</p>' });
  const random = new Random(SEED);
  const ledger = { acknowledged: new Set(['[0]']), deleted: new Set() };
  const authors = [admin, member, admin, member, admin].map(
    (person) => new Author(person, `page:${id}`, ledger),
  );
  let typed = 0;

  async function work(steps, isServed) {
    for (let step = 0; step < steps; step += 1) {
      const author = random.pick(authors);
      if (author.isAway && random.chance(0.3)) {
        author.join(random.chance(0.7) ? author.client.doc : undefined);
      } else if (random.chance(0.06)) author.drop();
      else author.edit(random, `[${(typed += 1)}]`);
      await nextTurn();
      if (isServed && !author.isAway && random.chance(0.1)) {
        await expect.poll(() => author.unconfirmed, { ...PATIENCE, interval: 5 }).toEqual([]);
      }
    }
  }

  function expectAcknowledgedIn(html, acknowledged = ledger.acknowledged) {
    const words = html.match(/\[\d+\]/g);
    expect(words).toEqual([...new Set(words)]);
    const due = [...acknowledged].filter((word) => !ledger.deleted.has(word));
    expect(due.filter((word) => !words.includes(word))).toEqual([]);
  }
  const storedHtml = async () => (await admin.get(`${P}/pages/${id}/`)).description_html;

  await work(STEPS, true);
  await slipway.process.stop('SIGKILL');
  const beforeKill = new Set(ledger.acknowledged);
  expect(beforeKill.size).toBeGreaterThan(STEPS / 4);
  await work(STEPS / 6, false);
  // Nobody is back yet, so only the disk can supply these words.
  for (const author of authors) author.drop();
  await slipway.start();
  expectAcknowledgedIn(await storedHtml(), beforeKill);

  await work(STEPS, true);
  for (const author of authors) if (author.isAway) author.join(author.client.doc);
  await expect.poll(() => authors.flatMap((author) => author.unconfirmed), PATIENCE).toEqual([]);
  const texts = async () =>
    new Set([await storedHtml(), ...authors.map(({ client }) => client.html())]);
  await expect.poll(async () => (await texts()).size, PATIENCE).toBe(1);
  expectAcknowledgedIn(await storedHtml());
  expect(ledger.deleted.size).toBeGreaterThan(0);
}, 180_000);
