// A family's folder: family.json, and a recipe and a picture for each member.
import { join } from 'node:path';
import * as z from 'zod';
import { BROOD_SIZE, type BroodSettings, broodSettings } from '../breeding/brood.js';
import type { Artist } from '../breeding/children.js';
import { readJson, writeJson } from '../files/files.js';
import { check } from '../settings/check.js';
import { formatVersion, group, oneOf, seed } from '../settings/fields.js';

export const FAMILY_FILE = 'family.json';
export const FAMILY_FORMAT = 1;
export const MOST_BROODS = 200;

/** Its brood and its place there, both from 1. */
export const memberName: z.ZodString = z.string().regex(/^[1-9]\d*-[1-9]\d*$/, { error: 'a name such as 3-7' });

const memberSchema = group({
  name: memberName,
  parents: z.array(memberName),
  /** Whether the taste chose it from several. */
  isScreened: z.boolean(),
  scores: z.record(z.string(), z.number().nullable()),
});

export type Member = z.output<typeof memberSchema>;

const headingSchema = z.object({ format: formatVersion(FAMILY_FORMAT), artist: oneOf(['creature', 'crabs']) });

export interface Brood {
  /** The members that it was bred from. The first brood has none. */
  picks: string[];
  /** Whether the taste made those picks, which then teach it nothing. */
  isByTaste: boolean;
  settings: BroodSettings;
  /** Absent until all of them are painted. */
  members?: Member[];
}

export interface FamilyRecord extends z.output<typeof headingSchema> {
  seed: number;
  /** Otherwise its first member is the picture that it started from. */
  isMixed: boolean;
  broods: Brood[];
}

function recordSchema(artist: Artist): z.ZodType<FamilyRecord> {
  const brood = group({
    picks: z.array(memberName),
    isByTaste: z.boolean(),
    settings: broodSettings(artist),
    members: z.array(memberSchema).length(BROOD_SIZE).optional(),
  });
  return group({ ...headingSchema.shape, seed, isMixed: z.boolean(), broods: z.array(brood).min(1).max(MOST_BROODS) });
}

export async function readFamily(folder: string): Promise<FamilyRecord> {
  const path = join(folder, FAMILY_FILE);
  const stored = await readJson(path);
  return check(recordSchema(check(headingSchema, stored, path).artist), stored, path);
}

export function writeFamily(folder: string, record: FamilyRecord): Promise<void> {
  return writeJson(join(folder, FAMILY_FILE), record);
}
