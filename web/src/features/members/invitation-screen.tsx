import { Refusal, ROLE_NAMES, type InvitationPreview } from '@slipway/shared-types';
import { useQuery } from '@tanstack/react-query';
import { Link, useNavigate, useRouter, useSearch } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import { refreshUser, useCurrentUser } from '../../data/account';
import { request, workspacePath } from '../../data/http';
import { useForm } from '../../data/use-form';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { ErrorState } from '../../ui/error-state';
import { SkeletonRows } from '../../ui/skeleton';
import { EntryPage } from '../auth/entry-page';
import { SignedInAs } from '../auth/signed-in-as';
import { useUserCheck } from '../auth/use-signed-in';

function isDeadLink(error: unknown): boolean {
  return error instanceof Refusal && ['not_found', 'invalid', 'forbidden'].includes(error.code);
}

export function InvitationScreen(): ReactElement {
  const { slug, invitation_id, token } = useSearch({ from: '/workspace-invitations' });
  const path = `${workspacePath(slug ?? '')}/invitations/${encodeURIComponent(invitation_id ?? '')}/join/`;
  const query = new URLSearchParams({ token: token ?? '' });
  const preview = useQuery({
    queryKey: ['invitation', path, token],
    queryFn: () => request<InvitationPreview>('GET', `${path}?${query}`),
    enabled: Boolean(slug && invitation_id && token),
    meta: { outlivesSignIn: true },
    gcTime: 0,
  });
  useUserCheck();

  if (preview.data && token) return <Offer invitation={preview.data} path={path} token={token} />;
  if (!preview.isEnabled || isDeadLink(preview.error)) {
    return (
      <Ended
        title="This invitation does not work"
        text="It was used, replaced or revoked, or a part of the link is missing. Ask the person who invited you for a new one."
      />
    );
  }
  return (
    <EntryPage title="Your invitation">
      {preview.error ? (
        <ErrorState message={preview.error.message} onRetry={preview.refetch} />
      ) : (
        <SkeletonRows count={2} />
      )}
    </EntryPage>
  );
}

function Ended({ title, text }: { title: string; text: string }): ReactElement {
  return (
    <EntryPage title={title} text={text}>
      <Button asChild size="lg">
        <Link to="/">Go to the start</Link>
      </Button>
    </EntryPage>
  );
}

interface OfferProps {
  invitation: InvitationPreview;
  path: string;
  token: string;
}

function Offer({ invitation, path, token }: OfferProps): ReactElement {
  const { email, role, workspace } = invitation;
  const account = useCurrentUser()?.account;
  const navigate = useNavigate();
  const router = useRouter();
  const [here] = useState(router.latestLocation.href);
  const [isDeclined, setDeclined] = useState(false);

  const accept = useForm([], async () => {
    await request('POST', path, { token, accepted: true });
    const user = await refreshUser();
    const isNew = user?.preferences?.is_onboarded === false && user.workspaces.length === 1;
    await navigate({ href: isNew ? '/onboarding' : `/${workspace.slug}`, replace: true });
  });
  const decline = useForm([], async () => {
    await request('POST', path, { token, accepted: false });
    setDeclined(true);
  });
  const error = accept.error ?? decline.error;

  if (isDeclined) {
    return <Ended title="Invitation declined" text={`You did not join ${workspace.name}.`} />;
  }
  return (
    <EntryPage
      title={`Join ${workspace.name}`}
      text={`${email} is invited, with the role ${ROLE_NAMES[role]}.`}
      footer={account && <SignedInAs account={account} nextPath={here} />}
    >
      {account ? (
        <>
          {account.email !== email && (
            <Banner kind="warning">You are signed in with another address: {account.email}.</Banner>
          )}
          {error && <Banner kind="error">{error}</Banner>}
          <Button variant="primary" size="lg" busy={accept.isBusy} onClick={accept.onSubmit}>
            Accept and join
          </Button>
          <Button variant="ghost" busy={decline.isBusy} onClick={decline.onSubmit}>
            Decline
          </Button>
        </>
      ) : (
        <>
          <Button asChild variant="primary" size="lg">
            <Link to="/sign-up" search={{ next_path: here, email }}>
              Create an account
            </Link>
          </Button>
          <Button asChild size="lg">
            <Link to="/sign-in" search={{ next_path: here, email }}>
              Sign in
            </Link>
          </Button>
        </>
      )}
    </EntryPage>
  );
}
