export interface AuthSearch {
  /** Where to go after signing in: a path of the app. */
  next_path?: string;
  setup_token?: string;
  email?: string;
}

/** The router reads a value such as `42` as a number. */
export function searchText(value: unknown): string | undefined {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

export function validateAuthSearch(search: Record<string, unknown>): AuthSearch {
  const path = searchText(search.next_path) ?? '';
  // Browsers read `//host` and `/\host` as another site, and drop tabs and line breaks first.
  const isOurs = /^\/(?![/\\])\S*$/.test(path);
  return {
    next_path: isOurs ? path : undefined,
    setup_token: searchText(search.setup_token),
    email: searchText(search.email),
  };
}
