import { can, Member } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { workspacePath } from '../../data/http';
import { useSession } from '../../data/session-context';
import { useRights, useRows } from '../../data/use-rows';
import { usePlan } from '../billing/use-plan';
import { byDisplayName } from '../members/member-choices';
import { AuditLog } from './audit-log';

export function WorkspaceAuditLog(): ReactElement | null {
  const people = byDisplayName(useRows(Member)).map(({ id, display_name }) => ({
    value: id,
    label: display_name,
  }));
  const base = workspacePath(useSession().slug);
  const hadLog = usePlan()?.audited_until;
  if (!can.use(useRights(), 'AUDIT_LOG') && !hadLog) return null;
  return <AuditLog base={base} people={people} />;
}
