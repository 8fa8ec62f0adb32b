// Morphs a vertex, and then skins it or puts it where its node is.
in vec3 position;
in vec3 normal;
in vec2 imageAt;
in vec4 joints;
in vec4 weights;
in vec4 paint;

uniform mat4 toClip;
// Three texels for each matrix, which are its rows. Then one for each active morph target, with
// its index and its weight.
uniform sampler2D table;
uniform float firstMatrix;
uniform float skinned;
uniform float firstMorph;
uniform float morphCount;
// A texel for each vertex of each target.
uniform sampler2D morphPositions;
uniform sampler2D morphNormals;
uniform float hasMorphNormals;
uniform float vertexCount;

uniform vec3 baseColour;
uniform float opacity;
uniform vec2 imageX;
uniform vec2 imageY;
uniform vec2 imageOrigin;

out vec3 world;
out vec3 facing;
out vec2 inImage;
out vec4 tint;

vec4 entry(sampler2D texels, int index) {
    int width = textureSize(texels, 0).x;
    return texelFetch(texels, ivec2(index % width, index / width), 0);
}

// Transposed, so that a point goes on its left.
mat3x4 matrixOf(float joint) {
    int first = 3 * int(firstMatrix + joint);
    return mat3x4(entry(table, first), entry(table, first + 1), entry(table, first + 2));
}

void main() {
    vec3 point = position;
    vec3 outward = normal;
    for (int nth = 0; nth < int(morphCount); nth++) {
        vec2 morph = entry(table, int(firstMorph) + nth).xy;
        int index = int(morph.x) * int(vertexCount) + gl_VertexID;
        point += morph.y * entry(morphPositions, index).xyz;
        if (hasMorphNormals > 0.0) outward += morph.y * entry(morphNormals, index).xyz;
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
    inImage = mat2(imageX, imageY) * imageAt + imageOrigin;
    tint = paint * vec4(baseColour, opacity);
    gl_Position = toClip * vec4(world, 1.0);
}
