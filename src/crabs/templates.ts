/** The settings that templates read. */
type Feeding = Record<'trenchLength' | 'growth' | 'gaps' | 'gapWidth' | 'burrowGap', number>;

/** How a crab's way of feeding differs from plain random trench length. */
export interface Template {
  /** The mean length of a trench, counted from 0. */
  meanLength(settings: Feeding, trench: number): number;
  /** Whether it leaves a pellet at this distance from the burrow. */
  laysAt(settings: Feeding, distance: number): boolean;
}

const rtl: Template = { meanLength: ({ trenchLength }) => trenchLength, laysAt: () => true };

/** The gaps are placed so that the bands of a trench of mean length are equally wide. */
function isBetweenGaps({ trenchLength, gaps, gapWidth }: Feeding, distance: number): boolean {
  const band = (trenchLength - gaps * gapWidth) / (gaps + 1);
  const ring = Math.min(Math.ceil(distance / (band + gapWidth)) - 1, gaps);
  return ring === gaps || distance - ring * (band + gapWidth) <= band;
}

/** Random trench length, growing trench length, concentric rings, and a burrow-to-trench gap. */
export const TEMPLATES = {
  rtl,
  gtl: { ...rtl, meanLength: ({ trenchLength, growth }, trench) => trenchLength + growth * trench },
  ccr: { ...rtl, laysAt: isBetweenGaps },
  btg: { ...rtl, laysAt: ({ burrowGap }, distance) => distance > burrowGap },
} satisfies Record<string, Template>;

export type TemplateName = keyof typeof TEMPLATES;

export const TEMPLATE_NAMES = Object.keys(TEMPLATES) as TemplateName[];
