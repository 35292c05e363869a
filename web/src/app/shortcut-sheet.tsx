import { useState, type ReactElement } from 'react';
import { useOverlay } from '../features/workspaces/shell-overlay';
import { currentCommands } from '../ui/commands';
import { Dialog } from '../ui/dialog';
import { Kbd } from '../ui/kbd';

/** Each command with the keys that reach it: a key belongs to the first command that names it. */
function boundCommands(): { label: string; keys: string[] }[] {
  const taken = new Set<string>();
  return currentCommands().flatMap(({ label, shortcuts = [] }) => {
    const keys = shortcuts.filter((key) => !taken.has(key));
    for (const key of keys) taken.add(key);
    return keys.length > 0 ? [{ label, keys }] : [];
  });
}

export function ShortcutSheet(): ReactElement {
  return (
    <Dialog
      {...useOverlay('shortcuts')}
      title="Keyboard shortcuts"
      description="What the keys do on this screen right now."
      size="lg"
    >
      <ShortcutList />
    </Dialog>
  );
}

function ShortcutList(): ReactElement {
  const [commands] = useState(boundCommands);
  return (
    <dl tabIndex={0} className="gap-10 sm:columns-2">
      {commands.map(({ label, keys }) => (
        <div key={keys[0]} className="flex h-8 break-inside-avoid items-center gap-4 border-b">
          <dt className="flex-1 truncate">{label}</dt>
          <dd className="flex gap-1">
            {keys.map((key) => (
              <Kbd key={key}>{key}</Kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
