uniform sampler2DShadow shadowMap;
// The side of one of its texels, as a share of its own.
uniform float shadowStep;

// The sum of three filtered taps around a point, `reach` from it.
float triangleOfTaps(vec3 at, float reach) {
    return textureLod(shadowMap, at + vec3(reach, 0.0, 0.0), 0.0)
        + textureLod(shadowMap, at + reach * vec3(-0.5, 0.866, 0.0), 0.0)
        + textureLod(shadowMap, at + reach * vec3(-0.5, -0.866, 0.0), 0.0);
}

// The share of the key light that reaches a point. Taps are most of a software renderer's work,
// so the inner ones are taken only where the outer ones disagree.
float sunlit(vec3 at) {
    at.z = min(at.z, 1.0);
    float outer = triangleOfTaps(at, 2.1 * shadowStep) / 3.0;
    if (outer < 0.001 || outer > 0.999) return outer;
    return 0.5 * outer + triangleOfTaps(at, -1.05 * shadowStep) / 6.0;
}
