import { z } from 'zod';
import { id, isSameName } from '../../fields';
import { clashingField, invalidField } from '../../refusal';
import type { Transaction } from '../../sync/transaction';
import { Issue } from '../issue/issue';
import { startIssueSweep } from '../issue/issue-sweeps';
import { Estimate, EstimatePoint, estimateText, worthOf, type EstimateType } from './estimate';
import { FEWEST_POINTS, MOST_POINTS } from './templates';

const NUMBER = String.raw`\d{1,6}(?:[.,]\d{1,4})?`;
const PLAIN = new RegExp(`^${NUMBER}$`);
const HOURS_AND_MINUTES = new RegExp(String.raw`^(?:(${NUMBER})\s*h)?\s*(?:(\d{1,6})\s*m)?$`, 'i');

const numberOf = (text = '0'): number => Number(text.replace(',', '.'));

/** A value as it is stored. Time may be written as hours, or as `1h 30m`. */
export function storedValue(type: EstimateType, text: string): string {
  if (type === 'categories') return text;
  if (PLAIN.test(text)) return String(numberOf(text));
  const [whole, hours, minutes] = (type === 'time' && HOURS_AND_MINUTES.exec(text)) || [];
  if (whole) return String(Number((numberOf(hours) + numberOf(minutes) / 60).toFixed(4)));
  const kind = type === 'time' ? 'a time such as 2h or 1h 30m' : 'a number such as 3 or 0.5';
  throw invalidField('value', `“${text}” is not ${kind}.`);
}

export function pointsOf(
  tx: Transaction,
  { id: estimate_id, project_id }: Estimate,
): EstimatePoint[] {
  return tx
    .list(EstimatePoint, { where: { project_id, estimate_id } })
    .toSorted((a, b) => a.key - b.key);
}

/** Checks a system's points, and numbers them from 1: numbers by size, categories as they are given. */
export function settlePoints(tx: Transaction, points: readonly EstimatePoint[]): void {
  if (points.length < FEWEST_POINTS || points.length > MOST_POINTS) {
    throw invalidField('points', `A system has ${FEWEST_POINTS} to ${MOST_POINTS} values.`);
  }
  for (const [index, point] of points.toSorted((a, b) => worthOf(a) - worthOf(b)).entries()) {
    if (points.some((other) => other !== point && isSameName(other.value, point.value))) {
      throw clashingField(
        'value',
        `${estimateText(point.type, point.value)} is in the system twice.`,
      );
    }
    tx.update(EstimatePoint, point, { key: index + 1 });
  }
}

export function isInUse(
  tx: Transaction,
  { id: estimate_point, project_id }: EstimatePoint,
): boolean {
  return tx.list(Issue, { where: { project_id, estimate_point }, limit: 1 }).length > 0;
}

export function replacePoint(
  tx: Transaction,
  point: EstimatePoint,
  replacement_id: string | null,
): void {
  const { id: subject_id, project_id } = point;
  startIssueSweep(tx, { kind: 'estimate_point', project_id, subject_id, replacement_id });
}

/** For each point that issues hold, the value of the new system that they get, or null for none. */
export const pointMoves = z
  .array(z.strictObject({ estimate_point_id: id, value: z.string().max(255).nullable() }))
  .max(1000);

/** Makes a system the one in use, and brings over the issues that hold another's points. */
export function switchTo(
  tx: Transaction,
  estimate: Estimate,
  moves: z.infer<typeof pointMoves> = [],
): void {
  const { project_id } = estimate;
  for (const other of tx.list(Estimate, { where: { project_id } })) {
    tx.update(Estimate, other, { last_used: other.id === estimate.id });
  }
  const offered = pointsOf(tx, estimate);
  const held = tx
    .list(EstimatePoint, { where: { project_id } })
    .filter((point) => point.estimate_id !== estimate.id && isInUse(tx, point));
  for (const point of held) {
    const { value } = moves.find((move) => move.estimate_point_id === point.id) ?? {};
    const target =
      value && offered.find((other) => other.value === storedValue(estimate.type, value));
    if (!target && value !== null) {
      const text = estimateText(point.type, point.value);
      throw invalidField(
        'moves',
        `Issues are estimated at ${text}. Choose the new value that they get.`,
      );
    }
    replacePoint(tx, point, target ? target.id : null);
  }
}
