/* What concerns the level as a whole: its ship, size and form, and pictures from outside. */
#include "app/dialogs/dialogs.h"
#include "app/forms/prompt.h"
#include "base/builtin.h"
#include "edit/objects.h"
#include "groups.h"
#include "io/pictures/picture-file.h"
#include "io/pictures/sprite-file.h"
#include "io/profile/game-file.h"
#include "paint/form.h"
#include "paint/reshape.h"
#include "paint/sprites/faults.h"
#include "paint/sprites/repair.h"
#include "picture.h"
#include "session/files/level-job.h"

static const SkrovLevel *get_level(SkrovActions *actions)
{
    return skrov_session_get_level(skrov_actions_get_session(actions));
}

void skrov_use_ship(SkrovActions *actions, const SkrovSprite *ship)
{
    SkrovDocument *document = skrov_actions_get_document(actions);
    skrov_document_cancel(document);
    g_autoptr(SkrovSettings) settings =
        skrov_settings_copy(skrov_document_get_level(document)->settings);
    skrov_settings_set_ship(settings, ship);
    skrov_document_change_settings(document, _("Choose the ship"), settings);
}

static SkrovSprite *load_sprite(SkrovActions *actions, const char *path)
{
    g_autoptr(GError) error = NULL;
    SkrovSprite *sprite = path ? skrov_sprite_load(path, &error) : NULL;
    if (error)
        skrov_actions_report(actions, _("The sprite cannot be used"), error);
    return sprite;
}

static void use_ship_at(gpointer actions, const char *path)
{
    g_autoptr(SkrovSprite) ship = load_sprite(actions, path);
    if (ship)
        skrov_use_ship(actions, ship);
}

static void offer_to_fix(SkrovActions *actions, const SkrovTexture *picture, const char *path)
{
    skrov_show_sprite_dialog(skrov_actions_get_window(actions), skrov_actions_get_session(actions),
                             picture, path, use_ship_at, actions);
}

static void on_ship_chosen(gpointer actions, const char *path)
{
    g_autoptr(SkrovTexture) picture = path ? skrov_texture_load_png(path, NULL) : NULL;
    bool needs_fixing = picture && skrov_sprite_needs_repair(picture);
    /* A sheet may be too large for a sprite, while its frames are not. */
    if (!needs_fixing || MAX(picture->width, picture->height) <= SKROV_MAX_SPRITE_SIDE)
        use_ship_at(actions, path);
    if (needs_fixing)
        offer_to_fix(actions, picture, path);
}

static void fix_ship(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    const SkrovSprite *ship = get_level(actions)->settings->ship;
    g_autoptr(SkrovTexture) picture = skrov_sprite_to_texture(ship);
    offer_to_fix(actions, picture, ship->path);
}

static void choose_ship(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_actions_choose_file(actions, (SkrovFileQuestion){_("Choose the ship"), SKROV_FILES_PNG,
                                                           .chosen = on_ship_chosen});
}

static void default_ship(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    use_ship_at(actions, skrov_settings_get_games_ship_path(get_level(actions)->settings));
}

static void use_ship_beside(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    use_ship_at(actions, get_level(actions)->settings->ship_beside->path);
}

static void choose_game(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_show_game_dialog(skrov_actions_get_window(actions),
                           skrov_actions_get_preferences(actions),
                           skrov_actions_get_session(actions));
}

static bool has_own_profile(const SkrovSettings *settings)
{
    return settings->game->id && !settings->game->built_in && !settings->game->problem;
}

static void on_save_rules_answered(gpointer actions, SkrovAnswer answer, gpointer data)
{
    SkrovDocument *document = skrov_actions_get_document(actions);
    g_autoptr(SkrovSettings) settings =
        skrov_settings_copy(skrov_document_get_level(document)->settings);
    if (answer != SKROV_ANSWER_YES || !has_own_profile(settings))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(SkrovGame) game = skrov_game_save_rules(settings, &error);
    if (!game) {
        skrov_report(skrov_actions_get_window(actions), _("The profile could not be saved"), error);
        return;
    }
    skrov_settings_set_game(settings, game);
    skrov_document_change_settings(document, _("Use the game’s rules"), settings);
}

