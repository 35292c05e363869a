import type { Page } from '@slipway/shared-types';
import { linkOptions, type LinkOptions } from '@tanstack/react-router';

export function pageLink(
  slug: string,
  { id: pageId, project_id: projectId }: Pick<Page, 'id' | 'project_id'>,
  search?: { thread?: string },
): LinkOptions {
  if (!projectId)
    return linkOptions({ to: '/$slug/pages/$pageId', params: { slug, pageId }, search });
  const params = { slug, projectId, pageId };
  return linkOptions({ to: '/$slug/projects/$projectId/pages/$pageId', params, search });
}

export function pagesLink(slug: string, projectId: string | null): LinkOptions {
  if (!projectId) return linkOptions({ to: '/$slug/pages', params: { slug } });
  return linkOptions({ to: '/$slug/projects/$projectId/pages', params: { slug, projectId } });
}

export function trashLink(slug: string, projectId: string | null): LinkOptions {
  if (!projectId) return linkOptions({ to: '/$slug/trash', params: { slug } });
  return linkOptions({ to: '/$slug/projects/$projectId/trash', params: { slug, projectId } });
}
