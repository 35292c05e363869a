import {
  AUTH_ERROR,
  authSentence,
  CODE_MINUTES,
  Refusal,
  type EmailCheck,
  type SignInMethods,
} from '@slipway/shared-types';
import { Link, useSearch } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import { expiredAccount } from '../../data/account';
import { absoluteUrl } from '../../data/address';
import { request } from '../../data/http';
import { useForm } from '../../data/use-form';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { FailureBanner } from '../../ui/failure-banner';
import { toast } from '../../ui/toast';
import { invitationTokenIn, type AuthSearch } from './auth-search';
import { CodeField, EmailField, PasswordField } from './entry-fields';
import { EntryForm } from './entry-form';
import { EntryPage, TEXT_LINK_CLASS } from './entry-page';
import { ExpiredNotice } from './expired-notice';
import { owesSecondFactor, SecondFactorStep } from './second-factor-step';
import { useInstanceQuery } from './use-instance';
import { useLeaveWhenSignedIn } from './use-leave-when-signed-in';

type Step = 'email' | 'password' | 'code' | 'second-factor';

export function SignInScreen(): ReactElement {
  return <EntrySteps search={useSearch({ from: '/sign-in' })} isSignUp={false} />;
}

export function SignUpScreen(): ReactElement {
  return <EntrySteps search={useSearch({ from: '/sign-up' })} isSignUp />;
}

function Providers({
  providers,
  next_path,
}: Pick<SignInMethods, 'providers'> & AuthSearch): ReactElement[] {
  const query = next_path ? `?${new URLSearchParams({ next_path })}` : '';
  return providers.map(({ id, name }) => (
    <Button key={id} asChild size="lg">
      <a href={absoluteUrl(`/auth/${id}/${query}`)}>Continue with {name}</a>
    </Button>
  ));
}

/** The address may be mistyped, or a colleague's whom the provider would let in. */
function uninvited(methods: SignInMethods | undefined): Refusal {
  const names = methods?.providers.map(({ name }) => name).join(' or ');
  const way = names ? `Continue with ${names}, or open` : 'Open';
  return new Refusal(
    'forbidden',
    `No account has this address, and this Slipway is by invitation. ${way} your invitation’s link.`,
  );
}

/** The address decides whether this is a sign-in or a sign-up, and which step comes next. */
function EntrySteps({ search, isSignUp }: { search: AuthSearch; isSignUp: boolean }): ReactElement {
  const { error_code, ...kept } = search;
  const { next_path, setup_token } = kept;
  const invitation_token = invitationTokenIn(next_path);
  const instanceQuery = useInstanceQuery();
  const instance = instanceQuery.data;
  const methods = instance?.config;
  const isChallenged = error_code === AUTH_ERROR.SECOND_FACTOR_REQUIRED;
  const [step, setStep] = useState<Step>(isChallenged ? 'second-factor' : 'email');
  const [isNew, setNew] = useState(isSignUp);
  const [expired] = useState(expiredAccount);
  const [email, setEmail] = useState(search.email ?? expired?.email ?? '');
  const [secret, setSecret] = useState('');
  useLeaveWhenSignedIn(next_path, step === 'code' && methods?.is_email_password_enabled);

  function goTo(next: Step): void {
    setSecret('');
    setStep(next);
    if (next === 'email') setNew(isSignUp);
  }
  async function mailCode(): Promise<void> {
    await request('POST', '/auth/magic-generate/', { email });
    if (step === 'code') toast({ kind: 'success', message: 'A new code is on its way' });
    goTo('code');
  }
  const mailing = useForm([], mailCode);
  const form = useForm(['email', 'password', 'code'], async () => {
    if (step === 'email') {
      const check = await request<EmailCheck>('POST', '/auth/email-check/', {
        email,
        invitation_token,
      });
      if (check.needs_invitation) throw uninvited(methods);
      setNew(!check.existing);
      return check.status === 'MAGIC_CODE' ? mailCode() : goTo('password');
    }
    const path = `/auth/${step === 'code' ? 'magic-' : ''}sign-${isNew ? 'up' : 'in'}/`;
    const newcomer = isNew && { setup_token, invitation_token };
    if (await owesSecondFactor(path, { email, [step]: secret, ...newcomer })) goTo('second-factor');
  });

  const isFirst = instance?.is_setup_done === false;
  const takesAddress =
    !methods || methods.is_email_password_enabled || methods.is_magic_login_enabled;
  const refusal = step === 'email' && !isChallenged && error_code && authSentence(error_code);
  const link = (to: '/sign-in' | '/sign-up' | '/forgot-password', label: string): ReactElement => (
    <Link to={to} search={{ ...kept, email: email || undefined }} className={TEXT_LINK_CLASS}>
      {label}
    </Link>
  );
  const footer = isSignUp ? (
    <>Already have an account? {link('/sign-in', 'Sign in')}</>
  ) : (
    <>New here? {link('/sign-up', 'Create an account')}</>
  );
  const typed = { value: secret, onChange: setSecret, autoFocus: true };

  if (step === 'second-factor') {
    return (
      <EntryPage title="One more step">
        <SecondFactorStep onBack={() => goTo('email')} />
      </EntryPage>
    );
  }
  return (
    <EntryPage
      title={isNew ? 'Create your account' : `${isFirst ? 'Welcome' : 'Sign in'} to Slipway`}
      text={isFirst && 'The first account becomes the admin of this Slipway.'}
      footer={step === 'email' && takesAddress && footer}
    >
      <FailureBanner query={instanceQuery} />
      {expired && !isSignUp && <ExpiredNotice {...expired} />}
      {refusal && <Banner kind="error">{refusal}</Banner>}
      {isFirst && instance.is_setup_token_required && !setup_token && (
        <Banner kind="warning">{authSentence(AUTH_ERROR.INSTANCE_NOT_CONFIGURED)}</Banner>
      )}
      {isNew && !isSignUp && !isFirst && <Banner>No account has this address yet.</Banner>}
      {step === 'email' && <Providers providers={methods?.providers ?? []} next_path={next_path} />}
      {takesAddress && (
        <EntryForm
          form={form}
          action={step === 'email' ? 'Continue' : isNew ? 'Create account' : 'Sign in'}
        >
          <EmailField
            autoFocus
            value={email}
            error={form.errors.email}
            onChange={(value) => {
              setEmail(value);
              goTo('email');
            }}
          />
          {step === 'password' && (
            <PasswordField {...typed} isNew={isNew} error={form.errors.password} />
          )}
          {step === 'code' && (
            <CodeField
              {...typed}
              inputMode="numeric"
              hint={`We have mailed you a code. It works for ${CODE_MINUTES} minutes.`}
              error={form.errors.code}
            />
          )}
        </EntryForm>
      )}
      {mailing.error && <Banner kind="error">{mailing.error}</Banner>}
      {step !== 'email' && methods?.is_magic_login_enabled && (
        <Button variant="ghost" busy={mailing.isBusy} onClick={mailing.onSubmit}>
          {step === 'code' ? 'Send a new code' : 'Use a mailed code instead'}
        </Button>
      )}
      {step === 'password' && !isNew && (
        <p className="text-center">{link('/forgot-password', 'Forgot your password?')}</p>
      )}
    </EntryPage>
  );
}
