in vec2 point;
flat in vec2 box;
flat in vec3 rim; // corner radius, width of the fade, width of the painted band
flat in vec4 ink;

out vec4 pixel;

float covered(float depth) {
    return smoothstep(-0.75, 0.75, depth / rim.y);
}

void main() {
    vec2 beyond = abs(point) - box + rim.x;
    float depth = rim.x - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    // Taking away what lies past the band also keeps a line thinner than a pixel from thickening.
    float band = min(rim.z, 2.0 * min(box.x, box.y));
    pixel = ink * (covered(depth) - covered(depth - band));
}
