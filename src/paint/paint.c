#include "paint.h"

enum {
    FARTHEST_NEIGHBOUR = 4,
    MOST_COUNTED_COLOURS = 1 << 16,
    MOST_COUNTED_TILES = 1024, /* beyond this many painted tiles, only some rows are counted */
};

const SkrovSwatchInfo skrov_swatches[] = {
    [SKROV_SWATCH_WALL] = {N_("Wall"), N_("Solid, and damages the ship"), 0x000000},
    [SKROV_SWATCH_PAD] = {N_("Launch pad"), N_("Solid and soft"), 0x00FF00},
    [SKROV_SWATCH_GOAL] = {N_("Goal pad"), N_("Landing here wins the level"), 0x0000FF},
    [SKROV_SWATCH_SPAWN] = {N_("Spawn"),
                            N_("Click, drag or nudge the point that the ship starts above"),
                            0xFF0000},
    [SKROV_SWATCH_SOLID] = {N_("Solid art"), N_("Makes the art solid but harmless (masked form)"),
                            0x9A8F80},
    [SKROV_SWATCH_AIR] = {N_("Air"), N_("What the eraser and the right button paint"), 0xFFFFFF},
};

SkrovSwatch skrov_swatch_for_cell(SkrovCell cell)
{
    if (cell & SKROV_CELL_SPAWN)
        return SKROV_SWATCH_SPAWN;
    if (cell & SKROV_CELL_PAD)
        return cell & SKROV_CELL_GOAL ? SKROV_SWATCH_GOAL : SKROV_SWATCH_PAD;
    if (cell & SKROV_CELL_SOLID)
        return cell & SKROV_CELL_HARMFUL ? SKROV_SWATCH_WALL : SKROV_SWATCH_SOLID;
    return SKROV_SWATCH_AIR;
}

const char *skrov_cell_describe(SkrovCell cell)
{
    bool harmful = cell & SKROV_CELL_HARMFUL;
    switch (skrov_swatch_for_cell(cell)) {
    case SKROV_SWATCH_WALL:
        return _("wall, harmful");
    case SKROV_SWATCH_PAD:
        return harmful ? _("launch pad, harmful") : _("launch pad");
    case SKROV_SWATCH_GOAL:
        return harmful ? _("goal pad, harmful") : _("goal pad");
    case SKROV_SWATCH_SPAWN:
        return cell & SKROV_CELL_SOLID ? _("spawn, solid") : _("spawn");
    case SKROV_SWATCH_SOLID:
        return _("solid, harmless");
    default:
        return _("air");
    }
}

typedef struct {
    GHashTable *counts;
    SkrovPixel winner;
    guint most;
} Tally;

static void tally_add(Tally *tally, SkrovPixel colour, guint votes)
{
    guint count = GPOINTER_TO_UINT(g_hash_table_lookup(tally->counts, GUINT_TO_POINTER(colour)));
    if (count == 0 && g_hash_table_size(tally->counts) >= MOST_COUNTED_COLOURS)
        return;
    count += votes;
    g_hash_table_insert(tally->counts, GUINT_TO_POINTER(colour), GUINT_TO_POINTER(count));
    if (count > tally->most) {
        tally->winner = colour;
        tally->most = count;
    }
}

static void tally_row(Tally *tally, const SkrovTile *tile, int32_t y, guint weight)
{
    const SkrovPixel *row = skrov_tile_get_row(tile, SKROV_LAYER_ART, y);
    uint64_t solid = tile->cells.solid[y];
    for (int32_t x = 0, end = 0; x < tile->size.x; x = end) {
        while (end < tile->size.x && row[end] == row[x] && (solid >> end & 1) == (solid >> x & 1))
            end++;
        if (!(solid >> x & 1) && !skrov_pixel_is_marker(row[x]))
            tally_add(tally, row[x], (end - x) * weight);
    }
}

bool skrov_level_find_air(const SkrovLevel *level, SkrovPixel *air)
{
    int32_t painted = 0;
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++)
        painted += !level->tiles[i]->uniform;

    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    Tally tally = {counts};
    for (size_t i = 0; i < skrov_level_get_tile_count(level); i++) {
        const SkrovTile *tile = level->tiles[i];
        int32_t step = tile->uniform ? SKROV_TILE_SIZE : 1 + painted / MOST_COUNTED_TILES;
        for (int32_t y = 0; y < tile->size.y; y += step)
            tally_row(&tally, tile, y, MIN(step, tile->size.y - y));
    }
    if (tally.most > 0)
        *air = tally.winner;
    return tally.most > 0;
}

static SkrovPixel commonest(const SkrovPixel *colours, size_t count)
{
    size_t best = 0;
    size_t most = 0;
    for (size_t i = 0; i < count - most; i++) {
        size_t same = 0;
        for (size_t j = i; j < count; j++)
            same += colours[j] == colours[i];
        if (same > most) {
            best = i;
            most = same;
        }
    }
    return colours[best];
}

