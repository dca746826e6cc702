/* What concerns the level as a whole: its ship, size and form, and pictures from outside. */
#include "actions.h"
#include "app/dialogs/dialogs.h"
#include "app/dialogs/file-chooser.h"
#include "app/dialogs/prompt.h"
#include "app/widgets/picture.h"
#include "edit/objects.h"
#include "io/sprite-file.h"
#include "paint/form.h"

void skrov_use_ship(SkrovWindow *window, const SkrovSprite *ship)
{
    SkrovDocument *document = skrov_window_get_document(window);
    skrov_document_cancel(document);
    g_autoptr(SkrovSettings) settings =
        skrov_settings_copy(skrov_document_get_level(document)->settings);
    skrov_settings_set_ship(settings, ship);
    skrov_document_change_settings(document, _("Choose the ship"), settings);
}

static SkrovSprite *load_sprite(SkrovWindow *window, const char *path)
{
    g_autoptr(GError) error = NULL;
    SkrovSprite *sprite = path ? skrov_sprite_load(path, &error) : NULL;
    if (error)
        skrov_report(window, _("The sprite cannot be used"), error);
    return sprite;
}

static void on_ship_chosen(SkrovWindow *window, const char *path)
{
    g_autoptr(SkrovSprite) ship = load_sprite(window, path);
    if (ship)
        skrov_use_ship(window, ship);
}

static void choose_ship(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_choose_file(window, &(SkrovFileQuestion){_("Choose the ship"), SKROV_FILES_PNG,
                                                   .chosen = on_ship_chosen});
}

static void default_ship(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    on_ship_chosen(window, SKROV_DEFAULT_SHIP);
}

static void on_sprite_chosen(SkrovWindow *window, const char *path)
{
    SkrovSprite *sprite = load_sprite(window, path);
    if (!sprite)
        return;
    SkrovEditor *editor = skrov_window_get_editor(window);
    skrov_sprite_unref(editor->object_sprite);
    editor->object_sprite = sprite;
    gtk_widget_activate_action(GTK_WIDGET(window), "win.tool", "s", "objects");
}

/* An empty name asks for a file. */
static void choose_sprite(GSimpleAction *action, GVariant *name, gpointer window)
{
    const char *path = g_variant_get_string(name, NULL);
    if (*path)
        on_sprite_chosen(window, path);
    else
        skrov_choose_file(window, &(SkrovFileQuestion){_("Choose a sprite"), SKROV_FILES_PNG,
                                                       .chosen = on_sprite_chosen});
}

static void on_replacement_chosen(SkrovWindow *window, const char *path)
{
    g_autoptr(SkrovSprite) sprite = load_sprite(window, path);
    if (sprite)
        skrov_objects_set_sprite(skrov_window_get_editor(window), sprite);
}

static void change_sprite(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_choose_file(window, &(SkrovFileQuestion){_("Choose a sprite"), SKROV_FILES_PNG,
                                                   .chosen = on_replacement_chosen});
}

typedef struct {
    SkrovDocument *document;
    uint64_t state;
    SkrovLevel *level;
    char *label;
    SkrovRemakeFunc remake;
    SkrovRect shape;
} Remake;

static void remake_free(gpointer data)
{
    Remake *job = data;
    g_object_unref(job->document);
    skrov_level_free(job->level);
    g_free(job->label);
    g_free(job);
}

static gpointer run_remake(gpointer input, SkrovProgress *progress, GError **error)
{
    const Remake *job = input;
    g_autoptr(SkrovLevel) level = job->remake(job->level, job->shape);
    return skrov_progress_report(progress, 1, error) ? g_steal_pointer(&level) : NULL;
}

static void remade(gpointer window, gpointer input, gpointer level, const GError *error)
{
    const Remake *job = input;
    if (!level)
        return;
    if (job->state == skrov_document_get_state(job->document))
        skrov_document_replace(job->document, job->label, skrov_level_copy(level));
    else
        skrov_session_notify(skrov_window_get_session(window),
                             _("The level was edited meanwhile; please try again"));
}

void skrov_remake_level(SkrovWindow *window, const char *label, SkrovRemakeFunc remake,
                        SkrovRect shape)
{
    static const SkrovJobKind kind = {run_remake, remade, remake_free,
                                      (GDestroyNotify)skrov_level_free};
    SkrovDocument *document = skrov_window_get_document(window);
    Remake *job = g_new(Remake, 1);
    *job = (Remake){g_object_ref(document),
                    skrov_document_get_state(document),
                    skrov_document_dup_committed(document),
                    g_strdup(label),
                    remake,
                    shape};
    skrov_session_run(skrov_window_get_session(window), label, &kind, job, window);
}

