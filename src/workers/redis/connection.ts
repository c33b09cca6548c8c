// Connections to Redis, which are known to work before they are used.
import { Redis } from 'ioredis';
import { InputError } from '../../settings/errors.js';
import type { Address } from './address.js';
import { PREFIX, channel } from './protocol.js';

const RECONNECT_MS = 250;
/** How long a server may take over the start of a connection. */
const ANSWER_SECONDS = 5;
/** All that a Redis user needs, in the words of ACL SETUSER. */
const RIGHTS = `~${PREFIX}:* &${PREFIX}:* +@all -@dangerous +info`;

/** Whether Redis refused a command for want of a right. Within a script, each version words that in its own way. */
export function lacksRight(error: Error): boolean {
  const [first = error] = (error as { previousErrors?: Error[] }).previousErrors ?? [];
  return first.name === 'ReplyError' && /NOPERM|ACL failure|user executing the script/.test(first.message);
}

/** A fault of the server's, in words for the user. */
export function unusable({ shown }: Address, fault: NodeJS.ErrnoException): InputError {
  const reason = (fault.message || String(fault.code)).replace(/\.$/, '');
  // On the URL's line, all up to the last @ would be taken for a password, and hidden.
  const advice = lacksRight(fault) ? `\nIts user needs these rights: ${RIGHTS}` : '';
  return new InputError(`Redis at ${shown} cannot be used: ${reason}.${advice}`);
}

/** Waits for a step of the start, but not for ever. */
export async function answerOf<T>(address: Address, step: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const silence = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(`it gave no answer in ${ANSWER_SECONDS} s`)), 1000 * ANSWER_SECONDS);
  });
  try {
    return await Promise.race([step, silence]);
  } catch (fault) {
    throw unusable(address, fault as Error);
  } finally {
    clearTimeout(timer);
  }
}

/** Uses one command of each kind that a run needs, and leaves nothing behind. */
async function tryRights(redis: Redis, address: Address): Promise<void> {
  const [key, trial] = [`${PREFIX}:trial`, channel(address, 'trial')];
  await Promise.all([
    redis.info('server'),
    redis.exists(key),
    redis.unlink(key),
    redis.eval('return 0', 1, key),
    redis.publish(trial, ''),
    redis.pubsub('NUMSUB', trial),
  ]);
  await redis.subscribe(trial);
  await redis.unsubscribe(trial);
}

/**
 * A connection that is open now and has the rights that are needed, or else an error. Once open, it outlasts any absence
 * of the server: commands wait until it is back.
 */
export async function connect(address: Address): Promise<Redis> {
  const redis = new Redis({
    ...address.options,
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
    // The check prints a warning of its own if INFO is forbidden, so it is left for reconnections.
    enableReadyCheck: false,
  });
  // The event names the cause, where `connect` would only say that the connection is closed.
  const failed = new Promise<never>((_, reject) => redis.on('error', reject));
  try {
    await answerOf(address, Promise.race([failed, redis.connect().then(() => tryRights(redis, address))]));
  } catch (error) {
    redis.disconnect();
    throw error;
  }
  redis.options.enableReadyCheck = true;
  return redis;
}

/** Several connections, or none: one that was left open would keep the process alive. */
export async function connectAll(address: Address, count: number): Promise<Redis[]> {
  const open: Redis[] = [];
  try {
    while (open.length < count) open.push(await connect(address));
    return open;
  } catch (error) {
    for (const redis of open) redis.disconnect();
    throw error;
  }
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
