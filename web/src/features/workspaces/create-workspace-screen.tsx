import { invalidField, type Workspace } from '@slipway/shared-types';
import { Link, useNavigate } from '@tanstack/react-router';
import { useState, type ReactElement } from 'react';
import { refreshUser } from '../../data/account';
import { absoluteUrl } from '../../data/address';
import { request } from '../../data/http';
import { useForm } from '../../data/use-form';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { Field } from '../../ui/field';
import { Input } from '../../ui/input';
import { EntryPage } from '../auth/entry-page';
import { SignedInAs } from '../auth/signed-in-as';
import { useSignedIn } from '../auth/use-signed-in';
import { suggestSlug } from './suggest-slug';

export function CreateWorkspaceScreen(): ReactElement {
  const { account, workspaces } = useSignedIn();
  const navigate = useNavigate();
  const [name, setName] = useState('');
  const [typedSlug, setSlug] = useState<string>();
  const slug = typedSlug ?? suggestSlug(name);

  const form = useForm(['name', 'slug'], async () => {
    if (name.trim() && !slug) throw invalidField('slug', 'Choose an address, such as acme.');
    const workspace = await request<Workspace>('POST', '/api/workspaces/', { name, slug });
    await refreshUser();
    await navigate({ to: '/$slug', params: { slug: workspace.slug }, replace: true });
  });

  return (
    <EntryPage
      title="Create a workspace"
      text="A workspace holds your team’s projects. To join one that exists, open its invitation link."
      footer={<SignedInAs account={account} />}
    >
      <form onSubmit={form.onSubmit} className="flex flex-col gap-4">
        <Field label="Workspace name" error={form.errors.name}>
          <Input autoFocus value={name} onChange={(event) => setName(event.target.value)} />
        </Field>
        <Field
          label="Address"
          hint={<span className="wrap-anywhere">{absoluteUrl(`/${slug || '…'}`)}</span>}
          error={form.errors.slug}
        >
          <Input
            autoCapitalize="none"
            spellCheck={false}
            value={slug}
            onChange={(event) => setSlug(event.target.value)}
          />
        </Field>
        {form.error && <Banner kind="error">{form.error}</Banner>}
        <Button type="submit" variant="primary" size="lg" busy={form.isBusy}>
          Create workspace
        </Button>
        {workspaces.length > 0 && (
          <Button asChild variant="ghost">
            <Link to="/">Cancel</Link>
          </Button>
        )}
      </form>
    </EntryPage>
  );
}
