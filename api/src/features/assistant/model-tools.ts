import { Turns } from '../../core/turns';
import type { ModelTool } from '../../integrations/ai/complete';
import { inputSchemaOf, type Tool } from '../tools/tool';
import { TOOLS } from '../tools/tools';

/** Long patterns, as of dates, only fill a small model's context. The tool checks its input. */
function withoutPatterns(schema: object): object {
  return JSON.parse(JSON.stringify(schema), (key, value: unknown) =>
    key === 'pattern' && typeof value === 'string' ? undefined : value,
  );
}

/** The tools of MCP, as a model is offered them. Calls run in the order that it made them in. */
export function modelTools(call: (tool: Tool, input: unknown) => Promise<string>): ModelTool[] {
  const turns = new Turns();
  return TOOLS.map((tool) => ({
    name: tool.name,
    description: tool.description,
    inputSchema: withoutPatterns(inputSchemaOf(tool)),
    call: (input) => turns.take('calls', () => call(tool, input)),
  }));
}
