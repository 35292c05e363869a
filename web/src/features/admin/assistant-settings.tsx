import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { request } from '../../data/http';
import { Banner } from '../../ui/banner';
import { Button } from '../../ui/button';
import { SettingsSection } from '../../ui/settings-section';
import { ConfigForm } from './config-form';

const FIELDS = [
  { key: 'AI_BASE_URL', label: 'Endpoint', hint: 'Such as http://localhost:11434/v1 for Ollama' },
  { key: 'AI_API_KEY', label: 'API key', hint: 'A local server may need none.' },
  {
    key: 'AI_MODEL',
    label: 'Models',
    hint: 'With commas between, the default first. Empty offers all that the endpoint lists.',
  },
];

export function AssistantSettings(): ReactElement {
  const { data, error, isPending, mutate } = useMutation({
    mutationFn: () =>
      request<{ is_answered: boolean; answer: string }>('POST', '/api/instances/assistant-check/'),
  });
  return (
    <>
      <ConfigForm
        title="Assistant"
        description="The chat and the editor’s rewriting appear once an OpenAI-compatible endpoint is set. Questions are sent there, with the issues and pages that are looked up for them. The model must be able to call tools."
        fields={FIELDS}
      />
      <SettingsSection title="Test" description="It uses what is saved above.">
        <div className="flex flex-col gap-4 p-4">
          {error && <Banner kind="error">{error.message}</Banner>}
          {data && (
            <Banner kind={data.is_answered ? 'success' : 'error'}>
              {data.is_answered ? 'The model answered:' : 'There was no answer:'}{' '}
              <samp>{data.answer}</samp>
            </Banner>
          )}
          <Button className="self-end" busy={isPending} onClick={() => mutate()}>
            Ask a test question
          </Button>
        </div>
      </SettingsSection>
    </>
  );
}
