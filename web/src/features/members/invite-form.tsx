import {
  callOf,
  createInvitations,
  fields,
  invalidField,
  MEMBER,
  newId,
  type Role,
} from '@slipway/shared-types';
import { useState, type ReactElement } from 'react';
import { useForm } from '../../data/use-form';
import { usePerform } from '../../data/use-perform';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { Input } from '../../ui/input';
import { RoleSelect } from './role-select';

function parseAddresses(text: string): string[] {
  const addresses = text.split(/[\s,;]+/).filter(Boolean);
  if (addresses.length === 0) throw invalidField('emails', 'Enter at least one e-mail address.');
  const faulty = addresses.find(
    (address) => /[<>]/.test(address) || !fields.email.safeParse(address).success,
  );
  if (faulty) throw invalidField('emails', `“${faulty}” is not an e-mail address.`);
  return addresses;
}

export function InviteForm(): ReactElement {
  const { submit } = usePerform();
  const [text, setText] = useState('');
  const [role, setRole] = useState<Role>(MEMBER);

  const form = useForm(['emails'], () => {
    const invitations = parseAddresses(text).map((email) => ({ id: newId(), email, role }));
    submit(callOf(createInvitations, { invitations }), { label: 'People invited' });
    setText('');
  });

  return (
    <form onSubmit={form.onSubmit} className="flex flex-wrap items-start gap-3 p-4">
      <Field
        label="E-mail addresses"
        hint="Separate several with commas."
        error={form.errors.emails}
        className="flex-1 basis-56"
      >
        <Input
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
        Create links
      </Button>
      {form.error && (
        <Banner kind="error" className="w-full">
          {form.error}
        </Banner>
      )}
    </form>
  );
}
