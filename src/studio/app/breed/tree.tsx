import { useEffect, useRef } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { BROOD_SIZE } from '../../../breeding/brood.js';
import { type NamedFamily, pictureOf } from './family.js';

/** In widths of a place: the height of a row, and of the pictures at its top. */
const ROW = 1.7;
const PICTURE = 0.88;

/** The middle of the top of a member's picture. */
function topOf(name: string): [x: number, y: number] {
  const [brood, place] = name.split('-').map(Number);
  return [place - 0.5, (brood - 1) * ROW];
}

function descent(parent: string, child: string): string {
  const [[fromX, top], [toX, toY]] = [topOf(parent), topOf(child)];
  const fromY = top + PICTURE;
  return `M${fromX} ${fromY}C${fromX} ${toY - 0.3} ${toX} ${toY - 0.5} ${toX} ${toY}`;
}

interface TreeProps {
  family: NamedFamily;
  shown: number;
  /** The member whose line of descent stands out. */
  traced?: string;
  onShow: (brood: number) => void;
}

/** Every brood as a row, with a line from each parent to each child. A row is the button that goes back to its brood. */
export function FamilyTree({ family, shown, traced, onShow }: TreeProps): JSX.Element {
  const { broods } = family;
  const members = broods.flatMap((brood) => brood.members);
  const line = new Set([traced]);
  for (const { name, parents } of members.toReversed()) if (line.has(name)) parents.forEach((each) => line.add(each));
  const current = useRef<HTMLButtonElement>(null);
  useEffect(() => current.current?.scrollIntoView({ block: 'nearest' }), [shown]);
  return (
    <div class="tree" role="group" aria-label="Family tree" style={{ '--row': `${BROOD_SIZE} / ${ROW}` }}>
      <svg viewBox={`0 0 ${BROOD_SIZE} ${broods.length * ROW}`} aria-hidden="true">
        {members.flatMap(({ name, parents }) =>
          parents.map((parent) => (
            <path key={parent + name} d={descent(parent, name)} class={line.has(name) ? 'traced' : undefined} />
          )),
        )}
      </svg>
      {broods.map((brood, index) => (
        <button
          key={index}
          ref={index + 1 === shown ? current : undefined}
          type="button"
          aria-label={`Brood ${index + 1}`}
          aria-current={index + 1 === shown}
          onClick={() => onShow(index + 1)}
        >
          {brood.members.map(({ name }) => (
            <img
              key={name}
              alt=""
              loading="lazy"
              src={pictureOf(family, name)}
              style={{ gridColumn: name.split('-')[1] }}
            />
          ))}
        </button>
      ))}
    </div>
  );
}
