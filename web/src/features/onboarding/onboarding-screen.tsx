import type { InvitationLink } from '@slipway/shared-types';
import { Navigate } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import { changeAccount, refreshUser } from '../../data/account';
import { failingAs, request, workspacePath } from '../../data/http';
import { savePreferences } from '../../data/preferences';
import { useForm } from '../../data/use-form';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { CopyField } from '../../ui/copy-field';
import { Field } from '../../ui/field';
import { TextField } from '../../ui/text-field';
import { Textarea } from '../../ui/textarea';
import { EntryForm } from '../auth/entry-form';
import { EntryPage } from '../auth/entry-page';
import { SignedInAs } from '../auth/signed-in-as';
import { useInstance } from '../auth/use-instance';
import { useSignedIn } from '../auth/use-signed-in';
import { parseAddresses } from '../members/parse-addresses';
import { AvatarButtons } from '../profile/general-settings';
import { WORKSPACE_WORDS } from '../workspaces/create-workspace-screen';
import { WorkspaceForm } from '../workspaces/workspace-form';

async function finish(): Promise<void> {
  await failingAs(
    'Failed to finish user onboarding',
    request('PATCH', '/api/users/me/onboard/', { is_onboarded: true }),
  );
  await refreshUser();
}

async function completeProfile(): Promise<void> {
  await savePreferences({ onboarding_step: { profile_complete: true } });
  await refreshUser();
}

function ProfileStep({ onDone }: { onDone(): Promise<void> }): ReactElement {
  const { account } = useSignedIn();
  const [display_name, setName] = useState(account.display_name);
  const form = useForm(['display_name'], () => changeAccount({ display_name }).then(onDone));
  return (
    <EntryForm form={form} action="Continue">
      <TextField
        label="Your name"
        autoFocus
        autoComplete="name"
        value={display_name}
        error={form.errors.display_name}
        onChange={setName}
        onFocus={(event) => event.target.select()}
      />
      <div className="flex items-center gap-2">
        <AvatarButtons account={account} />
      </div>
    </EntryForm>
  );
}

function InviteStep({ slug }: { slug: string }): ReactElement {
  const isMailed = useInstance()?.config.is_smtp_configured;
  const [text, setText] = useState('');
  const [links, setLinks] = useState<InvitationLink[]>();
  const form = useForm(['emails'], async () => {
    if (links) return finish();
    const emails = parseAddresses(text).map((email) => ({ email }));
    setLinks(await request('POST', `${workspacePath(slug)}/invitations/`, { emails }));
  });
  return (
    <EntryForm form={form} action={links ? 'Continue' : 'Invite'}>
      {links && (
        <Banner kind="success">
          {isMailed ? 'Each is being mailed their link.' : 'Send each their own link.'}
        </Banner>
      )}
      {links?.map(({ id, email, link }) => (
        <Field key={id} label={email}>
          <CopyField label={`Link for ${email}`} value={link} />
        </Field>
      ))}
      {!links && (
        <Field label="E-mail addresses" hint="They join as members." error={form.errors.emails}>
          <Textarea
            autoFocus
            rows={3}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        </Field>
      )}
    </EntryForm>
  );
}

/** The step follows from what is stored, so a reload or another device goes on where it was. */
export function OnboardingScreen(): ReactElement {
  const { account, workspaces, preferences } = useSignedIn();
  const [workspace] = workspaces;
  const isProfileDone = preferences?.onboarding_step.profile_complete;
  const leaveProfile = workspace ? finish : completeProfile;
  const skipping = useForm([], isProfileDone ? finish : leaveProfile);
  if (preferences?.is_onboarded !== false) return <Navigate to="/" replace />;

  function step(): [{ title: string; text: string }, ReactElement] {
    if (!isProfileDone) {
      return [
        { title: 'Welcome to Slipway', text: 'How should your team see you?' },
        <ProfileStep key="profile" onDone={leaveProfile} />,
      ];
    }
    if (!workspace) {
      return [
        WORKSPACE_WORDS,
        <WorkspaceForm key="workspace" onEntered={(_slug, isNew) => isNew || finish()} />,
      ];
    }
    return [
      { title: 'Invite your team', text: `Who else works in ${workspace.name}?` },
      <InviteStep key="invite" slug={workspace.slug} />,
    ];
  }
  const [words, content] = step();
  return (
    <EntryPage {...words} footer={<SignedInAs account={account} />}>
      {content}
      {skipping.error && <Banner kind="error">{skipping.error}</Banner>}
      <Button variant="ghost" busy={skipping.isBusy} onClick={skipping.onSubmit}>
        Skip
      </Button>
    </EntryPage>
  );
}
