in float sheen;

uniform mat4 toClip;
uniform mat4 palette;
// 1 if a generation fades in over the one before, and 0 if it appears at once.
uniform float fadesIn;

out vec4 oklabAndAlpha;

void main() {
    gl_Position = toClip * vec4(morphed(), 1.0);
    vec3 colour = oklabOf(palette * vec4(end, 1.0)) + vec3(sheen, 0.0, 0.0);
    float entered = mix(1.0, smoothstep(0.0, 0.2, progress()), fadesIn);
    oklabAndAlpha = vec4(colour, entered - smoothstep(1.0, 1.6, progress()));
}
