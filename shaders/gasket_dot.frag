in vec3 colour;
out vec4 pixel;

uniform float width;

// A disc whose edge fades over a pixel.
void main() {
    float inside = (0.5 - length(gl_PointCoord - 0.5)) * (width + 1.0);
    pixel = vec4(colour, 1.0) * clamp(inside, 0.0, 1.0);
}
