import type { ReactElement } from 'react';
import { useAnswer } from '../../data/use-answer';
import { CopyField } from '../../ui/copy-field';
import { Field } from '../../ui/field';
import { Loaded } from '../../ui/loaded';
import { ConfigForm } from './config-form';

export function SlackSettings(): ReactElement {
  const manifest = useAnswer<object>('/silo/api/slack/manifest');
  return (
    <ConfigForm
      title="Slack app"
      description="At api.slack.com/apps, create an app from the manifest below, and copy its credentials from Basic Information. Slack must be able to reach this server over HTTPS. Each workspace then connects under Integrations."
      fields={[
        { key: 'SLACK_CLIENT_ID', label: 'Client ID' },
        { key: 'SLACK_CLIENT_SECRET', label: 'Client secret' },
        { key: 'SLACK_SIGNING_SECRET', label: 'Signing secret' },
      ]}
    >
      <Field
        label="Manifest, to give to Slack"
        hint="Once the credentials are saved, have Slack verify the address under Event Subscriptions."
      >
        <Loaded query={manifest}>
          {(loaded) => <CopyField label="App manifest" value={JSON.stringify(loaded)} />}
        </Loaded>
      </Field>
    </ConfigForm>
  );
}