static void save_rules(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    if (has_own_profile(skrov_document_get_level(skrov_actions_get_document(actions))->settings))
        skrov_ask(skrov_actions_get_window(actions),
                  &(SkrovQuestion){_("Save the rules in the profile?"),
                                   _("They will apply to each level of the game that has no rules "
                                     "of its own. Any comments in the profile are dropped."),
                                   _("_Save"), .answered = on_save_rules_answered,
                                   .owner = actions});
}

static void edit_profile(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_edit_profile(skrov_actions_get_window(actions), skrov_actions_get_session(actions));
}

static void on_sprite_chosen(gpointer actions, const char *path)
{
    g_autoptr(SkrovSprite) sprite = load_sprite(actions, path);
    if (!sprite)
        return;
    skrov_editor_set_object_sprite(skrov_actions_get_editor(actions), sprite);
    skrov_actions_activate(actions, "tool", g_variant_new_string("objects"));
}

/* An empty name asks for a file. */
static void choose_sprite(GSimpleAction *action, GVariant *name, gpointer actions)
{
    const char *path = g_variant_get_string(name, NULL);
    if (*path)
        on_sprite_chosen(actions, path);
    else
        skrov_actions_choose_file(
            actions,
            (SkrovFileQuestion){_("Choose a sprite"), SKROV_FILES_PNG, .chosen = on_sprite_chosen});
}

static void on_replacement_chosen(gpointer actions, const char *path)
{
    g_autoptr(SkrovSprite) sprite = load_sprite(actions, path);
    if (sprite)
        skrov_objects_set_sprite(skrov_actions_get_editor(actions), sprite);
}

static void change_sprite(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_actions_choose_file(actions, (SkrovFileQuestion){_("Choose a sprite"), SKROV_FILES_PNG,
                                                           .chosen = on_replacement_chosen});
}

static SkrovLevel *new_reframed(const SkrovLevel *level, gconstpointer frame,
                                SkrovProgress *progress, GError **error)
{
    return skrov_level_new_reframed(level, *(const SkrovRect *)frame);
}

void skrov_reframe(SkrovActions *actions, const char *label, SkrovRect frame)
{
    skrov_session_change_level(skrov_actions_get_session(actions), label, new_reframed,
                               g_memdup2(&frame, sizeof frame), g_free);
}

static void on_resize_chosen(gpointer actions, SkrovRect frame)
{
    skrov_reframe(actions, _("Resize"), frame);
}

static void resize(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_show_size_dialog(skrov_actions_get_window(actions), SKROV_SIZE_FOR_RESIZE,
                           get_level(actions), on_resize_chosen, actions);
}

static SkrovLevel *new_scaled(const SkrovLevel *level, gconstpointer size, SkrovProgress *progress,
                              GError **error)
{
    return skrov_level_new_scaled(level, *(const SkrovPoint *)size);
}

static void on_scale_chosen(gpointer actions, SkrovRect frame)
{
    SkrovPoint size = {frame.width, frame.height};
    skrov_session_change_level(skrov_actions_get_session(actions), _("Scale"), new_scaled,
                               g_memdup2(&size, sizeof size), g_free);
}

static void scale(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_show_size_dialog(skrov_actions_get_window(actions), SKROV_SIZE_FOR_SCALE,
                           get_level(actions), on_scale_chosen, actions);
}

static SkrovForm other_form(const SkrovLevel *level)
{
    return level->form == SKROV_FORM_SINGLE ? SKROV_FORM_MASKED : SKROV_FORM_SINGLE;
}

static SkrovLevel *to_other_form(const SkrovLevel *level, gconstpointer unused,
                                 SkrovProgress *progress, GError **error)
{
    return skrov_level_convert(level, other_form(level), progress, error);
}

static void on_convert_answered(gpointer actions, SkrovAnswer answer, gpointer data)
{
    if (answer == SKROV_ANSWER_YES)
        skrov_session_change_level(skrov_actions_get_session(actions), _("Convert"), to_other_form,
                                   NULL, NULL);
}

static gpointer list_losses(gpointer level, SkrovProgress *progress, GError **error)
{
    return skrov_level_preview_conversion(level, other_form(level));
}

