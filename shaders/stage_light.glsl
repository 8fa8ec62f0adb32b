uniform vec3 toLight;

// In linear light. Together they show a surface that faces up in about its own colour.
const vec3 KEY = vec3(0.66, 0.6, 0.51);
const vec3 SKY = vec3(0.49, 0.53, 0.62);
const vec3 BOUNCE = vec3(0.45, 0.38, 0.35);

// The sRGB colour of a surface. `key` is how squarely the key light falls on it, less any shadow.
vec3 lit(vec3 paint, float gloss, vec3 normal, vec3 view, float key) {
    // A gamma of 2 is near enough to sRGB's, and much quicker in software.
    vec3 colour = paint * paint;
    float headOn = clamp(dot(normal, view), 0.0, 1.0);
    vec3 ambient = mix(BOUNCE, SKY, 0.5 + 0.5 * normal.y) * (0.8 + 0.3 * headOn);
    float offMirror = 1.0 - dot(normal, normalize(view + toLight));
    float glint = 1.0 / (1.0 + offMirror * (4.0 + 50.0 * gloss));
    float edge = (1.0 - headOn) * (1.0 - headOn);
    return sqrt(colour * (ambient + KEY * key) + KEY * key * glint * glint * 0.45 * gloss
        + SKY * edge * edge * (0.25 * colour + 0.2 * gloss));
}
