import {
  can,
  Comment,
  defineServerEntity,
  fieldOf,
  fields,
  invalidField,
  Member,
  Refusal,
  rowSchema,
  type Entity,
  type ErrorBody,
  type Mutation,
  type Row,
  type Transaction,
} from '@slipway/shared-types';
import { z } from 'zod';
import { defineTable } from '../../core/database/tables';
import type { Services } from '../../core/services';
import type { Shape } from './plane-shapes';

export const externalFields = {
  external_source: fields.optionalName.nullish(),
  external_id: fields.optionalName.nullish(),
};

export const authorFields = {
  created_at: z.iso.datetime({ offset: true }).optional(),
  created_by: fields.id.nullish().describe('Honoured for admins of the project'),
};

/** Where a script says that a row comes from. */
export const provenanceSchema = z.object({ ...externalFields, ...authorFields });
type Provenance = z.infer<typeof provenanceSchema>;

const originSchema = rowSchema({
  entity: z.string(),
  external_source: z.string().nullable(),
  external_id: z.string().nullable(),
});

/** A row's name in another system, under that row's id. */
export const Origin = defineServerEntity<z.infer<typeof originSchema>>({
  name: 'origin',
  noun: 'External id',
  schema: originSchema,
});

export const originTable = defineTable(Origin, {
  indexes: [[{ workspace_id: 1, external_id: 1 }]],
});

class Repeated extends Refusal {
  constructor(
    noun: string,
    private readonly id: string,
  ) {
    super('conflict', `${noun} with the same external id and external source already exists.`);
  }

  override toBody(): ErrorBody & { id: string } {
    return { ...super.toBody(), id: this.id };
  }
}

/** An external id is used once in a project. A row that has gone gives its own up. */
function demandUnused(
  tx: Transaction,
  entity: Entity,
  id: string,
  projectId: unknown,
  given: Provenance,
): void {
  const { external_source, external_id } = given;
  if (!external_source || !external_id) return;
  for (const origin of tx.list(Origin, {
    where: { entity: entity.name, external_source, external_id },
  })) {
    const other = origin.id === id ? undefined : tx.get(entity, origin.id);
    if (other && fieldOf(other, 'project_id') === projectId)
      throw new Repeated(entity.noun, other.id);
  }
}

function noteAuthor(tx: Transaction, entity: Entity, row: Row, given: Provenance): void {
  const mayCredit = can.manageProject(tx.rights, String(fieldOf(row, 'project_id')));
  const author = mayCredit ? given.created_by : undefined;
  if (author && !tx.get(Member, author))
    throw invalidField('created_by', '“created_by” must be someone in this workspace.');
  tx.put(entity, {
    ...row,
    ...(given.created_at && { created_at: new Date(given.created_at).toISOString() }),
    ...(author && { created_by: author }),
    ...(author && entity.name === Comment.name && { actor: author }),
  });
}

/** The mutation, and in the same commit where its row comes from. */
export function withProvenance(
  mutation: Mutation,
  entity: Entity,
  { id, projectId }: { id: string; projectId?: string },
  given: Provenance,
): Mutation {
  return {
    ...mutation,
    run(tx, args) {
      const known = tx.get(Origin, id);
      const {
        external_source = known?.external_source ?? null,
        external_id = known?.external_id ?? null,
      } = given;
      const external = { external_source, external_id };
      // First, so that a repeat is told the id and not that its name is taken.
      demandUnused(tx, entity, id, projectId, external);
      mutation.run(tx, args);
      if (known) tx.update(Origin, known, external);
      else if (external_source || external_id)
        tx.create(Origin, { id, entity: entity.name, ...external });
      const row = tx.get(entity, id);
      if (row && (given.created_at || given.created_by)) noteAuthor(tx, entity, row, given);
    },
  };
}

export async function withOrigins(
  { tables }: Services,
  workspaceId: string,
  shapes: Shape[],
): Promise<Shape[]> {
  const found = await tables.getMany(
    Origin,
    workspaceId,
    shapes.map(({ id }) => id),
  );
  const origins = new Map(found.map((origin) => [origin.id, origin]));
  return shapes.map((shape) => {
    const { external_source = null, external_id = null } = origins.get(shape.id) ?? {};
    return { ...shape, external_source, external_id };
  });
}
