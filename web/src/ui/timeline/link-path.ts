import type { Point } from './follow-pointer';
import { ROW_HEIGHT } from './geometry';

export type BarEdge = 'start' | 'end';

/** A point at the left or right end of a bar. */
export interface Anchor extends Point {
  edge: BarEdge;
}

/** How far a line runs straight out of a bar before it turns. */
const STUB = 9;
const HEAD = 4;

const outwards = ({ edge }: Anchor): number => (edge === 'start' ? -1 : 1);

/** A line of right angles. If it cannot turn straight towards its target, it runs between two rows. */
export function linkPath(from: Anchor, to: Anchor): string {
  const [out, into] = [from.x + outwards(from) * STUB, to.x + outwards(to) * STUB];
  const start = `M${from.x} ${from.y}`;
  const finish = `V${to.y}H${to.x}`;
  if ((out - into) * outwards(to) >= 0) return `${start}H${out}${finish}`;
  const between = to.y - (Math.sign(to.y - from.y) * ROW_HEIGHT) / 2;
  return `${start}H${out}V${between}H${into}${finish}`;
}

export function arrowHead(to: Anchor): string {
  return `M${to.x} ${to.y}l${outwards(to) * (HEAD + 1)} ${-HEAD}v${2 * HEAD}z`;
}
