import { linkOptions } from '@tanstack/react-router';
import { CircleUserRound, FilePen, Layers } from 'lucide-react';
import type { Place } from './project-places';

/** The lists that span all of the user's projects, as the sidebar and the palette offer them. */
export function workspacePlaces(slug: string): Place[] {
  const view = (viewId: string): Place['link'] =>
    linkOptions({ to: '/$slug/workspace-views/$viewId', params: { slug, viewId } });
  return [
    { label: 'My issues', icon: CircleUserRound, link: view('assigned'), shortcut: 'G then M' },
    { label: 'All issues', icon: Layers, link: view('all-issues'), shortcut: 'G then A' },
    {
      label: 'Drafts',
      icon: FilePen,
      shortcut: 'G then D',
      link: linkOptions({ to: '/$slug/drafts', params: { slug } }),
    },
  ];
}
