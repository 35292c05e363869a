import { z } from 'zod';
import { id, instant } from '../fields';

const rowFields = {
  id,
  workspace_id: id,
  /** Position in the change log of the row's last change; 0 until the server has stored it. */
  seq: z.int(),
  created_at: instant,
  updated_at: instant,
  created_by: id,
  updated_by: id,
};

export type Row = z.infer<z.ZodObject<typeof rowFields>>;

/** The fields of a row that its entity adds, and its id. */
export type OwnFields<R extends Row> = Omit<R, Exclude<keyof Row, 'id'>>;

export function rowSchema<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<typeof rowFields & Shape> {
  return z.object({ ...rowFields, ...shape });
}

/** Which named set a row is loaded with. The name is the kind, then the value of each field. */
export interface SetRule {
  kind: string;
  /** A set that belongs to a project names `project_id` first. Any other has null there. */
  by: readonly (string | null)[];
  /** A whole-number field that cuts a large set into chunks. */
  chunkedBy?: string;
  /** A browser keeps no row of such a set until it has asked for the set (rule R8). */
  isOnDemand?: boolean;
  /** The set is served only to those who can read the row that its last field names. */
  within?(): Entity;
}

export const REFERENCE_SET = 'reference';

export interface Entity<R extends Row = Row> {
  name: string;
  /** As it starts a sentence: "Issue". */
  noun: string;
  schema: z.ZodType<R>;
  /** Null for a row that never leaves the server and is not logged. */
  set: SetRule | null;
  audiences(row: R): string[];
  /** The user whose audiences depend on this row. */
  grantsTo?(row: R): string;
  /** Fields that a browser finds rows by without scanning them all. */
  lookups?: readonly string[];
  /** The field of another row that counts this one. Mutations keep it up by themselves. */
  countedIn?(row: R): { entity: Entity; id: string; field: string } | undefined;
}

export const inReferenceSet: SetRule = { kind: REFERENCE_SET, by: [] };

export function defineEntity<R extends Row>(entity: Entity<R>): Entity<R> {
  return entity;
}

export function defineServerEntity<R extends Row>(
  entity: Pick<Entity<R>, 'name' | 'noun' | 'schema'>,
): Entity<R> {
  return { ...entity, set: null, audiences: () => [] };
}

export function fieldOf(row: Row, field: string): unknown {
  return (row as Record<string, unknown>)[field];
}
