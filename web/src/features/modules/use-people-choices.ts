import { Member, ProjectMember } from '@slipway/shared-types';
import { useRows } from '../../data/use-rows';
import type { PickerOption } from '../../ui/picker';
import { memberChoices } from '../members/member-choices';

/** The members of a project, as a picker offers them. */
export function usePeopleChoices(projectId: string): PickerOption[] {
  const ids = new Set(
    useRows(ProjectMember, { project_id: projectId }).map((row) => row.member_id),
  );
  return memberChoices(useRows(Member).filter(({ id }) => ids.has(id)));
}
