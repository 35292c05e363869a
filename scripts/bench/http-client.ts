import { Agent, request, type IncomingHttpHeaders } from 'node:http';

/** With a timeout, it drops an idle socket just before the server says that it will. */
const agent = new Agent({ keepAlive: true, timeout: 60_000 });

export interface Answer {
  text: string;
  headers: IncomingHttpHeaders;
}

/** Node's plain client: the load shares the processor with the server, so it should cost little. */
export function call(
  method: string,
  url: string,
  headers: Record<string, string>,
  body?: unknown,
): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const options = { method, agent, headers: { ...headers, 'Content-Type': 'application/json' } };
    const sending = request(url, options, (response) => {
      let text = '';
      response.setEncoding('utf8').on('data', (part: string) => (text += part));
      response.on('end', () => {
        if ((response.statusCode ?? 500) < 300) resolve({ text, headers: response.headers });
        else reject(new Error(`${method} ${url} answered ${response.statusCode}: ${text}`));
      });
    });
    sending.on('error', reject).end(body === undefined ? undefined : JSON.stringify(body));
  });
}

export async function json<Value>(...args: Parameters<typeof call>): Promise<Value> {
  return JSON.parse((await call(...args)).text) as Value;
}
