import { callOf, createIssue, ISSUE_FIELDS, LIMITS, newId } from '@slipway/shared-types';
import type { IssueQuery } from '@slipway/shared-types';
import clsx from 'clsx';
import { Plus } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { useSession } from '../../../data/session-context';
import { usePerform } from '../../../data/use-perform';
import { Input } from '../../../ui/input';
import { Kbd } from '../../../ui/kbd';
import { useFieldChoices } from '../properties/use-field-choices';
import { presetValues } from './preset-values';

interface QuickAddProps {
  query: IssueQuery;
  groupKey: string;
  onAdded: () => void;
  onClose: () => void;
  className: string;
}

/** Adds issues to the top of a group, one per Enter, until Esc. */
export function QuickAdd({
  query,
  groupKey,
  onAdded,
  onClose,
  className,
}: QuickAddProps): ReactElement {
  const {
    project_ids: [project_id = ''],
    filter,
    group_by,
  } = query;
  const {
    client: { replica },
    userId,
  } = useSession();
  const { perform } = usePerform();
  const choices = useFieldChoices(project_id);
  const [text, setText] = useState('');
  const name = text.trim();

  function add(): void {
    const id = newId();
    const values = presetValues(
      group_by ? { ...filter, [ISSUE_FIELDS[group_by].filterKey]: [groupKey] } : filter,
      choices,
      { rows: replica, project_id, userId },
    );
    const call = callOf(createIssue, { ...values, id, project_id, name, placement: 'first' });
    if (!perform(call, { label: `“${name}” created` })) return;
    setText('');
    onAdded();
  }

  function handleKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') onClose();
    if (event.key === 'Enter' && name) add();
  }

  return (
    <label className={clsx('flex shrink-0 items-center gap-2', className)}>
      <Plus className="text-accent" />
      <Input
        bare
        autoFocus
        aria-label="New issue title"
        placeholder="Issue title"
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
