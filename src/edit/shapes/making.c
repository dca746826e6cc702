#include "making.h"

#include "chosen.h"
#include "edit/tool.h"
#include "level/shapes/spans.h"
#include "paint/fill.h"
#include "paint/kinds.h"
#include "paint/shapes/draw.h"
#include "paint/shapes/strokes.h"
#include "paint/shapes/tops.h"

enum {
    MOST_IMAGES = 4, /* of a shape that is mirrored both ways */
    THICKEST_PAINTED_PAD = 32,
};

bool skrov_tool_makes_shape(const SkrovEditor *editor)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    const SkrovTool *tool = editor->tool;
    return skrov_tool_get_options(editor).as_shape && !skrov_level_get_game(level)->problem &&
           (editor->options.filled || !(tool->options & SKROV_HAS(FILLED))) &&
           (editor->art.target == SKROV_TARGET_TERRAIN || tool->paints_only_terrain) &&
           !skrov_selection_get(editor->selection);
}

static GPtrArray *list_images(const SkrovEditor *editor, SkrovLevelShape model, SkrovKind kind)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    SkrovToolOptions options = skrov_tool_get_options(editor);
    model.kind = skrov_level_get_game(level)->kinds[kind].id;
    model.rough = options.rough;
    model.fills = (SkrovShapeFill)options.into;
    /* Neighbours then get different edges. */
    model.seed = options.rough
                     ? (editor->gesture.start.pixel.x * 31 + editor->gesture.start.pixel.y) & 0xFFF
                     : 0;
    GPtrArray *images = skrov_shapes_new();
    for (int32_t i = 0; i < MOST_IMAGES; i++) {
        bool x = i & 1;
        bool y = i & 2;
        SkrovAffine mirror = {.xx = x ? -1 : 1,
                              .yy = y ? -1 : 1,
                              .dx = x ? level->width : 0,
                              .dy = y ? level->height : 0};
        if ((!x || options.mirror_x) && (!y || options.mirror_y))
            skrov_shapes_add(images, skrov_shape_new_transformed(&model, mirror));
    }
    return images;
}

static GPtrArray *join(const GPtrArray *lower, const GPtrArray *upper)
{
    GPtrArray *shapes = skrov_shapes_copy(lower);
    g_ptr_array_extend_and_steal(shapes, skrov_shapes_copy(upper));
    return shapes;
}

void skrov_tool_preview_shape(SkrovEditor *editor, const GPtrArray *others, SkrovLevelShape model,
                              SkrovKind kind)
{
    g_autoptr(GPtrArray) images = list_images(editor, model, kind);
    g_autoptr(GPtrArray) shapes = join(others, images);
    if (skrov_shapes_check_limits(shapes, NULL, NULL))
        skrov_document_set_shapes(editor->document, shapes);
}

typedef struct {
    const SkrovLevelShape *shape;
    size_t index;
} Addition;

static void add(SkrovLevel *level, gpointer data, SkrovRedraw *redraw)
{
    Addition *addition = data;
    const SkrovLevelShape *shape = addition->shape;
    addition->index = skrov_level_add_shape(level, skrov_shape_ref(shape), redraw);
    if (shape->type == SKROV_SHAPE_TYPE_PAD) {
        g_autoptr(SkrovStencil) slab =
            skrov_stencil_new_rect(skrov_level_get_size(level), skrov_shape_get_slab(shape));
        skrov_level_clear_strokes(level, slab, redraw);
    }
}

/* So that they go with a chamber that is drawn round them. */
static void adopt_pads_under(SkrovEditor *editor, const SkrovLevelShape *shape)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    g_autoptr(SkrovStencil) pads = skrov_level_find_painted_pads(level, shape);
    for (size_t i = 0; i < skrov_stencil_get_tile_count(pads); i++) {
        const SkrovStencilTile *tile = skrov_stencil_get_tile(pads, i);
        int32_t y = 0;
        while (y < SKROV_TILE_SIZE - 1 && !tile->rows[y])
            y++;
        if (tile->rows[y])
            skrov_editor_adopt_pad(editor, (SkrovPoint){tile->column * SKROV_TILE_SIZE +
                                                            __builtin_ctzll(tile->rows[y]),
                                                        tile->row * SKROV_TILE_SIZE + y});
    }
}

