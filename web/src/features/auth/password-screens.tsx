import { Link, Navigate, useNavigate, useSearch } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import { enter, useCurrentUser } from '../../data/account';
import { request } from '../../data/http';
import { useForm } from '../../data/use-form';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { EmailField, PasswordField } from './entry-fields';
import { EntryForm } from './entry-form';
import { EntryPage, TEXT_LINK_CLASS } from './entry-page';
import { owesSecondFactor, SecondFactorStep } from './second-factor-step';
import { useSignedIn } from './use-signed-in';

export function ForgotPasswordScreen(): ReactElement {
  const search = useSearch({ from: '/forgot-password' });
  const [email, setEmail] = useState(search.email ?? '');
  const [isSent, setSent] = useState(false);
  const form = useForm(['email'], async () => {
    setSent(false);
    await request('POST', '/auth/forgot-password/', { email });
    setSent(true);
  });
  const back = (
    <Link to="/sign-in" search={search} className={TEXT_LINK_CLASS}>
      Back to signing in
    </Link>
  );
  return (
    <EntryPage
      title="Reset your password"
      text="We mail you a link to choose a new one."
      footer={back}
    >
      {isSent && <Banner kind="success">The link is on its way. It works for an hour.</Banner>}
      <EntryForm form={form} action={isSent ? 'Send it again' : 'Send the link'}>
        <EmailField autoFocus value={email} error={form.errors.email} onChange={setEmail} />
      </EntryForm>
    </EntryPage>
  );
}

export function ResetPasswordScreen(): ReactElement {
  const { token } = useSearch({ from: '/reset-password' });
  const navigate = useNavigate();
  const user = useCurrentUser();
  const [password, setPassword] = useState('');
  const [isChallenged, setChallenged] = useState(false);
  const form = useForm(['password'], async () => {
    if (await owesSecondFactor('/auth/reset-password/', { token, password })) setChallenged(true);
    else await navigate({ to: '/', replace: true });
  });
  if (isChallenged && user) return <Navigate to="/" replace />;
  const again = (
    <Link to="/forgot-password" className={TEXT_LINK_CLASS}>
      Ask for a new link
    </Link>
  );
  return (
    <EntryPage
      title="Choose a new password"
      text="This signs you out everywhere else, and ends your API tokens."
      footer={again}
    >
      {isChallenged ? (
        <SecondFactorStep onBack={() => navigate({ to: '/sign-in' })} />
      ) : (
        <EntryForm form={form} action="Save and sign in">
          <PasswordField
            isNew
            autoFocus
            value={password}
            error={form.errors.password}
            onChange={setPassword}
          />
        </EntryForm>
      )}
    </EntryPage>
  );
}

/** Only for an account without a password. Anyone else is passed on. */
export function SetPasswordScreen(): ReactElement {
  const { next_path = '/' } = useSearch({ strict: false });
  const { account } = useSignedIn();
  const navigate = useNavigate();
  const [password, setPassword] = useState('');
  const form = useForm(['password'], () => enter('/auth/set-password/', { password }));
  if (!account.is_password_autoset) return <Navigate to="." href={next_path} replace />;
  return (
    <EntryPage
      title="Set a password"
      text={`${account.email} has none. With one, you need not wait for a code.`}
    >
      <EntryForm form={form} action="Set password">
        <PasswordField
          isNew
          autoFocus
          value={password}
          error={form.errors.password}
          onChange={setPassword}
        />
      </EntryForm>
      <Button variant="ghost" onClick={() => navigate({ href: next_path, replace: true })}>
        Skip
      </Button>
    </EntryPage>
  );
}
