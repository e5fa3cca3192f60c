/* The dungeon's art: blocks of stone or wood, lit by torches and a lantern, fading into fog. */

/* Makes a string of a shader's code. */
#define GLSL(...) "#version 330\n" #__VA_ARGS__

/* clang-format off */
static const char VERTEX_SHADER[] = GLSL(
    in vec3 vertexPosition; in vec3 vertexNormal; in vec4 vertexTangent; in vec2 vertexTexCoord;
    uniform mat4 mvp, matModel;
    out vec3 position; out mat3 axes; out vec2 uv; out float unmoved;

    void main() {
        position = vec3(matModel * vec4(vertexPosition, 1.0));
        vec3 down = cross(vertexTangent.xyz, vertexNormal) * vertexTangent.w;
        axes = mat3(vertexTangent.xyz, down, vertexNormal);
        uv = vertexTexCoord;
        unmoved = vertexPosition.y;
        gl_Position = mvp * vec4(vertexPosition, 1.0);
    }
);

static const char FRAGMENT_SHADER[] = GLSL(
    in vec3 position; in mat3 axes; in vec2 uv; in float unmoved;
    uniform sampler2D texture0; /* Torchlight, seen from above, one floor after another. */
    uniform vec4 plan;          /* Its texels in a metre, its corner's x and z, a floor's rows. */
    uniform vec4 colDiffuse;
    uniform vec2 block;
    uniform vec3 eye;
    out vec4 color;

    float random(vec2 at) { return fract(sin(dot(at, vec2(12.9898, 78.233))) * 43758.5453); }

    float grain(vec2 at) {
        vec2 i = floor(at), f = smoothstep(0.0, 1.0, fract(at));
        return mix(mix(random(i), random(i + vec2(1, 0)), f.x),
                   mix(random(i + vec2(0, 1)), random(i + 1.0), f.x), f.y);
    }

    /* Counts in blocks, with every other row shifted by half of one. */
    vec2 blocks(vec2 at) { return at / block + vec2(0.5 * floor(at.y / block.y), 0.0); }

    /* From 0 in a joint to about 1 on a block's face. */
    float relief(vec2 at) {
        vec2 inset = (0.5 - abs(fract(blocks(at)) - 0.5)) * block;
        float rough = 0.5 * grain(at * 4.0) + 0.3 * grain(at * 13.0) + 0.2 * grain(at * 37.0);
        return smoothstep(0.0, 0.05, min(inset.x, inset.y) - 0.025 * rough) + 0.8 * rough;
    }

    /* Floors are 4 m apart. */
    float layerAt(float y) { return ceil(-(y + 0.1) / 4.0); }

    void main() {
        /* A door that sinks must not show on the floor below. */
        if (position.y < unmoved - 0.01 && layerAt(position.y) != layerAt(unmoved)) discard;

        float away = distance(eye, position), height = relief(uv);
        vec2 slope = vec2(relief(uv + vec2(0.01, 0.0)), relief(uv + vec2(0.0, 0.01))) - height;
        vec3 normal = normalize(axes * vec3(-slope * 16.0 / (3.0 + away), 1.0));
        vec3 paint = pow(colDiffuse.rgb, vec3(2.2)) * (0.08 + 0.3 * height * height) *
                     (0.5 + 0.7 * random(floor(blocks(uv))));

        /* Torches hang at 2.2 m. */
        vec3 before = position + 0.25 * axes[2];
        float layer = layerAt(before.y), above = before.y + 4.0 * layer - 2.2;
        vec2 texel = (before.xz - plan.yz) * plan.x + vec2(0.0, layer * plan.w);
        float baked = pow(texture(texture0, texel / vec2(textureSize(texture0, 0))).r, 3.0);
        float torch = baked / (1.0 + baked * above * above);
        torch *= max(dot(normal, normalize(axes[2] - vec3(0.0, 0.6 * above, 0.0))), 0.1);
        float lantern = max(dot(normal, normalize(eye - position)), 0.0) / (1.0 + 0.2 * away * away);

        vec3 light = torch * vec3(6.0, 2.3, 0.5) + lantern * vec3(0.2, 0.3, 0.45) +
                     vec3(0.015, 0.035, 0.07);
        vec3 seen = mix(vec3(0.004, 0.009, 0.02), paint * light, exp(-0.06 * away));
        color = vec4(pow(1.0 - exp(-1.4 * seen), vec3(1.0 / 2.2)), 1.0);
    }
);
/* clang-format on */
