import { z } from 'zod';

/** What a column of an imported table can hold. `property` makes a custom property of it. */
export const columnField = z.enum([
  'title',
  'description',
  'status',
  'priority',
  'assignees',
  'labels',
  'type',
  'estimate',
  'start',
  'target',
  'cycle',
  'modules',
  'id',
  'parent',
  'blocked_by',
  'blocking',
  'comments',
  'links',
  'author',
  'created',
  'updated',
  'completed',
  'property',
]);
export type ColumnField = z.infer<typeof columnField>;

const REPEATABLE: readonly ColumnField[] = [
  'description',
  'assignees',
  'labels',
  'modules',
  'blocked_by',
  'blocking',
  'comments',
  'links',
  'property',
];

/** Whether several columns can fill this field. */
export function isRepeatableColumn(field: ColumnField): boolean {
  return REPEATABLE.includes(field);
}
