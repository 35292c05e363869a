import { latestCommentId, type Notification } from '@slipway/shared-types';
import { linkOptions, type LinkOptions } from '@tanstack/react-router';
import { ISSUE_ROUTE, ISSUES_ROUTE } from '../issues/use-issue-actions';
import { pageLink } from '../pages/page-link';

/** Where an entry's subject has a screen of its own. */
export function subjectLink(slug: string, entry: Notification): LinkOptions {
  const { entity_name, entity_identifier: id, project_id } = entry;
  if (entity_name === 'page' || !project_id) {
    return pageLink(slug, { id, project_id }, { thread: latestCommentId(entry) });
  }
  const params = { slug, projectId: project_id };
  if (entity_name === 'intake_request') {
    return linkOptions({ to: '/$slug/projects/$projectId/intake', params, search: { open: id } });
  }
  if (entity_name === 'issues') return linkOptions({ to: ISSUES_ROUTE, params });
  return linkOptions({ to: ISSUE_ROUTE, params: { ...params, issueId: id } });
}
