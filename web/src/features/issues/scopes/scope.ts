import type {
  DisplayFilters,
  DisplayProperties,
  IssueFilter,
  PreferencePlace,
  Project,
  ScopeKind,
  Shelf,
} from '@slipway/shared-types';
import type { ReactNode } from 'react';
import type { ViewOptions } from '../use-view-options';

/** Which issues a screen lists, and what surrounds them. `ListingScreen` does the rest. */
export interface Scope {
  kind: ScopeKind;
  shelf: Shelf;
  project_ids: readonly string[];
  /** Set if the scope is one project's. */
  project?: Project;
  /** Always applies, and is not shown among the user's filters. */
  filter?: IssueFilter;
  /** It takes no new issues, so none can be added in place. */
  isClosed?: boolean;
  /** Where the user's options for this list are remembered. */
  place: PreferencePlace;
  /** What holds until the user chooses otherwise. */
  base?: { filter: IssueFilter; display: DisplayFilters; properties: DisplayProperties };
  crumbs: readonly ReactNode[];
  /** Goes in the header, before the choice of layout. */
  headerExtras?(options: ViewOptions): ReactNode;
  /** Goes in the toolbar, between the filters and the display options. */
  toolbarExtras?(options: ViewOptions): ReactNode;
  /** Goes under the toolbar. */
  notice?(options: ViewOptions): ReactNode;
  /** Goes beside the list, unless an issue is open there. */
  aside?(options: ViewOptions): ReactNode;
  /** Links to the sibling scopes, in a bar of their own. */
  tabs?: ReactNode;
  /** Shown while the scope has no issues and the user has set no filter. */
  empty: ReactNode;
}
