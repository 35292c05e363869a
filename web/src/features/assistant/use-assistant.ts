import { can } from '@slipway/shared-types';
import { useRights } from '../../data/use-rows';
import { useInstance } from '../auth/use-instance';

/** Every editor and every issue asks, and need not ask the server each time. */
const FRESH_MS = 60_000;

/** Whether the server has an AI endpoint. Undefined until it has said. */
export function useHasAssistant(): boolean | undefined {
  return useInstance(FRESH_MS)?.is_assistant_enabled;
}

export function useCanAsk(): boolean {
  const rights = useRights();
  return useHasAssistant() === true && can.useAssistant(rights);
}
