#include "marks.h"

#include <math.h>

enum {
    SIDE = SKROV_HATCHING_SIDE,
    DIRECTIONS = 16, /* that a current's arrows can have */
};

typedef struct {
    SkrovHatching chequers, stripes, drops, crosses, waves, arrows[DIRECTIONS];
} Hatchings;

bool skrov_kind_is_liquid(const SkrovGame *game, SkrovKind kind)
{
    return kind != SKROV_KIND_AIR && !(game->kinds[kind].cell & SKROV_CELL_SOLID) &&
           game->materials[kind].drag > 0;
}

SkrovMark skrov_kind_get_mark(const SkrovGame *game, SkrovKind kind)
{
    SkrovCell cell = game->kinds[kind].cell;
    const SkrovMaterial *material = &game->materials[kind];
    /* A wind that blows everywhere would cover the level with arrows. */
    if (kind == SKROV_KIND_AIR)
        return SKROV_MARK_NONE;
    if (cell & SKROV_CELL_SPAWN)
        return SKROV_MARK_SPAWN;
    if (cell & SKROV_CELL_GOAL)
        return SKROV_MARK_GOAL;
    if (material->refuel > 0)
        return SKROV_MARK_FUEL;
    if (material->repair > 0)
        return SKROV_MARK_REPAIR;
    if (cell & SKROV_CELL_SOLID)
        return cell & SKROV_CELL_PAD ? SKROV_MARK_LAUNCH : SKROV_MARK_NONE;
    if (material->push.x != 0 || material->push.y != 0)
        return SKROV_MARK_CURRENT;
    return skrov_kind_is_liquid(game, kind) ? SKROV_MARK_WATER : SKROV_MARK_NONE;
}

/* From the middle of the nearest of a field of figures, in which every other row is shifted. */
static SkrovPoint locate_in_field(int32_t x, int32_t y, int32_t spacing)
{
    int32_t shift = y / spacing % 2 * spacing / 2;
    return (SkrovPoint){(x + shift) % spacing - spacing / 2, y % spacing - spacing / 2};
}

static bool is_on_drop(int32_t x, int32_t y)
{
    SkrovPoint at = locate_in_field(x, y, 16);
    return at.x * at.x + (at.y - 1) * (at.y - 1) <= 10 || (at.y < 0 && 2 * ABS(at.x) <= at.y + 5);
}

static bool is_on_cross(int32_t x, int32_t y)
{
    SkrovPoint at = locate_in_field(x, y, 8);
    return at.x * at.y == 0 && ABS(at.x + at.y) <= 2;
}

static bool is_on_wave(int32_t x, int32_t y)
{
    const int32_t length = 16;
    int32_t along = (x + y / (SIDE / 2) * SIDE / 2) % SIDE;
    double crest = 8 + 1.6 * sin(along * 2 * G_PI / (length * 0.75));
    return along <= length + 2 && fabs(y % (SIDE / 2) - crest) < 0.8;
}

/* Two to a square, on its diagonal, so that a narrow current has some whichever way it runs. */
static bool is_on_arrow(int32_t x, int32_t y, double angle)
{
    const int32_t half = SIDE / 2;
    if (x / half != y / half)
        return false;
    double right = x % half - (half - 1) / 2.0;
    double down = y % half - (half - 1) / 2.0;
    double along = right * cos(angle) + down * sin(angle);
    double across = fabs(down * cos(angle) - right * sin(angle));
    bool is_head = across < 5 && fabs(along + across - 6) < 1.4;
    return is_head || (across < 1.1 && along > -6.6 && along < 6);
}

static void draw_hatchings(Hatchings *all)
{
    for (int32_t y = 0; y < SIDE; y++) {
        for (int32_t x = 0; x < SIDE; x++) {
            all->chequers.rows[y] |= (uint32_t)((x / 4 + y / 4) % 2) << x;
            all->stripes.rows[y] |= (uint32_t)((x + y) % 8 < 3) << x;
            all->drops.rows[y] |= (uint32_t)is_on_drop(x, y) << x;
            all->crosses.rows[y] |= (uint32_t)is_on_cross(x, y) << x;
            all->waves.rows[y] |= (uint32_t)is_on_wave(x, y) << x;
            for (int32_t i = 0; i < DIRECTIONS; i++)
                all->arrows[i].rows[y] |= (uint32_t)is_on_arrow(x, y, i * 2 * G_PI / DIRECTIONS)
                                          << x;
        }
    }
}

static const Hatchings *get_hatchings(void)
{
    static Hatchings all;
    static gsize drawn;
    if (g_once_init_enter(&drawn)) {
        draw_hatchings(&all);
        g_once_init_leave(&drawn, 1);
    }
    return &all;
}

static int32_t find_direction(SkrovVector push)
{
    double turns = atan2f(push.y, push.x) / (2 * G_PI);
    return (int32_t)lround((turns + 1) * DIRECTIONS) % DIRECTIONS;
}

const SkrovHatching *skrov_kind_get_hatching(const SkrovGame *game, SkrovKind kind)
{
    switch (skrov_kind_get_mark(game, kind)) {
    case SKROV_MARK_GOAL:
        return &get_hatchings()->chequers;
    case SKROV_MARK_FUEL:
        /* A pad is too thin to show a whole drop. */
        return game->kinds[kind].cell & SKROV_CELL_SOLID ? &get_hatchings()->stripes
                                                         : &get_hatchings()->drops;
    case SKROV_MARK_REPAIR:
        return &get_hatchings()->crosses;
    case SKROV_MARK_CURRENT:
        return &get_hatchings()->arrows[find_direction(game->materials[kind].push)];
    case SKROV_MARK_WATER:
        return &get_hatchings()->waves;
    default:
        return NULL;
    }
}

SkrovPixel skrov_mark_choose_ink(SkrovPixel ground)
{
    const uint32_t light = 135;
    return skrov_pixel_brightness(ground, 0) > light ? skrov_pixel_mix(ground, SKROV_BLACK, 190)
                                                     : skrov_pixel_mix(ground, SKROV_WHITE, 215);
}
