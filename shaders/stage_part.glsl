// Puts a vertex where its part is.
in vec3 position;
in vec3 normal;
in float part;
in vec4 paint;

uniform sampler2D placements;
// Whether any part has been stretched or tinted.
uniform float restyled;
uniform mat4 toClip;

#ifdef FADED
out float opacity;
#endif

vec3 rotate(vec4 q, vec3 v) {
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

void place(out vec3 world, out vec3 outward, out vec4 finish) {
    vec4 rotation = texelFetch(placements, ivec2(0, part), 0);
    vec4 translationAndScale = texelFetch(placements, ivec2(1, part), 0);
    world = position;
    outward = normal;
    finish = paint;
#ifdef FADED
    opacity = 1.0;
#endif
    if (restyled > 0.0) {
        vec3 stretch = texelFetch(placements, ivec2(2, part), 0).xyz;
        world *= stretch;
        outward = normalize(normal / max(stretch, 1e-6));
        vec4 tint = texelFetch(placements, ivec2(3, part), 0);
        finish.rgb *= tint.rgb;
#ifdef FADED
        opacity = tint.a;
#else
        // A part that has faded is drawn by itself, after the rest.
        if (tint.a < 1.0) world = vec3(0.0);
#endif
    }
    world = rotate(rotation, world * translationAndScale.w) + translationAndScale.xyz;
    outward = rotate(rotation, outward);
    gl_Position = toClip * vec4(world, 1.0);
}
