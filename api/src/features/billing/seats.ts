import { Invitation, Member, seatUseOf, type SeatUse } from '@slipway/shared-types';
import type { Services } from '../../core/services';

export async function readSeatUse({ tables }: Services, workspaceId: string): Promise<SeatUse> {
  return seatUseOf(
    await tables.list(Member, workspaceId, { where: { is_active: true } }),
    await tables.list(Invitation, workspaceId, { where: {} }),
  );
}
