import { refusalFor } from '@slipway/realtime';
import { can, CHAT_PATH, fields, notFound, proposedChangeSchema } from '@slipway/shared-types';
import { z } from 'zod';
import { Attempt } from '../../core/http/idempotency';
import { userRoute, writerOf } from '../../core/http/route';
import { runTool } from '../tools/tool';
import { TOOLS } from '../tools/tools';
import { chatId, enterChat, type ChatScope } from './chat-access';
import { entryStore, type StoredChange } from './chat-stores';
import { entriesOf, presentChange, stillReadable } from './dialogue';
import { sourcesIn } from './sources';

async function changeOf(scope: ChatScope, id: string): Promise<[entryId: string, StoredChange]> {
  const holders = (await entriesOf(scope)).filter(({ changes }) =>
    changes.some((one) => one.id === id),
  );
  const [entry] = await stillReadable(scope, holders);
  const change = entry?.changes.find((one) => one.id === id);
  if (!entry || !change) throw notFound('Change');
  return [entry._id, change];
}

/** With the rights that the user has now. */
async function apply(scope: ChatScope, change: StoredChange): Promise<StoredChange> {
  try {
    const tool = TOOLS.find(({ name }) => name === change.tool);
    if (!tool) throw notFound('Tool');
    const writer = writerOf(scope, new Attempt());
    const made = await runTool(tool, { ...scope, ...writer }, JSON.parse(change.input));
    const [result = null] = 'url' in made ? await sourcesIn(scope, made) : [];
    return { ...change, status: 'applied', result };
  } catch (error) {
    const { message } = refusalFor(error, scope.services.report);
    return { ...change, status: 'refused', error: message };
  }
}

export const changeRoute = userRoute({
  method: 'POST',
  path: `${CHAT_PATH}/decide-change`,
  summary: 'Confirm or discard a change that the assistant proposed. The first decision holds',
  takesTokens: true,
  body: z.strictObject({ chat_id: chatId, change_id: fields.id, is_confirmed: z.boolean() }),
  answer: proposedChangeSchema,
  async handle({ body: { chat_id, change_id: id, is_confirmed }, ...request }) {
    const scope = await enterChat(request, chat_id);
    if (is_confirmed) can.useAssistant.demand(scope.rights);
    const [_id, change] = await changeOf(scope, id);
    const entries = scope.services.database.collection(entryStore);
    async function move(from: StoredChange['status'], to: StoredChange): Promise<boolean> {
      const filter = { _id, changes: { $elemMatch: { id, status: from } } };
      return (await entries.updateOne(filter, { $set: { 'changes.$': to } })).matchedCount > 0;
    }

    // Of any number of presses, on any server, one wins this.
    const status = is_confirmed ? 'applying' : 'discarded';
    const isFirst = await move('proposed', { ...change, status });
    if (isFirst && is_confirmed) await move('applying', await apply(scope, change));
    return presentChange((await changeOf(scope, id))[1]);
  },
});
