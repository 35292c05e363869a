import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { connect } from 'node:net';
import { onTestFinished } from 'vitest';

/** A proxy before the test server that can be told to cut and refuse WebSockets. */
export async function startSocketProxy({ port }) {
  const tunnels = new Set();
  let isAllowing = true;

  const proxy = createServer((request, response) => {
    const { method, url: path, headers } = request;
    const onward = forward({ host: '127.0.0.1', port, method, path, headers }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    });
    onward.on('error', () => response.destroy());
    response.on('close', () => onward.destroy());
    request.pipe(onward);
  });
  proxy.on('upgrade', (request, socket) => {
    socket.on('error', () => socket.destroy());
    if (!isAllowing) return void socket.end('HTTP/1.1 400 Bad Request\r\n\r\n');
    const onward = connect(port, '127.0.0.1').on('error', () => socket.destroy());
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${request.url} HTTP/1.1\r\n${headers.join('')}\r\n`);
    socket.pipe(onward).pipe(socket);
    tunnels.add(socket).add(onward);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  function refuseSockets() {
    isAllowing = false;
    for (const socket of tunnels) socket.destroy();
  }
  onTestFinished(() => {
    refuseSockets();
    proxy.close();
    proxy.closeAllConnections();
  });
  return {
    baseURL: `http://127.0.0.1:${proxy.address().port}`,
    refuseSockets,
    allowSockets: () => (isAllowing = true),
  };
}
