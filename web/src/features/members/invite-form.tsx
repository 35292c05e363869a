import { callOf, createInvitations, MEMBER, newId, type Role } from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { useForm } from '../../data/use-form';
import { usePerform } from '../../data/use-perform';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { Textarea } from '../../ui/textarea';
import { useInstance } from '../auth/use-instance';
import { parseAddresses } from './parse-addresses';
import { RoleSelect } from './role-select';

export function InviteForm(): ReactElement {
  const { submit } = usePerform();
  const send_mail = useInstance()?.config.is_smtp_configured === true;
  const [text, setText] = useState('');
  const [role, setRole] = useState<Role>(MEMBER);

  const form = useForm(['emails'], () => {
    const invitations = parseAddresses(text).map((email) => ({ id: newId(), email, role }));
    submit(callOf(createInvitations, { invitations, send_mail }), { label: 'People invited' });
    setText('');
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
