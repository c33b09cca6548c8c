import { useEffect, useMemo } from 'preact/hooks';
import type { JSX } from 'preact/jsx-runtime';
import { arenaSettings, startOf } from '../../../creature/world/arena.js';
import { BODIES } from '../../../creature/body/bodies.js';
import { buildBody } from '../../../creature/buildable.js';
import type { Genome } from '../../../creature/body/genome.js';
import { creatureSettings } from '../../../creature/settings.js';
import { weightNamesOf } from '../../../creature/policies/weights.js';
import { add } from '../../../math/space.js';
import type { OwnFile } from '../../protocol.js';
import { Scene } from '../creature/scene.js';
import { transformOf } from '../../../creature/world/poses.js';
import { keep, storedSignal } from '../browser-store.js';
import { useDropped } from '../drop-taker.js';
import { identify } from '../opening.js';
import { Command } from '../parts/command.js';
import { save } from '../parts/save.js';
import { FileButton } from '../parts/file-button.js';
import { Notice } from '../parts/notice.js';
import { UndoButtons } from '../parts/undo-buttons.js';
import { type Query, goTo } from '../place.js';
import type { HandedBody } from '../runs/form.js';
import { useUndo } from '../undo.js';
import { attempt, useAction, useLastValid } from '../work.js';
import { Editor } from './editor.js';
import { bodyText, readBodyText } from './text.js';

const ARENA = arenaSettings.parse({});
const BARE = new ImageData(new Uint8ClampedArray(4).fill(255), 1);
const FILE = 'body.json';

/** The last text that was typed or opened, in any tab. */
const draft = storedSignal(localStorage, 'body', '');

function build(text: string): { genome: Genome; body: ReturnType<typeof buildBody>; pose: Float32Array } {
  const genome = readBodyText(text);
  const body = buildBody(genome, ARENA);
  const resting = startOf(body, ARENA).map((part) => ({ ...part, centre: add(part.centre, [0, -0.3, 0]) }));
  return { genome, body, pose: Float32Array.from(resting.flatMap(transformOf)) };
}

/** A body file, and the body that it grows as it is typed. */
export function BodyView({ query }: { query: Query }): JSX.Element {
  const name = Object.hasOwn(BODIES, query.name) ? query.name : 'hexapod';
  const isOwn = query.text !== undefined;
  const text = query.text ?? bodyText(BODIES[name]);
  const { value, error } = useMemo(() => attempt(() => build(text)), [text]);
  // While the file is faulty, the last sound body stays.
  const { value: built } = useLastValid({ value });
  const action = useAction();

  const { change, ...undoing } = useUndo('body', query);
  useEffect(() => void (query.text && (draft.value = query.text)), [query.text]);

  function take(own: OwnFile): boolean {
    if (own.body) change({ text: bodyText(own.body) });
    return own.body !== undefined;
  }
  useDropped((_, own) => take(own));

  async function open(file: File): Promise<void> {
    // A body file opens as it is, even a faulty one, so that it can be mended here.
    const typed = /\.json$/i.test(file.name) ? (await file.text()).replace(/\r\n?/g, '\n') : undefined;
    if (typed !== undefined && !typed.includes('"artist"')) return change({ text: typed });
    if (!take(await identify(file))) throw new Error(`${file.name} holds no creature, and so no body.`);
  }

  async function evolve(): Promise<void> {
    const handed: HandedBody = { name: isOwn ? FILE : name, value: value!.genome, isFile: isOwn };
    goTo('runs', { bodyFile: await keep(handed) });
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
        <div class="choices" role="group" aria-label="Bodies">
          {Object.keys(BODIES).map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={!isOwn && each === name}
              onClick={() => change({ name: each })}
            >
              {each}
            </button>
          ))}
          {draft.value && (
            <button type="button" aria-pressed={isOwn} onClick={() => change({ text: draft.value })}>
              your own
            </button>
          )}
        </div>
        <Editor label="The body file" text={text} onChange={(typed) => change({ text: typed }, 'text')} />
        <Notice error={error ?? action.error} />
        <div class="heading">
          <UndoButtons {...undoing} />
          <FileButton label="Open" onFiles={([file]) => action.act(() => open(file))} />
          <button type="button" onClick={() => save(new Blob([text]), FILE)}>
            Save
          </button>
          <button type="button" class="primary" disabled={!value} onClick={() => action.act(evolve)}>
            Evolve it
          </button>
        </div>
        <Command
          words={['evolve', '--body', isOwn ? FILE : name]}
          files={isOwn ? [{ name: FILE, content: text }] : []}
        />
      </section>
    </>
  );
}
