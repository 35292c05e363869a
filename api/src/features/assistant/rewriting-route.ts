import {
  can,
  CHAT_LIMITS,
  fields,
  invalidField,
  LIMITS,
  Refusal,
  textOperation,
  tone,
  type Rewriting,
} from '@slipway/shared-types';
import { formatHtml, parseHtml } from '@slipway/shared-types/editor';
import { escapeUTF8 } from 'entities';
import { z } from 'zod';
import { workspaceRoute } from '../../core/http/route';
import type { WorkspaceScope } from '../../core/http/scopes';
import { complete } from '../../integrations/ai/complete';
import { ModelFailure } from '../../integrations/ai/endpoint';
import { asMarkdown } from '../tools/markdown';
import { causeOf, streamAnswer } from './answer-stream';
import { chooseModel, modelName } from './chat-access';
import { cleanHtmlOf, withoutNewImages } from './outside-images';
import { rewritingInstructions, titleIn } from './prompts';

function asTitle(answer: string): Rewriting {
  const text = titleIn(answer, LIMITS.name);
  return { text, html: `<h2>${escapeUTF8(text)}</h2>` };
}

/** The Markdown is made again from the cleaned HTML, so that a preview shows what is inserted. */
async function asText(scope: WorkspaceScope, answer: string, original: string): Promise<Rewriting> {
  const unfenced = /^```(?:markdown|md)\n([^]*)\n```$/.exec(answer)?.[1] ?? answer;
  const html = withoutNewImages(cleanHtmlOf(unfenced), original);
  return { text: await asMarkdown(scope, html), html };
}

export const rewritingRoute = workspaceRoute({
  method: 'POST',
  path: '/text-operations',
  summary:
    'Have the model rewrite a text. The result streams as get-answer’s does; nothing is stored',
  permission: can.useAssistant,
  sendsFile: true,
  body: z.strictObject({
    task: textOperation,
    html: fields.textUpTo(20 * CHAT_LIMITS.selection),
    tone: tone.default('professional').describe('For the task TONE'),
    llm: modelName,
  }),
  async handle(scope) {
    const { task, html, llm } = scope.body;
    const { endpoint, model } = await chooseModel(scope, llm);
    const original = formatHtml(parseHtml(html));
    const content = await asMarkdown(scope, original);
    if (!content) throw invalidField('html', 'Select some text first.');
    if (content.length > CHAT_LIMITS.selection) {
      const most = CHAT_LIMITS.selection.toLocaleString('en');
      throw new Refusal('too_large', `At most ${most} characters can be rewritten. Select less.`);
    }

    await streamAnswer(scope, async ({ signal, send }) => {
      try {
        const { text, ending } = await complete(endpoint, {
          model,
          system: rewritingInstructions(task, scope.body.tone),
          messages: [{ role: 'user', content }],
          signal,
          onText: (piece) => send({ type: 'text', text: piece }),
        });
        if (ending === 'stopped') return;
        if (ending === 'too_long')
          throw new ModelFailure('The model reached its limit of length. Select less.');
        const result = task === 'GET_TITLE' ? asTitle(text) : await asText(scope, text, original);
        if (!result.text) throw new ModelFailure('The model gave an empty answer.');
        send({ type: 'result', ...result });
      } catch (error) {
        send({ type: 'failure', notice: causeOf(error, scope) });
      }
    });
  },
});
