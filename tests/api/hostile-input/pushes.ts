import { entities, mutations } from '@slipway/shared-types';
import { z } from 'zod';
import { Random } from '../../sync/simulation/random';
import { randomCall } from '../../sync/simulation/random-call';
import { changed, fieldsOf, hostileChange } from './fields';
import { drawn, SEED, shareOf } from './runs';
import { hostileValueFor } from './values';

const isRemoval = ({ name }) => /\.(delete|remove|leave|archive)/.test(name);

/** What takes rows away comes last, so that the others find some. */
export const MUTATIONS = [...mutations.values()].toSorted(
  (a, b) => isRemoval(a) - isRemoval(b) || (a.name < b.name ? -1 : 1),
);

/** The rows of the workspace and of its first project, for calls to name. */
export async function rowsOf({ server, workspace, project, admin }) {
  const all = new Map();
  for (const entity of entities.values()) {
    const rows = await server.services.tables.list(entity, workspace.id, { where: {} });
    const isNear = (row) =>
      (entity.name === 'project' ? row.id : (row.project_id ?? project.id)) === project.id;
    // The caller must not lose their own rights.
    const isOwn = (row) => [row.id, row.member_id].includes(admin.id);
    all.set(entity, rows.filter((row) => isNear(row) && !isOwn(row)).slice(-20));
  }
  return { list: (entity) => all.get(entity) };
}

/** Valid arguments for a mutation, each with one hostile value. */
export function hostileArguments(mutation, rows) {
  const fields = fieldsOf(z.toJSONSchema(mutation.args, { io: 'input', unrepresentable: 'any' }));
  const random = new Random(`${SEED}:${mutation.name}`);
  return drawn(mutation.name, hostileChange(fields, hostileValueFor), shareOf(fields)).map(
    (change) => changed(randomCall(random, rows, [mutation]).args, change),
  );
}
