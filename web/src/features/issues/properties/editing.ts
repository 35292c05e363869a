import type { IssueQuery, PropertyField } from '@slipway/shared-types';
import type { CSSProperties } from 'react';
import type { Property } from './properties';

export type EditableField = Property | PropertyField | 'name' | 'project_id';

export interface Editing {
  ids: readonly string[];
  field: EditableField;
  place: CSSProperties;
  side?: 'top';
}

export interface OpenEditorProps extends Editing {
  /** The list on screen. A change that may take an issue out of sight there gets a toast with Undo. */
  query?: IssueQuery;
  onClose(): void;
}
