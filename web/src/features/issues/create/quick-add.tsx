import { callOf, createIssue, Issue, LIMITS, matcherOf, newId } from '@slipway/shared-types';
import type { IssueQuery } from '@slipway/shared-types';
import clsx from 'clsx';
import { Plus } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { useSession } from '../../../data/session-context';
import { usePerform } from '../../../data/use-perform';
import { Input } from '../../../ui/input';
import { Kbd } from '../../../ui/kbd';
import { toast } from '../../../ui/toast';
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
  const { project_id, filter, group_by } = query;
  const { replica } = useSession().client;
  const { perform } = usePerform();
  const choices = useFieldChoices(project_id);
  const [text, setText] = useState('');
  const name = text.trim();

  function add(): void {
    const id = newId();
    const values = presetValues(group_by ? { ...filter, [group_by]: [groupKey] } : filter, choices);
    const call = callOf(createIssue, { ...values, id, project_id, name, placement: 'first' });
    if (!perform(call, { label: `“${name}” created` })) return;
    setText('');
    onAdded();
    const issue = replica.get(Issue, id);
    if (issue && !matcherOf(filter)(issue)) {
      toast({ kind: 'info', message: `“${name}” was created, but the filters hide it` });
    }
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
