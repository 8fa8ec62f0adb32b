// A square around the ball. Lengths are in pixels, from the top left.
uniform vec2 viewSize;
uniform vec2 centre;
uniform float radius;

out vec2 offset;

void main() {
    // Two triangles, through corners 0 1 2 and 1 2 3.
    int corner = gl_VertexID - gl_VertexID / 3 * 2;
    offset = (vec2(corner & 1, corner >> 1) * 2.0 - 1.0) * (radius + 1.0);
    gl_Position = vec4(((centre + offset) / viewSize * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
