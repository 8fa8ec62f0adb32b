in vec3 inShade;
in vec3 inSun;
in vec3 inShadowMap;
in vec2 inCells;
out vec4 pixel;

void main() {
    float sun = 1.0;
    if (mayBeShaded(inCells)) sun = sunlitSolid(inShadowMap);
    pixel = vec4(mix(inShade, inSun, sun), 1.0);
}
