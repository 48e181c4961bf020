// The light that the glass scatters: a wide blur of the signal, into a small target.
uniform sampler2D uSignal;
uniform vec2 uRaster;

void main() {
  vec3 light = vec3(0.0);
  float total = 0.0;
  for (int y = -3; y <= 3; y++) {
    for (int x = -3; x <= 3; x++) {
      vec2 offset = vec2(x, y);
      float weight = exp(-dot(offset, offset) / 6.0);
      light += weight * toLight(texture(uSignal, vPlace + 2.0 * offset / uRaster).rgb);
      total += weight;
    }
  }
  colour = vec4(toVoltage(light / total), 1.0);
}
