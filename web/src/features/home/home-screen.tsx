import {
  callOf,
  Issue,
  setWidget,
  State,
  USUAL_WIDGET,
  Widget,
  widgetKey,
  type WidgetKey,
} from '@slipway/shared-types';
import { LayoutDashboard } from 'lucide-react';
import { useDeferredValue, useMemo, type ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useIssueSets } from '../../data/use-issue-sets';
import { usePerform } from '../../data/use-perform';
import { useRows } from '../../data/use-rows';
import { useLink } from '../../data/use-sync-status';
import { useToday } from '../../data/use-today';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { Picker } from '../../ui/picker';
import { FieldEditor } from '../issues/properties/field-editor';
import { useJoinedProjects } from '../projects/use-projects';
import { ScreenHeader } from '../workspaces/screen-header';
import { weekStart } from '../../ui/locale';
import { Welcome } from './welcome';
import { WidgetCard } from './widget-card';
import { WIDGETS } from './widget-kinds';

const OPTIONS = widgetKey.options.map((value) => ({ value, label: WIDGETS[value].title }));

export function HomeScreen(): ReactElement {
  const { userId: user_id } = useSession();
  const { perform } = usePerform();
  const isOffline = useLink() === 'offline';
  const projects = useJoinedProjects();
  const sets = useIssueSets(projects.map(({ id }) => id));
  const rows = useRows(Widget);
  const states = useRows(State);
  const today = useToday();
  // Every widget goes through all issues, which must not hold up typing or a picker.
  const issues = useDeferredValue(useRows(Issue));
  const context = useMemo(
    () => ({ user_id, today, weekStart: weekStart(), states }),
    [user_id, today, states],
  );
  const widgets = widgetKey.options
    .map((key) => ({ ...(rows.find((row) => row.key === key) ?? USUAL_WIDGET), key }))
    .filter(({ is_visible }) => is_visible);
  const isPartial = sets.status === 'loading' || sets.status === 'error';

  function show(keys: readonly WidgetKey[], is_visible: boolean): void {
    const calls = keys.map((key) => callOf(setWidget, { key, is_visible }));
    perform(calls, { label: `Widget ${is_visible ? 'shown' : 'hidden'}` });
  }
  const retry = !isOffline && (
    <Button size="sm" onClick={sets.retry}>
      Try again
    </Button>
  );

  if (projects.length === 0) return <Welcome />;
  return (
    <div className="flex min-h-0 min-w-0 flex-1 flex-col">
      <ScreenHeader crumbs={['Home']}>
        <Picker
          multiple
          label="Widgets"
          align="end"
          options={OPTIONS}
          value={widgets.map(({ key }) => key)}
          onChange={(_all, { value, selected }) => show([value], selected)}
          trigger={
            <Button size="sm" icon={<LayoutDashboard />}>
              Widgets
            </Button>
          }
        />
      </ScreenHeader>
      {isPartial && (isOffline || sets.error) && (
        <Banner kind="warning" action={retry} className="m-4 mb-0">
          Some projects’ issues are not counted.{' '}
          {isOffline ? 'They are not on this device yet.' : sets.error}
        </Banner>
      )}
      {widgets.length === 0 && (
        <EmptyState
          icon={<LayoutDashboard />}
          title="All widgets are hidden"
          action={<Button onClick={() => show(widgetKey.options, true)}>Show them all</Button>}
        />
      )}
      <div className="@container min-h-0 overflow-y-auto">
        <div className="mx-auto grid max-w-320 gap-4 p-4 empty:hidden @4xl:grid-cols-2">
          {widgets.map(({ key, filters }) => (
            <WidgetCard
              key={key}
              widget={key}
              isLoading={isPartial && !isOffline}
              {...{ filters, issues, context }}
            />
          ))}
        </div>
      </div>
      <FieldEditor />
    </div>
  );
}
