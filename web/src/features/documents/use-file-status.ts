import { BODY_FRAGMENT } from '@slipway/shared-types';
import { useCallback, useSyncExternalStore } from 'react';
import type * as Y from 'yjs';
import { useSession } from '../../data/session-context';

export type FileStatus = 'stored' | 'waiting' | 'refused';

/** Whether the server has the images and files that this browser put into a document. */
export function useFileStatus(name: string, doc: Y.Doc | undefined): FileStatus {
  const { uploads } = useSession();
  const subscribe = useCallback(
    (wake: () => void) => {
      const stop = uploads.changed.listen(wake);
      doc?.on('update', wake);
      return () => {
        stop();
        doc?.off('update', wake);
      };
    },
    [uploads, doc],
  );
  return useSyncExternalStore(subscribe, () => {
    const queued = uploads.heldBy(name);
    if (!doc || queued.length === 0) return 'stored';
    const text = doc.getXmlFragment(BODY_FRAGMENT).toJSON();
    const held = queued.filter(({ src }) => text.includes(src));
    if (held.some(({ error }) => error)) return 'refused';
    return held.length > 0 ? 'waiting' : 'stored';
  });
}
