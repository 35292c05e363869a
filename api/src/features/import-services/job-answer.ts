import {
  IMPORT_SERVICES,
  importService,
  jobOrigin,
  MemberContact,
  Project,
  serviceJob,
  Workspace,
  type ImportService,
  type JobMeta,
  type JobOrigin,
  type ServiceJob,
} from '@slipway/shared-types';
import type { WorkspaceScope } from '../../core/http/scopes';
import type { ImportRow } from '../imports/import-row';
import { projectWithAvatar, resourceWithAvatar } from './avatar-routes';

/** Undefined for the import of a file. */
export function serviceOf({ format }: ImportRow): ImportService | undefined {
  return importService.safeParse(format).data;
}

function sourceOf(
  service: ImportService,
  workspaceId: string,
  { workspace, project, issue_count }: JobOrigin,
): Omit<JobMeta, 'planeProject'> {
  if (service === 'asana') return { workspace, project };
  if (service === 'linear') {
    const teamDetail = { name: project.name, issueCount: issue_count };
    return { workspaceDetail: workspace, teamDetail, teamName: project.name };
  }
  return {
    resource: resourceWithAvatar(service, workspaceId, workspace),
    project: projectWithAvatar(service, { workspaceId, cloudId: workspace.id }, project),
  };
}

/** Those of the rows that are imports from trackers, as the routes give them. */
export async function answersOf(
  { reader, workspaceId }: WorkspaceScope,
  rows: ImportRow[],
): Promise<ServiceJob[]> {
  const projectIds = rows.map((row) => row.project_id);
  const initiatorIds = rows.map((row) => row.initiator_id);
  const [{ slug }, projects, contacts] = await Promise.all([
    reader.read(Workspace, workspaceId),
    reader.getMany(Project, projectIds),
    reader.getMany(MemberContact, initiatorIds),
  ]);
  return rows.flatMap((row) => {
    const service = serviceOf(row);
    if (!service) return [];
    const origin = jobOrigin.parse(row.config);
    const planeProject = projects.find(({ id }) => id === row.project_id) ?? null;
    return serviceJob.parse({
      ...row,
      config: { ...origin, meta: { planeProject, ...sourceOf(service, workspaceId, origin) } },
      migration_type: IMPORT_SERVICES[service].kind,
      workspace_slug: slug,
      initiator_email: contacts.find(({ id }) => id === row.initiator_id)?.email ?? null,
    });
  });
}
