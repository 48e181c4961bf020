#version 300 es
precision highp float;

in vec2 vPlace;
out vec4 colour;

const float GAMMA = 2.2;
const vec3 LUMA = vec3(0.299, 0.587, 0.114);

// Light is added up linearly. Between passes it is stored as its square root, which keeps dark
// shades apart in 8 bits and costs one multiplication to undo.
vec3 lightAt(sampler2D stored, vec2 place) {
  vec3 root = texture(stored, place).rgb;
  return root * root;
}
