import type { View } from '@slipway/shared-types';
import { linkOptions, type LinkOptions } from '@tanstack/react-router';

export function viewLink(
  slug: string,
  { id, project_id }: Pick<View, 'id' | 'project_id'>,
): LinkOptions {
  if (!project_id)
    return linkOptions({ to: '/$slug/workspace-views/$viewId', params: { slug, viewId: id } });
  const params = { slug, projectId: project_id, viewId: id };
  return linkOptions({ to: '/$slug/projects/$projectId/views/$viewId', params });
}

export function viewsLink(slug: string, projectId: string | null): LinkOptions {
  if (!projectId) return linkOptions({ to: '/$slug/workspace-views', params: { slug } });
  return linkOptions({ to: '/$slug/projects/$projectId/views', params: { slug, projectId } });
}
