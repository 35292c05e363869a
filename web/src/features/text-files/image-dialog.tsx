import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Dialog } from '../../ui/dialog';
import { IconButton } from '../../ui/icon-button';

interface ImageDialogProps {
  address: string;
  alt: string;
  onClose(): void;
}

export function ImageDialog({ address, alt, onClose }: ImageDialogProps): ReactElement {
  const title = alt || 'Image';
  return (
    <Dialog open bare size="xl" title={title} onOpenChange={onClose}>
      <div className="flex h-11 shrink-0 items-center gap-1 border-b ps-4 pe-2.5">
        <bdi className="me-auto truncate font-medium">{title}</bdi>
        <IconButton label="Close" shortcut="Esc" onClick={onClose}>
          <X />
        </IconButton>
      </div>
      <div tabIndex={0} className="grid h-[68vh] overflow-auto rounded-b-xl bg-app">
        <img src={address} alt={alt} referrerPolicy="no-referrer" className="m-auto max-w-none" />
      </div>
    </Dialog>
  );
}
