import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../../../ui/button';
import { useCommands } from '../../../ui/commands';
import { deferred } from '../../../ui/deferred';
import { Popover } from '../../../ui/popover';
import type { ViewOptions } from '../use-view-options';

const DisplayPanel = deferred(async () => (await import('./display-panel')).DisplayPanel);

export function DisplayOptions({ options }: { options: ViewOptions }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  useCommands([
    {
      label: 'Display options…',
      icon: SlidersHorizontal,
      shortcuts: ['Shift V'],
      run: () => setOpen(true),
    },
  ]);
  const trigger = (
    <Button size="sm" icon={<SlidersHorizontal size={14} />}>
      Display
    </Button>
  );
  return (
    <Popover
      label="Display"
      align="end"
      open={isOpen}
      onOpenChange={setOpen}
      trigger={trigger}
      className="w-88 gap-3 p-3"
    >
      <DisplayPanel options={options} />
    </Popover>
  );
}
