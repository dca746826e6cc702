#include "draw.h"

#include "level/shapes/spans.h"
#include "paint/paint.h"
#include "steps.h"

SkrovStencil *skrov_shape_new_stencil(const SkrovLevelShape *shape, SkrovPoint size)
{
    SkrovStencil *stencil = skrov_stencil_new(size);
    skrov_stencil_add_spans(stencil, skrov_shape_get_spans(shape));
    return stencil;
}

/* ---- What may have changed ---- */

static int32_t get_end(const SkrovSpan *runs, size_t count, size_t index)
{
    if (index == 2 * count)
        return INT32_MAX;
    return index % 2 ? runs[index / 2].end : runs[index / 2].start;
}

/* The ends of both rows' runs, taken in order, are the ends of what only one of them has. */
static void add_row_difference(SkrovStencil *area, const SkrovSpans *a, const SkrovSpans *b,
                               int32_t y)
{
    size_t counts[2];
    const SkrovSpan *runs[] = {skrov_spans_get_row(a, y, &counts[0]),
                               skrov_spans_get_row(b, y, &counts[1])};
    size_t next[] = {0, 0};
    int32_t start = 0;
    for (size_t i = 0; i < 2 * (counts[0] + counts[1]); i++) {
        size_t side = get_end(runs[1], counts[1], next[1]) < get_end(runs[0], counts[0], next[0]);
        int32_t x = get_end(runs[side], counts[side], next[side]);
        next[side]++;
        if (i % 2 && x > start)
            skrov_stencil_add_rect(area, (SkrovRect){start, y, x - start, 1});
        start = x;
    }
}

/* Either may be NULL. */
static void add_difference(SkrovStencil *area, const SkrovLevelShape *a, const SkrovLevelShape *b)
{
    if (a && b && skrov_shape_equal(a, b))
        return;
    if (a && b && a->type != SKROV_SHAPE_TYPE_PAD && b->type != SKROV_SHAPE_TYPE_PAD &&
        a->fills == b->fills && g_str_equal(a->kind, b->kind)) {
        SkrovRect both = skrov_rect_union(skrov_shape_get_bounds(a), skrov_shape_get_bounds(b));
        for (int32_t y = both.y; y < both.y + both.height; y++)
            add_row_difference(area, skrov_shape_get_spans(a), skrov_shape_get_spans(b), y);
        return;
    }
    if (a)
        skrov_stencil_add_spans(area, skrov_shape_get_spans(a));
    if (b)
        skrov_stencil_add_spans(area, skrov_shape_get_spans(b));
}

static SkrovStencil *find_differences(const GPtrArray *a, const GPtrArray *b, SkrovPoint size)
{
    /* The lists are lined up at their ends too, so that taking one shape out moves no other. */
    guint left = a->len;
    guint right = b->len;
    while (left > 0 && right > 0 && a->pdata[left - 1] == b->pdata[right - 1]) {
        left--;
        right--;
    }
    SkrovStencil *area = skrov_stencil_new(size);
    for (guint i = 0; i < MAX(left, right); i++)
        add_difference(area, i < left ? skrov_shapes_get(a, i) : NULL,
                       i < right ? skrov_shapes_get(b, i) : NULL);
    return area;
}

/* ---- The spawn ---- */

static const SkrovPoint nowhere = {INT32_MIN, INT32_MIN};

static SkrovPoint find_carried_spawn(const GPtrArray *shapes)
{
    int32_t index = skrov_shapes_find_spawn(shapes);
    return index < 0 ? nowhere : skrov_shape_get_point(skrov_shapes_get(shapes, index), 0);
}

static void list_pixels(GArray *spawns, const SkrovLevel *level, const SkrovStencil *stencil)
{
    for (size_t i = 0; i < skrov_stencil_get_tile_count(stencil); i++) {
        const SkrovStencilTile *tile = skrov_stencil_get_tile(stencil, i);
        for (int32_t y = 0; y < SKROV_TILE_SIZE; y++) {
            for (uint64_t bits = tile->rows[y]; bits; bits &= bits - 1) {
                SkrovPoint at = {tile->column * SKROV_TILE_SIZE + __builtin_ctzll(bits),
                                 tile->row * SKROV_TILE_SIZE + y};
                SkrovHiddenSpawn spawn = {at, skrov_level_get_texel(level, at.x, at.y)};
                g_array_append_val(spawns, spawn);
            }
        }
    }
}

