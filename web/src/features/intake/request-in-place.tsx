import { IntakeRequest, intakeSet } from '@slipway/shared-types';
import { CloudOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRow } from '../../data/use-rows';
import { useLink, useSet } from '../../data/use-sync-status';
import { useCommands } from '../../ui/commands';
import { EmptyState } from '../../ui/empty-state';
import { ErrorState } from '../../ui/error-state';
import { SkeletonRows } from '../../ui/skeleton';
import { NO_REQUESTS_LOADED } from './load-failures';
import { RequestBody } from './request-body';
import { StatusChip } from './request-marks';
import { useTriage } from './use-triage';
import { VerdictButtons } from './verdict-buttons';

/** A request to be read and triaged in the inbox. */
export function RequestInPlace({ id, projectId }: { id: string; projectId: string }): ReactElement {
  const { error, retry } = useSet(intakeSet(projectId));
  const isOffline = useLink() === 'offline';
  const request = useRow(IntakeRequest, id);
  const triage = useTriage(() => undefined);
  // There, snoozing and deleting are about the notification.
  const commands = (request ? triage.commandsFor(request) : []).filter(
    ({ brief, shortcuts }) => brief && !shortcuts?.includes('H'),
  );
  useCommands(commands);
  if (!request) {
    if (isOffline) return <EmptyState icon={<CloudOff />} title="Not available offline" />;
    return error ? (
      <ErrorState title={NO_REQUESTS_LOADED} message={error} onRetry={retry} />
    ) : (
      <SkeletonRows count={3} />
    );
  }
  return (
    <section aria-label="Request" className="flex flex-col gap-4">
      <div className="flex flex-wrap items-center gap-1.5">
        <span className="me-auto flex">
          <StatusChip request={request} />
        </span>
        <VerdictButtons request={request} commands={commands} />
      </div>
      <RequestBody
        request={request}
        onDuplicateOf={(issueId) => triage.markDuplicate(request, issueId)}
      />
      {triage.dialog}
    </section>
  );
}
