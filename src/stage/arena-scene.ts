import * as THREE from 'three';
import { type Arena, wallDistances } from '../creature/world/arena.js';
import type { Point } from '../math/line.js';
import type { Body } from '../creature/body/body.js';
import { PART_COLOURS, partColour } from '../creature/body/colours.js';
import { TRANSFORM_FLOATS } from '../creature/world/poses.js';
import { sceneryOf, solid } from './scenery.js';

const AIR = 0xe4dfd4;
const HANDLE_RADIUS = 0.022;

/** A rod from its origin to 1 along z. */
function handle(): THREE.Mesh {
  const geometry = new THREE.CylinderGeometry(HANDLE_RADIUS, HANDLE_RADIUS, 1, 6).rotateX(Math.PI / 2);
  const rod = new THREE.Mesh(
    geometry.translate(0, 0, 0.5),
    new THREE.MeshLambertMaterial({ color: PART_COLOURS.brush >>> 8 }),
  );
  rod.castShadow = true;
  return rod;
}

function lights(arena: Arena): THREE.Light[] {
  const sun = new THREE.DirectionalLight(0xfff8ee, 2);
  const reach = 1.4 * Math.max(...wallDistances(arena), 4);
  sun.position.set(-9, 13, 3);
  sun.castShadow = true;
  sun.shadow.mapSize.set(1024, 1024);
  sun.shadow.radius = 2.5;
  Object.assign(sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 40 });
  return [sun, new THREE.HemisphereLight(0xffffff, 0xb0a690, 1.55)];
}

/** A body on its canvas, in 3D, for a subclass to point the camera at. It draws only when something has changed. Close it when done. */
export abstract class ArenaScene {
  protected readonly camera: THREE.PerspectiveCamera = new THREE.PerspectiveCamera(32, 1, 0.5, 200);
  private readonly renderer: THREE.WebGLRenderer;
  private readonly scene: THREE.Scene = new THREE.Scene();
  private readonly painting: THREE.Texture = new THREE.Texture();
  private readonly parts: THREE.Group = new THREE.Group();
  private readonly handles: THREE.Group = new THREE.Group();
  private readonly resizing: ResizeObserver;
  private frame: number = 0;

  constructor(canvas: HTMLCanvasElement, arena: Arena) {
    this.renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.shadowMap.enabled = true;
    Object.assign(this.painting, { colorSpace: THREE.SRGBColorSpace, anisotropy: 4 });

    this.scene.background = new THREE.Color(AIR);
    this.scene.add(...sceneryOf(arena, this.painting), ...lights(arena), this.parts, this.handles);
    this.resizing = new ResizeObserver(() => this.fit(canvas));
    this.resizing.observe(canvas);
  }

  cast({ parts, brushes }: Pick<Body, 'parts' | 'brushes'>): void {
    for (const { geometry } of this.parts.children as THREE.Mesh[]) geometry.dispose();
    this.parts.clear().add(...parts.map(({ size }, part) => solid(size, partColour(part, brushes) >>> 8)));
  }

  /** Places the parts by their transforms, one after another in `floats`. */
  pose(floats: ArrayLike<number>): void {
    this.parts.children.forEach((part, index) => {
      const { elements } = part.matrix.fromArray(floats, index * TRANSFORM_FLOATS);
      [elements[3], elements[7], elements[11], elements[15]] = [0, 0, 0, 1];
      part.matrixAutoUpdate = false;
      part.matrixWorldNeedsUpdate = true;
    });
    this.draw();
  }

  /** Draws a handle from the torso to each of these places on the floor. */
  reach(tips: Point[]): void {
    const { handles, parts } = this;
    while (handles.children.length < tips.length) handles.add(handle());
    handles.children.forEach((rod, index) => {
      rod.visible = index < tips.length;
      if (!rod.visible) return;
      const tip = new THREE.Vector3(tips[index][0], 0, tips[index][1]);
      rod.scale.z = rod.position.setFromMatrixPosition(parts.children[0].matrix).distanceTo(tip);
      rod.lookAt(tip);
    });
    this.draw();
  }

  paint(image: ImageData): void {
    const before = this.painting.image as ImageData | null;
    // A texture keeps the size that it was first given.
    if (before?.width !== image.width || before.height !== image.height) this.painting.dispose();
    this.painting.image = image;
    this.painting.needsUpdate = true;
    this.draw();
  }

  close(): void {
    cancelAnimationFrame(this.frame);
    this.resizing.disconnect();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  /** Called when the camera's aspect has changed. */
  protected abstract onResize(): void;

  private fit({ clientWidth, clientHeight }: HTMLCanvasElement): void {
    this.renderer.setSize(clientWidth, clientHeight, false);
    this.camera.aspect = clientWidth / clientHeight;
    this.onResize();
    this.camera.updateProjectionMatrix();
    this.draw();
  }

  protected draw(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.renderer.render(this.scene, this.camera);
    });
  }
}
