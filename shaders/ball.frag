// A lit ball with a pale band, which shows it turning. Colours are linear until the last line.
uniform float radius;
uniform float spin;

in vec2 offset;

out vec4 pixel;

const vec3 ORANGE = vec3(0.95, 0.16, 0.025);
const vec3 CREAM = vec3(1.0, 0.9, 0.72);
const vec3 TO_LIGHT = vec3(-0.42, -0.6, 0.68);

void main() {
    vec2 point = offset / radius;
    vec3 normal = normalize(vec3(point, sqrt(max(1.0 - dot(point, point), 0.0))));

    vec3 pole = vec3(0.87 * cos(spin + 0.9), 0.87 * sin(spin + 0.9), -0.49);
    float latitude = dot(normal, pole);
    float band = clamp((0.2 - abs(latitude)) / max(fwidth(latitude), 1e-4) + 0.5, 0.0, 1.0);

    float facing = dot(normal, TO_LIGHT);
    float light = 0.3 + 0.72 * smoothstep(-0.35, 1.0, facing) + 0.12 * pow(max(normal.y, 0.0), 3.0);
    float shine = 0.4 * pow(max(dot(normal, normalize(TO_LIGHT + vec3(0.0, 0.0, 0.6))), 0.0), 45.0);
    vec3 colour = min(mix(ORANGE, CREAM, band) * light + shine, 1.0);

    pixel = vec4(pow(colour, vec3(1.0 / 2.2)), 1.0) * clamp(radius - length(offset) + 0.5, 0.0, 1.0);
}
