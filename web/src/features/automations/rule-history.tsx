import type { RuleRunAnswer } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { projectPath } from '../../data/http';
import { useSession } from '../../data/session-context';
import { useAnswer } from '../../data/use-answer';
import { useIssueSets } from '../../data/use-issue-sets';
import { Button } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { SettingsSection } from '../../ui/settings-section';
import { TimeAgo } from '../../ui/time-ago';
import { IssueName, PersonName } from '../activity/names';

const REFRESH_MS = 3000;
const [FIRST, MOST] = [25, 1000];

const OUTCOMES: Record<RuleRunAnswer['status'], string> = {
  done: 'changed',
  unchanged: 'had nothing to change on',
  failed: 'failed on',
  loop: 'was stopped on',
};

function line(run: RuleRunAnswer): ReactElement {
  return (
    <li key={run.id} className="flex flex-wrap items-baseline gap-x-3 px-4 py-2 text-second">
      <div className="min-w-0 flex-1 basis-60 wrap-anywhere">
        <bdi className="font-medium text-main">{run.rule_name}</bdi> {OUTCOMES[run.status]}{' '}
        <IssueName id={run.issue_id} />, set off by <PersonName id={run.triggered_by} />
        {run.message && <p className="text-sm text-danger">{run.message}</p>}
      </div>
      <span className="text-sm text-third">
        <TimeAgo time={run.created_at} />
      </span>
    </li>
  );
}

export function RuleHistory({ projectId }: { projectId: string }): ReactElement {
  const [limit, setLimit] = useState(FIRST);
  const runs = useAnswer<RuleRunAnswer[]>(
    `${projectPath(useSession().slug, projectId)}/rule-runs/?limit=${limit}`,
    REFRESH_MS,
  );
  useIssueSets([projectId]);
  return (
    <SettingsSection title="Run history" description="Runs are kept for 30 days.">
      <Loaded query={runs}>
        {(rows) =>
          rows.length > 0 ? (
            <ul aria-label="Runs" className="divide-y">
              {rows.map(line)}
            </ul>
          ) : (
            <p className="p-4 text-third">No rule has run yet.</p>
          )
        }
      </Loaded>
      {runs.data?.length === limit && limit < MOST && (
        <div className="p-2">
          <Button size="sm" variant="ghost" onClick={() => setLimit(Math.min(MOST, limit * 4))}>
            Show older
          </Button>
        </div>
      )}
    </SettingsSection>
  );
}
