in vec4 oklabAndAlpha;
out vec4 pixel;

// Bjorn Ottosson's matrices, by column.
const mat3 OKLAB_TO_CONES = mat3(1, 1, 1, 0.3963378, -0.1055613, -0.0894842, 0.2158038, -0.0638542, -1.2914855);
const mat3 CONES_TO_LINEAR = mat3(4.0767417, -1.268438, -0.0041961, -3.3077116, 2.6097574, -0.7034186, 0.2309699, -0.3413194, 1.7076147);

void main() {
    // Antialiasing samples outside a thin triangle, where the colour runs out of range.
    vec3 oklab = clamp(oklabAndAlpha.xyz, vec3(0.4, -0.25, -0.25), vec3(0.9, 0.25, 0.25));
    vec3 cones = OKLAB_TO_CONES * oklab;
    vec3 light = clamp(CONES_TO_LINEAR * (cones * cones * cones), 0.0, 1.0);
    vec3 srgb = mix(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, 12.92 * light, lessThan(light, vec3(0.0031308)));
    pixel = vec4(srgb, 1.0) * oklabAndAlpha.w;
}
