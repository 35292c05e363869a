import { setTimeout as pause } from 'node:timers/promises';
import { HocuspocusProviderWebsocket } from '@hocuspocus/provider';
import { BODY_FRAGMENT } from '@slipway/shared-types';
import type { Collection } from 'mongodb';
import { WebSocket } from 'ws';
import * as Y from 'yjs';
import { DocumentProvider } from '../../web/src/data/documents/document-provider';
import { medians, percentile, print, timed } from './figures';
import { json } from './http-client';
import { WORDS, type Seeded } from './seed';

const EDITORS = 20;
/** Sixty words a minute. */
const KEY_INTERVAL_MS = 200;
const KEYS_PER_ROUND = 10;
const PAST_EDITS = 100_000;
/** For the server to save a page, and to let go of one that nobody has open. */
const SAVE_MS = 2500;
const UNLOAD_MS = 500;

interface Editor {
  doc: Y.Doc;
  provider: DocumentProvider;
  leave(): void;
}

function open(url: string, name: string, token: string): Promise<Editor> {
  const doc = new Y.Doc();
  const socket = new HocuspocusProviderWebsocket({ url, WebSocketPolyfill: WebSocket });
  const provider = new DocumentProvider({
    name,
    token,
    document: doc,
    websocketProvider: socket,
  });
  const leave = (): void => [provider, socket].forEach((part) => part.destroy());
  provider.attach();
  return new Promise((resolve) => provider.on('synced', () => resolve({ doc, provider, leave })));
}

function addLine(doc: Y.Doc): Y.XmlText {
  const [paragraph, text] = [new Y.XmlElement('paragraph'), new Y.XmlText()];
  paragraph.insert(0, [text]);
  doc.getXmlFragment(BODY_FRAGMENT).push([paragraph]);
  return text;
}

async function createPage({ api, token }: Seeded): Promise<string> {
  const page = await json<{ id: string }>('POST', `${api}/pages/`, { 'X-API-Key': token }, {});
  return `page:${page.id}`;
}

/** Each editor types in a line of their own. Gives the median time to each of the others. */
function typingIn(editors: Editor[]): () => Promise<number> {
  const typedAt = new Map<string, number>();
  let delays: number[] = [];
  const lines = editors.map(({ doc }) => addLine(doc));
  for (const { doc } of editors) {
    doc.on('afterTransaction', ({ local, beforeState, afterState }: Y.Transaction) => {
      for (const [client, end] of local ? [] : afterState) {
        for (let clock = beforeState.get(client) ?? 0; clock < end; clock += 1) {
          const start = typedAt.get(`${client}:${clock}`);
          if (start) delays.push(performance.now() - start);
        }
      }
    });
  }

  async function type({ doc }: Editor, index: number): Promise<void> {
    for (let key = 0; key < KEYS_PER_ROUND; key += 1) {
      await pause(Math.random() * 2 * KEY_INTERVAL_MS);
      typedAt.set(`${doc.clientID}:${Y.getState(doc.store, doc.clientID)}`, performance.now());
      lines[index]?.insert(lines[index].length, 'x');
    }
  }
  return async () => {
    delays = [];
    await Promise.all(editors.map(type));
    while (delays.length < EDITORS * (EDITORS - 1) * KEYS_PER_ROUND) await pause(10);
    const median = percentile(delays, 0.5);
    await pause(SAVE_MS);
    return median;
  };
}

export async function keystrokeRelay(
  live: string,
  stock: string,
  writes: Collection,
  seeded: Seeded,
): Promise<void> {
  const name = await createPage(seeded);
  const join = (url: string): Promise<Editor[]> =>
    Promise.all(Array.from({ length: EDITORS }, () => open(url, name, seeded.token)));
  const [ours, theirs] = [await join(live), await join(stock)];
  async function majorityWrite(): Promise<number> {
    const times: number[] = [];
    for (let write = 0; write < 100; write += 1) {
      await pause(KEY_INTERVAL_MS / EDITORS);
      times.push(await timed(() => writes.insertOne({}, { writeConcern: { w: 'majority' } })));
    }
    return percentile(times, 0.5);
  }
  const rounds = { warmUp: 2, measured: 7 };
  const [value, bare, write] = await medians(
    rounds,
    typingIn(ours),
    typingIn(theirs),
    majorityWrite,
  );
  for (const editor of [...ours, ...theirs]) editor.leave();
  const parts = `stock Hocuspocus (${bare.toFixed(1)}) and two majority writes (${write.toFixed(1)})`;
  print({
    name: `Keystroke relay, ${EDITORS} editors`,
    value,
    unit: 'ms',
    baseline: { name: parts, value: bare + 2 * write },
    atMost: 1,
  });
}

/** A keystroke each: a few words in one place, with a slip put right now and then, and so on. */
async function writeHistory({ doc, provider }: Editor): Promise<void> {
  const mixed = (edit: number, count: number): number =>
    Math.floor(Math.abs(Math.sin(edit * 12.9898) * 43_758.5453)) % count;
  const prose = WORDS.join(' ');
  const lines = [addLine(doc)];
  let [line, at] = [lines[0] as Y.XmlText, 0];
  for (let edit = 0; edit < PAST_EDITS; edit += 1) {
    if (edit % 400 === 399) lines.push(addLine(doc));
    if (edit % 20 === 0) {
      line = lines[mixed(edit, lines.length)] ?? line;
      at = mixed(edit + 1, line.length + 1);
    }
    if (at > 0 && mixed(edit, 10) === 0) line.delete((at -= 1), 1);
    else line.insert((at += 1) - 1, prose.charAt(edit % prose.length));
    while (provider.unsyncedChanges > (edit < PAST_EDITS - 1 ? 500 : 0)) await pause(5);
  }
}

export async function openingLongPage(live: string, seeded: Seeded): Promise<void> {
  const name = await createPage(seeded);
  const author = await open(live, name, seeded.token);
  await writeHistory(author);
  const state = Y.encodeStateAsUpdate(author.doc);
  const text = author.doc.getXmlFragment(BODY_FRAGMENT).toString();
  author.leave();
  await pause(2 * SAVE_MS);

  async function opening(): Promise<number> {
    await pause(UNLOAD_MS);
    const start = performance.now();
    const reader = await open(live, name, seeded.token);
    const time = performance.now() - start;
    if (reader.doc.getXmlFragment(BODY_FRAGMENT).toString() !== text)
      throw new Error('Wrong text.');
    reader.leave();
    return time;
  }
  async function loading(): Promise<number> {
    await pause(UNLOAD_MS);
    return timed(async () => Y.applyUpdate(new Y.Doc(), state));
  }
  const [value, bare] = await medians({ warmUp: 5, measured: 15 }, opening, loading);
  print({
    name: 'Open a page of 100,000 edits that nobody has open',
    value,
    unit: 'ms',
    baseline: { name: `Yjs loading its ${Math.round(state.length / 1024)} KB`, value: bare },
    atMost: 2,
  });
}
