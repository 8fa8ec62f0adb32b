in vec2 inImage;
in vec4 tint;

uniform sampler2D image;
uniform float cutoff;

// The surface's own colour, in sRGB, and its opacity.
vec4 painted() {
    vec4 paint = tint * texture(image, inImage);
#ifdef CUT_OUT
    if (paint.a < cutoff) discard;
#endif
    return paint;
}
