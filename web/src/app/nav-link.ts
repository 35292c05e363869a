/** The look of a row in the sidebar or in the menu of a settings screen. */
export const NAV_LINK_CLASS =
  'flex h-7 min-w-0 shrink-0 items-center gap-2 rounded-md px-2 font-medium whitespace-nowrap text-second ' +
  '-outline-offset-2 transition-colors hover:bg-line/50 hover:text-main ' +
  'aria-[current=page]:bg-line aria-[current=page]:text-main';
