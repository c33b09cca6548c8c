import { join } from 'node:path';
import { range } from 'd3-array';
import { html } from 'hono/html';
import type { CrabSettings } from '../crabs/settings.js';
import type { Datum } from '../figures/series.js';
import { meanEstimate } from '../math/statistics.js';
import { toCsv } from '../files/csv.js';
import { refuseFileAsFolder, refuseToOverwrite, writeWhole } from '../files/files.js';
import { Pool } from '../workers/pool.js';
import { type Markup, chartFigure, figureMaker, grid, page } from '../report/page.js';
import { draw } from '../recipe/draw.js';
import { crabFindings } from './crab-claims.js';
import {
  CRAB_MEASURES,
  type CrabMeasure,
  type CrabStudy,
  NOISES,
  SWEEPS,
  type Sample,
  planCrabStudy,
  studyRecipe,
  upper,
} from './crab-study.js';
import { type Sections, sectionsAsHtml, sectionsAsMarkdown } from './findings.js';

const AXES = { burrows: 'burrows', trenches: 'most trenches', pelletDistance: 'pellet distance' };
const FILES = ['report.html', 'findings.md', 'images.csv'];

const isGuided = ({ series }: Sample): boolean => CRAB_MEASURES.some((guide) => guide === series);

function dataOf(samples: Sample[], measure: CrabMeasure): Datum[] {
  return samples.map((sample) => {
    const { value, low, high } = meanEstimate(sample.scores.map((scores) => Number(scores[measure])));
    const series = `${isGuided(sample) ? 'guided by ' : ''}${upper(sample.series)}`;
    return { series, variant: `noise ${sample.noise}`, x: sample.value, y: value, low, high };
  });
}

function chartsOf(samples: Sample[], name: string, parameters: Sample['parameter'][]): Markup {
  const charts = CRAB_MEASURES.flatMap((measure) =>
    parameters.map((parameter) => {
      const data = dataOf(
        samples.filter((sample) => sample.parameter === parameter),
        measure,
      );
      return chartFigure(`${name}-${measure}-${parameter}`, {
        title: upper(measure),
        x: AXES[parameter],
        y: measure,
        width: 440,
        data,
      });
    }),
  );
  return grid(380, charts);
}

async function galleryOf(study: CrabStudy, pieces: Partial<CrabSettings>[]): Promise<Markup> {
  const figureOf = figureMaker(512);
  const figures: Markup[] = [];
  for (const [i, piece] of pieces.entries()) {
    const recipe = studyRecipe(study, i, {
      template: 'mixed',
      palette: ['#0a7ea4', '#3949ab', '#8e24aa', '#d81b60', '#f4511e', '#f9a825'],
      shading: 0.3,
      ...piece,
    });
    const caption = piece.guide ? `guided by ${upper(piece.guide)}` : `coloured by ${piece.colouring}`;
    figures.push(
      await figureOf(
        { recipe, drawing: await draw(recipe) },
        `${caption}, seed ${recipe.settings.seed}`,
        `A colony ${caption}`,
      ),
    );
  }
  return grid(380, figures);
}

async function pageOf(study: CrabStudy, samples: Sample[], findings: Sections): Promise<string> {
  const colourings = (['order', 'burrow', 'template'] as const).flatMap((colouring) =>
    range(3).map(() => ({ colouring })),
  );
  const guides = CRAB_MEASURES.flatMap((guide) =>
    range(2).map(() => ({ guide, burrows: 6, colouring: 'burrow' as const })),
  );
  return page(
    'The crab paper, reproduced',
    html`<p>
        Each point is the mean of ${study.images} images, cycling through ${study.hues} hues, with seed ${study.seed}.
        Bands and ± are 95% intervals.
      </p>
      ${sectionsAsHtml(findings)}
      <h2>Fig. 3: the measures against the design parameters</h2>
      ${chartsOf(
        samples.filter((sample) => !isGuided(sample)),
        'fig3',
        Object.keys(SWEEPS) as Sample['parameter'][],
      )}
      <h2>Fig. 4: guidance, and its cross-effects</h2>
      ${chartsOf(
        samples.filter(({ noise }) => noise === NOISES[0]),
        'fig4',
        ['burrows'],
      )}
      <h2>Fig. 5: Algorithm 1</h2>
      ${await galleryOf(study, colourings)}
      <h2>Fig. 6: Algorithm 2</h2>
      ${await galleryOf(study, guides)}`,
  );
}

/** Runs the crab paper's experiments, and writes a page, the findings, and the scores of every image. It returns the page's path. */
export async function reproduceCrabs(
  folder: string,
  study: CrabStudy,
  { workers, force, onTask }: { workers?: number; force?: boolean; onTask?: (count: number) => void } = {},
): Promise<string> {
  const [pagePath, findingsPath, imagesPath] = FILES.map((name) => join(folder, name));
  refuseFileAsFolder(folder);
  for (const name of FILES) refuseToOverwrite(join(folder, name), force);
  await using pool = new Pool(workers);
  const { samples, tasks } = planCrabStudy(study, pool);
  await Promise.all(tasks.map((task) => task().then(() => onTask?.(tasks.length))));

  const findings = crabFindings(samples);
  const records = samples.flatMap(({ scores, ...point }) =>
    scores.map((each, image) => ({ ...point, image, ...each })),
  );
  await writeWhole(imagesPath, toCsv(records));
  await writeWhole(findingsPath, sectionsAsMarkdown(findings));
  await writeWhole(pagePath, await pageOf(study, samples, findings));
  return pagePath;
}
