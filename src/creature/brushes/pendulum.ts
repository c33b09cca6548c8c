import { STEPS_PER_SECOND } from '../world/world.js';
import type { Limb } from './brush.js';

const SUBSTEPS = 2;
const WARMING_RADIANS = 4.5;
/** The pressure is averaged over about this long, which is enough to lose the tremor of the gait. */
const SETTLING_SECONDS = 0.4;

/** A tip that hangs from a limb, and follows it as a damped oscillator: a'' = w²(limb - a) - 2 z w a'. */
export class Pendulum {
  x: number = NaN;
  y: number = NaN;
  velocityX: number = 0;
  velocityY: number = 0;
  speed: number = 0;
  /** The limb's, smoothed. */
  pressure: number = 0;
  private age: number = 0;

  constructor(
    private readonly swing: number,
    private readonly damping: number,
    private readonly reach: number = 1,
  ) {}

  /** Whether it has swung long enough, since the creature was set down, to have found its rhythm. */
  get isUnderWay(): boolean {
    return this.age * this.swing > WARMING_RADIANS;
  }

  /** To be called after each step of the physics. */
  follow({ x, y, torsoX, torsoY, pressure }: Limb): void {
    const { swing: w, damping: z, reach } = this;
    const [heldX, heldY] = [torsoX + reach * (x - torsoX), torsoY + reach * (y - torsoY)];
    const seconds = 1 / (STEPS_PER_SECOND * SUBSTEPS);
    if (Number.isNaN(this.x)) [this.x, this.y] = [heldX, heldY];
    for (let step = 0; step < SUBSTEPS; step++) {
      this.velocityX += (w * w * (heldX - this.x) - 2 * z * w * this.velocityX) * seconds;
      this.velocityY += (w * w * (heldY - this.y) - 2 * z * w * this.velocityY) * seconds;
      this.x += this.velocityX * seconds;
      this.y += this.velocityY * seconds;
    }
    this.age += 1 / STEPS_PER_SECOND;
    this.speed = Math.sqrt(this.velocityX * this.velocityX + this.velocityY * this.velocityY);
    this.pressure += (pressure - this.pressure) / (SETTLING_SECONDS * STEPS_PER_SECOND);
  }
}
