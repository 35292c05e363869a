import {
  Issue,
  IssueType,
  Label,
  Member,
  MemberContact,
  Project,
  State,
  Workspace,
  type Entity,
} from '@slipway/shared-types';
import type { Reader } from '../../core/reads/reader';
import { shapeOf, userShape, type Shape } from './plane-shapes';

export type Rows = Pick<Reader, 'getMany'>;
type Load = (rows: Rows, ids: string[]) => Promise<Shape[]>;

export const loadUsers: Load = async (rows, ids) => {
  const emails = new Map(
    (await rows.getMany(MemberContact, ids)).map((one) => [one.id, one.email]),
  );
  return (await rows.getMany(Member, ids)).map((member) =>
    userShape(member, emails.get(member.id)),
  );
};

function loading(entity: Entity): Load {
  return async (rows, ids) => (await rows.getMany(entity, ids)).map((row) => shapeOf(entity, row));
}

const PEOPLE = 'assignees created_by updated_by actor owned_by lead members member project_lead';

const LOADS = new Map<string, Load>([
  ['state', loading(State)],
  ['labels', loading(Label)],
  ['project', loading(Project)],
  ['workspace', loading(Workspace)],
  ['parent', loading(Issue)],
  ['issue', loading(Issue)],
  ['type', loading(IssueType)],
  ...PEOPLE.split(' ').map((field): [string, Load] => [field, loadUsers]),
]);

/** Puts objects in place of the ids in some fields. One that cannot be read is only its id. */
export async function expand(
  rows: Rows,
  shapes: Shape[],
  fields: readonly string[],
): Promise<Shape[]> {
  const expanded = shapes.map((shape) => ({ ...shape }));
  for (const field of new Set(fields)) {
    const load = LOADS.get(field);
    const ids = shapes.flatMap((shape) => shape[field]).filter((id) => typeof id === 'string');
    if (!load || ids.length === 0) continue;
    const found = new Map((await load(rows, [...new Set(ids)])).map((one) => [one.id, one]));
    const objectOf = (id: string): object => found.get(id) ?? { id };
    for (const shape of expanded) {
      const value = shape[field];
      if (Array.isArray(value)) shape[field] = value.map(objectOf);
      else if (typeof value === 'string') shape[field] = objectOf(value);
    }
  }
  return expanded;
}
