import type { MailPreferences } from '@slipway/shared-types';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { request } from '../../data/http';
import { useSession } from '../../data/session-context';
import { Banner } from '../../ui/banner';
import { errorMessage } from '../../ui/error-message';
import { ErrorState } from '../../ui/error-state';
import { SettingsRow, SettingsSection } from '../../ui/settings-section';
import { SkeletonRows } from '../../ui/skeleton';
import { Switch } from '../../ui/switch';
import { toast } from '../../ui/toast';
import { HAS_DESKTOP_ALERTS, useDesktopSwitch } from './desktop-alerts';

const PATH = '/api/users/me/notification-preferences/';

type Answer = MailPreferences & { is_mail_set_up: boolean };

const TOPICS: [keyof MailPreferences, string, string][] = [
  ['assignment', 'Assignments', 'You are assigned to an issue, or taken off one.'],
  ['mention', 'Mentions', 'You are mentioned in a comment, a description or a page.'],
  [
    'comment',
    'Comments',
    'On an issue that you subscribe to, your page, or a thread that you are in.',
  ],
  ['issue_completed', 'Completed issues', 'An issue that you subscribe to is completed.'],
  ['state_change', 'All state changes', 'It moves to any other state.'],
  [
    'property_change',
    'Other changes',
    'Its title, description, priority, dates or another property.',
  ],
  ['due_date', 'Due dates', 'An issue of yours is due tomorrow, or has become overdue.'],
  ['intake', 'Requests', 'One arrives in a project that you are an admin of, or yours is decided.'],
];

function MailTopics(): ReactNode {
  const queryKey = [PATH, useSession().userId];
  const cache = useQueryClient();
  const { data, error, refetch } = useQuery({
    queryKey,
    queryFn: () => request<Answer>('GET', PATH),
    networkMode: 'always',
  });
  const { mutate } = useMutation({
    mutationFn: (change: Partial<MailPreferences>) => request<Answer>('PATCH', PATH, change),
    networkMode: 'always',
    scope: { id: PATH },
    onMutate: (change) =>
      cache.setQueryData<Answer>(queryKey, (old) => old && { ...old, ...change }),
    onError(fault, change) {
      const back = Object.fromEntries(
        Object.entries(change).map(([topic, isOn]) => [topic, !isOn]),
      );
      cache.setQueryData<Answer>(queryKey, (old) => old && { ...old, ...back });
      toast({ kind: 'error', message: 'That was not changed', detail: errorMessage(fault) });
    },
  });
  if (!data) {
    if (!error) return <SkeletonRows count={4} />;
    return <ErrorState message={errorMessage(error)} onRetry={() => void refetch()} />;
  }
  return (
    <>
      {!data.is_mail_set_up && (
        <div className="p-3">
          <Banner kind="warning">
            This server sends no mail until its operator sets SMTP_URL. Your choices are kept for
            then.
          </Banner>
        </div>
      )}
      {TOPICS.map(([topic, label, description]) => (
        <SettingsRow key={topic} label={label} description={description}>
          <Switch checked={data[topic]} onCheckedChange={(isOn) => mutate({ [topic]: isOn })} />
        </SettingsRow>
      ))}
    </>
  );
}

export function NotificationSettings(): ReactElement {
  const [isOn, setOn] = useDesktopSwitch();
  async function switchDesktop(isWanted: boolean): Promise<void> {
    if (!isWanted) return setOn(false);
    setOn(false);
    if ((await Notification.requestPermission()) === 'granted') return setOn(true);
    const detail = 'Allow them for this site in the browser’s settings, and try again.';
    toast({ kind: 'error', message: 'The browser blocks notifications', detail });
  }
  return (
    <>
      <SettingsSection title="Desktop">
        <SettingsRow
          label="Desktop notifications"
          description={
            HAS_DESKTOP_ALERTS
              ? 'In this browser, while Slipway is open and you are looking elsewhere.'
              : 'This browser offers none here. They need an HTTPS address.'
          }
        >
          <Switch
            checked={isOn}
            disabled={!HAS_DESKTOP_ALERTS}
            onCheckedChange={(isWanted) => void switchDesktop(isWanted)}
          />
        </SettingsRow>
      </SettingsSection>
      <SettingsSection
        title="Mail"
        description="One mail for each issue, and only if you have not read it in the inbox. This holds for all your workspaces."
      >
        <MailTopics />
      </SettingsSection>
    </>
  );
}
