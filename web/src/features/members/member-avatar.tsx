import { Member } from '@slipway/shared-types';
import type { ComponentProps, ReactElement } from 'react';
import { pictureUrl } from '../../data/pictures';
import { useRow, useRows } from '../../data/use-rows';
import { Avatar, AvatarStack } from '../../ui/avatar';

export const UNKNOWN_MEMBER = 'Unknown member';

type AvatarLook = Pick<ComponentProps<typeof Avatar>, 'size' | 'decorative'>;

export function MemberAvatar({ userId, ...look }: { userId: string } & AvatarLook): ReactElement {
  const member = useRow(Member, userId);
  return (
    <Avatar
      id={userId}
      name={member?.display_name ?? UNKNOWN_MEMBER}
      src={pictureUrl(member?.avatar_url)}
      {...look}
    />
  );
}

interface MemberAvatarsProps extends Pick<AvatarLook, 'size'> {
  userIds: readonly string[];
  max?: number;
}

export function MemberAvatars({ userIds, ...look }: MemberAvatarsProps): ReactElement {
  const members = useRows(Member);
  const people = userIds.map((id) => {
    const member = members.find((one) => one.id === id);
    return {
      id,
      name: member?.display_name ?? UNKNOWN_MEMBER,
      src: pictureUrl(member?.avatar_url),
    };
  });
  return <AvatarStack people={people} {...look} />;
}
