// Turns shades into an ordered dither of 17 patterns.
uniform sampler2D uShades;
uniform vec2 uDotCount;

// The order in which the four dots of a square light up, one diagonal first.
int rank(ivec2 dot) {
  return ((dot.x ^ dot.y) & 1) * 2 + (dot.y & 1);
}

void main() {
  ivec2 dot = ivec2(vPlace * uDotCount);
  float root = texelFetch(uShades, dot / 2, 0).r;
  float threshold = (float(rank(dot) * 4 + rank(dot / 2)) + 0.5) / 16.0;
  colour = vec4(vec3(step(threshold, root * root)), 1.0);
}
