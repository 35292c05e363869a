import { AUTH_ERROR, authSentence } from '@slipway/shared-types';
import { Link, useSearch } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import { useCurrentUser } from '../../data/account';
import { useForm } from '../../data/use-form';
import { Button } from '../../ui/button';
import { FailureBanner } from '../../ui/failure-banner';
import { TextField } from '../../ui/text-field';
import { EmailField, PasswordField } from '../auth/entry-fields';
import { EntryForm } from '../auth/entry-form';
import { EntryPage, TEXT_LINK_CLASS } from '../auth/entry-page';
import { owesSecondFactor, SecondFactorStep } from '../auth/second-factor-step';
import { SignedInAs } from '../auth/signed-in-as';
import { useInstanceQuery } from '../auth/use-instance';

const TITLE = 'Administer this Slipway';

/** What those see at /god-mode/ who are not signed in as an admin. */
export function AdminEntry(): ReactElement {
  const { setup_token } = useSearch({ strict: false });
  const account = useCurrentUser()?.account;
  const instance = useInstanceQuery();
  const isFirst = instance.data?.is_setup_done === false;
  const [first_name, setName] = useState('');
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const [isChallenged, setChallenged] = useState(false);
  const form = useForm(['first_name', 'email', 'password'], async () => {
    const body = { email, password, ...(isFirst && { first_name, setup_token }) };
    setChallenged(
      await owesSecondFactor(`/api/instances/admins/sign-${isFirst ? 'up' : 'in'}/`, body),
    );
  });

  if (account && !isFirst) {
    return (
      <EntryPage
        title={TITLE}
        text={authSentence(AUTH_ERROR.ADMIN_USER_DOES_NOT_EXIST)}
        footer={<SignedInAs account={account} nextPath="/god-mode" />}
      >
        <Button asChild size="lg">
          <Link to="/">Go to your workspace</Link>
        </Button>
      </EntryPage>
    );
  }
  const otherWay = (
    <Link to="/sign-in" search={{ next_path: '/god-mode' }} className={TEXT_LINK_CLASS}>
      Sign in another way
    </Link>
  );
  return (
    <EntryPage
      title={TITLE}
      text={isFirst && 'Create its first admin.'}
      footer={!isFirst && otherWay}
    >
      <FailureBanner query={instance} />
      {isChallenged ? (
        <SecondFactorStep onBack={() => setChallenged(false)} />
      ) : (
        <EntryForm form={form} action={isFirst ? 'Create admin' : 'Sign in'}>
          {isFirst && (
            <TextField
              label="First name"
              value={first_name}
              error={form.errors.first_name}
              onChange={setName}
            />
          )}
          <EmailField autoFocus value={email} error={form.errors.email} onChange={setEmail} />
          <PasswordField
            isNew={isFirst}
            value={password}
            error={form.errors.password}
            onChange={setPassword}
          />
        </EntryForm>
      )}
    </EntryPage>
  );
}
