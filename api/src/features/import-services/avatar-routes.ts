import {
  IMPORT_SERVICES,
  sourceId,
  type JiraProject,
  type JiraResource,
  type SourceThing,
} from '@slipway/shared-types';
import type { Route } from '../../core/http/route';
import { fetchAvatar } from '../../integrations/importers/live/jira/jira-avatars';
import { connectionOf, inWorkspace, SILO, siloRoute } from './silo-route';

// The browser calls no outside host, so Jira's pictures come through here. A caller names a site
// and a project, and never an address.

type Jira = 'jira' | 'jira-server';

const HEADERS = {
  // An SVG can hold script. In an `img` none runs; opened by itself it is a sandboxed download.
  'Content-Security-Policy': "sandbox; default-src 'none'; frame-ancestors 'none'",
  'Content-Disposition': 'attachment',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Cache-Control': 'private, max-age=3600',
};

function avatarPath(service: Jira, query: Record<string, string>): string {
  return `${SILO}/${service}/avatar/?${new URLSearchParams(query)}`;
}

export function resourceWithAvatar(
  service: Jira,
  workspaceId: string,
  resource: SourceThing,
): JiraResource {
  return { ...resource, avatarUrl: avatarPath(service, { workspaceId, cloudId: resource.id }) };
}

export function projectWithAvatar<Thing extends SourceThing>(
  service: Jira,
  { workspaceId, cloudId }: { workspaceId: string; cloudId?: string },
  project: Thing,
): Thing & Pick<JiraProject, 'avatarUrls'> {
  const query = { workspaceId, ...(cloudId && { cloudId }), projectId: project.id };
  return { ...project, avatarUrls: { '48x48': avatarPath(service, query) } };
}

export const avatarRoutes: Route[] = (['jira', 'jira-server'] as const).map((service) =>
  siloRoute({
    method: 'GET',
    path: `/${service}/avatar`,
    summary: `Get the picture of your site in ${IMPORT_SERVICES[service].name}, or of a project there`,
    query: inWorkspace
      .extend({ cloudId: sourceId.optional(), projectId: sourceId.optional() })
      .strict(),
    sendsFile: true,
    async handle(request) {
      const { ctx, query } = request;
      const { type, bytes } = await fetchAvatar(connectionOf(request, service), query);
      ctx.set({ ...HEADERS, 'Content-Type': type });
      ctx.body = bytes;
    },
  }),
);
