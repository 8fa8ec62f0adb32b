// The scene that three.js animates: ordinary three.js, with no animation in it.
import * as THREE from "three";

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const renderer = new THREE.WebGLRenderer({ canvas, antialias: true, alpha: true });
const camera = new THREE.PerspectiveCamera(30);
const sun = new THREE.DirectionalLight("white", 2.5);
sun.position.set(-2, 5, 3);

const box = new THREE.BoxGeometry();
export const cubes = [-3.2, -1.6, 0, 1.6, 3.2].map((x) =>
  new THREE.Mesh(box, new THREE.MeshStandardMaterial({ color: "teal" })).translateX(x),
);
const scene = new THREE.Scene().add(sun, new THREE.AmbientLight("white", 1.2), ...cubes);

export const render = () => renderer.render(scene, camera);

new ResizeObserver(() => {
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
  camera.aspect = canvas.clientWidth / canvas.clientHeight;
  camera.position.set(3, 4, 10).multiplyScalar(Math.max(1, 1.7 / camera.aspect));
  camera.lookAt(0, 0.6, 0);
  camera.updateProjectionMatrix();
  render();
}).observe(canvas);
