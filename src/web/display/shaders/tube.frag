// The face of the tube. Beam and mask only move light about, so the picture keeps its brightness.
uniform sampler2D uSignal;
uniform sampler2D uGlow;
uniform vec2 uRaster;
uniform vec2 uOutput;
uniform vec2 uBeam;
uniform float uMask;
uniform float uGlowShare;
uniform float uCurvature;

const float CORNER = 0.03;

vec3 line(float row, float x) {
  return toLight(texture(uSignal, vec2(x, (row + 0.5) / uRaster.y)).rgb);
}

// A line's light at some distance from its middle. A brighter beam is a wider one.
vec3 beam(vec3 light, float distance) {
  vec3 width = mix(vec3(uBeam.x), vec3(uBeam.y), sqrt(light));
  vec3 away = distance / width;
  return light * exp(-0.5 * away * away) / (2.5066 * width);
}

// Slots of red, green and blue, in device pixels so that they cannot beat against the screen's own.
// It averages to nothing.
vec3 slots() {
  ivec2 pixel = ivec2(gl_FragCoord.xy);
  vec3 stripe = vec3(equal(ivec3(pixel.x % 3), ivec3(0, 1, 2))) * 1.5 - 0.5;
  float bridge = (pixel.x / 3 + pixel.y / 2) % 2 == 0 ? 0.15 : -0.15;
  return stripe + bridge;
}

// 1 on the glass and 0 beyond its rounded edge.
float glass(vec2 place) {
  float radius = CORNER * uOutput.y;
  vec2 beyond = max((abs(place - 0.5) - 0.5) * uOutput + radius, 0.0);
  return clamp((radius - length(beyond)) / 1.5, 0.0, 1.0);
}

void main() {
  vec2 centred = vPlace * 2.0 - 1.0;
  vec2 place = centred * (1.0 + uCurvature * centred.yx * centred.yx) * 0.5 + 0.5;

  float y = place.y * uRaster.y - 0.5;
  float down = fract(y);
  vec3 above = line(floor(y), place.x);
  vec3 below = line(floor(y) + 1.0, place.x);

  // With too few device pixels to a line, scanlines and mask would only be moiré.
  float detail = smoothstep(2.0, 3.0, uOutput.y / uRaster.y);
  vec3 even = mix(above, below, smoothstep(0.2, 0.8, down));
  vec3 light = min(mix(even, beam(above, down) + beam(below, 1.0 - down), detail), 1.0);

  // Near white a phosphor has no light to spare, so the mask fades rather than clip.
  light += slots() * min(light * uMask * 2.0, 1.0 - light + 0.08) * detail;
  light = mix(light, toLight(texture(uGlow, place).rgb), uGlowShare);

  vec2 edge = centred * centred * centred * centred;
  light *= 1.0 - 0.12 * (edge.x + edge.y);
  colour = vec4(toVoltage(light), 1.0) * glass(place);
}
