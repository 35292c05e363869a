/** The path that Slipway is served under, without a trailing slash: '' or '/tracker'. */
// Unit tests import this where there is no document.
export const basePath = new URL(
  globalThis.document?.baseURI ?? 'http://localhost/',
).pathname.replace(/\/$/, '');

/** The whole address of one of the app's own paths, for fetching or for sharing. */
export function absoluteUrl(path: string): string {
  return `${location.origin}${basePath}${path}`;
}

/** Keeps the stored data of two installations on one host apart. */
export function storageName(...parts: string[]): string {
  return [`slipway${encodeURIComponent(basePath)}`, ...parts].join(':');
}
