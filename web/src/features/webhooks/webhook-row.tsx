import { WEBHOOK_EVENTS, type Webhook } from '@slipway/shared-types';
import { useQueryClient } from '@tanstack/react-query';
import { ChevronDown, ChevronRight, Pencil, RefreshCw, Send, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { request } from '../../data/http';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { dayOf, formatLongDate } from '../../ui/calendar-date';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { errorMessage } from '../../ui/error-message';
import { IconButton } from '../../ui/icon-button';
import { Switch } from '../../ui/switch';
import { toast } from '../../ui/toast';
import { DeliveryLog } from './delivery-log';
import { useSending } from './use-sending';
import { EVENTS, WebhookDialog } from './webhook-dialog';

interface WebhookRowProps {
  path: string;
  webhook: Webhook;
  onChanged(): Promise<unknown>;
  onSecret(secret: string): void;
}

function Trouble({ webhook }: { webhook: Webhook }): ReactElement | null {
  const { switched_off_at, last_error, is_active } = webhook;
  if (switched_off_at) {
    const day = formatLongDate(dayOf(new Date(switched_off_at)));
    return (
      <Banner kind="warning">
        Switched off on {day}, after a day of failures. {last_error}
      </Banner>
    );
  }
  return last_error && is_active ? (
    <Banner kind="warning">The last delivery failed. {last_error}</Banner>
  ) : null;
}

export function WebhookRow({ path, webhook, onChanged, onSecret }: WebhookRowProps): ReactElement {
  const queries = useQueryClient();
  const [dialog, setDialog] = useState<'edit' | 'regenerate' | 'delete'>();
  const [isLogShown, setLogShown] = useState(false);
  const refresh = (): Promise<unknown> =>
    Promise.all([
      onChanged(),
      queries.invalidateQueries({
        predicate: ({ queryKey }) => String(queryKey[0]).startsWith(path),
      }),
    ]);
  const [isTesting, test] = useSending(`${path}test/`, refresh);
  const close = (): void => setDialog(undefined);
  const save = (fields: Partial<Webhook>): Promise<unknown> =>
    request('PATCH', path, fields).then(refresh);
  const events = EVENTS.filter((event) => webhook[event]).map((event) => WEBHOOK_EVENTS[event]);
  const { host } = new URL(webhook.url);

  function switchTo(is_active: boolean): void {
    save({ is_active }).catch((error: unknown) =>
      toast({
        kind: 'error',
        message: 'The webhook was not changed.',
        detail: errorMessage(error),
      }),
    );
  }

  return (
    <li className="flex flex-col gap-2 px-4 py-3">
      <div className="flex items-center gap-3">
        <div className="min-w-0 flex-1 wrap-anywhere">
          <p className="font-medium">{webhook.url}</p>
          <p className="text-sm text-third">{events.join(', ') || 'No events chosen'}</p>
        </div>
        <Switch
          aria-label={`Send to ${host}`}
          checked={webhook.is_active}
          onCheckedChange={switchTo}
        />
      </div>
      <Trouble webhook={webhook} />
      <div className="-mx-2 flex items-center gap-1">
        <Button
          size="sm"
          variant="ghost"
          icon={isLogShown ? <ChevronDown /> : <ChevronRight />}
          aria-expanded={isLogShown}
          onClick={() => setLogShown(!isLogShown)}
        >
          Deliveries
        </Button>
        <Button
          size="sm"
          variant="ghost"
          icon={<Send />}
          busy={isTesting}
          onClick={test}
          className="me-auto"
        >
          Send a test
        </Button>
        <IconButton label="Edit" onClick={() => setDialog('edit')}>
          <Pencil />
        </IconButton>
        <IconButton label="Regenerate the secret" onClick={() => setDialog('regenerate')}>
          <RefreshCw />
        </IconButton>
        <IconButton label="Delete" onClick={() => setDialog('delete')}>
          <Trash2 />
        </IconButton>
      </div>
      {isLogShown && <DeliveryLog path={`${path}deliveries/`} onSent={refresh} />}
      {dialog === 'edit' && <WebhookDialog webhook={webhook} onSave={save} onClose={close} />}
      <ConfirmDialog
        open={dialog === 'regenerate'}
        onOpenChange={close}
        title="Regenerate the secret?"
        consequence={`Until ${host} has the new secret, it cannot check what it is sent.`}
        confirmLabel="Regenerate"
        onConfirm={async () =>
          onSecret((await request<{ secret_key: string }>('POST', `${path}regenerate/`)).secret_key)
        }
      />
      <ConfirmDialog
        open={dialog === 'delete'}
        onOpenChange={close}
        title={`Delete the webhook to ${host}?`}
        consequence="Its log goes with it, and so does anything that has not been delivered yet."
        confirmLabel="Delete webhook"
        onConfirm={() => request('DELETE', path).then(onChanged)}
      />
    </li>
  );
}
