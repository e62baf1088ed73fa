/** Shader source that several shaders share. */

/** As smoothstep, which GLSL leaves undefined when it runs downhill. */
export const RAMP = `
  float ramp(float from, float to, float value) {
    float t = clamp((value - from) / (to - from), 0.0, 1.0);
    return t * t * (3.0 - 2.0 * t);
  }`;
