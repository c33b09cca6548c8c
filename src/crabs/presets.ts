import * as z from 'zod';
import { isTasteGoal } from '../critic/goal.js';
import { aspectOf } from '../drawing/photo.js';
import type { Style } from '../media/style.js';
import { keyOf } from '../settings/fields.js';
import { type Layer, settle } from '../settings/layers.js';
import { type CrabSettings, crabSettings } from './settings.js';

/** Settings that differ from the paper's. */
export type Preset = Omit<z.input<typeof crabSettings>, 'seed'>;

const IN_SAND: Preset = { template: 'mixed', pelletUnit: 'sand', drift: 0 };

export const PRESETS = {
  nocturne: {
    ...IN_SAND,
    burrows: 9,
    spread: 24,
    spacing: 33,
    scaleVariety: 1.3,
    trenches: 60,
    leastTrenches: 38,
    leastSweep: 230,
    trenchLength: 27,
    lengthVariance: 2,
    growth: 0.45,
    gapWidth: 3,
    pelletDistance: 0.55,
    noise: 0.03,
    pelletRadius: 0.44,
    pelletVariety: 1.4,
    pelletTaper: -0.45,
    palette: 'dusk',
    background: '#0b0d14',
    colouring: 'template',
    shading: 0.32,
    speckle: 0.02,
    fill: 0.9,
  },
  paper: {},
  shore: {
    ...IN_SAND,
    layout: 'beach',
    burrows: 34,
    spacing: 36,
    territorial: true,
    scaleVariety: 1.3,
    trenches: 52,
    leastTrenches: 34,
    leastSweep: 250,
    trenchLength: 28,
    growth: 0.3,
    gapWidth: 2.5,
    burrowGap: 6,
    pelletDistance: 1,
    noise: 0.025,
    pelletRadius: 0.62,
    pelletVariety: 1.3,
    pelletTaper: -0.5,
    palette: 'sand',
    background: '#eadfc6',
    colouring: 'burrow',
    shading: 0.2,
    fill: 1.04,
  },
  tide: {
    ...IN_SAND,
    layout: 'beach',
    burrows: 240,
    spacing: 27,
    scaleVariety: 1.7,
    trenches: 30,
    leastTrenches: 18,
    leastSweep: 230,
    trenchLength: 19,
    growth: 0.4,
    gaps: 2,
    gapWidth: 3,
    burrowGap: 6,
    pelletDistance: 1.4,
    noise: 0.02,
    pelletRadius: 0.75,
    pelletVariety: 1.3,
    pelletTaper: -0.5,
    palette: 'lagoon',
    background: '#061726',
    colouring: 'order',
    shading: 0.3,
    speckle: 0.03,
    aspect: 1.5,
    fill: 1.03,
  },
  ember: {
    ...IN_SAND,
    template: 'gtl',
    burrows: 3,
    spread: 16,
    spacing: 30,
    trenches: 150,
    leastTrenches: 110,
    leastSweep: 330,
    trenchLength: 8,
    lengthVariance: 3,
    growth: 0.42,
    pelletDistance: 0.3,
    noise: 0.03,
    pelletRadius: 0.26,
    pelletVariety: 1.5,
    pelletTaper: 0.4,
    palette: 'ember',
    background: '#140609',
    colouring: 'order',
    shading: 0.15,
    opacity: 0.85,
    fill: 0.92,
  },
  blossom: {
    ...IN_SAND,
    layout: 'beach',
    burrows: 16,
    spacing: 36,
    scaleVariety: 1.7,
    trenches: 40,
    leastTrenches: 22,
    leastSweep: 360,
    trenchLength: 24,
    growth: 0.3,
    gapWidth: 2.5,
    burrowGap: 6,
    pelletDistance: 1.5,
    noise: 0.015,
    pelletRadius: 1.05,
    pelletVariety: 1.25,
    pelletTaper: -0.8,
    palette: 'blossom',
    background: '#fbf6ec',
    colouring: 'burrow',
    shading: 0.15,
    speckle: 0.14,
    opacity: 0.88,
    fill: 1.05,
  },
  etching: {
    ...IN_SAND,
    burrows: 6,
    spread: 24,
    spacing: 32,
    territorial: true,
    trenches: 110,
    leastTrenches: 70,
    leastSweep: 280,
    trenchLength: 32,
    lengthVariance: 1.5,
    growth: 0.15,
    gaps: 4,
    gapWidth: 2,
    pelletDistance: 0.6,
    noise: 0.008,
    pelletRadius: 0.33,
    pelletVariety: 1.25,
    pelletTaper: -0.6,
    palette: 'indigo',
    background: '#f7f3ea',
    colouring: 'burrow',
    fill: 0.84,
  },
  pointillist: {
    ...IN_SAND,
    template: 'rtl',
    layout: 'beach',
    burrows: 170,
    spacing: 17,
    trenches: 44,
    leastTrenches: 36,
    leastSweep: 360,
    trenchLength: 24,
    pelletDistance: 2.1,
    noise: 0.02,
    pelletRadius: 1.05,
    pelletVariety: 1.2,
    pelletTaper: -0.3,
    palette: 'dusk',
    background: '#f3ecdc',
    colouring: 'order',
    speckle: 0.8,
    halftone: true,
    fill: 1.03,
  },
  beach: {
    ...IN_SAND,
    layout: 'beach',
    burrows: 7,
    spacing: 38,
    relaxation: 1,
    territorial: true,
    scaleVariety: 1.25,
    trenches: 52,
    leastTrenches: 34,
    leastSweep: 300,
    trenchLength: 33,
    growth: 0.1,
    gaps: 4,
    gapWidth: 3.3,
    burrowGap: 6,
    curl: 55,
    meander: 0.9,
    unevenness: 0.5,
    ragged: 0.6,
    heaping: 0.22,
    clearing: 3.4,
    solid: true,
    lane: 0.8,
    pelletDistance: 0.22,
    noise: 0.02,
    pelletRadius: 0.44,
    pelletVariety: 1.25,
    pelletTaper: -0.12,
    palette: ['#dcc39e', '#d4ba94', '#e0c9a5'],
    background: '#b8a07e',
    colouring: 'burrow',
    shading: 0.04,
    aspect: 1.414,
    fill: 1.02,
  },
  galaxy: {
    ...IN_SAND,
    template: 'rtl',
    layout: 'beach',
    burrows: 5,
    spacing: 48,
    relaxation: 1,
    scaleVariety: 1.5,
    trenches: 22,
    leastTrenches: 13,
    leastSweep: 360,
    trenchLength: 33,
    lengthVariance: 6,
    curl: 320,
    meander: 0.5,
    unevenness: 0.4,
    ragged: 0.8,
    heaping: 0.5,
    clearing: 2,
    solid: true,
    lane: 0.5,
    pelletDistance: 0.06,
    noise: 0.01,
    pelletRadius: 0.62,
    pelletVariety: 1.3,
    pelletTaper: 0.75,
    palette: ['#fff3d6', '#f5bd4f', '#ea8236', '#f7dc9c', '#7fd0d0'],
    background: '#1a1f2b',
    colouring: 'burrow',
    shading: 0.06,
    speckle: 0.06,
    fill: 0.86,
  },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;

const STYLES: Partial<Record<PresetName, Style>> = { beach: { medium: 'sand' }, galaxy: { medium: 'sand' } };

/** The style that a preset is meant to be seen in, if it has one. */
export function presetStyle(name: PresetName | undefined): Style | undefined {
  return name && STYLES[name];
}

export const presetSetting = z.object({
  preset: keyOf(PRESETS)
    .optional()
    .describe('the settings to start from: nocturne by default, or pointillist with a picture'),
});

/** A photo asks for the preset that covers the frame. */
export function defaultPreset(hasPicture: boolean): PresetName {
  return hasPicture ? 'pointillist' : 'nocturne';
}

/** The settings that a piece starts from. A photo gives the frame its own aspect. */
export function presetFor(name: PresetName | undefined, picture?: { width: number; height: number }): Preset {
  const preset = PRESETS[name ?? defaultPreset(picture !== undefined)];
  return picture ? { ...preset, aspect: aspectOf(picture) } : preset;
}

const TASTE_LOOKAHEAD = 4;

/** A colony's settings from some layers, over the preset that they name. */
export function settleCrabs(layers: Layer[]): CrabSettings {
  const { shape } = crabSettings;
  const { preset, picture, guide } = settle(
    presetSetting.extend({ picture: shape.picture, guide: shape.guide }),
    layers,
  );
  // Algorithm 2 first measures hundreds of colonies, which is slow with all that a taste looks at.
  const lookahead = isTasteGoal(guide) ? TASTE_LOOKAHEAD : undefined;
  const rest = layers.map((layer) => ({ ...layer, values: { ...layer.values, preset: undefined } }));
  const { taste, ...settings } = settle(crabSettings, [
    { values: presetFor(preset, picture) },
    { values: { lookahead } },
    ...rest,
  ]);
  // A taste that only ranks pictures is no part of their recipes.
  return isTasteGoal(guide) ? { ...settings, taste } : settings;
}
