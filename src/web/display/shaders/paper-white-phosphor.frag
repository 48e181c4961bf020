// One even coat of phosphor, with no mask, lit dot by dot.
uniform sampler2D uDots;
uniform vec2 uDotCount;

const vec3 PAPER = vec3(0.86, 0.89, 0.9);

// The width of a dot's soft edge, in dots.
const float FOCUS = 0.45;

// Dots are 0 or 1, so the texture's own filtering mixes them in linear light.
float dotsAt(vec2 dot, vec2 softness) {
  vec2 edge = floor(dot + 0.5);
  return texture(uDots, (edge + clamp((dot - edge) / softness, -0.5, 0.5)) / uDotCount).r;
}

// Each device pixel takes the mean of the dots that it covers, or patterns would beat against it.
vec3 phosphor(vec2 place) {
  vec2 dot = place * uDotCount;
  vec2 quarter = 0.25 * uDotCount / uOutput;
  vec2 softness = clamp(2.0 * quarter, FOCUS, 1.0);
  vec2 across = vec2(quarter.x, -quarter.y);
  float lit = dotsAt(dot - quarter, softness) + dotsAt(dot + quarter, softness);
  lit += dotsAt(dot - across, softness) + dotsAt(dot + across, softness);
  return PAPER * lit / 4.0;
}
