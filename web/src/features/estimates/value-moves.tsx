import { estimateText, type EstimatePoint } from '@slipway/shared-types';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { countOf } from '../../ui/count-of';
import type { PickerOption } from '../../ui/picker';
import { Select } from '../../ui/select';
import type { PointUse } from './use-point-use';

const NO_ESTIMATE = { value: null, label: 'No estimate' };

interface ValueMovesProps {
  /** The points that are going away, and that issues hold. */
  from: readonly EstimatePoint[];
  options: readonly PickerOption[];
  use: PointUse;
  chosenFor: (point: EstimatePoint) => string | null;
  onChoose: (point: EstimatePoint, value: string | null) => void;
}

/** Asks which value the issues of each point get. */
export function ValueMoves({
  from,
  options,
  use,
  chosenFor,
  onChoose,
}: ValueMovesProps): ReactElement | null {
  if (from.length === 0) return null;
  return (
    <fieldset className="flex flex-col gap-2">
      <legend className="mb-2 font-medium">Where do the issues’ estimates go?</legend>
      {from.map((point) => {
        const text = estimateText(point.type, point.value);
        const count = use.countOf(point.id);
        return (
          <div key={point.id} className="grid grid-cols-[1fr_auto_1fr] items-center gap-3">
            <span className="truncate">
              <bdi className="font-medium">{text}</bdi>{' '}
              {count !== undefined && (
                <span className="text-second">{countOf(count, 'issue')}</span>
              )}
            </span>
            <ArrowRight className="text-third" />
            <Select<string | null>
              label={`New value for ${text}`}
              options={[...options, NO_ESTIMATE]}
              value={chosenFor(point)}
              onChange={(value) => onChoose(point, value)}
            />
          </div>
        );
      })}
      {!use.isUndoable(from.map(({ id }) => id)) && (
        <p className="text-second">This cannot be undone.</p>
      )}
    </fieldset>
  );
}
