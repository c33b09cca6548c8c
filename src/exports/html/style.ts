/**
 * A web page's CSS. The body gets the class `live` from the player, and `playing` while it plays. The ground is the colour of the
 * air in the 3D scene.
 */
export const STYLE = `
* { box-sizing: border-box; margin: 0 }
html, body { height: 100% }
body {
  --gap: clamp(12px, 4vmin, 44px);
  display: grid; grid-template: minmax(0, 1fr) auto / minmax(0, 1fr); overflow: hidden;
  background: #e4dfd4; color: #35312a; font: 14px/1.3 system-ui, sans-serif;
}
main { container-type: size; display: grid; place-items: center; margin: var(--gap) var(--gap) 0 }
#frame {
  position: relative; width: min(100cqw, 100cqh * var(--aspect)); aspect-ratio: var(--aspect);
  box-shadow: 0 1px 3px #2a220f26, 0 10px 32px #2a220f24;
}
#frame > * { position: absolute; inset: 0; width: 100%; height: 100% }
.live #frame img { opacity: 0 }
#scene { position: fixed; inset: 0; width: 100%; height: 100%; pointer-events: none }
footer { z-index: 1; display: flex; flex-wrap: wrap; justify-content: center; align-items: center; gap: 0 12px; min-height: 64px; padding: 10px var(--gap) }
h1, #controls { border-radius: 22px; background: #e4dfd4d9 }
h1 { padding: 11px 18px; font: italic 17px/22px Georgia, serif; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
#controls { display: none; align-items: center; flex: 0 1 400px; min-width: 0; padding: 0 4px }
.live #controls { display: flex }
button { flex: none; width: 44px; height: 44px; padding: 12px; border: 0; background: none; color: inherit; cursor: pointer }
button:hover { color: black }
svg { display: block; fill: currentColor }
.playing .play, body:not(.playing) .pause { display: none }
input { flex: 1; min-width: 0; height: 44px; appearance: none; cursor: pointer; color: inherit; touch-action: pan-y;
  background: linear-gradient(90deg, currentColor var(--progress), #35312a38 0) center / 100% 2px no-repeat }
input::-webkit-slider-thumb { appearance: none; width: 12px; height: 12px; border-radius: 50%; background: currentColor }
input::-moz-range-thumb { width: 12px; height: 12px; border: 0; border-radius: 50%; background: #35312a }
:focus-visible { outline: 2px solid #2743c4; outline-offset: -4px; border-radius: 22px }
`;
