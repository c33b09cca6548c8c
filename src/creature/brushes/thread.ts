import type { Limb } from './brush.js';

/** Marks lie this share of their radius apart, so that they read as one line, but never nearer than the least. */
const SPACING = { share: 0.2, least: 0.008 };

/** Lays an unbroken line of marks through the places that it is drawn to. */
export class Thread {
  private last: { x: number; y: number; radius: number } | undefined;

  drawTo(limb: Limb, x: number, y: number, radius: number): void {
    const from = this.last;
    const [across, down, growth] = from ? [x - from.x, y - from.y, radius - from.radius] : [0, 0, 0];
    const spacing = Math.max(SPACING.share * radius, SPACING.least);
    const count = from ? Math.floor((Math.sqrt(across * across + down * down) + 3 * Math.abs(growth)) / spacing) : 1;
    for (let left = count - 1; left >= 0; left--) {
      limb.dab(x - (across * left) / count, y - (down * left) / count, radius - (growth * left) / count);
    }
    if (count > 0) this.last = { x, y, radius };
  }

  break(limb: Limb): void {
    this.last = undefined;
    limb.lift();
  }
}
