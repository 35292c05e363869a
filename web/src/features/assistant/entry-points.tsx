import type { Focus } from '@slipway/shared-types';
import { Link, useNavigate, useParams } from '@tanstack/react-router';
import { Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSession } from '../../data/session-context';
import { useCommands, type Command } from '../../ui/commands';
import { IconButton } from '../../ui/icon-button';
import { useSignedIn } from '../auth/use-signed-in';
import { assistantLink, wordOf } from './assistant-link';
import { useCanAsk, useHasAssistant } from './use-assistant';

/** For every screen. Without an endpoint, only the instance's admins are offered anything. */
export function AssistantCommands(): null {
  const { slug } = useSession();
  const navigate = useNavigate();
  const isOn = useHasAssistant();
  const canAsk = useCanAsk();
  const isAdmin = useSignedIn().account.is_instance_admin;
  const projectId = useParams({ strict: false, select: (params) => params.projectId });
  const open = (focus?: string) => (): void => void navigate(assistantLink(slug, { focus }));

  const commands: Command[] = [];
  if (isOn) commands.push({ label: 'Ask the assistant', shortcuts: ['G then Q'], run: open() });
  if (canAsk && projectId)
    commands.push({ label: 'Ask about this project', run: open(`project:${projectId}`) });
  if (isOn === false && isAdmin) commands.push({ label: 'Turn on the AI assistant', run: open() });
  useCommands(commands.map((command) => ({ ...command, icon: Sparkles })));
  return null;
}

interface AskButtonProps {
  about: Focus['entity_type'];
  id: string;
}

/** Opens a new chat about an issue or a page, from its header and from the palette. */
export function AskButton({ about, id }: AskButtonProps): ReactElement | null {
  const navigate = useNavigate();
  const canAsk = useCanAsk();
  const focus = wordOf({ entity_type: about, entity_identifier: id });
  const link = assistantLink(useSession().slug, { focus });
  const label = `Ask about this ${about}`;
  useCommands(canAsk ? [{ label, icon: Sparkles, run: () => void navigate(link) }] : []);
  if (!canAsk) return null;
  return (
    <IconButton asChild label={label}>
      <Link {...link}>
        <Sparkles />
      </Link>
    </IconButton>
  );
}
