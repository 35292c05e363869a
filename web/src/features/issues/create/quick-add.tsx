import {
  inclusionOf,
  Issue,
  LIMITS,
  newId,
  NONE,
  splitCellKey,
  type GroupField,
} from '@slipway/shared-types';
import clsx from 'clsx';
import { Plus } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { useSession } from '../../../data/session-context';
import { Button } from '../../../ui/button';
import { Input } from '../../../ui/input';
import { Kbd } from '../../../ui/kbd';
import { Picker } from '../../../ui/picker';
import { useStoredValue } from '../../../ui/stored-value';
import { toast } from '../../../ui/toast';
import type { Listing } from '../layouts/listing';
import { withEdit } from '../properties/properties';
import { useFieldChoices } from '../properties/use-field-choices';
import { presetValues } from './preset-values';
import { useQuickCreate } from './use-quick-create';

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
  const { filter, group_by, sub_group_by } = listing.query;
  const projectIds = listing.projectsFor(groupKey);
  const [lastUsed, setLastUsed] = useStoredValue<string>('quick_add_project', '');
  const project_id = projectIds.includes(lastUsed) ? lastUsed : (projectIds[0] ?? '');
  const projects = useFieldChoices(projectIds).project_id;
  const project = projects.describe(project_id);
  const {
    client: { replica },
  } = useSession();
  const create = useQuickCreate();
  const choices = useFieldChoices(project_id);
  const [text, setText] = useState('');
  const name = text.trim();

  function add(): void {
    const id = newId();
    const where = { rows: replica, project_id };
    const { group, subGroup = '' } = splitCellKey(groupKey);
    const only = (field: GroupField | null | undefined, key: string): object =>
      field ? { [choices.fields.of(field).filterKey]: [key] } : {};
    const preset = presetValues(
      { ...filter, ...only(group_by, group), ...only(sub_group_by, subGroup) },
      choices,
      where,
    );
    let values = preset;
    for (const [field, key] of [
      [group_by, group],
      [sub_group_by, subGroup],
    ] as const) {
      const { kind, regroup, property } = choices.fields.of(field ?? 'state_id');
      const isOpenEnded = kind !== 'choice' && key !== NONE;
      const edit = isOpenEnded && regroup?.(undefined, key, where);
      if (edit)
        values = { ...withEdit(values, edit), ...(property && { type_id: property.issue_type }) };
    }
    if (!create({ ...values, id, project_id, name, placement })) return;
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
    <div className={clsx('flex shrink-0 items-center gap-2', className)}>
      <Plus className="text-accent" />
      {projectIds.length > 1 && (
        <Picker
          label="Project"
          options={projects.offered}
          value={project_id}
          onChange={setLastUsed}
          trigger={
            <Button
              size="sm"
              variant="ghost"
              aria-label={`Project: ${project.label}`}
              className="-mx-1.5"
              // The focus stays in the title, and so goes back there after the choice.
              onMouseDown={(event) => event.preventDefault()}
            >
              {project.hint}
            </Button>
          }
        />
      )}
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
    </div>
  );
}
