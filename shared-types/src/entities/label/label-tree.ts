import { callOf, type MutationCall } from '../../sync/mutation';
import { compareText } from '../../sync/row-source';
import type { Label } from './label';
import { FIRST_LABEL_ORDER, LABEL_ORDER_STEP, updateLabel } from './mutations';

/** Closer than this, neighbours are numbered afresh before their midpoints can tie. */
const LEAST_GAP = 0.01;

export interface LabelNode {
  label: Label;
  /** The labels that it is inside, outermost first. */
  ancestors: readonly Label[];
}

function inOrder(a: Label, b: Label): number {
  return a.sort_order - b.sort_order || compareText(a.id, b.id);
}

export function labelsInside(labels: readonly Label[], parent: string | null): Label[] {
  return labels.filter((label) => label.parent === parent).sort(inOrder);
}

/** Every label, each followed by those inside it. */
export function labelTree(labels: readonly Label[]): LabelNode[] {
  const children = new Map<string | null, Label[]>();
  for (const label of labels.toSorted(inOrder)) {
    if (!children.get(label.parent)?.push(label)) children.set(label.parent, [label]);
  }
  const under = (parent: string | null, ancestors: Label[]): LabelNode[] =>
    (children.get(parent) ?? []).flatMap((label) => [
      { label, ancestors },
      ...under(label.id, [...ancestors, label]),
    ]);
  return under(null, []);
}

function orderBetween(previous: Label | undefined, next: Label | undefined): number {
  if (!next) return previous ? previous.sort_order + LABEL_ORDER_STEP : FIRST_LABEL_ORDER;
  return ((previous?.sort_order ?? 0) + next.sort_order) / 2;
}

/** The calls that put a label inside a parent, at an index among the others there or else last. */
export function callsToPlaceLabel(
  labels: readonly Label[],
  { id, parent: formerParent }: Label,
  parent: string | null,
  index?: number,
): MutationCall[] {
  if (parent === formerParent && index === undefined) return [];
  const others = labelsInside(labels, parent).filter((other) => other.id !== id);
  const place = index ?? others.length;
  const next = others[place];
  const sort_order = orderBetween(others[place - 1], next);
  if (!next || next.sort_order - sort_order >= LEAST_GAP) {
    return [callOf(updateLabel, { id, patch: { parent, sort_order } })];
  }
  return others
    .map((other) => other.id)
    .toSpliced(place, 0, id)
    .map((labelId, position) => {
      const patch = { parent, sort_order: FIRST_LABEL_ORDER + position * LABEL_ORDER_STEP };
      return callOf(updateLabel, { id: labelId, patch });
    });
}
