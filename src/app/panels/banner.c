/* What must not be missed: a change on disk that waits for an answer, a missing profile, ship or
 * theme, a ship that lies beside the level, or a newer look for it. */
#include "panels.h"

struct _SkrovBanner {
    SkrovPanel parent;
    GtkLabel *message;
    GtkWidget *reload, *keep, *choose_game, *choose_ship, *use_ship, *new_look, *dismiss;
    bool keeps_look; /* the new one was not wanted */
    char *dismissed; /* the path of the ship that was not wanted */
};

G_DEFINE_FINAL_TYPE(SkrovBanner, skrov_banner, SKROV_TYPE_PANEL)

typedef enum {
    TOPIC_NONE,
    TOPIC_CONFLICT,
    TOPIC_PROFILE,
    TOPIC_MISSING_SHIP,
    TOPIC_THEME,
    TOPIC_SHIP_BESIDE,
    TOPIC_NEW_LOOK,
} Topic;

static Topic find_topic(const SkrovBanner *self, SkrovSession *session, char **message)
{
    const SkrovSettings *settings = skrov_session_get_level(session)->settings;
    const SkrovSprite *offered = skrov_settings_get_offered_ship(settings);
    *message = skrov_file_sync_dup_conflict(skrov_session_get_file_sync(session));
    if (*message)
        return TOPIC_CONFLICT;
    if (settings->game->problem) {
        *message = skrov_settings_dup_flight_obstacle(settings);
        return TOPIC_PROFILE;
    }
    if (settings->ship->problem) {
        *message =
            g_strdup_printf(_("The built-in ship is used instead. %s"), settings->ship->problem);
        return TOPIC_MISSING_SHIP;
    }
    if (settings->look.theme && settings->look.theme->problem) {
        *message = g_strdup_printf(
            _("New strokes are not dressed, since the level’s theme cannot be used. %s"),
            settings->look.theme->problem);
        return TOPIC_THEME;
    }
    if (offered && g_strcmp0(offered->path, self->dismissed) != 0) {
        *message = g_strdup_printf(
            _("The level is checked with the built-in ship, but %s lies beside it."),
            offered->name);
        return TOPIC_SHIP_BESIDE;
    }
    if (self->keeps_look || !settings->look.is_first_edition ||
        !skrov_level_is_dressed(skrov_session_get_level(session)))
        return TOPIC_NONE;
    *message = g_strdup(_(
        "An earlier Skrov dressed this level. Its theme now has an interior, and livelier water."));
    return TOPIC_NEW_LOOK;
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovBanner *self = SKROV_BANNER(panel);
    char *message = NULL;
    Topic topic = find_topic(self, session, &message);
    skrov_label_take(self->message, message);
    gtk_widget_set_visible(GTK_WIDGET(self), topic != TOPIC_NONE);
    gtk_widget_set_visible(self->reload, topic == TOPIC_CONFLICT);
    gtk_widget_set_visible(self->keep, topic == TOPIC_CONFLICT);
    gtk_widget_set_visible(self->choose_game, topic == TOPIC_PROFILE);
    gtk_widget_set_visible(self->choose_ship, topic == TOPIC_MISSING_SHIP);
    gtk_widget_set_visible(self->use_ship, topic == TOPIC_SHIP_BESIDE);
    gtk_widget_set_visible(self->new_look, topic == TOPIC_NEW_LOOK);
    gtk_widget_set_visible(self->dismiss, topic == TOPIC_SHIP_BESIDE || topic == TOPIC_NEW_LOOK);
}

static void on_dismiss(SkrovBanner *self)
{
    if (gtk_widget_get_visible(self->new_look)) {
        self->keeps_look = true;
    } else {
        g_free(self->dismissed);
        self->dismissed = g_strdup(
            skrov_session_get_level(skrov_panel_get_session(self))->settings->ship_beside->path);
    }
    skrov_panel_refresh(self);
}

static void skrov_banner_finalize(GObject *object)
{
    g_free(SKROV_BANNER(object)->dismissed);
    G_OBJECT_CLASS(skrov_banner_parent_class)->finalize(object);
}

static void skrov_banner_class_init(SkrovBannerClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = skrov_banner_finalize;
    panel_class->session_properties = "conflict settings";
    panel_class->refresh = refresh;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("panels/banner"));
    gtk_widget_class_bind_template_child(widget_class, SkrovBanner, message);
    gtk_widget_class_bind_template_child(widget_class, SkrovBanner, reload);
    gtk_widget_class_bind_template_child(widget_class, SkrovBanner, keep);
    gtk_widget_class_bind_template_child(widget_class, SkrovBanner, choose_ship);
    gtk_widget_class_bind_template_child(widget_class, SkrovBanner, choose_game);
    gtk_widget_class_bind_template_child(widget_class, SkrovBanner, use_ship);
    gtk_widget_class_bind_template_child(widget_class, SkrovBanner, new_look);
    gtk_widget_class_bind_template_child(widget_class, SkrovBanner, dismiss);
    gtk_widget_class_bind_template_callback(widget_class, on_dismiss);
}

static void skrov_banner_init(SkrovBanner *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
