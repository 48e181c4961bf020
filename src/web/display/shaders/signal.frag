// What reaches the phosphor: each line of the picture and its border, as the lead has blurred it,
// over what is left of the picture before. One row of the target is one line.
uniform sampler2D uSource;
uniform sampler2D uBefore;
uniform vec2 uSourceSize;
uniform vec2 uBorder;
uniform vec3 uBorderColour;
uniform vec2 uBlur;
uniform float uAfterglow;

const vec3 LUMA = vec3(0.299, 0.587, 0.114);

vec3 source(vec2 pixel) {
  bool inside = all(greaterThan(pixel, vec2(0.0))) && all(lessThan(pixel, uSourceSize));
  return inside ? texelFetch(uSource, ivec2(pixel), 0).rgb : uBorderColour;
}

// The share of a blurred point that falls before x, for brightness and for colour.
vec2 before(float x) {
  return 1.0 / (1.0 + exp(clamp(-1.702 * x / uBlur, -30.0, 30.0)));
}

void main() {
  vec2 place = vPlace * (uSourceSize + 2.0 * uBorder) - uBorder;
  float luma = 0.0;
  vec3 chroma = vec3(0.0);
  vec2 total = vec2(0.0);
  vec2 left = before(-3.0 - fract(place.x));
  for (int tap = -3; tap <= 3; tap++) {
    vec2 right = before(float(tap) + 1.0 - fract(place.x));
    vec2 weight = right - left;
    vec3 voltage = source(floor(place) + vec2(float(tap) + 0.5, 0.5));
    float brightness = dot(voltage, LUMA);
    luma += weight.x * brightness;
    chroma += weight.y * (voltage - brightness);
    total += weight;
    left = right;
  }
  vec3 now = clamp(luma / total.x + chroma / total.y, 0.0, 1.0);
  colour = vec4(max(now, texture(uBefore, vPlace).rgb * uAfterglow), 1.0);
}
