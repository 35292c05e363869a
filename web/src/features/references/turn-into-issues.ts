import {
  callOf,
  can,
  compareStates,
  createIssue,
  Issue,
  issueKey,
  LIMITS,
  Member,
  newId,
  Project,
  rightsIn,
  State,
  type RowSource,
} from '@slipway/shared-types';
import { Fragment, type Node as EditorNode } from '@tiptap/pm/model';
import { getHTMLFromFragment, ReactRenderer, type Editor } from '@tiptap/react';
import { CirclePlus } from 'lucide-react';
import type { WorkspaceSession } from '../../data/workspace-session';
import { countOf } from '../../ui/count-of';
import { toast } from '../../ui/toast';
import type { TextAction, TextPlace } from '../documents/text-kit';
import { Conversions, type NewIssue } from './conversions';
import { selectedLines, titleOf, type Line } from './issue-lines';
import { ProjectQuestion, type ProjectQuestionProps } from './project-question';

const conversions = new WeakMap<Editor, Conversions>();

/** A title is read by the whole project, so it names only what is in that project. */
function nameOf(rows: RowSource, project: Project, { type, attrs }: EditorNode): string {
  if (type.name === 'mention')
    return `@${rows.get(Member, attrs['id'])?.display_name ?? attrs['label']}`;
  const issue = rows.get(Issue, attrs['id']);
  const isNamed = issue?.project_id === project.id && issue.sequence_id > 0;
  return isNamed ? issueKey(project, issue) : `[${attrs['entity']}]`;
}

function htmlOf({ type: { schema }, children }: EditorNode): string {
  const content = children.map((child) =>
    child.mark(child.marks.filter(({ type }) => type.name !== 'thread')),
  );
  return getHTMLFromFragment(Fragment.from(schema.node('paragraph', null, content)), schema);
}

function issuesFrom(rows: RowSource, project: Project, lines: readonly Line[]): NewIssue[] {
  const where = { project_id: project.id, group: 'completed' };
  const [done] = rows.list(State, { where }).toSorted(compareStates);
  return lines.map((line) => {
    const id = newId();
    const { name, isWhole } = titleOf(line.node, (leaf) => nameOf(rows, project, leaf));
    const call = callOf(createIssue, {
      id,
      project_id: project.id,
      name,
      ...(!isWhole && { description_html: htmlOf(line.node) }),
      ...(line.isTicked && done && { state_id: done.id }),
    });
    return { id, line, call };
  });
}

/** Says why, if the selection cannot be turned into issues. */
function linesToTurn({ state }: Editor): Line[] | undefined {
  const lines = selectedLines(state);
  if (lines.length > 0 && lines.length <= LIMITS.bulk) return lines;
  const detail =
    lines.length === 0
      ? 'Select some lines of text first.'
      : `At most ${countOf(LIMITS.bulk, 'line')} can become issues at once, and ${countOf(lines.length, 'line')} are selected.`;
  toast({ kind: 'error', message: 'No issues were created', detail });
  return undefined;
}

function askForProject(editor: Editor, question: ProjectQuestionProps): void {
  function onAnswer(project: Project | undefined): void {
    dialog.destroy();
    question.onAnswer(project);
    // Until the dialog has gone, it holds the focus.
    editor.commands.focus();
  }
  const dialog = new ReactRenderer(ProjectQuestion, { editor, props: { ...question, onAnswer } });
}

/** Makes an issue of each selected line, and leaves its chip in the line's place. */
export function turnIntoIssues(
  { client, userId }: WorkspaceSession,
  place: () => TextPlace,
): TextAction {
  const { replica } = client;

  function projects(): Project[] {
    const { projectId } = place();
    const rights = rightsIn(replica, userId);
    return replica
      .list(Project, { where: projectId ? { id: projectId } : {} })
      .filter(({ id, archived_at }) => !archived_at && can.editProjectWork(rights, id))
      .toSorted((a, b) => a.name.localeCompare(b.name));
  }

  function turn(editor: Editor, project: Project | undefined): void {
    // They are read again, since others may have typed while the project was chosen.
    const lines = project && editor.isEditable && linesToTurn(editor);
    if (!lines) return;
    const ofEditor = conversions.get(editor) ?? new Conversions(editor, client);
    conversions.set(editor, ofEditor);
    ofEditor.convert(issuesFrom(replica, project, lines), project.name);
  }

  return {
    label: 'Turn into issues',
    icon: CirclePlus,
    keywords: 'create convert task',
    needsFullForm: true,
    isOffered: ({ state }) => projects().length > 0 && selectedLines(state).length > 0,
    run(editor) {
      if (place().projectId) return turn(editor, projects()[0]);
      const lines = linesToTurn(editor);
      if (!lines) return;
      askForProject(editor, {
        title: `Create ${countOf(lines.length, 'issue')} in…`,
        projects: projects(),
        onAnswer: (project) => turn(editor, project),
      });
    },
  };
}
