uniform sampler2D image;

in vec2 point;
in vec4 box;
in vec2 fade;
in vec4 ink;

out vec4 pixel;

vec4 roundedBox() {
    vec2 beyond = abs(point) - box.xy + box.z;
    vec2 outside = max(beyond, 0.0);
    float away = length(outside);
    float depth = box.z - away - min(max(beyond.x, beyond.y), 0.0);
    // A stretched shape fades over a different distance on each side.
    float width = away > 0.0 ? length(outside * fade) / away : beyond.x > beyond.y ? fade.x : fade.y;
    vec2 covered = smoothstep(-0.75, 0.75, vec2(depth, depth - box.w) / width);
    return ink * (covered.x - covered.y);
}

vec4 tap(vec2 offset) {
    return textureLod(image, (point + offset) / vec2(textureSize(image, 0)), 0.0);
}

// Here `point` is in texels, and `fade` is the texels to a pixel.
vec4 imagePatch() {
    vec2 reach = 0.3 * clamp(fade - 1.0, 0.0, 3.0);
    vec2 across = reach * vec2(1.0, -1.0);
    vec4 texel = 0.25 * (tap(reach) + tap(-reach) + tap(across) + tap(-across));
    float inked = texel.r - texel.a;
    if (inked < 0.002) return texel * ink.a;
    // Enlarged, an edge is narrowed to one pixel again.
    return ink * clamp((inked - 0.5) / min(max(fade.x, fade.y), 1.0) + 0.5, 0.0, 1.0);
}

void main() {
    if (box.w < -0.5) pixel = imagePatch();
    else pixel = roundedBox();
}
