in vec4 paint;
in vec3 axisAndReach;
out vec4 pixel;

#ifdef QUADS
in vec2 inSprite;
#else
#define inSprite gl_PointCoord
#endif

// A tile is one point sprite, with a turned square cut out of it. Its edges fade over a pixel.
void main() {
    vec2 offset = inSprite - 0.5;
    vec2 axis = axisAndReach.xy;
    // A sprite's y points down.
    vec2 inTile = vec2(offset.x * axis.x - offset.y * axis.y, offset.x * axis.y + offset.y * axis.x);
    vec2 cover = clamp(axisAndReach.z - abs(inTile), 0.0, 1.0);
    pixel = paint * (cover.x * cover.y);
}
