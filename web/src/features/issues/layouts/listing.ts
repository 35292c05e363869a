import type {
  FieldCatalog,
  Issue,
  IssueGroups,
  IssuePlan,
  IssueProperty,
  IssueQuery,
  Project,
  RowSource,
  ShownProperties,
} from '@slipway/shared-types';
import type { References } from '../properties/use-property-facts';
import type { IssueActions } from '../use-issue-actions';
import type { ViewOptions } from '../use-view-options';
import type { Place } from './places';
import type { Arrangement, Section } from './sections';
import type { Cursor } from './use-cursor';
import type { Move } from './use-move';
import type { Selection } from './use-selection';

/** What every row or card needs. It keeps its identity, so that untouched rows do not render. */
export interface ItemContext extends References {
  rows: RowSource;
  projects: ReadonlyMap<string, Project>;
  actions: IssueActions;
  properties: ShownProperties;
  fields: FieldCatalog;
  /** The custom properties to show. */
  custom: readonly IssueProperty[];
  /** Whether the headings already tell each issue's state. */
  isGroupedByState: boolean;
  /** Whether there are cycles or modules to show. */
  showsPlans: boolean;
  /** In digits: enough to line up the titles that follow the keys. */
  keyWidth: number;
  canEditIn(projectId: string): boolean;
  /** Whether its fields can be changed, which an archived issue's cannot. */
  canEdit(issue: Issue): boolean;
  /** Empty if the issue's project is gone. */
  keyOf(issue: Issue): string;
  /** The ref of the element that the cursor is being revealed at. */
  takeFocus(element: HTMLElement | null): void;
}

/** What a layout is given. It decides only where things go. */
export interface Listing extends Arrangement {
  options: ViewOptions;
  query: IssueQuery;
  plan: IssuePlan;
  groups: IssueGroups;
  context: ItemContext;
  cursor: Cursor;
  selection: Selection;
  peekId: string | undefined;
  /** Whether issues can be added in place. */
  canAdd: boolean;
  /** The projects that the user can add an issue of this section to. */
  projectsFor(sectionKey: string): readonly string[];
  /** The key of the section whose quick-add field is open. */
  addingTo: string | undefined;
  setAddingTo(key: string | undefined): void;
  toggleCollapsed(level: 'group_by' | 'sub_group_by', key: string): void;
  move(move: Move): boolean;
  /** Why an issue could not be moved to a section, if it could not. */
  obstacleTo(issueId: string, fromKey: string, to: Section): string | undefined;
  /** Takes the cursor, and the peek panel if it is open, to a place. */
  goTo(place: Place | undefined, how?: { selecting: boolean }): void;
  /** Opens an issue beside the list, or a draft in its dialog. */
  peek(issue: Issue): void;
  closePeek(): void;
}
