import { parseOrRefuse, Workspace } from '@slipway/shared-types';
import { z } from 'zod';
import { demandWriter } from '../../core/auth/credentials';
import type { Writer } from '../../core/http/route';
import type { WorkspaceScope } from '../../core/http/scopes';

/** Whoever a tool acts for. It reads and writes with their rights and no others. */
export type ToolScope = WorkspaceScope & Writer;

/** One thing that a language model can ask for, whatever carries the call. */
export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  description: string;
  input: Input;
  writes: boolean;
  /** Resolves to a value for JSON. Throws a refusal that says what to do instead. */
  run(scope: ToolScope, input: z.output<Input>): Promise<object>;
}

export function defineTool<Input extends z.ZodObject>(tool: Tool<Input>): Tool {
  return tool;
}

export interface InputSchema {
  type: 'object';
  properties?: Record<string, object>;
  required?: string[];
  additionalProperties: false;
}

/** What the tool takes, as JSON Schema. */
export function inputSchemaOf({ input }: Tool): InputSchema {
  const { properties, required } = z.toJSONSchema(input, { io: 'input' }) as InputSchema;
  return { type: 'object', properties, required, additionalProperties: false };
}

/** Checks the caller and the input, and runs the tool. */
export async function runTool(tool: Tool, scope: ToolScope, input: unknown): Promise<object> {
  if (tool.writes) demandWriter(scope.caller);
  return tool.run(scope, parseOrRefuse(tool.input, input ?? {}));
}

export async function slugOf({ reader, workspaceId }: WorkspaceScope): Promise<string> {
  return (await reader.read(Workspace, workspaceId)).slug;
}

export function urlOf({ services, ctx }: WorkspaceScope, path: string): string {
  return services.address.url(path, ctx.req);
}
