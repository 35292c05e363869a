import { fields, STATE_GROUPS, type SourceState, type SourceThing } from '@slipway/shared-types';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Field } from '../../../ui/field';
import { Loaded } from '../../../ui/loaded';
import { Picker, type PickerOption } from '../../../ui/picker';
import { Select, SelectButton } from '../../../ui/select';
import { PRIORITY_CHOICES } from '../../projects/priority-choices';
import { StateIcon } from '../../states/state-icon';
import { StateMark } from '../../states/state-mark';
import { newStateFor, type StateTarget } from './guess-states';
import { PairTable } from './pair-table';
import type { WizardState } from './use-wizard';

const NEW = 'new';

function pairsOf<Thing extends SourceThing>(
  things: Thing[],
  control: (thing: Thing) => ReactNode,
): { key: string; name: string; value: ReactNode }[] {
  return things.map((thing) => ({ key: thing.id, name: thing.name, value: control(thing) }));
}

function StateChoice({
  wizard,
  source,
}: {
  wizard: WizardState;
  source: SourceState;
}): ReactElement {
  const { states, answers, answer } = wizard;
  const target = wizard.targetOf(source);
  const created = 'name' in target ? target : newStateFor(source);
  const choose = (choice: StateTarget): void =>
    answer('states', { ...answers.states, [source.id]: choice });

  const options: PickerOption[] = states.map((state) => ({
    value: state.id,
    label: state.name,
    icon: <StateIcon state={state} />,
  }));
  if (!states.some(({ name }) => fields.isSameName(name, created.name))) {
    const { name: hint, color } = STATE_GROUPS[created.group];
    const icon = <StateMark state={{ group: created.group, color }} startedBefore={0} />;
    options.push({ value: NEW, label: `New state “${created.name}”`, hint, icon });
  }
  return (
    <Select
      label={`State for ${source.name}`}
      options={options}
      value={'id' in target ? target.id : NEW}
      onChange={(id) => choose(id === NEW ? created : { id })}
      onCreate={(name) => choose(newStateFor({ ...source, name }))}
    />
  );
}

export function StatesStep({ wizard }: { wizard: WizardState }): ReactElement {
  const { brand, statesNoun } = wizard.tracker;
  return (
    <Loaded query={wizard.sourceStates}>
      {(sources) => (
        <PairTable
          headings={[`${brand} ${statesNoun}`, 'Slipway States']}
          pairs={pairsOf(sources, (source) => (
            <StateChoice wizard={wizard} source={source} />
          ))}
        />
      )}
    </Loaded>
  );
}

/** One field or none. It is a list of ticks, so that choosing the field again unticks it. */
function PriorityFieldChoice({
  wizard: { priorityField, answer },
  candidates,
}: {
  wizard: WizardState;
  candidates: SourceThing[];
}): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const label = 'Select Asana priority field';
  return (
    <Field label={label} hint="The other fields become properties.">
      <Picker
        multiple
        label={label}
        open={isOpen}
        onOpenChange={setOpen}
        trigger={<SelectButton placeholder="No priorities">{priorityField?.name}</SelectButton>}
        options={candidates.map(({ id, name }) => ({ value: id, label: name }))}
        value={priorityField ? [priorityField.id] : []}
        onChange={(_, { value, selected }) => {
          answer('priorityFieldId', selected ? value : null);
          setOpen(false);
        }}
      />
    </Field>
  );
}

export function PrioritiesStep({ wizard }: { wizard: WizardState }): ReactElement {
  const { silo, tracker, priorityField, answers, answer } = wizard;
  return (
    <Loaded query={wizard.priorityFields}>
      {(candidates) => (
        <>
          {silo.service === 'asana' && (
            <PriorityFieldChoice wizard={wizard} candidates={candidates} />
          )}
          {priorityField && (
            <PairTable
              headings={[`${tracker.brand} Priorities`, 'Slipway Priorities']}
              pairs={pairsOf(priorityField.options, (source) => (
                <Select
                  label={`Priority for ${source.name}`}
                  options={PRIORITY_CHOICES}
                  value={wizard.priorityOf(source)}
                  onChange={(to) =>
                    answer('priorities', { ...answers.priorities, [source.id]: to })
                  }
                />
              ))}
            />
          )}
        </>
      )}
    </Loaded>
  );
}
