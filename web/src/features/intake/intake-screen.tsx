import {
  can,
  IntakeRequest,
  intakeSet,
  IntakeSettings,
  intakeSettingsId,
  issueSet,
  listRequests,
  USUAL_INTAKE,
} from '@slipway/shared-types';
import { Link, useNavigate, useSearch } from '@tanstack/react-router';
import { CloudOff, Import, ListFilter, Plus, Settings2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRights, useRow, useRows } from '../../data/use-rows';
import { useLink, useSet } from '../../data/use-sync-status';
import { Button } from '../../ui/button';
import { useCommands } from '../../ui/commands';
import { countOf } from '../../ui/count-of';
import { EmptyState } from '../../ui/empty-state';
import { ErrorState } from '../../ui/error-state';
import { IconButton } from '../../ui/icon-button';
import { MasterList } from '../../ui/master-list';
import { SkeletonRows } from '../../ui/skeleton';
import { useCurrentProject } from '../projects/use-current-project';
import { ScreenHeader } from '../workspaces/screen-header';
import { filterOf, isFiltered, validateIntakeSearch, type IntakeSearch } from './intake-search';
import { IntakeToolbar } from './intake-toolbar';
import { NO_REQUESTS_LOADED, SomeRequestsMissing } from './load-failures';
import { RequestDialog } from './request-dialog';
import { useMinute } from './request-marks';
import { RequestPanel } from './request-panel';
import { RequestRow } from './request-row';
import { useTriage } from './use-triage';

export function IntakeScreen(): ReactElement {
  const { id: projectId, name, timezone: time_zone, archived_at } = useCurrentProject();
  const params = { slug: useSession().slug, projectId };
  const search = validateIntakeSearch(useSearch({ strict: false }));
  const navigate = useNavigate();
  const rights = useRights();
  const isOffline = useLink() === 'offline';
  const [isFiling, setFiling] = useState(false);
  useSet(issueSet(projectId));
  const set = useSet(intakeSet(projectId));
  const { is_in_app_enabled } = useRow(IntakeSettings, intakeSettingsId(projectId)) ?? USUAL_INTAKE;
  const mayFile = is_in_app_enabled && !archived_at;
  const rows = useRows(IntakeRequest, { project_id: projectId });
  const requests = listRequests(rows, filterOf(search), search.order ?? '-created_at', {
    now: useMinute(),
    time_zone,
  });
  const open = rows.find(({ id }) => id === search.open);
  const openAt = requests.findIndex((request) => request === open);

  function go(next: IntakeSearch): void {
    void navigate({ to: '/$slug/projects/$projectId/intake', params, search: next, replace: true });
  }
  const show = (request?: IntakeRequest): void => go({ ...search, open: request?.id });
  const step = (by: number): void => show(requests[openAt < 0 ? 0 : openAt + by] ?? open);
  const file = (): void => setFiling(true);
  const triage = useTriage(({ id }) => {
    if (id === search.open) show(requests[openAt + 1] ?? requests[openAt - 1]);
  });
  useCommands([
    { label: 'Next request', shortcuts: ['J', 'ArrowDown'], isHidden: true, run: () => step(1) },
    { label: 'Previous request', shortcuts: ['K', 'ArrowUp'], isHidden: true, run: () => step(-1) },
    { label: 'Close the request', shortcuts: ['Escape'], isHidden: true, run: () => show() },
    ...(mayFile ? [{ label: 'New request', icon: Plus, shortcuts: ['N'], run: file }] : []),
    ...(open ? triage.commandsFor(open) : []),
  ]);

  function nothing(): ReactElement {
    if (set.status === 'loading' || set.status === 'error') {
      if (isOffline) return <EmptyState icon={<CloudOff />} title="Not available offline" />;
      return set.error ? (
        <ErrorState title={NO_REQUESTS_LOADED} message={set.error} onRetry={set.retry} />
      ) : (
        <SkeletonRows />
      );
    }
    if (isFiltered(search)) {
      const clear = <Button onClick={() => go({ tab: search.tab })}>Clear filters</Button>;
      return <EmptyState icon={<ListFilter />} title="No request matches" action={clear} />;
    }
    return (
      <EmptyState
        icon={<Import />}
        title={`No ${search.tab ?? 'open'} requests`}
        text="A request waits here until a member accepts it. Only then is it an issue."
        action={mayFile && !search.tab && <Button onClick={file}>File a request</Button>}
      />
    );
  }

  return (
    <div className="relative flex min-h-0 min-w-0 flex-1">
      <div className="flex min-w-0 flex-col max-lg:flex-1 lg:w-100 lg:shrink-0 lg:border-e">
        <ScreenHeader crumbs={[name, 'Intake']}>
          {can.manageProject(rights, projectId) && (
            <IconButton asChild label="Channels and the public form">
              <Link
                to="/$slug/projects/$projectId/settings/$section"
                params={{ ...params, section: 'features' }}
              >
                <Settings2 />
              </Link>
            </IconButton>
          )}
          {mayFile && (
            <IconButton label="New request" shortcut="N" variant="secondary" onClick={file}>
              <Plus />
            </IconButton>
          )}
        </ScreenHeader>
        <IntakeToolbar key={search.tab} projectId={projectId} search={search} go={go} />
        {requests.length === 0 && nothing()}
        {requests.length > 0 && <SomeRequestsMissing set={set} />}
        {requests.length > 0 && (
          <MasterList
            label="Requests"
            items={requests}
            openId={search.open}
            renderRow={(request, isOpen) => (
              <RequestRow
                key={request.id}
                request={request}
                isOpen={isOpen}
                commands={triage.commandsFor(request)}
              />
            )}
          />
        )}
      </div>
      {open && (
        <RequestPanel
          key={open.id}
          request={open}
          commands={triage.commandsFor(open)}
          onDuplicateOf={(issueId) => triage.markDuplicate(open, issueId)}
          onClose={() => show()}
        />
      )}
      {!open && requests.length > 0 && (
        <EmptyState
          icon={<Import />}
          title={countOf(requests.length, `${search.tab ?? 'open'} request`)}
          text="Choose one, or press J and K to go through them."
          className="max-lg:hidden"
        />
      )}
      {isFiling && (
        <RequestDialog
          projectId={projectId}
          onCreated={(id) => go({ open: id })}
          onClose={() => setFiling(false)}
        />
      )}
      {triage.dialog}
    </div>
  );
}
