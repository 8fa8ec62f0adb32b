// Bjorn Ottosson's matrices, by column.
const mat3 OKLAB_TO_CONES = mat3(1, 1, 1, 0.3963378, -0.1055613, -0.0894842, 0.2158038, -0.0638542, -1.2914855);
const mat3 CONES_TO_LINEAR = mat3(4.0767417, -1.268438, -0.0041961, -3.3077116, 2.6097574, -0.7034186, 0.2309699, -0.3413194, 1.7076147);

// Gives a mix of the palette's colours the chroma that was mixed beside it.
vec3 oklabOf(vec4 mixed) {
    return vec3(mixed.x, mixed.yz * mixed.w * inversesqrt(dot(mixed.yz, mixed.yz) + 1e-12));
}

vec3 linearOf(vec3 oklab) {
    // Antialiasing samples outside a thin triangle, where the colour runs out of range.
    vec3 cones = OKLAB_TO_CONES * clamp(oklab, vec3(0.4, -0.25, -0.25), vec3(0.9, 0.25, 0.25));
    return clamp(CONES_TO_LINEAR * (cones * cones * cones), 0.0, 1.0);
}

vec3 srgbOf(vec3 light) {
    return mix(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, 12.92 * light, lessThan(light, vec3(0.0031308)));
}
