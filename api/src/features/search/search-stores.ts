import { defineStore } from '../../core/database/database';

/** Marks a term of the title. No term holds it. */
export const IN_TITLE = '~';

/** The words of one issue or page. */
export interface SearchEntry {
  _id: string;
  workspace_id: string;
  project_id: string | null;
  entity: string;
  id: string;
  audience: string;
  /** A title's terms are here twice, once marked. */
  terms: string[];
  /** The terms again, each after a space, where no index can tempt the query planner. */
  text: string;
  updated_at: string;
  /** Where the log stood before the row was read, so that a slower server overwrites nothing. */
  read_at: number;
}

export const TERM_INDEX = {
  workspace_id: 1,
  entity: 1,
  terms: 1,
  updated_at: -1,
  audience: 1,
} as const;

export const searchEntryStore = defineStore<SearchEntry>(
  'search_entries',
  { _id: String },
  [TERM_INDEX],
  [{ workspace_id: 1, project_id: 1 }],
);

/** How far one workspace has been indexed. */
export interface SearchCursor {
  _id: string;
  epoch: string;
  seq: number;
  /** While the index is being built from the rows: each entity that is left, and its last row done. */
  walks: { entity: string; after: string }[];
}

export const searchCursorStore = defineStore<SearchCursor>('search_cursors', { _id: String });
