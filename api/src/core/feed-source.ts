import type { FeedSource } from '@slipway/realtime';
import { entities, parseDocumentName } from '@slipway/shared-types';
import { demandWriter } from './auth/credentials';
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
    async push(caller, workspace_id, calls) {
      demandWriter(caller);
      return pipeline.push({ workspace_id, user_id: caller.user_id }, calls);
    },
  };
}
