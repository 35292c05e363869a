import {
  Comment,
  Cycle,
  documentName,
  isSameValue,
  Issue,
  Module,
  Project,
  type Entity,
  type WebhookEvent,
} from '@slipway/shared-types';
import { EMPTY_HTML } from '../../core/documents/document-stores';
import type { DatedEntry } from '../../core/log/change-log';
import { rowBefore } from '../../core/log/log-entry';
import type { Services } from '../../core/services';
import { expand, loadUsers, type Rows } from '../plane-api/expand';
import { withOrigins } from '../plane-api/origins';
import { shapeOf, type Shape } from '../plane-api/plane-shapes';

const SUBJECTS: [WebhookEvent, Entity][] = [
  ['project', Project],
  ['issue', Issue],
  ['issue_comment', Comment],
  ['cycle', Cycle],
  ['module', Module],
];

/** These only follow from other changes. */
const DERIVED = new Set([
  'updated_at',
  'updated_by',
  'completed_at',
  'comment_stripped',
  'edited_at',
]);

interface Change {
  field: string | null;
  old_value: unknown;
  new_value: unknown;
}

/** What one delivery tells of. */
export interface Happening {
  seq: number;
  at: string;
  event: WebhookEvent | 'ping';
  action: string;
  subject: string;
  data: object;
  change: Change;
  actor: object;
}

export const NO_CHANGE: Change = { field: null, old_value: null, new_value: null };

function changesOf(entity: Entity, entry: DatedEntry, data: Shape): Change[] {
  const before = rowBefore(entry);
  if (!before || !entry.data) return [NO_CHANGE];
  const had = shapeOf(entity, before);
  const changes = Object.entries(shapeOf(entity, entry.data))
    .filter(([field, value]) => !DERIVED.has(field) && !isSameValue(value, had[field]))
    .map(([field, new_value]) => ({ field, old_value: had[field], new_value }));
  if (entry.mutation !== 'document.saved' || entity !== Issue) return changes;
  return [
    ...changes,
    { field: 'description_html', old_value: null, new_value: data.description_html },
  ];
}

/** The log holds no texts and names other rows by id, so these are as they stand now. */
async function wholeIssues({ documents }: Services, rows: Rows, shapes: Shape[]): Promise<Shape[]> {
  const texts = await documents.htmlOf(shapes.map(({ id }) => documentName(Issue, id)));
  const whole = shapes.map((shape) => ({
    ...shape,
    description_html: texts.get(documentName(Issue, shape.id)) ?? EMPTY_HTML,
  }));
  return expand(rows, whole, ['state', 'labels', 'assignees']);
}

/** An update is one happening for each field that it has changed. */
export async function happeningsOf(
  services: Services,
  workspaceId: string,
  entries: readonly DatedEntry[],
  isWanted: (event: WebhookEvent) => boolean,
): Promise<Happening[]> {
  const rows: Rows = {
    getMany: (entity, ids) => services.tables.getMany(entity, workspaceId, [...ids]),
  };
  const happenings: Happening[] = [];
  for (const [event, entity] of SUBJECTS) {
    const own = entries.filter((entry) => entry.entity === entity.name);
    if (own.length === 0 || !isWanted(event)) continue;
    const actors = await loadUsers(rows, [...new Set(own.map((entry) => entry.actor_id))]);
    const shapes = own.map((entry) => {
      const row = entry.data ?? rowBefore(entry);
      return row ? shapeOf(entity, row) : { id: entry.id };
    });
    const known = await withOrigins(services, workspaceId, shapes);
    const whole = entity === Issue ? await wholeIssues(services, rows, known) : known;
    for (const [index, entry] of own.entries()) {
      const { seq, at, id, actor_id } = entry;
      const shape: Shape = whole[index] ?? { id };
      const told = {
        seq,
        at,
        event,
        action: entry.data ? (entry.previous ? 'updated' : 'created') : 'deleted',
        subject: String(shape.name ?? shape.comment_stripped ?? '').slice(0, 255),
        data: entry.data ? shape : { id },
        actor: actors.find((actor) => actor.id === actor_id) ?? { id: actor_id },
      };
      for (const change of changesOf(entity, entry, shape)) happenings.push({ ...told, change });
    }
  }
  return happenings;
}
