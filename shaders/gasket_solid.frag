in vec3 inRoom;
in vec4 mixed;
out vec4 pixel;

uniform float shadowTexel;

void main() {
    // The faces change shape as they move, so their normals are read off the picture.
    vec3 normal = normalize(cross(dFdx(inRoom), dFdy(inRoom)));
    pixel = lit(linearOf(oklabOf(mixed)), normal, inRoom + normal * 2.0 * shadowTexel);
}
