import { can, Project, State, type Duplicate } from '@slipway/shared-types';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { request } from '../../data/http';
import { useSession } from '../../data/session-context';
import { useRights, useRow } from '../../data/use-rows';
import { useLink } from '../../data/use-sync-status';
import { useIssueActions } from '../issues/use-issue-actions';
import { StateIcon } from '../states/state-icon';

const TYPING_PAUSE = 400;
const SHORTEST_TITLE = 8;
/** More than the server compares. */
const LONGEST_HTML = 6000;
const MOST_SHOWN = 3;

interface LikelyDuplicatesProps {
  project_id: string;
  name: string;
  description_html: string;
  /** What can be done about one, beside opening it. */
  actionFor?: (duplicate: Duplicate) => ReactNode;
}

function useLikely({ project_id, name, description_html }: LikelyDuplicatesProps): Duplicate[] {
  const workspace_slug = useSession().slug;
  const title = name.trim();
  const isInPlan = can.use(useRights(), 'DUPLICATE_DETECTION');
  const isAsking = useLink() !== 'offline' && isInPlan && title.length >= SHORTEST_TITLE;
  const typed = JSON.stringify({
    workspace_slug,
    project_id,
    title,
    description_html: description_html.slice(0, LONGEST_HTML),
  });
  const [asked, setAsked] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(typed), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [typed]);
  // Nobody has asked for this, so a failure is not shown either.
  const { data } = useQuery({
    queryKey: ['duplicates', asked],
    queryFn: () =>
      request<{ dupes: Duplicate[] }>('POST', '/api/v1/dupes/issues/', JSON.parse(asked)),
    enabled: isAsking && asked === typed,
    gcTime: 0,
    placeholderData: keepPreviousData,
  });
  const found = isAsking ? (data?.dupes ?? []) : [];
  return found.filter((one) => one.likely && one.project_id === project_id).slice(0, MOST_SHOWN);
}

function DuplicateLink({ duplicate }: { duplicate: Duplicate }): ReactElement {
  const state = useRow(State, duplicate.state_id);
  const project = useRow(Project, duplicate.project_id);
  return (
    // In another tab, so that what is being written stays open.
    <a
      href={useIssueActions().urlOf(duplicate)}
      target="_blank"
      rel="noreferrer"
      className="flex min-w-0 flex-1 items-center gap-2 rounded-xs py-1 hover:underline"
    >
      {state && <StateIcon state={state} />}
      <span className="shrink-0 text-sm text-second">{`${project?.identifier}-${duplicate.sequence_id}`}</span>{' '}
      <bdi className="truncate">{duplicate.name}</bdi>
    </a>
  );
}

/** Shows nothing unless an issue of the project is much like this text. */
export function LikelyDuplicates(props: LikelyDuplicatesProps): ReactElement | null {
  const likely = useLikely(props);
  if (likely.length === 0) return null;
  return (
    <section aria-label="Possible duplicates" className="rounded-lg border bg-app px-3 py-2">
      <p role="status" className="text-sm font-medium text-second">
        Possible duplicates
      </p>
      <ul>
        {likely.map((duplicate) => (
          <li key={duplicate.id} className="flex items-center gap-2">
            <DuplicateLink duplicate={duplicate} />
            {props.actionFor?.(duplicate)}
          </li>
        ))}
      </ul>
    </section>
  );
}
