import type { Page } from '@slipway/shared-types';
import type { Editor } from '@tiptap/react';
import { lazy, type ComponentType } from 'react';

const parts = import.meta.glob(['../documents/outline.tsx', '../page-comments/page-comments.tsx']);
const load = <P,>(path: string): ComponentType<P> =>
  lazy(
    async () =>
      ((await parts[path]?.()) ?? { default: () => null }) as { default: ComponentType<P> },
  );

export const Outline = load<{ editor: Editor }>('../documents/outline.tsx');
export const PageComments = load<{
  page: Page;
  editor: Editor;
  buttonSlot: HTMLElement | null;
  panelSlot: HTMLElement | null;
}>('../page-comments/page-comments.tsx');
