#include "editing.h"

#include "levels.h"
#include "paint/reshape.h"

SkrovLevel *blank_level(int32_t width, int32_t height, SkrovForm form)
{
    return filled_level(AT(width, height), form, (SkrovTexel){SKY, SKROV_CLEAR});
}

SkrovEditor *editing_new(SkrovLevel *level)
{
    g_autoptr(SkrovDocument) document = skrov_document_new(level, "Untitled");
    return skrov_editor_new(document);
}

SkrovPointer pointer_at(SkrovPoint pixel)
{
    return (SkrovPointer){pixel.x + 0.5, pixel.y + 0.5, .zoom = 1};
}

void editing_drag(SkrovEditor *editor, SkrovPoint from, SkrovPoint to)
{
    skrov_editor_press(editor, pointer_at(from));
    skrov_editor_move(editor, pointer_at(to));
    skrov_editor_release(editor, pointer_at(to));
}

void editing_click(SkrovEditor *editor, SkrovPoint at)
{
    editing_drag(editor, at, at);
}

static SkrovStencil *new_rect(const SkrovEditor *editor, SkrovRect rect)
{
    return skrov_stencil_new_rect(skrov_level_get_size(skrov_editor_get_level(editor)), rect);
}

void editing_paint(SkrovEditor *editor, SkrovRect rect, SkrovKind swatch)
{
    g_autoptr(SkrovStencil) stencil = new_rect(editor, rect);
    skrov_document_begin(editor->document, "Paint");
    skrov_document_paint(editor->document, stencil, swatch);
    skrov_document_commit(editor->document);
}

void editing_select(SkrovEditor *editor, SkrovRect rect)
{
    skrov_selection_set(editor->selection, new_rect(editor, rect));
}

SkrovTexel editing_texel(const SkrovEditor *editor, int32_t x, int32_t y)
{
    return skrov_level_get_texel(skrov_editor_get_level(editor), x, y);
}

bool editing_is_solid(const SkrovEditor *editor, int32_t x, int32_t y)
{
    return skrov_level_get_cell(skrov_editor_get_level(editor), x, y) & SKROV_CELL_SOLID;
}

SkrovCellCounts editing_count(const SkrovEditor *editor)
{
    return skrov_level_count_cells(skrov_editor_get_level(editor));
}

SkrovLevel *editing_snapshot(const SkrovEditor *editor)
{
    return skrov_level_copy(skrov_editor_get_level(editor));
}

void assert_level_is(const SkrovEditor *editor, const SkrovLevel *expected)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    assert_same_pixels(level, expected);
    g_assert_true(skrov_settings_equal(level->settings, expected->settings));
    g_assert_cmpint(level->has_spawn, ==, expected->has_spawn);
    g_assert_true(skrov_point_equal(level->spawn, expected->spawn));
}

void count_signal(uint32_t *count)
{
    ++*count;
}

SkrovClip *editing_copy(const SkrovEditor *editor)
{
    return skrov_clip_new(skrov_editor_get_level(editor), skrov_selection_get(editor->selection));
}

void editing_crop(SkrovEditor *editor)
{
    const SkrovStencil *selected = skrov_selection_get(editor->selection);
    if (selected)
        skrov_document_replace(editor->document, "Crop",
                               skrov_level_new_reframed(skrov_editor_get_level(editor),
                                                        skrov_stencil_get_bounds(selected)));
}
