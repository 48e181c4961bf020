// Chooses each pixel's shade, so that print survives dithering. A stroke one pixel wide would be
// lost in a pattern, so where colours meet, one is pushed to solid ink and the other to bare paper.
uniform sampler2D uSource;
uniform vec2 uSourceSize;
uniform vec2 uBorder;

// Lightnesses beyond these are plain black and plain white.
const vec2 PLAIN = vec2(0.14, 0.75);

// A step in lightness is shading below the first, and wholly an edge above the second.
const vec2 EDGE = vec2(0.15, 0.25);

// A pixel near something brighter is still lit, if it stands this far above the mean of those
// around it, or this far above one that it touches.
const float PROMINENT = 0.12;
const float STARK = 0.58;

// Anything darker is a backdrop, whose edges would only turn to specks.
const float DIMMEST_PRINT = 0.22;

const float CHEQUER = 0.5;

vec3 source(vec2 pixel) {
  return texelFetch(uSource, ivec2(clamp(pixel, vec2(0.0), uSourceSize - 1.0)), 0).rgb;
}

float saturation(vec3 voltage) {
  return max(voltage.r, max(voltage.g, voltage.b)) - min(voltage.r, min(voltage.g, voltage.b));
}

bool isMidGrey(vec3 voltage) {
  return saturation(voltage) < 0.18 && voltage.g > 0.35 && voltage.g < 0.85;
}

// The share of dots lit in an area of one colour. A pale colour is darkened, to be told from white.
float flatShade(vec3 voltage) {
  float lightness = dot(voltage, LUMA);
  lightness -= min(0.22 * saturation(voltage), 0.1) * smoothstep(0.6, PLAIN.y, lightness);
  float shade = clamp((lightness - PLAIN.x) / (PLAIN.y - PLAIN.x), 0.0, 1.0);
  return shade * mix(shade, 1.0, 0.6);
}

void main() {
  vec2 pixel = floor(vPlace * (uSourceSize + 2.0 * uBorder)) - uBorder;
  vec3 voltage = source(pixel);
  float own = dot(voltage, LUMA);

  // Of the pixels within two, and of those that touch this one.
  float mean = 0.0;
  float lightest = own;
  vec2 touching = vec2(own);
  // Light print is a chequer of two greys, on paper that is neither.
  bool chequered = isMidGrey(voltage);
  bool nearOtherGrey = false;
  bool nearPaper = false;
  for (int y = -2; y <= 2; y++) {
    for (int x = -2; x <= 2; x++) {
      vec3 other = source(pixel + vec2(x, y));
      float lightness = dot(other, LUMA);
      mean += lightness / 25.0;
      lightest = max(lightest, lightness);
      int reach = x * x + y * y;
      if (reach <= 2) touching = vec2(min(touching.x, lightness), max(touching.y, lightness));
      if (reach == 1 && lightness == own) chequered = false;
      if (!isMidGrey(other)) nearPaper = true;
      else if (abs(lightness - own) > EDGE.x) nearOtherGrey = true;
    }
  }

  float shade = flatShade(voltage);
  float rise = own - touching.x;
  if (lightest - own < EDGE.x || own - mean > PROMINENT || rise > STARK) {
    shade = mix(shade, 1.0, smoothstep(EDGE.x, EDGE.y, rise) * step(DIMMEST_PRINT, own));
  } else if (own < PLAIN.y + 0.03) {
    shade = mix(shade, 0.0, smoothstep(EDGE.x, EDGE.y, touching.y - own));
  }
  if (chequered && nearOtherGrey && nearPaper) shade = CHEQUER;

  bool inside = pixel == clamp(pixel, vec2(0.0), uSourceSize - 1.0);
  colour = vec4(vec3(inside ? sqrt(shade) : 0.0), 1.0);
}
