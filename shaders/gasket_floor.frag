in vec2 onFloor;
in vec3 inShadowMap;
out vec4 pixel;

uniform sampler2DShadow shadowMap;
uniform vec3 backdrop;
uniform vec3 floorColour;
uniform vec3 shadowColour;

void main() {
    vec3 at = vec3(inShadowMap.xy, min(inShadowMap.z, 1.0));
    const vec3 SPREAD = vec3(0.0007, 0.0004, 0.0);
    float sunlit = 0.5 * (textureLod(shadowMap, at + SPREAD, 0.0) + textureLod(shadowMap, at - SPREAD, 0.0));
    vec3 colour = mix(shadowColour, floorColour, sunlit);
    pixel = vec4(mix(colour, backdrop, smoothstep(0.3, 1.0, length(onFloor))), 1.0);
}
