/* What concerns how a level looks: its theme, the three views, and art by hand. */
#include "edit/tool.h"
#include "groups.h"
#include "io/journal/draft.h"
#include "io/pictures/picture-file.h"
#include "io/pictures/theme-file.h"
#include "io/png/writer.h"
#include "level/game/standard.h"
#include "paint/dress/dress.h"
#include "paint/dress/rim.h"
#include "paint/dress/walls.h"
#include "picture.h"
#include "session/files/level-job.h"
#include "session/files/open-files.h"

static const char *const look_names[] = {[SKROV_LOOK_EDITING] = "editing",
                                         [SKROV_LOOK_ART] = "art",
                                         [SKROV_LOOK_CELLS] = "terrain",
                                         [SKROV_LOOK_PLAYER] = "player",
                                         NULL};
static const char *const target_names[] = {[SKROV_TARGET_TERRAIN] = "terrain",
                                           [SKROV_TARGET_ART] = "art",
                                           [SKROV_TARGET_BOTH] = "both",
                                           NULL};

static const SkrovLevel *get_level(SkrovActions *actions)
{
    return skrov_session_get_level(skrov_actions_get_session(actions));
}

static SkrovDressing get_look(SkrovActions *actions)
{
    SkrovDressing look = get_level(actions)->settings->look;
    return look.theme ? look : (SkrovDressing){.seed = 1, SKROV_DEFAULT_RIM};
}

/* The theme is read again, so that choosing it anew shows what has been changed in its folder. */
static void dress(SkrovActions *actions, const char *name, SkrovDressing look)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovTheme) theme = *name ? skrov_theme_load(name, &error) : NULL;
    look.theme = theme;
    look.is_first_edition = false;
    look.rim = skrov_level_choose_rim(get_level(actions));
    if (error)
        skrov_actions_report(actions, _("The theme cannot be used"), error);
    else if (theme || skrov_level_is_dressed(get_level(actions)))
        skrov_session_dress(skrov_actions_get_session(actions), look);
}

/* An empty name takes the look off. */
static void use_theme(GSimpleAction *action, GVariant *name, gpointer actions)
{
    dress(actions, g_variant_get_string(name, NULL), get_look(actions));
}

static void on_theme_chosen(gpointer actions, const char *path)
{
    if (path)
        dress(actions, path, get_look(actions));
}

static void choose_theme(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_actions_choose_file(actions,
                              (SkrovFileQuestion){_("Choose a theme’s folder"), SKROV_FILES_FOLDER,
                                                  .chosen = on_theme_chosen});
}

static SkrovLevel *new_with_look(const SkrovLevel *level, gconstpointer data,
                                 SkrovProgress *progress, GError **error)
{
    const SkrovDressing *look = data;
    return skrov_level_new_adjusted(level,
                                    (SkrovDressing){level->settings->look.theme, MAX(look->seed, 0),
                                                    CLAMP(look->rim, 1, SKROV_MAX_RIM),
                                                    .is_first_edition = look->is_first_edition});
}

/* Unlike a new theme, this keeps the art that was painted by hand. */
static void adjust_look(SkrovActions *actions, const char *label, SkrovDressing look)
{
    skrov_session_change_level(skrov_actions_get_session(actions), label, new_with_look,
                               g_memdup2(&look, sizeof look), g_free);
}

static void set_seed(GSimpleAction *action, GVariant *seed, gpointer actions)
{
    SkrovDressing look = get_look(actions);
    look.seed = g_variant_get_int32(seed);
    adjust_look(actions, _("Reroll"), look);
}

static void reroll(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_actions_activate(actions, "look-seed",
                           g_variant_new_int32(get_look(actions).seed % INT32_MAX + 1));
}

static void set_rim(GSimpleAction *action, GVariant *rim, gpointer actions)
{
    SkrovDressing look = get_look(actions);
    look.rim = g_variant_get_int32(rim);
    adjust_look(actions, _("Rim"), look);
}

static void use_new_look(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    SkrovDressing look = get_look(actions);
    look.is_first_edition = false;
    adjust_look(actions, _("Use the new look"), look);
}

