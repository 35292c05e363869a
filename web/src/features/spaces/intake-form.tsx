import {
  intakeFormSchema,
  LIMITS,
  parseOrRefuse,
  PUBLIC_PROJECT,
  Refusal,
} from '@slipway/shared-types';
import type { PublicForm } from '@slipway/shared-types';
import { CircleCheck } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { request } from '../../data/http';
import { useForm } from '../../data/use-form';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { Field } from '../../ui/field';
import { Input } from '../../ui/input';
import { SkeletonRows } from '../../ui/skeleton';
import { Textarea } from '../../ui/textarea';
import { ProjectIcon } from '../projects/project-icon';
import { publicPath } from './public-path';
import { NothingHere, SpaceHeader, Unloadable } from './space-frame';

function Form({ path, onSent }: { path: string; onSent(): void }): ReactElement {
  const element = useRef<HTMLFormElement>(null);
  const { onSubmit, isBusy, errors, error } = useForm(
    ['name', 'description', 'requester_name', 'email'],
    async () => {
      const typed = [...new FormData(element.current ?? undefined)];
      const given = Object.fromEntries(
        typed.filter(([field, value]) => value !== '' || field === 'name'),
      );
      await request('POST', path, parseOrRefuse(intakeFormSchema, given));
      onSent();
    },
  );
  return (
    <form ref={element} noValidate onSubmit={onSubmit} className="flex flex-col gap-4">
      <h2 className="text-title font-semibold">Send a request</h2>
      <Field label="Title" error={errors.name}>
        <Input name="name" required autoFocus autoComplete="off" maxLength={LIMITS.name} />
      </Field>
      <Field
        label="Description"
        hint="What happened, or what do you need?"
        error={errors.description}
      >
        <Textarea name="description" rows={7} />
      </Field>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label="Your name (optional)" error={errors.requester_name}>
          <Input name="requester_name" autoComplete="name" maxLength={LIMITS.name} />
        </Field>
        <Field label="Your e-mail (optional)" hint="Only the team sees it." error={errors.email}>
          <Input name="email" type="email" autoComplete="email" />
        </Field>
      </div>
      {/* No person sees or reaches this field, so whatever fills it in is a bot. */}
      <div aria-hidden inert className="absolute -start-[999rem]">
        <input name="website" tabIndex={-1} autoComplete="off" />
      </div>
      {error && <Banner kind="error">{error}</Banner>}
      <Button type="submit" variant="primary" size="lg" busy={isBusy} className="sm:self-end">
        Send request
      </Button>
    </form>
  );
}

export default function IntakeForm({ anchor }: { anchor: string }): ReactElement {
  const path = `${publicPath(anchor)}/intake/`;
  const [answer, setAnswer] = useState<{ form?: PublicForm; error?: unknown }>({});
  const [isSent, setSent] = useState(false);
  useEffect(() => {
    request<PublicForm>('GET', path).then(
      (form) => setAnswer({ form }),
      (error: unknown) => setAnswer({ error }),
    );
  }, [path]);

  const { form, error } = answer;
  if (error instanceof Refusal && error.code === 'not_found') return <NothingHere />;
  if (!form) return error ? <Unloadable /> : <SkeletonRows />;
  return (
    <>
      <SpaceHeader
        title={form.project.name}
        icon={<ProjectIcon project={{ ...form.project, network: PUBLIC_PROJECT }} />}
      />
      <main className="relative min-h-0 flex-1 overflow-y-auto">
        <div className="mx-auto max-w-152 px-4 py-6 sm:py-12">
          {isSent ? (
            <div role="status">
              <EmptyState
                icon={<CircleCheck />}
                title="Your request has been sent"
                text="The team will look at it."
                action={<Button onClick={() => setSent(false)}>Send another</Button>}
              />
            </div>
          ) : (
            <Form path={path} onSent={() => setSent(true)} />
          )}
        </div>
      </main>
    </>
  );
}
