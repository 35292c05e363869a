import {
  callOf,
  createPoint,
  deletePoint,
  ESTIMATE_TYPES,
  EstimatePoint,
  estimateText,
  FEWEST_POINTS,
  LIMITS,
  MOST_POINTS,
  newId,
  updatePoint,
  type Estimate,
} from '@slipway/shared-types';
import { ArrowUp, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useForm } from '../../data/use-form';
import { usePerform } from '../../data/use-perform';
import { useRows } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { countOf } from '../../ui/count-of';
import { EditableText } from '../../ui/editable-text';
import { IconButton } from '../../ui/icon-button';
import { Input } from '../../ui/input';
import type { PointUse } from './use-point-use';
import { ValueMoves } from './value-moves';

const textOf = ({ type, value }: EstimatePoint): string => estimateText(type, value);

export function PointList({ estimate, use }: { estimate: Estimate; use: PointUse }): ReactElement {
  const { perform, submit } = usePerform();
  const points = useRows(EstimatePoint, { estimate_id: estimate.id }).toSorted(
    (a, b) => a.key - b.key,
  );
  const [removal, setRemoval] = useState<{ point: EstimatePoint; to: string | null }>();

  function remove(point: EstimatePoint, replacement_id?: string | null): void {
    const options = { label: `Estimate ${textOf(point)} removed`, announce: true };
    perform(callOf(deletePoint, { id: point.id, replacement_id }), options);
  }

  return (
    <>
      <ul aria-label="Values" className="divide-y">
        {points.map((point, index) => {
          const { id, key } = point;
          const text = textOf(point);
          const count = use.countOf(id);
          const nearest = points[index + 1] ?? points[index - 1];
          return (
            <li
              key={id}
              aria-label={text}
              className="flex min-h-10 items-center gap-2 py-1.5 ps-4 pe-2"
            >
              <EditableText
                required
                recordId={id}
                label={`Value ${key}`}
                value={text}
                maxLength={LIMITS.name}
                onSave={(value) =>
                  submit(callOf(updatePoint, { id, patch: { value } }), {
                    label: `Estimate changed to ${value}`,
                  })
                }
                className="font-medium hover:ring-1"
              />
              <span className="shrink-0 text-sm text-third">
                {count ? countOf(count, 'issue') : ''}
              </span>
              {estimate.type === 'categories' && index > 0 && (
                <IconButton
                  label={`Move ${text} up`}
                  onClick={() =>
                    perform(callOf(updatePoint, { id, patch: { key: key - 1 } }), {
                      label: `${text} moved up`,
                    })
                  }
                >
                  <ArrowUp />
                </IconButton>
              )}
              {points.length > FEWEST_POINTS && (
                <IconButton
                  label={`Remove ${text}`}
                  onClick={() =>
                    count === 0 ? remove(point) : setRemoval({ point, to: nearest?.id ?? null })
                  }
                >
                  <Trash2 />
                </IconButton>
              )}
            </li>
          );
        })}
      </ul>
      {points.length < MOST_POINTS && <NewPoint estimate={estimate} points={points} />}
      {removal && (
        <ConfirmDialog
          open
          onOpenChange={() => setRemoval(undefined)}
          title={`Remove ${textOf(removal.point)}?`}
          consequence="Its issues will get another value."
          confirmLabel="Remove value"
          onConfirm={() => remove(removal.point, removal.to)}
        >
          <ValueMoves
            from={[removal.point]}
            options={points
              .filter(({ id }) => id !== removal.point.id)
              .map((point) => ({ value: point.id, label: textOf(point) }))}
            use={use}
            chosenFor={() => removal.to}
            onChoose={(point, to) => setRemoval({ point, to })}
          />
        </ConfirmDialog>
      )}
    </>
  );
}

function NewPoint({
  estimate,
  points,
}: {
  estimate: Estimate;
  points: EstimatePoint[];
}): ReactElement {
  const { submit } = usePerform();
  const [typed, setTyped] = useState<string>();
  const template = ESTIMATE_TYPES[estimate.type].templates.find(
    ({ name }) => name === estimate.name,
  );
  const value =
    typed ?? template?.further?.find((next) => !points.some((point) => point.value === next)) ?? '';
  const form = useForm([], () => {
    submit(callOf(createPoint, { id: newId(), estimate_id: estimate.id, value }), {
      label: `Estimate ${value} added`,
    });
    setTyped(undefined);
  });
  return (
    <form onSubmit={form.onSubmit} className="flex flex-wrap items-center gap-2 p-2">
      <Input
        aria-label="New value"
        aria-invalid={form.error !== undefined}
        placeholder={estimate.type === 'time' ? 'Another value, such as 1h 30m' : 'Another value'}
        maxLength={LIMITS.name}
        value={value}
        onChange={({ target }) => setTyped(target.value)}
        className="flex-1"
      />
      <Button type="submit" disabled={!value.trim()}>
        Add
      </Button>
      {form.error && (
        <p role="alert" className="w-full text-sm text-danger">
          {form.error}
        </p>
      )}
    </form>
  );
}
