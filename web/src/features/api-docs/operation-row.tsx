import clsx from 'clsx';
import { useState, type ReactElement, type ReactNode } from 'react';
import { absoluteUrl } from '../../data/address';
import { CodeText } from '../../ui/code-text';
import {
  curlOf,
  objectIn,
  typeOf,
  type Content,
  type Operation,
  type Schema,
} from './api-description';

const TONES: Record<string, string> = {
  GET: 'text-success',
  POST: 'text-accent',
  DELETE: 'text-danger',
};

function Fields({ schema, marksRequired }: { schema: Schema; marksRequired: boolean }): ReactNode {
  const { properties = {}, required = [] } = objectIn(schema) ?? {};
  const fields = Object.entries(properties);
  if (fields.length === 0) return null;
  return (
    <ul className="flex flex-col gap-1 border-s ps-3 text-sm wrap-anywhere">
      {fields.map(([name, field]) => (
        <li key={name}>
          <code className="font-mono font-medium">{name}</code>{' '}
          <span className="text-third">{typeOf(field)}</span>
          {marksRequired && required.includes(name) && (
            <span className="text-warning"> required</span>
          )}
          {field.description && <p className="text-second">{field.description}</p>}
          <Fields schema={field} marksRequired={marksRequired} />
        </li>
      ))}
    </ul>
  );
}

function Part({
  title,
  schema,
  isInput = false,
}: {
  title: string;
  schema?: Schema;
  isInput?: boolean;
}): ReactElement {
  return (
    <div className="flex flex-col gap-1">
      <h3 className="text-sm font-medium">
        {title} {schema?.items && <span className="font-normal text-third">{typeOf(schema)}</span>}
      </h3>
      {schema && <Fields schema={schema} marksRequired={isInput} />}
    </div>
  );
}

function schemaIn(content: Content = {}): Schema | undefined {
  return Object.values(content)[0]?.schema;
}

function Details({ operation }: { operation: Operation }): ReactElement {
  const query = operation.parameters.filter((parameter) => parameter.in === 'query');
  const parameters = {
    properties: Object.fromEntries(query.map(({ name, schema }) => [name, schema])),
    required: query.filter(({ required }) => required).map(({ name }) => name),
  };
  const [status, success] = Object.entries(operation.responses)[0] ?? [];
  return (
    <div className="flex flex-col gap-4 px-4 pt-1 pb-4">
      <CodeText label="Example" text={curlOf(operation, absoluteUrl(''))} />
      {query.length > 0 && <Part title="Query" schema={parameters} isInput />}
      {operation.requestBody && (
        <Part title="Body" schema={schemaIn(operation.requestBody.content)} isInput />
      )}
      <Part title={`Answers ${status}`} schema={schemaIn(success?.content)} />
    </div>
  );
}

export function OperationRow({ operation }: { operation: Operation }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { method, path, summary } = operation;
  return (
    <li>
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
        className="flex w-full items-baseline gap-3 px-4 py-2 text-start -outline-offset-2 hover:bg-app"
      >
        <span
          className={clsx(
            'w-12 shrink-0 font-mono text-sm font-medium',
            TONES[method] ?? 'text-warning',
          )}
        >
          {method}
        </span>
        <span className="min-w-0 wrap-anywhere">
          <span className="block font-medium">{summary}</span>
          <span className="font-mono text-sm text-second">{path}</span>
        </span>
      </button>
      {isOpen && <Details operation={operation} />}
    </li>
  );
}
