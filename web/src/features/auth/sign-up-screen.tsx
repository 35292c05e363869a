import { LEAST_PASSWORD_LENGTH } from '@slipway/shared-types';
import { Link, useSearch } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import { signUp } from '../../data/account';
import { useForm } from '../../data/use-form';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { Input } from '../../ui/input';
import { EntryPage, TEXT_LINK_CLASS } from './entry-page';
import { useInstance } from './use-instance';
import { useLeaveWhenSignedIn } from './use-leave-when-signed-in';

export function SignUpScreen(): ReactElement {
  const search = useSearch({ from: '/sign-up' });
  const { setup_token } = search;
  const instance = useInstance();
  const [name, setName] = useState('');
  const [email, setEmail] = useState(search.email ?? '');
  const [password, setPassword] = useState('');
  const form = useForm(['display_name', 'email', 'password'], () =>
    signUp({ email, password, display_name: name.trim() || undefined, setup_token }),
  );
  useLeaveWhenSignedIn(search.next_path);

  const isFirst = instance?.is_setup_done === false;
  return (
    <EntryPage
      title="Create your account"
      text={isFirst && 'The first account becomes the admin of this Slipway.'}
      footer={
        <>
          Already have an account?{' '}
          <Link to="/sign-in" search={search} className={TEXT_LINK_CLASS}>
            Sign in
          </Link>
        </>
      }
    >
      {isFirst && instance.is_setup_token_required && !setup_token && (
        <Banner kind="warning">
          The first account needs the set-up link that the server printed when it started.
        </Banner>
      )}
      <form noValidate onSubmit={form.onSubmit} className="flex flex-col gap-4">
        <Field label="Name" error={form.errors.display_name}>
          <Input
            autoFocus
            autoComplete="name"
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        </Field>
        <Field label="E-mail" error={form.errors.email}>
          <Input
            inputMode="email"
            autoComplete="username"
            autoCapitalize="none"
            value={email}
            onChange={(event) => setEmail(event.target.value)}
          />
        </Field>
        <Field
          label="Password"
          hint={!form.errors.password && `At least ${LEAST_PASSWORD_LENGTH} characters.`}
          error={form.errors.password}
        >
          <Input
            type="password"
            autoComplete="new-password"
            value={password}
            onChange={(event) => setPassword(event.target.value)}
          />
        </Field>
        {form.error && <Banner kind="error">{form.error}</Banner>}
        <Button type="submit" variant="primary" size="lg" busy={form.isBusy}>
          Create account
        </Button>
      </form>
    </EntryPage>
  );
}
