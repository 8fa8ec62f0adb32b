in vec2 point;
in vec4 box;
in float fade;
in vec4 ink;

out vec4 pixel;

void main() {
    vec2 beyond = abs(point) - box.xy + box.z;
    float depth = box.z - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
    vec2 covered = smoothstep(-0.75, 0.75, vec2(depth, depth - box.w) / fade);
    pixel = ink * (covered.x - covered.y);
}
