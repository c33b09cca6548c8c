import type { Colour, Drawing } from '../drawing/drawing.js';
import { Workspace } from '../kernels/workspace.js';
import { clamp } from '../math/functions.js';
import { Random } from '../math/random.js';
import type { Point } from '../math/line.js';
import { InputError } from '../settings/errors.js';
import type { VisionModel } from '../vision/model.js';
import type { Gaze } from '../vision/view.js';
import { type Body, growBody } from './body/body.js';
import type { Genome } from './body/genome.js';
import { PaintingLimb } from './brushes/limb.js';
import { type Drop, dropsOf } from './coats.js';
import { equipmentFor } from './equipment.js';
import type { Spaces } from './policies/policy.js';
import type { Sense } from './senses/sense.js';
import { SENSES } from './senses/senses.js';
import type { CreatureSettings } from './settings.js';
import { spacesOf } from './spaces.js';
import { TRACK_SECONDS } from './track.js';
import { Canvas } from './world/canvas.js';
import { type Physics, STEPS_PER_SECOND, World } from './world/world.js';

export interface EnvironmentSpec {
  body: Genome;
  settings: CreatureSettings;
  /** The number of the starting pose, unless `reset` is given another. */
  pose: number;
}

export interface StepResult {
  /** One number for each of `spaces.observations`. */
  observation: Float64Array;
  /** The time is up, or the physics has broken down. */
  done: boolean;
}

/** All that is made anew each time the creature is set down. */
interface Animal {
  world: World;
  limbs: PaintingLimb[];
  sense: Sense;
}

/** All that `reset` makes anew. */
interface Episode extends Animal {
  canvas: Canvas;
  pose: number;
  /** With coats, the present drop and those to come. */
  drops: Drop[];
  track: Point[];
  /** Steps of the physics so far. */
  steps: number;
  unstable: boolean;
}

const OBSERVATIONS_AT_ONCE = 64;

/** The memory of released environments. Using it again is quicker than making more. */
const spareWorkspaces: Workspace[] = [];

/** A body in its arena, with its brushes, its sense and its canvas. The same actions always give the same marks. Release it when done. */
export class Environment {
  readonly body: Body;
  readonly spaces: Spaces;
  /** Called after each step of the physics, of which an action lasts several. It must change nothing. */
  onPhysicsStep: ((step: number) => void) | undefined;
  private readonly action: Float64Array;
  /** The parts of `action` for the brushes' pressures, for their inks and for the sense. */
  private readonly actionsFor: Record<'pressures' | 'inks' | 'sense', Float64Array>;
  private readonly lastStep: number;
  private readonly stepsPerTick: number;
  /** Room for observations to come. One array is much quicker to make than many. */
  private room: ArrayBuffer = new ArrayBuffer(0);
  private roomUsed: number = 0;
  private workspace: Workspace | undefined;
  /** Where the canvas ends in the workspace. The sense has the rest. */
  private canvasEnd: number = 0;
  private episode: Episode | undefined;

  constructor(
    private readonly spec: EnvironmentSpec,
    private readonly model: VisionModel,
    private readonly physics: Physics,
  ) {
    const { settings } = spec;
    this.body = growBody(spec.body);
    this.spaces = spacesOf(this.body, settings);
    this.action = new Float64Array(this.spaces.actions.length);
    const { joints, brushes } = this.body;
    const [inks, sense] = [joints.length + brushes.length, this.action.length - SENSES[settings.vision].actions.length];
    this.actionsFor = {
      pressures: this.action.subarray(joints.length, inks),
      inks: this.action.subarray(inks, sense),
      sense: this.action.subarray(sense),
    };
    this.lastStep = Math.round(settings.seconds * STEPS_PER_SECOND);
    this.stepsPerTick = STEPS_PER_SECOND / settings.tickRate;
  }

  /** The painting so far. It stays valid after `reset` and `release`. */
  get drawing(): Drawing {
    return this.begun.canvas.drawing;
  }

  /** Where the torso has been on the floor, every two seconds. */
  get track(): Point[] {
    return this.begun.track;
  }

  /** Whether the physics has broken down. */
  get unstable(): boolean {
    return this.begun.unstable;
  }

  /** Where the eye last looked, if it is open. */
  get gaze(): Gaze | undefined {
    return this.begun.sense.gaze;
  }

  /** Where each brush that swings now hangs, the part that it hangs from, and its ink. */
  get tips(): { x: number; y: number; part: number; ink: Colour }[] {
    return this.begun.limbs.flatMap(
      ({ brush, part, ink }) => brush.tips?.map(({ x, y }) => ({ x, y, part, ink })) ?? [],
    );
  }

  /** A part's 4 x 4 transform, column by column, until the next step. The last row is not meaningful. */
  transform(part: number): Float32Array {
    return this.running.world.poses.transform(part);
  }

