import { can, type Rights } from '@slipway/shared-types';
import { linkOptions } from '@tanstack/react-router';
import {
  BookOpen,
  ChartColumn,
  CircleUserRound,
  FilePen,
  House,
  Inbox,
  Layers,
  Layers2,
  RefreshCw,
} from 'lucide-react';
import { pagesLink } from '../features/pages/page-link';
import { WIKI } from '../features/pages/use-page-home';
import { viewsLink } from '../features/views/view-link';
import type { Place } from './project-places';

/** The lists that span all of the user's projects, as the sidebar and the palette offer them. */
export function workspacePlaces(slug: string, rights: Rights): Place[] {
  const view = (viewId: string): Place['link'] =>
    linkOptions({ to: '/$slug/workspace-views/$viewId', params: { slug, viewId } });
  return [
    {
      label: 'Home',
      icon: House,
      shortcut: 'G then H',
      link: linkOptions({ to: '/$slug/home', params: { slug } }),
    },
    {
      label: 'Inbox',
      icon: Inbox,
      shortcut: 'G then I',
      link: linkOptions({ to: '/$slug/inbox', params: { slug } }),
    },
    { label: 'My issues', icon: CircleUserRound, link: view('assigned'), shortcut: 'G then M' },
    { label: 'All issues', icon: Layers, link: view('all-issues'), shortcut: 'G then A' },
    {
      label: 'Views',
      icon: Layers2,
      link: { ...viewsLink(slug, null), activeOptions: { exact: true } },
      shortcut: 'G then V',
    },
    ...(can.createPage(rights, null)
      ? [{ label: WIKI, icon: BookOpen, link: pagesLink(slug, null), shortcut: 'G then W' }]
      : []),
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
