import {
  callOf,
  compareByAge,
  deleteRule,
  printQuery,
  Rule,
  RULE_EVENTS,
  updateRule,
} from '@slipway/shared-types';
import { Plus, Trash2, Zap } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { useRows } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { IconButton } from '../../ui/icon-button';
import { SettingsSection } from '../../ui/settings-section';
import { Switch } from '../../ui/switch';
import { useFilterWords, type FilterWords } from '../issues/filters/use-filter-words';
import { useCurrentProject } from '../projects/use-current-project';
import { actionName, valueOption } from './action-row';
import { IdleSettings } from './idle-settings';
import { RuleDialog } from './rule-dialog';
import { RuleHistory } from './rule-history';

function ruleWords({ event, watched_field, filter, actions }: Rule, words: FilterWords): string {
  const watched =
    event === 'changed' && watched_field && `(${words.fields.of(watched_field).label})`;
  const deeds = actions.map((action) => {
    const { field, values } = action;
    const named =
      field && (values.map((value) => valueOption(field, value, words).label).join(', ') || 'none');
    return actionName(action, words) + (named ? `: ${named}` : '');
  });
  const query = printQuery(filter, words.vocabulary);
  const condition = query && `${event === 'matches' ? '' : 'and matches '}the filter “${query}”`;
  return [RULE_EVENTS[event], watched, condition, '→', deeds.join('; ')].filter(Boolean).join(' ');
}

export function AutomationSettings(): ReactElement {
  const project = useCurrentProject();
  const { perform } = usePerform();
  const words = useFilterWords([project.id]);
  const rules = useRows(Rule, { project_id: project.id }).toSorted(compareByAge);
  const [editing, setEditing] = useState<{ rule?: Rule }>();

  function row(rule: Rule): ReactElement {
    const { id, name, is_active, problem } = rule;
    return (
      <li key={id} className="flex items-center gap-2 ps-4 pe-2 hover:bg-hover">
        <button
          type="button"
          onClick={() => setEditing({ rule })}
          className="min-w-0 flex-1 py-2.5 text-start wrap-anywhere *:block"
        >
          <bdi className="font-medium">{name}</bdi>
          <span className="text-sm text-second">{ruleWords(rule, words)}</span>
          {problem && <span className="text-sm text-danger">{problem}</span>}
        </button>
        <Switch
          aria-label={name}
          checked={is_active}
          onCheckedChange={(isOn) =>
            perform(callOf(updateRule, { id, patch: { is_active: isOn } }), {
              label: `“${name}” switched ${isOn ? 'on' : 'off'}`,
            })
          }
        />
        <IconButton
          label={`Delete ${name}`}
          onClick={() =>
            perform(callOf(deleteRule, { id }), { label: `Rule “${name}” deleted`, announce: true })
          }
        >
          <Trash2 />
        </IconButton>
      </li>
    );
  }

  return (
    <>
      <SettingsSection
        title="Rules"
        description="A rule edits, comments on or archives the issues that match its filter."
        action={
          <Button size="sm" icon={<Plus />} onClick={() => setEditing({})}>
            New rule
          </Button>
        }
      >
        {rules.length > 0 ? (
          <ul aria-label="Rules" className="divide-y">
            {rules.map(row)}
          </ul>
        ) : (
          <EmptyState
            icon={<Zap />}
            title="No rules yet"
            text="For example: when an issue becomes urgent, assign the lead."
          />
        )}
      </SettingsSection>
      <IdleSettings project={project} />
      <RuleHistory projectId={project.id} />
      {editing && (
        <RuleDialog projectId={project.id} {...editing} onClose={() => setEditing(undefined)} />
      )}
    </>
  );
}
