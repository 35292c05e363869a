import { isDependency, IssueRelation, issueSet, RELATIONS_SET } from '@slipway/shared-types';
import { useEffect } from 'react';
import { useSession } from '../../../../data/session-context';
import { useRows } from '../../../../data/use-rows';

/** Loads the dependencies, and the issues of the projects that they join. */
export function useDependencySets(): void {
  const { sets } = useSession().client;
  const relations = useRows(IssueRelation);
  useEffect(() => {
    sets.wantEventually(RELATIONS_SET);
    const joined = relations
      .filter((relation) => relation.project_id !== relation.related_project_id)
      .filter(isDependency)
      .flatMap((relation) => [relation.project_id, relation.related_project_id]);
    for (const projectId of new Set(joined)) sets.wantEventually(issueSet(projectId));
  }, [sets, relations]);
}
