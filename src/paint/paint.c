#include "paint.h"

#include "art.h"
#include "kinds.h"
#include "paint-standard.h"

/* Art that is only the flat colour of its kind follows the terrain. Drawn art stays. */
static bool is_bare(const SkrovPaint *paint, SkrovTexel texel)
{
    const SkrovLevel *level = paint->level;
    const SkrovGame *game = skrov_level_get_game(level);
    SkrovKind kind = skrov_game_get_kind(game, level->form, texel);
    if (!(game->kinds[kind].cell & SKROV_CELL_SPAWN))
        return texel.art == skrov_game_get_kind_colour(game, kind) ||
               (kind == SKROV_KIND_AIR && skrov_pixel_channels(texel.art).alpha == 0);
    return texel.art == skrov_game_get_kind_colour(game, SKROV_KIND_AIR) ||
           skrov_game_find_colour(game, texel.art) != SKROV_NO_KIND;
}

static SkrovTexel shade_kind(SkrovTexel old, int32_t x, int32_t y, gconstpointer data)
{
    const SkrovPaint *paint = data;
    bool is_spawn = skrov_level_get_game(paint->level)->kinds[paint->kind].cell & SKROV_CELL_SPAWN;
    /* Against a clear sky, any art that is left would look like ground. */
    bool clears = paint->kind == SKROV_KIND_AIR && skrov_pixel_channels(paint->air).alpha == 0 &&
                  skrov_level_classify(paint->level, old) != SKROV_KIND_AIR;
    if (is_spawn || !(clears || is_bare(paint, old)))
        return skrov_kind_put(paint->level, paint->kind, old);
    return paint->kind == SKROV_KIND_AIR ? skrov_level_make_bare_air(paint->level, paint->air)
                                         : skrov_kind_make_bare_texel(paint->level, paint->kind);
}

