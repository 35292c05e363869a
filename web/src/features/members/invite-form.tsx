import {
  callOf,
  createInvitations,
  MEMBER,
  MemberContact,
  newId,
  type Role,
} from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { useForm } from '../../data/use-form';
import { usePerform } from '../../data/use-perform';
import { useRows } from '../../data/use-rows';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { Textarea } from '../../ui/textarea';
import { toast } from '../../ui/toast';
import { useInstance } from '../auth/use-instance';
import { parseAddresses } from './parse-addresses';
import { RoleSelect } from './role-select';

export function InviteForm(): ReactElement {
  const { submit } = usePerform();
  const send_mail = useInstance()?.config.is_smtp_configured === true;
  const contacts = useRows(MemberContact);
  const [text, setText] = useState('');
  const [role, setRole] = useState<Role>(MEMBER);

  const form = useForm(['emails'], () => {
    const members = new Set(contacts.map(({ email }) => email));
    const all = parseAddresses(text);
    const fresh = all.filter((email) => !members.has(email));
    // With members alone there is nothing to go on with, and the refusal says so.
    const invitations = (fresh.length > 0 ? fresh : all).map((email) => ({
      id: newId(),
      email,
      role,
    }));
    submit(callOf(createInvitations, { invitations, send_mail }), { label: 'People invited' });
    setText('');
    const detail = all.filter((email) => !fresh.includes(email)).join(', ');
    if (detail)
      toast({ kind: 'info', message: 'Those who are already members were left out', detail });
  });

  return (
    <form onSubmit={form.onSubmit} className="flex flex-wrap items-start gap-3 p-4">
      <Field
        label="E-mail addresses"
        hint="Paste as many as you like, with commas or line breaks between."
        error={form.errors.emails}
        className="flex-1 basis-56"
      >
        <Textarea
          rows={2}
          inputMode="email"
          autoComplete="off"
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </Field>
      <Field label="Role" className="w-28">
        <RoleSelect label="Role" value={role} onChange={setRole} />
      </Field>
      <Button type="submit" variant="primary" className="mt-5.5">
        {send_mail ? 'Send invitations' : 'Create links'}
      </Button>
      {form.error && (
        <Banner kind="error" className="w-full">
          {form.error}
        </Banner>
      )}
    </form>
  );
}
