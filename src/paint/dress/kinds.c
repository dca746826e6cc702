/* The kinds of a profile that a theme knows nothing of: water, currents, ore and the like. */
#include "paint/kinds.h"
#include "paint/marks.h"
#include "picture.h"

enum {
    SHALLOWS = 12, /* pixels under a surface that the light reaches */
};

typedef enum {
    COAT_AIR,  /* the theme's backdrop */
    COAT_NONE, /* the theme has drawn it, as rock or as a pad */
    COAT_TINT,
    COAT_LIQUID,
} CoatType;

/* What is laid over the theme's picture of one kind. */
typedef struct {
    CoatType type;
    bool is_solid;
    SkrovPixel tint, ink;
    const SkrovHatching *hatching; /* may be NULL */
} Coat;

/* A current takes most of its colour from the still liquid that it is made of, if there is one. */
static SkrovPixel find_liquid_colour(const SkrovGame *game, SkrovKind kind)
{
    SkrovPixel own = skrov_game_get_kind_colour(game, kind);
    if (skrov_kind_get_mark(game, kind) != SKROV_MARK_CURRENT)
        return own;
    for (SkrovKind still = 0; still < game->kind_count; still++) {
        if (skrov_kind_get_mark(game, still) == SKROV_MARK_WATER &&
            game->materials[still].drag == game->materials[kind].drag)
            return skrov_pixel_mix(own, skrov_game_get_kind_colour(game, still), 176);
    }
    return own;
}

static Coat choose_coat(const SkrovLevel *level, SkrovKind kind, SkrovKind wall)
{
    const SkrovGame *game = skrov_level_get_game(level);
    SkrovCell cell = game->kinds[kind].cell;
    if (kind == (level->form == SKROV_FORM_SINGLE ? game->other : SKROV_KIND_AIR))
        return (Coat){COAT_AIR};
    if (kind == wall || (cell & (SKROV_CELL_PAD | SKROV_CELL_SPAWN)) ||
        skrov_kind_get_services(game, kind))
        return (Coat){COAT_NONE};
    bool is_liquid = skrov_kind_is_liquid(game, kind);
    SkrovPixel tint =
        is_liquid ? find_liquid_colour(game, kind) : skrov_game_get_kind_colour(game, kind);
    /* Ripples stay faint, so that the arrows stand out among them. */
    bool is_still = skrov_kind_get_mark(game, kind) == SKROV_MARK_WATER;
    SkrovPixel ink = is_liquid ? skrov_pixel_mix(tint, SKROV_WHITE, is_still ? 80 : 200)
                               : skrov_mark_choose_ink(tint);
    return (Coat){is_liquid ? COAT_LIQUID : COAT_TINT, cell & SKROV_CELL_SOLID, tint, ink,
                  skrov_kind_get_hatching(game, kind)};
}

/* Only the backdrop's brightness shows through, or a red sky would turn blue water brown. */
static SkrovPixel submerge(SkrovPixel backdrop, SkrovPixel tint)
{
    SkrovChannels c = skrov_pixel_channels(backdrop);
    uint32_t grey = (c.red + 2U * c.green + c.blue) / 4;
    return skrov_pixel_mix(skrov_pixel_new(grey / 2, grey, grey, 0xFF), tint, 168);
}

/* `depths` says how far below the open air each pixel of the run lies. */
static void draw_run(const SkrovDressedArea *job, const Coat *coat, SkrovRect run,
                     const uint8_t *depths)
{
    SkrovPixel *out = skrov_dressed_area_locate(job, run.x, run.y);
    for (int32_t i = 0; i < run.width; i++) {
        out[i] = coat->type == COAT_LIQUID ? submerge(out[i], coat->tint)
                                           : skrov_pixel_mix(out[i], coat->tint, 140);
        if (coat->hatching && skrov_hatching_covers(coat->hatching, run.x + i, run.y))
            out[i] = skrov_pixel_mix(out[i], coat->ink, 208);
        if (depths[i] == 1 && !coat->is_solid)
            out[i] =
                skrov_pixel_mix(coat->tint, SKROV_WHITE, coat->type == COAT_LIQUID ? 200 : 110);
        else if (depths[i] < SHALLOWS && coat->type == COAT_LIQUID)
            out[i] = skrov_pixel_mix(out[i], SKROV_WHITE, 7U * (SHALLOWS - depths[i]));
    }
}

static void step_down(uint8_t *depths, int32_t count, CoatType type)
{
    if (type == COAT_AIR || type == COAT_NONE) {
        memset(depths, type == COAT_AIR ? 0 : SHALLOWS, count);
        return;
    }
    for (int32_t i = 0; i < count; i++)
        depths[i] = MIN(depths[i] + 1, SHALLOWS);
}

void skrov_dress_kinds(const SkrovDressedArea *job)
{
    const SkrovLevel *level = job->level;
    SkrovKind wall = skrov_level_find_wall_kind(level);
    Coat coats[SKROV_MAX_KINDS];
    for (SkrovKind kind = 0; kind < skrov_level_get_game(level)->kind_count; kind++)
        coats[kind] = choose_coat(level, kind, wall);

    SkrovRect area = job->area;
    g_autofree uint8_t *depths = memset(g_malloc(area.width), SHALLOWS, area.width);
    for (int32_t y = MAX(area.y - SHALLOWS, 0); y < area.y + area.height; y++) {
        for (int32_t x = area.x, end; x < area.x + area.width; x = end) {
            const SkrovTile *tile = skrov_level_get_tile(level, x >> 6, y >> 6);
            end = MIN((x & ~63) + skrov_tile_find_run_end(tile, skrov_form_last_layer(level->form),
                                                          x & 63, y & 63),
                      area.x + area.width);
            const Coat *coat = &coats[skrov_level_get_kind(level, x, y)];
            step_down(depths + (x - area.x), end - x, coat->type);
            if (y >= area.y && (coat->type == COAT_TINT || coat->type == COAT_LIQUID))
                draw_run(job, coat, (SkrovRect){x, y, end - x, 1}, depths + (x - area.x));
        }
    }
}