static void ask_to_convert(gpointer actions, gpointer level, gpointer losses, const GError *error)
{
    if (!losses)
        return;
    g_autofree char *lost = g_strjoinv("\n\n", losses);
    g_autofree char *body = g_strconcat(_("Walls, pads and goals stay where they are."),
                                        *lost ? "\n\n" : "", lost, NULL);
    bool splits = other_form(level) == SKROV_FORM_MASKED;
    skrov_actions_ask(actions, (SkrovQuestion){splits ? _("Split the level into art and mask?")
                                                      : _("Merge art and mask into one image?"),
                                               body, .yes = splits ? _("_Split") : _("_Merge"),
                                               .answered = on_convert_answered});
}

static void convert(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    static const SkrovJobKind kind = {list_losses, ask_to_convert, (GDestroyNotify)skrov_level_free,
                                      (GDestroyNotify)g_strfreev};
    skrov_session_run(skrov_actions_get_session(actions), _("Checking…"), &kind,
                      skrov_document_dup_committed(skrov_actions_get_document(actions)), actions);
}

static void set_reference(SkrovActions *actions, const SkrovLevel *picture, const char *path)
{
    SkrovSession *session = skrov_actions_get_session(actions);
    skrov_session_note_input(session, SKROV_FILE_ROLE_OTHER, path);
    skrov_view_set_reference(skrov_session_get_view(session), picture);
}

static void on_reference_chosen(gpointer actions, const char *path)
{
    if (path)
        skrov_picture_load(actions, path, set_reference);
}

static void reference(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    skrov_actions_choose_file(actions,
                              (SkrovFileQuestion){_("Trace over a picture"), SKROV_FILES_PICTURES,
                                                  .chosen = on_reference_chosen});
}

static void drop_reference(GSimpleAction *action, GVariant *parameter, gpointer actions)
{
    set_reference(actions, NULL, NULL);
}

static void update(gpointer actions)
{
    SkrovSession *session = skrov_actions_get_session(actions);
    const SkrovLevel *level = get_level(actions);
    const SkrovGame *game = skrov_level_get_game(level);
    bool may_edit = skrov_session_may_edit(session);
    bool may_convert = may_edit && skrov_level_can_take_form(level, other_form(level));
    skrov_actions_enable(actions, "resize scale", may_edit && !game->problem);
    skrov_actions_enable(actions, "choose-game", may_edit);
    skrov_actions_enable(actions, "edit-profile", !game->built_in);
    skrov_actions_enable(actions, "fix-ship",
                         !level->settings->ship->problem &&
                             !skrov_path_is_builtin(level->settings->ship->path));
    skrov_actions_enable(actions, "use-ship-beside", level->settings->ship_beside);
    skrov_actions_enable(actions, "split", may_convert && level->form == SKROV_FORM_SINGLE);
    skrov_actions_enable(actions, "merge", may_convert && level->form == SKROV_FORM_MASKED);
    skrov_actions_enable(actions, "change-sprite",
                         skrov_session_get_editor(session)->chosen->len > 0);
    skrov_actions_enable(actions, "default-ship", !skrov_settings_have_games_ship(level->settings));
    skrov_actions_enable(actions, "drop-reference",
                         skrov_view_get_reference(skrov_session_get_view(session)));
    skrov_actions_set_state(actions, "sprite",
                            g_variant_new_take_string(skrov_printable(
                                skrov_session_get_editor(session)->object_sprite->path)));
}

void skrov_level_actions_install(SkrovActions *actions)
{
    static const GActionEntry entries[] = {
        {"choose-ship", choose_ship},
        {"fix-ship", fix_ship},
        {"default-ship", default_ship},
        {"use-ship-beside", use_ship_beside},
        {"choose-game", choose_game},
        {"edit-profile", edit_profile},
        {"save-rules", save_rules},
        {"sprite", choose_sprite, "s", "''"},
        {"change-sprite", change_sprite},
        {"resize", resize},
        {"scale", scale},
        {"split", convert},
        {"merge", convert},
        {"reference", reference},
        {"drop-reference", drop_reference},
    };
    skrov_actions_add(actions, entries, G_N_ELEMENTS(entries));
    skrov_object_watch(skrov_actions_get_session(actions), "level settings editable", update,
                       actions);
    skrov_object_watch(skrov_actions_get_editor(actions), "chosen-objects object-sprite", update,
                       actions);
    skrov_object_watch(skrov_actions_get_view(actions), "reference", update, actions);
    update(actions);
}
