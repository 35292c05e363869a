import { deferred } from './deferred';

/** A dropdown of actions. Fill it with the items of `menu-items.tsx`. */
export const Menu = deferred(
  async () => (await import('./floating')).Dropdown,
  ({ trigger }) => trigger,
);
