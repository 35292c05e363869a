import { issueSet } from '@slipway/shared-types';
import { Command } from 'cmdk';
import { Search } from 'lucide-react';
import { useEffect, useState, useSyncExternalStore, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useSession } from '../data/session-context';
import { useJoinedProjects } from '../features/projects/use-projects';
import { showOverlay, useOverlay } from '../features/workspaces/shell-overlay';
import { Dialog } from '../ui/dialog';
import { Kbd } from '../ui/kbd';
import { OVERLAY_ITEM_CLASS } from '../ui/overlay';
import { usePaletteGroups, type PaletteItem } from './use-palette-groups';

export function CommandPalette(): ReactElement {
  return (
    <Dialog {...useOverlay('palette')} title="Search and commands" bare>
      <Palette />
    </Dialog>
  );
}

/** Asks for every joined project's issues, and says whether some are still missing. */
function useIssuesMissing(): boolean {
  const { client } = useSession();
  const projects = useJoinedProjects();
  useEffect(() => {
    for (const { id } of projects) client.sets.wantEventually(issueSet(id));
  }, [client, projects]);
  return useSyncExternalStore(client.statusChanged.listen, () =>
    projects.some(({ id }) => !client.replica.loadedSets.has(issueSet(id))),
  );
}

function choose(item: PaletteItem): void {
  // The dialog must let go of the focus before a command can move it.
  flushSync(() => showOverlay(null));
  item.run();
}

function Palette(): ReactElement {
  const [query, setQuery] = useState('');
  const groups = usePaletteGroups(query);
  const areIssuesMissing = useIssuesMissing();
  return (
    <Command
      label="Search and commands"
      shouldFilter={false}
      vimBindings={false}
      loop
      className="flex min-h-0 flex-col outline-none"
      onKeyDown={(event) => {
        if (event.key !== 'k' || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        showOverlay(null);
      }}
    >
      <div className="flex h-12 shrink-0 items-center gap-2.5 border-b px-3.5">
        <Search className="text-third" />
        <Command.Input
          dir="auto"
          value={query}
          onValueChange={setQuery}
          placeholder="Search issues and pages, or type a command"
          className="h-full min-w-0 flex-1 bg-transparent text-doc outline-none"
        />
      </div>
      <Command.List label="Results" className="max-h-100 scroll-py-8 overflow-y-auto p-1.5">
        {groups.map(({ heading, items }) => (
          <Command.Group
            key={heading}
            value={heading}
            heading={<div className="px-2 py-1.5 text-sm text-third">{heading}</div>}
          >
            {items.map((item) => (
              <Command.Item
                key={item.id}
                value={item.id}
                onSelect={() => choose(item)}
                className={OVERLAY_ITEM_CLASS}
              >
                <span aria-hidden className="flex w-icon shrink-0 text-second">
                  {item.icon}
                </span>
                <span className="flex-1 truncate">
                  <bdi>{item.label}</bdi>
                </span>
                {item.hint && (
                  <span className="max-w-2/5 truncate text-sm text-third">{item.hint}</span>
                )}
                {item.shortcut && <Kbd>{item.shortcut}</Kbd>}
              </Command.Item>
            ))}
          </Command.Group>
        ))}
      </Command.List>
      {groups.length === 0 && (
        <p role="status" className="px-4 pt-2 pb-5 text-third">
          Nothing matches.
        </p>
      )}
      {query && areIssuesMissing && (
        <p role="status" className="border-t px-4 py-2 text-sm text-third">
          Some projects have not loaded yet, so issues may be missing.
        </p>
      )}
    </Command>
  );
}
