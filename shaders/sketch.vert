// One corner of a shape's quad. Lengths are in pixels, from the top left.
uniform vec2 viewSize;

in vec2 position;
in vec2 local;
in vec2 halfSize;
in vec3 edge;
in vec4 colour;

out vec2 point;
flat out vec2 box;
flat out vec3 rim;
flat out vec4 ink;

void main() {
    point = local;
    box = halfSize;
    rim = edge;
    ink = vec4(colour.rgb * colour.a, colour.a);
    gl_Position = vec4((position / viewSize * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
