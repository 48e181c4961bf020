// What reaches the phosphor: each line of the picture and its border, as the lead has smeared it,
// over what is left of the picture before. One row of the target is one line.
uniform sampler2D uSource;
uniform sampler2D uBefore;
uniform vec2 uSourceSize;
uniform vec2 uBorder;
uniform vec3 uBorderColour;
uniform vec2 uSmear;
uniform float uRinging;
uniform float uDelayLine;
uniform float uAfterglow;

vec3 source(vec2 pixel) {
  vec2 inside = clamp(pixel, vec2(0.0), uSourceSize - 1.0);
  vec3 voltage = texelFetch(uSource, ivec2(inside), 0).rgb;
  return inside == pixel || uBorder.x == 0.0 ? voltage : uBorderColour;
}

void main() {
  vec2 place = vPlace * (uSourceSize + 2.0 * uBorder) - uBorder;
  vec2 luma = vec2(0.0);
  vec3 chroma = vec3(0.0);
  // Each pixel's weight is the share of the smear that falls between its edges.
  vec2 left = vec2(0.0);
  float last = floor(place.x + uSmear.y);
  for (float x = floor(place.x - uSmear.y); x <= last; x++) {
    vec2 right = smoothstep(-uSmear, uSmear, vec2(x + 1.0 - place.x));
    vec2 pixel = vec2(x, floor(place.y));
    vec3 voltage = source(pixel);
    luma += (right - left) * dot(voltage, LUMA);
    if (uDelayLine > 0.0) voltage = mix(voltage, source(pixel - vec2(0.0, 1.0)), uDelayLine);
    chroma += (right.y - left.y) * voltage;
    left = right;
  }
  float peaked = luma.x + uRinging * (luma.x - luma.y);
  vec3 voltage = clamp(chroma + peaked - dot(chroma, LUMA), 0.0, 1.0);
  vec3 light = max(pow(voltage, vec3(GAMMA)), lightAt(uBefore, vPlace) * uAfterglow);
  colour = vec4(sqrt(light), 1.0);
}
