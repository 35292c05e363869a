import type { UserActivity } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { download, workspacePath } from '../../data/http';
import { useSession } from '../../data/session-context';
import { useAnswer } from '../../data/use-answer';
import { useForm } from '../../data/use-form';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { saveFile } from '../../ui/save-file';
import { SettingsSection } from '../../ui/settings-section';
import { TimeAgo } from '../../ui/time-ago';
import { sentenceFor } from '../activity/sentences';

const STEP = 100;
const MOST_SHOWN = 1000;

function Entry({ entry }: { entry: UserActivity }): ReactElement {
  const { slug } = useSession();
  const { field, issue_detail } = entry;
  return (
    <li className="flex items-baseline gap-3 px-4 py-2">
      <div className="min-w-0 flex-1">
        <Link
          to="/$slug/browse/$key"
          params={{ slug, key: issue_detail.key }}
          className="block truncate font-medium hover:underline"
        >
          <span className="font-normal text-second">{issue_detail.key}</span>{' '}
          <bdi>{issue_detail.name}</bdi>
        </Link>
        <p className="text-sm wrap-anywhere text-second first-letter:uppercase">
          {field === 'comment'
            ? `commented: ${entry.new_value}`
            : sentenceFor({ ...entry, field }, false)}
        </p>
      </div>
      <TimeAgo time={entry.created_at} className="text-sm text-third" />
    </li>
  );
}

export function ProfileActivity({ userId }: { userId: string }): ReactElement {
  const path = `${workspacePath(useSession().slug)}/user-activity/${userId}/`;
  const [count, setCount] = useState(STEP);
  const activity = useAnswer<UserActivity[]>(`${path}?per_page=${count}`);
  const exporting = useForm([], async () =>
    saveFile('activity.csv', await download(`${path}export/`, 'POST')),
  );
  const exportButton = (
    <Button size="sm" icon={<Download />} busy={exporting.isBusy} onClick={exporting.onSubmit}>
      Export CSV
    </Button>
  );
  return (
    <>
      {exporting.error && <Banner kind="error">{exporting.error}</Banner>}
      <SettingsSection
        title="Activity"
        description="In the projects that you have joined."
        action={exportButton}
      >
        <Loaded query={activity}>
          {(entries) =>
            entries.length === 0 ? (
              <p className="p-4 text-third">Nothing yet.</p>
            ) : (
              <ul aria-label="Activity" className="divide-y">
                {entries.map((entry) => (
                  <Entry key={entry.id} entry={entry} />
                ))}
              </ul>
            )
          }
        </Loaded>
      </SettingsSection>
      {(activity.data?.length ?? 0) > count - STEP / 2 && count < MOST_SHOWN && (
        <Button
          className="self-center"
          busy={activity.isFetching}
          onClick={() => setCount(count + STEP)}
        >
          Show older
        </Button>
      )}
    </>
  );
}