/* Takes away every spawn but the one that a pad has carried so far. */
static void hide_loose_spawns(SkrovLevel *level, SkrovPoint carried, SkrovRedraw *redraw)
{
    SkrovPoint size = skrov_level_get_size(level);
    g_autoptr(SkrovStencil) spawns = skrov_level_find_spawns(level);
    if (skrov_level_contains(level, carried.x, carried.y)) {
        g_autoptr(SkrovStencil) own =
            skrov_stencil_new_rect(size, skrov_rect_between(carried, carried));
        skrov_stencil_subtract(spawns, own);
    }
    if (skrov_stencil_count(spawns) == 0)
        return;

    g_autoptr(SkrovLayers) layers = skrov_level_copy_layers(level);
    g_array_set_size(layers->spawns, 0);
    list_pixels(layers->spawns, level, spawns);
    skrov_level_set_layers(level, level->settings->shapes, layers);
    skrov_pass_run(&(SkrovPass){skrov_step_hide_spawn, spawns}, level, redraw);
}

static void pass_spawns(SkrovLevel *level, void (*step)(SkrovLayeredPixel *pixel))
{
    g_autoptr(SkrovStencil) spawns = skrov_level_find_spawns(level);
    skrov_pass_run(&(SkrovPass){step, spawns}, level, NULL);
}

static SkrovTexel restore_spawn(SkrovTexel old, int32_t x, int32_t y, gconstpointer texels)
{
    return *(const SkrovTexel *)g_hash_table_lookup((GHashTable *)texels,
                                                    GINT_TO_POINTER(y * SKROV_MAX_LEVEL_SIDE + x));
}

static void show_hidden_spawns(SkrovLevel *level, const GArray *spawns, SkrovRedraw *redraw)
{
    g_autoptr(SkrovStencil) pixels = skrov_stencil_new(skrov_level_get_size(level));
    g_autoptr(GHashTable) texels = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < spawns->len; i++) {
        SkrovHiddenSpawn *spawn = &g_array_index(spawns, SkrovHiddenSpawn, i);
        skrov_stencil_add_point(pixels, spawn->at.x, spawn->at.y);
        g_hash_table_insert(texels,
                            GINT_TO_POINTER(spawn->at.y * SKROV_MAX_LEVEL_SIDE + spawn->at.x),
                            &spawn->texel);
    }
    skrov_pass_run(&(SkrovPass){skrov_step_take_note, pixels}, level, redraw);
    skrov_redraw_shade(redraw, level, pixels,
                       &(SkrovShader){restore_spawn, texels, .sets_indices = true});
}

/* ---- Drawing ---- */

static bool keeps_anything(const SkrovLayers *layers)
{
    SkrovPoint grid = skrov_layers_get_grid(layers);
    for (int32_t i = 0; layers->drawn->len == 0 && i < grid.x * grid.y; i++) {
        if (skrov_layers_get_runs(layers, (SkrovPoint){i % grid.x, i / grid.x}))
            return true;
    }
    return layers->drawn->len > 0;
}

/* Says that the pixels show these shapes. */
static void set_drawn(SkrovLevel *level, const GPtrArray *shapes)
{
    g_autoptr(SkrovLayers) layers = skrov_level_copy_layers(level);
    skrov_layers_set_drawn(layers, shapes);
    if (skrov_shapes_find_spawn(shapes) < 0)
        g_array_set_size(layers->spawns, 0);
    skrov_level_set_layers(level, shapes, keeps_anything(layers) ? layers : NULL);
}

