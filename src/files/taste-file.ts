import { type Taste, checkTaste } from '../critic/taste.js';
import { readJson } from './files.js';

export async function readTaste(path: string): Promise<Taste> {
  return checkTaste(await readJson(path), path);
}
