import { useState } from 'react';

export interface OpenStateProps {
  /** Leave out to let the component keep its own open state. */
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
}

/** Open state that the parent may control or leave alone. */
export function useOpenState({
  open,
  onOpenChange,
}: OpenStateProps): [boolean, (open: boolean) => void] {
  const [ownOpen, setOwnOpen] = useState(false);
  function setOpen(next: boolean): void {
    setOwnOpen(open === undefined && next);
    onOpenChange?.(next);
  }
  return [open ?? ownOpen, setOpen];
}
