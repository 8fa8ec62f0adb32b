// Light changes so slowly across a matte floor that its vertices can work it out.
uniform vec3 eye;
uniform mat4 toCells;

out vec3 inShade;
out vec3 inSun;
out vec3 inShadowMap;
out vec2 inCells;

void main() {
    vec3 world, outward;
    vec4 finish;
    place(world, outward, finish);
    vec3 view = normalize(eye - world);
    inShade = lit(finish.rgb, finish.a, outward, view, 0.0);
    inSun = lit(finish.rgb, finish.a, outward, view, max(dot(outward, toLight), 0.0));
    inShadowMap = (toShadowMap * lifted(world, outward)).xyz;
    inCells = (toCells * lifted(world, outward)).xy;
}
