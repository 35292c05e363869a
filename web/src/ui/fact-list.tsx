import { Fragment, type ReactElement } from 'react';

/** Values beside their names. One that is missing is left out. */
export function FactList({
  facts,
}: {
  facts: Record<string, string | null | undefined>;
}): ReactElement {
  const known = Object.entries(facts).filter(([, value]) => value);
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-6 gap-y-2">
      {known.map(([name, value]) => (
        <Fragment key={name}>
          <dt className="text-second">{name}</dt>
          <dd className="wrap-anywhere">{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
