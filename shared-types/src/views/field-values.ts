import {
  PropertyOption,
  kindOf,
  type IssueProperty,
} from '../entities/issue-property/issue-property';
import { Issue, issueKey } from '../entities/issue/issue';
import { Member } from '../entities/member/member';
import { Project } from '../entities/project/project';
import type { RowSource } from '../sync/row-source';

export const BOOLEAN_NAMES: Record<string, string> = { true: 'Yes', false: 'No' };

/** One value of a custom property in words. Undefined if what it names is gone or hidden. */
export function nameOfValue(
  rows: Pick<RowSource, 'get'>,
  property: IssueProperty,
  value: string,
): string | undefined {
  const kind = kindOf(property);
  if (kind === 'OPTION') return rows.get(PropertyOption, value)?.name;
  if (kind === 'USER') return rows.get(Member, value)?.display_name;
  if (kind !== 'ISSUE') return kind === 'BOOLEAN' ? BOOLEAN_NAMES[value] : value;
  const issue = rows.get(Issue, value);
  const project = issue && rows.get(Project, issue.project_id);
  return project && issueKey(project, issue);
}
