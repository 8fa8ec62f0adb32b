in vec3 position;

uniform mat4 toClip;
uniform mat4 palette;
// Of a dot, in pixels.
uniform float width;

out vec3 colour;

void main() {
    gl_Position = toClip * vec4(position, 1.0);
    gl_PointSize = width + 1.0;
    colour = srgbOf(linearOf(oklabOf(palette * vec4(position, 1.0))));
}
