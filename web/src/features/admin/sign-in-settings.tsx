import type { ProviderId } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { absoluteUrl } from '../../data/address';
import { Banner } from '../../ui/banner';
import { CopyField } from '../../ui/copy-field';
import { Field } from '../../ui/field';
import { useInstance } from '../auth/use-instance';
import { useSignedIn } from '../auth/use-signed-in';
import { ConfigForm, type ConfigField } from './config-form';
import { IssuerCheck } from './issuer-check';

const ON_OFF = [
  { value: 'on', label: 'On' },
  { value: 'off', label: 'Off' },
];

const ACCESS: ConfigField[] = [
  {
    key: 'SIGN_UP',
    label: 'Who may sign up',
    options: [
      { value: 'open', label: 'Anyone' },
      { value: 'invite', label: 'Only those who are invited' },
    ],
  },
  {
    key: 'PASSWORD_SIGN_IN',
    label: 'Passwords',
    options: ON_OFF,
    hint: 'An admin’s always works at /god-mode/.',
  },
  { key: 'CODE_SIGN_IN', label: 'Mailed codes', options: ON_OFF, hint: 'They need a mail server.' },
];

const JOINING: ConfigField[] = [
  { key: 'JOIN_DOMAINS', label: 'Domains', hint: 'Such as example.com, with commas between.' },
  { key: 'JOIN_WORKSPACE', label: 'Workspace address', hint: 'Such as acme.' },
];

const PROVIDERS: [ProviderId, string, ConfigField[]][] = [
  [
    'oidc',
    'OpenID Connect',
    [
      { key: 'OIDC_ISSUER', label: 'Issuer', hint: 'Such as https://id.example.com/realms/acme' },
      { key: 'OIDC_NAME', label: 'Name on the button' },
      {
        key: 'OIDC_TRUST_EMAIL',
        label: 'Trust addresses without email_verified',
        hint: 'Only if users cannot choose their address at the provider.',
        options: ON_OFF.toReversed(),
      },
    ],
  ],
  ['google', 'Google', []],
  [
    'github',
    'GitHub',
    [{ key: 'GITHUB_URL', label: 'Address', hint: 'Only for GitHub Enterprise Server.' }],
  ],
  [
    'gitlab',
    'GitLab',
    [{ key: 'GITLAB_URL', label: 'Address', hint: 'Only for a GitLab of your own.' }],
  ],
];

export function SignInSettings(): ReactElement {
  const { is_email_verified } = useSignedIn().account;
  const offered = useInstance()?.config.providers ?? [];
  return (
    <>
      <ConfigForm title="Access" fields={ACCESS} />
      <ConfigForm
        title="Joining by domain"
        description="A verified address of these domains needs no invitation, and joins the workspace as a member."
        fields={JOINING}
      />
      {PROVIDERS.map(([id, title, own]) => (
        <ConfigForm
          key={id}
          title={title}
          fields={[
            { key: `${id.toUpperCase()}_CLIENT_ID`, label: 'Client ID' },
            { key: `${id.toUpperCase()}_CLIENT_SECRET`, label: 'Client secret' },
            ...own,
          ]}
        >
          <Field label="Redirect address, to give to the provider">
            <CopyField
              label={`Redirect address for ${title}`}
              value={absoluteUrl(`/auth/${id}/callback/`)}
            />
          </Field>
          {id === 'oidc' && <IssuerCheck />}
          {!is_email_verified && offered.some((provider) => provider.id === id) && (
            <Banner kind="warning">
              You cannot sign in this way yourself until your address is verified. Mark it as
              verified under Users.
            </Banner>
          )}
        </ConfigForm>
      ))}
    </>
  );
}
