import {
  Attachment,
  Comment,
  Issue,
  issueKey,
  IssueLink,
  Project,
  Reaction,
  Worklog,
  type Entity,
  type IssuePart,
  type RemovalPreview,
} from '@slipway/shared-types';
import { storedId } from '../../../core/database/tables';
import type { Services } from '../../../core/services';
import type { ImportRow } from '../import-row';
import { Receipt } from '../receipts';

const RECEIPTS_PER_READ = 1000;
const EDITED_SHOWN = 20;

export const PART_ENTITIES: Entity<IssuePart>[] = [
  Reaction,
  Comment,
  Attachment,
  IssueLink,
  Worklog,
];

/** The receipts of the rows of one entity that a job has created, a thousand at a time. */
export async function* receiptsOf(
  { tables }: Services,
  job: ImportRow,
  entity: Entity,
): AsyncGenerator<Receipt[]> {
  const { workspace_id, id: import_id } = job;
  for (let after = ''; ;) {
    const filter = { import_id, entity: entity.name, _id: { $gt: after }, workspace_id };
    const receipts = await tables.find(Receipt, filter, {
      sort: { _id: 1 },
      limit: RECEIPTS_PER_READ,
    });
    const last = receipts.at(-1);
    if (!last) return;
    yield receipts;
    after = storedId(workspace_id, last.id);
  }
}

/** The issues among these in which someone has written or changed a comment or another part. */
async function withEditedParts(
  { tables }: Services,
  { workspace_id }: ImportRow,
  issueIds: string[],
): Promise<Set<string>> {
  const edited = new Set<string>();
  for (const entity of PART_ENTITIES) {
    const projection = { _id: 0, id: 1, issue_id: 1, updated_at: 1 };
    const parts = await tables.find(
      entity,
      { workspace_id, issue_id: { $in: issueIds } },
      { projection },
    );
    const receipts = await tables.find(Receipt, {
      row_id: { $in: parts.map(({ id }) => id) },
      workspace_id,
    });
    const stamps = new Map(receipts.map(({ row_id, stamp }) => [row_id, stamp]));
    for (const part of parts)
      if (stamps.get(part.id) !== part.updated_at) edited.add(part.issue_id);
  }
  return edited;
}

export async function previewRemoval(services: Services, job: ImportRow): Promise<RemovalPreview> {
  const { tables } = services;
  const { workspace_id, project_id } = job;
  const identifier = (await tables.get(Project, workspace_id, project_id))?.identifier ?? '';
  const preview: RemovalPreview = { issues: 0, edited_count: 0, edited: [] };
  for await (const receipts of receiptsOf(services, job, Issue)) {
    const stamps = new Map(receipts.map(({ id, stamp }) => [id, stamp]));
    const found = await tables.getMany(Issue, workspace_id, [...stamps.keys()]);
    const issues = found.filter((issue) => issue.project_id === project_id);
    const workedOn = await withEditedParts(
      services,
      job,
      issues.map(({ id }) => id),
    );
    const edited = issues.filter(
      ({ id, updated_at }) => workedOn.has(id) || updated_at !== stamps.get(id),
    );
    preview.issues += issues.length;
    preview.edited_count += edited.length;
    for (const issue of edited.slice(0, EDITED_SHOWN - preview.edited.length))
      preview.edited.push(`${issueKey({ identifier }, issue)} ${issue.name}`);
  }
  return preview;
}
