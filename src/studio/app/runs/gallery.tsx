import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { type Grid, mapAround, placeOf } from '../../../search/grid.js';
import type { RunDetail } from '../../protocol.js';
import { Command, flagsFor } from '../parts/command.js';
import { Export } from '../parts/export.js';
import { figure } from '../parts/scores.js';
import { linkTo } from '../place.js';
import { type ShownPainting, bestOf, thumbnailOf } from './wording.js';

const PAGE = 60;

interface GalleryProps {
  run: RunDetail;
  picked: ShownPainting;
  onPick: (painting: ShownPainting) => void;
}

/** The picked painting, large, beside `children`. */
export function Featured({
  run,
  picked,
  children,
}: Omit<GalleryProps, 'onPick'> & { children: ComponentChildren }): JSX.Element {
  const kept = { run: run.id, ...picked.which };
  const words = ['render', run.folder, ...flagsFor(picked.which)];
  return (
    <div class="featured">
      <figure>
        <img alt="The picked painting" src={thumbnailOf(run.id, picked)} />
        <figcaption>
          {picked.title} · {figure(picked.objective)}
        </figcaption>
      </figure>
      {children}
      <div class="actions">
        <a class="button" href={linkTo('creature', kept)}>
          Watch it being made
        </a>
        <Export source={{ kept }} name={`${run.id} ${picked.title.toLowerCase()}`} words={words} />
      </div>
      <Command words={[...words, '-o', 'painting.png']} />
    </div>
  );
}

function Tile(props: GalleryProps & { painting: ShownPainting; children?: ComponentChildren }): JSX.Element {
  const { run, painting, picked, onPick } = props;
  const name = `${painting.title} · ${figure(painting.objective)}`;
  return (
    <button
      type="button"
      title={name}
      aria-pressed={painting.title === picked.title}
      onClick={({ currentTarget }) => {
        onPick(painting);
        currentTarget.closest('section')?.scrollTo({ top: 0 });
      }}
    >
      <img alt={props.children ? '' : name} loading="lazy" src={thumbnailOf(run.id, painting)} />
      {props.children}
    </button>
  );
}

/** The best painting of each cell, by the cell's number. */
export function stylesOf({ elites }: RunDetail, grid: Grid): Map<number, ShownPainting> {
  return new Map(
    elites.map(({ cell, objective }) => {
      const place = placeOf(grid, cell).join();
      return [cell, { which: { cell: place }, title: `Cell ${place}`, objective }];
    }),
  );
}

export function StyleMap(props: GalleryProps & { grid: Grid }): JSX.Element {
  const styles = stylesOf(props.run, props.grid);
  const { rows, captions } = mapAround(props.grid, [...styles.keys()]);
  return (
    <div class="map">
      <small>{captions[1]} →</small>
      <div class="tiles" role="group" aria-label="The map of styles" style={{ '--columns': rows[0].length }}>
        {rows
          .flat()
          .map((cell) =>
            styles.has(cell) ? <Tile key={cell} {...props} painting={styles.get(cell)!} /> : <span key={cell} />,
          )}
      </div>
      <small>{captions[0]} →</small>
    </div>
  );
}

/** The best painting of each generation, newest first. */
export function Gallery(props: GalleryProps): JSX.Element {
  const { generations } = props.run;
  const [count, setCount] = useState(PAGE);
  return (
    <>
      <div class="tiles" role="group" aria-label="The best painting of each generation">
        {generations
          .slice(-count)
          .reverse()
          .map(({ generation, best_objective: objective }) => (
            <Tile key={generation} {...props} painting={bestOf({ generation, objective })}>
              {`${generation} · ${figure(objective)}`}
            </Tile>
          ))}
      </div>
      {generations.length > count && (
        <button type="button" onClick={() => setCount(count + 2 * PAGE)}>
          Show earlier generations
        </button>
      )}
    </>
  );
}
