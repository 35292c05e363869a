import { Ellipsis, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../../ui/button';
import { IconButton } from '../../../ui/icon-button';
import { keepClearOfToasts } from '../../../ui/keep-clear-of-toasts';
import { Menu } from '../../../ui/menu';
import { CommandItems, type IssueCommand } from '../issue-commands';
import type { Selection } from './use-selection';

interface BulkBarProps {
  selection: Selection;
  commands: IssueCommand[][];
}

/** It floats over the foot of the list, so that selecting moves no row, and clear of the toasts. */
export function BulkBar({ selection, commands }: BulkBarProps): ReactElement | null {
  const count = selection.issues.length;
  if (count === 0) return null;
  const more = (
    <IconButton label="All actions">
      <Ellipsis />
    </IconButton>
  );
  return (
    <div className="@container relative order-last">
      <div
        ref={keepClearOfToasts}
        role="group"
        aria-label="Selected issues"
        data-bulk-bar
        className="absolute start-2 bottom-4 z-30 flex max-w-[calc(100%-1rem)] flex-wrap @md:start-4 animate-appear items-center gap-0.5 rounded-lg border bg-raised p-1.5 shadow-overlay"
      >
        <span role="status" className="ps-2 font-medium whitespace-nowrap">
          {count.toLocaleString('en')} selected
        </span>
        <IconButton label="Clear the selection" shortcut="Esc" onClick={selection.clear}>
          <X />
        </IconButton>
        <span className="mx-1 h-4 border-s" />
        {commands.flat().map(
          ({ brief, icon: Icon, run }) =>
            brief && (
              <Button
                key={brief}
                variant="ghost"
                size="sm"
                title={brief}
                icon={Icon && <Icon />}
                onClick={() => run()}
                className="@max-md:px-1"
              >
                <span className="@max-4xl:sr-only">{brief}</span>
              </Button>
            ),
        )}
        {!commands.flat().some(({ brief }) => brief) && (
          <span className="px-1 text-second">Not all are yours to edit</span>
        )}
        <Menu trigger={more} side="top" align="end">
          <CommandItems sections={commands} />
        </Menu>
      </div>
    </div>
  );
}
