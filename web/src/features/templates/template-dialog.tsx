import {
  callOf,
  createTemplate,
  LIMITS,
  newId,
  updateTemplate,
  type Blueprint,
  type Template,
} from '@slipway/shared-types';
import { Plus, X } from 'lucide-react';
import { Suspense, useState, type ReactElement } from 'react';
import { useForm } from '../../data/use-form';
import { usePerform } from '../../data/use-perform';
import { Button } from '../../ui/button';
import { FormDialog } from '../../ui/form-dialog';
import { IconButton } from '../../ui/icon-button';
import { Input } from '../../ui/input';
import { TextField } from '../../ui/text-field';
import { DescriptionField } from '../issues/create/lazy-description';
import { BlueprintFields } from './blueprint-fields';

interface TemplateDialogProps {
  projectId: string;
  /** Without one, a template is added. */
  template?: Template;
  onClose: () => void;
}

export function TemplateDialog({
  projectId,
  template,
  onClose,
}: TemplateDialogProps): ReactElement {
  const { submit } = usePerform();
  const [name, setName] = useState(template?.name ?? '');
  const [description_html, setDescription] = useState(template?.description_html ?? '');
  const [issue, setIssue] = useState<Blueprint>(template?.issue ?? { name: '' });
  const [subIssues, setSubIssues] = useState<Blueprint[]>(template?.sub_issues ?? []);

  const form = useForm(['name'], () => {
    const sub_issues = subIssues.filter((one) => one.name.trim());
    const title = issue.name.trim() || name.trim() || 'Untitled';
    const patch = { name, description_html, issue: { ...issue, name: title }, sub_issues };
    const call = template
      ? callOf(updateTemplate, { id: template.id, patch })
      : callOf(createTemplate, { id: newId(), project_id: projectId, ...patch });
    submit(call, { label: `Template “${name}” saved` });
    onClose();
  });

  function subIssue(blueprint: Blueprint, at: number): ReactElement {
    const change = (next: Blueprint): void => setSubIssues(subIssues.with(at, next));
    return (
      <li key={at} className="flex flex-col gap-1.5 rounded-lg border p-2">
        <div className="flex items-center gap-1 ps-1">
          <Input
            bare
            autoFocus={!blueprint.name}
            aria-label={`Sub-issue ${at + 1}`}
            placeholder="Sub-issue title"
            maxLength={LIMITS.name}
            value={blueprint.name}
            onChange={(event) => change({ ...blueprint, name: event.target.value })}
          />
          <IconButton
            label={`Remove sub-issue ${at + 1}`}
            onClick={() => setSubIssues(subIssues.toSpliced(at, 1))}
          >
            <X />
          </IconButton>
        </div>
        <BlueprintFields projectId={projectId} blueprint={blueprint} onChange={change} />
      </li>
    );
  }

  return (
    <FormDialog
      size="lg"
      title={template ? 'Edit template' : 'New template'}
      action="Save template"
      {...{ form, onClose }}
    >
      <div className="grid gap-4 sm:grid-cols-2">
        <TextField
          label="Template name"
          maxLength={LIMITS.name}
          error={form.errors.name}
          value={name}
          onChange={setName}
        />
        <TextField
          label="Issue title"
          hint="{date} becomes the day that it is made for."
          placeholder={name}
          maxLength={LIMITS.name}
          value={issue.name}
          onChange={(text) => setIssue({ ...issue, name: text })}
        />
      </div>
      <div className="min-h-(--document-height) [--document-height:4.5rem]">
        <Suspense>
          <DescriptionField
            projectId={projectId}
            initialHtml={description_html}
            onChange={setDescription}
          />
        </Suspense>
      </div>
      <BlueprintFields projectId={projectId} blueprint={issue} onChange={setIssue} />
      <ul aria-label="Sub-issues" className="flex flex-col gap-2 empty:hidden">
        {subIssues.map(subIssue)}
      </ul>
      {subIssues.length < LIMITS.templateSubIssues && (
        <Button
          variant="ghost"
          size="sm"
          icon={<Plus />}
          className="self-start"
          onClick={() => setSubIssues([...subIssues, { name: '' }])}
        >
          Add a sub-issue
        </Button>
      )}
    </FormDialog>
  );
}
