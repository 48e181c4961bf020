#version 300 es
precision highp float;

in vec2 vPlace;
out vec4 colour;

// Textures hold voltages, which keep dark shades apart in 8 bits. Light is added up linearly.
vec3 toLight(vec3 voltage) {
  return pow(voltage, vec3(2.2));
}

vec3 toVoltage(vec3 light) {
  return pow(clamp(light, 0.0, 1.0), vec3(1.0 / 2.2));
}
