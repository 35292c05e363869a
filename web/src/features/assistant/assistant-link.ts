import { fields, focusSchema, type Focus } from '@slipway/shared-types';
import { linkOptions, type LinkOptions } from '@tanstack/react-router';

export interface AssistantSearch {
  chat?: string;
  /** Of a new chat: `issue:{id}`, or likewise a project or a page. */
  focus?: string;
}

export function focusIn(word: unknown): Focus | undefined {
  const [entity_type, entity_identifier] = String(word).split(':');
  return focusSchema.safeParse({ entity_type, entity_identifier }).data;
}

export function wordOf({ entity_type, entity_identifier }: Focus): string {
  return `${entity_type}:${entity_identifier}`;
}

export function validateAssistantSearch(search: Record<string, unknown>): AssistantSearch {
  const focus = focusIn(search['focus']);
  return { chat: fields.id.safeParse(search['chat']).data, focus: focus && wordOf(focus) };
}

export function assistantLink(slug: string, search: AssistantSearch = {}): LinkOptions {
  return linkOptions({ to: '/$slug/assistant', params: { slug }, search });
}
