import type { ApiToken } from '@slipway/shared-types';
import { useQuery } from '@tanstack/react-query';
import { KeyRound, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { request, workspacePath } from '../../data/http';
import { Button } from '../../ui/button';
import { formatLongDate, dayOf } from '../../ui/calendar-date';
import { Chip } from '../../ui/chip';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { EmptyState } from '../../ui/empty-state';
import { ErrorState } from '../../ui/error-state';
import { IconButton } from '../../ui/icon-button';
import { relativeTime } from '../../ui/relative-time';
import { SettingsSection } from '../../ui/settings-section';
import { SkeletonRows } from '../../ui/skeleton';
import { CreateTokenDialog } from './create-token-dialog';

function describeUse({ expired_at, last_used }: ApiToken): string {
  const use = last_used ? `Used ${relativeTime(last_used)} ago` : 'Never used';
  if (!expired_at) return `${use} · Never expires`;
  const end = new Date(expired_at);
  return `${use} · ${end < new Date() ? 'Expired' : 'Expires'} ${formatLongDate(dayOf(end))}`;
}

interface TokenSectionProps {
  slug: string;
  title: string;
  description?: string;
  isAdmin: boolean;
  /** Lists only this user's, though an admin may see everyone's. */
  ownerId?: string;
  showOwner?(userId: string): ReactNode;
}

/** The API tokens of one workspace. */
export function TokenSection({
  slug,
  title,
  description,
  isAdmin,
  ownerId,
  showOwner,
}: TokenSectionProps): ReactElement {
  const path = `${workspacePath(slug)}/api-tokens/`;
  const tokens = useQuery({ queryKey: [path], queryFn: () => request<ApiToken[]>('GET', path) });
  const [isCreating, setCreating] = useState(false);
  const [revoking, setRevoking] = useState<ApiToken | null>(null);

  async function revoke({ id }: ApiToken): Promise<void> {
    await request('DELETE', `${path}${id}/`);
    await tokens.refetch();
  }

  function content(): ReactElement {
    if (tokens.error) return <ErrorState message={tokens.error.message} onRetry={tokens.refetch} />;
    if (!tokens.data) return <SkeletonRows count={2} />;
    const shown = tokens.data.filter((token) => token.user_id === (ownerId ?? token.user_id));
    if (shown.length === 0) {
      return (
        <EmptyState
          icon={<KeyRound />}
          title="No tokens yet"
          text="Make one for each script, so that you can revoke it alone."
        />
      );
    }
    return (
      <ul aria-label="API tokens" className="divide-y">
        {shown.map((token) => (
          <li key={token.id} className="flex items-center gap-3 px-4 py-2.5">
            <div className="min-w-0 flex-1 wrap-anywhere">
              <bdi className="font-medium">{token.label}</bdi>
              {token.description && <p className="text-second">{token.description}</p>}
              <p className="text-sm text-third">{describeUse(token)}</p>
            </div>
            {token.is_read_only && <Chip className="shrink-0">Read-only</Chip>}
            {token.is_service && <Chip className="shrink-0">Service</Chip>}
            {showOwner?.(token.user_id)}
            <IconButton label={`Revoke ${token.label}`} onClick={() => setRevoking(token)}>
              <Trash2 />
            </IconButton>
          </li>
        ))}
      </ul>
    );
  }

  return (
    <>
      <SettingsSection
        title={title}
        description={description}
        action={
          <Button size="sm" icon={<Plus />} onClick={() => setCreating(true)}>
            New token
          </Button>
        }
      >
        {content()}
      </SettingsSection>
      {isCreating && (
        <CreateTokenDialog
          slug={slug}
          isAdmin={isAdmin}
          onCreated={tokens.refetch}
          onClose={() => setCreating(false)}
        />
      )}
      {revoking && (
        <ConfirmDialog
          open
          onOpenChange={() => setRevoking(null)}
          title={`Revoke ${revoking.label}?`}
          consequence="Scripts that use this token stop working at once."
          confirmLabel="Revoke"
          onConfirm={() => revoke(revoking)}
        />
      )}
    </>
  );
}
