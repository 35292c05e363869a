import { CHAT_PATH, chatModelSchema, chatTemplateSchema, focusSchema } from '@slipway/shared-types';
import { z } from 'zod';
import type { Feature } from '../../core/feature';
import { userRoute } from '../../core/http/route';
import { complete } from '../../integrations/ai/complete';
import { endpointOf, ModelFailure, modelsOf } from '../../integrations/ai/endpoint';
import { adminRoute } from '../instance/admin-route';
import { answerRoute } from './answer-route';
import { changeRoute } from './change-route';
import { enterNamed, workspaceSlug } from './chat-access';
import { chatRoutes } from './chat-routes';
import { ASSISTANT_STORES } from './chat-stores';
import { nameOfFocus } from './focus';
import { modelTools } from './model-tools';
import { PLACEHOLDERS, TEMPLATES } from './prompts';
import { rewritingRoute } from './rewriting-route';

export const assistant: Feature = {
  name: 'Assistant',
  stores: ASSISTANT_STORES,
  routes: [
    answerRoute,
    changeRoute,
    ...chatRoutes,
    rewritingRoute,
    userRoute({
      method: 'GET',
      path: `${CHAT_PATH}/get-models`,
      summary: 'List the models that can be asked',
      answer: z.array(chatModelSchema),
      async handle({ services }) {
        const models = await modelsOf(await endpointOf(services));
        return models.map((id, index) => ({ id, is_default: index === 0 }));
      },
    }),
    userRoute({
      method: 'GET',
      path: `${CHAT_PATH}/get-templates`,
      summary: 'List questions to begin a chat with',
      answer: z.array(chatTemplateSchema),
      handle: async () => TEMPLATES,
    }),
    userRoute({
      method: 'POST',
      path: `${CHAT_PATH}/get-placeholder`,
      summary: 'Suggest a question for a focus',
      takesTokens: true,
      body: z.strictObject({ workspace_slug: workspaceSlug, focus: focusSchema.optional() }),
      answer: z.object({ placeholder: z.string() }),
      async handle({ body, ...request }) {
        const scope = await enterNamed(request, body.workspace_slug);
        const { focus = { entity_type: 'workspace', entity_identifier: scope.workspaceId } } = body;
        return { placeholder: PLACEHOLDERS[focus.entity_type](await nameOfFocus(scope, focus)) };
      },
    }),
    adminRoute({
      method: 'POST',
      path: '/assistant-check',
      summary: 'Ask the default model a test question, and get its answer or the endpoint’s error',
      answer: z.object({ is_answered: z.boolean(), answer: z.string() }),
      async handle({ services }) {
        const endpoint = await endpointOf(services);
        try {
          const [model] = await modelsOf(endpoint);
          const { text } = await complete(endpoint, {
            model,
            system: 'You are being tested for a connection.',
            messages: [{ role: 'user', content: 'Greet me in one short sentence.' }],
            // An endpoint that cannot take them says so now.
            tools: modelTools(async () => 'This is only a test.'),
          });
          return { is_answered: true, answer: `${model}: ${text}` };
        } catch (error) {
          if (!(error instanceof ModelFailure)) throw error;
          return { is_answered: false, answer: `${error.message} ${error.detail}`.trim() };
        }
      },
    }),
  ],
};
