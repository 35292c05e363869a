import { stat } from 'node:fs/promises';
import { notFound, Refusal } from '@slipway/shared-types';
import { z } from 'zod';
import { isSameToken } from '../../core/config/secret';
import { filesOf } from '../../core/files/disk-file-store';
import { publicRoute } from '../../core/http/route';
import type { PublicScope } from '../../core/http/scopes';
import { receiveUpload } from '../../core/http/upload';
import { perServer, type Services } from '../../core/services';
import { Turns } from '../../core/turns';
import { fileKey, StoredFile } from './stored-file';

const UPLOADS_PATH = '/api/assets/v2/uploads';
const ADDRESS_LIFE_MS = 3600_000;

function signatureOf({ secret }: Services, key: string, expires: string): string {
  return secret.derive('upload', key, expires);
}

/** Whoever has this address may send that one file, for an hour after it was announced. */
export function uploadUrl({ services, ctx }: PublicScope, file: StoredFile): string {
  const key = fileKey(file);
  const expires = String(Date.parse(file.created_at) + ADDRESS_LIFE_MS);
  const query = new URLSearchParams({ expires, signature: signatureOf(services, key, expires) });
  return services.address.url(`${UPLOADS_PATH}/${key}/?${query}`, ctx.req);
}

async function receive({ ctx }: PublicScope, { size }: StoredFile, path: string): Promise<void> {
  await receiveUpload(ctx.req, path, size).catch((error: unknown) => {
    if (!(error instanceof Refusal && error.code === 'too_large')) throw error;
    throw new Refusal('too_large', `The file is larger than the ${size} bytes announced for it.`);
  });
  const received = await stat(path);
  if (received.size === size) return;
  throw new Refusal('invalid', `The file has ${received.size} bytes, but ${size} were announced.`);
}

const turnsOf = perServer(() => new Turns());

export const uploadRoute = publicRoute({
  method: 'POST',
  path: `${UPLOADS_PATH}/{workspace_id}/{id}`,
  summary: 'Send an announced file to the signed address in its `upload_data`',
  query: z.strictObject({ expires: z.string(), signature: z.string() }),
  form: z.object({ file: z.file() }),
  async handle(request) {
    const { services, query } = request;
    const named = { workspace_id: request.param('workspace_id'), id: request.param('id') };
    const key = fileKey(named);
    if (!isSameToken(query.signature, signatureOf(services, key, query.expires))) {
      throw new Refusal('forbidden', 'This is not the address that was given for the upload.');
    }
    if (Number(query.expires) < Date.now()) {
      throw new Refusal('forbidden', 'This upload address has expired. Announce the file again.');
    }

    const files = filesOf(services);
    const current = async (): Promise<StoredFile | undefined> => {
      const file = await services.tables.get(StoredFile, named.workspace_id, named.id);
      return file?.status === 'released' ? undefined : file;
    };
    await turnsOf(services).take(key, async () => {
      const file = await current();
      if (!file) throw notFound(StoredFile.noun);
      if (await files.has(key)) throw new Refusal('conflict', 'This file has already been sent.');
      await files.put(key, (path) => receive(request, file, path));
      if (await current()) return;
      // It was cancelled while its bytes were arriving.
      await files.remove(key);
      throw notFound(StoredFile.noun);
    });
  },
});
