import { Check } from 'lucide-react';
import type { ReactElement } from 'react';

export function FeatureList({ names }: { names: readonly string[] }): ReactElement {
  return (
    <ul className="flex flex-1 flex-col gap-1 text-second">
      {names.map((name) => (
        <li key={name} className="flex gap-2">
          <Check className="mt-0.5 shrink-0 text-accent" />
          {name}
        </li>
      ))}
    </ul>
  );
}
