import { isIP } from 'node:net';
import type { RedisOptions } from 'ioredis';
import { InputError } from '../../settings/errors.js';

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
