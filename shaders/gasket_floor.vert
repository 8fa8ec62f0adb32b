in vec2 corner;

uniform vec2 floorHeightAndRadius;
uniform mat4 toClip;
uniform mat4 toShadowMap;

out vec2 onFloor;
out vec3 inShadowMap;

// The floor's centre lies a little towards the shadow.
const vec2 CENTRE = vec2(0.1, -0.1);

void main() {
    onFloor = corner;
    vec2 spot = (corner + CENTRE) * floorHeightAndRadius.y;
    vec4 inRoom = vec4(spot.x, floorHeightAndRadius.x, spot.y, 1.0);
    inShadowMap = (toShadowMap * inRoom).xyz * 0.5 + 0.5;
    gl_Position = toClip * inRoom;
}
