import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { type Grid, placeOf } from '../../../evolution/descriptors.js';
import type { RunDetail } from '../../protocol.js';
import { Command, flagsFor } from '../parts/command.js';
import { Export } from '../parts/export.js';
import { figure, scoreTitle } from '../parts/scores.js';
import { linkTo } from '../place.js';
import { type Exhibit, bestOf, thumbnailOf } from './wording.js';

const PAGE = 60;

interface GalleryProps {
  run: RunDetail;
  picked: Exhibit;
  onPick: (exhibit: Exhibit) => void;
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

function Tile(
  props: GalleryProps & { exhibit: Exhibit; style?: Record<string, number>; children?: ComponentChildren },
): JSX.Element {
  const { run, exhibit, picked, onPick } = props;
  const name = `${exhibit.title} · ${figure(exhibit.objective)}`;
  return (
    <button
      type="button"
      style={props.style}
      title={name}
      aria-pressed={exhibit.title === picked.title}
      onClick={({ currentTarget }) => {
        onPick(exhibit);
        currentTarget.closest('section')?.scrollTo({ top: 0 });
      }}
    >
      <img alt={props.children ? '' : name} loading="lazy" src={thumbnailOf(run.id, exhibit)} />
      {props.children}
    </button>
  );
}

export function stylesOf({ elites }: RunDetail, grid: Grid): (Exhibit & { across: number; up: number })[] {
  return elites.map(({ cell, objective }) => {
    const [across, up] = placeOf(grid, cell);
    return { which: { cell: `${across},${up}` }, title: `Cell ${across},${up}`, objective, across, up };
  });
}

/** The best painting of each cell, in its place. */
export function StyleMap(props: GalleryProps & { grid: Grid }): JSX.Element {
  const { side, axes } = props.grid;
  const [x, y] = axes.map(({ name, least, most }) => `${scoreTitle(name)}, ${least} to ${most} →`);
  return (
    <div class="map">
      <small>{y}</small>
      <div class="tiles" role="group" aria-label="The map of styles" style={{ '--side': side }}>
        {stylesOf(props.run, props.grid).map((exhibit) => (
          <Tile
            key={exhibit.title}
            {...props}
            exhibit={exhibit}
            style={{ gridColumnStart: exhibit.across + 1, gridRowStart: side - exhibit.up }}
          />
        ))}
      </div>
      <small>{x}</small>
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
            <Tile key={generation} {...props} exhibit={bestOf({ generation, objective })}>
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
