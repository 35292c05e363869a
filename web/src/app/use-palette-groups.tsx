import { Member, State, View, viewName } from '@slipway/shared-types';
import { useNavigate } from '@tanstack/react-router';
import { Layers2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useSession } from '../data/session-context';
import { useRights, useRows } from '../data/use-rows';
import { CYCLES } from '../features/cycles/cycle-kit';
import { MemberAvatar } from '../features/members/member-avatar';
import { MODULES } from '../features/modules/module-kit';
import { PageIcon } from '../features/pages/page-icon';
import { pageLink } from '../features/pages/page-link';
import { pageTitle } from '../features/pages/page-title';
import { WIKI } from '../features/pages/use-page-home';
import type { PlanKit } from '../features/planning/plan-kit';
import { ProjectIcon } from '../features/projects/project-icon';
import { useJoinedProjects } from '../features/projects/use-projects';
import type { Found } from '../features/search/use-found';
import { StateIcon } from '../features/states/state-icon';
import { viewLink } from '../features/views/view-link';
import { currentCommands } from '../ui/commands';
import { searchItems } from '../ui/text-search';
import { projectPlaces } from './project-places';
import { workspacePlaces } from './workspace-places';

export const MOST_PER_GROUP = 12;

export interface PaletteItem {
  id: string;
  label: string;
  icon: ReactNode;
  hint?: string;
  /** A second line, such as the words that matched. */
  detail?: string | null;
  shortcut?: string;
  run(): unknown;
}

export interface PaletteGroup {
  heading: string;
  items: readonly PaletteItem[];
}

function commandItems(): PaletteItem[] {
  return currentCommands()
    .filter((command) => !command.isHidden)
    .map(({ label, icon: Icon, shortcuts, run }, index) => ({
      id: `command:${index}`,
      label,
      icon: Icon && <Icon />,
      shortcut: shortcuts?.[0],
      run,
    }));
}

function usePlanItems({ kind, entity, icon: Icon, link }: PlanKit): PaletteItem[] {
  const { slug } = useSession();
  const navigate = useNavigate();
  const projects = useJoinedProjects();
  return useRows(entity, { archived_at: null }).flatMap((plan) => {
    const project = projects.find(({ id }) => id === plan.project_id);
    if (!project?.[`${kind}_view`]) return [];
    const run = (): unknown => navigate(link(slug, plan));
    return { id: plan.id, label: plan.name, icon: <Icon />, hint: project.name, run };
  });
}

/** What the palette offers for a query. */
export function usePaletteGroups(query: string, found: Found): PaletteGroup[] {
  const { slug, client } = useSession();
  const rights = useRights();
  const navigate = useNavigate();
  const projects = useJoinedProjects();
  const [commands] = useState(commandItems);

  const lists = workspacePlaces(slug, rights).map(({ label, icon: Icon, link }) => ({
    id: `list:${label}`,
    label,
    icon: <Icon />,
    run: () => navigate(link),
  }));
  const places = projects.flatMap((project) =>
    projectPlaces(slug, project, rights).map(({ label, icon: Icon, link }) => ({
      id: `${project.id}:${label}`,
      label: `${project.name} › ${label}`,
      icon: project.logo_props ? <ProjectIcon project={project} /> : <Icon />,
      hint: project.identifier,
      run: () => navigate(link),
    })),
  );
  const issues = found.issues.map(({ row: issue, key, excerpt }) => {
    const state = client.replica.get(State, issue.state_id);
    const params = { slug, projectId: issue.project_id, issueId: issue.id };
    return {
      id: issue.id,
      label: issue.name,
      icon: state && <StateIcon state={state} />,
      hint: issue.archived_at ? `Archived · ${key}` : key,
      detail: excerpt,
      run: () => navigate({ to: '/$slug/projects/$projectId/issues/$issueId', params }),
    };
  });
  const pageItems = found.pages.map(({ row: page, excerpt }) => ({
    detail: excerpt,
    id: page.id,
    label: pageTitle(page),
    icon: <PageIcon page={page} />,
    hint: `${page.archived_at ? 'Archived · ' : ''}${projects.find(({ id }) => id === page.project_id)?.name ?? WIKI}`,
    run: () => navigate(pageLink(slug, page)),
  }));

  const cycles = usePlanItems(CYCLES);
  const modules = usePlanItems(MODULES);
  const isOffered = ({ project_id }: View): boolean =>
    !project_id ||
    projects.some((project) => project.id === project_id && project.issue_views_view);
  const views = useRows(View)
    .filter(isOffered)
    .map((view) => ({
      id: view.id,
      label: viewName(view),
      icon: <Layers2 />,
      hint: projects.find(({ id }) => id === view.project_id)?.name,
      run: () => navigate(viewLink(slug, view)),
    }));

  const people = useRows(Member, { is_active: true }).map(({ id: userId, display_name }) => ({
    id: userId,
    label: display_name,
    icon: <MemberAvatar userId={userId} decorative />,
    run: () => navigate({ to: '/$slug/profile/$userId', params: { slug, userId } }),
  }));

  const best = (items: PaletteItem[]): PaletteItem[] =>
    searchItems(items, query).slice(0, MOST_PER_GROUP);
  return [
    { heading: 'Commands', items: searchItems(commands, query) },
    { heading: 'Go to', items: best([...lists, ...places]) },
    { heading: 'Cycles', items: query.trim() ? best(cycles) : [] },
    { heading: 'Modules', items: query.trim() ? best(modules) : [] },
    { heading: 'Views', items: query.trim() ? best(views) : [] },
    { heading: 'Issues', items: issues },
    { heading: 'Pages', items: pageItems },
    { heading: 'People', items: query.trim() ? best(people) : [] },
  ].filter(({ items }) => items.length > 0);
}
