import type { RefusedCall } from '@slipway/shared-types';
import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { Button } from '../../ui/button';
import { copyText } from '../../ui/copy-text';
import { relativeTime } from '../../ui/relative-time';
import { SettingsSection } from '../../ui/settings-section';
import { Textarea } from '../../ui/textarea';
import { toast } from '../../ui/toast';
import { describeCall, typedText } from './refused-call';

async function copy(text: string): Promise<void> {
  if (await copyText(text)) toast({ kind: 'success', message: 'Text copied' });
  else toast({ kind: 'error', message: 'The browser refused to copy. Select the text by hand.' });
}

/** Changes that the server turned down, each with the reason and the text that was typed. */
export function RefusedChanges({ calls }: { calls: readonly RefusedCall[] }): ReactElement {
  const { outbox } = useSession().client;
  const dismissAll = calls.length > 1 && (
    <Button size="sm" onClick={() => calls.forEach(({ key }) => outbox.dismiss(key))}>
      Discard all
    </Button>
  );
  return (
    <SettingsSection title="Changes that were not saved" danger action={dismissAll}>
      {calls.map((call) => {
        const text = typedText(call);
        return (
          <div key={call.key} className="flex flex-col gap-2 px-4 py-3 wrap-anywhere">
            <div>
              <span className="font-medium">{describeCall(call)}</span>
              <span className="text-third"> · {relativeTime(call.at)} ago</span>
              <p className="text-second">{call.refusal.error}</p>
            </div>
            {text && (
              <Textarea
                readOnly
                aria-label="Your text"
                rows={1}
                value={text}
                className="max-h-48"
              />
            )}
            <div className="flex justify-end gap-2">
              {text && (
                <Button size="sm" icon={<Copy />} onClick={() => copy(text)}>
                  Copy text
                </Button>
              )}
              <Button size="sm" onClick={() => outbox.dismiss(call.key)}>
                Discard
              </Button>
            </div>
          </div>
        );
      })}
    </SettingsSection>
  );
}
