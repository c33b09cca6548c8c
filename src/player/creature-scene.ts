import { mean } from 'd3-array';
import { MathUtils, Vector3 } from 'three';
import { canvasBounds } from '../creature/world/canvas.js';
import { POSE_SCALE, type RecordedCreature } from '../exports/html/piece.js';
import { poseIndexAt } from '../exports/html/timeline.js';
import { ArenaScene } from '../stage/arena-scene.js';

const { degToRad, lerp, smootherstep } = MathUtils;

/** When, in the replay's progress, the camera draws back from the creature, and when it rises over the picture. */
const DRAWING_BACK = [0.08, 0.42] as const;
const RISING = [0.55, 0.94] as const;
/** The camera's angle from straight down, and around the canvas at first, in radians. */
const TILT = { close: 1.05, wide: 0.8 };
const FIRST_BEARING = -0.7;
/** At first, the shorter side of the window spans this many times the body's reach. */
const CLOSE_SPAN = 5;
/** The whole canvas is seen from this much further than it is at the end. */
const WIDE = 1.15;
/** The camera follows the torso's mean place over this share of the poses, before and after. */
const STEADYING = 0.06;
/** Where the torso's x and z are in a pose. */
const TORSO = [12, 14];

/** A recorded creature at work. The camera begins beside it, and ends straight above the canvas, which then fills `frameElement`. */
export class CreatureScene extends ArenaScene {
  private progress: number = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly frameElement: HTMLElement,
    private readonly creature: RecordedCreature,
  ) {
    super(canvas, creature.arena);
    this.cast(creature.body);
  }

  show(progress: number): void {
    const { poses } = this.creature;
    const { transforms, tips } = poses[poseIndexAt(progress, poses.length)];
    this.progress = progress;
    this.aim();
    this.pose(transforms.map((value) => value / POSE_SCALE));
    this.reach(tips.map(([x, y]) => [x / POSE_SCALE, y / POSE_SCALE]));
  }

  protected onResize(): void {
    this.aim();
  }

  private steadyTorso(): Vector3 {
    const { poses } = this.creature;
    const [index, reach] = [poseIndexAt(this.progress, poses.length), Math.ceil(STEADYING * poses.length)];
    const near = poses.slice(Math.max(0, index - reach), index + reach);
    const [x, z] = TORSO.map((at) => mean(near, ({ transforms }) => transforms[at])! / POSE_SCALE);
    return new Vector3(x, 0, z);
  }

  private aim(): void {
    const { camera, creature, progress } = this;
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const frame = this.frameElement.getBoundingClientRect();
    // A length of 1 at this distance spans one pixel.
    const focalLength = height / (2 * Math.tan(degToRad(camera.fov / 2)));
    const bodyReach = Math.max(...creature.body.parts.map(({ centre, size }) => Math.hypot(...centre) + size[0] / 2));
    const overhead = (focalLength * canvasBounds(creature.arena).width) / frame.width;
    const close = Math.min(overhead, (focalLength * CLOSE_SPAN * bodyReach) / Math.min(width, height));

    const [back, risen] = [smootherstep(progress, ...DRAWING_BACK), smootherstep(progress, ...RISING)];
    const distance = lerp(close, overhead * lerp(WIDE, 1, risen), back);
    const tilt = lerp(TILT.close, TILT.wide, back) * (1 - risen);
    const bearing = FIRST_BEARING * (1 - MathUtils.smoothstep(progress, -RISING[1] / 4, RISING[1]));
    const target = this.steadyTorso().multiplyScalar(1 - back);
    camera.position.setFromSphericalCoords(distance, tilt, bearing).add(target);
    camera.rotation.set(tilt - Math.PI / 2, bearing, 0, 'YXZ');
    Object.assign(camera, { near: distance / 10, far: distance + 100 });
    const [right, down] = [width / 2 - frame.x - frame.width / 2, height / 2 - frame.y - frame.height / 2];
    camera.setViewOffset(width, height, right, down, width, height);
  }
}
