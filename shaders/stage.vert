in vec3 position;
in vec3 normal;
in vec2 decalAt;
in float part;
in vec4 paint;

uniform sampler2D placements;
uniform mat4 toClip;
uniform mat4 toShadowMap;
uniform float shadowTexel;
uniform vec3 eye;

out vec3 facing;
out vec3 toEye;
out vec3 inShadowMap;
centroid out vec2 inDecals;
out vec4 colourAndGloss;

vec3 rotate(vec4 q, vec3 v) {
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

void main() {
    vec4 rotation = texelFetch(placements, ivec2(0, part), 0);
    vec4 translationAndScale = texelFetch(placements, ivec2(1, part), 0);
    vec3 world = rotate(rotation, position * translationAndScale.w) + translationAndScale.xyz;
    facing = rotate(rotation, normal);
    toEye = eye - world;
    // Lifted clear of the filter's reach, a surface cannot shadow itself.
    inShadowMap = (toShadowMap * vec4(world + facing * 3.0 * shadowTexel, 1.0)).xyz * 0.5 + 0.5;
    inDecals = decalAt;
    colourAndGloss = paint;
    gl_Position = toClip * vec4(world, 1.0);
}
