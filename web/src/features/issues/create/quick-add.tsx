import {
  callOf,
  createIssue,
  inclusionOf,
  Issue,
  ISSUE_FIELDS,
  LIMITS,
  newId,
  splitCellKey,
  type GroupField,
} from '@slipway/shared-types';
import clsx from 'clsx';
import { Plus } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { useSession } from '../../../data/session-context';
import { usePerform } from '../../../data/use-perform';
import { Input } from '../../../ui/input';
import { Kbd } from '../../../ui/kbd';
import { toast } from '../../../ui/toast';
import type { Listing } from '../layouts/listing';
import { withEdit } from '../properties/properties';
import { useFieldChoices } from '../properties/use-field-choices';
import { presetValues } from './preset-values';

interface QuickAddProps {
  listing: Listing;
  groupKey: string;
  placement?: 'first' | 'last';
  onAdded?: (issueId: string) => void;
  className: string;
}

/** Adds issues to a section, one per Enter, until Esc. */
export function QuickAdd({
  listing,
  groupKey,
  placement = 'first',
  onAdded,
  className,
}: QuickAddProps): ReactElement {
  const {
    filter,
    group_by,
    sub_group_by,
    project_ids: [project_id = ''],
  } = listing.query;
  const {
    client: { replica },
  } = useSession();
  const { perform } = usePerform();
  const choices = useFieldChoices(project_id);
  const [text, setText] = useState('');
  const name = text.trim();

  function add(): void {
    const id = newId();
    const where = { rows: replica, project_id };
    const { group, subGroup = '' } = splitCellKey(groupKey);
    const only = (field: GroupField | null | undefined, key: string): object =>
      field ? { [ISSUE_FIELDS[field].filterKey]: [key] } : {};
    const preset = presetValues(
      { ...filter, ...only(group_by, group), ...only(sub_group_by, subGroup) },
      choices,
      where,
    );
    const day =
      group_by === 'target_date' && ISSUE_FIELDS[group_by].regroup?.(undefined, group, where);
    const values = day ? withEdit(preset, day) : preset;
    const call = callOf(createIssue, { ...values, id, project_id, name, placement });
    if (!perform(call, { label: `“${name}” created` })) return;
    setText('');
    onAdded?.(id);
    const issue = replica.get(Issue, id);
    if (issue && !inclusionOf(listing.plan)(issue)) {
      toast({ kind: 'info', message: `“${name}” was created, but the filters hide it` });
    }
  }

  function handleKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Escape') listing.setAddingTo(undefined);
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
