import { projectOfAudience } from '../access/audiences';
import { fieldOf, type Row, type SetRule } from './entity';

export const CHUNK_SIZE = 1000;

/** In a set's name, stands for the project of rows that belong to the workspace itself. */
export const NO_PROJECT = 'null';

export function setName(rule: SetRule, ...values: (string | null)[]): string {
  return [rule.kind, ...values.map(String)].join(':');
}

export function projectOfSet(set: string): string | undefined {
  const [, projectId] = set.split(':');
  return projectId === NO_PROJECT ? undefined : projectId;
}

export function chunkKey(set: string, chunk: number): string {
  return `${set}/${chunk}`;
}

export function setOfChunk(key: string): string {
  return key.slice(0, key.lastIndexOf('/'));
}

export function setOf(rule: SetRule, row: Row): string {
  return setName(rule, ...rule.by.map((field) => field && String(fieldOf(row, field))));
}

/** Whether a row is of an on-demand set that is not among those kept (rule R8). */
export function isUnasked(rule: SetRule | null, row: Row, kept: ReadonlySet<string>): boolean {
  return Boolean(rule?.isOnDemand && !kept.has(setOf(rule, row)));
}

/** The chunk that holds a row, on the wire and in the browser's database alike. */
export function chunkOf(rule: SetRule, row: Row): string {
  const set = setOf(rule, row);
  const position = rule.chunkedBy ? Number(fieldOf(row, rule.chunkedBy)) : 0;
  return chunkKey(set, Math.floor(position / CHUNK_SIZE));
}

/** Whether a set stops being whole, or stops being readable, when audiences change (rule R6). */
export function isSetOutdated(
  set: string,
  before: ReadonlySet<string>,
  after: ReadonlySet<string>,
): boolean {
  const gained = [...after].filter((name) => !before.has(name));
  const projectId = projectOfSet(set);
  if (projectId === undefined) return gained.length > 0;
  const isOfProject = (name: string): boolean => projectOfAudience(name) === projectId;
  return gained.some(isOfProject) || ![...after].some(isOfProject);
}
