import type { Webhook } from '@slipway/shared-types';
import { Plus, Webhook as WebhookIcon } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { request, workspacePath } from '../../data/http';
import { useSession } from '../../data/session-context';
import { useAnswer } from '../../data/use-answer';
import { Button } from '../../ui/button';
import { CopyField } from '../../ui/copy-field';
import { Dialog, DialogFooter } from '../../ui/dialog';
import { EmptyState } from '../../ui/empty-state';
import { Loaded } from '../../ui/loaded';
import { SettingsSection } from '../../ui/settings-section';
import { WebhookDialog } from './webhook-dialog';
import { WebhookRow } from './webhook-row';

const REFRESH_MS = 3000;

export function WebhookSettings(): ReactElement {
  const path = `${workspacePath(useSession().slug)}/webhooks/`;
  const webhooks = useAnswer<Webhook[]>(path, REFRESH_MS);
  const [isCreating, setCreating] = useState(false);
  const [secret, setSecret] = useState<string>();

  async function create(fields: Partial<Webhook>): Promise<void> {
    const { secret_key } = await request<{ secret_key: string }>('POST', path, fields);
    void webhooks.refetch();
    setSecret(secret_key);
  }

  return (
    <>
      <SettingsSection
        title="Webhooks"
        description="Slipway posts each change to an address of yours, signed, and tries again for a day."
        action={
          <Button size="sm" icon={<Plus />} onClick={() => setCreating(true)}>
            New webhook
          </Button>
        }
      >
        <Loaded query={webhooks}>
          {(all) =>
            all.length === 0 ? (
              <EmptyState
                icon={<WebhookIcon />}
                title="No webhooks yet"
                text="Add one to tell another tool when issues, comments or plans change."
              />
            ) : (
              <ul aria-label="Webhooks" className="divide-y">
                {all.map((webhook) => (
                  <WebhookRow
                    key={webhook.id}
                    path={`${path}${webhook.id}/`}
                    webhook={webhook}
                    onChanged={webhooks.refetch}
                    onSecret={setSecret}
                  />
                ))}
              </ul>
            )
          }
        </Loaded>
      </SettingsSection>
      {isCreating && <WebhookDialog onSave={create} onClose={() => setCreating(false)} />}
      {secret && (
        <Dialog
          open
          onOpenChange={() => setSecret(undefined)}
          title="Copy the secret"
          description="It is shown only now. X-Slipway-Signature is the HMAC-SHA256 of each body under it, in hex."
        >
          <CopyField label="Secret" value={secret} />
          <DialogFooter>
            <Button variant="primary" onClick={() => setSecret(undefined)}>
              Done
            </Button>
          </DialogFooter>
        </Dialog>
      )}
    </>
  );
}
