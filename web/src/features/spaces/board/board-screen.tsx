import { LAYOUT_NAMES, PUBLIC_PROJECT, PUBLISHED_LAYOUTS } from '@slipway/shared-types';
import type { Layout, PublicBoard, PublicIssue, ViewProps } from '@slipway/shared-types';
import {
  CalendarDays,
  ChartNoAxesGantt,
  CircleDot,
  List,
  SquareKanban,
  Table2,
} from 'lucide-react';
import { useMemo, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { EmptyState } from '../../../ui/empty-state';
import { SegmentedControl } from '../../../ui/segmented-control';
import { ProjectIcon } from '../../projects/project-icon';
import { SpaceHeader } from '../space-frame';
import { filterIssues, sortIssues } from './arrange-issues';
import { useChoices } from './board-choices';
import { BoardFilters } from './board-filters';
import type { LayoutProps } from './issue-parts';
import { PublicCalendar } from './public-calendar';
import { PublicKanban } from './public-kanban';
import { PublicList } from './public-list';
import { PublicPeek } from './public-peek';
import { PublicTable } from './public-table';
import { PublicTimeline } from './public-timeline';

const LAYOUTS: Record<Layout, { icon: ReactNode; Shown: ComponentType<LayoutProps> }> = {
  list: { icon: <List />, Shown: PublicList },
  kanban: { icon: <SquareKanban />, Shown: PublicKanban },
  calendar: { icon: <CalendarDays />, Shown: PublicCalendar },
  spreadsheet: { icon: <Table2 />, Shown: PublicTable },
  gantt_chart: { icon: <ChartNoAxesGantt />, Shown: PublicTimeline },
};

interface BoardScreenProps {
  anchor: string;
  board: PublicBoard;
  issues: readonly PublicIssue[];
  link: ReactNode;
}

export function BoardScreen({ anchor, board, issues, link }: BoardScreenProps): ReactElement {
  const choices = useChoices();
  const sorted = useMemo(() => sortIssues(board, issues), [board, issues]);
  const shown = useMemo(() => filterIssues(board, sorted, choices), [board, sorted, choices]);
  const allowed = Object.entries(PUBLISHED_LAYOUTS)
    .filter(([name]) => board.view_props[name as keyof ViewProps])
    .map(([, layout]) => layout);
  const wishes = [choices.get('layout'), board.display_filters.layout, 'kanban', ...allowed];
  const [layout = 'list'] = wishes.flatMap((wish) => allowed.filter((one) => one === wish));
  const { Shown } = LAYOUTS[layout];
  const peeked = issues.find(({ id }) => id === choices.get('issue'));

  return (
    <>
      <SpaceHeader
        title={board.kind === 'view' ? `${board.project.name} · ${board.name}` : board.name}
        icon={<ProjectIcon project={{ ...board.project, network: PUBLIC_PROJECT }} />}
        detail={String(shown.length)}
      >
        {link}
        {allowed.length > 1 && (
          <SegmentedControl
            iconOnly
            label="Layout"
            value={layout}
            onChange={(chosen) => choices.set({ layout: chosen })}
            options={allowed.map((value) => ({
              value,
              label: LAYOUT_NAMES[value],
              icon: LAYOUTS[value].icon,
            }))}
          />
        )}
      </SpaceHeader>
      <main className="relative flex min-h-0 flex-1">
        <div className="flex min-w-0 flex-1 flex-col">
          <BoardFilters board={board} choices={choices} />
          {shown.length > 0 ? (
            <Shown board={board} issues={shown} choices={choices} />
          ) : (
            <EmptyState
              icon={<CircleDot />}
              title={issues.length > 0 ? 'No issue matches' : 'No issues yet'}
              text={issues.length === 0 && 'They will show here as they are added.'}
            />
          )}
        </div>
        {peeked && (
          <PublicPeek
            key={peeked.id}
            anchor={anchor}
            board={board}
            issue={peeked}
            choices={choices}
          />
        )}
      </main>
    </>
  );
}
