import type { CodeConnection, RepositorySyncSummary } from '@slipway/shared-types';
import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useAnswer } from '../../data/use-answer';
import { useRights } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { TimeAgo } from '../../ui/time-ago';
import { SyncDialog, syncPath, TokenDialog } from './code-host-dialogs';
import { STATUS_REFRESH_MS } from './last-error';
import { ProjectName } from './project-choice';
import { SettingLine } from './setting-line';
import { useChange } from './use-change';

export function RepositorySyncs({ connection }: { connection: CodeConnection }): ReactElement {
  const { slug } = useSession();
  const { id, account } = connection;
  const syncs = useAnswer<RepositorySyncSummary[]>(syncPath(slug, null, id), STATUS_REFRESH_MS);
  const { projects } = useRights();
  const { apply } = useChange();
  const [dialog, setDialog] = useState<'token' | 'sync'>();
  const shown = { connection, onClose: () => setDialog(undefined) };
  return (
    <>
      <SettingLine
        title="Repository sync"
        text={`Mirrors issues and comments both ways. ${account ? `Writes on GitHub as ${account}.` : 'It needs an access token.'}`}
      >
        <Button size="sm" onClick={() => setDialog('token')}>
          {account ? 'Change token' : 'Add token'}
        </Button>
        {account && (
          <Button size="sm" icon={<Plus />} onClick={() => setDialog('sync')}>
            Sync a repository
          </Button>
        )}
      </SettingLine>
      <Loaded query={syncs}>
        {(all) =>
          all.map(({ project_id, repository, synced_at }) => (
            <SettingLine
              key={project_id}
              title={
                <>
                  <ProjectName id={project_id} /> ↔ {repository}
                </>
              }
              text={
                synced_at ? (
                  <>
                    Last synced <TimeAgo time={synced_at} /> ago
                  </>
                ) : (
                  'Bringing in its issues…'
                )
              }
            >
              {projects.has(project_id) && (
                <Button
                  size="sm"
                  aria-label={`Stop syncing ${repository}`}
                  onClick={() => apply('DELETE', syncPath(slug, project_id, id))}
                >
                  Stop syncing
                </Button>
              )}
            </SettingLine>
          ))
        }
      </Loaded>
      {dialog === 'token' && <TokenDialog {...shown} />}
      {dialog === 'sync' && <SyncDialog {...shown} />}
    </>
  );
}
