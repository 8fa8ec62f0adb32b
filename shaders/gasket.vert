in vec2 start;
in vec2 end;
in vec3 colour;
in float level;

uniform float percent;
uniform float levels;
uniform vec2 centre;
uniform vec2 scale;

out vec4 oklabAndAlpha;

void main() {
    // Without a cascade there is one level, and progress is percent itself.
    float progress = clamp(percent, 0.0, 1.0) * levels - (level - 1.0);
    vec2 position = mix(start, end, clamp(progress, 0.0, 1.0));
    gl_Position = vec4((position - centre) * scale, 0.0, 1.0);
    oklabAndAlpha = vec4(colour, 1.0 - smoothstep(1.0, 1.6, progress));
}
