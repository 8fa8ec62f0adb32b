in float x, y, rotation, side;
in float toX, toY, toRotation, toSide;
in float start;

uniform float time;
uniform float duration;

float easeInOutCubic(float progress) {
    float fromEnd = min(progress, 1.0 - progress);
    float rise = 4.0 * fromEnd * fromEnd * fromEnd;
    return progress < 0.5 ? rise : 1.0 - rise;
}

void main() {
    float amount = easeInOutCubic(clamp((time - start) / duration, 0.0, 1.0));
    place(mix(vec4(x, y, rotation, side), vec4(toX, toY, toRotation, toSide), amount));
}
