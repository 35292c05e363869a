import { LIMITS, type codeLinkFields } from '@slipway/shared-types';
import { z } from 'zod';
import { firstLine } from '../integrations/text';
import { closedKeysIn, keysIn } from './issue-keys';

/** What an event says of one branch, commit or request, whichever host it is from. */
export interface Sighting {
  link: Omit<z.infer<typeof codeLinkFields>, 'host' | 'resolves'>;
  keys: string[];
  /** Those of the keys whose issues it moves. */
  resolvedKeys: string[];
}

/** It ends up in a link on a page. */
export const webAddress = z.url({ protocol: /^https?$/ });

/** GitLab also writes "2026-01-02 03:04:05 UTC". */
export const hostTime = z
  .string()
  .refine((text) => !Number.isNaN(Date.parse(text)), 'must be a time')
  .transform((text) => new Date(text).toISOString());

export const pushSchema = z.object({
  ref: z.string(),
  after: z.string(),
  commits: z.array(
    z.object({
      id: z.string(),
      message: z.string(),
      url: webAddress,
      author: z.object({ name: z.string() }),
    }),
  ),
});

interface Origin {
  repository: string;
  /** A branch's address starts with this. */
  treeUrl: string;
  author: string;
  at: string;
}

export function branchSighting(origin: Origin, name: string, isDeleted: boolean): Sighting {
  const { repository, treeUrl, author, at: reported_at } = origin;
  const url = `${treeUrl}/${name.split('/').map(encodeURIComponent).join('/')}`;
  const shown = { title: firstLine(name, LIMITS.name), reference: '', url, repository, author };
  return {
    link: { ...shown, kind: 'branch', status: isDeleted ? 'deleted' : 'pushed', reported_at },
    keys: keysIn(name),
    resolvedKeys: [],
  };
}

export function pushSightings(origin: Origin, push: z.infer<typeof pushSchema>): Sighting[] {
  const [, branch] = /^refs\/heads\/(.+)$/.exec(push.ref) ?? [];
  if (!branch) return [];
  const commits = push.commits.map(({ id, message, url, author }): Sighting => ({
    link: {
      kind: 'commit',
      status: 'pushed',
      repository: origin.repository,
      reference: id.slice(0, 7),
      title: firstLine(message, LIMITS.name),
      url,
      author: author.name,
      reported_at: origin.at,
    },
    keys: keysIn(message),
    resolvedKeys: [],
  }));
  return [branchSighting(origin, branch, /^0+$/.test(push.after)), ...commits];
}

/** A key in the description alone links the request, and moves the issue only after "fixes". */
export function requestSighting(
  link: Omit<Sighting['link'], 'kind'>,
  branch: string,
  description: string,
): Sighting {
  const resolvedKeys = [...keysIn(`${branch} ${link.title}`), ...closedKeysIn(description)];
  return {
    link: { ...link, kind: 'pull_request', title: firstLine(link.title, LIMITS.name) },
    keys: [...new Set([...resolvedKeys, ...keysIn(description)])],
    resolvedKeys,
  };
}
