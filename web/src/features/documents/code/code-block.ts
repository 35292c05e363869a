import { ReactNodeViewRenderer, textblockTypeInputRule, type Node } from '@tiptap/react';
import { CodeView } from './code-view';
import { highlighting } from './highlighting';

export function withCodeView(codeBlock: Node): Node {
  return codeBlock.extend({
    addNodeView: () => ReactNodeViewRenderer(CodeView),
    addProseMirrorPlugins() {
      return [...(this.parent?.() ?? []), highlighting()];
    },
    addInputRules() {
      const find = /^(?:```|~~~)([\w+#-]+)?\s$/;
      const getAttributes = ([, name]: RegExpMatchArray): object => ({
        language: name?.toLowerCase() ?? null,
      });
      return [textblockTypeInputRule({ find, type: this.type, getAttributes })];
    },
  });
}
