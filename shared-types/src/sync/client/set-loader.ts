import { audience } from '../../access/audiences';
import { ruleOfSet } from '../../entities/registry';
import { Signal } from '../../signal';
import { fieldOf, REFERENCE_SET, type Row } from '../entity';
import type { SetChunk } from '../protocol';
import type { RowSource } from '../row-source';
import { projectOfSet } from '../sets';
import type { Replica } from './replica';

export interface SetLoaderOptions {
  /** Without a number: the set's last chunk. */
  readChunk(set: string, chunk?: number): Promise<SetChunk>;
  later(work: () => void, delay: number): void;
}

/** A screen may want a list, and an issue that is open beside it. */
const URGENT_SETS = 2;
const PARALLEL_CHUNKS = 3;
const RETRY_AFTER_FAULT = 5000;
const RETRY_AFTER_MISFIT = 300;

/** The row that a set lies within, such as the issue of some comments. Null if it lies in none. */
export function ownerOfSet(rows: RowSource, set: string): Row | undefined | null {
  const entity = ruleOfSet(set)?.within?.();
  return entity ? rows.get(entity, set.split(':').at(-1) ?? '') : null;
}

/** Keeps the wanted sets whole: reference data first, then the most recently wanted. */
export class SetLoader {
  readonly changed = new Signal();
  readonly faults = new Map<string, unknown>();
  readonly progress = new Map<string, number>();

  private wanted: string[] = [];
  private readonly active = new Set<string>();
  private readonly resting = new Set<string>();
  private isOnline = false;

  constructor(
    private readonly replica: Replica,
    private readonly options: SetLoaderOptions,
  ) {}

  /** Wanted for the screen: it loads at once, beside anything else. */
  want(set: string): void {
    this.wanted = [set, ...this.wanted.filter((other) => other !== set)];
    this.replica.askedSets.add(set);
    this.resting.delete(set);
    this.pump();
  }

  /** Wanted for later: it loads when nothing else does. */
  wantEventually(set: string): void {
    if (this.wanted.includes(set)) return;
    this.wanted.push(set);
    this.pump();
  }

  setOnline(isOnline: boolean): void {
    this.isOnline = isOnline;
    this.resting.clear();
    this.pump();
  }

  pump(): void {
    if (!this.isOnline) return;
    for (const [index, set] of [REFERENCE_SET, ...this.wanted].entries()) {
      const isUrgent = index <= URGENT_SETS;
      if (this.isDue(set) && (isUrgent || this.active.size === 0)) void this.load(set);
    }
  }

  private isDue(set: string): boolean {
    if (this.replica.loadedSets.has(set) || this.active.has(set) || this.resting.has(set)) {
      return false;
    }
    const projectId = projectOfSet(set);
    const owner = ownerOfSet(this.replica.confirmed, set);
    if (owner === undefined) return false;
    if (owner && fieldOf(owner, 'project_id') !== (projectId ?? null)) return false;
    return !projectId || this.replica.position.audiences.includes(audience.project(projectId));
  }

  private async load(set: string): Promise<void> {
    this.active.add(set);
    this.replica.askedSets.add(set);
    this.faults.delete(set);
    try {
      if (!(await this.loadWhole(set))) this.rest(set, RETRY_AFTER_MISFIT);
    } catch (error) {
      this.faults.set(set, error);
      this.rest(set, RETRY_AFTER_FAULT);
    }
    this.active.delete(set);
    this.progress.delete(set);
    this.changed.emit();
    this.pump();
  }

  private async loadWhole(set: string): Promise<boolean> {
    const { generation } = this.replica;
    let remaining: number[] = [];
    let isIntact = await this.replica.load(async () => {
      const last = await this.options.readChunk(set);
      remaining = last.chunks.slice(0, -1);
      return last;
    });

    const total = remaining.length + 1;
    const work = async (): Promise<void> => {
      while (isIntact && remaining.length > 0) {
        const chunk = remaining.pop();
        if (!(await this.replica.load(() => this.options.readChunk(set, chunk)))) isIntact = false;
        this.progress.set(set, 1 - remaining.length / total);
        this.changed.emit();
      }
    };
    try {
      await Promise.all(Array.from({ length: PARALLEL_CHUNKS }, work));
    } finally {
      remaining = [];
    }

    if (!isIntact || generation !== this.replica.generation) return false;
    this.replica.loadedSets.add(set);
    return true;
  }

  private rest(set: string, delay: number): void {
    this.resting.add(set);
    this.options.later(() => {
      this.resting.delete(set);
      this.pump();
    }, delay);
  }
}
