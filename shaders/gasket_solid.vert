in vec3 middle;

uniform mat4 turntable;
uniform mat4 toClip;
uniform mat4 palette;

out vec3 inRoom;
out vec4 mixed;

void main() {
    vec4 position = vec4(mix(morphed(), middle, smoothstep(1.2, 1.8, progress())), 1.0);
    // Coloured by where they are now, faces that overlap in one plane cannot flicker. The palette
    // holds only inside the whole figure, so a vertex beyond it takes the colour of its surface.
    vec3 at = position.xyz;
    float reach = max(max(-3.0 * at.y, at.y + 2.83 * at.z), at.y + 2.45 * abs(at.x) - 1.41 * at.z);
    mixed = palette * vec4(at / max(reach, 1.0), 1.0);
    inRoom = (turntable * position).xyz;
    gl_Position = toClip * vec4(inRoom, 1.0);
}
