import { groupNamed } from '../formats/common-words';
import type { DraftStatus, IssueDraft } from '../formats/file-format';
import type { SourceStatus, StatusGroup } from '../source';

type Outcome = NonNullable<IssueDraft['outcome']>;

interface Tally {
  name: string;
  declared: Map<StatusGroup, number>;
  implied: Map<StatusGroup, number>;
  outcomes: Set<Outcome>;
}

const OUTCOME_NAMES: Record<Outcome, [usual: string, ifTaken: string]> = {
  completed: ['Done', 'Completed'],
  cancelled: ['Cancelled', 'Dropped'],
};

export function isOpen(status: SourceStatus | null | undefined): boolean {
  return status?.group !== 'completed' && status?.group !== 'cancelled';
}

/** Settles one group for each status name from all the records that use it. */
export class StatusSurvey {
  private readonly tallies = new Map<string, Tally>();
  private readonly settled = new Map<string, SourceStatus>();

  observe(status: DraftStatus | null, outcome?: Outcome): void {
    const name = status?.name ?? '';
    const tally = this.tallies.get(name.toLowerCase()) ?? {
      name,
      declared: new Map(),
      implied: new Map(),
      outcomes: new Set(),
    };
    this.tallies.set(name.toLowerCase(), tally);
    if (status?.declared) vote(tally.declared, status.declared);
    if (status?.implied) vote(tally.implied, status.implied);
    if (outcome) tally.outcomes.add(outcome);
  }

  /** In order of first appearance, and then those that only outcomes need. */
  settle(): SourceStatus[] {
    for (const [key, tally] of this.tallies) {
      if (key) this.settled.set(key, { name: tally.name, group: groupOf(tally) });
    }
    for (const { name, outcomes } of this.tallies.values()) {
      for (const outcome of outcomes) {
        const status = this.statusOf(name, outcome);
        if (status) this.settled.set(status.name.toLowerCase(), status);
      }
    }
    return [...this.settled.values()];
  }

  /** A ticked task leaves its open column, and a closed duplicate was not completed. */
  statusOf(name = '', outcome?: Outcome): SourceStatus | null {
    const own = this.settled.get(name.toLowerCase()) ?? null;
    const overrules = outcome === 'completed' ? isOpen(own) : !own || own.group === 'completed';
    if (!outcome || !overrules) return own;
    const [usual, ifTaken] = OUTCOME_NAMES[outcome];
    const existing = this.settled.get(usual.toLowerCase());
    if (existing?.group === outcome) return existing;
    return { name: existing ? ifTaken : usual, group: outcome };
  }
}

function vote(votes: Map<StatusGroup, number>, group: StatusGroup): void {
  votes.set(group, (votes.get(group) ?? 0) + 1);
}

function winner(votes: Map<StatusGroup, number>): StatusGroup | undefined {
  // Ties go by name, so that the order of the rows does not matter.
  const ranked = [...votes].sort((a, b) => b[1] - a[1] || b[0].localeCompare(a[0]));
  return ranked[0]?.[0];
}

function groupOf(tally: Tally): StatusGroup {
  const declared = winner(tally.declared);
  const named = groupNamed(tally.name);
  // Sources have three categories, so only the name can tell backlog and cancelled. Boards often
  // file a Backlog column under "in progress", because that is the default for a new column.
  if (declared !== 'completed' && named === 'backlog') return 'backlog';
  if (declared === 'completed' && named === 'cancelled') return 'cancelled';
  return declared ?? named ?? winner(tally.implied) ?? 'unstarted';
}
