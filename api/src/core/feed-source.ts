import type { FeedSource } from '@slipway/realtime';
import { entities, parseDocumentName } from '@slipway/shared-types';
import type { Services } from './services';

export function feedSourceOf({
  access,
  tables,
  follower,
  changeLog,
  pipeline,
}: Services): FeedSource {
  return {
    workspaceOf: (caller, slug) => access.workspaceIdOf(slug, caller),
    async audiencesOf(workspaceId, userId) {
      return [...(await access.freshReaderOf(workspaceId, userId)).audiences];
    },
    async audiencesAt(workspaceId, place) {
      const { entity: name, id } = parseDocumentName(place);
      const entity = entities.get(name);
      const row = entity && (await tables.get(entity, workspaceId, id));
      return row ? entity.audiences(row) : [];
    },
    head: (workspaceId) => follower.head(workspaceId),
    published: (workspaceId) => follower.position(workspaceId),
    read: (workspaceId, after, upTo) => changeLog.read(workspaceId, after, upTo),
    readMoves: (workspaceId, after) => changeLog.readMoves(workspaceId, after),
    push: ({ user_id }, workspace_id, calls) => pipeline.push({ workspace_id, user_id }, calls),
  };
}
