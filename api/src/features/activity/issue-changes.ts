import {
  Activity,
  derivedId,
  Issue,
  parseDocumentName,
  type ActivityEntry,
} from '@slipway/shared-types';
import {
  onChange,
  type Effect,
  type ServerTransaction,
} from '../../core/pipeline/server-transaction';
import { propertyEntries } from './property-changes';
import { recordActivity } from './record-activity';

const PLAIN_FIELDS = ['name', 'priority', 'start_date', 'target_date', 'archived_at'] as const;
const REFERENCES = {
  state: 'state_id',
  parent: 'parent_id',
  cycle: 'cycle_id',
  estimate: 'estimate_point',
} as const;
const LISTS = { assignees: 'assignee_ids', labels: 'label_ids', modules: 'module_ids' } as const;

/** Saves by one person within this time of their entry are part of it. */
const BURST_MS = 10 * 60_000;

function entriesFor(tx: ServerTransaction, before: Issue, after: Issue): ActivityEntry[] {
  const verb = 'updated';
  // The states and labels that a move swaps for the new project's are nobody's edit.
  if (before.project_id !== after.project_id) {
    const [old_identifier, new_identifier] = [before.project_id, after.project_id];
    return [{ field: 'project', verb, old_identifier, new_identifier }];
  }
  const entries: ActivityEntry[] = [];
  for (const field of PLAIN_FIELDS) {
    const [old_value, new_value] = [before[field], after[field]];
    if (old_value !== new_value) entries.push({ field, verb, old_value, new_value });
  }
  for (const field of ['state', 'parent', 'cycle', 'estimate'] as const) {
    const [old_identifier, new_identifier] = [before[REFERENCES[field]], after[REFERENCES[field]]];
    if (old_identifier === new_identifier) continue;
    entries.push({ field, verb, old_identifier, new_identifier });
  }
  for (const field of ['assignees', 'labels', 'modules'] as const) {
    const [had, has] = [before[LISTS[field]], after[LISTS[field]]];
    for (const id of has) {
      if (!had.includes(id)) entries.push({ field, verb: 'created', new_identifier: id });
    }
    for (const id of had) {
      if (!has.includes(id)) entries.push({ field, verb: 'deleted', old_identifier: id });
    }
  }
  // The first type of an issue that had none is nobody's edit either.
  if (before.type_id && before.type_id !== after.type_id) {
    entries.push({
      field: 'type',
      verb,
      old_identifier: before.type_id,
      new_identifier: after.type_id,
    });
  }
  return [...entries, ...propertyEntries(tx, before, after)];
}

/** The parent has been read already, to keep its count of sub-issues. */
function recordOnParent(
  tx: ServerTransaction,
  child: Issue | undefined,
  entry: Omit<ActivityEntry, 'field'>,
): void {
  const parent = child?.parent_id && tx.get(Issue, child.parent_id);
  if (parent) recordActivity(tx, parent, { field: 'sub_issue', ...entry });
}

export const recordIssueChanges = onChange(Issue, (tx, { id, before, after }) => {
  if (before && after) {
    for (const entry of entriesFor(tx, before, after)) recordActivity(tx, after, entry);
  } else if (before) {
    recordActivity(tx, before, { field: 'issue', verb: 'deleted' });
  } else if (after && after.seq > 0) {
    recordActivity(tx, after, { field: 'issue', verb: 'restored' });
  }
  if ((before?.parent_id ?? null) === (after?.parent_id ?? null)) return;
  recordOnParent(tx, before, { verb: 'deleted', old_identifier: id });
  recordOnParent(tx, after, { verb: 'created', new_identifier: id });
});

export const recordDescriptionEdits: Effect = (tx) => {
  const edits = tx.savedTexts.flatMap(({ name, editor_ids }) =>
    editor_ids.map((actor_id) => ({ name, actor_id })),
  );
  for (const { name, actor_id } of edits) {
    const { entity, id } = parseDocumentName(name);
    const issue = entity === Issue.name && tx.get(Issue, id);
    if (!issue) continue;
    const now = Date.parse(tx.context.now);
    const idAt = (time: number): string =>
      derivedId('description', id, actor_id, Math.floor(time / BURST_MS));
    const recent = [now, now - BURST_MS].map((time) => tx.get(Activity, idAt(time)));
    if (recent.some((entry) => entry && now - Date.parse(entry.created_at) < BURST_MS)) continue;
    recordActivity(
      tx,
      issue,
      { field: 'description', verb: 'updated' },
      { id: idAt(now), actor_id },
    );
  }
};
