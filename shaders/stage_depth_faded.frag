// A translucent part covers its share of the shadow map's texels, which the filter then averages.
in float opacity;

void main() {
    // This pair of steps spreads the thresholds evenly over any small patch.
    if (opacity <= fract(dot(floor(gl_FragCoord.xy), vec2(0.7548777, 0.5698403)))) discard;
}
