// The light that the glass scatters: a wide blur, into a small target.
uniform sampler2D uLit;
uniform vec2 uRaster;

void main() {
  vec3 light = vec3(0.0);
  float total = 0.0;
  for (int y = -2; y <= 2; y++) {
    for (int x = -2; x <= 2; x++) {
      vec2 offset = vec2(x, y);
      float weight = exp(-dot(offset, offset) / 3.5);
      // An odd step, so that a chequer is sampled on both of its colours.
      light += weight * lightAt(uLit, vPlace + 3.0 * offset / uRaster);
      total += weight;
    }
  }
  colour = vec4(sqrt(light / total), 1.0);
}
