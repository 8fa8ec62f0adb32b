uniform mat4 toShadowMap;
uniform float shadowTexel;

// Lifted clear of the filter's reach, a surface cannot shadow itself.
vec4 lifted(vec3 world, vec3 outward) {
    return vec4(world + outward * 3.0 * shadowTexel, 1.0);
}
