import type { Person } from './demo-content';

/** In the Booking app's story, issues go by their places in its list, from 1, and days count from today. */
export const CYCLES = [
  { name: 'Cycle 11', first: -35, last: -22 },
  { name: 'Cycle 12', first: -21, last: -8 },
  { name: 'Cycle 13', first: -7, last: 6 },
  { name: 'Cycle 14', first: 7, last: 20 },
];

export const MODULES = {
  changes: {
    name: 'Self-service changes',
    status: 'in-progress',
    lead: 'jonas',
    first: -21,
    last: 20,
  },
  offline: { name: 'Offline tickets', status: 'in-progress', lead: 'tomas', first: -14, last: 12 },
  payments: { name: 'Payments', status: 'planned', lead: 'priya', first: -7, last: 34 },
  commuters: { name: 'Commuters', status: 'backlog', lead: 'maya', first: 21, last: 55 },
} as const;

export const POINTS = [1, 2, 3, 5, 8, 13];

export interface Course {
  points: number;
  /** The places in `CYCLES` that it has been in, in turn. */
  cycles?: number[];
  module?: keyof typeof MODULES;
  /** When it joined its first cycle, if that was under way by then. */
  added?: number;
  /** When work began, or is to begin. */
  start?: number;
  /** When it reached the state that it is in. */
  end?: number;
  parent?: number;
}

// prettier-ignore
export const COURSES: Record<number, Course> = {
  1: { points: 5, cycles: [0], start: -34, end: -28 },
  2: { points: 3, cycles: [0], module: 'offline', added: -31, start: -31, end: -29 },
  3: { points: 2, cycles: [0, 1], start: -24, end: -18 },
  4: { points: 3, cycles: [1], start: -19, end: -13 },
  5: { points: 2, cycles: [1], module: 'offline', end: -12 },
  6: { points: 3, cycles: [2], module: 'payments', added: -3, start: -2 },
  7: { points: 8, cycles: [1, 2], module: 'changes', start: -10 },
  8: { points: 5, cycles: [2], module: 'offline', start: -4 },
  9: { points: 5, cycles: [2], start: -1 },
  10: { points: 2, cycles: [2], start: -5, end: -1 },
  11: { points: 3, cycles: [2], module: 'payments', start: -6, end: -2, parent: 7 },
  12: { points: 2, cycles: [2], start: -3, end: -1 },
  13: { points: 3, cycles: [3], start: 10 },
  14: { points: 1, cycles: [2] },
  15: { points: 5, cycles: [3], module: 'changes', start: 11 },
  16: { points: 1, cycles: [3] },
  17: { points: 2, cycles: [3], module: 'payments', start: 16 },
  18: { points: 13, module: 'commuters' },
  19: { points: 3, module: 'commuters' },
  22: { points: 5, module: 'offline' },
  24: { points: 3, cycles: [0], start: -33, end: -25 },
  25: { points: 5, cycles: [1], module: 'changes', start: -20, end: -15, parent: 7 },
  26: { points: 3, cycles: [1], module: 'offline', start: -14, end: -10 },
  27: { points: 2, cycles: [2], module: 'changes', start: -7, end: -5, parent: 7 },
  28: { points: 3, cycles: [2], module: 'payments', start: -6, end: -3 },
  29: { points: 1, cycles: [2], start: -3, end: -2 },
};

export const BLOCKS: [first: number, dependent: number][] = [
  [7, 15],
  [11, 17],
  [9, 13],
];

// prettier-ignore
export const COMMENTS: [issue: number, by: Person, day: number, html: string][] = [
  [6, 'wen', -3, '<p>Two passengers called about this today. Both paid on the pier, where the signal is poor.</p>'],
  [6, 'priya', -2, '<p>I can reproduce it. The fix is small, and I will refund the double charges by hand.</p>'],
  [7, 'maya', -4, '<p>The ticket office has agreed to one free change per booking.</p>'],
];
