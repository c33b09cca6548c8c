import { useMemo } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { arenaSettings, startOf } from '../../../creature/world/arena.js';
import { BODIES } from '../../../creature/body/bodies.js';
import { buildBody } from '../../../creature/buildable.js';
import { genomeSchema } from '../../../creature/body/genome.js';
import { creatureSettings } from '../../../creature/settings.js';
import { weightNamesOf } from '../../../creature/policies/weights.js';
import { add } from '../../../math/space.js';
import { check } from '../../../settings/check.js';
import { parseJson } from '../../../settings/json.js';
import { Scene } from '../creature/scene.js';
import { transformOf } from '../../../creature/world/poses.js';
import { keep } from '../browser-store.js';
import { Command } from '../parts/command.js';
import { save } from '../parts/save.js';
import { FileButton } from '../parts/file-button.js';
import { Notice } from '../parts/notice.js';
import { type Query, linkTo, setQuery } from '../place.js';
import { attempt, useAction, useLastValid } from '../work.js';

const ARENA = arenaSettings.parse({});
const BARE = new ImageData(new Uint8ClampedArray(4).fill(255), 1);
const FILE = 'body.json';

/** JSON with each list of numbers, and each hinge, on one line. */
function textOf(genome: object): string {
  return JSON.stringify(genome, null, 2)
    .replace(/\[[-\d\s.,]+\]/g, (list) => list.replace(/\s+/g, '').replaceAll(',', ', '))
    .replace(/\{\s+"to"[^}]+\}/g, (hinge) => hinge.replace(/\s+/g, ' '));
}

function build(text: string): { genome: object; body: ReturnType<typeof buildBody>; pose: Float32Array } {
  const genome = check(genomeSchema, parseJson(text, 'The body'), 'The body');
  const body = buildBody(genome, ARENA);
  const resting = startOf(body, ARENA).map((part) => ({ ...part, centre: add(part.centre, [0, -0.3, 0]) }));
  return { genome, body, pose: Float32Array.from(resting.flatMap(transformOf)) };
}

/** A body file, and the body that it grows as it is typed. */
export function BodyView({ query }: { query: Query }): JSX.Element {
  const name = Object.hasOwn(BODIES, query.name) ? query.name : 'hexapod';
  const text = query.text ?? textOf(BODIES[name]);
  const { value, error } = useMemo(() => attempt(() => build(text)), [text]);
  // While the file is faulty, the last sound body stays.
  const { value: built } = useLastValid({ value });
  const action = useAction();

  async function evolve(): Promise<void> {
    location.assign(
      linkTo('runs', query.text ? { bodyFile: await keep({ name: FILE, value: value?.genome }) } : { body: name }),
    );
  }

  return (
    <>
      <section class="stage" aria-label="The body">
        {built ? (
          <Scene body={built.body} arena={ARENA} pose={built.pose} painting={BARE} distance={8} />
        ) : (
          <div class="scene" />
        )}
        <div class="transport" role="status">
          {built &&
            `${built.body.parts.length} parts, ${built.body.brushes.length} of them with ink · ${weightNamesOf(built.body, creatureSettings.parse({})).length} weights`}
        </div>
      </section>
      <section class="panel" aria-label="Its file">
        <div class="choices" role="group" aria-label="Built-in bodies">
          {Object.keys(BODIES).map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={!query.text && each === name}
              onClick={() => location.assign(linkTo('body', { name: each }))}
            >
              {each}
            </button>
          ))}
        </div>
        <textarea
          aria-label="The body file"
          spellcheck={false}
          value={text}
          onInput={(event) => setQuery({ text: event.currentTarget.value })}
        />
        <Notice error={error ?? action.error} />
        <div class="heading">
          <FileButton
            label="Open"
            accept=".json"
            onFiles={([file]) => action.act(async () => setQuery({ text: await file.text() }))}
          />
          <button type="button" onClick={() => save(new Blob([text]), FILE)}>
            Save
          </button>
          <button type="button" class="primary" disabled={!value} onClick={() => action.act(evolve)}>
            Evolve it
          </button>
        </div>
        <Command words={['evolve', '--body', query.text ? FILE : name]} />
      </section>
    </>
  );
}
