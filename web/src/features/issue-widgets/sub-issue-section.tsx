import {
  isClosedGroup,
  Issue,
  LIMITS,
  newId,
  State,
  STATE_GROUPS,
  stateGroup,
  type StateGroup,
} from '@slipway/shared-types';
import { Plus } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { useRows } from '../../data/use-rows';
import { Input } from '../../ui/input';
import { Kbd } from '../../ui/kbd';
import { Tooltip } from '../../ui/tooltip';
import { WidgetSection } from '../../ui/widget-section';
import { useQuickCreate } from '../issues/create/use-quick-create';
import { SubIssueRows } from './sub-issue-row';

function NewSubIssue({ parent, onClose }: { parent: Issue; onClose: () => void }): ReactElement {
  const create = useQuickCreate();
  const [text, setText] = useState('');
  const name = text.trim();

  function handleKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') {
      event.stopPropagation();
      onClose();
    }
    if (event.key !== 'Enter' || !name) return;
    const { id: parent_id, project_id } = parent;
    if (create({ id: newId(), project_id, parent_id, name })) setText('');
  }

  return (
    <label className="flex h-row items-center gap-2 px-3">
      <Plus className="text-accent" />
      <Input
        bare
        autoFocus
        aria-label="New sub-issue title"
        placeholder="Sub-issue title"
        maxLength={LIMITS.name}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={handleKeyDown}
        className="h-full"
      />
      <Kbd>{name ? 'Enter' : 'Esc'}</Kbd>
    </label>
  );
}

function GroupBar({ groups }: { groups: StateGroup[] }): ReactElement {
  const shares = stateGroup.options
    .toReversed()
    .map((group) => ({ ...STATE_GROUPS[group], count: groups.filter((g) => g === group).length }))
    .filter(({ count }) => count > 0);
  const words = shares.map(({ name, count }) => `${count} ${name.toLowerCase()}`).join(', ');
  return (
    <Tooltip content={words}>
      <div role="img" aria-label={words} className="flex w-20 gap-px py-2">
        {shares.map(({ name, color, count }) => (
          <span
            key={name}
            className="h-1.5 first:rounded-s-full last:rounded-e-full"
            style={{
              flexGrow: count,
              backgroundColor: name === STATE_GROUPS.backlog.name ? 'var(--line-strong)' : color,
            }}
          />
        ))}
      </div>
    </Tooltip>
  );
}

interface SubIssueSectionProps {
  issue: Issue;
  canEdit: boolean;
  isAdding: boolean;
  onAdded: () => void;
  action: ReactNode;
}

export function SubIssueSection({
  issue,
  canEdit,
  isAdding,
  onAdded,
  action,
}: SubIssueSectionProps): ReactElement | null {
  const children = useRows(Issue, { parent_id: issue.id });
  const states = useRows(State, { project_id: issue.project_id });
  if (children.length === 0 && !isAdding) return null;

  const groups = children.flatMap(
    (child) => states.find((state) => state.id === child.state_id)?.group ?? [],
  );
  return (
    <WidgetSection
      title="Sub-issues"
      summary={
        children.length > 0 && `${groups.filter(isClosedGroup).length} of ${children.length}`
      }
      actions={
        <>
          {groups.length > 0 && <GroupBar groups={groups} />}
          {action}
        </>
      }
      pinned={isAdding && <NewSubIssue parent={issue} onClose={onAdded} />}
    >
      <SubIssueRows parent={issue} canEdit={canEdit} depth={0} />
    </WidgetSection>
  );
}
