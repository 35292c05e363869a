import { CRASH_TEXT_LENGTH, type CrashReport, type Instance } from '@slipway/shared-types';
import { CircleAlert, RotateCw } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { absoluteUrl } from '../data/address';
import { request } from '../data/http';
import { Button } from '../ui/button';
import { EmptyState } from '../ui/empty-state';
import { errorMessage } from '../ui/error-message';

const LINK_CLASS = 'text-accent underline';

/** Gives the id under which the server has logged it, if it has. */
async function report(error: unknown): Promise<string | undefined> {
  const crash: CrashReport = {
    message: errorMessage(error).slice(0, CRASH_TEXT_LENGTH),
    stack: (error instanceof Error ? (error.stack ?? '') : '').slice(0, CRASH_TEXT_LENGTH),
    path: location.pathname.slice(0, CRASH_TEXT_LENGTH),
  };
  type Receipt = { is_logged: boolean; request_id: string };
  const { is_logged, request_id } = await request<Receipt>('POST', '/api/crash-reports/', crash);
  return is_logged ? request_id : undefined;
}

/** Stands in for a screen that threw. It relies on nothing that may have caused that. */
export function CrashScreen({ error }: { error: unknown }): ReactElement {
  const [reportId, setReportId] = useState<string>();
  const [instance, setInstance] = useState<Instance>();
  useEffect(() => {
    report(error).then(setReportId, () => setReportId(undefined));
    request<Instance>('GET', '/api/instances/').then(setInstance, () => setInstance(undefined));
  }, [error]);

  return (
    <div role="alert" className="flex min-h-96 flex-1">
      <EmptyState
        icon={<CircleAlert className="text-danger" />}
        title="Yikes! That doesn’t look good."
        text={
          <>
            This screen stopped working.{' '}
            {reportId
              ? `The engineers who run this server were notified, through its log. The request id is ${reportId}.`
              : 'If a refresh does not help, give your admin this message:'}
            <code className="mt-3 block rounded-md border bg-app p-2 text-sm">
              {errorMessage(error)}
            </code>
            {instance?.support_email && (
              <span className="mt-3 block">
                Write to{' '}
                <a href={`mailto:${instance.support_email}`} className={LINK_CLASS}>
                  {instance.support_email}
                </a>{' '}
                for help.
              </span>
            )}
            {instance?.community_url && (
              <a href={instance.community_url} className={`mt-1 block ${LINK_CLASS}`}>
                Ask in the community chat
              </a>
            )}
          </>
        }
        action={
          <>
            <Button variant="primary" icon={<RotateCw />} onClick={() => location.reload()}>
              Refresh
            </Button>
            <Button asChild>
              <a href={absoluteUrl('/')}>Go to the start</a>
            </Button>
          </>
        }
      />
    </div>
  );
}
