in vec3 start;
in vec3 end;
in float turn;

uniform float percent;
uniform float turns;
// The share of its turn that a generation takes to fly out to its start, or 0 if it appears there.
uniform float entrance;

// How much of this vertex's turn has passed. Without a cascade that is percent itself.
float progress() {
    return percent * turns - (turn - 1.0);
}

vec3 morphed() {
    float arrived = clamp(progress(), 0.0, 1.0);
    if (entrance > 0.0) arrived = 1.0 - (1.0 - arrived) * smoothstep(0.0, entrance, arrived);
    return mix(start, end, arrived);
}
