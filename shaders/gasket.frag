in vec4 oklabAndAlpha;
out vec4 pixel;

void main() {
    pixel = vec4(srgbOf(linearOf(oklabAndAlpha.xyz)), 1.0) * oklabAndAlpha.w;
}
