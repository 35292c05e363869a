import { Link, useSearch } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import { expiredAccount, signIn } from '../../data/account';
import { useForm } from '../../data/use-form';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { Input } from '../../ui/input';
import { EntryPage, TEXT_LINK_CLASS } from './entry-page';
import { ExpiredNotice } from './expired-notice';
import { useInstance } from './use-instance';
import { useLeaveWhenSignedIn } from './use-leave-when-signed-in';

export function SignInScreen(): ReactElement {
  const search = useSearch({ from: '/sign-in' });
  const instance = useInstance();
  const [expired] = useState(expiredAccount);
  const [email, setEmail] = useState(search.email ?? expired?.email ?? '');
  const [password, setPassword] = useState('');
  const form = useForm(['email', 'password'], () => signIn({ email, password }));
  useLeaveWhenSignedIn(search.next_path);

  const signUpLink = (label: string): ReactElement => (
    <Link to="/sign-up" search={search} className={TEXT_LINK_CLASS}>
      {label}
    </Link>
  );
  return (
    <EntryPage title="Sign in to Slipway" footer={<>New here? {signUpLink('Create an account')}</>}>
      {expired && <ExpiredNotice {...expired} />}
      <form noValidate onSubmit={form.onSubmit} className="flex flex-col gap-4">
        <Field label="E-mail" error={form.errors.email}>
          <Input
            inputMode="email"
            autoComplete="username"
            autoCapitalize="none"
            autoFocus={!email}
            value={email}
            onChange={(event) => setEmail(event.target.value)}
          />
        </Field>
        <Field label="Password" error={form.errors.password}>
          <Input
            type="password"
            autoComplete="current-password"
            autoFocus={Boolean(email)}
            value={password}
            onChange={(event) => setPassword(event.target.value)}
          />
        </Field>
        {form.error && <Banner kind="error">{form.error}</Banner>}
        <Button type="submit" variant="primary" size="lg" busy={form.isBusy}>
          Sign in
        </Button>
      </form>
      {instance?.is_setup_done === false && (
        <Banner>This Slipway has no admin yet. {signUpLink('Set it up')}</Banner>
      )}
    </EntryPage>
  );
}
