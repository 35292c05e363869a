import { z } from 'zod';
import type { Connection, Picture } from '../service-client';
import { ServiceError } from '../service-error';
import { JiraApi, RESOURCES_PATH } from './jira-api';
import { jiraId } from './jira-shapes';

const LIMITS = {
  kilobytes: 256,
  types: [
    'image/svg+xml',
    'image/png',
    'image/jpeg',
    'image/gif',
    'image/x-icon',
    'image/vnd.microsoft.icon',
  ],
};

const SITE_ICON = '/favicon.ico';

const resource = z.object({ id: jiraId, url: z.url(), avatarUrl: z.string().nullish() });

/** Atlassian may name a picture on a host of its own. That is not asked: the site's icon serves. */
async function siteAvatarAddress(connection: Connection, cloudId?: string): Promise<string> {
  const { client } = new JiraApi(connection);
  const { kind, site } = await client.credential();
  if (kind === 'token') return site + SITE_ICON;
  const sites = await client.json(RESOURCES_PATH, z.array(resource));
  const found = sites.find(({ id }) => id === cloudId);
  if (!found) throw new ServiceError('The connected account has no such Jira site.');
  const { origin } = new URL(found.url);
  return found.avatarUrl?.startsWith(`${origin}/`) ? found.avatarUrl : origin + SITE_ICON;
}

/** A project's picture, 48 by 48, or else the site's. Only the connected site is asked. */
export async function fetchAvatar(
  connection: Connection,
  { cloudId, projectId }: { cloudId?: string; projectId?: string },
): Promise<Picture> {
  const { client, isCloud } = new JiraApi(connection, cloudId);
  if (!projectId) return client.picture(await siteAvatarAddress(connection, cloudId), LIMITS);
  const path = isCloud
    ? `/rest/api/3/universal_avatar/view/type/project/owner/${projectId}?size=large`
    : `/secure/projectavatar?size=large&pid=${projectId}`;
  return client.picture(path, LIMITS);
}