  /** Drops the body on a bare canvas. */
  reset({ pose = this.spec.pose }: { pose?: number } = {}): StepResult {
    this.release();
    this.workspace = (spareWorkspaces.pop() ?? new Workspace()).clear();
    const { settings } = this.spec;
    const canvas = new Canvas(settings, SENSES[settings.vision].isEye ? this.workspace : undefined);
    this.canvasEnd = this.workspace.end;
    const drops = dropsOf(settings.coats ?? [], pose);
    this.episode = { ...this.setDown(canvas, pose, drops), canvas, pose, drops, track: [], steps: 0, unstable: false };
    this.action.fill(0);
    return this.observe(this.episode);
  }

  /** Acts for one tick. `action` has a number for each of `spaces.actions`; beyond -1 and 1 they count as those. */
  step(action: ArrayLike<number>): StepResult {
    const episode = this.running;
    if (this.isDone(episode)) throw new InputError('The rollout is done; call reset() to begin another.');
    this.take(action);
    const { pressures, inks } = this.actionsFor;
    episode.world.drive(this.action);
    episode.limbs.forEach((limb, number) => limb.act(pressures[number], inks.length > 0 ? inks[number] : 0));
    for (let step = 0; step < this.stepsPerTick && !this.isDone(episode); step++) this.stepPhysics(episode);
    while (
      !this.isDone(episode) &&
      episode.drops.length > 1 &&
      episode.steps >= episode.drops[0].until * this.lastStep
    ) {
      episode.world.release();
      episode.drops.shift();
      Object.assign(episode, this.setDown(episode.canvas, episode.pose, episode.drops));
    }
    return this.observe(episode);
  }

  /** Frees the physics' memory. */
  release(): void {
    if (!this.workspace) return;
    this.episode?.world.release();
    spareWorkspaces.push(this.workspace);
    this.workspace = undefined;
  }

  private get begun(): Episode {
    if (!this.episode) throw new InputError('The environment has not begun; call reset() first.');
    return this.episode;
  }

  private get running(): Episode {
    if (this.episode && !this.workspace) throw new InputError('The environment is released; call reset() first.');
    return this.begun;
  }

  /** Sets the creature down in a pose or, with coats, for the first of some drops. */
  private setDown(canvas: Canvas, first: number, drops: Drop[]): Animal {
    const { model, body } = this;
    const workspace = this.workspace!.clear(this.canvasEnd);
    const { settings } = this.spec;
    const drop = drops.at(0);
    const pose = drop ? Random.of('drop', first, drops.length).integer(1, 1e9) : first;
    const world = new World(this.physics, body, settings, pose, drop?.place);
    const limbs = equipmentFor(settings, body.brushes.length, pose, drop?.coat ?? 0).map(
      (equipment, number) => new PaintingLimb(body.brushes[number], equipment, world, canvas),
    );
    const surroundings = { world, canvas, lastTouch: limbs[0].lastTouch, model, workspace };
    return { world, limbs, sense: SENSES[settings.vision].create(surroundings) };
  }

  private isDone({ steps, unstable }: Episode): boolean {
    return unstable || steps === this.lastStep;
  }

  private take(action: ArrayLike<number>): void {
    const { actions } = this.spaces;
    if (action?.length !== actions.length) {
      throw new InputError(`An action has ${action?.length ?? 'no'} numbers, but it must have ${actions.length}.`);
    }
    for (let i = 0; i < actions.length; i++) {
      this.action[i] = clamp(action[i], -1, 1);
      if (Number.isNaN(this.action[i])) throw new InputError(`The action "${actions[i]}" is not a number.`);
    }
  }

  private stepPhysics(episode: Episode): void {
    const { world, limbs, track } = episode;
    const step = episode.steps++;
    world.step();
    episode.canvas.time = episode.steps / STEPS_PER_SECOND;
    for (const limb of limbs) limb.step();
    this.onPhysicsStep?.(step);
    if (step % (TRACK_SECONDS * STEPS_PER_SECOND) === 0) {
      track.push([world.poses.centre(0, 0), world.poses.centre(0, 2)]);
    }
    if (step % STEPS_PER_SECOND === 0 || episode.steps === this.lastStep) episode.unstable = !world.isSound();
  }

  private observe(episode: Episode): StepResult {
    const { length } = this.spaces.observations;
    const bytes = length * Float64Array.BYTES_PER_ELEMENT;
    if (this.roomUsed === this.room.byteLength) {
      [this.room, this.roomUsed] = [new ArrayBuffer(OBSERVATIONS_AT_ONCE * bytes), 0];
    }
    const observation = new Float64Array(this.room, this.roomUsed, length);
    this.roomUsed += bytes;
    const sensed = episode.sense.observe(this.actionsFor.sense);
    observation.set(sensed);
    observation.set(episode.world.jointAngles(), sensed.length);
    // A world that has broken down gives angles that are not numbers, which no policy should be asked about.
    for (let i = sensed.length; i < length; i++) episode.unstable ||= Number.isNaN(observation[i]);
    return { observation, done: this.isDone(episode) };
  }
}
