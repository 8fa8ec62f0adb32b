uniform sampler2DShadow shadowMap;
uniform mat4 toShadowMap;
uniform vec3 toLight;

// In linear light.
const vec3 KEY = vec3(0.86, 0.78, 0.66);
const vec3 SKY = vec3(0.42, 0.44, 0.54);
const vec3 BOUNCE = vec3(0.3, 0.24, 0.26);

// The colour in sRGB of a surface, given a point just clear of it.
vec4 lit(vec3 colour, vec3 normal, vec3 clear) {
    float key = max(dot(normal, toLight), 0.0);
    key *= textureLod(shadowMap, (toShadowMap * vec4(clear, 1.0)).xyz * 0.5 + 0.5, 0.0);
    vec3 ambient = mix(BOUNCE, SKY, 0.45 + 0.4 * normal.y + 0.25 * normal.z);
    // A gamma of 2 is near enough to sRGB's, and much quicker in software.
    return vec4(sqrt(colour * (ambient + KEY * key) + 0.06 * key * key), 1.0);
}
