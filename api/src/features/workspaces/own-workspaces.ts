import { compareText } from '@slipway/shared-types';
import type { UserScope } from '../../core/http/scopes';
import type { Reader } from '../../core/reads/reader';
import { membershipsOf } from '../auth/entering';

/** One for each workspace of the caller's, in the order of joining. A token has only its own. */
export async function ownReaders({ services, caller }: UserScope): Promise<Reader[]> {
  const memberships = (await membershipsOf(services, caller.user_id))
    .filter(({ workspace_id }) => (caller.workspace_id ?? workspace_id) === workspace_id)
    .toSorted((a, b) => compareText(a.created_at, b.created_at));
  return Promise.all(memberships.map((row) => services.access.readerOf(row.workspace_id, row.id)));
}
