// One corner of a shape's quad. `Entry` in sketch.rs says what the table holds.
uniform vec2 viewSize;
uniform sampler2D entries;

in vec2 corner;
in float entry;

// Lengths are in the shape's own units.
out vec2 point;
out vec4 box; // half its size, its corner radius, and the width of the painted band
out vec2 fade; // the width of the edge's fade, along each axis
out vec4 ink;

const float LINK = 1.0, TRIANGLE = 2.0, PATCH = 3.0;
const float STEEPEST_CUT = 100.0;

void main() {
    ivec2 at = ivec2((int(entry) & 255) * 4, int(entry) >> 8);
    vec4 axes = texelFetch(entries, at, 0);
    vec4 place = texelFetch(entries, at + ivec2(1, 0), 0);
    vec4 details = texelFetch(entries, at + ivec2(2, 0), 0);
    vec4 colour = texelFetch(entries, at + ivec2(3, 0), 0);
    vec2 halfSize = place.zw;
    float form = details.w;

    fade = 1.0 / max(vec2(length(axes.xy), length(axes.zw)), 1e-9);
    if (form < LINK) fade = max(fade, details.y);
    point = corner * (form == PATCH ? halfSize : halfSize + fade);
    box = vec4(halfSize, details.xz);
    if (form == LINK) {
        box.zw = halfSize.y * vec2(1.0, 2.0);
        float slope = corner.x < 0.0 ? details.x : details.y;
        if (slope < STEEPEST_CUT) point.x = corner.x * (halfSize.x - halfSize.y - slope * point.y);
    }
    vec2 position = place.xy + mat2(axes) * point;

    if (form == TRIANGLE) {
        position = corner.y > 0.0 ? place.xy : corner.x < 0.0 ? axes.xy : axes.zw;
        // Every fragment lies deep inside this box.
        point = vec2(0.0);
        box = vec4(4.0, 4.0, 0.0, 8.0);
        fade = vec2(1.0);
    } else if (form == PATCH) {
        point += details.xy;
        box = vec4(-1.0);
    }
    ink = vec4(colour.rgb * colour.a, colour.a);
    gl_Position = vec4((position / viewSize * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
