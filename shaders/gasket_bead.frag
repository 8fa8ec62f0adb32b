in vec3 inRoom;
in vec3 colour;
out vec4 pixel;

uniform float width;
// How far a bead's own shadow reaches.
uniform float clearance;

// A point, shaded as a ball. One too small for that faces the viewer.
void main() {
    vec2 across = (gl_PointCoord - 0.5) * vec2(2.0, -2.0) * smoothstep(1.0, 4.0, width);
    float rest = 1.0 - dot(across, across);
    if (rest < 0.0) discard;
    pixel = lit(colour, normalize(vec3(across, sqrt(rest)) + 0.5 * toLight), inRoom + toLight * 1.2 * clearance);
}
