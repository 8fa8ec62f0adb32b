in vec2 corner;

uniform mat4 toClip;
uniform mat4 toShadowMap;
uniform float groundRadius;

out vec2 onGround;
out vec3 inShadowMap;

void main() {
    onGround = corner * groundRadius;
    vec4 world = vec4(onGround.x, 0.0, onGround.y, 1.0);
    inShadowMap = (toShadowMap * world).xyz * 0.5 + 0.5;
    gl_Position = toClip * world;
}
