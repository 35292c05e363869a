import { ADMIN, GUEST, MEMBER, ROLE_NAMES, type Role } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { Select } from '../../ui/select';

const ROLES: { role: Role; hint: string }[] = [
  { role: ADMIN, hint: 'Manages' },
  { role: MEMBER, hint: 'Edits' },
  { role: GUEST, hint: 'Reads' },
];

interface RoleSelectProps {
  label: string;
  value: Role;
  onChange(role: Role): void;
  /** Roles above this one cannot be chosen. */
  highest?: Role;
}

export function RoleSelect({ highest = ADMIN, ...select }: RoleSelectProps): ReactElement {
  const options = ROLES.map(({ role, hint }) => ({
    value: role,
    label: ROLE_NAMES[role],
    hint,
    disabled: role > highest,
  }));
  return <Select {...select} options={options} />;
}
