import {
  callOf,
  can,
  createLabel,
  Label,
  labelTree,
  newId,
  type LabelNode,
} from '@slipway/shared-types';
import { Plus, Search, Tag } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { useRights, useRows } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { SWATCHES } from '../../ui/color-picker';
import { EmptyState } from '../../ui/empty-state';
import { Input } from '../../ui/input';
import { SettingsSection } from '../../ui/settings-section';
import { searchItems } from '../../ui/text-search';
import { useCurrentProject } from '../projects/use-current-project';
import { NewNameForm } from '../states/new-name-form';
import { useIssueCounts } from '../states/use-issue-counts';
import { LabelRow } from './label-row';

const SEARCH_FROM = 12;
/** An import can bring thousands of labels; the search reaches the rest. */
const MAX_ROWS = 100;

function findLabels(labels: readonly Label[], query: string): LabelNode[] {
  const items = labelTree(labels).map((node) => ({ label: node.label.name, node }));
  return searchItems(items, query).map(({ node }) => node);
}

export function LabelSettings(): ReactElement {
  const { id: project_id } = useCurrentProject();
  const canEdit = can.editProjectWork(useRights(), project_id);
  const { submit } = usePerform();
  const labels = useRows(Label, { project_id });
  const countOf = useIssueCounts(project_id, 'label_ids');
  const [isAdding, setAdding] = useState(false);
  const [query, setQuery] = useState('');
  const found = findLabels(labels, query);
  const nextSwatch = SWATCHES[(labels.length + 1) % SWATCHES.length] ?? SWATCHES[0];

  function add(fields: { name: string; color: string }): void {
    const call = callOf(createLabel, { id: newId(), project_id, ...fields });
    submit(call, { label: `Label “${fields.name}” added`, announce: labels.length >= SEARCH_FROM });
  }

  const addButton = canEdit && (
    <Button size="sm" icon={<Plus />} onClick={() => setAdding(true)}>
      New label
    </Button>
  );
  return (
    <SettingsSection
      title="Labels"
      description="Tags for sorting and filtering this project’s issues. Drag one onto another to nest it."
      action={addButton}
    >
      {canEdit && isAdding && (
        <NewNameForm
          noun="label"
          initialColor={nextSwatch.color}
          onAdd={add}
          onClose={() => setAdding(false)}
        />
      )}
      {(labels.length >= SEARCH_FROM || query) && (
        <label className="flex h-10 items-center gap-3.5 px-3.5 text-third focus-within:text-accent">
          <Search />
          <Input
            bare
            role="searchbox"
            aria-label="Search labels"
            placeholder="Search labels"
            value={query}
            onChange={(event) => setQuery(event.target.value)}
            className="text-main"
          />
        </label>
      )}
      {found.length > 0 && (
        <ul aria-label="Labels" className="divide-y">
          {found.slice(0, MAX_ROWS).map((node) => (
            <LabelRow
              key={node.label.id}
              node={node}
              labels={labels}
              issueCount={countOf(node.label.id)}
              canEdit={canEdit}
            />
          ))}
        </ul>
      )}
      {found.length > MAX_ROWS && (
        <p className="px-4 py-2.5 text-sm text-third">
          Showing {MAX_ROWS} of {found.length.toLocaleString()}. Search to find the others.
        </p>
      )}
      {found.length === 0 && !isAdding && (
        <EmptyState
          icon={<Tag />}
          title={labels.length > 0 ? 'No label matches' : 'No labels yet'}
          text={labels.length === 0 && canEdit && 'Start with a few, such as Bug or Design.'}
        />
      )}
    </SettingsSection>
  );
}
