import { codeHost, type CodeConnection } from '@slipway/shared-types';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useAnswer } from '../../data/use-answer';
import { Loaded } from '../../ui/loaded';
import { connectionsPath } from './code-host-dialogs';
import { CodeHostSection } from './code-host-section';
import { ConnectFailure, STATUS_REFRESH_MS } from './last-error';
import { PullRequestStateSection } from './pull-request-states';
import { SlackSection } from './slack-section';

export function IntegrationSettings(): ReactElement {
  const path = connectionsPath(useSession().slug);
  const { data, error, refetch } = useAnswer<CodeConnection[]>(path, STATUS_REFRESH_MS);
  // A refresh that fails must not take away a dialog, which may hold a secret that is shown once.
  const query = { data, refetch, error: data ? null : error };
  return (
    <>
      <ConnectFailure />
      <SlackSection />
      <Loaded query={query}>
        {(all) => (
          <>
            {codeHost.options.map((host) => (
              <CodeHostSection
                key={host}
                host={host}
                connections={all.filter((one) => one.host === host)}
              />
            ))}
            {all.length > 0 && <PullRequestStateSection />}
          </>
        )}
      </Loaded>
    </>
  );
}
