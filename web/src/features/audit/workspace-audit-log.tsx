import { Member } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { workspacePath } from '../../data/http';
import { useSession } from '../../data/session-context';
import { useRows } from '../../data/use-rows';
import { byDisplayName } from '../members/member-choices';
import { AuditLog } from './audit-log';

export function WorkspaceAuditLog(): ReactElement {
  const people = byDisplayName(useRows(Member)).map(({ id, display_name }) => ({
    value: id,
    label: display_name,
  }));
  return <AuditLog base={workspacePath(useSession().slug)} people={people} />;
}
