import { fromHex } from '../drawing/colour.js';
import { type Bounds, type Drawing, type Hole, MOST_MARKS, MarkList, type Marks } from '../drawing/drawing.js';
import { Random } from '../math/random.js';
import { InputError } from '../settings/errors.js';
import { dig } from './burrow.js';
import { type Burrow, colourPellets, paletteOf } from './colouring.js';
import { Floor } from './floor.js';
import { halftone } from './halftone.js';
import type { CrabSettings } from './settings.js';
import { type Site, beachOf, chooseSites } from './sites.js';

/** The longer side of the pictures that the paper measures, and the size at which a pellet's pixels are counted. */
export const PAPER_SIDE = 512;
/** A hole's radius, in those of its crab's pellets. */
const HOLE_RADIUS = 2.7;

/** The box around the pellets' centres, at least 1 a side. */
function extentOf({ x, y }: Marks): Bounds {
  const [[left, width], [top, height]] = [x, y].map((values) => {
    let [least, most] = [values[0] ?? 0, values[0] ?? 0];
    for (let i = 1; i < values.length; i++) {
      if (values[i] < least) least = values[i];
      if (values[i] > most) most = values[i];
    }
    const span = Math.max(most - least, 1);
    return [(least + most - span) / 2, span];
  });
  return { left, top, width, height };
}

/** The window of this aspect, centred on `content`, of which the content fills this share. */
function frameAround(content: Bounds, { aspect, fill }: CrabSettings): Bounds {
  const height = Math.max(content.height, content.width / aspect) / fill;
  const width = height * aspect;
  return {
    left: content.left + (content.width - width) / 2,
    top: content.top + (content.height - height) / 2,
    width,
    height,
  };
}

/** About how many pellets plain trenches would hold. Gaps and neighbours make it fewer, and growth more. */
export function roughCount({ burrows, trenches, leastTrenches, trenchLength, pelletDistance }: CrabSettings): number {
  return Math.ceil((burrows * (Math.min(leastTrenches, trenches) + trenches) * trenchLength) / 2 / pelletDistance);
}

/** Algorithm 1, a burrow at a time. */
export class Colony {
  private readonly pellets: MarkList;
  private readonly burrows: Burrow[] = [];
  private readonly sites: Site[];
  private readonly floor: Floor | undefined;

  constructor(private readonly settings: CrabSettings) {
    // A colony far over the limit is refused at once, and one near it when it gets there.
    const count = roughCount(settings);
    if (count > MOST_MARKS * (settings.territorial ? 10 : 2)) {
      throw new InputError(
        `These settings ask for about ${Math.round(count / 1e6)} million pellets, but the limit is 20 million.`,
      );
    }
    this.pellets = new MarkList(2 * count);
    this.sites = chooseSites(settings);
    this.floor = settings.solid ? new Floor(settings, this.sites) : undefined;
  }

  get isComplete(): boolean {
    return this.burrows.length === this.sites.length;
  }

  /** Adds the next burrow, dug by `habits`. Each `attempt` at it has random draws of its own. */
  dig(habits: CrabSettings = this.settings, attempt: number = 0): void {
    const index = this.burrows.length;
    const from = this.pellets.length;
    const template = dig(
      this.sites[index],
      habits,
      Random.of(this.settings.seed, 'burrow', index, attempt),
      this.pellets,
      this.floor,
    );
    this.burrows.push({ template, from, to: this.pellets.length });
  }

  /** Takes back the last burrow. Drawings made since it was dug are spoilt. */
  undo(): void {
    this.pellets.length = this.burrows.pop()?.from ?? 0;
    this.floor?.keep(this.pellets.length);
  }

  /** Digs every burrow that is left. */
  complete(): this {
    while (!this.isComplete) this.dig();
    return this;
  }

  /** The colony so far, framed and coloured. */
  drawing(): Drawing {
    const { settings } = this;
    const { marks } = this.pellets;
    const bounds = frameAround(settings.layout === 'beach' ? beachOf(settings) : extentOf(marks), settings);
    const pixel = Math.max(bounds.width, bounds.height) / PAPER_SIDE;
    const radius = settings.pelletUnit === 'pixel' ? marks.radius.map((pixels) => pixels * pixel) : marks.radius;
    const colour = colourPellets(marks, this.burrows, bounds, settings);
    const drawing: Drawing = {
      bounds,
      background: fromHex(settings.background),
      blend: 'over',
      marks: { ...marks, radius, colour },
      ...(!settings.picture && {
        palette: paletteOf(settings),
        holes: this.holes(settings.pelletUnit === 'pixel' ? pixel : 1),
      }),
    };
    return settings.picture && settings.halftone ? { ...drawing, marks: halftone(drawing, settings.solid) } : drawing;
  }

  /** `unit` is that of a pellet's radius. */
  private holes(unit: number): Hole[] {
    return this.burrows.flatMap(({ from, to }, index) => {
      const { x, y, scale } = this.sites[index];
      return from < to ? [{ x, y, radius: HOLE_RADIUS * scale * this.settings.pelletRadius * unit, mark: from }] : [];
    });
  }
}
