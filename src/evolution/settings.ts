import * as z from 'zod';
import { strayingSettings } from '../breeding/children.js';
import { bodySchema } from '../creature/body/bodies.js';
import { PICTURE_BRUSHES } from '../creature/brushes/brushes.js';
import { buildBody } from '../creature/buildable.js';
import {
  PAINTING_PRESETS,
  type PaintingPreset,
  defaultPaintingPreset,
  paintingPresetSetting,
  requireMatchingBrush,
} from '../creature/presets.js';
import { creatureSettings } from '../creature/settings.js';
import { TASTE_SCORE } from '../critic/goal.js';
import { scoresOfGoal, tasteSchema } from '../critic/taste.js';
import { aspectOf, photoSchema } from '../drawing/photo.js';
import { styleSettings } from '../media/style.js';
import { PAINTERS } from '../recipe/painters/painters.js';
import { type PluginId, pluginsFor } from '../recipe/plugins.js';
import { type CreatureRecipe, creatureRecipeSchema, partsOf } from '../recipe/recipe.js';
import { cmaSettings } from '../search/cma.js';
import type { Grid } from '../search/grid.js';
import { listOf } from '../settings/errors.js';
import { group, number, seed, wholeNumber } from '../settings/fields.js';
import { type Layer, settle } from '../settings/layers.js';
import { BRED_DESCRIPTORS, DESCRIPTOR_FORMS, USUAL_DESCRIPTORS, descriptorsSchema, readAxes } from './descriptors.js';
import { objectiveSchema, readObjective } from './objective.js';

/** What it takes to score a creature. */
export const scoringSettings = group({
  body: bodySchema.prefault('hexapod').describe(String(bodySchema.description)),
  ...creatureSettings.shape,
  objective: objectiveSchema.default('fitness'),
  taste: tasteSchema.optional().describe('a file from the command taste, to evolve for'),
  rollouts: wholeNumber(1, 64).default(1).describe('average the objective over this many starting poses'),
});

export type ScoringSettings = z.output<typeof scoringSettings>;

export const MOST_PICTURES = 64;
const SEARCHES = ['cma', 'archive'] as const;

/** The creatures of presets have few weights, so a small search serves. */
const PRESET_SEARCH = { population: 16, generations: 32, stepSize: 0.5 };

/** Every setting of a run. The defaults are the paper's experiment. */
export const evolutionSettings = group({
  ...scoringSettings.shape,
  ...styleSettings.shape,
  generations: wholeNumber(1, 1_000_000).default(350).describe('generations in all'),
  ...cmaSettings.shape,
  seed,
  freshPoses: z
    .boolean()
    .default(false)
    .describe('give each generation new starting poses, so that the search selects for skill and not for luck'),
  pictures: z
    .array(photoSchema)
    .min(1)
    .max(MOST_PICTURES)
    .optional()
    .describe('photos to take turns at; give --picture a folder of them'),
  evolveBody: z
    .boolean()
    .default(false)
    .describe('evolve the body too: its sizes, joints, limbs and where its brushes are'),
  breed: z
    .boolean()
    .default(false)
    .describe('breed whole styles in place of CMA-ES: gait, body, brush, coats, palette, medium and arena'),
  ...strayingSettings('creature').shape,
  from: creatureRecipeSchema
    .optional()
    .describe('a run or recipe whose champion to start from, with its body and settings'),
  audition: number(1, 3600)
    .optional()
    .describe('in early generations, let all paint only this many seconds, and only the best in full; try 30'),
  novelty: number(0, 1e6).default(0).describe("add this much of a painting's novelty, from 0 to 1, to its objective"),
  // A run says "own" if a program has passed a search to `evolve`. It is not for choosing.
  search: z
    .enum([...SEARCHES, 'own'], { error: listOf(SEARCHES) })
    .meta({ enum: [...SEARCHES] })
    .default('cma')
    .describe('seek the one best painting, or the best of every style (CMA-MAE)'),
  descriptors: descriptorsSchema
    .optional()
    .describe(
      `keep a map of styles by ${DESCRIPTOR_FORMS} (for the archive search: ${USUAL_DESCRIPTORS}, or in breeding ${BRED_DESCRIPTORS})`,
    ),
  cells: wholeNumber(2, 32).default(12).describe("the map's cells along each descriptor"),
  learningRate: number(0, 1).default(0.1).describe('how soon the archive search tires of a cell'),
  roaming: number(0, 100).default(1).describe('how strongly the archive search is drawn across its map'),
}).superRefine(
  (settings, context) => {
    const { audition, seconds, search, descriptors, breed } = settings;
    const refuse = (key: keyof typeof settings, message: string): void => {
      if (settings[key]) context.addIssue({ code: 'custom', input: settings[key], path: [key], message });
    };
    if (breed) for (const key of ['audition', 'evolveBody', 'pictures'] as const) refuse(key, 'left out in breeding');
    else refuse('lock', 'left out unless the run breeds');
    if (Number(audition) >= seconds) refuse('audition', `less than the ${seconds} seconds of a whole painting`);
    if (search === 'archive' || descriptors) {
      refuse('audition', 'left out when a map of styles is kept, which needs whole paintings');
    }
  },
  { when: ({ issues }) => issues.length === 0 },
);

