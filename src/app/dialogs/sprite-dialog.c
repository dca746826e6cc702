/* Offers a copy of a picture that works as a ship. */
#include "app/forms/file-chooser.h"
#include "app/forms/prompt.h"
#include "app/forms/rows.h"
#include "app/widgets/widgets.h"
#include "dialogs.h"
#include "io/pictures/sprite-file.h"
#include "paint/sprites/repair.h"
#include "session/files/open-files.h"

G_DECLARE_FINAL_TYPE(SkrovSpriteDialog, skrov_sprite_dialog, SKROV, SPRITE_DIALOG, SkrovDialog)

struct _SkrovSpriteDialog {
    SkrovDialog parent;
    SkrovSession *session;
    SkrovTexture *picture;
    char *path;
    SkrovPixel background;
    SkrovSprite *ship; /* as the choices make it; NULL if they make none */
    SkrovPathFunc saved;
    gpointer owner;

    GtkDrawingArea *preview;
    GtkLabel *result;
    SkrovNumberRow *columns, *rows, *frame;
    AdwComboRow *nose;
    SkrovSwitchRow *clears;
};

G_DEFINE_FINAL_TYPE(SkrovSpriteDialog, skrov_sprite_dialog, SKROV_TYPE_DIALOG)

/* Between where the nose points, in quarters clockwise from up, and the turn that brings it up. */
static int32_t reverse_turns(int32_t turns)
{
    return (4 - turns) % 4;
}

static void on_changed(SkrovSpriteDialog *self)
{
    if (!self->picture)
        return;
    SkrovSpriteRepair repair = {
        .has_background = skrov_switch_row_get(self->clears),
        .background = self->background,
        .columns = skrov_number_row_get_int(self->columns),
        .rows = skrov_number_row_get_int(self->rows),
        .turns = reverse_turns((int32_t)adw_combo_row_get_selected(self->nose)),
    };
    gtk_spin_button_set_range(skrov_number_row_get_field(self->frame), 1,
                              repair.columns * repair.rows);
    repair.frame = skrov_number_row_get_int(self->frame) - 1;

    g_autoptr(SkrovTexture) frame = skrov_sprite_repair_apply(&repair, self->picture);
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&self->ship, skrov_sprite_unref);
    self->ship = skrov_sprite_new_from_texture(frame, self->path, &error);
    skrov_label_take(
        self->result,
        error ? g_strdup(error->message)
              : g_strdup_printf(
                    _("The copy is %d×%d, and should point up. Its hull is drawn in yellow."),
                    frame->width, frame->height));
    skrov_dialog_set_ready(self, self->ship != NULL);
    gtk_widget_queue_draw(GTK_WIDGET(self->preview));
}

static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const SkrovSprite *ship = SKROV_SPRITE_DIALOG(data)->ship;
    skrov_path_rounded(cr, (SkrovPlace){0, 0}, (SkrovPlace){width, height}, 6);
    skrov_colour_fill(cr, 0x4A5060FF);
    if (!ship)
        return;
    double zoom = MIN((width - 16.0) / ship->width, (height - 16.0) / ship->height);
    zoom = zoom > 1 ? (int32_t)zoom : zoom;
    cairo_translate(cr, (int32_t)((width - zoom * ship->width) / 2),
                    (int32_t)((height - zoom * ship->height) / 2));
    cairo_scale(cr, zoom, zoom);
    g_autoptr(cairo_surface_t) surface = skrov_sprite_to_surface(ship);
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    const SkrovPoint *points = skrov_hull_get_points(ship->hull);
    SkrovPoint centre = {ship->width / 2, ship->height / 2};
    for (size_t i = 0; i < skrov_hull_get_count(ship->hull); i++)
        cairo_rectangle(cr, centre.x + points[i].x, centre.y + points[i].y, 1, 1);
    skrov_colour_fill(cr, skrov_colour_fade(SKROV_COLOUR_YELLOW, 0.8));
}

static void on_named(gpointer data, const char *path)
{
    SkrovSpriteDialog *self = data;
    if (!path)
        return;
    g_autoptr(SkrovOutputGuard) guard = skrov_session_new_guard(self->session);
    skrov_output_guard_add_file(guard, self->path, SKROV_FILE_ROLE_SPRITE);
    g_autoptr(GError) error = NULL;
    if (!skrov_check_chosen_output(guard, path, SKROV_FILE_ROLE_OTHER, &error) ||
        !skrov_sprite_save(self->ship, path, &error)) {
        skrov_report(GTK_WINDOW(self), _("The copy could not be saved"), error);
        return;
    }
    self->saved(self->owner, path);
    gtk_window_destroy(GTK_WINDOW(self));
}

static void on_accept(SkrovSpriteDialog *self)
{
    g_autofree char *stem = skrov_printable_basename(self->path);
    char *suffix = strrchr(stem, '.');
    if (suffix)
        *suffix = '\0';
    g_autofree char *name = g_strconcat(stem, "-fixed.png", NULL);
    if (self->ship)
        skrov_choose_file(GTK_WINDOW(self),
                          &(SkrovFileQuestion){_("Save the copy"), SKROV_FILES_PNG, .saves = true,
                                               on_named, self, self->path, .name = name});
}

void skrov_show_sprite_dialog(GtkWindow *window, SkrovSession *session, const SkrovTexture *picture,
                              const char *path, SkrovPathFunc saved, gpointer owner)
{
    SkrovSpriteDialog *self = g_object_new(skrov_sprite_dialog_get_type(), NULL);
    SkrovSpriteRepair repair = skrov_sprite_repair_suggest(picture);
    self->session = session;
    self->picture = skrov_texture_ref(picture);
    self->path = g_strdup(path);
    self->background = repair.background;
    self->saved = saved;
    self->owner = owner;
    skrov_number_row_set(self->columns, repair.columns);
    skrov_number_row_set(self->rows, repair.rows);
    adw_combo_row_set_selected(self->nose, reverse_turns(repair.turns));
    skrov_switch_row_set(self->clears, repair.has_background);
    gtk_widget_set_sensitive(GTK_WIDGET(self->clears),
                             skrov_pixel_keyed_alpha(repair.background) > 0);
    on_changed(self);
    skrov_present_dialog(window, self);
}

static void skrov_sprite_dialog_finalize(GObject *object)
{
    SkrovSpriteDialog *self = SKROV_SPRITE_DIALOG(object);
    g_clear_pointer(&self->ship, skrov_sprite_unref);
    g_clear_pointer(&self->picture, skrov_texture_unref);
    g_free(self->path);
    G_OBJECT_CLASS(skrov_sprite_dialog_parent_class)->finalize(object);
}

static void skrov_sprite_dialog_class_init(SkrovSpriteDialogClass *class)
{
    G_OBJECT_CLASS(class)->finalize = skrov_sprite_dialog_finalize;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("dialogs/sprite-dialog"));
    gtk_widget_class_bind_template_child(widget_class, SkrovSpriteDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, SkrovSpriteDialog, result);
    gtk_widget_class_bind_template_child(widget_class, SkrovSpriteDialog, columns);
    gtk_widget_class_bind_template_child(widget_class, SkrovSpriteDialog, rows);
    gtk_widget_class_bind_template_child(widget_class, SkrovSpriteDialog, frame);
    gtk_widget_class_bind_template_child(widget_class, SkrovSpriteDialog, nose);
    gtk_widget_class_bind_template_child(widget_class, SkrovSpriteDialog, clears);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_accept);
}

static void skrov_sprite_dialog_init(SkrovSpriteDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->preview, draw_preview, self, NULL);
}
