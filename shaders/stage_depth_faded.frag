// A translucent part covers its share of the shadow map's texels, which the filter then averages.
in float opacity;

// Bayer's order, which spreads any share evenly over four texels by four.
const float ORDER[16] = float[](0., 8., 2., 10., 12., 4., 14., 6., 3., 11., 1., 9., 15., 7., 13., 5.);

void main() {
    ivec2 at = ivec2(gl_FragCoord.xy) & 3;
    if (16.0 * opacity <= ORDER[4 * at.y + at.x] + 0.5) discard;
}
