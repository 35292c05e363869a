import { pageCommentsSet, Project, type Notification } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { ArrowLeft, Maximize2 } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRow } from '../../data/use-rows';
import { IconButton } from '../../ui/icon-button';
import { PanelHeader } from '../../ui/panel-header';
import { entryCommands, type EntrySteps } from './entry-commands';
import { subjectLink } from './entry-link';
import { EntryNews } from './entry-news';
import { EntrySubject } from './entry-subject';
import { entryTitle } from './entry-title';

interface EntryPanelProps {
  entry: Notification;
  steps: EntrySteps;
  onClose(): void;
}

/** Beside the list. Where there is no room for both, it covers the list. */
export function EntryPanel({ entry, steps, onClose }: EntryPanelProps): ReactElement {
  const { slug, client } = useSession();
  const [statusSlot, setStatusSlot] = useState<HTMLElement | null>(null);
  const { key, name } = entryTitle(client.replica, entry);
  const { entity_name, entity_identifier: id, project_id } = entry;
  const project = useRow(Project, project_id);

  const noteSeen = useEffectEvent(() => steps.actions.noteSeen(entry));
  useEffect(() => noteSeen(), []);
  useEffect(() => {
    if (entity_name === 'page') client.sets.want(pageCommentsSet({ id, project_id }));
  }, [client, entity_name, id, project_id]);

  const buttons = entryCommands(entry, steps).map(({ label, icon: Icon, shortcuts, run }) => (
    <IconButton key={shortcuts?.[0]} label={label} shortcut={shortcuts?.[0]} onClick={run}>
      <Icon />
    </IconButton>
  ));
  return (
    <section
      aria-label="Notification"
      className="absolute inset-0 z-20 flex min-w-0 flex-1 flex-col bg-surface lg:static"
    >
      <PanelHeader
        actions={
          <>
            <div ref={setStatusSlot} className="me-1" />
            {buttons}
          </>
        }
        className="ps-2.5 pe-2.5"
      >
        <IconButton label="Back to the list" shortcut="Esc" className="lg:hidden" onClick={onClose}>
          <ArrowLeft />
        </IconButton>
        <IconButton asChild label="Open the full page" shortcut="O">
          <Link {...subjectLink(slug, entry)}>
            <Maximize2 size={13} />
          </Link>
        </IconButton>
        <h2 className="truncate text-second">
          {entity_name === 'intake_request'
            ? `Request in ${project?.name}`
            : (key ?? name ?? 'Issue')}
        </h2>
      </PanelHeader>
      <div className="min-h-0 flex-1 overflow-y-auto">
        <div className="mx-auto flex max-w-184 flex-col gap-5 px-4 pt-5 pb-16 sm:px-8">
          <EntryNews entry={entry} />
          <EntrySubject entry={entry} statusSlot={statusSlot} />
        </div>
      </div>
    </section>
  );
}