/* The commonest colour on the nearest ring that has any which is no marker. */
static SkrovPixel colour_around(const SkrovPaint *paint, int32_t x, int32_t y)
{
    for (int32_t ring = 1; ring <= FARTHEST_NEIGHBOUR; ring++) {
        SkrovPixel colours[8 * FARTHEST_NEIGHBOUR];
        size_t count = 0;
        for (int32_t dy = -ring; dy <= ring; dy++) {
            for (int32_t dx = -ring; dx <= ring; dx += ABS(dy) == ring ? 1 : 2 * ring) {
                if (!skrov_level_contains(paint->level, x + dx, y + dy))
                    continue;
                colours[count] = skrov_level_get_texel(paint->level, x + dx, y + dy).art;
                count += !skrov_pixel_is_marker(colours[count]);
            }
        }
        if (count > 0)
            return commonest(colours, count);
    }
    return paint->air;
}

/* A spawn with a pad on two sides was part of it, however thin the pad and much the air. */
static SkrovPixel fill_old_spawn(const SkrovPaint *paint, SkrovTexel old, int32_t x, int32_t y)
{
    static const SkrovPoint sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    SkrovPixel pads[G_N_ELEMENTS(sides)];
    size_t count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(sides); i++) {
        SkrovCell cell = skrov_level_get_cell(paint->level, x + sides[i].x, y + sides[i].y);
        if (cell & SKROV_CELL_PAD)
            pads[count++] = cell & SKROV_CELL_GOAL ? SKROV_BLUE : SKROV_GREEN;
    }
    bool can_be_pad = paint->level->form == SKROV_FORM_SINGLE || skrov_pixel_keyed_alpha(old.mask);
    return count >= 2 && can_be_pad ? commonest(pads, count) : colour_around(paint, x, y);
}

static SkrovTexel shade_masked(const SkrovPaint *paint, SkrovTexel old, int32_t x, int32_t y)
{
    bool solid = skrov_pixel_keyed_alpha(old.mask) > 0;
    if (paint->swatch == SKROV_SWATCH_SOLID)
        return (SkrovTexel){old.art, skrov_pixel_as_harmless_solid(old.art)};
    if (paint->swatch == SKROV_SWATCH_PAD || paint->swatch == SKROV_SWATCH_GOAL) {
        SkrovPixel colour = paint->swatch == SKROV_SWATCH_PAD ? SKROV_GREEN : SKROV_BLUE;
        return (SkrovTexel){colour, solid && old.mask != SKROV_BLACK ? old.mask : colour};
    }
    SkrovPixel art = skrov_pixel_is_marker(old.art) ? colour_around(paint, x, y) : old.art;
    if (paint->swatch == SKROV_SWATCH_WALL)
        return (SkrovTexel){art, SKROV_BLACK};
    return (SkrovTexel){art, solid ? SKROV_CLEAR : old.mask};
}

static SkrovTexel shade(SkrovTexel old, int32_t x, int32_t y, gconstpointer data)
{
    const SkrovPaint *paint = data;
    if (paint->swatch == SKROV_SWATCH_SPAWN) {
        if (skrov_point_equal(paint->spawn, (SkrovPoint){x, y}))
            old.art = SKROV_RED;
        else if (old.art == SKROV_RED)
            old.art = fill_old_spawn(paint, old, x, y);
        return old;
    }
    if (paint->level->form == SKROV_FORM_MASKED)
        return shade_masked(paint, old, x, y);
    if (paint->swatch == SKROV_SWATCH_AIR)
        old.art = paint->backdrop ? skrov_backdrop_get(paint->backdrop, x, y) : paint->air;
    else if (paint->swatch != SKROV_SWATCH_SOLID)
        old.art = SKROV_RGBA(skrov_swatches[paint->swatch].rgb << 8 | 0xFF);
    return old;
}

static bool has_flat_backdrop(SkrovRect area, gconstpointer data)
{
    const SkrovPaint *paint = data;
    if (!skrov_level_get_tile(paint->level, area.x >> 6, area.y >> 6)->uniform)
        return false;
    SkrovPixel first = skrov_backdrop_get(paint->backdrop, area.x, area.y);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        if (skrov_backdrop_get(paint->backdrop, area.x, y) != first ||
            skrov_backdrop_get(paint->backdrop, area.x + area.width - 1, y) != first)
            return false;
    }
    return true;
}

SkrovShader skrov_paint_get_shader(const SkrovPaint *paint)
{
    if (paint->swatch == SKROV_SWATCH_AIR && paint->backdrop &&
        paint->level->form == SKROV_FORM_SINGLE)
        return (SkrovShader){shade, paint, .is_flat_within = has_flat_backdrop};
    return (SkrovShader){shade, paint, .flat = paint->swatch != SKROV_SWATCH_SPAWN};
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

static void apply(SkrovLevel *level, const SkrovStencil *stencil, SkrovPaint paint)
{
    paint.level = level;
    paint.air = SKROV_WHITE;
    skrov_level_find_air(level, &paint.air);
    paint.backdrop = &(SkrovBackdrop){level, paint.air};
    SkrovShader shader = skrov_paint_get_shader(&paint);
    skrov_level_shade(level, stencil, &shader);
}

void skrov_level_paint(SkrovLevel *level, const SkrovStencil *stencil, SkrovSwatch swatch)
{
    apply(level, stencil, (SkrovPaint){.swatch = swatch, .spawn = {-1, -1}});
}

void skrov_level_put_spawn(SkrovLevel *level, SkrovPoint spawn)
{
    g_autoptr(SkrovStencil) stencil = skrov_level_find_spawns(level);
    skrov_stencil_add_point(stencil, spawn.x, spawn.y);
    apply(level, stencil, (SkrovPaint){.swatch = SKROV_SWATCH_SPAWN, .spawn = spawn});
}
