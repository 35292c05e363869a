import type { Member } from '@slipway/shared-types';
import { Avatar } from '../../ui/avatar';
import type { PickerOption } from '../../ui/picker';
import { pictureUrl } from '../../data/pictures';

const NAMES = new Intl.Collator(undefined, { numeric: true });

export function byDisplayName(members: readonly Member[]): Member[] {
  return members.toSorted((a, b) => NAMES.compare(a.display_name, b.display_name));
}

export function memberChoices(members: readonly Member[]): PickerOption[] {
  return byDisplayName(members).map(({ id, display_name, avatar_url, first_name, last_name }) => ({
    value: id,
    label: display_name,
    icon: <Avatar id={id} name={display_name} src={pictureUrl(avatar_url)} size="xs" decorative />,
    keywords: [first_name, last_name],
  }));
}