static SkrovLevel *new_with_backdrop(const SkrovLevel *level, gconstpointer choice,
                                     SkrovProgress *progress, GError **error)
{
    SkrovLevel *result = skrov_level_copy(level);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    settings->decor.backdrop = (SkrovBackdropChoice)GPOINTER_TO_INT(choice);
    skrov_level_set_settings(result, settings);
    return result;
}

static void set_backdrop(GSimpleAction *action, GVariant *name, gpointer actions)
{
    int32_t choice = skrov_names_find(skrov_backdrop_names, g_variant_get_string(name, NULL));
    if (choice >= 0)
        skrov_session_change_level(skrov_actions_get_session(actions), _("Backdrop"),
                                   new_with_backdrop, GINT_TO_POINTER(choice), NULL);
}

static SkrovLevel *new_harmless(const SkrovLevel *level, gconstpointer unused,
                                SkrovProgress *progress, GError **error)
{
    return skrov_level_new_harmless(level, progress, error);
}

static void on_harmless_answered(gpointer actions, SkrovAnswer answer, gpointer data)
{
    if (answer != SKROV_ANSWER_YES)
        return;
    /* More of the same is what will be painted next. */
    skrov_editor_set_swatch(skrov_actions_get_editor(actions), SKROV_KIND_SOLID);
    skrov_session_change_level(skrov_actions_get_session(actions), _("Make the walls harmless"),
                               new_harmless, NULL, NULL);
}

static void make_harmless(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_actions_ask(
        actions,
        (SkrovQuestion){_("Make the walls harmless rock?"),
                        _("This changes the flight: the ship will bounce off them without damage, "
                          "so the level gets easier. Harmless rock needs no black rim."),
                        .yes = _("_Make Harmless"), .answered = on_harmless_answered});
}

/* Choosing the view that shows goes back to editing. */
static void show_look(GSimpleAction *action, GVariant *name, gpointer actions)
{
    SkrovView *view = skrov_actions_get_view(actions);
    int32_t look = skrov_names_find(look_names, g_variant_get_string(name, NULL));
    if (look >= 0)
        skrov_view_set_look(view, (SkrovLook)look == skrov_view_get_look(view) ? SKROV_LOOK_EDITING
                                                                               : (SkrovLook)look);
}

static void set_target(GSimpleAction *action, GVariant *name, gpointer actions)
{
    SkrovEditor *editor = skrov_actions_get_editor(actions);
    int32_t target = skrov_names_find(target_names, g_variant_get_string(name, NULL));
    if (target < 0)
        return;
    skrov_editor_set_target(editor, (SkrovTarget)target);
    if (!skrov_tool_paints_art(editor->tool) && editor->tool->subject != SKROV_SUBJECT_SELECTION)
        skrov_editor_set_tool(editor, editor->painting_tool);
}

static void take_texture(SkrovActions *actions, const SkrovLevel *picture, const char *path)
{
    SkrovEditor *editor = skrov_actions_get_editor(actions);
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovTexture) texture = skrov_texture_new_from_picture(picture, path, &error);
    if (!texture)
        skrov_actions_report(actions, _("The picture could not be opened"), error);
    else if (editor->tool == &skrov_tool_stamp)
        skrov_editor_set_stamp(editor, texture);
    else
        skrov_editor_set_pattern(editor, texture);
}

static void on_texture_chosen(gpointer actions, const char *path)
{
    if (path)
        skrov_picture_load(actions, path, take_texture);
}

/* For the stamp while that is in hand, and otherwise the pattern. */
static void choose_texture(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_actions_choose_file(actions, (SkrovFileQuestion){_("Choose a picture to paint with"),
                                                           SKROV_FILES_PICTURES,
                                                           .chosen = on_texture_chosen});
}

typedef struct {
    SkrovLevel *level;
    char *path;
} Guide;

static void guide_free(gpointer data)
{
    Guide *guide = data;
    skrov_level_free(guide->level);
    g_free(guide->path);
    g_free(guide);
}

static gpointer write_guide(gpointer input, SkrovProgress *progress, GError **error)
{
    const Guide *guide = input;
    g_autoptr(SkrovLevel) picture = skrov_level_new_guide(guide->level);
    return skrov_file_replace(guide->path, skrov_png_write,
                              &(SkrovPngJob){picture, .progress = progress}, error)
               ? skrov_printable_basename(guide->path)
               : NULL;
}

