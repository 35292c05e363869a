import type { State } from '@slipway/shared-types';
import type { ReactElement } from 'react';

const PIE_RADIUS = 2;
const PIE_LENGTH = 2 * Math.PI * PIE_RADIUS;
const MARKS = { completed: 'm5 8.2 2.1 2.1L11 6', cancelled: 'm5.6 5.6 4.8 4.8m0-4.8-4.8 4.8' };

/** Each started state is fuller than the one before it: a half, three quarters, and so on. */
function Progress({ earlier }: { earlier: number }): ReactElement {
  const share = 1 - 0.5 ** (earlier + 1);
  return (
    <circle
      cx="8"
      cy="8"
      r={PIE_RADIUS}
      strokeWidth={2 * PIE_RADIUS}
      strokeDasharray={`${share * PIE_LENGTH} ${PIE_LENGTH}`}
      transform="rotate(-90 8 8)"
    />
  );
}

interface StateMarkProps {
  state: Pick<State, 'group' | 'color'>;
  /** How many started states come before it. */
  startedBefore: number;
}

/** The shape tells the state's group, so colour is never the only sign. */
export function StateMark({ state, startedBefore }: StateMarkProps): ReactElement {
  const { group, color } = state;
  const isClosed = group === 'completed' || group === 'cancelled';
  // Backlog colours are pale; mixing in the text colour keeps the thin dashes visible.
  const stroke = group === 'backlog' ? `color-mix(in srgb, ${color} 45%, var(--third))` : color;
  return (
    <svg
      aria-hidden
      viewBox="0 0 16 16"
      fill="none"
      strokeWidth="1.6"
      className="size-icon shrink-0"
      style={{ stroke }}
    >
      <circle
        cx="8"
        cy="8"
        r="6.4"
        fill={isClosed ? color : undefined}
        strokeDasharray={group === 'backlog' ? '2 2.02' : undefined}
      />
      {group === 'started' && <Progress earlier={startedBefore} />}
      {isClosed && (
        <path
          d={MARKS[group]}
          strokeLinecap="round"
          strokeLinejoin="round"
          className="stroke-on-color"
        />
      )}
    </svg>
  );
}
