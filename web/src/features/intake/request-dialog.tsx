import { callOf, createRequest, LIMITS, newId, requestFields } from '@slipway/shared-types';
import { lazy, useState, type KeyboardEvent, type ReactElement } from 'react';
import { z } from 'zod';
import { keepUnsentIssue, unsentIssues } from '../../data/local-data';
import { useSession } from '../../data/session-context';
import { useForm } from '../../data/use-form';
import { usePerform } from '../../data/use-perform';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Dialog, DialogFooter } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { Input } from '../../ui/input';
import { WithEditor } from '../comments/lazy-text';
import { LikelyDuplicates } from '../duplicates/likely-duplicates';
import { RequestProperties } from './request-properties';

const DescriptionField = lazy(() => import('../issues/create/description-field'));

const formSchema = z.object({ ...requestFields, name: z.string(), description_html: z.string() });
type RequestForm = z.infer<typeof formSchema>;

const BLANK: RequestForm = {
  name: '',
  description_html: '',
  priority: 'none',
  label_ids: [],
  assignee_ids: [],
};

interface RequestDialogProps {
  projectId: string;
  onCreated(id: string): void;
  onClose(): void;
}

/** What is typed stays in this browser until it is sent or discarded. */
export function RequestDialog({ projectId, onCreated, onClose }: RequestDialogProps): ReactElement {
  const { userId } = useSession();
  const { submit } = usePerform();
  const key = `intake:${projectId}`;
  const [content, setContent] = useState(
    () => formSchema.safeParse(unsentIssues(userId)[key]).data ?? BLANK,
  );

  function change(changes: Partial<RequestForm>): void {
    const next = { ...content, ...changes };
    setContent(next);
    keepUnsentIssue(userId, key, next.name || next.description_html ? next : undefined);
  }
  function finish(): void {
    keepUnsentIssue(userId, key, undefined);
    onClose();
  }
  const form = useForm(['name'], () => {
    const id = newId();
    submit(callOf(createRequest, { ...content, id, project_id: projectId }), {
      label: 'Request sent',
      announce: true,
    });
    finish();
    onCreated(id);
  });
  function sendOnKey(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) form.onSubmit(event);
  }

  return (
    <Dialog
      open
      size="lg"
      title="New request"
      description="The project’s members will look at it."
      onOpenChange={onClose}
    >
      <form onSubmit={form.onSubmit} onKeyDown={sendOnKey} className="flex flex-col gap-4">
        <Field label="Title" error={form.errors.name}>
          <Input
            value={content.name}
            maxLength={LIMITS.name}
            onChange={({ target }) => change({ name: target.value })}
          />
        </Field>
        <div className="min-h-32 [--document-height:8rem]">
          <WithEditor standIn={null}>
            <DescriptionField
              projectId={projectId}
              initialHtml={content.description_html}
              onChange={(description_html) => change({ description_html })}
            />
          </WithEditor>
        </div>
        <RequestProperties projectId={projectId} values={content} isEditable onChange={change} />
        <LikelyDuplicates {...content} project_id={projectId} />
        {form.error && <Banner kind="error">{form.error}</Banner>}
        <DialogFooter>
          <Button onClick={finish}>Discard</Button>
          <Button type="submit" variant="primary" shortcut="Mod Enter">
            Send request
          </Button>
        </DialogFooter>
      </form>
    </Dialog>
  );
}
