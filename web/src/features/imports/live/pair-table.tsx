import type { ReactElement, ReactNode } from 'react';

interface PairTableProps {
  headings: [string, string];
  pairs: { key: string; name: string; value: ReactNode }[];
}

/** Names on the left, and what each becomes on the right. */
export function PairTable({ headings, pairs }: PairTableProps): ReactElement {
  return (
    <div className="rounded-lg border">
      <table
        aria-label={headings[0]}
        className="w-full table-fixed **:[td,th]:px-3 **:[th]:text-start"
      >
        <thead className="text-sm text-second">
          <tr className="h-row">
            {headings.map((heading) => (
              <th key={heading} scope="col" className="font-medium">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pairs.map(({ key, name, value }) => (
            <tr key={key} className="h-row border-t">
              <th scope="row" className="font-normal wrap-anywhere">
                <bdi>{name}</bdi>
              </th>
              <td className="py-1.5">{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
