import {
  bothFilters,
  callOf,
  displayOfView,
  isEmptyFilter,
  isSameValue,
  settleDisplay,
  settleProperties,
  tidyFilter,
  updateView,
  viewName,
  type View,
} from '@slipway/shared-types';
import { Layers2, RotateCcw, Save } from 'lucide-react';
import type { ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { Button } from '../../ui/button';
import { useCommands, type Command } from '../../ui/commands';
import type { ViewOptions } from '../issues/use-view-options';
import { useCanSaveViews } from './use-can-save-views';
import { openViewDialog, type ViewContent } from './view-dialog';

/** What is on screen, with the scope's own filter, as a view holds it. */
function contentOf({ scope, filter, chosen, display }: ViewOptions): ViewContent {
  return {
    filters: bothFilters(filter, scope.filter ?? {}),
    display_filters: { order_by: display.order_by, ...chosen.display, layout: display.layout },
    display_properties: chosen.properties,
  };
}

function hasChanges(view: View, { scope, filter, display, chosen }: ViewOptions): boolean {
  const saved = settleDisplay(displayOfView(view), scope.kind);
  return !isSameValue(
    [tidyFilter(filter), display, settleProperties(chosen.properties, display.layout)],
    [tidyFilter(view.filters), saved, settleProperties(view.display_properties, saved.layout)],
  );
}

/** For a list that is no view. The button shows once there is a filter worth keeping. */
export function SaveAsView({ options }: { options: ViewOptions }): ReactElement | null {
  const { project_id } = options.scope.place;
  const canSave = useCanSaveViews(project_id);
  const run = (): void => openViewDialog({ project_id, content: contentOf(options) });
  useCommands(canSave ? [{ label: 'Save as a view…', icon: Layers2, run }] : []);
  if (!canSave || isEmptyFilter(options.filter)) return null;
  return (
    <Button size="sm" onClick={run}>
      Save as view
    </Button>
  );
}

/** Changes to a view are the user's own, and stay so, until they are saved or given up. */
export function UnsavedChanges({
  view,
  options,
}: {
  view: View;
  options: ViewOptions;
}): ReactElement | null {
  const { perform } = usePerform();
  const { id, project_id } = view;
  const canSave = useCanSaveViews(project_id);
  const canUpdate = canSave && !view.is_locked;
  const isChanged = hasChanges(view, options);

  function save(): void {
    const call = callOf(updateView, { id, patch: contentOf(options) });
    if (perform(call, { label: `View “${viewName(view)}” saved`, announce: true })) options.reset();
  }
  function saveAsNew(): void {
    const name = `${viewName(view)} (copy)`;
    const onSaved = (): void =>
      options.remember({ filters: {}, display_filters: {}, display_properties: {} });
    openViewDialog({ project_id, content: contentOf(options), name, onSaved });
  }

  const commands: (Command | false)[] = [
    canUpdate && { label: 'Save changes to the view', icon: Save, shortcuts: ['Mod S'], run: save },
    canSave && { label: 'Save as a new view…', icon: Layers2, run: saveAsNew },
    { label: 'Discard changes to the view', icon: RotateCcw, run: options.reset },
  ];
  useCommands(isChanged ? commands.filter((command) => command !== false) : []);
  if (!isChanged) return null;

  return (
    <div
      role="status"
      className="flex shrink-0 flex-wrap items-center gap-2 border-b bg-selection px-4 py-1.5"
    >
      <span className="me-auto">
        {view.is_locked
          ? 'This view is locked, so your changes are yours alone.'
          : 'Unsaved changes. Only you see them.'}
      </span>
      <Button size="sm" onClick={options.reset}>
        Discard
      </Button>
      {canSave && (
        <Button size="sm" onClick={saveAsNew}>
          Save as new
        </Button>
      )}
      {canUpdate && (
        <Button size="sm" variant="primary" onClick={save}>
          Save changes
        </Button>
      )}
    </div>
  );
}
