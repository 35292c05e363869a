import { linkOptions } from '@tanstack/react-router';
import { ChartColumn, CircleUserRound, FilePen, Layers, Layers2, RefreshCw } from 'lucide-react';
import { viewsLink } from '../features/views/view-link';
import type { Place } from './project-places';

/** The lists that span all of the user's projects, as the sidebar and the palette offer them. */
export function workspacePlaces(slug: string): Place[] {
  const view = (viewId: string): Place['link'] =>
    linkOptions({ to: '/$slug/workspace-views/$viewId', params: { slug, viewId } });
  return [
    { label: 'My issues', icon: CircleUserRound, link: view('assigned'), shortcut: 'G then M' },
    { label: 'All issues', icon: Layers, link: view('all-issues'), shortcut: 'G then A' },
    {
      label: 'Views',
      icon: Layers2,
      link: { ...viewsLink(slug, null), activeOptions: { exact: true } },
      shortcut: 'G then V',
    },
    {
      label: 'Active cycles',
      icon: RefreshCw,
      shortcut: 'G then C',
      link: linkOptions({ to: '/$slug/active-cycles', params: { slug } }),
    },
    {
      label: 'Drafts',
      icon: FilePen,
      shortcut: 'G then D',
      link: linkOptions({ to: '/$slug/drafts', params: { slug } }),
    },
    {
      label: 'Analytics',
      icon: ChartColumn,
      link: linkOptions({ to: '/$slug/analytics', params: { slug } }),
    },
  ];
}
