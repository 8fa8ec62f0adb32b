void main() {
    vec3 world, outward;
    vec4 finish;
    place(world, outward, finish);
}
