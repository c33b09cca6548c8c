import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { Arena } from '../../../creature/world/arena.js';
import type { Body } from '../../../creature/body/body.js';
import { TRANSFORM_FLOATS } from '../../../creature/world/poses.js';
import { sceneryOf, solid } from './scenery.js';

const COLOURS = { air: 0xe4dfd4, torso: 0x2743c4, limb: 0x5f79e6, brush: 0xf0662b };

function lights({ walls }: Arena): THREE.Light[] {
  const sun = new THREE.DirectionalLight(0xfff8ee, 2);
  const reach = 1.4 * walls;
  sun.position.set(-9, 13, 3);
  sun.castShadow = true;
  sun.shadow.mapSize.set(1024, 1024);
  sun.shadow.radius = 2.5;
  Object.assign(sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 40 });
  return [sun, new THREE.HemisphereLight(0xffffff, 0xb0a690, 1.55)];
}

/** A body on its canvas, in 3D. It draws only when something has changed. Close it when done. */
export class ArenaRenderer {
  private readonly renderer: THREE.WebGLRenderer;
  private readonly scene: THREE.Scene = new THREE.Scene();
  private readonly camera: THREE.PerspectiveCamera = new THREE.PerspectiveCamera(32, 1, 0.5, 200);
  private readonly controls: OrbitControls;
  private readonly painting: THREE.Texture = new THREE.Texture();
  private readonly parts: THREE.Group = new THREE.Group();
  private readonly resizing: ResizeObserver;
  private frame: number = 0;

  constructor(canvas: HTMLCanvasElement, arena: Arena, distance: number) {
    this.renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.shadowMap.enabled = true;
    Object.assign(this.painting, { colorSpace: THREE.SRGBColorSpace, generateMipmaps: false });
    this.painting.minFilter = THREE.LinearFilter;

    this.scene.background = new THREE.Color(COLOURS.air);
    this.scene.add(...sceneryOf(arena, this.painting), ...lights(arena), this.parts);

    this.camera.position.set(4.6, 10.2, 12).setLength(distance);
    this.controls = new OrbitControls(this.camera, canvas);
    Object.assign(this.controls, {
      maxPolarAngle: 0.48 * Math.PI,
      minDistance: 4,
      maxDistance: 45,
      keyRotateSpeed: 30,
    });
    this.controls.target.set(0.2, -0.4, 0.4);
    this.controls.update();
    this.controls.listenToKeyEvents(canvas);
    this.controls.addEventListener('change', () => this.draw());
    this.resizing = new ResizeObserver(() => this.fit(canvas));
    this.resizing.observe(canvas);
  }

  cast({ parts, brushes }: Body): void {
    for (const { geometry } of this.parts.children as THREE.Mesh[]) geometry.dispose();
    const colourOf = (part: number): number =>
      brushes.includes(part) ? COLOURS.brush : part === 0 ? COLOURS.torso : COLOURS.limb;
    this.parts.clear().add(...parts.map(({ size }, part) => solid(size, colourOf(part))));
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

  paint(image: ImageData): void {
    this.painting.image = image;
    this.painting.needsUpdate = true;
    this.draw();
  }

  close(): void {
    cancelAnimationFrame(this.frame);
    this.resizing.disconnect();
    this.controls.dispose();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  private fit({ clientWidth, clientHeight }: HTMLCanvasElement): void {
    this.renderer.setSize(clientWidth, clientHeight, false);
    this.camera.aspect = clientWidth / clientHeight;
    this.camera.zoom = Math.min(1, this.camera.aspect / 1.4);
    this.camera.updateProjectionMatrix();
    this.draw();
  }

  private draw(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.renderer.render(this.scene, this.camera);
    });
  }
}
