import {
  compareFavorites,
  Favorite,
  FAVORED,
  favoriteKind,
  favoriteSchema,
  type Where,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { WorkspaceScope } from '../../core/http/scopes';

export const favoriteAnswer = favoriteSchema.extend({
  entity_data: z.object({ name: z.string() }).nullable(),
});

/** The caller's, in order, without those whose subject they cannot read now. */
export async function listFavorites(
  { reader, caller }: WorkspaceScope,
  where: Where<Favorite>,
): Promise<z.infer<typeof favoriteAnswer>[]> {
  const rows = await reader.list(Favorite, { ...where, created_by: caller.user_id });
  const reading = favoriteKind.options.map((kind) => {
    const ids = rows.flatMap((row) => (row.entity_type === kind && row.entity_identifier) || []);
    return ids.length > 0 ? reader.getMany(FAVORED[kind], ids) : [];
  });
  const names = new Map((await Promise.all(reading)).flat().map(({ id, name }) => [id, name]));
  return rows.toSorted(compareFavorites).flatMap((row): z.infer<typeof favoriteAnswer> | [] => {
    if (row.is_folder) return { ...row, entity_data: null };
    const name = names.get(row.entity_identifier ?? '');
    return name === undefined ? [] : { ...row, name, entity_data: { name } };
  });
}
