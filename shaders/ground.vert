in vec2 corner;

uniform mat4 toClip;
uniform mat4 toShadowMap;
uniform mat4 toCells;
uniform float groundRadius;

out vec2 onGround;
out vec3 inShadowMap;
out vec2 inCells;

void main() {
    onGround = corner * groundRadius;
    vec4 world = vec4(onGround.x, 0.0, onGround.y, 1.0);
    inShadowMap = (toShadowMap * world).xyz;
    inCells = (toCells * world).xy;
    gl_Position = toClip * world;
}
