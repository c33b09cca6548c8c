// What the browser keeps for the user. Photos and recipes are too large for a URL, which holds their keys.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Signal, effect, signal } from '@preact/signals';
import { skipToken, useQuery } from '@tanstack/preact-query';
import { get, set } from 'idb-keyval';

export async function keep(value: object): Promise<string> {
  const key = bytesToHex(sha256(utf8ToBytes(JSON.stringify(value)))).slice(0, 16);
  await set(key, value);
  return key;
}

export async function kept<T>(key: string): Promise<T> {
  const value = await get<T>(key);
  if (!value) throw new Error('This link names a file that was opened in another browser; open that file here again.');
  return value;
}

/** What is kept under a key, and never what was kept under an earlier one. */
export function useKept<T>(key?: string): { value?: T; error?: string; isLoading: boolean } {
  const { data, error, isLoading } = useQuery({
    queryKey: ['kept', key],
    queryFn: key ? () => kept<T>(key) : skipToken,
    staleTime: Infinity,
  });
  return { value: data, error: error?.message, isLoading };
}

/** A small value that outlives a reload. */
export function storedSignal<T>(storage: Storage, key: string, first: T): Signal<T> {
  const stored = signal((JSON.parse(storage.getItem(key) ?? 'null') as T | null) ?? first);
  effect(() => storage.setItem(key, JSON.stringify(stored.value)));
  return stored;
}
