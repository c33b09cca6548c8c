import { along, fromHex, fromHue, lightnessOf, mix } from '../drawing/colour.js';
import { BLACK, type Bounds, type Colour, type Marks, WHITE } from '../drawing/drawing.js';
import { ANY_HUE } from '../drawing/palettes.js';
import { Random } from '../math/random.js';
import { photoColours } from '../drawing/photo.js';
import type { CrabSettings } from './settings.js';
import { TEMPLATE_NAMES, type TemplateName } from './templates.js';

/** A burrow's pellets change colour in this many steps, too fine to see. */
const TONES = 48;
const TINGE = 0.28;

/** A burrow's template, and the pellets from `from` up to `to` that are its own. */
export interface Burrow {
  template: TemplateName;
  from: number;
  to: number;
}

/** Gives a burrow's colour at a share of the way through its pellets. */
type Tint = (burrow: Burrow, index: number) => (share: number) => Colour;

/** The paper's three ways of colouring. */
const COLOURINGS: Record<CrabSettings['colouring'], (palette: Colour[], random: Random, pellets: number) => Tint> = {
  order:
    (palette, _, pellets) =>
    ({ from, to }) =>
    (share) =>
      along(palette, (from + share * (to - from)) / pellets),
  burrow(palette, random) {
    const dealt = random.shuffled(palette);
    return (_, index) => () => dealt[index % dealt.length];
  },
  template(palette, random) {
    const quarters = random.shuffled(TEMPLATE_NAMES);
    return ({ template }) => {
      const colour = along(palette, (quarters.indexOf(template) + random.uniform()) / quarters.length);
      return () => colour;
    };
  },
};

export function paletteOf({ palette, seed }: CrabSettings): Colour[] {
  return palette === ANY_HUE ? [fromHue(Random.of(seed, 'hue').uniform(0, 360))] : palette.map(fromHex);
}

function shaded(colour: Colour, shading: number, share: number): Colour {
  return mix(colour, share < 0.5 ? WHITE : BLACK, shading * Math.abs(2 * share - 1));
}

/** A photo's colour with a touch of another hue at the same lightness, which enlivens the photo and does not hide it. */
function tinged(colour: Colour, hue: Colour): Colour {
  const [own, wanted] = [lightnessOf(hue), lightnessOf(colour)];
  const matched = wanted < own ? mix(hue, BLACK, 1 - wanted / own) : mix(hue, WHITE, (wanted - own) / (255.01 - own));
  return mix(colour, matched, TINGE);
}

/** The colour of every pellet. */
export function colourPellets({ x, y }: Marks, burrows: Burrow[], frame: Bounds, settings: CrabSettings): Uint32Array {
  const { picture, shading, speckle, seed } = settings;
  const palette = paletteOf(settings);
  const colours = new Uint32Array(x.length);

  if (picture) {
    const colourAt = photoColours(picture, settings.aspect);
    for (let i = 0; i < x.length; i++) {
      colours[i] = colourAt((x[i] - frame.left) / frame.width, (y[i] - frame.top) / frame.height);
    }
  } else {
    const tintOf = COLOURINGS[settings.colouring](palette, Random.of(seed, 'colours'), x.length);
    burrows.forEach((burrow, index) => {
      const tint = tintOf(burrow, index);
      const count = burrow.to - burrow.from;
      const tones = Math.min(TONES, count);
      const startOf = (tone: number): number => burrow.from + Math.floor((count * tone) / tones);
      for (let tone = 0; tone < tones; tone++) {
        const share = (tone + 0.5) / tones;
        colours.fill(shaded(tint(share), shading, share), startOf(tone), startOf(tone + 1));
      }
    });
  }

  const random = Random.of(seed, 'speckles');
  const alpha = Math.round(settings.opacity * 255);
  for (let i = 0; i < colours.length; i++) {
    if (speckle > 0 && random.uniform() < speckle) {
      colours[i] = picture ? tinged(colours[i], random.pick(palette)) : random.pick(palette);
    }
    colours[i] = (colours[i] & ~255) | alpha;
  }
  return colours;
}
