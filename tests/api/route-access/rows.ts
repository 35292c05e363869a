import { newId } from '@slipway/shared-types';

// A row is `[statuses, prepare]`: the status that each caller gets (signed out, outsider, guest,
// member, admin), and a function of the caller that sets one call up. That resolves to the values
// of the path's parameters, and `body`, `query`, `alone` (on a sign-in of its own) and `asNewcomer`
// (on an account of its own).

/** Filled in before the first test. */
export const team = {};

export const anyone = (status) => [status, status, status, status, status];
export const signedIn = (status) => [401, status, status, status, status];
export const guests = (status) => [401, 404, status, status, status];
export const members = (status) => [401, 404, 403, status, status];
export const admins = (status) => [401, 404, 403, 403, status];

export const unique = () => `x${newId().slice(0, 8)}`;
export const named = () => ({ name: unique() });
export const sending = (body) => async () => ({ body: body() });
export const create = (path) => team.admin.post(`${team.P}/${path}/`, named());
export const existing = (path, body) => async () => ({
  id: (await create(path)).id,
  body: body?.(),
});

export function crud(path, remove = members) {
  return {
    [`GET P/${path}/`]: [guests(200)],
    [`POST P/${path}/`]: [members(201), sending(named)],
    [`GET P/${path}/{id}/`]: [guests(200), existing(path)],
    [`PATCH P/${path}/{id}/`]: [members(200), existing(path, named)],
    [`DELETE P/${path}/{id}/`]: [remove(204), existing(path)],
  };
}
