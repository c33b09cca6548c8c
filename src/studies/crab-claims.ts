// The crab paper's claims (its sections 3.2 and 3.3), each tested on differences between images of one seed and hue.
import { TEMPLATE_NAMES } from '../crabs/templates.js';
import { mean } from '../math/functions.js';
import { type Estimate, meanEstimate } from '../math/statistics.js';
import { type CrabMeasure, MOST_BURROWS, NOISES, type Parameter, SWEEPS, type Sample, upper } from './crab-study.js';
import { type Finding, type Sections, allAboveZero, allWithin, opposite } from './findings.js';

/** A difference under this share of a measure's mean counts as none. */
const NEGLIGIBLE = 0.05;
const DEFAULTS = { noise: NOISES[0], parameter: 'burrows', value: 3 } as const;
const WORDS: Record<Parameter, string> = {
  burrows: 'the number of burrows',
  trenches: 'the most trenches',
  pelletDistance: 'the pellet distance',
};

type Where = Partial<Omit<Sample, 'scores'>>;
/** For each image, a measure's mean over the samples at a place: over all four templates, unless a series is named. */
type Reader = (measure: CrabMeasure, where?: Where) => number[];

function readerOf(samples: Sample[]): Reader {
  return (measure, where) => {
    const { series, noise, parameter, value } = { ...DEFAULTS, ...where };
    const names: string[] = series ? [series] : TEMPLATE_NAMES;
    const found = samples.filter(
      (sample) =>
        names.includes(sample.series) &&
        sample.noise === noise &&
        sample.parameter === parameter &&
        sample.value === value,
    );
    return found[0].scores.map((_, image) => mean(found.map(({ scores }) => Number(scores[image][measure]))));
  };
}

const minus = (a: number[], b: number[]): Estimate => meanEstimate(a.map((value, i) => value - b[i]));
const figure = (values: number[]): string => mean(values).toFixed(3);
const interval = ({ value, high }: Estimate): string =>
  `${value > 0 ? '+' : ''}${value.toFixed(3)} ± ${(high - value).toFixed(3)}`;

function byTemplate(read: Reader, measure: CrabMeasure, where?: Where): string {
  return TEMPLATE_NAMES.map((series) => `${upper(series)} ${figure(read(measure, { ...where, series }))}`).join(', ');
}

function trend(read: Reader, measure: CrabMeasure, parameter: Parameter): Finding {
  const [first, last] = [0, -1].map((end) => read(measure, { parameter, value: SWEEPS[parameter].at(end) }));
  const rises = parameter === 'pelletDistance';
  return {
    claim: `${upper(measure)} ${rises ? 'rises' : 'falls'} with ${WORDS[parameter]}`,
    ours: `${figure(first)} to ${figure(last)} (${interval(minus(last, first))})`,
    verdict: allAboveZero([rises ? minus(last, first) : minus(first, last)]),
  };
}

function noiseEffect(read: Reader, measure: CrabMeasure, matters: boolean): Finding {
  const [quiet, noisy] = NOISES.map((noise) => read(measure, { noise }));
  const negligible = allWithin([minus(noisy, quiet)], NEGLIGIBLE * mean(quiet));
  return {
    claim: `The noise level ${matters ? 'clearly moves' : 'barely moves'} ${upper(measure)}`,
    ours: `${figure(quiet)} to ${figure(noisy)} (${interval(minus(noisy, quiet))})`,
    verdict: matters ? opposite(negligible) : negligible,
  };
}

function templatesDiffer(read: Reader, measure: CrabMeasure): Finding {
  const differences = TEMPLATE_NAMES.flatMap((a, i) =>
    TEMPLATE_NAMES.slice(0, i).map((b) => minus(read(measure, { series: a }), read(measure, { series: b }))),
  );
  return {
    claim: `The templates differ in ${upper(measure)}`,
    ours: byTemplate(read, measure),
    verdict: opposite(allWithin(differences, NEGLIGIBLE * mean(read(measure)))),
  };
}

