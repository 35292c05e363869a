import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { openPromise, type Entry, type ZipFile } from 'yauzl';
import { LEAST_SECRET_LENGTH } from '../../core/config/secret';
import { codeOf, messageOf, StartError } from '../../core/config/start-error';
import { formatOf } from '../../core/database/migrations';
import { VERSION } from '../../core/version';
import { MIGRATIONS } from '../../migrations/migrations';
import {
  ARCHIVE_FORMAT,
  isPartName,
  LABEL,
  MANIFEST,
  manifestSchema,
  originSchema,
  SECRET_PART,
  startsAsBackup,
  type Folder,
  type Manifest,
} from './archive-format';
import { bsonDocuments } from './bson-documents';

/** Room for over two million files. */
const LARGEST_MANIFEST = 400 * 2 ** 20;
const LARGEST_SECRET = 4096;

function damaged(path: string, cause: string): StartError {
  return new StartError(`${path} is damaged: ${cause}. Copy it again, or use another backup.`);
}

function notOurs(path: string): StartError {
  return new StartError(
    `${path} is not a Slipway backup. Give the ZIP file as “slipway backup” wrote it; if it has been compressed or encrypted since, undo that first.`,
  );
}

function unreadable(path: string, error: unknown): StartError {
  if (codeOf(error) === 'ENOENT') return new StartError(`There is no file ${path}.`);
  if (codeOf(error) === 'EISDIR') return new StartError(`${path} is a folder. Name a file in it.`);
  return new StartError(`${path} cannot be read (${messageOf(error)}).`);
}

function parseManifest(path: string, text: string): Manifest {
  const json: unknown = JSON.parse(text);
  const { format, release } = originSchema.parse(json);
  const manifest = format > ARCHIVE_FORMAT ? undefined : manifestSchema.parse(json);
  if (!manifest || manifest.database_format > formatOf(MIGRATIONS)) {
    throw new StartError(
      `${path} was written by a newer Slipway (${release}) than this one (${VERSION}), so restore it with that release or a later one.`,
    );
  }
  const stray = Object.keys(manifest.parts).find((part) => !isPartName(part));
  if (stray === undefined) return manifest;
  throw damaged(path, `it lists ${JSON.stringify(stray)}, which no backup holds`);
}

async function readManifest(path: string, zip: ZipFile, entry?: Entry): Promise<Manifest> {
  try {
    if (!entry || entry.uncompressedSize > LARGEST_MANIFEST) throw new Error('No manifest');
    const bytes = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(bytes) !== entry.crc32) throw new Error('Another checksum');
    return parseManifest(path, bytes.toString());
  } catch (error) {
    throw error instanceof StartError ? error : damaged(path, `its ${MANIFEST} cannot be read`);
  }
}

/** A backup of which every part has been read once and found whole. */
export class Archive {
  private constructor(
    readonly path: string,
    readonly manifest: Manifest,
    private readonly zip: ZipFile,
    private readonly entries: Map<string, Entry>,
  ) {}

  static async open(path: string): Promise<Archive> {
    const looksOurs = await startsAsBackup(path).catch((error: unknown) => {
      throw unreadable(path, error);
    });
    const entries = new Map<string, Entry>();
    let zip: ZipFile | undefined;
    try {
      zip = await openPromise(path, { autoClose: false });
      for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
    } catch {
      const cause = zip ? 'its list of parts cannot be read' : 'it is cut short, or was altered';
      zip?.close();
      throw looksOurs ? damaged(path, cause) : notOurs(path);
    }
    try {
      if (!looksOurs && !entries.has(LABEL)) throw notOurs(path);
      const manifest = await readManifest(path, zip, entries.get(MANIFEST));
      const archive = new Archive(path, manifest, zip, entries);
      await archive.verify();
      return archive;
    } catch (error) {
      zip.close();
      throw error;
    }
  }

  namesIn(folder: Folder): string[] {
    return Object.keys(this.manifest.parts)
      .filter((part) => part.startsWith(`${folder}/`))
      .map((part) => part.slice(folder.length + 1));
  }

  /** Throws at the end unless the part is as it was written. */
  async *read(part: string): AsyncGenerator<Buffer> {
    const entry = this.entries.get(part);
    if (!entry) throw damaged(this.path, `its part ${part} is missing`);
    const hash = createHash('sha256');
    try {
      for await (const piece of await this.zip.openReadStreamPromise(entry)) {
        hash.update(piece as Buffer);
        yield piece as Buffer;
      }
    } catch {
      throw damaged(this.path, `its part ${part} cannot be read`);
    }
    if (hash.digest('hex') === this.manifest.parts[part]) return;
    throw damaged(this.path, `its part ${part} does not match its checksum`);
  }

  async secret(): Promise<string> {
    const isSmall = (this.entries.get(SECRET_PART)?.uncompressedSize ?? 0) <= LARGEST_SECRET;
    const secret = isSmall ? (await buffer(this.read(SECRET_PART))).toString().trim() : '';
    if (secret.length >= LEAST_SECRET_LENGTH) return secret;
    throw damaged(this.path, 'it holds no valid secret');
  }

  close(): void {
    this.zip.close();
  }

  private async verify(): Promise<void> {
    await this.secret();
    if (!this.namesIn('database').includes('format.bson')) {
      throw damaged(this.path, 'it holds no database');
    }
    for (const part of Object.keys(this.manifest.parts)) {
      const steps = part.startsWith('database/') ? bsonDocuments(this.read(part)) : this.read(part);
      try {
        while (!(await steps.next()).done);
      } catch (error) {
        if (error instanceof StartError) throw error;
        throw damaged(this.path, `its part ${part} cannot be read`);
      }
    }
  }
}