static void guide_written(gpointer actions, gpointer input, gpointer name, const GError *error)
{
    if (name)
        skrov_session_show_notice(skrov_actions_get_session(actions),
                                  _("The guide was saved as %s"), (const char *)name);
    else
        skrov_actions_report(actions, _("The guide could not be saved"), error);
}

static void on_guide_named(gpointer actions, const char *path)
{
    static const SkrovJobKind kind = {write_guide, guide_written, guide_free, g_free};
    SkrovSession *session = skrov_actions_get_session(actions);
    g_autoptr(SkrovOutputGuard) guard = skrov_session_new_guard(session);
    g_autoptr(GError) error = NULL;
    if (path && skrov_check_chosen_output(guard, path, SKROV_FILE_ROLE_OTHER, &error)) {
        Guide guide = {skrov_document_dup_committed(skrov_session_get_document(session)),
                       g_strdup(path)};
        skrov_session_run(session, _("Saving…"), &kind, g_memdup2(&guide, sizeof guide), actions);
    } else if (path) {
        guide_written(actions, NULL, NULL, error);
    }
}

static void export_guide(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    g_autofree char *stem =
        skrov_level_file_dup_stem(skrov_document_get_title(skrov_actions_get_document(actions)));
    g_autofree char *name = g_strconcat(stem, "-guide.png", NULL);
    skrov_actions_choose_file(actions, (SkrovFileQuestion){_("Export the terrain as a guide"),
                                                           SKROV_FILES_PNG, true, on_guide_named,
                                                           .name = name});
}

static void update(gpointer actions)
{
    const SkrovLevel *level = get_level(actions);
    const SkrovTheme *theme = level->settings->look.theme;
    bool may_edit = skrov_session_may_edit(skrov_actions_get_session(actions)) &&
                    !skrov_level_get_game(level)->problem;
    skrov_actions_enable(actions, "theme choose-theme", may_edit);

    bool can_redress = may_edit && theme && !theme->problem;
    skrov_actions_enable(actions, "look-seed reroll", can_redress);
    skrov_actions_enable(actions, "new-look",
                         can_redress && level->settings->look.is_first_edition);
    skrov_actions_enable(actions, "backdrop",
                         can_redress && !level->settings->look.is_first_edition);
    skrov_actions_set_state(
        actions, "backdrop",
        g_variant_new_string(skrov_backdrop_names[level->settings->decor.backdrop]));
    skrov_actions_enable(actions, "look-rim", may_edit && skrov_level_has_rims(level));
    skrov_actions_enable(actions, "make-harmless",
                         may_edit && skrov_level_can_make_harmless(level));
    skrov_actions_set_state(actions, "theme",
                            g_variant_new_take_string(skrov_printable(theme ? theme->id : "")));
    skrov_actions_set_state(
        actions, "view",
        g_variant_new_string(look_names[skrov_view_get_look(skrov_actions_get_view(actions))]));
    skrov_actions_set_state(
        actions, "target",
        g_variant_new_string(target_names[skrov_actions_get_editor(actions)->art.target]));
}

void skrov_look_actions_install(SkrovActions *actions)
{
    static const GActionEntry entries[] = {
        {"theme", use_theme, "s", "''"},    {"choose-theme", choose_theme},
        {"look-seed", set_seed, "i"},       {"reroll", reroll},
        {"look-rim", set_rim, "i"},         {"make-harmless", make_harmless},
        {"view", show_look, "s", "''"},     {"target", set_target, "s", "''"},
        {"choose-texture", choose_texture}, {"export-guide", export_guide},
        {"new-look", use_new_look},         {"backdrop", set_backdrop, "s", "''"},
    };
    skrov_actions_add(actions, entries, G_N_ELEMENTS(entries));
    skrov_object_watch(skrov_actions_get_session(actions), "level settings editable", update,
                       actions);
    skrov_object_watch(skrov_actions_get_view(actions), "look overlays", update, actions);
    skrov_object_watch(skrov_actions_get_editor(actions), "art", update, actions);
    update(actions);
}
