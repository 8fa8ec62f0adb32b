uniform sampler2DShadow shadowMap;

// The share of the key light that reaches a point: a ring of filtered taps around one more.
float sunlit(vec3 at) {
    vec2 texel = 1.0 / vec2(textureSize(shadowMap, 0));
    vec3 across = vec3(1.9 * texel.x, 0.0, 0.0);
    vec3 up = vec3(0.95 * texel.x, 1.65 * texel.y, 0.0);
    at.z = min(at.z, 1.0);
    return (textureLod(shadowMap, at, 0.0)
        + textureLod(shadowMap, at + across, 0.0) + textureLod(shadowMap, at - across, 0.0)
        + textureLod(shadowMap, at + up, 0.0) + textureLod(shadowMap, at - up, 0.0)
        + textureLod(shadowMap, at + up - across, 0.0) + textureLod(shadowMap, at - up + across, 0.0)) / 7.0;
}
