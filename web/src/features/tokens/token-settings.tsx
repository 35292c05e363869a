import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { MemberAvatar } from '../members/member-avatar';
import { TokenSection } from './token-section';
import { TokenUses } from './token-uses';

export function TokenSettings(): ReactElement {
  return (
    <>
      <TokenSection
        slug={useSession().slug}
        title="API tokens"
        description="A token lets a script do in this workspace what its owner may do."
        isAdmin
        showOwner={(userId) => <MemberAvatar userId={userId} />}
      />
      <TokenUses />
    </>
  );
}
