import type { DraftStatus } from './formats/file-format';
import type { SourceStatus, StatusGroup } from './source';

interface Tally {
  name: string;
  named: StatusGroup | undefined;
  declared: Map<StatusGroup, number>;
  implied: Map<StatusGroup, number>;
}

/** Settles one group for each status name from all the records that use it. */
export class StatusSurvey {
  private readonly tallies = new Map<string, Tally>();

  observe({ name, named, declared, implied }: DraftStatus): void {
    const key = name.toLowerCase();
    const tally = this.tallies.get(key) ?? { name, named, declared: new Map(), implied: new Map() };
    this.tallies.set(key, tally);
    if (declared) vote(tally.declared, declared);
    vote(tally.implied, implied);
  }

  /** By lower-case name, in order of first appearance. */
  statuses(): Map<string, SourceStatus> {
    const statuses = new Map<string, SourceStatus>();
    for (const [key, tally] of this.tallies) {
      statuses.set(key, { name: tally.name, group: groupOf(tally) });
    }
    return statuses;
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
  // Sources have three categories, so only the name can tell backlog and cancelled. Boards often
  // file a Backlog column under "in progress", because that is the default for a new column.
  if (declared !== 'completed' && tally.named === 'backlog') return 'backlog';
  if (declared === 'completed' && tally.named === 'cancelled') return 'cancelled';
  return declared ?? tally.named ?? winner(tally.implied) ?? 'unstarted';
}
