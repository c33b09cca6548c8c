import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { type Arena, stretchOf } from '../creature/world/arena.js';
import { ArenaScene } from './arena-scene.js';

/** The arena, with a camera that the user moves. */
export class ArenaRenderer extends ArenaScene {
  private readonly controls: OrbitControls;
  /** The scene's width over its height, as the camera first sees it. */
  private readonly shape: number;

  constructor(canvas: HTMLCanvasElement, arena: Arena, distance: number) {
    super(canvas, arena);
    const [across, down] = stretchOf(arena);
    const depth = Math.max(down, 0.8);
    this.shape = 1.12 * Math.max(across / depth, 1);
    this.camera.position.set(1.2, 11.5, 11).setLength(distance * depth);
    this.controls = new OrbitControls(this.camera, canvas);
    Object.assign(this.controls, {
      maxPolarAngle: 0.48 * Math.PI,
      minDistance: 4,
      maxDistance: 45,
      keyRotateSpeed: 30,
    });
    this.controls.target.set(0.05, -0.4, 0.3);
    this.controls.update();
    this.controls.listenToKeyEvents(canvas);
    this.controls.addEventListener('change', () => this.draw());
  }

  override close(): void {
    this.controls.dispose();
    super.close();
  }

  protected onResize(): void {
    this.camera.zoom = Math.min(1, this.camera.aspect / this.shape);
  }
}
