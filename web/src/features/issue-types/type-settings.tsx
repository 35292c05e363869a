import { callOf, compareTypes, enableIssueTypes, IssueType, newId } from '@slipway/shared-types';
import { Plus, Shapes } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { useRows } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { SettingsSection } from '../../ui/settings-section';
import { useCurrentProject } from '../projects/use-current-project';
import { TypeCard } from './type-card';
import { TypeDialog } from './type-dialog';

export function TypeSettings(): ReactElement {
  const { id: project_id, is_issue_type_enabled: isEnabled } = useCurrentProject();
  const { perform } = usePerform();
  const types = useRows(IssueType, { project_id }).toSorted(compareTypes);
  const [isAdding, setAdding] = useState(false);

  function enable(): void {
    perform(callOf(enableIssueTypes, { project_id, new_id: newId() }), {
      label: 'Issue types enabled',
    });
  }

  const addButton = isEnabled && (
    <Button size="sm" icon={<Plus />} onClick={() => setAdding(true)}>
      New type
    </Button>
  );
  return (
    <SettingsSection
      title="Issue types"
      description="Kinds of issue, such as Bug or Story, each with properties of its own."
      action={addButton}
    >
      {types.map((type) => (
        <TypeCard key={type.id} type={type} />
      ))}
      {!isEnabled && (
        <EmptyState
          icon={<Shapes />}
          title="This project has no types"
          text="Every issue gets the default type, Task, which you can rename. Types cannot be switched off again."
          action={
            <Button variant="primary" onClick={enable}>
              Enable issue types
            </Button>
          }
        />
      )}
      {isAdding && <TypeDialog projectId={project_id} onClose={() => setAdding(false)} />}
    </SettingsSection>
  );
}
