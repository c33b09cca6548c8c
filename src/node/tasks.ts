// What a thread of the pool can be asked to do.
import { type Job, type Result, evaluate } from '../evolution/evaluation.js';
import type { VisionModel } from '../vision/model.js';
import { threadPhysics } from './supplies.js';

export function evaluateJob({ job, model }: { job: Job; model: VisionModel }): Promise<Result> {
  return evaluate(job, { physics: threadPhysics, visionModel: () => Promise.resolve(model) });
}
