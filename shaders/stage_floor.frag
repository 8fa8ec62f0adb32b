in vec3 inShade;
in vec3 inSun;
in vec3 inShadowMap;
in vec2 inCells;
out vec4 pixel;

void main() {
    pixel = vec4(mix(inShade, inSun, sunlitFloor(inShadowMap, inCells)), 1.0);
}
