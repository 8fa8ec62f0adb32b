in vec2 onGround;
in vec3 inShadowMap;
in vec2 inCells;
out vec4 pixel;

uniform vec3 backdrop;
uniform float backdropOpacity;
uniform vec3 groundColour;
uniform float groundRadius;
uniform float footprint;
uniform float shadowTexel;
// The side of a square, and how far the squares have slid.
uniform vec2 markings;

// What a shadow and a dark square each leave of the ground's sRGB colour.
const vec3 SHADE = vec3(0.66, 0.67, 0.75);
const vec3 DARK_SQUARE = vec3(0.925, 0.915, 0.9);

// 1 on the dark squares and 0 on the others, averaged over the pixel.
float chequer() {
    vec2 at = (onGround + vec2(0.0, markings.y)) / markings.x + 0.5;
    vec2 width = fwidth(at) + 1e-3;
    vec2 stripes = 2.0 * (abs(fract(0.5 * at - 0.25 * width) - 0.5) - abs(fract(0.5 * at + 0.25 * width) - 0.5)) / width;
    return 0.5 - 0.5 * stripes.x * stripes.y;
}

void main() {
    float away = length(onGround);
    vec3 colour = groundColour;
    // From so far that a pixel is wider than a texel, a rough frame may do without the soft edge.
    bool isFar = length(dFdx(onGround)) > shadowTexel;
    if (mayBeShaded(inCells)) {
        float sun;
        if (isFar) sun = sunlitSolid(inShadowMap);
        else sun = sunlit(inShadowMap);
        colour *= mix(SHADE, vec3(1.0), sun);
    }
#ifdef CHEQUER
    colour *= mix(vec3(1.0), DARK_SQUARE, chequer());
#endif
    if (footprint > 0.0) colour *= 0.86 + 0.14 * smoothstep(0.0, footprint, away);
    pixel = mix(vec4(colour, 1.0), vec4(backdrop, 1.0) * backdropOpacity, smoothstep(0.4, 1.0, away / groundRadius));
}