void skrov_level_set_shapes(SkrovLevel *level, const GPtrArray *shapes, SkrovRedraw *redraw)
{
    g_autoptr(GPtrArray) wanted = g_ptr_array_ref((GPtrArray *)shapes);
    g_autoptr(SkrovLayers) old = skrov_level_copy_layers(level);
    /* What lies under a spawn is a guess from its neighbours, so it is made while they are ground.
     */
    if (old->drawn->len == 0)
        pass_spawns(level, skrov_step_take_note);

    SkrovPoint old_spawn = find_carried_spawn(old->drawn);
    SkrovPoint spawn = find_carried_spawn(wanted);
    bool moves_spawn = !skrov_point_equal(spawn, nowhere) && !skrov_point_equal(spawn, old_spawn);
    bool marks_spawn = skrov_level_find_spawn_kind(level) != SKROV_NO_KIND;
    if (moves_spawn && marks_spawn)
        hide_loose_spawns(level, old_spawn, redraw);

    g_autoptr(SkrovStencil) area =
        find_differences(old->drawn, wanted, skrov_level_get_size(level));
    skrov_pass_run(&(SkrovPass){skrov_step_draw, area, wanted, true}, level, redraw);
    set_drawn(level, wanted);

    if (moves_spawn && !marks_spawn)
        skrov_level_put_spawn(level, spawn);
    if (skrov_point_equal(spawn, nowhere) && marks_spawn && !level->has_spawn &&
        old->spawns->len > 0)
        show_hidden_spawns(level, old->spawns, redraw);
    if (wanted->len == 0) {
        pass_spawns(level, skrov_step_let_go);
        set_drawn(level, wanted);
    }
}

static bool has_pad_in(const SkrovLevelShape *pad, const SkrovStencil *area)
{
    SkrovPoint size = skrov_stencil_get_size(area);
    return pad->type == SKROV_SHAPE_TYPE_PAD &&
           skrov_stencil_get_cover(area, skrov_rect_intersect(skrov_shape_get_slab(pad),
                                                              (SkrovRect){0, 0, size.x, size.y})) !=
               SKROV_COVER_NONE;
}

SkrovStencil *skrov_level_find_painted_pads(const SkrovLevel *level, const SkrovLevelShape *shape)
{
    SkrovPoint size = skrov_level_get_size(level);
    g_autoptr(SkrovStencil) area = skrov_shape_new_stencil(shape, size);
    SkrovStencil *pads = skrov_stencil_new(size);
    for (size_t i = 0; i < skrov_stencil_get_tile_count(area); i++) {
        SkrovStencilTile tile = *skrov_stencil_get_tile(area, i);
        const SkrovTerrainTile *cells = &skrov_level_get_tile(level, tile.column, tile.row)->cells;
        for (size_t y = 0; y < SKROV_TILE_SIZE; y++)
            tile.rows[y] &= cells->pad[y] & ~cells->spawn[y];
        skrov_stencil_add_tile(pads, &tile);
    }
    g_autoptr(SkrovStencil) slabs = skrov_stencil_new(size);
    for (guint i = 0; i < level->settings->shapes->len; i++) {
        const SkrovLevelShape *other = skrov_shapes_get(level->settings->shapes, i);
        if (has_pad_in(other, pads))
            skrov_stencil_add_rect(slabs, skrov_shape_get_slab(other));
    }
    skrov_stencil_subtract(pads, slabs);
    return pads;
}

size_t skrov_level_add_shape(SkrovLevel *level, const SkrovLevelShape *shape, SkrovRedraw *redraw)
{
    g_autoptr(SkrovStencil) area = skrov_shape_new_stencil(shape, skrov_level_get_size(level));
    if (skrov_level_get_layers(level))
        skrov_pass_run(&(SkrovPass){skrov_step_sink, area}, level, redraw);
    bool spares_pads =
        skrov_level_is_hollow_shape(level, shape) || shape->fills == SKROV_FILLS_ROCK;
    if (spares_pads) {
        g_autoptr(SkrovStencil) painted = skrov_level_find_painted_pads(level, shape);
        skrov_pass_run(&(SkrovPass){skrov_step_keep_on_top, painted}, level, redraw);
    }
    g_autoptr(GPtrArray) shapes = skrov_shapes_copy(level->settings->shapes);
    if (shape->spawn)
        skrov_shapes_drop_spawn(shapes);
    size_t index = shapes->len;
    skrov_shapes_add(shapes, shape);
    for (size_t i = spares_pads ? index : 0; i-- > 0;) {
        if (has_pad_in(skrov_shapes_get(shapes, i), area)) {
            g_ptr_array_insert(shapes, (gint)index, g_ptr_array_steal_index(shapes, i));
            index--;
        }
    }
    skrov_level_set_shapes(level, shapes, redraw);
    return index;
}

