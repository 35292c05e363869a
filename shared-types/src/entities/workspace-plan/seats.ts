import { MEMBER } from '../../access/roles';
import { Refusal } from '../../refusal';
import type { Entity, Row } from '../../sync/entity';
import type { RowChange } from '../../sync/layer';
import type { Transaction } from '../../sync/transaction';
import { Invitation } from '../invitation/invitation';
import { Member } from '../member/member';
import { WorkspacePlan } from './workspace-plan';

export class NoSeat extends Refusal {
  constructor(seats: number) {
    super(
      'forbidden',
      `This workspace has ${seats} ${seats === 1 ? 'seat' : 'seats'}, and not enough of them are free. ` +
        'An admin can get more under Settings > Billing. Guests need no seat.',
    );
  }
}

function holdsSeat(member: Member | undefined): boolean {
  return member !== undefined && member.is_active && !member.is_bot && member.role >= MEMBER;
}

function reservesSeat(invitation: Invitation | undefined): boolean {
  return invitation !== undefined && invitation.role >= MEMBER;
}

export interface SeatUse {
  members: number;
  /** By members, and by invitations. */
  taken: number;
}

/** A deactivated account takes no seat, and gets its place back whether or not one is free. */
export function seatUseOf(members: readonly Member[], invitations: readonly Invitation[]): SeatUse {
  const holders = members.filter((member) => holdsSeat(member) && !member.is_deactivated).length;
  return { members: holders, taken: holders + invitations.filter(reservesSeat).length };
}

function growth<R extends Row>(
  changes: readonly RowChange[],
  entity: Entity<R>,
  counts: (row: R | undefined) => boolean,
): number {
  const own = changes.filter((change): change is RowChange<R> => change.entity === entity);
  return own.reduce((sum, one) => sum + Number(counts(one.after)) - Number(counts(one.before)), 0);
}

/** Covers every way to a seat. A workspace that has more members than seats keeps them all. */
export function keepWithinSeats(tx: Transaction, changes: readonly RowChange[]): void {
  const joined = growth(changes, Member, holdsSeat);
  const invited = growth(changes, Invitation, reservesSeat);
  const plan = (joined > 0 || invited > 0) && tx.get(WorkspacePlan, tx.context.workspace_id);
  if (!plan) return;
  const { members, taken } = seatUseOf(
    tx.list(Member, { where: { is_active: true } }),
    tx.list(Invitation, { where: {} }),
  );
  // Someone who was invited uses the seat that was kept for them.
  const needed = joined + invited > 0 ? taken : joined > 0 ? members : 0;
  if (needed > plan.seats) throw new NoSeat(plan.seats);
}
