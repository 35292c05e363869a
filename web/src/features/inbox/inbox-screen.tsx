import { IntakeRequest, intakeSet, Issue, listInbox, Notification } from '@slipway/shared-types';
import { Link, useNavigate, useSearch } from '@tanstack/react-router';
import { CheckCheck, Inbox, Maximize2, Settings2 } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useIssueSets } from '../../data/use-issue-sets';
import { useNow } from '../../data/use-now';
import { useChangesOf, useRows } from '../../data/use-rows';
import { useCommands } from '../../ui/commands';
import { countOf } from '../../ui/count-of';
import { EmptyState } from '../../ui/empty-state';
import { IconButton } from '../../ui/icon-button';
import { MasterList } from '../../ui/master-list';
import { SnoozeDialog } from '../../ui/snooze-dialog';
import { ScreenHeader } from '../workspaces/screen-header';
import { entryCommands, type EntrySteps } from './entry-commands';
import { subjectLink } from './entry-link';
import { EntryPanel } from './entry-panel';
import { EntryRow } from './entry-row';
import { filterOf, validateInboxSearch, type InboxSearch } from './inbox-search';
import { InboxToolbar } from './inbox-toolbar';
import { NoEntries } from './no-entries';
import { useEntryActions } from './use-entry-actions';

const NO_FILTERS = { type: undefined, shelf: undefined, unread: undefined };

export function InboxScreen(): ReactElement {
  const { slug, client } = useSession();
  const search = validateInboxSearch(useSearch({ strict: false }));
  const navigate = useNavigate();
  const actions = useEntryActions();
  const [snoozing, setSnoozing] = useState<Notification>();
  const rows = useRows(Notification);
  useIssueSets([...new Set(rows.flatMap((row) => row.project_id ?? []))].toSorted());
  useChangesOf(Issue);
  useChangesOf(IntakeRequest);
  useEffect(() => {
    for (const { entity_name, project_id } of rows) {
      if (entity_name === 'intake_request' && project_id) client.sets.want(intakeSet(project_id));
    }
  }, [client, rows]);

  const listed = listInbox(rows, filterOf(search), useNow(), (id) => client.replica.get(Issue, id));
  const entries = listed.filter(
    ({ id, read_at }) => !search.unread || !read_at || id === search.open,
  );
  const unread = entries.filter((entry) => !entry.read_at);
  const open = rows.find((row) => row.id === search.open);
  const openAt = entries.findIndex((entry) => entry === open);

  function choose(changes: InboxSearch): void {
    const next = { ...search, ...changes };
    void navigate({ to: '/$slug/inbox', params: { slug }, search: next, replace: true });
  }
  function step(by: number): void {
    const next = entries[openAt < 0 ? 0 : openAt + by];
    if (next) choose({ open: next.id });
  }
  const close = (): void => choose({ open: undefined });
  const readAll = (): void => actions.readAll(unread);
  const steps: EntrySteps = {
    actions,
    askSnooze: setSnoozing,
    onLeaving({ id }) {
      if (id === search.open) choose({ open: (entries[openAt + 1] ?? entries[openAt - 1])?.id });
    },
  };

  useCommands([
    {
      label: 'Next notification',
      shortcuts: ['J', 'ArrowDown'],
      isHidden: true,
      run: () => step(1),
    },
    {
      label: 'Previous notification',
      shortcuts: ['K', 'ArrowUp'],
      isHidden: true,
      run: () => step(-1),
    },
    ...(unread.length > 0
      ? [{ label: 'Mark all as read', icon: CheckCheck, shortcuts: ['Shift U'], run: readAll }]
      : []),
    ...(open
      ? [
          ...entryCommands(open, steps),
          {
            label: 'Open the full page',
            icon: Maximize2,
            shortcuts: ['O'],
            run: () => void navigate(subjectLink(slug, open)),
          },
          { label: 'Close the notification', shortcuts: ['Escape'], isHidden: true, run: close },
        ]
      : []),
  ]);

  return (
    <div className="relative flex min-h-0 min-w-0 flex-1">
      <div className="flex min-w-0 flex-col max-lg:flex-1 lg:w-96 lg:shrink-0 lg:border-e">
        <ScreenHeader crumbs={['Inbox']}>
          <IconButton
            label="Mark all as read"
            shortcut="Shift U"
            disabled={unread.length === 0}
            onClick={readAll}
          >
            <CheckCheck />
          </IconButton>
          <IconButton asChild label="Notification settings">
            <Link to="/$slug/settings/$section" params={{ slug, section: 'notifications' }}>
              <Settings2 />
            </Link>
          </IconButton>
        </ScreenHeader>
        <InboxToolbar search={search} choose={choose} />
        {entries.length > 0 ? (
          <MasterList
            label="Notifications"
            items={entries}
            openId={search.open}
            renderRow={(entry, isOpen) => (
              <EntryRow key={entry.id} entry={entry} isOpen={isOpen} steps={steps} />
            )}
          />
        ) : (
          <NoEntries search={search} onClear={() => choose(NO_FILTERS)} />
        )}
      </div>
      {open && <EntryPanel key={open.id} entry={open} steps={steps} onClose={close} />}
      {!open && entries.length > 0 && (
        <EmptyState
          icon={<Inbox />}
          title={
            unread.length > 0 ? countOf(unread.length, 'unread notification') : 'Nothing unread'
          }
          text="Choose one, or press J and K to go through them."
          className="max-lg:hidden"
        />
      )}
      {snoozing && (
        <SnoozeDialog
          onSnooze={(till) => {
            steps.onLeaving(snoozing);
            actions.snooze(snoozing, till);
          }}
          onClose={() => setSnoozing(undefined)}
        />
      )}
    </div>
  );
}
