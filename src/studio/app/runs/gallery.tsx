import { useState } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { type Grid, mapAround } from '../../../search/grid.js';
import { figure } from '../parts/scores.js';
import { setQuery } from '../place.js';
import { type OpenRun, type ShownPainting, generationsOf, stylesOf, thumbnailOf } from './paintings.js';
import { aimOf } from './wording.js';

const PAGE = 60;

interface GalleryProps {
  run: OpenRun;
  picked: ShownPainting;
}

function Tile(props: GalleryProps & { painting: ShownPainting; hasCaption?: boolean }): JSX.Element {
  const { run, painting, picked, hasCaption } = props;
  const score = `${aimOf(run.status.settings)} ${figure(painting.objective)}`;
  const name = `${painting.title} · ${score}`;
  return (
    <button
      type="button"
      title={name}
      aria-pressed={painting.title === picked.title}
      onClick={({ currentTarget }) => {
        setQuery({ run: run.id, ...painting.which });
        currentTarget.closest('section')?.scrollTo({ top: 0 });
      }}
    >
      {painting.isLost ? (
        <span class="lost">Lost</span>
      ) : (
        <img alt={hasCaption ? '' : name} loading="lazy" src={thumbnailOf(run.id, painting)} />
      )}
      {hasCaption && (
        <>
          {painting.title} <br />
          {score}
        </>
      )}
    </button>
  );
}

export function StyleMap(props: GalleryProps & { grid: Grid }): JSX.Element {
  const styles = stylesOf(props.run);
  const { rows, captions } = mapAround(props.grid, [...styles.keys()]);
  return (
    <div>
      <h3>The map of styles</h3>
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
    </div>
  );
}

/** The best painting of each generation, newest first. */
export function Gallery(props: GalleryProps): JSX.Element {
  const paintings = generationsOf(props.run);
  const [count, setCount] = useState(PAGE);
  return (
    <>
      <div>
        <h3>The best painting of each generation</h3>
        <div class="tiles" role="group" aria-label="The best painting of each generation">
          {paintings
            .slice(-count)
            .reverse()
            .map((painting) => (
              <Tile key={painting.title} {...props} painting={painting} hasCaption />
            ))}
        </div>
      </div>
      {paintings.length > count && (
        <button type="button" onClick={() => setCount(count + 2 * PAGE)}>
          Show earlier generations
        </button>
      )}
    </>
  );
}