static void resize(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_show_resize_dialog(window);
}

static void scale(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_show_scale_dialog(window);
}

static SkrovForm other_form(const SkrovLevel *level)
{
    return level->form == SKROV_FORM_SINGLE ? SKROV_FORM_MASKED : SKROV_FORM_SINGLE;
}

static SkrovLevel *to_other_form(const SkrovLevel *level, SkrovRect unused)
{
    return skrov_level_convert(level, other_form(level), NULL, NULL);
}

static void on_convert_answered(SkrovWindow *window, SkrovAnswer answer, gpointer data)
{
    if (answer == SKROV_ANSWER_YES)
        skrov_remake_level(window, _("Convert"), to_other_form, (SkrovRect){0});
}

static void convert(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    const SkrovLevel *level = skrov_document_get_level(skrov_window_get_document(window));
    g_auto(GStrv) losses = skrov_level_preview_conversion(level, other_form(level));
    g_autofree char *lost = g_strjoinv("\n\n", losses);
    g_autofree char *body =
        g_strconcat(_("What is solid, pad and goal stays so."), *lost ? "\n\n" : "", lost, NULL);
    const char *heading = level->form == SKROV_FORM_SINGLE ? _("Convert to the masked form?")
                                                           : _("Convert to the single form?");
    skrov_ask(window, &(SkrovQuestion){heading, body, .yes = _("C_onvert"),
                                       .answered = on_convert_answered});
}

static void on_import_chosen(SkrovWindow *window, const char *path)
{
    if (path)
        skrov_picture_load(window, path, skrov_show_import_dialog);
}

static void import(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_choose_file(window, &(SkrovFileQuestion){_("Import a picture"), SKROV_FILES_PICTURES,
                                                   .chosen = on_import_chosen});
}

static void set_reference(SkrovWindow *window, const SkrovLevel *picture, const char *path)
{
    SkrovSession *session = skrov_window_get_session(window);
    skrov_session_note_input(session, SKROV_ROLE_OTHER, path);
    SkrovView *view = skrov_session_get_view(session);
    g_clear_pointer(&view->reference, skrov_level_free);
    view->reference = picture ? skrov_level_copy(picture) : NULL;
    skrov_session_tell(session, SKROV_NEWS_OVERLAYS);
}

static void on_reference_chosen(SkrovWindow *window, const char *path)
{
    if (path)
        skrov_picture_load(window, path, set_reference);
}

static void reference(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    skrov_choose_file(window, &(SkrovFileQuestion){_("Trace over a picture"), SKROV_FILES_PICTURES,
                                                   .chosen = on_reference_chosen});
}

static void drop_reference(GSimpleAction *action, GVariant *parameter, gpointer window)
{
    set_reference(window, NULL, NULL);
}

static void update(gpointer window, SkrovNews news)
{
    SkrovSession *session = skrov_window_get_session(window);
    const SkrovSprite *ship = skrov_session_get_level(session)->settings->ship;
    skrov_action_enable(window, "resize scale convert", skrov_session_may_edit(session));
    skrov_action_enable(window, "change-sprite",
                        skrov_session_get_editor(session)->chosen->len > 0);
    skrov_action_enable(window, "default-ship", !g_str_equal(ship->path, SKROV_DEFAULT_SHIP));
    skrov_action_enable(window, "drop-reference", skrov_session_get_view(session)->reference);
    skrov_action_set_state(window, "sprite",
                           g_variant_new_take_string(skrov_printable(
                               skrov_session_get_editor(session)->object_sprite->path)));
}

void skrov_level_actions_install(SkrovWindow *window)
{
    static const GActionEntry actions[] = {
        {"choose-ship", choose_ship},
        {"default-ship", default_ship},
        {"sprite", choose_sprite, "s", "''"},
        {"change-sprite", change_sprite},
        {"resize", resize},
        {"scale", scale},
        {"convert", convert},
        {"import", import},
        {"reference", reference},
        {"drop-reference", drop_reference},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(window), actions, G_N_ELEMENTS(actions), window);
    skrov_session_observe(skrov_window_get_session(window),
                          SKROV_NEWS_SETTINGS | SKROV_NEWS_FLIGHT | SKROV_NEWS_OVERLAYS |
                              SKROV_NEWS_EDITOR,
                          update, window);
}
