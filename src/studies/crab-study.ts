// The crab paper's experiments: Fig. 3 varies Algorithm 1's parameters, and Fig. 4 guides it.
import { range } from 'd3-array';
import type { CrabSettings } from '../crabs/settings.js';
import { TEMPLATE_NAMES, type TemplateName } from '../crabs/templates.js';
import type { Scores } from '../critic/measure.js';
import { fromHue, toHex } from '../drawing/colour.js';
import { Random } from '../math/random.js';
import type { Pool } from '../workers/pool.js';
import { type CrabRecipe, crabRecipe } from '../recipe/recipe.js';

export const CRAB_MEASURES = ['bfl', 'rrz', 'frd', 'frd_boundary'] as const;
export const NOISES = [0.3, 0.8];
export const MOST_BURROWS = 10;

/** The paper's ranges. Each holds the default value. */
export const SWEEPS = {
  burrows: range(2, MOST_BURROWS + 1),
  trenches: range(20, 101, 10),
  pelletDistance: [0.05, 0.1, 0.15, 0.25, 0.4, 0.55, 0.7, 0.85, 1],
};

export type CrabMeasure = (typeof CRAB_MEASURES)[number];
export type Parameter = keyof typeof SWEEPS;

/** The scores of every image at one point. Image i has the same seed and hue at every point. */
export interface Sample {
  /** A template, or the measure that guided. */
  series: TemplateName | CrabMeasure;
  noise: number;
  parameter: Parameter;
  value: number;
  scores: Scores[];
}

export interface CrabStudy {
  seed: number;
  images: number;
  hues: number;
}

export const FULL_CRAB_STUDY = { images: 100, hues: 70 };
export const QUICK_CRAB_STUDY = { images: 2, hues: 1 };

export function studyRecipe({ seed, hues }: CrabStudy, image: number, changes: Partial<CrabSettings>): CrabRecipe {
  const hue = toHex(fromHue(Random.of(seed, 'study hue', image % hues).uniform(0, 360)));
  return crabRecipe({
    preset: 'paper',
    palette: [hue],
    seed: Random.of(seed, 'study image', image).integer(0, 1e9),
    ...changes,
  });
}

type Task = () => Promise<unknown>;

/** The study's samples, and the tasks that fill them. */
export function planCrabStudy(study: CrabStudy, pool: Pool): { samples: Sample[]; tasks: Task[] } {
  const images = range(study.images);
  const swept = (Object.keys(SWEEPS) as Parameter[]).flatMap((parameter) =>
    NOISES.flatMap((noise) =>
      TEMPLATE_NAMES.flatMap((series) =>
        SWEEPS[parameter].map((value) => ({ series, noise, parameter, value, scores: [] as Scores[] })),
      ),
    ),
  );
  const sweeping = swept.map((sample) => async () => {
    const recipes = images.map((image) =>
      studyRecipe(study, image, { template: sample.series, noise: sample.noise, [sample.parameter]: sample.value }),
    );
    sample.scores = (await pool.run('measureColonies', { recipes, measures: CRAB_MEASURES })).flat();
  });

  // A guided colony is measured as it grows. Its look-up table depends on its hue, so one task takes one hue's images.
  const guided = CRAB_MEASURES.flatMap((series) =>
    SWEEPS.burrows.map((value): Sample => ({ series, noise: NOISES[0], parameter: 'burrows', value, scores: [] })),
  );
  const guiding = range(study.hues).flatMap((hue) =>
    CRAB_MEASURES.map((guide) => async () => {
      const own = range(hue, study.images, study.hues);
      const recipes = own.map((image) =>
        studyRecipe(study, image, { template: 'mixed', burrows: MOST_BURROWS, guide }),
      );
      const growth = await pool.run('measureColonies', { recipes, measures: CRAB_MEASURES, eachBurrow: true });
      for (const { value, scores } of guided.filter(({ series }) => series === guide)) {
        own.forEach((image, i) => (scores[image] = growth[i][value - 1]));
      }
    }),
  );
  // Mixed, so that the time left is estimated well.
  return { samples: [...swept, ...guided], tasks: Random.of('order').shuffled([...sweeping, ...guiding]) };
}

/** A template or a measure, as the paper writes it. */
export function upper(name: string): string {
  return name === 'frd_boundary' ? 'boundary FRD' : name.toUpperCase();
}
