import { isIP } from 'node:net';
import { Redis, type RedisOptions } from 'ioredis';
import { InputError } from '../../settings/errors.js';

const RECONNECT_MS = 250;

export interface Address {
  options: RedisOptions;
  /** The URL with a stand-in for its password. No other form may be shown or stored. */
  shown: string;
}

/** A faulty URL is not repeated in the error, since any part of it may be a password. */
export function readAddress(text: string): Address {
  try {
    const { protocol, hostname, port, username, password, pathname, search, hash } = new URL(text.trim());
    if (!/^rediss?:$/.test(protocol) || !hostname || !/^\/?\d*$/.test(pathname) || search || hash) throw new Error();
    const host = hostname.replace(/^\[|\]$/g, '');
    const options: RedisOptions = {
      host,
      port: Number(port || 6379),
      db: Number(pathname.slice(1)),
      // Like redis-cli, it takes a single word before the @ for the password.
      username: password ? decodeURIComponent(username) : undefined,
      password: decodeURIComponent(password || username),
      tls: protocol === 'rediss:' ? { servername: isIP(host) ? undefined : host } : undefined,
    };
    const credentials = options.password ? `${password && username}:PASSWORD@` : '';
    return { options, shown: `${protocol}//${credentials}${hostname}:${options.port}${pathname}` };
  } catch {
    throw new InputError(
      'The Redis URL must look like redis://host:6379 or rediss://user:password@host:6380/0, with any of # / ? % in the password percent-encoded.',
    );
  }
}

/**
 * A connection that is open now, or else an error. Once open, it outlasts any absence of the server: commands wait
 * until it is back.
 */
export async function connect({ options, shown }: Address): Promise<Redis> {
  const redis = new Redis({
    ...options,
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
  });
  let fault: NodeJS.ErrnoException | undefined;
  redis.on('error', (error) => (fault ??= error));
  await redis.connect().catch((error: Error) => (fault ??= error));
  if (!fault) return redis;
  redis.disconnect();
  throw new InputError(
    `Redis at ${shown} cannot be used: ${(fault.message || String(fault.code)).replace(/\.$/, '')}.`,
  );
}

/** Says when a connection is lost, and when it is back. */
export function reportOutages(redis: Redis, { shown }: Address, say: (notice: string) => void): void {
  let isDown = false;
  redis.on('reconnecting', () => {
    if (!isDown) say(`Redis at ${shown} does not answer. Nothing is lost; waiting for it.`);
    isDown = true;
  });
  redis.on('ready', () => {
    if (isDown) say('Redis is back.');
    isDown = false;
  });
}
