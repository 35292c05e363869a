import { can, type Project, type Rights } from '@slipway/shared-types';
import { linkOptions, type LinkOptions } from '@tanstack/react-router';
import {
  Archive,
  ChartColumn,
  CircleDot,
  FileText,
  Import,
  Layers2,
  RefreshCw,
  Settings2,
  Trash2,
  type LucideIcon,
} from 'lucide-react';
import { cyclesLink } from '../features/cycles/cycle-links';
import { MODULES } from '../features/modules/module-kit';
import { viewsLink } from '../features/views/view-link';

export interface Place {
  label: string;
  icon: LucideIcon;
  link: LinkOptions;
  shortcut?: string;
}

/** The screens of a project, as the sidebar and the palette offer them. */
export function projectPlaces(slug: string, project: Project, rights: Rights): Place[] {
  const params = { slug, projectId: project.id };
  const issues = linkOptions({ to: '/$slug/projects/$projectId/issues', params });
  const archive = linkOptions({ to: '/$slug/projects/$projectId/archives/issues', params });
  const pages = linkOptions({ to: '/$slug/projects/$projectId/pages', params });
  const intake = linkOptions({ to: '/$slug/projects/$projectId/intake', params });
  const analytics = linkOptions({ to: '/$slug/projects/$projectId/analytics', params });
  const trash = linkOptions({ to: '/$slug/projects/$projectId/trash', params });
  const settings = linkOptions({
    to: '/$slug/projects/$projectId/settings/$section',
    params: { ...params, section: 'general' },
  });
  return [
    { label: 'Issues', icon: CircleDot, link: issues },
    ...(project.cycle_view
      ? [{ label: 'Cycles', icon: RefreshCw, link: cyclesLink(slug, project.id) }]
      : []),
    ...(project.module_view
      ? [{ label: 'Modules', icon: MODULES.icon, link: MODULES.listLink(slug, project.id, false) }]
      : []),
    ...(project.issue_views_view
      ? [{ label: 'Views', icon: Layers2, link: viewsLink(slug, project.id) }]
      : []),
    ...(project.page_view ? [{ label: 'Pages', icon: FileText, link: pages }] : []),
    ...(project.inbox_view ? [{ label: 'Intake', icon: Import, link: intake }] : []),
    { label: 'Analytics', icon: ChartColumn, link: analytics },
    { label: 'Archive', icon: Archive, link: archive },
    ...(can.editProjectWork(rights, project.id)
      ? [{ label: 'Trash', icon: Trash2, link: trash }]
      : []),
    { label: 'Settings', icon: Settings2, link: settings },
  ];
}
