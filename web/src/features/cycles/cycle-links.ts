import type { Cycle } from '@slipway/shared-types';
import { linkOptions, type LinkOptions } from '@tanstack/react-router';
import { projectPath } from '../../data/http';
import type { IssueSearch } from '../issues/issue-search';

type CyclePlace = Pick<Cycle, 'id' | 'project_id'>;

export function cycleLink(
  slug: string,
  { id, project_id }: CyclePlace,
  search: IssueSearch = {},
): LinkOptions {
  const params = { slug, projectId: project_id, cycleId: id };
  return linkOptions({ to: '/$slug/projects/$projectId/cycles/$cycleId', params, search });
}

export function cyclesLink(slug: string, projectId: string, tab?: 'all' | 'archived'): LinkOptions {
  const params = { slug, projectId };
  return linkOptions({ to: '/$slug/projects/$projectId/cycles', params, search: { tab } });
}

export function cycleApiPath(slug: string, { id, project_id }: CyclePlace): string {
  return `${projectPath(slug, project_id)}/cycles/${id}/`;
}
