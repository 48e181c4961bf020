in vec2 aPosition;
out vec2 vPlace;

uniform mat3 uProjectionMatrix;

// Covers the whole target. Pixi's projection says only which way up that target is.
void main() {
  vPlace = aPosition;
  gl_Position = vec4((aPosition * 2.0 - 1.0) * vec2(1.0, sign(uProjectionMatrix[1][1])), 0.0, 1.0);
}
