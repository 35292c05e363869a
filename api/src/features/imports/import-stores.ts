import type { ImportNote } from '@slipway/shared-types';
import type { Binary } from 'mongodb';
import { defineStore } from '../../core/database/database';
import type { SourceCatalog } from '../../integrations/importers/source';

interface OfRun {
  workspace_id: string;
  import_id: string;
  run: number;
}

/** The lines of a report. `is_of_source` marks what the source itself has left out. */
export const noteStore = defineStore<ImportNote & OfRun & { is_of_source?: boolean }>(
  'import_notes',
  {},
  [{ import_id: 1, run: 1, outcome: 1, _id: 1 }],
);

interface Spooled extends OfRun {
  _id: string;
  position: number;
}

/** An issue of a live source as gzipped JSON, from its pull until the end of the run. */
export const spooledIssueStore = defineStore<Spooled & { issue: Binary }>(
  'import_spooled_issues',
  { _id: String },
  [{ import_id: 1, run: 1, position: 1 }],
);

/** Stored after its issues, so that the pull goes on from the last page that is whole. */
export interface SpooledPage extends Spooled {
  catalog: SourceCatalog;
  total: number | null;
  /** Null on the page that says that the pull is complete. */
  cursor: string | null;
}

export const spooledPageStore = defineStore<SpooledPage>('import_spooled_pages', { _id: String }, [
  { import_id: 1, run: 1, position: 1 },
]);

export const IMPORT_STORES = [noteStore, spooledIssueStore, spooledPageStore];