void skrov_level_adopt_shape(SkrovLevel *level, const SkrovLevelShape *shape, SkrovKind beneath,
                             SkrovRedraw *redraw)
{
    SkrovLevelShape hole = *shape;
    hole.kind = skrov_level_get_game(level)->kinds[beneath].id;
    g_autoptr(GPtrArray) alone = skrov_shapes_new();
    skrov_shapes_add(alone, skrov_shape_new(&hole));
    g_autoptr(SkrovStencil) area = skrov_shape_new_stencil(shape, skrov_level_get_size(level));
    skrov_pass_run(&(SkrovPass){skrov_step_bake, area, alone}, level, redraw);

    g_autoptr(GPtrArray) shapes = skrov_shapes_copy(level->settings->shapes);
    skrov_shapes_add(shapes, shape);
    set_drawn(level, shapes);
    /* Whatever stroke it was made of is one no longer. */
    skrov_pass_run(&(SkrovPass){skrov_step_pin, area}, level, redraw);
}

void skrov_level_flatten_shape(SkrovLevel *level, size_t index, SkrovRedraw *redraw)
{
    skrov_level_set_shapes(level, level->settings->shapes, redraw);
    g_autoptr(GPtrArray) others = skrov_shapes_copy(level->settings->shapes);
    g_autoptr(GPtrArray) alone = skrov_shapes_new();
    skrov_shapes_add(alone, g_ptr_array_steal_index(others, index));
    if (others->len == 0) {
        skrov_level_set_layers(level, NULL, NULL);
        return;
    }
    g_autoptr(SkrovStencil) area =
        skrov_shape_new_stencil(skrov_shapes_get(alone, 0), skrov_level_get_size(level));
    skrov_pass_run(&(SkrovPass){skrov_step_bake, area, alone}, level, redraw);
    set_drawn(level, others);
    /* Where it lay on another shape, it now counts as a stroke. */
    skrov_pass_run(&(SkrovPass){skrov_step_draw, area}, level, redraw);
}

static bool lies_within(const SkrovLevelShape *shape, const SkrovStencil *area)
{
    if (!skrov_shape_overlaps(shape, area))
        return false;
    g_autoptr(SkrovStencil) outside = skrov_shape_new_stencil(shape, skrov_stencil_get_size(area));
    skrov_stencil_subtract(outside, area);
    return skrov_stencil_count(outside) == 0;
}

void skrov_level_flatten_within(SkrovLevel *level, const SkrovStencil *area, SkrovRedraw *redraw)
{
    if (!skrov_level_get_layers(level) || !skrov_level_shows_its_shapes(level))
        return;
    if (skrov_stencil_get_cover(area, skrov_level_get_bounds(level)) == SKROV_COVER_ALL) {
        skrov_level_set_layers(level, NULL, NULL);
        return;
    }
    guint count = level->settings->shapes->len;
    for (guint i = count; i-- > 0;) {
        if (lies_within(skrov_shapes_get(level->settings->shapes, i), area))
            skrov_level_flatten_shape(level, i, redraw);
    }
    /* What was done to their pixels is no stroke over anything now. */
    if (skrov_level_get_layers(level) && level->settings->shapes->len < count)
        skrov_pass_run(&(SkrovPass){skrov_step_sink, area}, level, redraw);
}

bool skrov_level_shows_its_shapes(const SkrovLevel *level)
{
    const SkrovLayers *layers = skrov_level_get_layers(level);
    return layers ? skrov_shapes_equal(layers->drawn, level->settings->shapes)
                  : level->settings->shapes->len == 0;
}
