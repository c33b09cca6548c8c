// The only file that knows three.js.
import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import type { Body } from '../../../creature/body.js';
import { CANVAS_SIDE } from '../../../creature/canvas.js';
import { TRANSFORM_FLOATS } from '../../../creature/poses.js';
import { WALL_DISTANCE } from '../../../creature/world.js';

const COLOURS = { air: 0xe4dfd4, floor: 0xd9d3c5, kerb: 0xcbc3b1, torso: 0x2743c4, limb: 0x5f79e6, brush: 0xf0662b };
const KERB = 0.18;

function solid(size: number[], color: number): THREE.Mesh {
  const [x, y, z] = size;
  const geometry = new RoundedBoxGeometry(x, y, z, 2, Math.min(x, y, z) / 7);
  const mesh = new THREE.Mesh(geometry, new THREE.MeshPhongMaterial({ color, shininess: 50, specular: 0x333333 }));
  mesh.castShadow = true;
  return mesh;
}

function sheet(side: number, height: number, look: THREE.MeshLambertMaterialParameters): THREE.Mesh {
  const mesh = new THREE.Mesh(new THREE.PlaneGeometry(side, side), new THREE.MeshLambertMaterial(look));
  mesh.rotateX(-Math.PI / 2).position.y = height;
  mesh.receiveShadow = true;
  return mesh;
}

/** The walls are drawn low, so that they never hide the creature. */
function kerbs(): THREE.Mesh[] {
  return [0, 1, 2, 3].map((side) =>
    solid([2 * (WALL_DISTANCE + KERB), KERB, KERB], COLOURS.kerb)
      .rotateY((side * Math.PI) / 2)
      .translateZ(WALL_DISTANCE + KERB / 2)
      .translateY(KERB / 2),
  );
}

function lights(): THREE.Light[] {
  const sun = new THREE.DirectionalLight(0xfff8ee, 2);
  const reach = 1.4 * WALL_DISTANCE;
  sun.position.set(-9, 13, 3);
  sun.castShadow = true;
  sun.shadow.mapSize.set(1024, 1024);
  sun.shadow.radius = 2.5;
  Object.assign(sun.shadow.camera, { left: -reach, right: reach, top: reach, bottom: -reach, far: 40 });
  return [sun, new THREE.HemisphereLight(0xffffff, 0xb0a690, 1.55)];
}

/** A body on its canvas, in 3D. It draws only when something has changed. Close it when done. */
export class Theatre {
  private readonly renderer: THREE.WebGLRenderer;
  private readonly scene: THREE.Scene = new THREE.Scene();
  private readonly camera: THREE.PerspectiveCamera = new THREE.PerspectiveCamera(32, 1, 0.5, 200);
  private readonly controls: OrbitControls;
  private readonly painting: THREE.Texture = new THREE.Texture();
  private readonly parts: THREE.Mesh[];
  private readonly resizing: ResizeObserver;
  private frame: number = 0;

  constructor(canvas: HTMLCanvasElement, body: Body) {
    this.renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
    this.renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    this.renderer.shadowMap.enabled = true;
    Object.assign(this.painting, { colorSpace: THREE.SRGBColorSpace, generateMipmaps: false });
    this.painting.minFilter = THREE.LinearFilter;

    this.parts = body.parts.map(({ size }, part) =>
      solid(size, body.brushes.includes(part) ? COLOURS.brush : part === 0 ? COLOURS.torso : COLOURS.limb),
    );
    this.scene.background = new THREE.Color(COLOURS.air);
    this.scene.add(
      sheet(2 * WALL_DISTANCE, -0.01, { color: COLOURS.floor }),
      sheet(CANVAS_SIDE, 0, { map: this.painting }),
      ...kerbs(),
      ...lights(),
      ...this.parts,
    );

    this.camera.position.set(4.6, 10.2, 12);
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

  /** Places the parts by their transforms, one after another in `floats`. */
  pose(floats: ArrayLike<number>): void {
    this.parts.forEach((part, index) => {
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
