in vec3 facing;
in vec3 toEye;
in vec3 inShadowMap;
centroid in vec2 inDecals;
flat in vec4 colourAndGloss;
out vec4 pixel;

uniform sampler2D decals;
uniform vec3 toLight;

const float GAMMA = 2.2;
// In linear light. Together they show a surface that faces up in about its own colour.
const vec3 KEY = vec3(0.68, 0.62, 0.53);
const vec3 SKY = vec3(0.47, 0.51, 0.6);
const vec3 BOUNCE = vec3(0.42, 0.35, 0.32);

void main() {
    vec4 decal = texture(decals, inDecals) * step(-0.5, inDecals.x);
    vec3 colour = pow(colourAndGloss.rgb * (1.0 - decal.a) + decal.rgb, vec3(GAMMA));
    float gloss = colourAndGloss.a;
    vec3 normal = normalize(facing);
    vec3 view = normalize(toEye);
    float headOn = clamp(dot(normal, view), 0.0, 1.0);

    float key = max(dot(normal, toLight), 0.0) * sunlit(inShadowMap);
    vec3 ambient = mix(BOUNCE, SKY, 0.5 + 0.5 * normal.y) * (0.8 + 0.3 * headOn);
    float glint = pow(max(dot(normal, normalize(view + toLight)), 1e-4), 8.0 + 72.0 * gloss);
    float edge = (1.0 - headOn) * (1.0 - headOn);
    vec3 light = colour * (ambient + KEY * key) + KEY * key * glint * 0.45 * gloss
        + SKY * edge * edge * (0.25 * colour + 0.2 * gloss);
    bool glows = gloss > 0.998;
    pixel = vec4(pow(glows ? colour : light, vec3(1.0 / GAMMA)), 1.0);
}
