import {
  can,
  compareByAge,
  CycleUpdate,
  cycleUpdatePatch,
  cycleUpdateSchema,
  deleteCycleUpdate,
  editCycleUpdate,
  emoji,
  fields,
  newCycleUpdate,
  notFound,
  postCycleUpdate,
  reactToCycleUpdate,
  Refusal,
  updateReactionId,
  updateReactionSchema,
} from '@slipway/shared-types';
import { z } from 'zod';
import { projectRoute, type Route } from '../../core/http/route';
import { ignoringReadOnly, rowAfter } from '../../core/http/row-routes';
import type { ProjectScope } from '../../core/http/scopes';
import { cycleOf } from './cycle-answers';

const permission = can.readProject;
const path = '/cycles/{id}/updates';
const answer = cycleUpdateSchema.extend({ update_id: fields.id });

function answerOf(update: CycleUpdate): z.infer<typeof answer> {
  return { ...update, update_id: update.id };
}

async function updateOf(request: ProjectScope): Promise<CycleUpdate> {
  const cycle = await cycleOf(request);
  const update = await request.reader.read(CycleUpdate, request.param('update_id'));
  if (update.cycle_id !== cycle.id) throw notFound(CycleUpdate.noun);
  return update;
}

export const cycleUpdateRoutes: Route[] = [
  projectRoute({
    permission,
    method: 'GET',
    path,
    summary: 'List a cycle’s updates, newest first',
    answer: z.array(answer),
    async handle(request) {
      const { id: cycle_id, project_id } = await cycleOf(request);
      const updates = await request.reader.list(CycleUpdate, { project_id, cycle_id });
      return updates.toSorted((a, b) => compareByAge(b, a)).map(answerOf);
    },
  }),
  projectRoute({
    permission,
    method: 'POST',
    path,
    summary: 'Post an update on a cycle',
    body: ignoringReadOnly(newCycleUpdate, answer),
    answer,
    status: 201,
    async handle(request) {
      const { id: cycle_id } = await cycleOf(request);
      const id = request.attempt.newId();
      const done = await request.mutate(postCycleUpdate, { ...request.body, id, cycle_id });
      return answerOf(await rowAfter(request, done, CycleUpdate, id));
    },
  }),
  projectRoute({
    permission,
    method: 'PATCH',
    path: `${path}/{update_id}`,
    summary: 'Change your update',
    body: ignoringReadOnly(cycleUpdatePatch, answer),
    answer,
    async handle(request) {
      const { id } = await updateOf(request);
      const done = await request.mutate(editCycleUpdate, { id, patch: request.body });
      return answerOf(await rowAfter(request, done, CycleUpdate, id));
    },
  }),
  projectRoute({
    permission,
    method: 'DELETE',
    path: `${path}/{update_id}`,
    summary: 'Delete an update',
    async handle(request) {
      await request.mutate(deleteCycleUpdate, { id: (await updateOf(request)).id });
    },
  }),
  projectRoute({
    permission,
    method: 'POST',
    path: `${path}/{update_id}/reactions`,
    summary: 'React to an update',
    body: z.strictObject({ reaction: emoji }),
    answer: updateReactionSchema,
    status: 201,
    async handle(request) {
      const { id } = await updateOf(request);
      const { reaction } = request.body;
      const actor = request.caller.user_id;
      await request.mutate(reactToCycleUpdate, { id, reaction, reacted: true });
      return { id: updateReactionId(id, actor, reaction), actor, reaction };
    },
  }),
  projectRoute({
    permission,
    method: 'DELETE',
    path: `${path}/{update_id}/reactions/{reaction_id}`,
    summary: 'Take back your reaction to an update',
    async handle(request) {
      const { id, reactions } = await updateOf(request);
      const given = reactions.find((one) => one.id === request.param('reaction_id'));
      if (!given) throw notFound('Reaction');
      if (given.actor !== request.caller.user_id) {
        throw new Refusal('forbidden', 'Only the person who reacted can take it back.');
      }
      await request.mutate(reactToCycleUpdate, { id, reaction: given.reaction, reacted: false });
    },
  }),
];
