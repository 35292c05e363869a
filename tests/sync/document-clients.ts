import { HocuspocusProviderWebsocket } from '@hocuspocus/provider';
import { BODY_FRAGMENT } from '@slipway/shared-types';
import { readHtml } from '@slipway/shared-types/editor';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { WebsocketProvider } from 'y-websocket';
import * as Y from 'yjs';
import { DocumentProvider } from '../../web/src/data/documents/document-provider';

/** Sends the headers that the person's browser or script would, and notes how each socket closes. */
function socketClassFor(person, headers, { closes, reasons }) {
  const identity = person.cookie
    ? { Cookie: person.cookie, Origin: person.server.url }
    : person.headers;
  return class extends WebSocket {
    constructor(url) {
      super(url, { headers: { ...identity, ...headers } });
      this.on('close', (code, reason) => {
        closes.push(code);
        reasons.push(String(reason));
      });
      // Ending a socket that is still opening is reported as an error.
      this.on('error', () => undefined);
    }
  };
}

function liveUrl(person) {
  return `${person.server.url.replace('http', 'ws')}/live/`;
}

class Client {
  closes = [];
  reasons = [];

  constructor(doc = new Y.Doc()) {
    this.doc = doc;
    this.body = doc.getXmlFragment(BODY_FRAGMENT);
  }

  html = () => readHtml(this.doc);

  addParagraph(text) {
    const paragraph = new Y.XmlElement('paragraph');
    paragraph.insert(0, [new Y.XmlText(text)]);
    this.body.push([paragraph]);
  }

  async synced() {
    await expect.poll(() => this.provider.synced).toBe(true);
    return this;
  }
}

/** The provider that the app uses. It reconnects by itself until the test ends. */
export class HocuspocusClient extends Client {
  refusal;

  constructor(person, name, { token, headers, doc, workspace } = {}) {
    super(doc);
    this.socket = new HocuspocusProviderWebsocket({
      url: liveUrl(person) + (workspace ? `?workspace=${workspace}` : ''),
      WebSocketPolyfill: socketClassFor(person, headers, this),
      delay: 50,
      minDelay: 50,
      maxDelay: 200,
    });
    this.provider = new DocumentProvider({
      name,
      token,
      document: this.doc,
      websocketProvider: this.socket,
      onAuthenticationFailed: ({ reason }) => (this.refusal = reason),
    });
    this.provider.attach();
    onTestFinished(() => this.leave());
  }

  async acknowledged() {
    await expect.poll(() => this.provider.hasUnsyncedChanges).toBe(false);
  }

  leave() {
    this.provider.destroy();
    this.socket.destroy();
  }
}

export class StockClient extends Client {
  constructor(person, name, { headers } = {}) {
    super();
    this.provider = new WebsocketProvider(`${liveUrl(person)}y`, name, this.doc, {
      WebSocketPolyfill: socketClassFor(person, headers, this),
      disableBc: true,
    });
    onTestFinished(() => this.leave());
  }

  leave() {
    this.provider.destroy();
    this.doc.destroy();
  }
}
