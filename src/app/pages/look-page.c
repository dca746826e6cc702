/* The themes, the three views, and how a traced picture lies. */
#include "app/widgets/thumbnail.h"
#include "pages.h"
#include "paint/dress/dress.h"
#include "paint/dress/swatch.h"
#include "paint/themes/themes.h"

enum {
    THEMES_IN_A_ROW = 2
};

static const SkrovPoint thumbnail_size = {124, 62};

typedef struct {
    int32_t scale, rim;
    bool is_dark;
} Thumbnails;

struct _SkrovLookPage {
    SkrovPanel parent;
    GtkGrid *themes;
    GtkLabel *status;
    SkrovNumberRow *seed, *rim, *tracing_x, *tracing_y, *tracing_scale;
    GtkRange *tracing_opacity;
    GtkWidget *backdrop, *new_look, *walls, *tracing;
    GPtrArray *pictures; /* the GtkPicture of each built-in theme, and last that of none */
    SkrovJob *job;
    Thumbnails shown; /* all zero until the first are asked for */
};

G_DEFINE_FINAL_TYPE(SkrovLookPage, skrov_look_page, SKROV_TYPE_PANEL)

static void add_theme(SkrovLookPage *self, const char *id, const char *name, const char *tooltip)
{
    GtkWidget *picture = g_object_new(GTK_TYPE_PICTURE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_set_size_request(picture, thumbnail_size.x, thumbnail_size.y);
    /* It has its shape from the start, so that the rows below stay where they are. */
    g_autoptr(GdkPaintable) blank = gdk_paintable_new_empty(thumbnail_size.x, thumbnail_size.y);
    gtk_picture_set_paintable(GTK_PICTURE(picture), blank);
    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 1);
    gtk_box_append(GTK_BOX(card), picture);
    gtk_box_append(GTK_BOX(card), gtk_label_new(name));
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", card, "has-frame", FALSE,
                                     "tooltip-text", tooltip, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.theme");
    int32_t place = (int32_t)self->pictures->len;
    gtk_grid_attach(self->themes, button, place % THEMES_IN_A_ROW, place / THEMES_IN_A_ROW, 1, 1);
    g_ptr_array_add(self->pictures, picture);
}

static gpointer draw_thumbnails(gpointer input, SkrovProgress *progress, GError **error)
{
    const Thumbnails *wanted = input;
    g_autoptr(GPtrArray) textures = g_ptr_array_new_with_free_func(g_object_unref);
    for (const SkrovBuiltinTheme *row = skrov_builtin_themes;; row++) {
        g_autoptr(SkrovLevel) level = skrov_theme_new_swatch(
            row->id ? skrov_theme_find_builtin(row->id) : NULL, wanted->rim, wanted->is_dark);
        SkrovViewport view = skrov_viewport_new_fitting(level, thumbnail_size, wanted->scale);
        g_ptr_array_add(textures, skrov_thumbnail_new_with_look(level, &view, SKROV_LOOK_PLAYER));
        if (!skrov_progress_check(progress, error))
            return NULL;
        if (!row->id)
            return g_steal_pointer(&textures);
    }
}

static void thumbnails_drawn(gpointer owner, gpointer input, gpointer result, const GError *error)
{
    SkrovLookPage *self = owner;
    const GPtrArray *textures = result;
    for (guint i = 0; textures && i < textures->len; i++)
        gtk_picture_set_paintable(self->pictures->pdata[i], textures->pdata[i]);
}

static void on_seed_changed(SkrovLookPage *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.look-seed", "i",
                               skrov_number_row_get_int(self->seed));
}

static void on_rim_changed(SkrovLookPage *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), "win.look-rim", "i",
                               skrov_number_row_get_int(self->rim));
}

