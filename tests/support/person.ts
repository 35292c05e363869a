import { newId } from '@slipway/shared-types';

export const PASSWORD = 'correct horse battery';

/** Calls the API as a browser or a script would: with cookies and a CSRF token, or an API token. */
export class Person {
  id;
  email;
  cookies = new Map();
  headers = {};

  /** Anything with the server's address as `url`. */
  constructor(server) {
    this.server = server;
  }

  static async signUp(server, name = 'someone') {
    const person = new Person(server);
    const email = `${name.toLowerCase()}-${newId().slice(0, 8)}@example.com`;
    await person.fetchCsrfToken();
    const account = await person.post('/auth/sign-up/', {
      email,
      password: PASSWORD,
      display_name: name,
    });
    return Object.assign(person, { id: account.id, email });
  }

  static withToken(server, token) {
    return Object.assign(new Person(server), { headers: { 'X-API-Key': token } });
  }

  get cookie() {
    return [...this.cookies].map(([name, value]) => `${name}=${value}`).join('; ');
  }

  async fetchCsrfToken() {
    this.headers['X-CSRFToken'] = (await this.get('/auth/get-csrf-token/')).csrf_token;
  }

  /** Follows redirects as a browser would, up to a screen of the app, and gives its address. */
  async visit(path, change = (url) => url) {
    let url = new URL(path, this.server.url);
    while (url.origin !== this.server.url || url.pathname.startsWith('/auth/')) {
      const headers = { Cookie: this.cookie };
      const response = await fetch(change(url), { redirect: 'manual', headers });
      this.keepCookies(response);
      const [location, text] = [response.headers.get('Location'), await response.text()];
      if (!location) throw new Error(`${url} answered ${response.status}: ${text}`);
      url = new URL(location, url);
    }
    return url;
  }

  keepCookies(response) {
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line);
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
  }

  /** Gives the status and the body, whatever they are. */
  async call(method, path, body, headers = {}) {
    const isJson = body !== undefined && !(body instanceof FormData) && typeof body !== 'string';
    const response = await fetch(this.server.url + path, {
      method,
      redirect: 'manual',
      body: isJson ? JSON.stringify(body) : body,
      headers: {
        ...(isJson && { 'Content-Type': 'application/json' }),
        Cookie: this.cookie,
        ...this.headers,
        ...headers,
      },
    });
    this.keepCookies(response);
    const text = await response.text();
    const answer = response.headers.get('Content-Type')?.includes('json') ? JSON.parse(text) : text;
    return { status: response.status, body: answer, headers: response.headers };
  }

  /** Gives the body, and throws unless the call succeeded. */
  async succeed(method, path, body) {
    const answer = await this.call(method, path, body);
    if (answer.status < 300) return answer.body;
    throw new Error(`${method} ${path} answered ${answer.status}: ${JSON.stringify(answer.body)}`);
  }

  get = (path) => this.succeed('GET', path);
  post = (path, body = {}) => this.succeed('POST', path, body);
  patch = (path, body) => this.succeed('PATCH', path, body);
  delete = (path) => this.succeed('DELETE', path);
}
