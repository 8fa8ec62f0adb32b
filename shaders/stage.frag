in vec3 facing;
in vec3 toEye;
in vec3 inShadowMap;
centroid in vec2 inDecals;
in vec4 colourAndGloss;
out vec4 pixel;

uniform sampler2D decals;
uniform vec3 toLight;

// In linear light. Together they show a surface that faces up in about its own colour.
const vec3 KEY = vec3(0.66, 0.6, 0.51);
const vec3 SKY = vec3(0.49, 0.53, 0.62);
const vec3 BOUNCE = vec3(0.45, 0.38, 0.35);

void main() {
    vec3 paint = colourAndGloss.rgb;
    // A triangle has a decal all over or not at all, so the branch leaves the derivatives sound.
    if (inDecals.x > -0.5) {
        vec4 decal = texture(decals, inDecals);
        paint = paint * (1.0 - decal.a) + decal.rgb;
    }
    // A gamma of 2 is near enough to sRGB's, and much quicker in software.
    vec3 colour = paint * paint;
    float gloss = colourAndGloss.a;
    vec3 normal = normalize(facing);
    vec3 view = normalize(toEye);
    float headOn = clamp(dot(normal, view), 0.0, 1.0);

    float key = max(dot(normal, toLight), 0.0);
    if (key > 0.0) key *= sunlit(inShadowMap);
    vec3 ambient = mix(BOUNCE, SKY, 0.5 + 0.5 * normal.y) * (0.8 + 0.3 * headOn);
    float offMirror = 1.0 - dot(normal, normalize(view + toLight));
    float glint = 1.0 / (1.0 + offMirror * (4.0 + 50.0 * gloss));
    float edge = (1.0 - headOn) * (1.0 - headOn);
    vec3 light = colour * (ambient + KEY * key) + KEY * key * glint * glint * 0.45 * gloss
        + SKY * edge * edge * (0.25 * colour + 0.2 * gloss);
    bool glows = gloss > 0.998;
    pixel = vec4(glows ? paint : sqrt(light), 1.0);
}
