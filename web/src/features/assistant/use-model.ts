import { CHAT_PATH, type ChatModel } from '@slipway/shared-types';
import { storageName } from '../../data/address';
import { useAnswer } from '../../data/use-answer';
import { useStoredValue } from '../../ui/stored-value';

export interface ModelChoice {
  models: string[];
  /** Undefined until the list is here, which leaves it to the server. */
  chosen: string | undefined;
  choose(model: string): void;
}

/** The browser remembers the choice, for the chat and the editor alike. */
export function useModel(): ModelChoice {
  const { data = [] } = useAnswer<ChatModel[]>(`${CHAT_PATH}/get-models/`);
  const [stored, choose] = useStoredValue(storageName('assistant-model'), '');
  const chosen = data.find(({ id }) => id === stored) ?? data.find((model) => model.is_default);
  return { models: data.map(({ id }) => id), chosen: chosen?.id, choose };
}
