import { can, Member, PRIORITIES, ProjectMember, type IntakeRequest } from '@slipway/shared-types';
import { Tag, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRows } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { Picker, type PickerOption } from '../../ui/picker';
import { PriorityIcon } from '../issues/properties/priority-icon';
import { memberChoices } from '../members/member-choices';
import { useWorkRights } from '../members/use-work-rights';
import { useLabelChoices } from '../pages/use-label-choices';
import { PRIORITY_CHOICES } from '../projects/priority-choices';

export type RequestValues = Pick<IntakeRequest, 'priority' | 'label_ids' | 'assignee_ids'>;

export function usePeopleChoices(project_id: string): PickerOption[] {
  const joined = useRows(ProjectMember, { project_id });
  return memberChoices(
    useRows(Member).filter(({ id }) => joined.some((row) => row.member_id === id)),
  );
}

interface RequestPropertiesProps {
  projectId: string;
  values: RequestValues;
  isEditable: boolean;
  onChange(change: Partial<RequestValues>): void;
}

/** Labels and assignees are for members to choose. */
export function RequestProperties({
  projectId,
  values,
  isEditable,
  onChange,
}: RequestPropertiesProps): ReactElement {
  const isMember = can.editProjectWork(useWorkRights(), projectId);
  const lists = [
    {
      field: 'assignee_ids',
      label: 'Assignees',
      icon: <UserRound />,
      options: usePeopleChoices(projectId),
    },
    { field: 'label_ids', label: 'Labels', icon: <Tag />, options: useLabelChoices(projectId) },
  ] as const;
  const button = (
    label: string,
    icon: ReactElement,
    text: string,
    isOpen: boolean,
  ): ReactElement => (
    <Button
      size="sm"
      icon={icon}
      aria-label={`${label}: ${text || 'None'}`}
      disabled={!isOpen}
      className="max-w-64 disabled:opacity-100"
    >
      <bdi className="truncate">{text || label}</bdi>
    </Button>
  );
  return (
    <div className="flex flex-wrap gap-1.5">
      <Picker
        label="Priority"
        options={PRIORITY_CHOICES}
        value={values.priority}
        onChange={(priority) => onChange({ priority })}
        trigger={button(
          'Priority',
          <PriorityIcon priority={values.priority} />,
          PRIORITIES[values.priority].name,
          isEditable,
        )}
      />
      {lists.map(({ field, label, icon, options }) => {
        const chosen = options.filter(({ value }) => values[field].includes(value));
        const isOpen = isEditable && isMember;
        return (
          (isOpen || chosen.length > 0) && (
            <Picker
              key={field}
              multiple
              label={label}
              options={options}
              value={chosen.map(({ value }) => value)}
              onChange={(ids) => onChange({ [field]: ids })}
              trigger={button(label, icon, chosen.map((option) => option.label).join(', '), isOpen)}
            />
          )
        );
      })}
    </div>
  );
}
