// The glass in front of either phosphor. It bends the picture, scatters some of its light, and
// reflects a little of the room's.
uniform sampler2D uGlow;
uniform vec2 uRaster;
uniform vec2 uOutput;
uniform float uGlowShare;
uniform float uCurvature;
uniform float uCorner;

const float VIGNETTE = 0.18;
const float SHADOW_WIDTH = 7.0;
const vec3 ROOM_LIGHT = vec3(0.0012, 0.0014, 0.0015);

// The light given off at a place on the raster, from 0 to 1 each way.
vec3 phosphor(vec2 place);

// 1 on the glass, less in the cabinet's shadow, and 0 beyond its rounded edge.
float onGlass(vec2 place) {
  vec2 beyond = max((abs(place - 0.5) - 0.5) * uRaster + uCorner, 0.0);
  float inside = uCorner - length(beyond);
  float shadow = 1.0 - min(inside / SHADOW_WIDTH, 1.0);
  return clamp(inside * uOutput.y / uRaster.y / 2.0, 0.0, 1.0) * (1.0 - 0.8 * shadow * shadow);
}

void main() {
  vec2 centred = vPlace * 2.0 - 1.0;
  vec2 squared = centred * centred;
  vec2 place = centred * (1.0 + uCurvature * squared.yx) * 0.5 + 0.5;
  vec3 light = mix(phosphor(place), lightAt(uGlow, place), uGlowShare);
  light = light * (1.0 - VIGNETTE * dot(squared, squared)) + ROOM_LIGHT * (1.5 - vPlace.y);
  colour = vec4(pow(light * onGlass(place), vec3(1.0 / GAMMA)), 1.0);
}
