in vec3 position;

uniform mat4 turntable;
uniform mat4 toClip;
uniform mat4 palette;
// Of a bead, in pixels.
uniform float width;

out vec3 inRoom;
out vec3 colour;

void main() {
    inRoom = (turntable * vec4(position, 1.0)).xyz;
    gl_Position = toClip * vec4(inRoom, 1.0);
    gl_PointSize = max(width, 1.0);
    colour = linearOf(oklabOf(palette * vec4(position, 1.0)));
}