void skrov_tool_put_shape(SkrovEditor *editor, SkrovLevelShape model, SkrovKind kind)
{
    g_autoptr(GPtrArray) images = list_images(editor, model, kind);
    const SkrovLevel *level = skrov_editor_get_level(editor);
    for (guint i = 0; i < images->len; i++) {
        Addition addition = {skrov_shapes_get(images, i)};
        if (skrov_rect_is_empty(skrov_rect_intersect(skrov_shape_get_bounds(addition.shape),
                                                     skrov_level_get_bounds(level))))
            continue;
        if (skrov_level_is_hollow_shape(level, addition.shape))
            adopt_pads_under(editor, addition.shape);
        g_autoptr(GPtrArray) all = join(level->settings->shapes, images);
        g_autoptr(GError) error = NULL;
        if (!skrov_shapes_check_limits(all, NULL, &error)) {
            skrov_editor_refuse(editor, error);
            return;
        }
        skrov_document_redraw(editor->document, add, &addition);
        skrov_chosen_shape_set(editor, (int32_t)addition.index, -1);
    }
}

/* ---- Painted pads ---- */

static bool is_slab(const SkrovLevel *level, SkrovRect slab, SkrovKind kind)
{
    bool fits = slab.height <= THICKEST_PAINTED_PAD && slab.width > slab.height &&
                slab.width <= SKROV_MAX_SHAPE_WIDTH;
    for (int32_t i = 0; fits && i < slab.width * slab.height; i++) {
        SkrovPoint at = {slab.x + i % slab.width, slab.y + i / slab.width};
        fits = skrov_level_get_kind(level, at.x, at.y) == kind ||
               (skrov_level_get_cell(level, at.x, at.y) & SKROV_CELL_SPAWN);
    }
    return fits;
}

typedef struct {
    SkrovRect slab;
    SkrovKind kind;
} PaintedPad;

static void adopt(SkrovLevel *level, gpointer data, SkrovRedraw *redraw)
{
    const PaintedPad *pad = data;
    SkrovRect slab = pad->slab;
    bool is_sunk = skrov_level_is_solid(level, slab.x - 1, slab.y) &&
                   skrov_level_is_solid(level, slab.x + slab.width, slab.y);
    bool has_spawn = level->has_spawn && skrov_shapes_find_spawn(level->settings->shapes) < 0 &&
                     skrov_point_equal(level->spawn, (SkrovPoint){slab.x + slab.width / 2, slab.y});
    skrov_level_adopt_shape(
        level,
        skrov_shape_new_pad(skrov_level_get_game(level)->kinds[pad->kind].id, slab, has_spawn),
        is_sunk ? skrov_level_find_wall_kind(level) : SKROV_KIND_AIR, redraw);
}

void skrov_editor_adopt_pad(SkrovEditor *editor, SkrovPoint pixel)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    const GPtrArray *shapes = level->settings->shapes;
    SkrovCell cell = skrov_level_get_cell(level, pixel.x, pixel.y);
    if (!(cell & SKROV_CELL_PAD) || (cell & SKROV_CELL_SPAWN) || shapes->len == SKROV_MAX_SHAPES ||
        !skrov_level_shows_its_shapes(level))
        return;
    g_autoptr(SkrovStencil) island = skrov_match_joined(level, pixel, SKROV_MATCH_CELL);
    PaintedPad pad = {skrov_stencil_get_bounds(island),
                      skrov_level_get_kind(level, pixel.x, pixel.y)};
    for (guint i = 0; i < shapes->len; i++) {
        const SkrovLevelShape *shape = skrov_shapes_get(shapes, i);
        if (!skrov_level_is_hollow_shape(level, shape) &&
            skrov_level_find_shape_kind(level, shape->kind) == pad.kind &&
            skrov_shape_overlaps(shape, island))
            return;
    }
    if (!is_slab(level, pad.slab, pad.kind) ||
        !skrov_game_can_paint(skrov_level_get_game(level), level->form, pad.kind))
        return;
    skrov_document_redraw(editor->document, adopt, &pad);
}
