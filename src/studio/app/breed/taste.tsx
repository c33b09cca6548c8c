import { keepPreviousData, useQuery } from '@tanstack/preact-query';
import type { JSX } from 'preact/jsx-runtime';
import type { BroodSettings } from '../../../breeding/brood.js';
import type { Lesson } from '../../../critic/learning.js';
import type { Taste } from '../../../critic/taste.js';
import { settleRun } from '../../../evolution/settings.js';
import { drawSeed } from '../../../settings/fields.js';
import { Notice } from '../parts/notice.js';
import { save } from '../parts/save.js';
import { goTo } from '../place.js';
import { address, ask } from '../server.js';
import { useAction } from '../work.js';
import { type NamedFamily, askMember } from './family.js';

const RUN = { breed: true, population: 12, generations: 20 };
/** Crabs have no runs, so the taste picks for so many broods of the family. */
const BROODS_BY_TASTE = 5;

interface TasteProps {
  family: NamedFamily;
  /** The member that a run starts from. */
  from?: string;
  settings?: BroodSettings;
  /** Has the taste pick for so many broods. */
  onBreed: (broods: number) => Promise<void>;
}

function inWords(lesson?: Lesson | null): string {
  if (!lesson) return 'Your picks teach a taste, once you have bred from a few broods.';
  const { taste, r, pictures } = lesson;
  return taste
    ? `It predicts your picks better than chance (r = ${r.toFixed(2)}, from ${pictures} pictures).`
    : `After ${pictures} pictures, it predicts your picks no better than chance yet.`;
}

/** What the picks have taught, and what can be done with it. */
export function TastePanel({ family, from, settings, onBreed }: TasteProps): JSX.Element {
  const { data: lesson, error: unlearnt } = useQuery({
    queryKey: ['lesson', family.name, family.seed, family.broods.length],
    queryFn: () => ask<Lesson | null>(address('/api/family/lesson', { family: family.name })),
    enabled: !family.isBusy,
    placeholderData: keepPreviousData,
  });
  const taste = lesson?.taste;
  const { act, busy, error } = useAction();

  async function goOn(learnt: Taste, { stray, lock }: BroodSettings): Promise<void> {
    if (family.artist === 'crabs') return onBreed(BROODS_BY_TASTE);
    const { recipe } = await askMember(family.name, from!);
    const run = settleRun([{ values: { ...RUN, from: recipe, taste: learnt, stray, lock, seed: drawSeed() } }]);
    goTo('runs', { run: (await ask<{ id: string }>('/api/runs', { settings: run })).id });
  }

  return (
    <section class="taste" aria-label="Your taste">
      <h3>Your taste</h3>
      <p class="quiet" role="status">
        {inWords(lesson)}
      </p>
      <div class="choices">
        <button
          type="button"
          disabled={!taste || !settings || busy || family.isBusy}
          onClick={() => act(() => goOn(taste!, settings!))}
        >
          Go on without me
        </button>
        <button
          type="button"
          disabled={!taste}
          onClick={() => save(new Blob([JSON.stringify(taste, null, 2)]), 'taste.json')}
        >
          Save the taste
        </button>
      </div>
      <Notice error={error ?? unlearnt?.message} />
    </section>
  );
}