function highest(read: Reader, measure: CrabMeasure, series: Sample['series']): Finding {
  const leads = TEMPLATE_NAMES.filter((other) => other !== series).map((other) =>
    minus(read(measure, { series }), read(measure, { series: other })),
  );
  return {
    claim: `${upper(series)} has the highest ${upper(measure)}`,
    ours: byTemplate(read, measure),
    verdict: allAboveZero(leads),
  };
}

function ringsCross(read: Reader, measure: CrabMeasure): Finding {
  const [near, far] = [0, -1].map((end) => {
    const where = { parameter: 'pelletDistance', value: SWEEPS.pelletDistance.at(end) } as const;
    return minus(read(measure, { ...where, series: 'ccr' }), read(measure, { ...where, series: 'rtl' }));
  });
  const flipped = far.value * near.value < 0;
  const isClear = [near, far].every(({ low, high }) => low * high > 0);
  return {
    claim: `In ${upper(measure)}, CCR's curve crosses the others as the pellet distance grows`,
    ours: `CCR minus RTL goes from ${interval(near)} to ${interval(far)}`,
    verdict: !isClear ? 'unclear' : flipped ? 'holds' : 'does not hold',
  };
}

function gapChangesNothing(read: Reader, frd: CrabMeasure): Finding {
  const [plain, gapped] = (['rtl', 'btg'] as const).map((series) => read(frd, { series }));
  return {
    claim: `RTL and BTG have almost the same ${upper(frd)}`,
    ours: `${figure(plain)} and ${figure(gapped)} (${interval(minus(gapped, plain))})`,
    verdict: allWithin([minus(gapped, plain)], NEGLIGIBLE * mean(plain)),
  };
}

function guidance(read: Reader, measure: CrabMeasure, rivals: Sample['series'][], raises: boolean): Finding {
  const at = (series: Sample['series']): number[] => read(measure, { series, value: MOST_BURROWS });
  return {
    claim: `Guiding by ${upper(measure)} ${raises ? 'raises it above' : 'lowers it below'} ${rivals.map(upper).join(', ')}`,
    ours: `guided ${figure(at(measure))}; ${byTemplate(read, measure, { value: MOST_BURROWS })}`,
    verdict: allAboveZero(
      rivals.map((rival) => (raises ? minus(at(measure), at(rival)) : minus(at(rival), at(measure)))),
    ),
  };
}

function crossEffects(read: Reader, measure: CrabMeasure, frd: CrabMeasure = 'frd'): Finding {
  const guides = ['bfl', 'rrz', frd] as const;
  const at = (series: CrabMeasure): number[] => read(measure, { series, value: MOST_BURROWS });
  return {
    claim: `Whichever measure guides, ${upper(measure)} comes out much the same`,
    ours: guides.map((guide) => `by ${upper(guide)} ${figure(at(guide))}`).join(', '),
    verdict: allWithin(
      guides.map((guide) => minus(at(guide), at(measure))),
      NEGLIGIBLE * mean(at(measure)),
    ),
  };
}

export function crabFindings(samples: Sample[]): Sections {
  const read = readerOf(samples);
  const aboutFrd = (frd: CrabMeasure): Finding[] => [
    gapChangesNothing(read, frd),
    noiseEffect(read, frd, false),
    highest(read, frd, 'gtl'),
    guidance(read, frd, TEMPLATE_NAMES, true),
    crossEffects(read, frd, frd),
  ];
  return {
    "The paper's claims": [
      ...(['bfl', 'rrz'] as const).flatMap((measure) => [
        ...(Object.keys(SWEEPS) as Parameter[]).map((parameter) => trend(read, measure, parameter)),
        templatesDiffer(read, measure),
        noiseEffect(read, measure, true),
        ringsCross(read, measure),
      ]),
      highest(read, 'bfl', 'btg'),
      highest(read, 'rrz', 'rtl'),
      guidance(read, 'bfl', ['rtl', 'gtl', 'ccr'], true),
      guidance(read, 'rrz', TEMPLATE_NAMES, false),
      crossEffects(read, 'bfl'),
      crossEffects(read, 'rrz'),
      ...aboutFrd('frd'),
    ],
    'Its claims about FRD, if boxes count the boundary': aboutFrd('frd_boundary'),
  };
}
