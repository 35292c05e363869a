import { useQueryClient } from '@tanstack/react-query';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useForm } from '../../../data/use-form';
import { Button } from '../../../ui/button';
import { Field } from '../../../ui/field';
import { IconButton } from '../../../ui/icon-button';
import { Input } from '../../../ui/input';
import { TextField } from '../../../ui/text-field';
import { TOKEN_LABELS, tryConnecting } from './connect-failure';
import { TRACKERS } from './trackers';
import type { Silo } from './use-silo';

const EMPTY = { personalAccessToken: '', userEmail: '', hostname: '' };

interface TokenFormProps {
  silo: Silo;
  /** The Jira site that was connected before. */
  site: string | null;
  onConnected(): void;
}

export function TokenForm({ silo, site, onConnected }: TokenFormProps): ReactElement {
  const { service } = silo;
  const { brand, tokenHelp } = TRACKERS[service];
  const queries = useQueryClient();
  const [typed, setTyped] = useState({ ...EMPTY, hostname: site ?? '' });
  const [isShown, setShown] = useState(false);
  const form = useForm(['personalAccessToken', 'userEmail', 'hostname'], async () => {
    await tryConnecting(service, () => silo.post(`${service}/auth/pat`, typed));
    await queries.resetQueries({ queryKey: silo.key });
    onConnected();
  });
  const help = tokenHelp.url ? (
    <a href={tokenHelp.url} target="_blank" rel="noreferrer" className="underline">
      {tokenHelp.text}
    </a>
  ) : (
    tokenHelp.text
  );

  return (
    <form onSubmit={form.onSubmit} noValidate className="flex flex-col gap-4 p-4">
      <Field
        label={TOKEN_LABELS.personalAccessToken}
        hint={help}
        error={form.errors.personalAccessToken}
      >
        <div className="flex gap-2">
          <Input
            type={isShown ? 'text' : 'password'}
            autoComplete="off"
            spellCheck={false}
            placeholder={tokenHelp.example}
            value={typed.personalAccessToken}
            onChange={({ target }) => setTyped({ ...typed, personalAccessToken: target.value })}
          />
          <IconButton
            label={isShown ? 'Hide the token' : 'Show the token'}
            variant="secondary"
            size="md"
            onClick={() => setShown(!isShown)}
          >
            {isShown ? <EyeOff /> : <Eye />}
          </IconButton>
        </div>
      </Field>
      {brand === 'Jira' && (
        <TextField
          label={TOKEN_LABELS.userEmail}
          hint={service === 'jira' ? undefined : 'Optional. It is shown beside the connection.'}
          type="email"
          value={typed.userEmail}
          error={form.errors.userEmail}
          onChange={(userEmail) => setTyped({ ...typed, userEmail })}
        />
      )}
      {brand === 'Jira' && (
        <TextField
          label={TOKEN_LABELS.hostname}
          placeholder={service === 'jira' ? 'acme.atlassian.net' : 'https://jira.example.com'}
          autoCapitalize="none"
          spellCheck={false}
          value={typed.hostname}
          error={form.errors.hostname}
          onChange={(hostname) => setTyped({ ...typed, hostname })}
        />
      )}
      <div className="flex justify-end gap-2">
        <Button
          disabled={Object.values(typed).every((text) => !text)}
          onClick={() => setTyped(EMPTY)}
        >
          Clear
        </Button>
        <Button type="submit" variant="primary" busy={form.isBusy}>
          {form.isBusy ? 'Authorizing' : `Connect ${brand}`}
        </Button>
      </div>
    </form>
  );
}
