import { open, stat } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import type * as Sdk from '@aws-sdk/client-s3';
import { Refusal } from '@slipway/shared-types';
import type { Settings } from '../config/settings';
import { codeOf } from '../config/start-error';
import { Drafts } from './drafts';
import { FILE_KEY, type ByteRange, type FileStore } from './file-store';

const MISSING = new Set(['NoSuchKey', 'NotFound']);

function unlessMissing(error: unknown): undefined {
  if (error instanceof Error && MISSING.has(error.name)) return undefined;
  throw error;
}

/** A bucket of S3, or of any server that speaks its protocol. Files pass through the local disk. */
export class S3FileStore implements FileStore {
  private client: Promise<Sdk.S3> | undefined;
  private readonly bucket: { Bucket: string | undefined };
  private readonly drafts: Drafts;

  constructor(private readonly settings: Settings) {
    this.bucket = { Bucket: settings.S3_BUCKET };
    this.drafts = new Drafts(settings.DATA_DIR);
  }

  put(key: string, fill: (path: string) => Promise<void>): Promise<void> {
    return this.drafts.use(async (draft) => {
      await fill(draft);
      const { size: ContentLength } = await stat(draft);
      const Body = (await open(draft)).createReadStream();
      const asked = { ...this.bucket, Key: key, Body, ContentLength };
      await this.ask((s3) => s3.putObject(asked)).finally(() => Body.destroy());
    });
  }

  async has(key: string): Promise<boolean> {
    const asked = { ...this.bucket, Key: key };
    return Boolean(await this.ask((s3) => s3.headObject(asked).catch(unlessMissing)));
  }

  async read(key: string, range?: ByteRange): Promise<Readable | undefined> {
    const asked = { ...this.bucket, Key: key, Range: range && `bytes=${range.start}-${range.end}` };
    const found = await this.ask((s3) => s3.getObject(asked).catch(unlessMissing));
    return found?.Body as Readable | undefined;
  }

  async remove(key: string): Promise<void> {
    await this.ask((s3) => s3.deleteObject({ ...this.bucket, Key: key }));
  }

  async removeFolder(id: string): Promise<void> {
    for await (const key of this.keys(`${id}/`)) await this.remove(key);
  }

  async *keys(Prefix = ''): AsyncIterable<string> {
    let ContinuationToken: string | undefined;
    do {
      const asked = { ...this.bucket, Prefix, ContinuationToken };
      const page = await this.ask((s3) => s3.listObjectsV2(asked));
      for (const { Key = '' } of page.Contents ?? []) if (FILE_KEY.test(Key)) yield Key;
      ContinuationToken = page.NextContinuationToken;
    } while (ContinuationToken);
  }

  dropUnfinished(before: Date): Promise<void> {
    return this.drafts.dropBefore(before);
  }

  private async ask<Answer>(call: (s3: Sdk.S3) => Promise<Answer>): Promise<Answer> {
    try {
      return await call(await (this.client ??= this.connect()));
    } catch (error) {
      const cause = String(codeOf(error) ?? (error instanceof Error ? error.name : error));
      throw new Refusal('unavailable', `The file storage cannot be used at the moment (${cause}).`);
    }
  }

  /** Everything is given, so that the SDK looks nowhere else for credentials. */
  private async connect(): Promise<Sdk.S3> {
    const { S3 } = await import('@aws-sdk/client-s3');
    const { S3_ENDPOINT, S3_REGION, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY } = this.settings;
    return new S3({
      endpoint: S3_ENDPOINT,
      forcePathStyle: S3_ENDPOINT !== undefined,
      region: S3_REGION,
      credentials: {
        accessKeyId: S3_ACCESS_KEY_ID ?? '',
        secretAccessKey: S3_SECRET_ACCESS_KEY ?? '',
      },
      defaultsMode: 'standard',
      // Not every server takes the checksums that follow a body.
      requestChecksumCalculation: 'WHEN_REQUIRED',
      responseChecksumValidation: 'WHEN_REQUIRED',
      // A download holds its socket for as long as its reader takes.
      requestHandler: {
        connectionTimeout: 5000,
        socketTimeout: 120_000,
        httpAgent: { maxSockets: Infinity },
        httpsAgent: { maxSockets: Infinity },
      },
    });
  }
}
