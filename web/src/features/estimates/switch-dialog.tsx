import {
  callOf,
  createEstimate,
  ESTIMATE_TYPES,
  EstimatePoint,
  estimateText,
  estimateType,
  newId,
  updateEstimate,
  type Estimate,
  type EstimateType,
} from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { FAILURES } from '../../data/failures';
import { useForm } from '../../data/use-form';
import { usePerform } from '../../data/use-perform';
import { useRows } from '../../data/use-rows';
import { Dialog } from '../../ui/dialog';
import { FormFooter } from '../../ui/form-dialog';
import { Field } from '../../ui/field';
import { Input } from '../../ui/input';
import { Select } from '../../ui/select';
import type { PointUse } from './use-point-use';
import { ValueMoves } from './value-moves';

interface Start {
  type: EstimateType;
  name: string;
  values: readonly string[];
}

const STARTS: Start[] = estimateType.options.flatMap((type) => [
  ...ESTIMATE_TYPES[type].templates.map((template) => ({ ...template, type })),
  { type, name: `Custom ${ESTIMATE_TYPES[type].name.toLowerCase()}`, values: [] },
]);

const START_OPTIONS = STARTS.map(({ name, type }, value) => ({
  value,
  label: name,
  hint: ESTIMATE_TYPES[type].name,
}));

function written({ type, values }: Pick<Start, 'type' | 'values'>): string[] {
  return values.map((value) => estimateText(type, value));
}

interface SwitchDialogProps {
  projectId: string;
  /** An archived system to go back to. Without one, a new system is made. */
  estimate: Estimate | undefined;
  use: PointUse;
  onClose: () => void;
}

export function SwitchDialog({
  projectId: project_id,
  estimate,
  use,
  onClose,
}: SwitchDialogProps): ReactElement {
  const { submit } = usePerform();
  const points = useRows(EstimatePoint, { project_id }).toSorted((a, b) => a.key - b.key);
  const [startIndex, setStartIndex] = useState(0);
  const start = STARTS[startIndex] as Start;
  const [typed, setTyped] = useState<string>();
  const [chosen, setChosen] = useState<Record<string, string | null>>({});

  const text = typed ?? written(start).join(', ');
  const own = points.filter((point) => point.estimate_id === estimate?.id);
  const values = estimate
    ? written({ type: estimate.type, values: own.map((point) => point.value) })
    : text
        .split(',')
        .map((value) => value.trim())
        .filter(Boolean);
  const from = points.filter((point) => !own.includes(point) && use.countOf(point.id) !== 0);

  /** The same value if the new system has it, else the one in the same place. */
  function chosenFor(point: EstimatePoint): string | null {
    const wanted = chosen[point.id];
    if (wanted === null) return null;
    const same = estimateText(point.type, point.value);
    return (
      [wanted, same, values[point.key - 1], values.at(-1)].find(
        (value) => value && values.includes(value),
      ) ?? null
    );
  }

  const form = useForm([], () => {
    const moves = from.map((point) => ({ estimate_point_id: point.id, value: chosenFor(point) }));
    const { type, name } = start;
    const call = estimate
      ? callOf(updateEstimate, { id: estimate.id, patch: { last_used: true }, moves })
      : callOf(createEstimate, {
          id: newId(),
          project_id,
          type,
          name,
          points: values.map((value) => ({ value })),
          moves,
        });
    submit(call, { label: `Estimates are now in ${estimate?.name ?? name}`, announce: true });
    onClose();
  });
  const error = form.error && !estimate ? `${FAILURES.createEstimate}: ${form.error}` : form.error;

  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={estimate ? `Go back to ${estimate.name}` : 'Choose a system'}
    >
      <form onSubmit={form.onSubmit} className="flex flex-col gap-4">
        {!estimate && (
          <>
            <Field label="System">
              <Select
                label="System"
                options={START_OPTIONS}
                value={startIndex}
                onChange={(index) => {
                  setStartIndex(index);
                  setTyped(undefined);
                }}
              />
            </Field>
            <Field label="Values" hint="From 2 to 12, with commas between them.">
              <Input value={text} onChange={({ target }) => setTyped(target.value)} />
            </Field>
          </>
        )}
        <ValueMoves
          from={from}
          options={[...new Set(values)].map((value) => ({ value, label: value }))}
          use={use}
          chosenFor={chosenFor}
          onChoose={(point, value) => setChosen({ ...chosen, [point.id]: value })}
        />
        <FormFooter form={{ ...form, error }} action="Use this system" onClose={onClose} />
      </form>
    </Dialog>
  );
}
