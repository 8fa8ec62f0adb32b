in vec3 facing;
in vec3 toEye;
in vec3 inWorld;
in vec2 onGrid;
in vec4 colour;
out vec4 pixel;

uniform vec2 grid;
uniform vec3 checker;
uniform vec3 line;
// Those of the checker, the lines and the whole.
uniform vec3 opacities;
// In pixels.
uniform float lineWidth;
// The share of the rows that shows.
uniform float drawn;

const float GLOSS = 0.25;

void main() {
    vec2 at = onGrid * grid;
    vec2 perPixel = vec2(length(vec2(dFdx(at.x), dFdy(at.x))), length(vec2(dFdx(at.y), dFdy(at.y)))) + 1e-9;
    vec3 plane = cross(dFdx(inWorld), dFdy(inWorld));
    if (onGrid.y > drawn) discard;

    // A direction without cells has no lines.
    vec2 pixelsToLine = abs(at - round(at)) / perPixel + 1e6 * step(grid, vec2(0.0));
    vec2 stripes = (1.0 - 2.0 * mod(floor(at), 2.0)) * min(2.0 * pixelsToLine, 1.0);
    vec3 paint = mix(colour.rgb, checker, opacities.x * (0.5 - 0.5 * stripes.x * stripes.y));
    float inked = clamp(0.5 + 0.5 * lineWidth - min(pixelsToLine.x, pixelsToLine.y), 0.0, min(lineWidth, 1.0));
    paint = mix(paint, line, opacities.y * inked);

    // The side that is seen is the one that is lit.
    vec3 normal = normalize(dot(facing, facing) > 0.0 ? faceforward(facing, -plane, facing) : plane);
    float key = max(dot(normal, toLight), 0.0);
    if (key > 0.0) key *= sunlitSolid((toShadowMap * lifted(inWorld, normal)).xyz);
    float opacity = opacities.z * max(colour.a, opacities.y * inked);
    pixel = vec4(lit(paint, GLOSS, normal, normalize(toEye), key), 1.0) * opacity;
}
