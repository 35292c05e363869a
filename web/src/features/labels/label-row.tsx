import { callOf, deleteLabel, updateLabel, type Label } from '@slipway/shared-types';
import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { ColorDot } from '../../ui/color-picker';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { countOf } from '../../ui/count-of';
import { IconButton } from '../../ui/icon-button';
import { NameAndColor } from '../states/name-and-color';

interface LabelRowProps {
  label: Label;
  issueCount: number | undefined;
  canEdit: boolean;
}

export function LabelRow({ label, issueCount, canEdit }: LabelRowProps): ReactElement {
  const { perform, submit } = usePerform();
  const [isConfirming, setConfirming] = useState(false);
  const { id } = label;
  const issues = issueCount === undefined ? 'every issue' : countOf(issueCount, 'issue');

  function rename(name: string): void {
    submit(callOf(updateLabel, { id, patch: { name } }), { label: `Label renamed to “${name}”` });
  }
  function recolor(color: string): void {
    const options = { label: `Colour of “${label.name}” changed` };
    perform(callOf(updateLabel, { id, patch: { color } }), options);
  }
  function remove(): void {
    const options = { label: `Label “${label.name}” deleted`, announce: true };
    perform(callOf(deleteLabel, { id }), options);
  }

  return (
    <li aria-label={label.name} className="flex min-h-10 items-center gap-2 px-2 py-1.5">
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
        <IconButton
          label={`Delete ${label.name}`}
          onClick={() => (issueCount === 0 ? remove() : setConfirming(true))}
        >
          <Trash2 />
        </IconButton>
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
