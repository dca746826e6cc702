#include "edit/tool.h"
#include "paint/themes/themes.h"

enum {
    SOLID_ALPHA = 128 /* a fainter glow round the picture stays decoration */
};

static void activate(SkrovEditor *editor)
{
    if (!editor->art.stamp)
        skrov_editor_set_stamp(
            editor, skrov_theme_get_art(skrov_theme_find_builtin(skrov_builtin_themes->id))
                        ->outside.decorations->picture);
}

static SkrovStamp get_stamp(const SkrovEditor *editor)
{
    return (SkrovStamp){editor->art.stamp, editor->pointer.pixel, editor->options.degrees,
                        editor->options.flipped};
}

static SkrovStencil *new_stencil(const SkrovEditor *editor, const SkrovStamp *stamp,
                                 uint8_t least_alpha)
{
    SkrovStencil *stencil = skrov_stamp_new_stencil(
        stamp, skrov_level_get_size(skrov_editor_get_level(editor)), least_alpha);
    skrov_tool_restrict(editor, stencil);
    return stencil;
}

/* It is laid anew as the pointer moves, so the preview is the result. */
static void drag(SkrovEditor *editor, const SkrovPointer *pointer)
{
    skrov_document_rewind(editor->document);
    const SkrovLevel *level = skrov_editor_get_level(editor);
    SkrovStamp stamp = get_stamp(editor);
    g_autoptr(SkrovStencil) visible = new_stencil(editor, &stamp, 1);
    if (editor->options.solid) {
        g_autoptr(SkrovStencil) body = new_stencil(editor, &stamp, SOLID_ALPHA);
        skrov_tool_leave_out_markers(body, level);
        skrov_document_paint(
            editor->document, body,
            skrov_game_find_likest(skrov_level_get_game(level), level->form, SKROV_CELL_SOLID));
    }

    SkrovArt art = {level, &stamp};
    SkrovShader shader = skrov_art_get_shader(&art);
    skrov_document_shade(editor->document, visible, &shader);
}

static void show_place(const SkrovEditor *editor, const SkrovPreview *preview)
{
    SkrovStamp stamp = get_stamp(editor);
    if (editor->hovering && !editor->gesture.tool)
        preview->stamp(preview->data, &stamp);
}

const SkrovTool skrov_tool_stamp = {
    .id = "stamp",
    .label = N_("Stamp"),
    .help = N_("Press to lay the picture down, and drag it into place."),
    .options = SKROV_HAS(DEGREES) | SKROV_HAS(FLIPPED) | SKROV_HAS(SOLID) | SKROV_HAS(INTO) |
               SKROV_HAS(GRID),
    .edits = true,
    .activate = activate,
    .drag = drag,
    .preview = show_place,
};
