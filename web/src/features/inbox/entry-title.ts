import {
  IntakeRequest,
  Issue,
  issueKey,
  Page,
  Project,
  type Notification,
  type RowSource,
} from '@slipway/shared-types';
import { countOf } from '../../ui/count-of';
import { pageTitle } from '../pages/page-title';

/** `name` is missing while the issue or request has not been loaded. */
export function entryTitle(rows: RowSource, entry: Notification): { key?: string; name?: string } {
  const { entity_name, entity_identifier: id, project_id } = entry;
  const project = project_id ? rows.get(Project, project_id) : undefined;
  if (entity_name === 'issues') {
    return { name: `${countOf(entry.issue_ids.length, 'issue')} in ${project?.name}` };
  }
  if (entity_name === 'intake_request') {
    return { key: project?.identifier, name: rows.get(IntakeRequest, id)?.name };
  }
  const [page, issue] = [rows.get(Page, id), rows.get(Issue, id)];
  if (page) return { name: pageTitle(page) };
  return issue && project ? { key: issueKey(project, issue), name: issue.name } : {};
}
