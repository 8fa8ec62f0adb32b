// What both vertex shaders do once they have a tile: x, y, rotation and side.
in vec4 colour;

uniform float pixelsPerUnit;
uniform float tileScale;
uniform vec2 viewSize;

out vec4 paint;
out vec3 axisAndReach;
#ifdef QUADS
out vec2 inSprite;
#endif

void place(vec4 tile) {
    float side = tile.w * tileScale * pixelsPerUnit;
    // A tile under a pixel wide is drawn one pixel wide, and fainter. It is not as faint as its
    // area, since blending many such tiles would never add up to their full colour.
    float drawn = max(side, 1.0);
    float uncovered = 1.0 - side * side / (drawn * drawn);
    vec2 axis = vec2(cos(tile.z), sin(tile.z));
    // The edges fade half a pixel outward. The corners of a turned tile fade sooner.
    float sprite = max(drawn + 1.0, drawn * (abs(axis.x) + abs(axis.y)) + 0.4);
    gl_Position = vec4(2.0 * pixelsPerUnit * tile.xy / viewSize, 0.0, 1.0);
#ifdef QUADS
    inSprite = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position.xy += (inSprite - 0.5) * vec2(2.0, -2.0) * sprite / viewSize;
#else
    gl_PointSize = sprite;
#endif
    paint = colour * (1.0 - uncovered * uncovered * uncovered * uncovered);
    axisAndReach = vec3(axis * sprite, 0.5 * drawn + 0.5);
}

