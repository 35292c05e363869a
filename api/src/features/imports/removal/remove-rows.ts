import {
  Attachment,
  Cycle,
  CycleFigures,
  deleteEstimate,
  deleteIssueType,
  deleteLabel,
  deleteOption,
  deletePoint,
  deleteProperty,
  deleteState,
  documentName,
  Estimate,
  EstimatePoint,
  Issue,
  IssueProperty,
  IssueRelation,
  IssueType,
  Label,
  Member,
  Module,
  ModuleLink,
  PropertyOption,
  State,
  subIssuesOf,
  Trash,
  type Entity,
  type IssuePart,
  type Where,
} from '@slipway/shared-types';
import { dropDocuments } from '../../../core/documents/document-stores';
import type { ServerTransaction } from '../../../core/pipeline/server-transaction';
import { StoredFile } from '../../attachments/stored-file';
import { sweepIssueParts } from '../../issues/issue-parts';
import { attempt } from '../import-step';
import { Placeholder } from '../placeholders/placeholder';
import { Receipt } from '../receipts';
import { PART_ENTITIES } from './preview-removal';

export type Remover = (tx: ServerTransaction, ids: string[], project_id: string) => void;

/** An issue that has moved to another project is no longer this import's, and keeps its parts. */
function removeParts(entity: Entity<IssuePart>): Remover {
  return (tx, ids, project_id) => {
    for (const part of ids.flatMap((id) => tx.get(entity, id) ?? [])) {
      if (part.project_id !== project_id) continue;
      tx.remove(entity, part.id);
      const file = entity === Attachment && tx.get(StoredFile, part.id);
      if (file) tx.update(StoredFile, file, { status: 'released' });
    }
  };
}

const removeIssues: Remover = (tx, ids, project_id) => {
  const isHere = (row: { project_id: string | null } | undefined): boolean =>
    row?.project_id === project_id;
  const leaving = ids.filter((id) => [tx.get(Issue, id), tx.get(Trash, id)].some(isHere));
  const issues = leaving.flatMap((id) => tx.get(Issue, id) ?? []);
  const children = issues.flatMap((issue) =>
    issue.sub_issues_count > 0 ? subIssuesOf(tx, issue) : [],
  );
  for (const child of children) tx.put(Issue, { ...child, parent_id: null });
  for (const id of leaving) for (const entity of [Issue, Trash] as Entity[]) tx.remove(entity, id);
  if (leaving.length === 0) return;
  const oneOf = leaving;
  for (const where of [{ issue_id: { oneOf } }, { related_issue_id: { oneOf } }])
    for (const { id } of tx.list(IssueRelation, { where })) {
      tx.remove(IssueRelation, id);
      // Another project's import may have made it. Its receipt would keep it from coming back.
      if (tx.get(Receipt, id)) tx.remove(Receipt, id);
    }
  sweepIssueParts(
    tx,
    leaving.map((id) => ({ id, project_id })),
  );
  dropDocuments(
    tx,
    leaving.map((id) => documentName(Issue, id)),
  );
};

/** What other issues have come to use stays: either `usedIn` finds one, or the deletion is refused. */
function removeUnused(
  entity: Entity,
  remove: (tx: ServerTransaction, args: { id: string }) => void,
  usedIn?: keyof Issue,
): Remover {
  return (tx, ids, project_id) => {
    for (const id of ids.filter((one) => tx.get(entity, one))) {
      const where: Where<Issue> = usedIn ? { project_id, [usedIn]: id } : {};
      if (usedIn && tx.list(Issue, { where, limit: 1 }).length > 0) continue;
      attempt(tx, (scratch) => remove(scratch, { id }));
    }
  };
}

function removeModule(tx: ServerTransaction, { id }: { id: string }): void {
  const where = { project_id: tx.get(Module, id)?.project_id, module_id: id };
  for (const link of tx.list(ModuleLink, { where })) tx.remove(ModuleLink, link.id);
  tx.remove(Module, id);
}

/** In this order: what refers to a row goes before it. */
export const REMOVERS: [Entity, Remover][] = [
  ...PART_ENTITIES.map((entity): [Entity, Remover] => [entity, removeParts(entity)]),
  [IssueRelation, (tx, ids) => ids.forEach((id) => tx.remove(IssueRelation, id))],
  [Issue, removeIssues],
  [State, removeUnused(State, deleteState.run, 'state_id')],
  [Label, removeUnused(Label, deleteLabel.run, 'label_ids')],
  [
    Cycle,
    removeUnused(
      Cycle,
      (tx, { id }) => [Cycle, CycleFigures].forEach((entity: Entity) => tx.remove(entity, id)),
      'cycle_id',
    ),
  ],
  [Module, removeUnused(Module, removeModule, 'module_ids')],
  [EstimatePoint, removeUnused(EstimatePoint, deletePoint.run)],
  [
    Estimate,
    removeUnused(Estimate, (tx, { id }) => deleteEstimate.run(tx, { id, if_unused: true })),
  ],
  [IssueProperty, removeUnused(IssueProperty, deleteProperty.run)],
  [PropertyOption, removeUnused(PropertyOption, deleteOption.run)],
  [IssueType, removeUnused(IssueType, deleteIssueType.run)],
  [
    Member,
    (tx, ids) => {
      for (const { id, matched_to } of ids.flatMap((one) => tx.get(Placeholder, one) ?? []))
        if (!matched_to)
          for (const entity of [Member, Placeholder] as Entity[]) tx.remove(entity, id);
    },
  ],
];
