/** For links that switch between the tabs of a screen. */
export const TAB_CLASS =
  'flex h-7 shrink-0 items-center rounded-md px-2 sm:px-2.5 font-medium whitespace-nowrap text-second -outline-offset-2 ' +
  'transition-colors hover:text-main aria-[current=page]:bg-hover aria-[current=page]:text-main';
