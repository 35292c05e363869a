import type { afterLoadDocumentPayload, Extension, Hocuspocus } from '@hocuspocus/server';
import type { Signal } from '@slipway/shared-types';
import type { Redis } from 'ioredis';

/**
 * Hocuspocus's Redis extension, without its lock, as every update is stored before it gets here;
 * and made to go on without Redis, where it would refuse to open a document.
 */
export async function relayDocuments(
  createClient: () => Redis,
  { prefix, rejoined }: { prefix: string; rejoined: Signal },
  noteLoss: (error: unknown) => void,
): Promise<Extension> {
  const { Redis: RedisExtension } = await import('@hocuspocus/extension-redis');
  const relay = new RedisExtension({ createClient, prefix });
  const publish = relay.pub.publish.bind(relay.pub);
  relay.pub.publish = (channel, message) =>
    publish(channel, message).catch((error: unknown) => (noteLoss(error), 0));
  const follow = (
    opened: Pick<afterLoadDocumentPayload, 'documentName' | 'document'>,
  ): Promise<unknown> =>
    relay.afterLoadDocument(opened as afterLoadDocumentPayload).catch(noteLoss);

  function followAgain({ documents }: Hocuspocus): void {
    for (const [documentName, document] of documents) void follow({ documentName, document });
  }

  return {
    onConfigure(payload) {
      rejoined.listen(() => followAgain(payload.instance));
      return relay.onConfigure(payload);
    },
    afterLoadDocument: follow,
    onChange: (payload) => relay.onChange(payload),
    onAwarenessUpdate: (payload) => relay.onAwarenessUpdate(payload),
    async afterUnloadDocument(payload) {
      if (relay.sub.status === 'ready') await relay.afterUnloadDocument(payload);
    },
  };
}
