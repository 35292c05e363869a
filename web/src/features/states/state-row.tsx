import type { MutationCall } from '@slipway/shared-types';
import clsx from 'clsx';
import { ArrowDown, ArrowUp, Ellipsis, GripVertical, Star, Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { usePerform } from '../../data/use-perform';
import { Chip } from '../../ui/chip';
import { IconButton } from '../../ui/icon-button';
import { Menu } from '../../ui/menu';
import { MenuItem, MenuLabel, MenuSeparator } from '../../ui/menu-items';
import { NameAndColor } from './name-and-color';
import { useStateDrag } from './use-state-drag';

interface Editable {
  name: string;
  color: string;
  default: boolean;
}

interface StateRowProps {
  /** Of issues or of projects. */
  state: Editable & { id: string; group: string };
  icon: ReactNode;
  /** Its place in its group. */
  index: number;
  isLast: boolean;
  /** What is in it: '3 issues'. */
  usage: string;
  canEdit: boolean;
  callToEdit: (patch: Partial<Editable>) => MutationCall;
  onMove: (from: number, to: number) => void;
  onDelete: () => void;
}

export function StateRow({
  state,
  icon,
  index,
  isLast,
  usage,
  canEdit,
  callToEdit,
  onMove,
  onDelete,
}: StateRowProps): ReactElement {
  const { perform, submit } = usePerform();
  const { setRow, setHandle, edge } = useStateDrag(state.group, index, onMove);

  function rename(name: string): void {
    submit(callToEdit({ name }), { label: `State renamed to “${name}”` });
  }
  function recolor(color: string): void {
    const label = `Colour of “${state.name}” changed`;
    perform(callToEdit({ color }), { label });
  }
  function makeDefault(): void {
    const label = `“${state.name}” is now the default state`;
    perform(callToEdit({ default: true }), { label });
  }

  const trigger = (
    <IconButton label={`Actions for ${state.name}`}>
      <Ellipsis />
    </IconButton>
  );
  return (
    <li
      ref={setRow}
      aria-label={state.name}
      className={clsx(
        'group relative flex min-h-10 items-center gap-2 py-1.5 ps-4 pe-2',
        edge && 'after:absolute after:inset-x-0 after:h-0.5 after:bg-accent',
        edge === 'top' ? 'after:top-0' : 'after:bottom-0',
      )}
    >
      {canEdit && !(index === 0 && isLast) && (
        <span
          ref={setHandle}
          title="Drag to reorder"
          className="absolute inset-y-0 start-0 flex w-4.5 cursor-grab items-center justify-center text-third opacity-0 group-hover:opacity-100"
        >
          <GripVertical size={13} />
        </span>
      )}
      <NameAndColor
        row={state}
        icon={icon}
        canEdit={canEdit}
        onRename={rename}
        onRecolor={recolor}
      />
      {state.default && <Chip className="ms-1 shrink-0">Default</Chip>}
      <span className="min-w-16 shrink-0 text-end text-sm text-third empty:hidden">{usage}</span>
      {canEdit && (
        <Menu align="end" trigger={trigger}>
          <MenuItem icon={<Star />} disabled={state.default} onSelect={makeDefault}>
            Make default
          </MenuItem>
          <MenuItem
            icon={<ArrowUp />}
            disabled={index === 0}
            onSelect={() => onMove(index, index - 1)}
          >
            Move up
          </MenuItem>
          <MenuItem
            icon={<ArrowDown />}
            disabled={isLast}
            onSelect={() => onMove(index, index + 1)}
          >
            Move down
          </MenuItem>
          <MenuSeparator />
          <MenuItem danger icon={<Trash2 />} disabled={state.default} onSelect={onDelete}>
            Delete
          </MenuItem>
          {state.default && <MenuLabel>Make another state the default first.</MenuLabel>}
        </Menu>
      )}
    </li>
  );
}
