// The files that a study writes at its end. Repeating the study replaces them, but never a file of the user's own.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import * as z from 'zod';
import { readBytes, readJson, refuseFileAsFolder, refuseToOverwrite, writeJson, writeWhole } from '../files/files.js';
import { check } from '../settings/check.js';
import { formatVersion, group } from '../settings/fields.js';

/** Lists the CRC-32 of everything that studies have written to the folder. */
const LIST = '.bowerbird-study.json';
const listSchema = group({ format: formatVersion(1), written: z.array(z.number()) });

async function writtenIn(folder: string): Promise<number[]> {
  const path = join(folder, LIST);
  return existsSync(path) ? check(listSchema, await readJson(path), path).written : [];
}

/** Refuses a folder in which any of these files is not as a study left it. */
export async function refuseOthersFiles(folder: string, names: readonly string[], force?: boolean): Promise<void> {
  refuseFileAsFolder(folder);
  const written = await writtenIn(folder);
  for (const path of names.map((name) => join(folder, name)).filter(existsSync)) {
    refuseToOverwrite(path, force || written.includes(crc32(await readBytes(path))));
  }
}

/** Writes texts, by the names of their files. */
export async function writeConclusions(folder: string, texts: Record<string, string>, force?: boolean): Promise<void> {
  await refuseOthersFiles(folder, Object.keys(texts), force);
  const written = new Set([...(await writtenIn(folder)), ...Object.values(texts).map((text) => crc32(text))]);
  await writeJson(join(folder, LIST), { format: 1, written: [...written] });
  for (const [name, text] of Object.entries(texts)) await writeWhole(join(folder, name), text);
}
