import { createHash } from 'node:crypto';
import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { PassThrough, type Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ZipFile } from 'yazl';
import { syncFile, syncFolder } from '../../core/config/durable-file';
import { DRAFT_ENDING, LABEL, MANIFEST, type Manifest } from './archive-format';

const LABEL_TEXT = 'A backup of Slipway, with its keys. “slipway restore FILE” reads it.\n';

/** Writes a ZIP file part by part. It is under its name only once it is whole and on disk. */
export class ArchiveWriter {
  readonly digests = new Map<string, string>();
  private readonly ending = new AbortController();
  private readonly written: Promise<void>;

  private constructor(
    private readonly path: string,
    private readonly zip: ZipFile,
    output: NodeJS.WritableStream,
    private readonly mayGoOn: () => Promise<void>,
  ) {
    this.zip.on('error', (error: unknown) => this.ending.abort(error));
    this.written = pipeline(this.zip.outputStream as Readable, output, this.ending);
    this.written.catch((error: unknown) => this.ending.abort(error));
    this.zip.addBuffer(Buffer.from(LABEL_TEXT), LABEL, { compress: false });
  }

  /** `mayGoOn` is asked before each piece, and ends the writing by throwing. */
  static async create(path: string, mayGoOn: () => Promise<void>): Promise<ArchiveWriter> {
    const { ZipFile } = await import('yazl');
    await rm(path + DRAFT_ENDING, { force: true });
    const draft = await open(path + DRAFT_ENDING, 'wx', 0o600);
    return new ArchiveWriter(path, new ZipFile(), draft.createWriteStream(), mayGoOn);
  }

  /** One at a time. Uploads are mostly compressed already, so they are not packed again. */
  async add(
    name: string,
    content: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
    { isPacked = true } = {},
  ): Promise<void> {
    const hash = createHash('sha256');
    const entry = new PassThrough();
    this.zip.addReadStream(entry, name, { mode: 0o100600, compressionLevel: isPacked ? 3 : 0 });
    const { mayGoOn } = this;
    async function* hashed(): AsyncGenerator<Uint8Array> {
      for await (const piece of content) {
        await mayGoOn();
        hash.update(piece);
        yield piece;
      }
    }
    await pipeline(hashed, entry, this.ending).catch((error: unknown) => {
      throw this.ending.signal.reason ?? error;
    });
    this.digests.set(name, hash.digest('hex'));
  }

  async finish(facts: Omit<Manifest, 'parts'>): Promise<Manifest> {
    const manifest = { ...facts, parts: Object.fromEntries(this.digests) };
    await this.add(MANIFEST, [Buffer.from(JSON.stringify(manifest, null, 1))]);
    this.zip.end();
    await this.written;
    await syncFile(this.path + DRAFT_ENDING);
    await rename(this.path + DRAFT_ENDING, this.path);
    await syncFolder(dirname(this.path));
    return manifest;
  }

  async abandon(): Promise<void> {
    this.ending.abort();
    await Promise.allSettled([this.written]);
    await rm(this.path + DRAFT_ENDING, { force: true });
  }
}
