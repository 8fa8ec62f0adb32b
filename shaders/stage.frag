in vec3 facing;
in vec3 toEye;
in vec3 inShadowMap;
in vec4 colourAndGloss;
out vec4 pixel;

#ifdef DECALS
centroid in vec2 inDecals;
uniform sampler2D decals;
#endif

#ifdef FADED
in float opacity;
#endif

void main() {
    vec3 paint = colourAndGloss.rgb;
#ifdef DECALS
    vec4 decal = texture(decals, inDecals);
    paint = paint * (1.0 - decal.a) + decal.rgb;
#endif
    float gloss = colourAndGloss.a;
    bool glows = gloss > 0.998;
    vec3 normal = normalize(facing);
    float key = max(dot(normal, toLight), 0.0);
    if (key > 0.0 && !glows) key *= sunlitSolid(inShadowMap);
    pixel = vec4(glows ? paint : lit(paint, gloss, normal, normalize(toEye), key), 1.0);
#ifdef FADED
    pixel *= opacity;
#endif
}
