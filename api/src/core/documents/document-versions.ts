import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { derivedId, notFound, type Row } from '@slipway/shared-types';
import { Binary, type Collection } from 'mongodb';
import { isDuplicateKey, type Database } from '../database/database';
import { EMPTY_HTML, versionStore, type StoredVersion } from './document-stores';
import { losesWords } from './lost-words';

/** How long a version goes on taking in its authors' further edits. */
const SITTING_MS = 10 * 60_000;

export type Version = Omit<StoredVersion, 'html'>;

async function pack(html: string): Promise<Binary> {
  return new Binary(await promisify(gzip)(html));
}

async function unpack({ html }: StoredVersion): Promise<string> {
  return (await promisify(gunzip)(html.value())).toString();
}

/** The texts that a document has had. Its saver writes them, one save at a time. */
export class DocumentVersions {
  constructor(
    private readonly database: Database,
    private readonly now: () => Date,
  ) {}

  private get versions(): Collection<StoredVersion> {
    return this.database.collection(versionStore);
  }

  /** Newest first. */
  list(name: string): Promise<Version[]> {
    const options = { sort: { number: -1 }, projection: { html: 0 } } as const;
    return this.versions.find({ name }, options).toArray();
  }

  async read(name: string, id: string): Promise<Version & { html: string }> {
    const version = await this.versions.findOne({ _id: id, name });
    if (!version) throw notFound('Version');
    return { ...version, html: await unpack(version) };
  }

  /** Makes the text that a document was created with its first version, unless it has one. */
  async begin(name: string, row: Row, text: () => string): Promise<void> {
    if (await this.versions.findOne({ name }, { projection: { _id: 1 } })) return;
    const html = text();
    if (html === EMPTY_HTML) return;
    const facts = { editor_ids: [row.created_by], is_closed: true };
    await this.add(name, undefined, html, facts, row.created_at);
  }

  /** A new version begins after a sitting, with a new author, and before words are lost. */
  async note(name: string, html: string, editor_ids: string[]): Promise<void> {
    const latest = await this.latest(name);
    const before = latest ? await unpack(latest) : EMPTY_HTML;
    if (html === before) return;
    const goesOn =
      latest &&
      !latest.is_closed &&
      this.now().getTime() - Date.parse(latest.created_at) < SITTING_MS &&
      editor_ids.every((id) => latest.editor_ids.includes(id)) &&
      !losesWords(before, html);
    if (!goesOn) return this.add(name, latest, html, { editor_ids, is_closed: false });
    const $set = { html: await pack(html), last_saved_at: this.now().toISOString() };
    await this.versions.updateOne({ _id: latest._id }, { $set });
  }

  /** Ends the latest version as it is, and adds one that stands for a restore. */
  async noteRestore(name: string, html: string, userId: string, from: string): Promise<void> {
    const facts = { editor_ids: [userId], is_closed: true, restored_from: from };
    await this.add(name, await this.latest(name), html, facts);
  }

  private latest(name: string): Promise<StoredVersion | null> {
    return this.versions.findOne({ name }, { sort: { number: -1 } });
  }

  private async add(
    name: string,
    latest: StoredVersion | null | undefined,
    html: string,
    facts: Pick<StoredVersion, 'editor_ids' | 'is_closed' | 'restored_from'>,
    created_at = this.now().toISOString(),
  ): Promise<void> {
    const number = (latest?.number ?? 0) + 1;
    const place = { _id: derivedId(name, number), name, number };
    const times = { created_at, last_saved_at: created_at };
    try {
      await this.versions.insertOne({ ...place, ...times, ...facts, html: await pack(html) });
    } catch (error) {
      if (!isDuplicateKey(error)) throw error;
      // Another server has taken the number.
      if (latest !== undefined) await this.add(name, await this.latest(name), html, facts);
    }
  }
}
