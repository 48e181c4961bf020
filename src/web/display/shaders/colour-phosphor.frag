// Scanlines and mask. Both only move light about, so the picture keeps its brightness.
uniform sampler2D uSignal;
uniform vec2 uBeam;
uniform float uMask;
uniform float uSlotted;

const float ROOT_TWO_PI = 2.5066;

// The light that the mask may take from a phosphor with none to spare, so that white has a grain.
const float GRAIN = 0.1;

// Above this a phosphor gives less light than it is asked for.
const float KNEE = 0.72;

// A line's light at some distance from its middle. A brighter beam is a wider one.
vec3 beam(vec3 root, float distance) {
  vec3 narrowness = 1.0 / mix(vec3(uBeam.x), vec3(uBeam.y), root);
  vec3 away = distance * narrowness;
  return root * root * narrowness * exp(-0.5 * away * away) / ROOT_TWO_PI;
}

// Levels off at 1. To clip there would put corners in each scanline, and they would make moiré.
vec3 saturated(vec3 light) {
  vec3 held = min(light, 2.0 - KNEE);
  vec3 over = max(held - KNEE, 0.0);
  return held - over * over / (4.0 * (1.0 - KNEE));
}

// Stripes of red, green and blue, which average to nothing. They are laid out in device pixels, so
// that they cannot beat against the screen's own.
vec3 mask(float scale) {
  vec2 pixel = floor(gl_FragCoord.xy);
  float triad = floor((pixel.x + 0.5) / 3.0);
  vec3 stripe = vec3(equal(vec3(pixel.x - 3.0 * triad), vec3(0.0, 1.0, 2.0))) * 3.0 - 1.0;
  float bridge = mod(triad + pixel.y, 2.0) - 0.5;
  // The bridges between slots would beat against scanlines of nearly their own pitch.
  return stripe + 0.7 * uSlotted * smoothstep(3.6, 5.0, scale) * bridge;
}

vec3 phosphor(vec2 place) {
  float y = place.y * uRaster.y - 0.5;
  float down = fract(y);
  vec3 above = texture(uSignal, vec2(place.x, (floor(y) + 0.5) / uRaster.y)).rgb;
  vec3 below = texture(uSignal, vec2(place.x, (floor(y) + 1.5) / uRaster.y)).rgb;

  // With too few device pixels to a line, scanlines and mask would only be moiré.
  float scale = uOutput.y / uRaster.y;
  float detail = smoothstep(2.2, 3.0, scale);
  vec3 even = mix(above * above, below * below, smoothstep(0.2, 0.8, down));
  vec3 light = saturated(mix(even, beam(above, down) + beam(below, 1.0 - down), detail));
  return min(light + mask(scale) * uMask * detail * min(light, 1.0 - light + GRAIN), 1.0);
}
