import { fields, parseIssueKey } from '@slipway/shared-types';

export type OwnAddress =
  | { entity: 'issue' | 'page'; id: string; projectId: string | undefined }
  | { entity: 'issue'; key: string };

const PATH = /^(?:projects\/([^/]+)\/)?(issues|pages|browse)\/([^/]+)\/?$/;

/** The issue or page that a text is the address of. `home` is the workspace's address. */
export function parseOwnAddress(text: string, home: string): OwnAddress | undefined {
  if (!text.startsWith(`${home}/`) || /\s/.test(text)) return undefined;
  const { origin, pathname, searchParams, hash } = new URL(text);
  // A chip would lose the place in the page, its version or its thread.
  if (hash || searchParams.has('version') || searchParams.has('thread')) return undefined;
  const path = `${origin}${pathname}`.slice(home.length + 1);
  const peeked = fields.id.safeParse(searchParams.get('peek')).data;
  if (peeked)
    return { entity: 'issue', id: peeked, projectId: /^projects\/([^/]+)/.exec(path)?.[1] };

  const [, projectId, kind, name = ''] = PATH.exec(path) ?? [];
  if (kind === 'browse') {
    const key = new URLSearchParams(`key=${name}`).get('key') ?? '';
    return parseIssueKey(key) && { entity: 'issue', key };
  }
  const id = fields.id.safeParse(name).data;
  return id ? { entity: kind === 'pages' ? 'page' : 'issue', id, projectId } : undefined;
}
