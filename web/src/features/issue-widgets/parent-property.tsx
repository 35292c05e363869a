import { callOf, Issue, updateIssue } from '@slipway/shared-types';
import { CornerLeftUp, Pencil, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { useRow } from '../../data/use-rows';
import { useCommands } from '../../ui/commands';
import { IconButton } from '../../ui/icon-button';
import { WIDGET_ACTIONS } from '../../ui/widget-section';
import { useIssueActions } from '../issues/use-issue-actions';
import { IssueTitleLink } from './issue-marks';
import { IssuePicker } from './issue-picker';
import { useIssueChoices } from './use-issue-choices';

/** The value of an issue's Parent property: a link to the parent, and the ways to change it. */
export function ParentProperty({
  issue,
  canEdit,
}: {
  issue: Issue;
  canEdit: boolean;
}): ReactElement {
  const parent = useRow(Issue, issue.parent_id);
  const choices = useIssueChoices(issue);
  const { nameOf } = useIssueActions();
  const { perform } = usePerform();
  const [isPicking, setPicking] = useState(false);

  const pick = (): void => setPicking(true);
  function clear(): void {
    const label = `${nameOf(issue)} has no parent`;
    perform(callOf(updateIssue, { id: issue.id, patch: { parent_id: null } }), { label });
  }
  const commands = [
    { label: 'Set parent issue', icon: CornerLeftUp, run: pick },
    ...(issue.parent_id ? [{ label: 'Remove parent issue', icon: X, run: clear }] : []),
  ];
  useCommands(canEdit ? commands : []);

  return (
    <div className="group/row flex min-h-7.5 min-w-0 items-center">
      {parent && (
        <div className="flex min-w-0 flex-1 items-center rounded-md ps-1.5 pe-1 hover:bg-hover">
          <IssueTitleLink issue={parent} />
          {canEdit && (
            <span
              className={`${WIDGET_ACTIONS} w-0 group-focus-within/row:w-auto group-hover/row:w-auto pointer-coarse:w-auto`}
            >
              <IconButton label="Change the parent" size="xs" onClick={pick}>
                <Pencil size={13} />
              </IconButton>
              <IconButton label="Remove the parent" size="xs" onClick={clear}>
                <X size={13} />
              </IconButton>
            </span>
          )}
        </div>
      )}
      {!parent && canEdit && (
        <button
          type="button"
          aria-label="Parent: None"
          aria-haspopup="dialog"
          onClick={pick}
          className="min-h-7.5 w-full rounded-md px-1.5 text-start text-third transition-colors hover:bg-hover"
        >
          None
        </button>
      )}
      {!parent && !canEdit && <span className="px-1.5 text-third">None</span>}
      {isPicking && <IssuePicker {...choices.parent} onClose={() => setPicking(false)} />}
    </div>
  );
}
