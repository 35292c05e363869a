import {
  Favorite,
  FAVORED,
  favoriteId,
  favoriteKind,
  Publication,
  publicationId,
  publishedKind,
  type FavoriteKind,
  type Row,
} from '@slipway/shared-types';
import { z } from 'zod';
import type { Feature } from '../../core/feature';
import type { Route } from '../../core/http/route';
import type { PublicScope } from '../../core/http/scopes';

/** The kind whose every field an answer has. */
function kindOf({ shape }: z.ZodObject): FavoriteKind | undefined {
  return favoriteKind.options.find((kind) => {
    const { schema } = FAVORED[kind];
    return (
      schema instanceof z.ZodObject && Object.keys(schema.shape).every((field) => field in shape)
    );
  });
}

async function withMarks(
  { services, ctx }: PublicScope,
  kind: FavoriteKind,
  rows: Row[],
): Promise<object[]> {
  const [first] = rows;
  if (!first) return rows;
  const userId = String(ctx.state.user_id);
  const published = publishedKind.safeParse(kind).data;
  const reader = await services.access.readerOf(first.workspace_id, userId);
  const [stars, publications] = await Promise.all([
    reader.getMany(
      Favorite,
      rows.map(({ id }) => favoriteId(userId, kind, id)),
    ),
    published
      ? reader.getMany(
          Publication,
          rows.map(({ id }) => publicationId(published, id)),
        )
      : [],
  ]);
  return rows.map((row) => {
    const anchor = publications.find((one) => one.entity_identifier === row.id)?.anchor ?? null;
    const is_favorite = stars.some((one) => one.entity_identifier === row.id);
    return { ...row, is_favorite, ...(published && { anchor }) };
  });
}

function marked(route: Route): Route {
  const isList = route.answer instanceof z.ZodArray;
  const one = route.answer instanceof z.ZodArray ? route.answer.element : route.answer;
  if (!(one instanceof z.ZodObject)) return route;
  const kind = kindOf(one);
  if (!kind) return route;
  const anchor = publishedKind.safeParse(kind).success ? { anchor: z.string().nullable() } : {};
  const answer = one.extend({ is_favorite: z.boolean(), ...anchor });
  return {
    ...route,
    answer: isList ? z.array(answer) : answer,
    async serve(scope) {
      const rows = [await route.serve(scope)].flat() as Row[];
      const whole = await withMarks(scope, kind, rows);
      return isList ? whole : whole[0];
    },
  };
}

/** Adds `is_favorite` and `anchor` to each project, view, page, cycle and module that it answers with. */
export function withMarkedAnswers(feature: Feature): Feature {
  return { ...feature, routes: feature.routes?.map(marked) };
}
