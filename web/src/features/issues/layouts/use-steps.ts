import { useState } from 'react';
import { useCommands, type Command } from '../../../ui/commands';
import type { Listing } from './listing';
import { placeAlong, type Place, type Step } from './places';

/** Where a step leads from a place; undefined at the edge. */
export type Stepper = (from: Place, step: Step) => Place | undefined;

/** Binds the keys that walk through a layout. By default they go down the sections in turn. */
export function useSteps(
  listing: Listing,
  { along, across }: { along?: Stepper; across?: Stepper } = {},
): void {
  const {
    sections,
    cursor: { place },
    goTo,
  } = listing;
  const [vacated, setVacated] = useState(place);
  if (place && (place.section !== vacated?.section || place.index !== vacated.index)) {
    setVacated(place);
  }

  /** Once the cursor's issue has gone, the one that slid into its place comes next. */
  function resume(): Place | undefined {
    const above = vacated && { ...vacated, index: vacated.index - 1 };
    return placeAlong(sections, above, 1) ?? placeAlong(sections, undefined, 1);
  }
  const down: Stepper = along ?? ((from, step) => placeAlong(sections, from, step));
  const go =
    (find: Stepper, step: Step, selecting = false) =>
    (): void =>
      goTo(place ? find(place, step) : resume(), { selecting });

  const steps: Command[] = [
    { label: 'Next issue', shortcuts: ['J', 'ArrowDown'], run: go(down, 1) },
    { label: 'Previous issue', shortcuts: ['K', 'ArrowUp'], run: go(down, -1) },
    {
      label: 'Select downwards',
      shortcuts: ['Shift J', 'Shift ArrowDown'],
      run: go(down, 1, true),
    },
    { label: 'Select upwards', shortcuts: ['Shift K', 'Shift ArrowUp'], run: go(down, -1, true) },
  ];
  if (across) {
    steps.push(
      { label: 'Next column', shortcuts: ['ArrowRight'], run: go(across, 1) },
      { label: 'Previous column', shortcuts: ['ArrowLeft'], run: go(across, -1) },
    );
  }
  useCommands(steps.map((step) => ({ ...step, isHidden: true })));
}
