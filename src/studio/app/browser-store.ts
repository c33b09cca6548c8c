// Photos and recipes are too large for a URL. The browser keeps them, and the URL holds their keys.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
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
