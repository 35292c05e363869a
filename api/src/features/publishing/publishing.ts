import {
  Page,
  Project,
  Publication,
  publicationId,
  publishedKind,
  unpublishable,
  View,
} from '@slipway/shared-types';
import { defineTable } from '../../core/database/tables';
import type { Feature } from '../../core/feature';
import { onChange, type Effect } from '../../core/pipeline/server-transaction';
import { newAnchor } from './anchor';
import { visitorSourceOf } from './projectors';
import { publicationRoutes } from './publication-routes';
import { visitorRoutes } from './visitor-routes';

const drawAnchor = onChange(Publication, (tx, { after }) => {
  if (after?.anchor === '') tx.put(Publication, { ...after, anchor: newAnchor() });
});

/** What is deleted, archived, made private or switched off is unpublished in the same commit. */
const withdraw: Effect = (tx, changes) => {
  for (const { entity, id, before } of changes) {
    if (!before || (entity !== Project && entity !== View && entity !== Page)) continue;
    const kind = publishedKind.parse(entity.name);
    const publications =
      kind === 'project'
        ? tx.list(Publication, { where: { project_id: id } })
        : [tx.get(Publication, publicationId(kind, id))];
    for (const row of publications) {
      if (row && unpublishable(tx, row.entity_name, row.entity_identifier)) {
        tx.remove(Publication, row.id);
      }
    }
  }
};

export const publishing: Feature = {
  name: 'Publishing',
  tables: [
    defineTable(Publication, {
      indexes: [[{ workspace_id: 1, project_id: 1 }], [{ anchor: 1 }, { unique: true }]],
    }),
  ],
  effects: [drawAnchor, withdraw],
  routes: [...publicationRoutes, ...visitorRoutes],
  visitors: visitorSourceOf,
};
