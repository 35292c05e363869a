import type { Member } from '@slipway/shared-types';
import { Avatar } from '../../ui/avatar';
import type { PickerOption } from '../../ui/picker';

export function byDisplayName(members: readonly Member[]): Member[] {
  return members.toSorted((a, b) => a.display_name.localeCompare(b.display_name));
}

export function memberChoices(members: readonly Member[]): PickerOption[] {
  return byDisplayName(members).map(({ id, display_name, first_name, last_name }) => ({
    value: id,
    label: display_name,
    icon: <Avatar id={id} name={display_name} size="xs" decorative />,
    keywords: [first_name, last_name],
  }));
}
