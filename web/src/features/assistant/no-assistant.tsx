import { Link } from '@tanstack/react-router';
import { Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { useSignedIn } from '../auth/use-signed-in';

export function NoAssistant(): ReactElement {
  const isAdmin = useSignedIn().account.is_instance_admin;
  const setUp = (
    <Button asChild variant="primary">
      <Link to="/god-mode/$section" params={{ section: 'assistant' }}>
        Set an endpoint
      </Link>
    </Button>
  );
  return (
    <EmptyState
      icon={<Sparkles />}
      title="The assistant is not set up"
      text={
        isAdmin
          ? 'It works with any OpenAI-compatible endpoint, such as Ollama, llama.cpp or vLLM. Set one in the instance’s settings, or with AI_BASE_URL, AI_API_KEY and AI_MODEL.'
          : 'An admin of this server can turn it on, by setting an AI endpoint in /god-mode/ or with AI_BASE_URL.'
      }
      action={isAdmin && setUp}
    />
  );
}
