import { documentName, type Entity, type Row } from '@slipway/shared-types';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { useSession } from '../session-context';
import type { DocumentState, LiveDocument } from './live-document';

const NOT_OPEN: DocumentState = {
  status: 'connecting',
  hasContent: false,
  isReadOnly: false,
  hasUnsent: false,
  reason: undefined,
};

function ignoreChanges(): () => void {
  return () => undefined;
}

/** Opens a row's document. `document` is undefined while its code loads. */
export function useDocument<R extends Row & { project_id: string | null }>(
  entity: Entity<R>,
  row: R,
): { document: LiveDocument | undefined; state: DocumentState } {
  const { documents, client } = useSession();
  const name = documentName(entity, row.id);
  const epoch = useSyncExternalStore(
    client.statusChanged.listen,
    () => client.replica.position.epoch,
  );
  const key = `${epoch}:${name}`;
  const [opened, setOpened] = useState<{ key: string; document?: LiveDocument; error?: unknown }>();

  useEffect(() => {
    const lease = documents.open(row.project_id, name);
    let isWanted = true;
    lease.opening.then(
      (document) => isWanted && setOpened({ key, document }),
      (error: unknown) => isWanted && setOpened({ key, error }),
    );
    return () => {
      isWanted = false;
      lease.release();
    };
  }, [documents, row.project_id, name, key]);

  const { document, error } =
    opened?.key === key ? opened : { document: undefined, error: undefined };
  const state = useSyncExternalStore(
    document?.changed.listen ?? ignoreChanges,
    () => document?.state ?? NOT_OPEN,
  );
  if (error) throw error;
  return { document, state };
}
