import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A Redis server on loopback that stores nothing. It returns a function that kills it. */
export async function startRedis(...flags) {
  const server = spawn('redis-server', ['--bind', '127.0.0.1', '--save', '', ...flags.map(String)]);
  const ended = once(server, 'exit');
  await new Promise((ready, fail) => {
    server.stdout.on('data', (text) => String(text).includes('Ready to accept') && ready());
    ended.then(() => fail(new Error('Redis did not start.')), fail);
  });
  return () => (server.kill('SIGKILL'), ended);
}

/** A server on loopback that accepts connections, and never says a word. */
export async function silentServer() {
  const sockets = [];
  const server = createServer((socket) => sockets.push(socket.on('error', () => {}).resume())).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => (sockets.forEach((socket) => socket.destroy()), void server.close());
  return { url: `redis://127.0.0.1:${server.address().port}`, sockets, close };
}
