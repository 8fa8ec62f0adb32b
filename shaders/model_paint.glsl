in vec2 inImage;
// In linear light.
in vec4 tint;

uniform sampler2D image;
// A pixel is kept if its opacity is from the first of these up to the second.
uniform vec2 opacities;

vec3 toLinear(vec3 srgb) {
    return mix(pow((srgb + 0.055) / 1.055, vec3(2.4)), srgb / 12.92, lessThan(srgb, vec3(0.04045)));
}

vec3 toSrgb(vec3 light) {
    return mix(1.055 * pow(light, vec3(1.0 / 2.4)) - 0.055, 12.92 * light, lessThan(light, vec3(0.0031308)));
}

// The surface's own colour, in sRGB, and its opacity.
vec4 painted() {
    vec4 texel = texture(image, inImage);
    vec4 paint = clamp(tint * vec4(toLinear(texel.rgb), texel.a), 0.0, 1.0);
#ifdef CUT_OUT
    if (paint.a < opacities.x || paint.a >= opacities.y) discard;
#endif
    return vec4(toSrgb(paint.rgb), paint.a);
}
