import type { Project } from '@slipway/shared-types';
import { linkOptions, type LinkOptions } from '@tanstack/react-router';
import { Archive, CircleDot, FileText, Settings2, type LucideIcon } from 'lucide-react';

export interface Place {
  label: string;
  icon: LucideIcon;
  link: LinkOptions;
}

/** The screens of a project, as the sidebar and the palette offer them. */
export function projectPlaces(slug: string, project: Project): Place[] {
  const params = { slug, projectId: project.id };
  const issues = linkOptions({ to: '/$slug/projects/$projectId/issues', params });
  const archive = linkOptions({ to: '/$slug/projects/$projectId/archives/issues', params });
  const pages = linkOptions({ to: '/$slug/projects/$projectId/pages', params });
  const settings = linkOptions({
    to: '/$slug/projects/$projectId/settings/$section',
    params: { ...params, section: 'general' },
  });
  return [
    { label: 'Issues', icon: CircleDot, link: issues },
    ...(project.page_view ? [{ label: 'Pages', icon: FileText, link: pages }] : []),
    { label: 'Archive', icon: Archive, link: archive },
    { label: 'Settings', icon: Settings2, link: settings },
  ];
}
