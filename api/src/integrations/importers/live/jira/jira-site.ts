const SCREENS = /\/(browse|secure|projects|plugins|issues|rest|login\.jsp)(\/.*)?$/;

/** The site that a user means, who may paste its name, its host, or the address of any screen. */
export function jiraSiteOf(typed: string, isCloud: boolean): string | undefined {
  const text = typed.trim();
  const host = isCloud && /^[a-z\d-]+$/i.test(text) ? `${text}.atlassian.net` : text;
  const address = /^[a-z]+:\/\//i.test(host) ? host : `https://${host}`;
  if (!URL.canParse(address)) return undefined;
  const { protocol, origin, pathname } = new URL(address);
  if (!/^https?:$/.test(protocol)) return undefined;
  // Only Server can be installed under a path.
  return isCloud ? origin : origin + pathname.replace(SCREENS, '').replace(/\/+$/, '');
}
