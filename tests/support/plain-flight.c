#include "plain-flight.h"

#include "io/flights/trace.h"
#include "level/game/standard.h"

#include <math.h>

struct PlainWorld {
    int32_t width, height;
    uint8_t *cells;
    SkrovRules rules;
    GArray *hull;
    SkrovPoint *rotated;
    int32_t reach;
    uint32_t *seen; /* for each pixel within reach, the rotation that last landed on it */
    uint32_t rotations;
};

SkrovCell plain_cell(SkrovTexel texel, SkrovForm form)
{
    bool green = texel.art == SKROV_GREEN;
    bool blue = texel.art == SKROV_BLUE;
    bool harmful = texel.art == SKROV_BLACK;
    bool solid = harmful || green || blue;
    if (form == SKROV_FORM_MASKED) {
        harmful = texel.mask == SKROV_BLACK;
        solid = texel.mask != SKROV_MAGENTA && skrov_pixel_channels(texel.mask).alpha > 0;
    }
    SkrovCell cell = texel.art == SKROV_RED ? SKROV_CELL_SPAWN : SKROV_CELL_AIR;
    if (solid)
        cell |= SKROV_CELL_SOLID;
    if (harmful)
        cell |= SKROV_CELL_HARMFUL;
    if (solid && (green || blue))
        cell |= SKROV_CELL_PAD;
    if (solid && blue)
        cell |= SKROV_CELL_GOAL;
    return cell;
}

static bool opaque(const SkrovPixel *sprite, SkrovPoint size, int32_t x, int32_t y)
{
    return x >= 0 && y >= 0 && x < size.x && y < size.y &&
           skrov_pixel_keyed_alpha(sprite[y * size.x + x]) > 20;
}

GArray *plain_hull(const SkrovPixel *sprite, SkrovPoint size)
{
    GArray *hull = g_array_new(FALSE, FALSE, sizeof(SkrovPoint));
    for (int32_t x = 0; x < size.x; x++) {
        for (int32_t y = 0; y < size.y; y++) {
            SkrovPoint point = {x - size.x / 2, y - size.y / 2};
            if (opaque(sprite, size, x, y) &&
                (!opaque(sprite, size, x - 1, y) || !opaque(sprite, size, x + 1, y) ||
                 !opaque(sprite, size, x, y - 1) || !opaque(sprite, size, x, y + 1)))
                g_array_append_val(hull, point);
        }
    }
    return hull;
}

static SkrovPoint turn(SkrovPoint point, float c, float s)
{
    float x = (float)point.x;
    float y = (float)point.y;
    return (SkrovPoint){(int32_t)(x * c - y * s), (int32_t)(y * c + x * s)};
}

GArray *plain_rotate(const GArray *hull, float rotation)
{
    GArray *rotated = g_array_new(FALSE, FALSE, sizeof(SkrovPoint));
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < hull->len; i++) {
        SkrovPoint point = turn(g_array_index(hull, SkrovPoint, i), (float)cos((double)rotation),
                                (float)sin((double)rotation));
        if (g_hash_table_add(seen, GINT_TO_POINTER(point.y * 4096 + point.x)))
            g_array_append_val(rotated, point);
    }
    return rotated;
}

PlainWorld *plain_world_new(const SkrovLevel *level, const SkrovPixel *sprite, SkrovPoint size,
                            const SkrovRules *rules)
{
    PlainWorld *world = g_new(PlainWorld, 1);
    *world = (PlainWorld){
        .width = level->width,
        .height = level->height,
        .cells = g_new(uint8_t, level->width * level->height),
        .rules = *rules,
        .hull = plain_hull(sprite, size),
        .reach = MAX(size.x, size.y),
    };
    world->rotated = g_new(SkrovPoint, world->hull->len);
    world->seen = g_new0(uint32_t, (2 * world->reach + 1) * (2 * world->reach + 1));
    for (int32_t i = 0; i < level->width * level->height; i++) {
        SkrovTexel texel = skrov_level_get_texel(level, i % level->width, i / level->width);
        world->cells[i] = plain_cell(texel, level->form);
    }
    return world;
}

void plain_world_free(PlainWorld *world)
{
    g_array_unref(world->hull);
    g_free(world->cells);
    g_free(world->rotated);
    g_free(world->seen);
    g_free(world);
}

/* plain_rotate() without its hash table, which would make the benchmark's race too easy. */
static size_t rotate_hull(PlainWorld *world, float rotation)
{
    float c = (float)cos((double)rotation);
    float s = (float)sin((double)rotation);
    int32_t reach = world->reach;
    uint32_t mark = ++world->rotations;
    size_t count = 0;
    for (size_t i = 0; i < world->hull->len; i++) {
        SkrovPoint point = turn(g_array_index(world->hull, SkrovPoint, i), c, s);
        uint32_t *seen = &world->seen[(point.y + reach) * (2 * reach + 1) + point.x + reach];
        if (*seen != mark)
            world->rotated[count++] = point;
        *seen = mark;
    }
    return count;
}

static float length(SkrovVector v)
{
    return sqrtf(v.x * v.x + v.y * v.y);
}

