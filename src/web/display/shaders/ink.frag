// Chooses each pixel's shade, so that print survives dithering. A stroke one pixel wide would be
// lost in a pattern, so where colours meet, one is pushed to solid ink and the other to bare paper.
uniform sampler2D uSource;
uniform vec2 uSourceSize;
uniform vec2 uBorder;

// Lightnesses beyond these are plain black and plain white.
const vec2 PLAIN = vec2(0.14, 0.75);

// A step in lightness is shading below the first, and wholly an edge above the second.
const vec2 EDGE = vec2(0.14, 0.3);

// A pixel near something brighter is still lit, if it stands this far above the mean of those
// around it, or this far above one that it touches.
const float PROMINENT = 0.12;
const float STARK = 0.58;

const float CHEQUER = 0.5;

vec3 source(vec2 pixel) {
  return texelFetch(uSource, ivec2(clamp(pixel, vec2(0.0), uSourceSize - 1.0)), 0).rgb;
}

bool isMidGrey(vec3 voltage) {
  float most = max(voltage.r, max(voltage.g, voltage.b));
  float least = min(voltage.r, min(voltage.g, voltage.b));
  return most - least < 0.18 && least > 0.35 && most < 0.9;
}

void main() {
  vec2 pixel = floor(vPlace * (uSourceSize + 2.0 * uBorder)) - uBorder;
  vec3 voltage = source(pixel);
  float own = dot(voltage, LUMA);

  vec2 near = vec2(own);
  float lightest = own;
  float mean = 0.0;
  bool besideOtherGrey = false;
  for (int y = -2; y <= 2; y++) {
    for (int x = -2; x <= 2; x++) {
      vec3 other = source(pixel + vec2(x, y));
      float lightness = dot(other, LUMA);
      mean += lightness / 25.0;
      lightest = max(lightest, lightness);
      if (abs(x) > 1 || abs(y) > 1) continue;
      near = vec2(min(near.x, lightness), max(near.y, lightness));
      besideOtherGrey = besideOtherGrey || (isMidGrey(other) && abs(lightness - own) > 0.2);
    }
  }

  float shade = clamp((own - PLAIN.x) / (PLAIN.y - PLAIN.x), 0.0, 1.0);
  shade *= mix(shade, 1.0, 0.6);
  float darker = smoothstep(EDGE.x, EDGE.y, near.y - own) * step(own, PLAIN.y + 0.03);
  float lighter = smoothstep(EDGE.x, EDGE.y, own - near.x);
  bool isLight = lightest - own < EDGE.x || own - mean > PROMINENT || own - near.x > STARK;
  shade = isLight ? mix(shade, 1.0, lighter) : mix(shade, 0.0, darker);
  // Light print in two greys becomes what it is on a real monochrome ST.
  if (besideOtherGrey && isMidGrey(voltage)) shade = CHEQUER;

  bool inside = pixel == clamp(pixel, vec2(0.0), uSourceSize - 1.0);
  colour = vec4(vec3(inside ? sqrt(shade) : 0.0), 1.0);
}
