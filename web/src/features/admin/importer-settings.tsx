import { IMPORT_SERVICES } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { absoluteUrl } from '../../data/address';
import { CopyField } from '../../ui/copy-field';
import { Field } from '../../ui/field';
import { ConfigForm } from './config-form';

const APPS = [
  ['jira', 'An OAuth 2.0 app of Atlassian’s, with the scopes read:jira-work and read:jira-user.'],
  ['linear', 'An OAuth application in Linear’s API settings.'],
  ['asana', 'An app in Asana’s developer console, with full permissions.'],
] as const;

export function ImporterSettings(): ReactElement {
  return (
    <>
      {APPS.map(([service, app]) => (
        <ConfigForm
          key={service}
          title={IMPORT_SERVICES[service].name}
          description={`${app} Without one, admins connect with a token.`}
          fields={[
            { key: `${service.toUpperCase()}_CLIENT_ID`, label: 'Client ID' },
            { key: `${service.toUpperCase()}_CLIENT_SECRET`, label: 'Client secret' },
          ]}
        >
          <Field label="Redirect address, to give to the tracker">
            <CopyField
              label={`Redirect address for ${IMPORT_SERVICES[service].name}`}
              value={absoluteUrl(`/silo/api/${service}/auth/callback`)}
            />
          </Field>
        </ConfigForm>
      ))}
    </>
  );
}
