import { audience } from '../../access/audiences';
import { id } from '../../fields';
import { defineEntity, type Entity, type Row, type SetRule } from '../../sync/entity';
import { setName } from '../../sync/sets';
import { Issue } from './issue';

export const ISSUE_PARTS: SetRule = {
  kind: 'issue-parts',
  by: ['project_id', 'issue_id'],
  isOnDemand: true,
  within: () => Issue,
};

export const issuePartFields = { project_id: id, issue_id: id };

export type IssuePart = Row & { project_id: string; issue_id: string };

/**
 * A row that belongs to one issue, such as a comment. It is read by whoever reads the issue, loads
 * when the issue is opened, follows it to another project, and goes when the trash lets it go.
 */
export function defineIssuePart<R extends IssuePart>(
  entity: Pick<Entity<R>, 'name' | 'noun' | 'schema' | 'countedIn'>,
): Entity<R> {
  return defineEntity<R>({
    ...entity,
    set: ISSUE_PARTS,
    audiences: (part) => [audience.project(part.project_id)],
    lookups: ['issue_id'],
  });
}

export function issuePartsSet(issue: Pick<Issue, 'id' | 'project_id'>): string {
  return setName(ISSUE_PARTS, issue.project_id, issue.id);
}
