import type { Page } from '@slipway/shared-types';
import { CloudOff, History, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLink } from '../../../data/use-sync-status';
import { Dialog } from '../../../ui/dialog';
import { EmptyState } from '../../../ui/empty-state';
import { ErrorState } from '../../../ui/error-state';
import { IconButton } from '../../../ui/icon-button';
import { PanelHeader } from '../../../ui/panel-header';
import { SkeletonRows } from '../../../ui/skeleton';
import { pageTitle } from '../page-title';
import { useVersions } from './use-versions';
import { VersionList } from './version-list';
import { VersionView } from './version-view';

interface PageHistoryProps {
  page: Page;
  /** One that the page does not have stands for the latest. */
  versionId: string;
  /** Without a version, it closes. */
  onShow(versionId?: string): void;
}

export default function PageHistory({ page, versionId, onShow }: PageHistoryProps): ReactElement {
  const { data: versions, error, refetch } = useVersions(page);
  const isOffline = useLink() === 'offline';
  const version = versions?.find(({ id }) => id === versionId) ?? versions?.[0];
  const title = `History of “${pageTitle(page)}”`;
  const close = (): void => onShow();

  function content(): ReactElement {
    if (versions && version) {
      return (
        <div className="flex min-h-0 flex-1 max-md:flex-col">
          <VersionList versions={versions} chosen={version} onChoose={onShow} />
          <VersionView {...{ page, version, versions }} onRestored={close} />
        </div>
      );
    }
    if (error && isOffline) {
      return (
        <EmptyState
          icon={<CloudOff />}
          title="Not available offline"
          text="The history will load once you are back online."
        />
      );
    }
    if (error) return <ErrorState message={error.message} onRetry={() => void refetch()} />;
    if (!versions) return <SkeletonRows count={4} />;
    return (
      <EmptyState
        icon={<History />}
        title="No versions yet"
        text="Versions are kept as people write. The first appears once some text is saved."
      />
    );
  }

  const closer = (
    <IconButton label="Close" onClick={close}>
      <X />
    </IconButton>
  );
  return (
    <Dialog open bare size="xl" title={title} onOpenChange={close}>
      <div className="flex h-dvh min-h-0 flex-col">
        <PanelHeader actions={closer}>
          <span aria-hidden className="truncate font-semibold">
            {title}
          </span>
        </PanelHeader>
        {content()}
      </div>
    </Dialog>
  );
}
