import { useStoredValue } from '../../ui/stored-value';

export const SIDEBAR_SHORTCUT = '[';

/** Whether a wide window hides the sidebar. A narrow one always has it in a drawer. */
export function useSidebarCollapsed(): [boolean, (isCollapsed: boolean) => void] {
  return useStoredValue<boolean>('app_sidebar_collapsed', false);
}
