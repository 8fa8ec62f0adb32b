// Morphs a vertex, and then skins it or puts it where its node is.
in vec3 position;
in vec3 normal;
in vec2 imageAt;
in vec4 joints;
in vec4 weights;
in vec4 paint;

uniform mat4 toClip;
// Three texels for each matrix, which are its rows.
uniform sampler2D matrices;
uniform float firstMatrix;
uniform float skinned;
// Two texels for each vertex of each target: its change of position, and of normal.
uniform sampler2D morphTargets;
uniform float vertexCount;
// Eight pairs of a target and its weight, the heaviest first.
uniform mat4 morphs;

out vec3 world;
out vec3 facing;
out vec2 inImage;
out vec4 tint;

vec4 entry(sampler2D table, int index) {
    int width = textureSize(table, 0).x;
    return texelFetch(table, ivec2(index % width, index / width), 0);
}

// Transposed, so that a point goes on its left.
mat3x4 matrixOf(float joint) {
    int first = 3 * int(firstMatrix + joint);
    return mat3x4(entry(matrices, first), entry(matrices, first + 1), entry(matrices, first + 2));
}

void main() {
    vec3 point = position;
    vec3 outward = normal;
    for (int pair = 0; pair < 8; pair++) {
        vec2 morph = pair % 2 == 0 ? morphs[pair / 2].xy : morphs[pair / 2].zw;
        if (morph.y == 0.0) break;
        int first = 2 * (int(morph.x) * int(vertexCount) + gl_VertexID);
        point += morph.y * entry(morphTargets, first).xyz;
        outward += morph.y * entry(morphTargets, first + 1).xyz;
    }

    mat3x4 rows;
    if (skinned > 0.0) {
        rows = weights.x * matrixOf(joints.x) + weights.y * matrixOf(joints.y)
            + weights.z * matrixOf(joints.z) + weights.w * matrixOf(joints.w);
    } else {
        rows = matrixOf(0.0);
    }
    world = vec4(point, 1.0) * rows;
    // The cofactors keep a normal across its surface when the axes are scaled apart.
    vec3 x = rows[0].xyz, y = rows[1].xyz, z = rows[2].xyz;
    vec3 turned = outward * mat3(cross(y, z), cross(z, x), cross(x, y));
    facing = dot(turned, turned) > 0.0 ? normalize(turned) : vec3(0.0);
    inImage = imageAt;
    tint = paint;
    gl_Position = toClip * vec4(world, 1.0);
}
