import clsx from 'clsx';
import { Command } from 'cmdk';
import { Ellipsis, Search } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { useFound } from '../features/search/use-found';
import { showOverlay, useOverlay } from '../features/workspaces/shell-overlay';
import { Dialog } from '../ui/dialog';
import { Kbd } from '../ui/kbd';
import { OVERLAY_ITEM_CLASS } from '../ui/overlay';
import { MOST_PER_GROUP, usePaletteGroups, type PaletteItem } from './use-palette-groups';

export function CommandPalette(): ReactElement {
  return (
    <Dialog {...useOverlay('palette')} title="Search and commands" bare>
      <Palette />
    </Dialog>
  );
}

const MOST_RESULTS = 100;
const MORE = 'more';

function choose(item: PaletteItem): void {
  // The dialog must let go of the focus before a command can move it.
  flushSync(() => showOverlay(null));
  item.run();
}

function Palette(): ReactElement {
  const [query, setQuery] = useState('');
  const [widenedFor, setWidenedFor] = useState<string>();
  const limit = widenedFor === query ? MOST_RESULTS : MOST_PER_GROUP;
  const found = useFound(query, limit);
  const groups = usePaletteGroups(query, found);
  const isCut = found.issues.length === limit || found.pages.length === limit;
  const isCapped = isCut && limit === MOST_RESULTS;
  const notice = isCapped
    ? `These are the first ${limit}. Add a word to narrow them.`
    : found.notice;

  // Results that arrive after the last key press must be chosen too, for Enter to open them.
  const [pointedAt, setPointedAt] = useState('');
  const ids = groups.flatMap(({ items }) => items.map((item) => item.id));
  const isOffered = ids.includes(pointedAt) || (pointedAt === MORE && isCut && !isCapped);
  return (
    <Command
      label="Search and commands"
      shouldFilter={false}
      vimBindings={false}
      loop
      value={isOffered ? pointedAt : (ids[0] ?? '')}
      onValueChange={setPointedAt}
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
                className={clsx(OVERLAY_ITEM_CLASS, item.detail && 'h-auto! py-1.5')}
              >
                <span aria-hidden className="flex w-icon shrink-0 text-second">
                  {item.icon}
                </span>
                <span className="flex-1 truncate">
                  <bdi>{item.label}</bdi>
                  {item.detail && (
                    <bdi className="block truncate text-sm text-second">{item.detail}</bdi>
                  )}
                </span>
                {item.hint && (
                  <span className="max-w-2/5 truncate text-sm text-third">{item.hint}</span>
                )}
                {item.shortcut && <Kbd>{item.shortcut}</Kbd>}
              </Command.Item>
            ))}
          </Command.Group>
        ))}
        {isCut && !isCapped && (
          <Command.Item
            value={MORE}
            onSelect={() => {
              setPointedAt(found.issues.at(-1)?.row.id ?? '');
              setWidenedFor(query);
            }}
            className={OVERLAY_ITEM_CLASS}
          >
            <Ellipsis className="text-second" />
            Show more results
          </Command.Item>
        )}
      </Command.List>
      {groups.length === 0 && (
        <p role="status" className="px-4 pt-2 pb-5 text-third">
          {found.isWaiting ? 'Searching…' : 'Nothing matches.'}
        </p>
      )}
      {notice && (
        <p role="status" className="border-t px-4 py-2 text-sm text-third">
          {notice}
        </p>
      )}
    </Command>
  );
}
