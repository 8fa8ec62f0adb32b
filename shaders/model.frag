in vec3 world;
in vec3 facing;
out vec4 pixel;

uniform vec3 eye;
uniform float gloss;
uniform float unlit;
uniform float translucent;

void main() {
    // The triangle's own normal, on the side that is seen. It serves a mesh that has no normals,
    // and turns those of a back face round.
    vec3 across = normalize(cross(dFdx(world), dFdy(world)));
    vec3 normal = dot(facing, facing) > 1e-6 ? normalize(facing) : across;
    if (dot(normal, across) < 0.0) normal = -normal;

    vec4 paint = painted();
    float key = max(dot(normal, toLight), 0.0);
    if (key > 0.0) key *= sunlitSolid((toShadowMap * lifted(world, across)).xyz);
    vec3 colour = unlit > 0.0 ? paint.rgb : lit(paint.rgb, gloss, normal, normalize(eye - world), key);
    pixel = vec4(colour, 1.0) * (translucent > 0.0 ? paint.a : 1.0);
}