/* What lies on both sides of it, or else above and below. */
static SkrovKind find_kind_under_spawn(const SkrovLevel *level, int32_t x, int32_t y)
{
    static const SkrovPoint steps[] = {{1, 0}, {0, 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        SkrovPoint before = {x - steps[i].x, y - steps[i].y};
        SkrovPoint after = {x + steps[i].x, y + steps[i].y};
        if (!skrov_level_contains(level, before.x, before.y) ||
            !skrov_level_contains(level, after.x, after.y) ||
            (skrov_level_get_cell(level, after.x, after.y) & SKROV_CELL_SPAWN))
            continue;
        SkrovKind kind = skrov_level_get_kind(level, before.x, before.y);
        if (kind == skrov_level_get_kind(level, after.x, after.y))
            return kind;
    }
    return SKROV_KIND_AIR;
}

static SkrovTexel shade_spawn(SkrovTexel old, int32_t x, int32_t y, gconstpointer data)
{
    const SkrovPaint *paint = data;
    bool stays = skrov_point_equal(paint->spawn, (SkrovPoint){x, y});
    return skrov_kind_put(paint->level,
                          stays ? paint->kind : find_kind_under_spawn(paint->level, x, y), old);
}

static SkrovTexel shade_nothing(SkrovTexel old, int32_t x, int32_t y, gconstpointer data)
{
    return old;
}

static SkrovShader get_plain_shader(const SkrovPaint *paint)
{
    const SkrovLevel *level = paint->level;
    if (!skrov_game_can_paint(skrov_level_get_game(level), level->form, paint->kind))
        return (SkrovShader){shade_nothing, .flat = true};
    if (skrov_level_is_standard(level))
        return skrov_paint_get_standard_shader(paint);
    return (SkrovShader){paint->moves_spawn ? shade_spawn : shade_kind, paint, .sets_indices = true,
                         .flat = !paint->moves_spawn};
}

/* What has become air or water shows a backdrop that was painted by hand, as it would the theme's.
 */
static SkrovTexel continue_backdrop(const SkrovPaint *paint, SkrovTexel texel, SkrovKind kind,
                                    SkrovPoint at)
{
    const SkrovLevel *level = paint->level;
    const SkrovGame *game = skrov_level_get_game(level);
    SkrovPixel colour = skrov_backdrop_get(paint->by_hand, at.x, at.y) | SKROV_BLACK;
    if (kind != SKROV_KIND_AIR && !(game->kinds[kind].cell & SKROV_CELL_SPAWN))
        colour = skrov_pixel_mix(colour, skrov_game_get_kind_colour(game, kind), 168);
    return skrov_art_put(level, texel, colour, SKROV_BY_HAND);
}

/* Any other pixel that becomes something else loses its art, which the theme then draws anew. */
static SkrovTexel shade_dressed(SkrovTexel old, int32_t x, int32_t y, gconstpointer data)
{
    const SkrovPaint *paint = data;
    const SkrovLevel *level = paint->level;
    SkrovShader plain = get_plain_shader(paint);
    SkrovTexel texel = plain.shade(old, x, y, plain.data);
    SkrovKind kind = skrov_level_classify(level, texel);
    if (kind == skrov_level_classify(level, old))
        return old;
    if (paint->by_hand && !(skrov_level_get_game(level)->kinds[kind].cell & SKROV_CELL_SOLID))
        return continue_backdrop(paint, texel, kind, (SkrovPoint){x, y});
    return kind == SKROV_KIND_AIR
               ? skrov_art_put(level, texel, paint->air, 0)
               : (SkrovTexel){texel.art, texel.mask, {0, texel.indices[SKROV_LAYER_MASK]}};
}

static SkrovTexel shade_opened(SkrovTexel old, int32_t x, int32_t y, gconstpointer data)
{
    const SkrovPaint *paint = data;
    return old.indices[SKROV_LAYER_ART] == SKROV_BY_HAND
               ? old
               : continue_backdrop(paint, old, skrov_level_classify(paint->level, old),
                                   (SkrovPoint){x, y});
}

SkrovPatch *skrov_patch_new_continuing_backdrop(const SkrovLevel *level, const SkrovLevel *before)
{
    g_autoptr(SkrovStencil) opened = skrov_stencil_new(skrov_level_get_size(level));
    for (int32_t i = 0; i < level->columns * level->rows; i++) {
        if (level->tiles[i] == before->tiles[i])
            continue;
        SkrovStencilTile tile = {i % level->columns, i / level->columns};
        for (size_t y = 0; y < SKROV_TILE_SIZE; y++)
            tile.rows[y] = before->tiles[i]->cells.solid[y] & ~level->tiles[i]->cells.solid[y];
        skrov_stencil_add_tile(opened, &tile);
    }
    if (skrov_stencil_count(opened) == 0 || !skrov_backdrop_is_by_hand(before, opened))
        return skrov_patch_new();
    SkrovPaint paint = {level, .by_hand = &(SkrovBackdrop){before, SKROV_SKY}};
    return skrov_patch_new_shaded(level, opened,
                                  &(SkrovShader){shade_opened, &paint, .sets_indices = true});
}

void skrov_paint_find_backdrop_by_hand(SkrovPaint *paint, const SkrovStencil *stencil,
                                       SkrovBackdrop *room)
{
    *room = (SkrovBackdrop){paint->level, paint->air};
    paint->by_hand = skrov_backdrop_is_by_hand(paint->level, stencil) ? room : NULL;
}

SkrovShader skrov_paint_get_shader(const SkrovPaint *paint)
{
    return skrov_level_is_dressed(paint->level)
               ? (SkrovShader){shade_dressed, paint, .sets_indices = true}
               : get_plain_shader(paint);
}

static const uint64_t *get_rows(const SkrovTerrainTile *cells, SkrovCell kind)
{
    switch (kind) {
    case SKROV_CELL_HARMFUL:
        return cells->harmful;
    case SKROV_CELL_PAD:
        return cells->pad;
    case SKROV_CELL_GOAL:
        return cells->goal;
    case SKROV_CELL_SPAWN:
        return cells->spawn;
    default:
        return cells->solid;
    }
}

const uint64_t *skrov_level_get_cell_rows(const SkrovLevel *level, SkrovPoint tile, SkrovCell kind)
{
    if (!skrov_rect_contains((SkrovRect){0, 0, level->columns, level->rows}, tile.x, tile.y))
        return NULL;
    const SkrovTerrainTile *cells = &skrov_level_get_tile(level, tile.x, tile.y)->cells;
    return cells->any & kind ? get_rows(cells, kind) : NULL;
}

SkrovStencil *skrov_level_find_cells(const SkrovLevel *level, SkrovCell kind)
{
    SkrovStencil *found = skrov_stencil_new(skrov_level_get_size(level));
    for (int32_t i = 0; i < level->columns * level->rows; i++) {
        const SkrovTerrainTile *cells = &level->tiles[i]->cells;
        if (!(cells->any & kind))
            continue;
        SkrovStencilTile tile = {i % level->columns, i / level->columns};
        memcpy(tile.rows, get_rows(cells, kind), sizeof tile.rows);
        skrov_stencil_add_tile(found, &tile);
    }
    return found;
}

SkrovStencil *skrov_level_find_spawns(const SkrovLevel *level)
{
    return level->has_spawn ? skrov_level_find_cells(level, SKROV_CELL_SPAWN)
                            : skrov_stencil_new(skrov_level_get_size(level));
}

SkrovKind skrov_level_find_spawn_kind(const SkrovLevel *level)
{
    return skrov_game_find_marker(skrov_level_get_game(level), SKROV_CELL_SPAWN);
}

SkrovSettings *skrov_level_new_settings_with_start(const SkrovLevel *level, SkrovPoint spawn)
{
    SkrovSettings *settings = skrov_settings_copy(level->settings);
    settings->has_start = skrov_level_contains(level, spawn.x, spawn.y);
    settings->start = (SkrovPoint){
        spawn.x, (int32_t)skrov_start_row(spawn.y, settings->ship->height, &settings->rules)};
    return settings;
}

static void apply(SkrovLevel *level, const SkrovStencil *stencil, SkrovPaint paint)
{
    paint.level = level;
    paint.air = SKROV_WHITE;
    skrov_level_find_air(level, &paint.air);
    paint.backdrop = &(SkrovBackdrop){level, paint.air};
    SkrovBackdrop by_hand;
    skrov_paint_find_backdrop_by_hand(&paint, stencil, &by_hand);
    SkrovShader shader = skrov_paint_get_shader(&paint);
    skrov_level_shade(level, stencil, &shader);
}

void skrov_level_paint(SkrovLevel *level, const SkrovStencil *stencil, SkrovKind kind)
{
    apply(level, stencil, (SkrovPaint){.kind = kind});
}

void skrov_level_put_spawn(SkrovLevel *level, SkrovPoint spawn)
{
    SkrovKind kind = skrov_level_find_spawn_kind(level);
    if (kind == SKROV_NO_KIND) {
        g_autoptr(SkrovSettings) settings = skrov_level_new_settings_with_start(level, spawn);
        skrov_level_set_settings(level, settings);
        return;
    }
    g_autoptr(SkrovStencil) stencil = skrov_level_find_spawns(level);
    skrov_stencil_add_point(stencil, spawn.x, spawn.y);
    apply(level, stencil, (SkrovPaint){.kind = kind, .moves_spawn = true, .spawn = spawn});
}

static SkrovTexel shade_bare_spawn(SkrovTexel old, int32_t x, int32_t y, gconstpointer level)
{
    return skrov_kind_make_texel(level, skrov_level_find_spawn_kind(level), old);
}

void skrov_level_mark_spawn(SkrovLevel *level, SkrovPoint at)
{
    g_autoptr(SkrovStencil) pixel =
        skrov_stencil_new_rect(skrov_level_get_size(level), skrov_rect_between(at, at));
    skrov_level_shade(level, pixel, &(SkrovShader){shade_bare_spawn, level, .sets_indices = true});
}
