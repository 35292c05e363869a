import {
  columnField,
  isRepeatableColumn,
  type ColumnField,
  type ColumnMapping as Mapping,
  type ColumnQuestion,
} from '@slipway/shared-types';
import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/button';
import { Select } from '../../ui/select';

const LABELS: Record<ColumnField, string> = {
  title: 'Title',
  description: 'Description',
  status: 'State',
  priority: 'Priority',
  assignees: 'Assignees',
  labels: 'Labels',
  type: 'Type',
  estimate: 'Estimate',
  start: 'Start date',
  target: 'Due date',
  cycle: 'Cycle',
  modules: 'Modules',
  id: 'ID or key',
  parent: 'Parent',
  blocked_by: 'Blocked by',
  blocking: 'Blocking',
  comments: 'Comment',
  links: 'Links',
  author: 'Created by',
  created: 'Created on',
  updated: 'Updated on',
  completed: 'Completed on',
  property: 'Custom property',
};

const OPTIONS = [
  { value: null, label: 'Do not import' },
  { value: 'property', label: LABELS.property },
  ...columnField.options
    .filter((field) => field !== 'property')
    .map((value) => ({ value, label: LABELS[value] })),
];

/** Thousands of pickers at once would freeze the page. */
const COLUMNS_AT_ONCE = 100;

interface ColumnMappingProps extends ColumnQuestion {
  fileName?: string;
  onConfirm: (mapping: Mapping) => void;
  onCancel?: () => void;
}

/** A field that only one column can fill moves, and leaves a custom property behind. */
function withChoice(mapping: Mapping, position: number, choice: string | null): Mapping {
  const field = columnField.safeParse(choice).data;
  const displaces = field !== undefined && !isRepeatableColumn(field);
  return mapping.map((current, index) => {
    if (index === position) return choice;
    return displaces && current === field ? 'property' : current;
  });
}

/** Asks what each column of a table holds, starting from the server's guess. */
export function ColumnMapping({
  headers,
  rows,
  guess,
  fileName,
  onConfirm,
  onCancel,
}: ColumnMappingProps): ReactElement {
  const [mapping, setMapping] = useState(guess);
  const [shown, setShown] = useState(COLUMNS_AT_ONCE);
  const hasTitle = mapping.includes('title');
  const replaceAll = (from: string | null, to: string | null): void =>
    setMapping(mapping.map((field) => (field === from ? to : field)));

  return (
    <div className="flex flex-col gap-3">
      <div className="flex flex-col gap-1 wrap-anywhere">
        <h3 className="font-semibold">What is in each column{fileName && ` of “${fileName}”`}?</h3>
        <p className="text-second">
          Each row becomes an issue. Check the guesses; a column that fits no field can become a
          custom property.
        </p>
      </div>
      <ul aria-label="Columns" className="divide-y rounded-lg border">
        {headers.slice(0, shown).map((header, position) => {
          const field = mapping[position] ?? null;
          const samples = [...new Set(rows.map((row) => row[position]))].filter(Boolean);
          return (
            <li key={position} className="flex items-center gap-3 px-3 py-2">
              <div className="min-w-0 flex-1">
                <p className={clsx('truncate font-medium', !field && 'text-third line-through')}>
                  {header}
                </p>
                <p className="truncate text-sm text-third">
                  {samples.join(' · ') || 'Empty in the first rows'}
                </p>
              </div>
              <div className="w-40 shrink-0 sm:w-48">
                <Select<string | null>
                  label={`Import “${header}” as`}
                  options={OPTIONS}
                  value={field}
                  onChange={(choice) => setMapping(withChoice(mapping, position, choice))}
                />
              </div>
            </li>
          );
        })}
      </ul>
      {shown < headers.length && (
        <Button variant="ghost" onClick={() => setShown(shown + COLUMNS_AT_ONCE)}>
          Show more columns ({headers.length - shown} left)
        </Button>
      )}
      {!hasTitle && (
        <p role="alert" className="text-danger">
          Choose the column that holds the title.
        </p>
      )}
      <div className="flex flex-wrap gap-2">
        <Button variant="primary" disabled={!hasTitle} onClick={() => onConfirm(mapping)}>
          Continue
        </Button>
        {onCancel && (
          <Button variant="ghost" onClick={onCancel}>
            Cancel
          </Button>
        )}
        {mapping.includes('property') && (
          <Button
            variant="ghost"
            className="sm:ms-auto"
            onClick={() => replaceAll('property', null)}
          >
            Leave out custom properties
          </Button>
        )}
        {!mapping.includes('property') && mapping.includes(null) && (
          <Button
            variant="ghost"
            className="sm:ms-auto"
            onClick={() => replaceAll(null, 'property')}
          >
            Keep the rest as custom properties
          </Button>
        )}
      </div>
    </div>
  );
}
