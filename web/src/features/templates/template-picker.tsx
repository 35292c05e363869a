import { issueFrom, Project, Template, todayIn } from '@slipway/shared-types';
import { LayoutTemplate, ListTree, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useRow, useRows } from '../../data/use-rows';
import { Button } from '../../ui/button';
import { countOf } from '../../ui/count-of';
import { IconButton } from '../../ui/icon-button';
import { Picker } from '../../ui/picker';
import type { FormContent } from '../issues/create/unsaved-forms';

interface TemplateProps {
  content: FormContent;
  onChange: (changes: Partial<FormContent>) => void;
}

/** Fills the create dialog from a template. What the user has written stays. */
export function TemplatePicker({ content, onChange }: TemplateProps): ReactElement | null {
  const { project_id } = content;
  const { replica } = useSession().client;
  const project = useRow(Project, project_id);
  const templates = useRows(Template, { project_id });
  const current = templates.find(({ id }) => id === content.template_id);
  if (!project || templates.length === 0) return null;
  const fieldsOf = (template: Template): ReturnType<typeof issueFrom> =>
    issueFrom(replica, project_id, template.issue, todayIn(project.timezone));

  function apply(template_id: string): void {
    const template = templates.find(({ id }) => id === template_id);
    if (!template) return;
    const {
      project_id: _project,
      name,
      state_id = content.values.state_id,
      ...values
    } = fieldsOf(template);
    const isNamed = content.name.trim() && content.name !== (current && fieldsOf(current).name);
    const written =
      content.description_html === current?.description_html ? '' : content.description_html;
    onChange({
      template_id,
      name: isNamed ? content.name : name,
      description_html: written + template.description_html,
      values: { ...content.values, ...values, state_id },
    });
  }

  return (
    <Picker
      label="Template"
      options={templates
        .map(({ id, name }) => ({ value: id, label: name }))
        .sort((a, b) => a.label.localeCompare(b.label))}
      value={current?.id}
      onChange={apply}
      trigger={
        <Button
          size="sm"
          aria-label={`Template: ${current?.name ?? 'None'}`}
          icon={<LayoutTemplate />}
          className="max-w-full"
        >
          <bdi className="truncate">{current?.name ?? 'Template'}</bdi>
        </Button>
      }
    />
  );
}

export function TemplateNotice({ content, onChange }: TemplateProps): ReactElement | null {
  const subIssues = useRow(Template, content.template_id)?.sub_issues ?? [];
  if (subIssues.length === 0) return null;
  return (
    <p className="flex items-center gap-2 text-second">
      <ListTree />
      <span className="min-w-0 truncate">
        With {countOf(subIssues.length, 'sub-issue')}:{' '}
        <bdi>{subIssues.map(({ name }) => name).join(', ')}</bdi>
      </span>
      <IconButton
        label="Leave out the sub-issues"
        size="xs"
        onClick={() => onChange({ template_id: null })}
      >
        <X size={13} />
      </IconButton>
    </p>
  );
}
