import { LEAST_PASSWORD_LENGTH } from '@slipway/shared-types';
import type { ComponentProps, ReactElement } from 'react';
import { TextField } from '../../ui/text-field';

type Props = Omit<ComponentProps<typeof TextField>, 'label'> & { label?: string };

export function EmailField(props: Props): ReactElement {
  return (
    <TextField
      label="E-mail"
      inputMode="email"
      autoComplete="username"
      autoCapitalize="none"
      {...props}
    />
  );
}

export function PasswordField({ isNew, ...props }: Props & { isNew?: boolean }): ReactElement {
  return (
    <TextField
      label="Password"
      type="password"
      autoComplete={isNew ? 'new-password' : 'current-password'}
      hint={isNew && `At least ${LEAST_PASSWORD_LENGTH} characters.`}
      {...props}
    />
  );
}

export function CodeField(props: Props): ReactElement {
  return (
    <TextField
      label="Code"
      autoComplete="one-time-code"
      autoCapitalize="none"
      autoFocus
      {...props}
    />
  );
}