static bool in_range(SkrovVector v)
{
    return fabsf(v.x) < 2147483648.0F && fabsf(v.y) < 2147483648.0F;
}

static SkrovOutcome walk_hull(SkrovFlight *f, PlainWorld *world)
{
    const SkrovRules *rules = &world->rules;
    SkrovVector *at = &f->position;
    SkrovVector *v = &f->velocity;
    SkrovVector push = {0, 0};
    float spin = 0;
    float n = 0;
    bool landed = false;
    f->harmed = false;
    for (size_t i = 0, count = rotate_hull(world, f->rotation); i < count; i++) {
        int64_t x = (int64_t)at->x + world->rotated[i].x;
        int64_t y = (int64_t)at->y + world->rotated[i].y;
        if (x < 0 || y < 0 || x >= world->width || y >= world->height)
            continue;
        SkrovCell cell = world->cells[y * world->width + x];
        if (!(cell & SKROV_CELL_SOLID))
            continue;

        SkrovVector lever = {at->x - (float)x, at->y - (float)y};
        spin += (-lever.y * v->x + lever.x * v->y) / rules->spin_divisor;
        if (n++ == 0)
            *at = (SkrovVector){at->x - v->x, at->y - v->y};
        SkrovVector d = {(float)x - at->x, (float)y - at->y};
        if (length(d) == 0)
            return SKROV_OUTCOME_LOST;
        d = (SkrovVector){d.x * (1 / length(d)), d.y * (1 / length(d))};
        push.x -= (length(*v) + rules->separation) * d.x;
        push.y -= (length(*v) + rules->separation) * d.y;
        float dot = d.x * v->x + d.y * v->y;
        float damping = cell & SKROV_CELL_PAD ? rules->pad_damping : rules->wall_damping;
        v->x = (-(dot * d.x) + (v->x - dot * d.x)) * damping;
        v->y = (-(dot * d.y) + (v->y - dot * d.y)) * damping;
        f->harmed = cell & SKROV_CELL_HARMFUL;
        landed |= (cell & SKROV_CELL_GOAL) && length(*v) < rules->landing_speed &&
                  cos((double)f->rotation) >=
                      (float)cos((double)(float)(rules->landing_tilt * M_PI / 180));
    }
    f->touching = n > 0;
    if (n > 0) {
        *at = (SkrovVector){at->x + push.x * (1 / n), at->y + push.y * (1 / n)};
        f->rotation += spin / n;
        f->turn_rate = spin / n;
    }
    return landed ? SKROV_OUTCOME_LANDED : SKROV_OUTCOME_FLYING;
}

static void read_keys(SkrovFlight *f, const SkrovRules *rules, SkrovKeys keys)
{
    bool a = keys & SKROV_KEY_A;
    bool d = keys & SKROV_KEY_D;
    bool was_a = f->keys & SKROV_KEY_A;
    bool was_d = f->keys & SKROV_KEY_D;
    f->keys = keys;
    if (a && (!was_a || !d))
        f->turn_rate = -rules->turn_step;
    else if (d && (!was_d || !a))
        f->turn_rate = rules->turn_step;
    else if ((was_a && !a) || (was_d && !d))
        f->turn_rate = 0;

    if ((keys & SKROV_KEY_W) && f->fuel > 0) {
        f->velocity.x += rules->thrust * sinf(f->rotation);
        f->velocity.y += rules->gravity - rules->thrust * cosf(f->rotation);
        f->fuel = MAX(f->fuel - rules->fuel_burn, 0);
    } else {
        f->velocity.y += rules->gravity;
    }
}

static SkrovOutcome tick(SkrovFlight *f, PlainWorld *world, SkrovKeys keys)
{
    if (f->ticks + 1 == (uint32_t)world->rules.time_limit)
        return SKROV_OUTCOME_TIMEOUT;
    read_keys(f, &world->rules, keys);
    if (!f->touching)
        f->rotation += f->turn_rate;
    if (f->harmed)
        f->shield = MAX(f->shield - length(f->velocity) * world->rules.damage, 0);
    if (f->shield == 0)
        return SKROV_OUTCOME_CRASHED;
    f->position = (SkrovVector){f->position.x + f->velocity.x, f->position.y + f->velocity.y};
    if (!in_range(f->position))
        return SKROV_OUTCOME_LOST;
    f->ticks++;
    return walk_hull(f, world);
}

void plain_step(SkrovFlight *flight, PlainWorld *world, SkrovKeys keys)
{
    if (flight->outcome == SKROV_OUTCOME_FLYING)
        flight->outcome = tick(flight, world, keys);
}

void assert_same_flight(const SkrovFlight *actual, const SkrovFlight *expected)
{
    g_autoptr(GString) is = g_string_new(NULL);
    g_autoptr(GString) wanted = g_string_new(NULL);
    skrov_trace_append(is, actual);
    skrov_trace_append(wanted, expected);
    g_assert_cmpstr(is->str, ==, wanted->str);
    g_assert_cmpint(actual->outcome, ==, expected->outcome);
    g_assert_cmpint(actual->harmed, ==, expected->harmed);
}
