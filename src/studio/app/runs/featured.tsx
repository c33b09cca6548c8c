import { skipToken, useQuery } from '@tanstack/preact-query';
import type { ComponentChildren } from 'preact';
import type { JSX } from 'preact/jsx-runtime';
import { intervalText } from '../../../evolution/wording.js';
import type { NamedRecipe } from '../../protocol.js';
import { Command, asPath, flagsFor } from '../parts/command.js';
import { Export } from '../parts/export.js';
import { figure } from '../parts/scores.js';
import { linkTo } from '../place.js';
import { address, ask } from '../server.js';
import { type OpenRun, type ShownPainting, thumbnailOf } from './paintings.js';
import { aimOf, isAtWork } from './wording.js';

const RECIPE_FILE = 'cell.json';

interface PaintingProps {
  run: OpenRun;
  painting: ShownPainting;
}

function renderWords({ folder }: OpenRun, { which }: ShownPainting): string[] {
  return ['render', asPath(folder), ...flagsFor(which)];
}

/** A run at work may put a better painting in a cell at any moment, so the page takes the recipe of the one that it shows. */
function ExportPainting({ run, painting }: PaintingProps): JSX.Element {
  const { which, title } = painting;
  const objective = painting.objective ?? undefined;
  const isPassing = 'cell' in which && isAtWork(run.status);
  const { data, error } = useQuery({
    queryKey: ['painting', run.id, which, objective],
    queryFn: isPassing ? () => ask<NamedRecipe>(address('/api/painting', { run: run.id, ...which })) : skipToken,
    gcTime: 0,
  });
  const recipe = isPassing ? data?.recipe : undefined;
  const model = run.remadeFrom === 'settings' ? [] : ['--vision-model', asPath(`${run.folder}/vision.msgpack`)];
  const piece = recipe
    ? { source: { recipe }, words: ['render', RECIPE_FILE, ...model], files: [{ name: RECIPE_FILE, content: recipe }] }
    : { source: { kept: { run: run.id, ...which, objective } }, words: renderWords(run, painting) };
  const fault = isPassing && !recipe ? (error?.message ?? 'It is still loading.') : undefined;
  return <Export {...piece} name={`${run.id} ${title.toLowerCase()}`} fault={fault} />;
}

/** The picked painting, large, beside `children`. */
export function Featured({ run, painting, children }: PaintingProps & { children: ComponentChildren }): JSX.Element {
  const { which, title, objective, isLost } = painting;
  const isChampion = 'generation' in which && which.generation === String(run.status.best?.generation);
  const usual = isChampion ? run.usual : undefined;
  return (
    <div class="featured">
      <figure>
        {isLost ? (
          <span class="lost">This painting is lost</span>
        ) : (
          <img alt="The picked painting" src={thumbnailOf(run.id, painting)} />
        )}
        <figcaption>
          {title} · {aimOf(run.status.settings)} {figure(objective)}
          {usual && ` · over ${usual.poses} fresh poses, usually ${intervalText(usual.champion.objective)}`}
        </figcaption>
      </figure>
      {children}
      {!isLost && (
        <>
          <div class="actions">
            <a class="button" href={linkTo('creature', { run: run.id, ...which })}>
              Watch it being made
            </a>
            <ExportPainting run={run} painting={painting} />
          </div>
          <Command words={[...renderWords(run, painting), '-o', 'painting.png']} />
        </>
      )}
    </div>
  );
}
