import type { IssueQuery, Project } from '@slipway/shared-types';
import type { IssueActions } from '../use-issue-actions';
import type { Section } from './sections';
import type { Cursor } from './use-cursor';
import type { Move } from './use-move';

/** What every row or card needs. It keeps its identity, so that untouched rows do not render. */
export interface ItemContext extends Pick<Cursor, 'pointAt' | 'onRevealed'> {
  project: Project;
  canEdit: boolean;
  actions: IssueActions;
  groupBy: IssueQuery['group_by'];
  /** In digits: enough to line up the titles that follow the keys. */
  keyWidth: number;
  peek(issueId: string): void;
}

/** What a layout is given. It decides only where things go. */
export interface Listing {
  query: IssueQuery;
  sections: readonly Section[];
  context: ItemContext;
  cursor: Cursor;
  peekId: string | undefined;
  /** The key of the section whose quick-add field is open. */
  addingTo: string | undefined;
  setAddingTo(key: string | undefined): void;
  toggleCollapsed(key: string): void;
  move(move: Move): boolean;
}
