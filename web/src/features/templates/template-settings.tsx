import {
  applyTemplate,
  callOf,
  compareByAge,
  deleteRecurrence,
  deleteTemplate,
  newId,
  Recurrence,
  Template,
  updateRecurrence,
  type MutationCall,
  type Project,
} from '@slipway/shared-types';
import { Ellipsis, LayoutTemplate, Pencil, Plus, Repeat, SquarePen, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { usePerform } from '../../data/use-perform';
import { useRows } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { countOf } from '../../ui/count-of';
import { EmptyState } from '../../ui/empty-state';
import { IconButton } from '../../ui/icon-button';
import { Menu } from '../../ui/menu';
import { MenuItem } from '../../ui/menu-items';
import { SettingsSection } from '../../ui/settings-section';
import { Switch } from '../../ui/switch';
import { useCurrentProject } from '../projects/use-current-project';
import { ScheduleDialog } from './schedule-dialog';
import { nextDays, scheduleWords } from './schedule-words';
import { TemplateDialog } from './template-dialog';

function TemplateCard({
  project,
  template,
}: {
  project: Project;
  template: Template;
}): ReactElement {
  const { id, name, sub_issues } = template;
  const { perform } = usePerform();
  const recurrences = useRows(Recurrence, { template_id: id }).toSorted(compareByAge);
  const [isEditing, setEditing] = useState(false);
  const [scheduling, setScheduling] = useState<{ recurrence?: Recurrence }>();
  const announce = (calls: MutationCall | MutationCall[], label: string): boolean =>
    perform(calls, { label, announce: true });
  const unscheduling = (recurrence: Recurrence): MutationCall =>
    callOf(deleteRecurrence, { id: recurrence.id });

  function schedule(recurrence: Recurrence): ReactElement {
    const { is_active, covered_until } = recurrence;
    const [next] = nextDays(recurrence, project.timezone, covered_until, 1);
    const words = scheduleWords(recurrence);
    return (
      <li
        key={recurrence.id}
        className="flex min-h-row items-center gap-2 ps-10 pe-2 hover:bg-hover"
      >
        <Repeat className="text-second" />
        <button
          type="button"
          onClick={() => setScheduling({ recurrence })}
          className="min-w-0 flex-1 py-1 text-start"
        >
          {words}{' '}
          <span className="ms-1.5 text-sm text-second">
            {is_active ? (next ? `Next: ${next}` : 'Ended') : 'Paused'}
          </span>
        </button>
        <Switch
          aria-label={words}
          checked={is_active}
          onCheckedChange={(isOn) =>
            perform(callOf(updateRecurrence, { id: recurrence.id, patch: { is_active: isOn } }), {
              label: `Schedule ${isOn ? 'resumed' : 'paused'}`,
            })
          }
        />
        <IconButton
          label="Delete the schedule"
          onClick={() => announce(unscheduling(recurrence), 'Schedule deleted')}
        >
          <Trash2 />
        </IconButton>
      </li>
    );
  }

  const more = (
    <IconButton label={`Actions for ${name}`}>
      <Ellipsis />
    </IconButton>
  );
  return (
    <section aria-label={name}>
      <div className="flex min-h-11 items-center gap-2 ps-4 pe-2">
        <LayoutTemplate className="text-second" />
        <button
          type="button"
          onClick={() => setEditing(true)}
          className="min-w-0 flex-1 truncate py-1 text-start"
        >
          <bdi className="font-medium">{name}</bdi>{' '}
          {sub_issues.length > 0 && (
            <span className="ms-1.5 text-sm text-second">
              {countOf(sub_issues.length, 'sub-issue')}
            </span>
          )}
        </button>
        <Button size="sm" variant="ghost" icon={<Repeat />} onClick={() => setScheduling({})}>
          Repeat
        </Button>
        <Menu trigger={more} align="end">
          <MenuItem icon={<Pencil />} onSelect={() => setEditing(true)}>
            Edit
          </MenuItem>
          <MenuItem
            icon={<SquarePen />}
            onSelect={() =>
              announce(
                callOf(applyTemplate, { id, new_id: newId() }),
                `Issue created from “${name}”`,
              )
            }
          >
            Create an issue now
          </MenuItem>
          <MenuItem
            danger
            icon={<Trash2 />}
            onSelect={() =>
              announce(
                [...recurrences.map(unscheduling), callOf(deleteTemplate, { id })],
                `Template “${name}” deleted`,
              )
            }
          >
            Delete
          </MenuItem>
        </Menu>
      </div>
      <ul aria-label={`Schedules of ${name}`} className="pb-1 empty:hidden">
        {recurrences.map(schedule)}
      </ul>
      {isEditing && (
        <TemplateDialog
          projectId={project.id}
          template={template}
          onClose={() => setEditing(false)}
        />
      )}
      {scheduling && (
        <ScheduleDialog
          {...{ project, template, ...scheduling }}
          onClose={() => setScheduling(undefined)}
        />
      )}
    </section>
  );
}

export function TemplateSettings(): ReactElement {
  const project = useCurrentProject();
  const templates = useRows(Template, { project_id: project.id }).toSorted(compareByAge);
  const [isAdding, setAdding] = useState(false);
  return (
    <SettingsSection
      title="Templates and recurring issues"
      description="A template fills in the create dialog, or makes its issue by itself on a schedule."
      action={
        <Button size="sm" icon={<Plus />} onClick={() => setAdding(true)}>
          New template
        </Button>
      }
    >
      {templates.map((template) => (
        <TemplateCard key={template.id} project={project} template={template} />
      ))}
      {templates.length === 0 && (
        <EmptyState
          icon={<LayoutTemplate />}
          title="No templates yet"
          text="Start with one that you write often, such as a bug report or a release checklist."
        />
      )}
      {isAdding && <TemplateDialog projectId={project.id} onClose={() => setAdding(false)} />}
    </SettingsSection>
  );
}
