/** The path that Slipway is served under, without a trailing slash: '' or '/tracker'. */
export const basePath = new URL(document.baseURI).pathname.replace(/\/$/, '');

/** The whole address of one of the app's own paths, for fetching or for sharing. */
export function absoluteUrl(path: string): string {
  return `${location.origin}${basePath}${path}`;
}

/** Keeps the stored data of two installations on one host apart. */
export function storageName(...parts: string[]): string {
  return [`slipway${encodeURIComponent(basePath)}`, ...parts].join(':');
}