static void show_number(SkrovLookPage *self, SkrovNumberRow *spin, int32_t value)
{
    g_signal_handlers_block_matched(spin, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
    skrov_number_row_set(spin, value);
    g_signal_handlers_unblock_matched(spin, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
}

static char *describe(const SkrovLevel *level)
{
    const SkrovTheme *theme = level->settings->look.theme;
    g_autoptr(GError) error = NULL;
    if (!skrov_level_check_dressable(level, &error))
        return g_strdup(error->message);
    if (!theme)
        return g_strdup(_("A theme replaces all the art, and then dresses every stroke. It never "
                          "changes the flight."));
    return theme->draw ? NULL : g_strdup_printf(_("Theme: %s"), theme->name);
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    static const SkrovJobKind kind = {draw_thumbnails, thumbnails_drawn, g_free,
                                      (GDestroyNotify)g_ptr_array_unref};
    SkrovLookPage *self = SKROV_LOOK_PAGE(panel);
    const SkrovLevel *level = skrov_session_get_level(session);
    Thumbnails wanted = {gtk_widget_get_scale_factor(GTK_WIDGET(self)),
                         skrov_level_predict_rim(level),
                         skrov_level_get_game(level)->has_black_craters};
    if (wanted.scale != self->shown.scale || wanted.rim != self->shown.rim ||
        wanted.is_dark != self->shown.is_dark)
        skrov_job_start(&self->job, &kind, g_memdup2(&wanted, sizeof wanted), self);
    self->shown = wanted;

    skrov_label_take(self->status, describe(level));
    gtk_widget_set_sensitive(GTK_WIDGET(self->seed), skrov_level_is_dressed(level));
    bool is_first_edition = level->settings->look.is_first_edition;
    gtk_widget_set_visible(self->backdrop, skrov_level_is_dressed(level) && !is_first_edition);
    gtk_widget_set_visible(self->new_look, skrov_level_is_dressed(level) && is_first_edition);
    gtk_widget_set_visible(self->walls, skrov_level_has_rims(level) &&
                                            skrov_level_has_cell(level, SKROV_CELL_HARMFUL));
    gtk_widget_set_visible(self->tracing,
                           skrov_view_get_reference(skrov_session_get_view(session)) != NULL);
    show_number(self, self->seed, level->settings->look.seed);
    show_number(self, self->rim, level->settings->look.rim);
}

static void bind_controls(SkrovPanel *panel, SkrovSession *session)
{
    SkrovLookPage *self = SKROV_LOOK_PAGE(panel);
    SkrovView *view = skrov_session_get_view(session);
    g_object_bind_property(view, "tracing-x", self->tracing_x, "value", SKROV_BIND_BOTH_WAYS);
    g_object_bind_property(view, "tracing-y", self->tracing_y, "value", SKROV_BIND_BOTH_WAYS);
    g_object_bind_property(view, "tracing-scale", self->tracing_scale, "value",
                           SKROV_BIND_BOTH_WAYS);
    g_object_bind_property(view, "tracing-opacity", gtk_range_get_adjustment(self->tracing_opacity),
                           "value", SKROV_BIND_BOTH_WAYS);
}

static void skrov_look_page_dispose(GObject *object)
{
    SkrovLookPage *self = SKROV_LOOK_PAGE(object);
    skrov_job_abandon(&self->job);
    g_clear_pointer(&self->pictures, g_ptr_array_unref);
    G_OBJECT_CLASS(skrov_look_page_parent_class)->dispose(object);
}

static void skrov_look_page_class_init(SkrovLookPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = skrov_look_page_dispose;
    panel_class->session_properties = "settings undo-label";
    panel_class->view_properties = "reference";
    panel_class->bind = bind_controls;
    panel_class->refresh = refresh;
    panel_class->idle_while_hidden = true;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("pages/look-page"));
    gtk_widget_class_bind_template_child(widget_class, SkrovLookPage, themes);
    gtk_widget_class_bind_template_child(widget_class, SkrovLookPage, status);
    gtk_widget_class_bind_template_child(widget_class, SkrovLookPage, seed);
    gtk_widget_class_bind_template_child(widget_class, SkrovLookPage, rim);
    gtk_widget_class_bind_template_child(widget_class, SkrovLookPage, tracing_x);
    gtk_widget_class_bind_template_child(widget_class, SkrovLookPage, tracing_y);
    gtk_widget_class_bind_template_child(widget_class, SkrovLookPage, tracing_scale);
    gtk_widget_class_bind_template_child(widget_class, SkrovLookPage, tracing_opacity);
    gtk_widget_class_bind_template_child(widget_class, SkrovLookPage, backdrop);
    gtk_widget_class_bind_template_child(widget_class, SkrovLookPage, new_look);
    gtk_widget_class_bind_template_child(widget_class, SkrovLookPage, walls);
    gtk_widget_class_bind_template_child(widget_class, SkrovLookPage, tracing);
    gtk_widget_class_bind_template_callback(widget_class, on_seed_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_rim_changed);
}

static void skrov_look_page_init(SkrovLookPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_spin_button_set_digits(skrov_number_row_get_field(self->tracing_scale), 2);
    self->pictures = g_ptr_array_new();
    for (const SkrovBuiltinTheme *row = skrov_builtin_themes; row->id; row++)
        add_theme(self, row->id, _(row->name), _("Replace all the art with this theme’s"));
    add_theme(self, "", _("No theme"), _("Take the theme off, and leave flat colours"));
}
