in float x, y, rotation, side;

void main() {
    place(vec4(x, y, rotation, side));
}
