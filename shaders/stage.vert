uniform vec3 eye;

out vec3 facing;
out vec3 toEye;
out vec3 inShadowMap;
out vec4 colourAndGloss;

#ifdef DECALS
in vec2 decalAt;
centroid out vec2 inDecals;
#endif

void main() {
    vec3 world;
    place(world, facing, colourAndGloss);
    toEye = eye - world;
    inShadowMap = (toShadowMap * lifted(world, facing)).xyz;
#ifdef DECALS
    inDecals = decalAt;
#endif
}
