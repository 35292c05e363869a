import {
  callOf,
  createIssueLink,
  LIMITS,
  newId,
  updateIssueLink,
  type IssueLink,
} from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { useForm } from '../../data/use-form';
import { usePerform } from '../../data/use-perform';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Dialog, DialogFooter } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { Input } from '../../ui/input';

interface LinkDialogProps {
  issueId: string;
  /** The link to change, as it was when the dialog opened. Without one, a link is added. */
  link?: IssueLink;
  onClose: () => void;
}

export function LinkDialog({ issueId, link, onClose }: LinkDialogProps): ReactElement {
  const { submit } = usePerform();
  const [url, setUrl] = useState(link?.url ?? '');
  const [title, setTitle] = useState(link?.title ?? '');

  const form = useForm(['url', 'title'], () => {
    if (link) {
      // Only what was typed over is sent, so that someone else's change to the other field stays.
      const patch = { ...(url !== link.url && { url }), ...(title !== link.title && { title }) };
      submit(callOf(updateIssueLink, { id: link.id, patch }), { label: 'Link changed' });
    } else {
      const call = callOf(createIssueLink, { id: newId(), issue_id: issueId, url, title });
      submit(call, { label: 'Link added' });
    }
    onClose();
  });

  return (
    <Dialog open size="sm" title={link ? 'Edit link' : 'Add link'} onOpenChange={onClose}>
      <form noValidate onSubmit={form.onSubmit} className="flex flex-col gap-4">
        {form.error && <Banner kind="error">{form.error}</Banner>}
        <Field label="Address" error={form.errors.url}>
          <Input
            dir="ltr"
            inputMode="url"
            autoCapitalize="none"
            spellCheck={false}
            placeholder="https://example.com"
            value={url}
            onChange={(event) => setUrl(event.target.value)}
          />
        </Field>
        <Field label="Title (optional)" error={form.errors.title}>
          <Input
            maxLength={LIMITS.name}
            value={title}
            onChange={(event) => setTitle(event.target.value)}
          />
        </Field>
        <DialogFooter>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary">
            {link ? 'Save' : 'Add link'}
          </Button>
        </DialogFooter>
      </form>
    </Dialog>
  );
}
