uniform sampler2DShadow shadowMap;
// The side of one of its texels, as a share of its own.
uniform float shadowStep;

// The sum of three filtered taps around a point, `reach` from it.
float triangleOfTaps(vec3 at, float reach) {
    return textureLod(shadowMap, at + vec3(reach, 0.0, 0.0), 0.0)
        + textureLod(shadowMap, at + reach * vec3(-0.5, 0.866, 0.0), 0.0)
        + textureLod(shadowMap, at + reach * vec3(-0.5, -0.866, 0.0), 0.0);
}

// Whether the map holds the stipple of a translucent part, which repeats every four texels.
#ifdef STIPPLES
uniform float stippled;
#else
const float stippled = 0.0;
#endif

// The mean of exactly one repeat of that, in which no pattern is left.
float squareOfTaps(vec3 at) {
    float sum = 0.0;
    for (int tap = 0; tap < 16; tap++)
        sum += textureLod(shadowMap, at + vec3((vec2(tap & 3, tap >> 2) - 1.5) * shadowStep, 0.0), 0.0);
    return sum / 16.0;
}

// The share of the key light that reaches a point. Taps are most of a software renderer's work,
// so the inner ones are taken only where the outer ones disagree.
float sunlit(vec3 at) {
    at.z = min(at.z, 1.0);
    if (stippled > 0.0) return squareOfTaps(at);
    float outer = triangleOfTaps(at, 2.1 * shadowStep) / 3.0;
    if (outer < 0.001 || outer > 0.999) return outer;
    return 0.5 * outer + triangleOfTaps(at, -1.05 * shadowStep) / 6.0;
}

// Whether playback has lowered its resolution.
uniform float rough;

// The same for a solid, on which the softness of a shadow is lost at a low resolution.
float sunlitSolid(vec3 at) {
    if (rough > 0.0 && stippled == 0.0) return textureLod(shadowMap, vec3(at.xy, min(at.z, 1.0)), 0.0);
    return sunlit(at);
}

// A bit for each of 64 by 64 cells of the ground, in rows: whether a shadow may fall on it.
uniform uvec4 shadedCells[32];

// Whether a shadow may fall on a floor. Most of one needs no tap at all.
bool mayBeShaded(vec2 inCells) {
    ivec2 cell = ivec2(clamp(inCells, 0.0, 63.0));
    int bit = 64 * cell.y + cell.x;
    return (shadedCells[bit >> 7][bit >> 5 & 3] >> (bit & 31) & 1u) != 0u;
}
