import { Reference, type ReferenceTarget } from '@slipway/shared-types/editor/schema';
import { NodeViewWrapper, ReactNodeViewRenderer, type ReactNodeViewProps } from '@tiptap/react';
import type { ReactElement } from 'react';
import { ReferenceChip } from './reference-chip';

function ReferenceView({ node }: ReactNodeViewProps): ReactElement {
  const { entity, id } = node.attrs as ReferenceTarget;
  return (
    <NodeViewWrapper as="span">
      <ReferenceChip entity={entity} id={id} />
    </NodeViewWrapper>
  );
}

export const LiveReference = Reference.extend({
  addNodeView: () =>
    ReactNodeViewRenderer(ReferenceView, {
      // A press on the link is the link's alone.
      stopEvent: ({ event }) => /^(mouse|click|keydown)/.test(event.type),
    }),
});
