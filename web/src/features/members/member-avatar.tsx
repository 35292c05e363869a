import { Member } from '@slipway/shared-types';
import type { ComponentProps, ReactElement } from 'react';
import { useRow, useRows } from '../../data/use-rows';
import { Avatar, AvatarStack } from '../../ui/avatar';

export const UNKNOWN_MEMBER = 'Unknown member';

type AvatarLook = Pick<ComponentProps<typeof Avatar>, 'size' | 'decorative'>;

export function MemberAvatar({ userId, ...look }: { userId: string } & AvatarLook): ReactElement {
  const member = useRow(Member, userId);
  return <Avatar id={userId} name={member?.display_name ?? UNKNOWN_MEMBER} {...look} />;
}

interface MemberAvatarsProps extends Pick<AvatarLook, 'size'> {
  userIds: readonly string[];
  max?: number;
}

export function MemberAvatars({ userIds, ...look }: MemberAvatarsProps): ReactElement {
  const members = useRows(Member);
  const people = userIds.map((id) => ({
    id,
    name: members.find((member) => member.id === id)?.display_name ?? UNKNOWN_MEMBER,
  }));
  return <AvatarStack people={people} {...look} />;
}
