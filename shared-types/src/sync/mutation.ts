import type { z } from 'zod';
import { can } from '../access/permissions';
import type { Flag } from '../access/tiers';
import { notFound } from '../refusal';
import { keepCounts } from './counts';
import type { Layer } from './layer';
import type { Transaction } from './transaction';

/** A mutation's name and arguments: what travels, and what waits in the outbox. */
export interface MutationCall {
  name: string;
  args: unknown;
}

export interface Mutation<Schema extends z.ZodType = z.ZodType> {
  name: string;
  args: Schema;
  /** Throws a refusal unless the actor may do this. */
  policy(tx: Transaction, args: z.output<Schema>): void;
  /** What the workspace's plan must have. Removing and switching off need nothing. */
  needs?(args: z.output<Schema>, tx: Transaction): Flag | false | undefined;
  /** Pure and repeatable: it runs again at every rebase, and on the server until its rows are read. */
  run(tx: Transaction, args: z.output<Schema>): void;
  /** The calls that take this one back, given the rows that it changed. */
  undo?(done: Layer, args: z.output<Schema>): MutationCall[];
  /** For the few mutations that let someone into a workspace, or that the server runs for itself. */
  allowsOutsiders?: boolean;
}

const defined = new Map<string, Mutation>();

/** For predictions only. A browser loads a mutation's code with the screen that calls it. */
export function loadedMutation(name: string): Mutation | undefined {
  return defined.get(name);
}

export function defineMutation<Schema extends z.ZodType>(
  mutation: Mutation<Schema>,
): Mutation<Schema> {
  defined.set(mutation.name, mutation);
  return mutation;
}

export function callOf<Schema extends z.ZodType>(
  mutation: Mutation<Schema>,
  args: z.input<Schema>,
): MutationCall {
  return { name: mutation.name, args };
}

/** JSON has no `undefined`. From a caller in the same process, one would overwrite a default. */
function asSent(args: unknown): unknown {
  const given = Object.entries(args as object);
  const kept = given.filter(([, value]) => value !== undefined);
  return kept.length < given.length ? Object.fromEntries(kept) : args;
}

/** The one way a mutation runs, on either side. `args` have been parsed by its schema. */
export function runMutation(tx: Transaction, mutation: Mutation, args: unknown): void {
  if (!mutation.allowsOutsiders && tx.rights.role === null) throw notFound('Workspace');
  mutation.policy(tx, args);
  const flag = mutation.needs?.(args, tx);
  if (flag) can.use.demand(tx.rights, flag);
  mutation.run(tx, asSent(args));
  keepCounts(tx);
}
