in vec3 position;
in vec3 normal;
// How far across its row a point is, and how far along the rows, each from 0 to 1.
in vec2 share;
in vec4 paint;

uniform mat4 toWorld;
uniform mat4 toClip;
uniform vec3 eye;
// Moves the surface away a little, while only its depth is drawn.
uniform float setback;

out vec3 facing;
out vec3 toEye;
out vec3 inWorld;
out vec2 onGrid;
out vec4 colour;

void main() {
    inWorld = (toWorld * vec4(position, 1.0)).xyz;
    facing = mat3(toWorld) * normal;
    toEye = eye - inWorld;
    onGrid = share;
    colour = paint;
    gl_Position = toClip * vec4(inWorld, 1.0);
    gl_Position.z += setback * gl_Position.w;
}
