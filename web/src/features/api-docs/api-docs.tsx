import { Link, useLocation } from '@tanstack/react-router';
import { ArrowLeft, SearchX } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { absoluteUrl } from '../../data/address';
import { useAnswer } from '../../data/use-answer';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/empty-state';
import { Loaded } from '../../ui/loaded';
import { SearchBar } from '../../ui/search-bar';
import { SettingsSection } from '../../ui/settings-section';
import { setDocumentTitle } from '../workspaces/document-title';
import { operationsOf, type ApiDescription, type Operation } from './api-description';
import { OperationRow } from './operation-row';

const DESCRIPTION = '/api/openapi.json';
const FIRST_TOPIC = 'Issues';

function anchorOf(topic = ''): string {
  return topic.toLowerCase().replaceAll(/\W+/g, '-');
}

function Reference({ operations }: { operations: Operation[] }): ReactElement {
  const [search, setSearch] = useState('');
  const { hash } = useLocation();
  const topics = [...new Set(operations.flatMap(({ tags }) => tags))].toSorted((a, b) =>
    a.localeCompare(b),
  );
  const chosen = topics.find((topic) => anchorOf(topic) === hash) ?? FIRST_TOPIC;
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const shown = operations.filter(({ method, path, summary, tags }) =>
    words.length > 0
      ? words.every((word) => `${method} ${path} ${summary}`.toLowerCase().includes(word))
      : tags.includes(chosen),
  );
  return (
    <div className="flex min-h-0 flex-1 max-lg:flex-col">
      <nav
        aria-label="Topics"
        className="flex shrink-0 gap-0.5 overflow-auto p-2 max-lg:border-b lg:w-60 lg:flex-col lg:border-e"
      >
        {topics.map((topic) => (
          <Link
            key={topic}
            to="/docs"
            hash={anchorOf(topic)}
            activeOptions={{ includeHash: true }}
            onClick={() => setSearch('')}
            data-shown={words.length === 0 && topic === chosen}
            className="flex h-7 shrink-0 items-center rounded-md px-2 font-medium whitespace-nowrap text-second -outline-offset-2 hover:bg-line/50 data-[shown=true]:bg-line data-[shown=true]:text-main"
          >
            {topic}
          </Link>
        ))}
      </nav>
      <div className="flex min-h-0 min-w-0 flex-1 flex-col">
        <SearchBar label="Search routes" value={search} onChange={setSearch} />
        <div key={chosen} className="flex-1 overflow-y-auto">
          <div className="mx-auto flex max-w-3xl flex-col gap-8 p-4 sm:p-8">
            <p className="text-second">
              Make a token under Settings → API tokens, and send it as X-API-Key. Bodies and answers
              are JSON. A refusal has a sentence in “error”, and one for each faulty field in
              “fields”.
            </p>
            {shown.length === 0 && (
              <EmptyState
                icon={<SearchX />}
                title="No such route"
                text="Try fewer words, or a part of its path."
              />
            )}
            {topics.map((topic) => {
              const own = shown.filter(({ tags }) => tags.includes(topic));
              if (own.length === 0) return null;
              return (
                <SettingsSection key={topic} title={topic}>
                  <ul aria-label={topic} className="divide-y overflow-hidden rounded-lg">
                    {own.map((operation) => (
                      <OperationRow key={operation.method + operation.path} operation={operation} />
                    ))}
                  </ul>
                </SettingsSection>
              );
            })}
          </div>
        </div>
      </div>
    </div>
  );
}

/** Every route, from the server's own description of them. It needs no sign-in. */
export function ApiDocs(): ReactElement {
  const description = useAnswer<ApiDescription>(DESCRIPTION);
  useEffect(() => setDocumentTitle('API reference'), []);
  return (
    <main className="flex h-dvh flex-col bg-surface">
      <div className="flex h-header shrink-0 items-center gap-2 border-b px-2">
        <Button asChild variant="ghost" size="sm" icon={<ArrowLeft />}>
          <Link to="/">Back</Link>
        </Button>
        <h1 className="me-auto font-semibold">API reference</h1>
        <Button asChild size="sm">
          <a href={absoluteUrl(DESCRIPTION)}>openapi.json</a>
        </Button>
      </div>
      <Loaded query={description}>{(data) => <Reference operations={operationsOf(data)} />}</Loaded>
    </main>
  );
}
