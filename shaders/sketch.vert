// One corner of a shape's quad. `Entry` in sketch.rs says what the table holds.
uniform vec2 viewSize;
uniform sampler2D entries;

in vec2 corner;
in float entry;

// Lengths are in the shape's own units.
out vec2 point;
out vec4 box; // half its size, its corner radius, and the width of the painted band
out float fade; // the width of the edge's fade
out vec4 ink;

void main() {
    ivec2 at = ivec2((int(entry) & 255) * 4, int(entry) >> 8);
    vec4 axes = texelFetch(entries, at, 0);
    vec4 place = texelFetch(entries, at + ivec2(1, 0), 0);
    vec4 details = texelFetch(entries, at + ivec2(2, 0), 0);
    vec4 colour = texelFetch(entries, at + ivec2(3, 0), 0);
    vec2 halfSize = place.zw;

    fade = max(1.0 / max(length(axes.xy), 1e-9), details.y);
    point = corner * (halfSize + fade);
    box = vec4(halfSize, details.xz);
    vec2 position = place.xy + mat2(axes) * point;
    ink = vec4(colour.rgb * colour.a, colour.a);
    gl_Position = vec4((position / viewSize * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
