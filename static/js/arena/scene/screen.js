/** The WebGL canvas: its size, and frames no faster than the device finishes them. */

import { Pace } from "arena/scene/pace.js";
import { WebGLRenderer } from "three";

/** @import { Camera, Object3D } from "three" */

const SOFTWARE = /swiftshader|llvmpipe|software|basic render/i;

/** Asked of a spare canvas, since antialiasing can't be changed once a context is made. */
function drawsInSoftware() {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) throw new Error("WebGL 2 is not available");
  const info = gl.getExtension("WEBGL_debug_renderer_info");
  const name = gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return SOFTWARE.test(name);
}

export class Screen {
  /** In CSS pixels. */
  width = 0;
  height = 0;
  /** Drawn pixels to a CSS pixel. */
  ratio = 0;
  #isResized = true;
  /** @type {WebGLSync[]} One for each frame that the GPU has yet to finish. */
  #fences = [];
  #gl;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {string | null} quality "low" or "high". Anything else suits the device.
   */
  constructor(canvas, quality) {
    const isFixed = quality === "low" || quality === "high";
    this.pace = new Pace(isFixed ? quality : drawsInSoftware() ? "software" : "hardware");
    this.renderer = new WebGLRenderer({ canvas, antialias: this.pace.affordsAntialiasing });
    this.renderer.shadowMap.enabled = true;
    this.#gl = /** @type {WebGL2RenderingContext} */ (this.renderer.getContext());
    new ResizeObserver(() => {
      this.#isResized = true;
    }).observe(canvas);
    // three.js uploads everything again by itself, but these fences would never be passed.
    canvas.addEventListener("webglcontextlost", () => {
      this.#fences.length = 0;
      this.pace.interrupt();
    });
    document.addEventListener("visibilitychange", () => this.pace.interrupt());
  }

  /** @param {number} now */
  isReady(now) {
    const gl = this.#gl;
    if (gl.isContextLost()) return false;
    const fences = this.#fences;
    while (fences.length && gl.getSyncParameter(fences[0], gl.SYNC_STATUS) !== gl.UNSIGNALED) {
      gl.deleteSync(fences.shift() ?? null);
    }
    return this.pace.allows(now, fences.length);
  }

  /** Follows the canvas's CSS size and the pace's pixel ratio, and says whether either changed. */
  fit() {
    if (this.#isResized) {
      this.width = this.renderer.domElement.clientWidth || 1;
      this.height = this.renderer.domElement.clientHeight || 1;
    }
    const ratio = this.pace.ratio(devicePixelRatio, this.width * this.height);
    if (!this.#isResized && ratio === this.ratio) return false;
    this.#isResized = false;
    this.ratio = ratio;
    this.renderer.setDrawingBufferSize(this.width, this.height, ratio);
    return true;
  }

  /**
   * @param {Object3D} root
   * @param {Camera} camera
   * @param {number} now
   */
  draw(root, camera, now) {
    const gl = this.#gl;
    this.renderer.render(root, camera);
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (fence) this.#fences.push(fence);
    gl.flush();
    this.pace.begin(now);
  }
}
