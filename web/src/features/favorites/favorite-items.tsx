import {
  compareFavorites,
  Cycle,
  Favorite,
  FAVORED,
  Module,
  Page,
  Project,
  View,
  type FavoriteKind,
  type Favored,
  type ProjectFeature,
} from '@slipway/shared-types';
import { linkOptions, type LinkOptions } from '@tanstack/react-router';
import { Layers2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useChangesOf, useRows } from '../../data/use-rows';
import { CYCLES } from '../cycles/cycle-kit';
import { MODULES } from '../modules/module-kit';
import { PageIcon } from '../pages/page-icon';
import { pageLink } from '../pages/page-link';
import { ProjectIcon } from '../projects/project-icon';
import { viewLink } from '../views/view-link';

export interface FavoriteItem {
  row: Favorite;
  name: string;
  /** A folder has neither. */
  icon?: ReactElement;
  link?: LinkOptions;
}

const FEATURES: Partial<Record<FavoriteKind, ProjectFeature>> = {
  view: 'issue_views_view',
  page: 'page_view',
  cycle: 'cycle_view',
  module: 'module_view',
};

function lookOf(
  slug: string,
  kind: FavoriteKind,
  subject: Favored,
): Pick<FavoriteItem, 'icon' | 'link'> {
  if (kind === 'view') return { icon: <Layers2 />, link: viewLink(slug, subject as View) };
  if (kind === 'page')
    return { icon: <PageIcon page={subject as Page} />, link: pageLink(slug, subject as Page) };
  if (kind === 'project') {
    const link = linkOptions({
      to: '/$slug/projects/$projectId/issues',
      params: { slug, projectId: subject.id },
    });
    return { icon: <ProjectIcon project={subject as Project} />, link };
  }
  const kit = kind === 'cycle' ? CYCLES : MODULES;
  return { icon: <kit.icon />, link: kit.link(slug, subject as Cycle) };
}

/** The user's folders, and those of their favourites that can be opened, in order. */
export function useFavoriteItems(): FavoriteItem[] {
  const { slug, client } = useSession();
  useChangesOf(Project);
  useChangesOf(View);
  useChangesOf(Page);
  useChangesOf(Cycle);
  useChangesOf(Module);
  return useRows(Favorite)
    .toSorted(compareFavorites)
    .flatMap((row): FavoriteItem | [] => {
      const { entity_type: kind, entity_identifier, project_id } = row;
      if (kind === 'folder') return { row, name: row.name };
      const subject = client.replica.get(FAVORED[kind], entity_identifier ?? '');
      const [project, feature] = [client.replica.get(Project, project_id ?? ''), FEATURES[kind]];
      if (!subject || subject.archived_at || (project && feature && !project[feature])) return [];
      return { row, name: subject.name || 'Untitled', ...lookOf(slug, kind, subject) };
    });
}
