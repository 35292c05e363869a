import type { ReactElement } from 'react';

const WAYS = {
  Jira: 'In the issue search, choose Export, then CSV with all fields. If Jira splits the export, import the files one after another.',
  Linear: 'In the workspace settings, under Import and export, choose Export CSV.',
  Asana: 'In the project’s menu, choose Export, then CSV or JSON.',
  Trello: 'In the board’s menu, choose Print, export and share, then Export as JSON.',
  GitHub:
    'Save the output of “gh issue list --state all --limit 100000 --json number,title,body,url,state,stateReason,author,assignees,labels,milestone,comments,createdAt,updatedAt,closedAt”.',
  Slipway: 'Export a project as JSON.',
  Other: 'Any CSV or XLSX with a header row. You are asked what each column holds.',
};

export function ExportInstructions(): ReactElement {
  return (
    <div className="flex flex-col gap-2 p-4">
      <h3 className="font-medium">Where to get the file</h3>
      <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1 text-second">
        {Object.entries(WAYS).map(([source, way]) => (
          <div key={source} className="contents">
            <dt className="text-main">{source}</dt>
            <dd className="wrap-anywhere">{way}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
