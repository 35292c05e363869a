import { readFile } from 'node:fs/promises';
import { LIMITS, newId, notFound } from '@slipway/shared-types';
import { defineStore } from '../../core/database/database';
import type { Feature } from '../../core/feature';
import { filesOf } from '../../core/files/disk-file-store';
import { imageTypeOf } from '../../core/files/image-type';
import { sendFile } from '../../core/files/send-file';
import { userRoute } from '../../core/http/route';
import type { PublicScope } from '../../core/http/scopes';
import { receiveUpload } from '../../core/http/upload';
import type { Services } from '../../core/services';

const PICTURES_PATH = '/api/assets/v2/pictures';

/** An avatar, a profile's cover or a workspace's logo. Its owner has one of each kind. */
interface Picture {
  _id: string;
  owner_id: string;
  kind: string;
  type: string;
  size: number;
}
type Slot = Pick<Picture, 'owner_id' | 'kind'>;

export const pictureStore = defineStore<Picture>('pictures', { _id: String }, [{ owner_id: 1 }]);

function keyOf({ owner_id, _id }: Pick<Picture, 'owner_id' | '_id'>): string {
  return `${owner_id}/picture-${_id}`;
}

async function receive({ services, ctx }: PublicScope, slot: Slot): Promise<string> {
  const _id = newId();
  await filesOf(services).put(keyOf({ ...slot, _id }), async (path) => {
    await receiveUpload(ctx.req, path, LIMITS.coverBytes);
    const bytes = await readFile(path);
    const picture = { ...slot, _id, type: imageTypeOf(bytes), size: bytes.length };
    await services.database.collection(pictureStore).insertOne(picture);
  });
  return `${PICTURES_PATH}/${_id}/`;
}

async function drop(services: Services, picture: Picture): Promise<void> {
  await filesOf(services).remove(keyOf(picture));
  await services.database.collection(pictureStore).deleteOne({ _id: picture._id });
}

/** Takes a POST's upload, or nothing on a DELETE. The former picture goes once `show` is done. */
export async function replacePicture(
  scope: PublicScope,
  slot: Slot,
  show: (path: string | null) => Promise<unknown>,
): Promise<void> {
  const former = await scope.services.database.collection(pictureStore).find(slot).toArray();
  await show(scope.ctx.method === 'POST' ? await receive(scope, slot) : null);
  for (const picture of former) await drop(scope.services, picture);
}

export const pictures: Feature = {
  name: 'Pictures',
  stores: [pictureStore],
  routes: [
    userRoute({
      method: 'GET',
      path: `${PICTURES_PATH}/{id}`,
      summary: 'Download an avatar, a cover or a logo. Only rows that you may read name its id',
      sendsFile: true,
      async handle({ services, ctx, param }) {
        const picture = await services.database
          .collection(pictureStore)
          .findOne({ _id: param('id') });
        if (!picture) throw notFound('Picture');
        const name = picture.type.replace('image/', `${picture.kind}.`);
        await sendFile(
          ctx,
          filesOf(services),
          { ...picture, key: keyOf(picture), name },
          'attachment',
        );
        // Lists show it by the hundred, and a new picture has a new id.
        ctx.set('Cache-Control', 'private, max-age=31536000, immutable');
      },
    }),
  ],
};
