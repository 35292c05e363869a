import { can, frozenReason, type Page } from '@slipway/shared-types';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { request } from '../../../data/http';
import { useSession } from '../../../data/session-context';
import { Banner } from '../../../ui/banner';
import { Button } from '../../../ui/button';
import { ErrorState } from '../../../ui/error-state';
import { SegmentedControl } from '../../../ui/segmented-control';
import { toast } from '../../../ui/toast';
import { DocumentSkeleton } from '../../documents/document-skeleton';
import ReadOnlyText from '../../documents/read-only-text';
import { useWorkRights } from '../../members/use-work-rights';
import { pageApiPath } from '../page-download';
import { ChangesView } from './changes-view';
import { useVersionText, type Version } from './use-versions';

const MODES = [
  { value: 'changes', label: 'What changed' },
  { value: 'since', label: 'Changes since' },
  { value: 'text', label: 'As it was' },
] as const;

interface VersionViewProps {
  page: Page;
  version: Version;
  versions: readonly Version[];
  onRestored(): void;
}

export function VersionView({
  page,
  version,
  versions,
  onRestored,
}: VersionViewProps): ReactElement {
  const { slug } = useSession();
  const [mode, setMode] = useState<(typeof MODES)[number]['value']>('changes');
  const at = versions.indexOf(version);
  const others = { changes: versions[at + 1], since: versions[0], text: undefined };
  const own = useVersionText(page, version);
  const other = useVersionText(page, others[mode]);
  const canRestore = can.editPage(useWorkRights(), page) && at > 0;
  const frozen = frozenReason(page);

  const restore = useMutation({
    mutationFn: ({ id }: Version) =>
      request('POST', `${pageApiPath(slug, page)}/versions/${id}/restore/`),
    onSuccess(_page, { number }) {
      const detail = 'The text that it replaced is kept in the history.';
      toast({ kind: 'success', message: `Version ${number} restored`, detail });
      onRestored();
    },
  });

  function text(): ReactElement {
    const failed = [own, other].find((query) => query.error);
    if (failed?.error) {
      return <ErrorState message={failed.error.message} onRetry={() => void failed.refetch()} />;
    }
    if (own.data === undefined || other.data === undefined) {
      return (
        <div className="pt-4">
          <DocumentSkeleton />
        </div>
      );
    }
    if (mode === 'changes') return <ChangesView before={other.data} after={own.data} />;
    if (mode === 'since') return <ChangesView before={own.data} after={other.data} />;
    return (
      <div className="pt-4">
        <ReadOnlyText html={own.data} label="Text of this version" />
      </div>
    );
  }

  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col">
      <div className="flex min-h-header shrink-0 flex-wrap items-center justify-between gap-2 border-b px-4 py-1.5">
        <SegmentedControl label="View" options={MODES} value={mode} onChange={setMode} />
        {canRestore && frozen && <span className="text-sm text-second">{frozen}</span>}
        {canRestore && !frozen && (
          <Button
            variant="primary"
            size="sm"
            busy={restore.isPending}
            onClick={() => restore.mutate(version)}
          >
            Restore this version
          </Button>
        )}
      </div>
      {restore.error && (
        <Banner kind="error" className="mx-4 mt-3" onDismiss={restore.reset}>
          The version was not restored. {restore.error.message}
        </Banner>
      )}
      <div key={version.id} className="min-h-0 flex-1 overflow-y-auto px-5 pb-10 sm:px-8">
        {text()}
      </div>
    </div>
  );
}
