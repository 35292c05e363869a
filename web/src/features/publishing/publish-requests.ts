import { Signal, type PublishedKind } from '@slipway/shared-types';
import { Globe } from 'lucide-react';
import type { Command } from '../../ui/commands';

export interface PublishRequest {
  kind: PublishedKind;
  id: string;
}

export const publishRequests = new Signal<PublishRequest>();

export function publishCommand(kind: PublishedKind, id: string): Command {
  const label = kind === 'page' ? 'Publish…' : `Publish ${kind === 'view' ? 'view' : 'the board'}…`;
  return { label, icon: Globe, run: () => publishRequests.emit({ kind, id }) };
}
