import { Refusal, UNKNOWN_FILE_TYPE } from '@slipway/shared-types';
import type { Context } from 'koa';
import type { ByteRange, FileStore } from './file-store';

const PDF = 'application/pdf';

/** Any other type is withheld, so that no upload can be loaded as our script or style sheet. */
const MEDIA = /^(image|video|audio)\/|^application\/pdf$/;

const NEVER_RUNS = "sandbox; default-src 'none'; frame-ancestors 'none'";
/** Browsers' PDF viewers do not start in a sandbox. */
const FRAMED_BY_US = "script-src 'none'; form-action 'none'; frame-ancestors 'self'";

interface SentFile {
  key: string;
  name: string;
  size: number;
  type: string;
}

/** Several ranges, or a malformed one, get the whole file, as HTTP allows. */
function rangeOf(header: string, size: number): ByteRange | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(header) ?? [];
  if (!first) return last ? { start: Math.max(0, size - Number(last)), end: size - 1 } : undefined;
  if (last && Number(last) < Number(first)) return undefined;
  return { start: Number(first), end: Math.min(last ? Number(last) : size, size - 1) };
}

/** Answers with an uploaded file as a download. Only a PDF can be had `inline`, for a frame. */
export async function sendFile(
  ctx: Context,
  store: FileStore,
  { key, name, size, type }: SentFile,
  disposition: 'attachment' | 'inline',
): Promise<void> {
  // A key's bytes never change. The browser may keep them, but asks each time whether it still may.
  const headers = { 'Accept-Ranges': 'bytes', 'Cache-Control': 'private, no-cache' };
  ctx.status = 200;
  ctx.etag = key;
  if (ctx.fresh) {
    ctx.set(headers);
    // The browser would put the general policy in place of the one that it has kept with the file.
    ctx.remove('Content-Security-Policy');
    ctx.status = 304;
    return;
  }

  const range = rangeOf(ctx.get('Range'), size);
  if (range && range.start >= size) {
    ctx.status = 416;
    ctx.set('Content-Range', `bytes */${size}`);
    ctx.body = new Refusal('invalid', `The file has only ${size} bytes.`).toBody();
    return;
  }
  const bytes = await store.read(key, range);
  if (!bytes) {
    ctx.remove('ETag');
    throw new Refusal('not_found', `“${name}” is missing from the server’s storage.`);
  }

  const isFramed = disposition === 'inline' && type === PDF;
  ctx.attachment(name, { type: isFramed ? 'inline' : 'attachment' });
  ctx.set({
    ...headers,
    'Content-Type': MEDIA.test(type) ? type : UNKNOWN_FILE_TYPE,
    'Content-Security-Policy': isFramed ? FRAMED_BY_US : NEVER_RUNS,
    'Cross-Origin-Resource-Policy': 'same-origin',
  });
  ctx.compress = false;
  ctx.body = bytes;
  ctx.length = range ? range.end - range.start + 1 : size;
  if (!range) return;
  ctx.status = 206;
  ctx.set('Content-Range', `bytes ${range.start}-${range.end}/${size}`);
}
