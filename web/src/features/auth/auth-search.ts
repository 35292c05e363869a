import { localPath } from '@slipway/shared-types';

export interface AuthSearch {
  /** Where to go after signing in: a path of the app. */
  next_path?: string;
  setup_token?: string;
  email?: string;
  /** Of a link that resets a password. */
  token?: string;
  /** Why a provider's sign-in did not go through. */
  error_code?: number;
}

/** The router reads a value such as `42` as a number. */
export function searchText(value: unknown): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

export function validateAuthSearch(search: Record<string, unknown>): AuthSearch {
  return {
    next_path: localPath(searchText(search.next_path)),
    setup_token: searchText(search.setup_token),
    email: searchText(search.email),
    token: searchText(search.token),
    error_code: Number(search.error_code) || undefined,
  };
}

/** The token of the invitation that a newcomer is on the way to. */
export function invitationTokenIn(nextPath = ''): string | undefined {
  return /^\/workspace-invitations\?.*\btoken=(?:%22)?(\w+)/.exec(nextPath)?.[1];
}
