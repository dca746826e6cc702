/* Puts up signs, and moves and removes them. The theme draws them. */
#include "edit/decor.h"

typedef struct {
    guint chosen; /* one more than its index; 0 for none */
    bool is_held, is_new;
    SkrovSign held; /* as it was at the press */
} State;

static State *get_state(const SkrovEditor *editor)
{
    return skrov_tool_get_state(editor, &skrov_tool_sign);
}

static const SkrovDecor *get_decor(const SkrovEditor *editor)
{
    return &skrov_editor_get_level(editor)->settings->decor;
}

const SkrovSign *skrov_editor_get_sign(const SkrovEditor *editor)
{
    guint chosen = editor->tool == &skrov_tool_sign ? get_state(editor)->chosen : 0;
    return chosen > 0 && chosen <= get_decor(editor)->signs->len
               ? skrov_decor_get_sign(get_decor(editor), chosen - 1)
               : NULL;
}

bool skrov_editor_take_new_sign(SkrovEditor *editor)
{
    if (!skrov_editor_get_sign(editor) || editor->gesture.tool)
        return false;
    bool is_new = get_state(editor)->is_new;
    get_state(editor)->is_new = false;
    return is_new;
}

/* With the chosen sign replaced, added or, for NULL, removed. */
static SkrovSettings *new_settings(const SkrovEditor *editor, const SkrovSign *sign)
{
    SkrovSettings *settings = skrov_settings_copy(skrov_editor_get_level(editor)->settings);
    GArray *signs = settings->decor.signs;
    guint index = get_state(editor)->chosen - 1;
    if (index < signs->len)
        g_array_remove_index(signs, index);
    if (sign)
        g_array_insert_vals(signs, index, sign, 1);
    return settings;
}

static void change(SkrovEditor *editor, const char *label, const SkrovSign *sign)
{
    g_autoptr(SkrovSettings) settings = new_settings(editor, sign);
    skrov_document_change_settings(editor->document, label, settings);
}

bool skrov_editor_set_sign_text(SkrovEditor *editor, const char *text, GError **error)
{
    if (!skrov_editor_get_sign(editor))
        return true;
    SkrovSign sign = *skrov_editor_get_sign(editor);
    if (!skrov_sign_set_text(&sign, text))
        return skrov_fail(error, SKROV_ERROR_TOO_LARGE, NULL,
                          _("a sign may have at most %d characters"), SKROV_MAX_SIGN_CHARACTERS);
    change(editor, _("Write on a sign"), &sign);
    return true;
}

static guint find_sign(const SkrovEditor *editor, const SkrovPointer *pointer)
{
    guint found = get_decor(editor)->signs->len;
    while (found > 0 && !skrov_rect_contains(skrov_sign_get_board(skrov_decor_get_sign(
                                                 get_decor(editor), found - 1)),
                                             (int32_t)pointer->x, (int32_t)pointer->y))
        found--;
    return found;
}

static bool check_room(const SkrovEditor *editor, GError **error)
{
    return get_decor(editor)->signs->len < SKROV_MAX_SIGNS ||
           skrov_fail(error, SKROV_ERROR_TOO_LARGE, NULL, _("a level may have at most %d signs"),
                      SKROV_MAX_SIGNS);
}

static void press(SkrovEditor *editor, const SkrovPointer *pointer)
{
    State *state = get_state(editor);
    g_autoptr(GError) error = NULL;
    *state = (State){find_sign(editor, pointer)};
    if (state->chosen && pointer->erase) {
        g_autoptr(SkrovSettings) settings = new_settings(editor, NULL);
        state->chosen = 0;
        skrov_document_set_settings(editor->document, settings);
    } else if (state->chosen) {
        *state = (State){state->chosen, true, false, *skrov_editor_get_sign(editor)};
        skrov_editor_set_option(editor, SKROV_OPTION_LETTERS, state->held.size);
    } else if (!pointer->erase && check_room(editor, &error)) {
        *state = (State){get_decor(editor)->signs->len + 1,
                         true,
                         true,
                         {pointer->pixel, editor->options.letters}};
        skrov_sign_set_text(&state->held, _("Sign"));
    } else if (error) {
        skrov_editor_refuse(editor, error);
    }
    g_object_notify(G_OBJECT(editor), "art");
}

static SkrovPoint keep_within(const SkrovEditor *editor, SkrovPoint at)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    return (SkrovPoint){CLAMP(at.x, 0, level->width - 1), CLAMP(at.y, 0, level->height - 1)};
}

static void drag(SkrovEditor *editor, const SkrovPointer *pointer)
{
    const State *state = get_state(editor);
    if (!state->is_held)
        return;
    SkrovSign sign = state->held;
    sign.at = keep_within(editor, skrov_tool_get_dragged(editor, pointer, sign.at));
    skrov_document_rewind(editor->document);
    g_autoptr(SkrovSettings) settings = new_settings(editor, &sign);
    skrov_document_set_settings(editor->document, settings);
}

static bool nudge(SkrovEditor *editor, SkrovPoint offset)
{
    if (!skrov_editor_get_sign(editor))
        return false;
    SkrovSign sign = *skrov_editor_get_sign(editor);
    sign.at = keep_within(editor, (SkrovPoint){sign.at.x + offset.x, sign.at.y + offset.y});
    change(editor, _("Move a sign"), &sign);
    return true;
}

static bool remove_chosen(SkrovEditor *editor)
{
    if (!skrov_editor_get_sign(editor))
        return false;
    g_autoptr(SkrovSettings) settings = new_settings(editor, NULL);
    get_state(editor)->chosen = 0;
    skrov_document_continue_run(editor->document, false);
    skrov_document_change_settings(editor->document, _("Delete a sign"), settings);
    return true;
}

static void option_changed(SkrovEditor *editor, SkrovOption option)
{
    if (option != SKROV_OPTION_LETTERS || editor->gesture.tool || !skrov_editor_get_sign(editor))
        return;
    SkrovSign sign = *skrov_editor_get_sign(editor);
    sign.size = editor->options.letters;
    change(editor, _("Resize a sign"), &sign);
}

static void show_signs(const SkrovEditor *editor, const SkrovPreview *preview)
{
    const SkrovDecor *decor = get_decor(editor);
    for (guint i = 0;
         !skrov_level_is_dressed(skrov_editor_get_level(editor)) && i < decor->signs->len; i++)
        preview->outline(preview->data, skrov_sign_get_board(skrov_decor_get_sign(decor, i)));
    if (skrov_editor_get_sign(editor))
        preview->area(preview->data,
                      skrov_rect_grow(skrov_sign_get_board(skrov_editor_get_sign(editor)), 2));
}

const SkrovTool skrov_tool_sign = {
    .id = "sign",
    .label = N_("Sign"),
    .help = N_("Click to put up a sign, or drag one to move it. The right button removes it."),
    .options = SKROV_HAS(LETTERS) | SKROV_HAS(GRID),
    .state_size = sizeof(State),
    .edits = true,
    .press = press,
    .drag = drag,
    .nudge = nudge,
    .remove = remove_chosen,
    .option_changed = option_changed,
    .preview = show_signs,
};
