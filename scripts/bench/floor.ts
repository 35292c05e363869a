// The least that a server on this stack could do: one majority write for each request.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { bodyParser } from '@koa/bodyparser';
import Koa from 'koa';
import { MongoClient } from 'mongodb';
import { Server } from 'socket.io';

const client = new MongoClient(process.env.MONGODB_URI ?? '', { writeConcern: { w: 'majority' } });
const issues = client.db('floor').collection<{ _id: string }>('issues');
let created = 0;

const app = new Koa().use(bodyParser()).use(async (ctx) => {
  const body = ctx.request.body as object;
  if (ctx.method === 'POST') await issues.insertOne({ ...body, _id: `issue ${(created += 1)}` });
  else await issues.updateOne({ _id: ctx.path }, { $set: body }, { upsert: true });
  if (ctx.path === '/broadcast') io.emit('changes', body);
  ctx.body = body;
});

const server = createServer(app.callback());
const io = new Server(server);
await once(server.listen({ port: 0, host: '127.0.0.1', backlog: 4096 }), 'listening');
process.send?.(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
process.on('disconnect', () => process.exit());
