// What a coordinator and its workers put in Redis. docs/cluster.md says how they use it.
import { createHash } from 'node:crypto';
import { encode } from '@msgpack/msgpack';
import * as z from 'zod';
import { packDrawing, unpackDrawing } from '../../drawing/packing.js';
import type { Result } from '../../evolution/evaluation.js';
import { ENGINE } from '../../recipe/engine.js';
import { type PluginId, pluginIds } from '../../recipe/plugins.js';
import { modelHash as contentHash } from '../../recipe/recipe.js';
import { checkPacked } from '../../settings/check.js';
import { bytes, group } from '../../settings/fields.js';
import type { VisionModel } from '../../vision/model.js';
import type { Address } from './address.js';

/** Raise this with any change to the messages below, or to what a recipe can hold. */
const PROTOCOL = 2;
export const PREFIX = 'bowerbird';
/** A run's keys lapse this many seconds after its coordinator has died. */
export const LIFETIME = 20;

/** What a run's jobs need, wherever they are done. */
export interface RunNeeds {
  model: VisionModel;
  /** The file of the user's own objective. */
  module?: string;
  plugins?: PluginId[];
}

/** What a worker must have to take a run's jobs. `module` is the hash of the user's own objective. */
export const needsSchema = z.object({
  engine: z.number(),
  protocol: z.number(),
  module: contentHash.optional(),
  plugins: pluginIds.default([]),
});
export type Needs = z.output<typeof needsSchema>;

export function needsOf(module?: string, plugins: PluginId[] = []): Needs {
  return { engine: ENGINE, protocol: PROTOCOL, module, plugins };
}

/** Runs with the same needs share a queue, so a worker never even sees a job that it cannot do. */
export function queueFor({ engine, protocol, module, plugins }: Needs): string {
  const code = [module ?? [], plugins.map(({ name, hash }) => hash ?? hashOf(name)).sort()].flat();
  return [`engine-${engine}-protocol-${protocol}`, ...code].join('-');
}

export interface RunKeys {
  /** A set of the tasks whose results are still awaited. */
  wanted: string;
  /** A list of packed replies. */
  replies: string;
  content(hash: string): string;
}

export function keysOf(queue: string, run: string): RunKeys {
  const stem = `${PREFIX}:${queue}:run:${run}`;
  return { wanted: `${stem}:wanted`, replies: `${stem}:replies`, content: (hash) => `${stem}:${hash}` };
}

/** Channels store nothing. Coordinators publish their needs on one, and a queue's workers and coordinators are counted on two. `trial` only tries a user's rights. */
export function channel(
  { options }: Address,
  name: 'trial' | 'needs' | `workers:${string}` | `coordinators:${string}`,
): string {
  return `${PREFIX}:${options.db}:${name}`;
}

export function hashOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** A BullMQ job's data. The job in it has a hash for its recipe's body, and `evaluate` checks it once it has the body again. */
export const orderSchema = group({
  run: z.uuid(),
  task: z.number(),
  job: z.looseObject({ recipe: z.looseObject({ body: contentHash, visionModel: contentHash }) }),
});

export type Order = z.output<typeof orderSchema>;

/** With neither a result nor an error, the worker has handed the task back. */
export interface Reply {
  task: number;
  result?: Result;
  error?: string;
}

const anyNumber = z.custom<number>((value) => typeof value === 'number', { error: 'a number' });
const replySchema = group({
  task: z.number(),
  error: z.string().optional(),
  result: group({
    drawing: bytes,
    track: z.array(z.tuple([anyNumber, anyNumber])),
    unstable: z.boolean(),
    trajectory: group({ columns: z.array(z.string()), rows: z.array(z.array(anyNumber)) }).optional(),
    scores: z.record(z.string(), z.number().nullable()),
    note: z.string().optional(),
    objective: z.number().nullable(),
  }).optional(),
});

export function packReply({ result, ...rest }: Reply): Buffer {
  const reply = { ...rest, result: result && { ...result, drawing: packDrawing(result.drawing) } };
  return Buffer.from(encode(reply, { ignoreUndefined: true }));
}

export function unpackReply(packed: Uint8Array): Reply {
  const { result, ...rest } = checkPacked(replySchema, packed, "A worker's reply");
  return { ...rest, result: result && { ...result, drawing: unpackDrawing(result.drawing, "A worker's drawing") } };
}
