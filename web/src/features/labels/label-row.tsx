import {
  callOf,
  callsToPlaceLabel,
  deleteLabel,
  labelsInside,
  SWEEP_STEP,
  updateLabel,
  type Label,
  type LabelNode,
} from '@slipway/shared-types';
import clsx from 'clsx';
import { GripVertical } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { ColorDot } from '../../ui/color-picker';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { countOf } from '../../ui/count-of';
import { NameAndColor } from '../states/name-and-color';
import { LabelMenu } from './label-menu';
import { useLabelDrag, type Landing } from './use-label-drag';

const INDENT = 22;
/** Deeper labels are indented no further, so that their names keep some room. */
const MOST_INDENTS = 6;

interface LabelRowProps {
  node: LabelNode;
  /** All of the project's. */
  labels: readonly Label[];
  issueCount: number | undefined;
  canEdit: boolean;
}

export function LabelRow({ node, labels, issueCount, canEdit }: LabelRowProps): ReactElement {
  const { perform, submit } = usePerform();
  const [isConfirming, setConfirming] = useState(false);
  const { label, ancestors } = node;
  const { id } = label;
  const { setRow, setHandle, landing } = useLabelDrag(node, land);
  const isUndoable = issueCount !== undefined && issueCount < SWEEP_STEP;
  const issues = issueCount === undefined ? 'every issue' : countOf(issueCount, 'issue');

  function rename(name: string): void {
    submit(callOf(updateLabel, { id, patch: { name } }), { label: `Label renamed to “${name}”` });
  }
  function recolor(color: string): void {
    const options = { label: `Colour of “${label.name}” changed` };
    perform(callOf(updateLabel, { id, patch: { color } }), options);
  }
  function place(moved: Label, parent: string | null, index?: number): void {
    perform(callsToPlaceLabel(labels, moved, parent, index), {
      label: `Label “${moved.name}” moved`,
    });
  }
  function land(draggedId: string, where: Landing): void {
    const dragged = labels.find((other) => other.id === draggedId);
    if (!dragged) return;
    if (where === 'inside') return place(dragged, id);
    const others = labelsInside(labels, label.parent).filter((other) => other !== dragged);
    place(dragged, label.parent, others.indexOf(label) + (where === 'after' ? 1 : 0));
  }
  function remove(): void {
    const outcome = issueCount ? `deleted, and taken off ${issues}` : 'deleted';
    const options = { label: `Label “${label.name}” ${outcome}`, announce: true };
    perform(callOf(deleteLabel, { id }), options);
  }

  return (
    <li
      ref={setRow}
      aria-label={label.name}
      aria-level={ancestors.length + 1}
      style={{ paddingInlineStart: 16 + Math.min(ancestors.length, MOST_INDENTS) * INDENT }}
      className={clsx(
        'group relative flex min-h-10 items-center gap-2 py-1.5 pe-2',
        landing === 'inside' && 'bg-selection',
        landing === 'before' && 'shadow-[inset_0_2px_var(--color-accent)]',
        landing === 'after' && 'shadow-[inset_0_-2px_var(--color-accent)]',
      )}
    >
      {canEdit && (
        <span
          ref={setHandle}
          title="Drag to reorder, or onto a label to nest"
          className="absolute inset-y-0 start-0 flex w-4.5 cursor-grab items-center justify-center text-third opacity-0 group-hover:opacity-100"
        >
          <GripVertical size={13} />
        </span>
      )}
      <NameAndColor
        row={label}
        icon={<ColorDot color={label.color} />}
        canEdit={canEdit}
        onRename={rename}
        onRecolor={recolor}
      />
      <span className="min-w-16 shrink-0 text-end text-sm text-third">
        {issueCount ? issues : ''}
      </span>
      {canEdit && (
        <LabelMenu
          node={node}
          labels={labels}
          onPlace={(parent, index) => place(label, parent, index)}
          onDelete={() => (isUndoable ? remove() : setConfirming(true))}
        />
      )}
      <ConfirmDialog
        open={isConfirming}
        onOpenChange={setConfirming}
        title={`Delete “${label.name}”?`}
        consequence={`It will be taken off ${issues}. This cannot be undone.`}
        confirmLabel="Delete label"
        onConfirm={remove}
      />
    </li>
  );
}