export type EvolutionSettings = z.output<typeof evolutionSettings>;

/** The settings that a run takes over from the champion that it starts from, unless they are given. */
function inheritedFrom({ body, settings, style }: CreatureRecipe): Partial<EvolutionSettings> {
  return { body, ...settings, ...style };
}

/** Whoever gives a taste and no objective wants that taste. */
export function aimedAtTaste(layer: Layer): Layer {
  const { taste, objective = TASTE_SCORE }: Record<string, unknown> = { ...layer.values };
  return taste ? { ...layer, values: { ...layer.values, objective } } : layer;
}

/** A new run's settings from some layers, over the preset and the champion that they name. Its body must be one that can be built. */
export function settleRun(layers: Layer[]): EvolutionSettings {
  const {
    from: given,
    picture,
    pictures,
    brush,
    breed,
    preset: named,
  } = settle(
    z
      .object({ ...paintingPresetSetting.shape, ...evolutionSettings.shape })
      .pick({ preset: true, from: true, picture: true, pictures: true, brush: true, breed: true }),
    layers,
  );
  // A picture asks for a portraitist, unless the brush is one already.
  const isPortrait =
    (picture ?? pictures) && ![brush, given?.settings.brush].some((each) => PICTURE_BRUSHES.includes(String(each)));
  const name = named ?? (isPortrait || (breed && !given) ? defaultPaintingPreset(Boolean(isPortrait)) : undefined);
  // Breeding takes small steps, so it starts from a creature that can paint already.
  const from = given ?? (breed && name ? creatureRecipeSchema.parse(PAINTERS[name]) : undefined);
  const preset: PaintingPreset | undefined = name && PAINTING_PRESETS[name];
  const settings = settle(evolutionSettings, [
    { values: preset?.animal },
    { values: from && { ...inheritedFrom(from), from } },
    { values: preset && { ...preset.settings, ...preset.style, ...PRESET_SEARCH, objective: preset.objective } },
    { values: breed ? {} : { generations: preset?.generations, ...preset?.practice } },
    { values: { aspect: picture && aspectOf(picture) } },
    ...layers.map(aimedAtTaste).map((layer) => ({ ...layer, values: { ...layer.values, preset: undefined } })),
  ]);
  requireMatchingBrush(settings, (settings.picture ?? settings.pictures) !== undefined);
  readObjective(settings.objective, settings.taste);
  buildBody(settings.body, settings);
  return settings;
}

/** The map of styles that a run keeps, if it does. */
export function gridOf({ search, descriptors, cells, breed }: EvolutionSettings): Grid | undefined {
  return descriptors || search === 'archive'
    ? { axes: readAxes(descriptors ?? (breed ? BRED_DESCRIPTORS : USUAL_DESCRIPTORS)), side: cells }
    : undefined;
}

/** Whether a run's paintings have a medium, so that it ends with a print. */
export function hasPrint({ medium, breed }: EvolutionSettings): boolean {
  return breed || medium !== undefined;
}

/** Those settings that are not at their defaults. */
export function unusualSettings(settings: EvolutionSettings): Partial<EvolutionSettings> {
  const usual: Record<string, unknown> = evolutionSettings.parse({ seed: settings.seed });
  return Object.fromEntries(
    Object.entries(settings).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(usual[key])),
  );
}

/** The plugins that it takes to score a creature, or to do a run, if there are any. */
export function pluginsOfRun(
  settings: ScoringSettings & Partial<EvolutionSettings>,
  moreScores: string[] = [],
): PluginId[] | undefined {
  const { objective, descriptors, from, medium } = settings;
  const score = [
    ...moreScores,
    ...scoresOfGoal(objective, settings.taste),
    ...readAxes(descriptors ?? '').map(({ name }) => name),
  ];
  const [own, earlier] = [partsOf(settings), partsOf(from?.settings ?? settings)];
  return pluginsFor({
    brush: [...own.brush, ...earlier.brush],
    policy: [...own.policy, ...earlier.policy],
    score,
    medium,
  });
}
