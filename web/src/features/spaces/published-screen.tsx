import { CloudOff } from 'lucide-react';
import { useSyncExternalStore, type ReactElement } from 'react';
import { SkeletonRows } from '../../ui/skeleton';
import { BoardScreen } from './board/board-screen';
import { LivePublication } from './live-publication';
import { PublishedPage } from './published-page';
import { NothingHere, Unloadable } from './space-frame';

/** A tab shows one publication for as long as it lives. */
let live: LivePublication | undefined;
const publicationAt = (anchor: string): LivePublication => (live ??= new LivePublication(anchor));

export default function PublishedScreen({ anchor }: { anchor: string }): ReactElement {
  const publication = publicationAt(anchor);
  const { status, published, issues } = useSyncExternalStore(
    publication.changed.listen,
    () => publication.state,
  );
  if (status === 'gone') return <NothingHere />;
  if (!published) return status === 'offline' ? <Unloadable /> : <SkeletonRows />;

  const link = (
    <span role="status" className="flex items-center gap-1.5 text-sm text-second">
      {status === 'live' ? (
        <span className="size-1.5 rounded-full bg-success" />
      ) : (
        <CloudOff size={13} className="text-warning" />
      )}
      <span className="max-sm:sr-only">{status === 'live' ? 'Live' : 'Reconnecting…'}</span>
    </span>
  );
  if (published.kind === 'page')
    return <PublishedPage anchor={anchor} page={published} link={link} />;
  return <BoardScreen anchor={anchor} board={published} issues={issues} link={link} />;
}
