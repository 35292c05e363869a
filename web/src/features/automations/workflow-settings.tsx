import {
  callOf,
  compareStates,
  mover,
  moverOf,
  State,
  updateWorkflow,
  Workflow,
  type Mover,
  type Transition,
} from '@slipway/shared-types';
import { Ban, Check, ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { useRow, useRows } from '../../data/use-rows';
import { Menu } from '../../ui/menu';
import { MenuRadioGroup } from '../../ui/menu-items';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { Switch } from '../../ui/switch';
import { useCurrentProject } from '../projects/use-current-project';
import { StateIcon } from '../states/state-icon';

const MOVERS: Record<Mover, { label: string; icon: ReactElement }> = {
  members: { label: 'Members', icon: <Check className="text-accent" /> },
  admins: { label: 'Admins', icon: <ShieldCheck /> },
  nobody: { label: 'Nobody', icon: <Ban className="text-danger" /> },
};
const OPTIONS = mover.options.map((value) => ({ value, ...MOVERS[value] }));

function heading(state: State): ReactElement {
  return (
    <span className="flex items-center gap-1.5 font-medium">
      <StateIcon state={state} />
      <bdi className="max-w-32 truncate">{state.name}</bdi>
    </span>
  );
}

export function WorkflowSettings(): ReactElement {
  const { id: project_id } = useCurrentProject();
  const { perform } = usePerform();
  const workflow = useRow(Workflow, project_id);
  const states = useRows(State, { project_id, replaced_by: null }).toSorted(compareStates);

  function switchOver(is_enabled: boolean): void {
    perform(callOf(updateWorkflow, { project_id, is_enabled }), {
      label: `Workflow switched ${is_enabled ? 'on' : 'off'}`,
    });
  }
  function allow(transition: Transition): void {
    perform(callOf(updateWorkflow, { project_id, transitions: [transition] }), {
      label: 'Workflow changed',
    });
  }

  function cell(from: State, to: State): ReactElement {
    if (from === to) return <td key={to.id} className="bg-app" />;
    const allowed = moverOf(workflow, from.id, to.id);
    const { label, icon } = MOVERS[allowed];
    const trigger = (
      <button
        type="button"
        aria-label={`From ${from.name} to ${to.name}: ${label}`}
        className="flex h-row w-full items-center gap-1 px-2 text-sm text-second -outline-offset-2 hover:bg-hover"
      >
        {icon}
        {label}
      </button>
    );
    return (
      <td key={to.id} className="p-0">
        <Menu trigger={trigger}>
          <MenuRadioGroup
            options={OPTIONS}
            value={allowed}
            onChange={(next) =>
              allow({ from_state_id: from.id, to_state_id: to.id, allowed: next })
            }
          />
        </Menu>
      </td>
    );
  }

  return (
    <SettingsSection
      title="Workflow"
      description="Which state can follow which, and who may move an issue there."
    >
      <SettingsRow
        label="Restrict moves between states"
        description="This holds on the board, in pickers, for rules and in the API."
      >
        <Switch checked={Boolean(workflow?.is_enabled)} onCheckedChange={switchOver} />
      </SettingsRow>
      {workflow?.is_enabled && (
        <div className="overflow-x-auto rounded-b-lg">
          <table aria-label="Who may move an issue" className="w-full whitespace-nowrap">
            <thead>
              <tr className="h-row text-sm *:px-2 *:first:ps-4">
                <th
                  scope="col"
                  className="sticky start-0 bg-surface text-start text-sm font-normal text-second"
                >
                  From ↓ to →
                </th>
                {states.map((state) => (
                  <th key={state.id} scope="col">
                    {heading(state)}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {states.map((from) => (
                <tr key={from.id} className="border-t">
                  <th scope="row" className="sticky start-0 bg-surface ps-4 pe-2 text-sm">
                    {heading(from)}
                  </th>
                  {states.map((to) => cell(from, to))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </SettingsSection>
  );
}
