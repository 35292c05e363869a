import { Issue, LIMITS, NONE, valuePath } from '@slipway/shared-types';
import {
  ArrowDown,
  ArrowUp,
  Ellipsis,
  Eye,
  EyeOff,
  Star,
  StarOff,
  Trash2,
  Undo2,
} from 'lucide-react';
import type { KeyboardEvent, ReactElement } from 'react';
import { useIssueSets } from '../../data/use-issue-sets';
import { useSession } from '../../data/session-context';
import { Chip } from '../../ui/chip';
import { countOf } from '../../ui/count-of';
import { IconButton } from '../../ui/icon-button';
import { Input } from '../../ui/input';
import { Menu } from '../../ui/menu';
import { MenuItem } from '../../ui/menu-items';
import { Select } from '../../ui/select';
import { isKept, withBlankRows, type OptionDraft } from './option-drafts';

interface OptionListProps {
  projectId: string;
  drafts: readonly OptionDraft[];
  isMulti: boolean;
  onChange: (drafts: OptionDraft[]) => void;
}

function focusNextRow(event: KeyboardEvent): void {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  event.currentTarget.closest('li')?.nextElementSibling?.querySelector('input')?.focus();
}

export function OptionList({
  projectId,
  drafts,
  isMulti,
  onChange,
}: OptionListProps): ReactElement {
  const { replica } = useSession().client;
  useIssueSets([projectId]);

  function change(draft: OptionDraft, patch: Partial<OptionDraft>): void {
    const others = patch.is_default && !isMulti ? { is_default: false } : {};
    onChange(withBlankRows(drafts.map((one) => ({ ...one, ...(one === draft ? patch : others) }))));
  }
  function remove(draft: OptionDraft): void {
    if (draft.stored) change(draft, { removal: {} });
    else onChange(withBlankRows(drafts.filter((one) => one !== draft)));
  }
  function move(draft: OptionDraft, to: number): void {
    onChange(drafts.filter((one) => one !== draft).toSpliced(to, 0, draft));
  }

  function removedRow(
    draft: OptionDraft,
    { replacement_id, drop_values }: NonNullable<OptionDraft['removal']>,
  ): ReactElement {
    const where = { project_id: projectId, [valuePath(draft.stored?.property ?? '')]: draft.id };
    const uses = replica.list(Issue, { where }).length;
    const others = drafts.filter((one) => isKept(one) && one.is_active);
    const fates = [
      ...others.map(({ id, name }) => ({ value: id, label: `Change to ${name}` })),
      { value: NONE, label: 'Leave them without it' },
    ];
    return (
      <>
        <bdi className="min-w-0 flex-1 truncate px-2.5 text-start text-second line-through">
          {draft.name}
        </bdi>
        {uses > 0 && (
          <Select
            label={`The issues that have ${draft.name}`}
            placeholder={`${countOf(uses, 'issue')}: choose what happens`}
            className="w-3/5!"
            options={fates}
            value={drop_values ? NONE : replacement_id}
            onChange={(value) =>
              change(draft, {
                removal: value === NONE ? { drop_values: true } : { replacement_id: value },
              })
            }
          />
        )}
        <IconButton
          label={`Keep ${draft.name}`}
          onClick={() => change(draft, { removal: undefined })}
        >
          <Undo2 />
        </IconButton>
      </>
    );
  }

  function row(draft: OptionDraft, at: number): ReactElement {
    const { name, is_default, is_active } = draft;
    const more = (
      <IconButton
        label={`Actions for option ${at + 1}`}
        className={isKept(draft) ? undefined : 'invisible'}
      >
        <Ellipsis />
      </IconButton>
    );
    return (
      <>
        <Input
          aria-label={`Option ${at + 1}`}
          placeholder="Add an option"
          maxLength={LIMITS.name}
          value={name}
          onChange={(event) => change(draft, { name: event.target.value })}
          onKeyDown={focusNextRow}
        />
        {is_default && <Chip>Default</Chip>}
        {!is_active && <Chip>Inactive</Chip>}
        <Menu trigger={more} align="end">
          <MenuItem
            icon={is_default ? <StarOff /> : <Star />}
            onSelect={() => change(draft, { is_default: !is_default })}
          >
            {is_default ? 'Not a default' : 'Make default'}
          </MenuItem>
          <MenuItem icon={<ArrowUp />} disabled={at === 0} onSelect={() => move(draft, at - 1)}>
            Move up
          </MenuItem>
          <MenuItem
            icon={<ArrowDown />}
            disabled={!drafts.slice(at + 1).some(isKept)}
            onSelect={() => move(draft, at + 1)}
          >
            Move down
          </MenuItem>
          <MenuItem
            icon={is_active ? <EyeOff /> : <Eye />}
            onSelect={() => change(draft, { is_active: !is_active })}
          >
            {is_active ? 'Make inactive' : 'Make active'}
          </MenuItem>
          <MenuItem danger icon={<Trash2 />} onSelect={() => remove(draft)}>
            Delete
          </MenuItem>
        </Menu>
      </>
    );
  }

  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-medium">Options</legend>
      <ul className="flex flex-col gap-1.5">
        {drafts.map((draft, at) => (
          <li key={draft.id} className="flex min-h-8 items-center gap-1.5 *:not-first:shrink-0">
            {draft.removal ? removedRow(draft, draft.removal) : row(draft, at)}
          </li>
        ))}
      </ul>
    </fieldset>
  );
}
