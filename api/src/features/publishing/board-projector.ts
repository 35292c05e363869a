import {
  compareStates,
  compareText,
  Cycle,
  fieldOf,
  isSameValue,
  Issue,
  IssueProperty,
  issueSet,
  Label,
  matcherOf,
  Member,
  planQuery,
  Project,
  Publication,
  publicBoardSchema,
  publicIssueSchema,
  settleDisplay,
  State,
  View,
  type Entity,
  type IssueTest,
  type LogEntry,
  type PublicBoard,
  type PublicChange,
  type PublicIssue,
  type Row,
} from '@slipway/shared-types';
import { Projector } from './projector';

const LOADED_AT_ONCE = 2000;
const SURROUNDINGS = new Set(
  [Project, View, State, Label, Cycle, IssueProperty, Publication].map(({ name }) => name),
);

/** The rows around the issues. */
interface Setting {
  publication: Publication;
  project: Project;
  view: View | undefined;
  states: State[];
  labels: Label[];
  cycles: Cycle[];
  properties: IssueProperty[];
  members: Member[];
}

/** A project's issues, or those of them that pass a view's filter. */
export class BoardProjector extends Projector<PublicBoard> {
  readonly issues = new Map<string, PublicIssue>();
  /** Hidden ones too, for when the filter changes. */
  private all: Map<string, Issue> | undefined;
  private setting: Setting | undefined;
  private test: IssueTest | undefined;
  private sorted: PublicIssue[] | undefined;

  /** By number. */
  get inOrder(): readonly PublicIssue[] {
    return (this.sorted ??= [...this.issues.values()].sort(
      (a, b) => a.sequence_id - b.sequence_id,
    ));
  }

  protected concerns({ entity, id, data, previous, chunk, left }: LogEntry): boolean {
    const projectId = this.publication.project_id ?? '';
    if (entity === Issue.name)
      return [chunk, left].some((key) => key?.startsWith(issueSet(projectId)));
    if (entity === Member.name || id === projectId) return true;
    return (
      SURROUNDINGS.has(entity) && fieldOf((data ?? previous) as Row, 'project_id') === projectId
    );
  }

  protected async project(
    entries: readonly LogEntry[],
  ): Promise<{ summary: PublicBoard; changes: PublicChange[] } | undefined> {
    const all = (this.all ??= await this.loadIssues());
    const edits = entries.filter((entry) => entry.entity === Issue.name);
    if (!this.setting || edits.length < entries.length) this.setting = await this.loadSetting();
    const { setting } = this;
    if (!setting) return undefined;
    for (const { id, data } of edits) {
      if (data && fieldOf(data, 'project_id') === setting.project.id) all.set(id, data as Issue);
      else all.delete(id);
    }

    const test = this.testOf(setting);
    const touched = edits.map((entry) => entry.id);
    const ids = new Set(isSameValue(test, this.test) ? touched : [...touched, ...all.keys()]);
    const passes = matcherOf((this.test = test));
    const changes = [...ids].flatMap((id) => {
      const issue = all.get(id);
      return this.show(id, issue && !issue.archived_at && passes(issue) ? issue : undefined) ?? [];
    });
    return { summary: this.summaryOf(setting), changes };
  }

  private show(id: string, issue: Issue | undefined): PublicChange | undefined {
    const [before, data] = [this.issues.get(id), issue && publicIssueSchema.parse(issue)];
    if (before && data ? isSameValue(before, data) : before === data) return undefined;
    this.sorted = undefined;
    if (data) this.issues.set(id, data);
    else this.issues.delete(id);
    return data ? { entity: 'issue', op: 'put', id, data } : { entity: 'issue', op: 'remove', id };
  }

  /** "Me" in a filter is the view's owner, and days begin in the project's time zone. */
  private testOf({ project, view, ...rows }: Setting): IssueTest {
    const { type, sub_issue } = settleDisplay(view?.display_filters ?? {}, 'project');
    const place = { project_ids: [project.id], shelf: 'issues', group_by: null } as const;
    const query = { ...place, filter: view?.filters ?? {}, type, sub_issue };
    const now = this.services.now().toISOString();
    const viewer = { user_id: view?.owned_by ?? '', now, time_zone: project.timezone };
    const context = { ...rows, ...viewer, projects: [project] };
    return planQuery({ ...query, order_by: 'sort_order' }, context).test;
  }

  private summaryOf({ publication, project, view, states, labels, members }: Setting): PublicBoard {
    const used = new Set<string>();
    for (const { label_ids, assignee_ids } of this.issues.values()) {
      for (const id of label_ids) used.add(id);
      for (const id of assignee_ids) used.add(id);
    }
    const inUse = <R extends Row>(rows: R[]): R[] =>
      rows.filter(({ id }) => used.has(id)).sort((a, b) => compareText(a.id, b.id));
    const { layout, zoom } = settleDisplay(view?.display_filters ?? {}, 'project');
    return publicBoardSchema.parse({
      kind: publication.entity_name,
      name: (view ?? project).name || 'Untitled',
      project,
      view_props: publication.view_props,
      display_filters: view ? { ...view.display_filters, layout, zoom } : {},
      display_properties: view?.display_properties ?? {},
      states: states.toSorted(compareStates),
      labels: inUse(labels),
      members: inUse(members),
    });
  }

  private async loadSetting(): Promise<Setting | undefined> {
    const { tables } = this.services;
    const { id, workspace_id, project_id, entity_name, entity_identifier, anchor } =
      this.publication;
    const inProject = <R extends Row>(entity: Entity<R>): Promise<R[]> =>
      tables.find(entity, { workspace_id, project_id });
    const [publication, project, view, states, labels, cycles, properties, members] =
      await Promise.all([
        tables.get(Publication, workspace_id, id),
        tables.get(Project, workspace_id, project_id ?? ''),
        entity_name === 'view' ? tables.get(View, workspace_id, entity_identifier) : undefined,
        inProject(State),
        inProject(Label),
        inProject(Cycle),
        inProject(IssueProperty),
        tables.find(Member, { workspace_id }),
      ]);
    if (publication?.anchor !== anchor || !project || (entity_name === 'view' && !view))
      return undefined;
    return { publication, project, view, states, labels, cycles, properties, members };
  }

  private async loadIssues(): Promise<Map<string, Issue>> {
    const { workspace_id, project_id } = this.publication;
    const all = new Map<string, Issue>();
    const page = { sort: { sequence_id: 1 }, limit: LOADED_AT_ONCE } as const;
    for (let last: number | undefined = 0; last !== undefined;) {
      const filter = { workspace_id, project_id, sequence_id: { $gt: last } };
      const issues: Issue[] = await this.services.tables.find(Issue, filter, page);
      for (const issue of issues) all.set(issue.id, issue);
      last = issues[LOADED_AT_ONCE - 1]?.sequence_id;
    }
    return all;
  }
}
