import type { ImportService } from '@slipway/shared-types';
import { Link } from '@tanstack/react-router';
import { ArrowLeft } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../../ui/button';
import type { ImportSearch } from './import-search';
import { SourceMark } from './source-mark';

interface WayBackProps {
  label?: string;
  search?: ImportSearch;
}

export function WayBack({ label = 'All importers', search = {} }: WayBackProps): ReactElement {
  return (
    <Button asChild variant="ghost" size="sm" icon={<ArrowLeft />} className="-ms-2 self-start">
      <Link to="." search={search} activeOptions={{ exact: true }}>
        {label}
      </Link>
    </Button>
  );
}

interface SourceHeadingProps {
  source: ImportService | 'file';
  title: string;
  description: ReactNode;
  back?: WayBackProps;
  children?: ReactNode;
}

/** The top of an importer's screen: the way back, its name, and its actions as children. */
export function SourceHeading({
  source,
  title,
  description,
  back,
  children,
}: SourceHeadingProps): ReactElement {
  return (
    <header className="flex flex-col gap-4">
      <WayBack {...back} />
      <div className="flex flex-wrap items-center gap-3">
        <SourceMark source={source} />
        <div className="min-w-0 flex-1 basis-56 wrap-anywhere">
          <h2 className="text-doc font-semibold">{title}</h2>
          <p className="text-second">{description}</p>
        </div>
        {children && <div className="flex gap-2">{children}</div>}
      </div>
    </header>
  );
}
