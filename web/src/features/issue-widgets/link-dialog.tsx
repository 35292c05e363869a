import {
  callOf,
  createIssueLink,
  deleteIssueLink,
  LIMITS,
  newId,
  updateIssueLink,
  type IssueLink,
  type MutationCall,
} from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { useForm } from '../../data/use-form';
import { usePerform } from '../../data/use-perform';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Dialog, DialogFooter } from '../../ui/dialog';
import { Field } from '../../ui/field';
import { Input } from '../../ui/input';

export type WebLink = Pick<IssueLink, 'id' | 'url' | 'title'>;

/** How the links of one issue or one module are changed. */
export interface LinkCalls {
  create(link: WebLink): MutationCall;
  update(id: string, patch: Partial<Omit<WebLink, 'id'>>): MutationCall;
  remove(id: string): MutationCall;
}

export function issueLinkCalls(issue_id: string): LinkCalls {
  return {
    create: (link) => callOf(createIssueLink, { ...link, issue_id }),
    update: (id, patch) => callOf(updateIssueLink, { id, patch }),
    remove: (id) => callOf(deleteIssueLink, { id }),
  };
}

interface LinkDialogProps {
  calls: LinkCalls;
  /** The link to change, as it was when the dialog opened. Without one, a link is added. */
  link?: WebLink;
  onClose: () => void;
}

export function LinkDialog({ calls, link, onClose }: LinkDialogProps): ReactElement {
  const { submit } = usePerform();
  const [url, setUrl] = useState(link?.url ?? '');
  const [title, setTitle] = useState(link?.title ?? '');

  const form = useForm(['url', 'title'], () => {
    if (link) {
      // Only what was typed over is sent, so that someone else's change to the other field stays.
      const patch = { ...(url !== link.url && { url }), ...(title !== link.title && { title }) };
      submit(calls.update(link.id, patch), { label: 'Link changed' });
    } else {
      submit(calls.create({ id: newId(), url, title }), { label: 'Link added' });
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
