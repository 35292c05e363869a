import { Member, ProjectMember, type Replica } from '@slipway/shared-types';
import { Plugin } from '@tiptap/pm/state';
import type { NodeView } from '@tiptap/pm/view';
import { Extension } from '@tiptap/react';
import { Suggestion } from '@tiptap/suggestion';
import { useEffect, useMemo } from 'react';
import { useSession } from '../../data/session-context';
import type { WorkspaceSession } from '../../data/workspace-session';
import type { PickerOption } from '../../ui/picker';
import { searchItems } from '../../ui/text-search';
import { memberChoices } from '../members/member-choices';
import { MentionPicker } from './mention-picker';
import { showCurrentName } from './mention-name';

const MOST_OFFERED = 8;

function mentionView(session: WorkspaceSession, userId: string): NodeView {
  const dom = document.createElement('span');
  Object.assign(dom.dataset, { type: 'mention', id: userId });
  return { dom, destroy: showCurrentName(session, dom) };
}

/** Who can be mentioned. An editor outlives a change of project, as in the create dialog. */
class People {
  private project_id = '';

  constructor(private readonly replica: Replica) {}

  offerMembersOf(projectId: string): void {
    this.project_id = projectId;
  }

  search(query: string): readonly PickerOption[] {
    const { replica, project_id } = this;
    const members = replica
      .list(ProjectMember, { where: { project_id } })
      .flatMap(({ member_id }) => replica.get(Member, member_id) ?? []);
    return searchItems(memberChoices(members), query).slice(0, MOST_OFFERED);
  }
}

function mentions(session: WorkspaceSession, people: People): Extension {
  return Extension.create({
    name: 'mentionPicker',
    // The open list gets Enter, Tab and Esc before the text does.
    priority: 1100,
    addProseMirrorPlugins() {
      const names = new Plugin({
        props: { nodeViews: { mention: (node) => mentionView(session, String(node.attrs['id'])) } },
      });
      const picker = Suggestion<PickerOption, PickerOption>({
        editor: this.editor,
        allowedPrefixes: null,
        allow({ editor, state, range }) {
          const at = state.doc.resolve(range.from);
          // After a Latin letter it is an address. Chinese and Japanese leave no space before a name.
          const isInWord = /\w$/.test(at.nodeBefore?.text ?? '');
          const isCode =
            at.parent.type.spec.code || at.nodeAfter?.marks.some(({ type }) => type.spec.code);
          return editor.isFocused && !isInWord && !isCode;
        },
        command({ editor, range, props: { value, label } }) {
          const mention = { type: 'mention', attrs: { id: value, label } };
          editor.commands.insertContentAt(range, [mention, { type: 'text', text: ' ' }]);
        },
        render: () => new MentionPicker((query) => people.search(query)),
      });
      return [names, picker];
    },
  });
}

/** Gives an editor current names and an `@` picker of a project's members. The result is stable. */
export function useMentions(projectId: string | undefined): Extension {
  const session = useSession();
  const people = useMemo(() => new People(session.client.replica), [session]);
  useEffect(() => people.offerMembersOf(projectId ?? ''), [people, projectId]);
  return useMemo(() => mentions(session, people), [session, people]);
}
