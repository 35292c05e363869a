import { ADMIN, GUEST } from '@slipway/shared-types';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCurrentUser } from '../../data/account';
import { EmptyState } from '../../ui/empty-state';
import { TokenSection } from './token-section';
import { TokenUses } from './token-uses';

/** The user's own tokens, workspace by workspace. */
export function OwnTokens(): ReactNode {
  const user = useCurrentUser();
  const workspaces = user?.workspaces.filter(({ role }) => role !== GUEST) ?? [];
  if (workspaces.length === 0) {
    return (
      <EmptyState
        icon={<KeyRound />}
        title="No API tokens"
        text="You can make them once you are a member of a workspace."
      />
    );
  }
  const sections = workspaces.map(({ slug, name, role }) => (
    <TokenSection
      key={slug}
      slug={slug}
      title={name}
      description="Your tokens, which act as you in this workspace."
      isAdmin={role === ADMIN}
      ownerId={user?.account.id}
    />
  ));
  return (
    <>
      {sections}
      <TokenUses />
    </>
  );
}
