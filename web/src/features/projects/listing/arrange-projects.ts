import {
  compareManually,
  compareText,
  foldText,
  PRIORITIES,
  PUBLIC_PROJECT,
  type Project,
  type ProjectChoices,
  type ProjectState,
} from '@slipway/shared-types';

export type Choices = Required<ProjectChoices>;

export const NO_FILTERS = {
  state: [],
  priority: [],
  lead: [],
  members: [],
  access: [],
  archive: [],
} satisfies ProjectChoices;
export type FilterName = keyof typeof NO_FILTERS;
export const FILTER_NAMES = Object.keys(NO_FILTERS) as FilterName[];

export interface ProjectFacts {
  /** In order. There are none while they are switched off. */
  states: readonly ProjectState[];
  /** The members of each project that the user has joined. Those of the others are not known. */
  members: ReadonlyMap<string, readonly string[]>;
}

/** Fills in the defaults, and sets aside choices that need project states while there are none. */
export function settleChoices(chosen: ProjectChoices, { states, members }: ProjectFacts): Choices {
  const choices: Choices = {
    scope: members.size > 0 ? 'my_projects' : 'all_projects',
    layout: 'gallery',
    group_by: 'states',
    sort_by: 'manual',
    order: 'asc',
    zoom: 'week',
    ...NO_FILTERS,
    ...chosen,
  };
  choices.state = choices.state.filter((id) => states.some((state) => state.id === id));
  if (choices.layout === 'board' && choices.group_by === 'none') choices.group_by = 'states';
  if (states.length > 0) return choices;
  if (choices.group_by === 'states' || choices.group_by === 'state_groups') {
    choices.group_by = choices.layout === 'board' ? 'priority' : 'none';
  }
  if (choices.sort_by === 'state') choices.sort_by = 'manual';
  return choices;
}

function passes(project: Project, choices: Choices, facts: ProjectFacts): boolean {
  const values: Record<FilterName, readonly (string | null)[]> = {
    state: [project.state_id],
    priority: [project.priority],
    lead: [project.project_lead],
    members: facts.members.get(project.id) ?? [],
    access: [project.network === PUBLIC_PROJECT ? 'public' : 'private'],
    archive: [project.archived_at ? 'archived' : 'active'],
  };
  if (project.archived_at && choices.archive.length === 0) return false;
  return FILTER_NAMES.every(
    (name) => choices[name].length === 0 || choices[name].some((one) => values[name].includes(one)),
  );
}

type Compare = (a: Project, b: Project) => number;

/** A project without a value comes last in both directions. */
function comparing({ sort_by, order }: Choices, { states, members }: ProjectFacts): Compare {
  const direction = order === 'asc' ? 1 : -1;
  if (sort_by === 'manual') return (a, b) => direction * compareManually(a, b);
  if (sort_by === 'name') {
    return (a, b) =>
      direction * a.name.localeCompare(b.name, undefined, { numeric: true }) ||
      compareManually(a, b);
  }
  const keyOf = {
    created_date: (project: Project) => project.created_at,
    start_date: (project: Project) => project.start_date,
    end_date: (project: Project) => project.end_date,
    members_count: (project: Project) => members.get(project.id)?.length ?? null,
    state: (project: Project) => states.findIndex(({ id }) => id === project.state_id),
    priority: (project: Project) => PRIORITIES[project.priority].rank,
  }[sort_by];
  return (a, b) => {
    const [first, second] = [keyOf(a), keyOf(b)];
    if (first === second) return compareManually(a, b);
    if (first === null || second === null) return first === null ? 1 : -1;
    return (
      direction *
      (typeof first === 'string' ? compareText(first, String(second)) : first - Number(second))
    );
  };
}

export function arrangeProjects(
  projects: readonly Project[],
  choices: Choices,
  query: string,
  facts: ProjectFacts,
): Project[] {
  const words = foldText(query.trim());
  return projects
    .filter(({ id }) => choices.scope === 'all_projects' || facts.members.has(id))
    .filter(({ name, identifier }) =>
      [name, identifier].some((text) => foldText(text).includes(words)),
    )
    .filter((project) => passes(project, choices, facts))
    .toSorted(comparing(choices, facts));
}
