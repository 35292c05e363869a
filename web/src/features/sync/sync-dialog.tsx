import { issueSet, type Project } from '@slipway/shared-types';
import { lazy, Suspense, type ReactElement } from 'react';
import { useLocalDatabaseSwitch } from '../../data/local-data';
import {
  useLink,
  useLocalDatabaseStatus,
  useRecoveredCopies,
  useRefusedCalls,
  useSetState,
} from '../../data/use-sync-status';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Chip } from '../../ui/chip';
import { Dialog } from '../../ui/dialog';
import { ProgressBar } from '../../ui/progress-bar';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { Switch } from '../../ui/switch';
import { ProjectIcon } from '../projects/project-icon';
import { useJoinedProjects } from '../projects/use-projects';
import { useOverlay } from '../workspaces/shell-overlay';
import { RefusedChanges } from './refused-changes';
import { useSyncSummary } from './use-sync-summary';

const RecoveredTexts = lazy(() => import('./recovered-texts'));

const STATUSES = {
  off: { label: 'Off', tone: 'neutral' },
  initializing: { label: 'Initializing', tone: 'neutral' },
  loading: { label: 'Loading', tone: 'neutral' },
  syncing: { label: 'Syncing', tone: 'neutral' },
  missing: { label: 'Not loaded', tone: 'warning' },
  ready: { label: 'Ready', tone: 'success' },
  error: { label: 'Error', tone: 'danger' },
} as const;

function StatusChip({ status }: { status: keyof typeof STATUSES }): ReactElement {
  const { label, tone } = STATUSES[status];
  return (
    <Chip tone={tone} className="shrink-0">
      {label}
    </Chip>
  );
}

export function SyncDialog(): ReactElement {
  const { sentence } = useSyncSummary();
  const refused = useRefusedCalls();
  const recovered = useRecoveredCopies();
  return (
    <Dialog {...useOverlay('sync')} title="Sync" description={sentence}>
      {refused.length > 0 && <RefusedChanges calls={refused} />}
      <Suspense>{recovered.length > 0 && <RecoveredTexts copies={recovered} />}</Suspense>
      <LocalDatabase />
    </Dialog>
  );
}

function LocalDatabase(): ReactElement {
  const [isEnabled, setEnabled] = useLocalDatabaseSwitch();
  const { status, fault, outboxFault } = useLocalDatabaseStatus();
  const projects = useJoinedProjects();
  return (
    <>
      {outboxFault && (
        <Banner kind="warning">
          Changes made offline last only while this tab is open. {outboxFault}
        </Banner>
      )}
      {fault && <Banner kind="warning">Everything is read from the server for now. {fault}</Banner>}
      <SettingsSection title="Local database" action={<StatusChip status={status} />}>
        <SettingsRow
          label="Keep a copy in this browser"
          description="Projects then open at once, and offline too. Switching it off deletes the copy; unsent changes stay."
        >
          <Switch checked={isEnabled} onCheckedChange={setEnabled} />
        </SettingsRow>
        {isEnabled && !fault && projects.length > 0 && (
          <ul aria-label="Projects" className="divide-y">
            {projects.map((project) => (
              <ProjectCopy key={project.id} project={project} />
            ))}
          </ul>
        )}
      </SettingsSection>
    </>
  );
}

function ProjectCopy({ project }: { project: Project }): ReactElement {
  const { status, progress, error, retry } = useSetState(issueSet(project.id));
  const isStalled = useLink() === 'offline' && status === 'loading';
  return (
    <li className="flex min-h-row items-center gap-2 px-4 py-1.5 text-second">
      <ProjectIcon project={project} />
      <div className="min-w-0 flex-1">
        <div className="truncate text-main">
          <bdi>{project.name}</bdi>
        </div>
        {error && <p className="text-sm">{error}</p>}
      </div>
      {progress > 0 && (
        <ProgressBar label={`Loading ${project.name}`} value={progress} max={1} className="w-24" />
      )}
      {status === 'error' && (
        <Button size="sm" onClick={retry}>
          Try again
        </Button>
      )}
      <StatusChip status={isStalled ? 'missing' : status} />
    </li>
  );
}
