/* Turns a picture into a level. The preview is the result itself, made in the background. */
#include "app/widgets/thumbnail.h"
#include "dialogs.h"
#include "paint/form.h"
#include "paint/import.h"
#include "prompt.h"

enum {
    LISTED_COLOURS = 28
};

static const SkrovPoint preview_room = {480, 400};

/* In the order of the drop-down. */
typedef enum {
    METHOD_BRIGHTNESS,
    METHOD_ALPHA,
    METHOD_COLOUR,
    METHOD_EXACT, /* the picture is a level already, in another file format */
} Method;

/* A threshold would take these for wall or air. */
static const SkrovColourRule markers[] = {
    {SKROV_GREEN, SKROV_KIND_PAD}, {SKROV_BLUE, SKROV_KIND_GOAL}, {SKROV_RED, SKROV_KIND_SPAWN}};

G_DECLARE_FINAL_TYPE(SkrovImportDialog, skrov_import_dialog, SKROV, IMPORT_DIALOG, GtkWindow)

struct _SkrovImportDialog {
    GtkWindow parent;
    GtkPicture *preview;
    GtkDropDown *method, *form, *rest;
    GtkAdjustment *threshold;
    GtkCheckButton *invert;
    GtkWidget *threshold_part, *colour_part, *accept;
    GtkGrid *colour_grid;
    GtkLabel *summary;

    char *name;
    SkrovLevel *picture, *result;
    SkrovLevel *few_colours; /* the picture, or of a scan a copy that has few */
    GArray *colours;         /* SkrovColourCount, one for each row of the grid */
    SkrovJob *job;
    SkrovImportedFunc imported;
    gpointer owner;
};

G_DEFINE_FINAL_TYPE(SkrovImportDialog, skrov_import_dialog, GTK_TYPE_WINDOW)

typedef struct {
    SkrovLevel *picture;
    SkrovColourRule rules[LISTED_COLOURS];
    SkrovImport import;
    SkrovViewport view;
    bool exact;
    GdkTexture *preview;
    uint64_t solid;
} Preview;

static void preview_free(gpointer data)
{
    Preview *preview = data;
    skrov_level_free(preview->picture);
    g_clear_object(&preview->preview);
    g_free(preview);
}

static gpointer run_preview(gpointer input, SkrovProgress *progress, GError **error)
{
    Preview *preview = input;
    SkrovLevel *level =
        preview->exact
            ? skrov_level_convert(preview->picture, preview->import.form, progress, error)
            : skrov_import_picture(preview->picture, &preview->import, progress, error);
    if (level) {
        SkrovResampler *resampler = skrov_resampler_new();
        skrov_resampler_set_look(resampler, SKROV_LOOK_CELLS, 0);
        preview->preview = skrov_thumbnail_new(level, &preview->view, resampler);
        skrov_resampler_free(resampler);
        preview->solid = skrov_level_count_cells(level).solid;
    }
    return level;
}

static void preview_done(gpointer owner, gpointer input, gpointer level, const GError *error)
{
    SkrovImportDialog *self = owner;
    gtk_widget_set_sensitive(self->accept, level != NULL);
    if (!level) {
        skrov_label_printf(self->summary, "%s", error->message);
        return;
    }
    g_clear_pointer(&self->result, skrov_level_free);
    self->result = skrov_level_copy(level);
    gtk_picture_set_paintable(self->preview, GDK_PAINTABLE(((Preview *)input)->preview));
    double area = (double)self->result->width * self->result->height;
    skrov_label_printf(self->summary, _("What the game will see: %d×%d, %.0f %% solid"),
                       self->result->width, self->result->height,
                       100 * (double)((Preview *)input)->solid / area);
}

static void on_changed(SkrovImportDialog *self)
{
    static const SkrovJobKind kind = {run_preview, preview_done, preview_free,
                                      (GDestroyNotify)skrov_level_free};
    if (!self->colours)
        return;
    Method method = gtk_drop_down_get_selected(self->method);
    bool by_colour = method == METHOD_COLOUR;
    SkrovThreshold threshold =
        method == METHOD_ALPHA ? SKROV_THRESHOLD_ALPHA : SKROV_THRESHOLD_BRIGHTNESS;
    gtk_widget_set_visible(self->threshold_part, method < METHOD_COLOUR);
    gtk_widget_set_visible(self->colour_part, by_colour);

    Preview *preview = g_new0(Preview, 1);
    preview->picture = skrov_level_copy(by_colour ? self->few_colours : self->picture);
    preview->exact = method == METHOD_EXACT;
    preview->view = skrov_thumbnail_fit(self->picture, preview_room,
                                        gtk_widget_get_scale_factor(GTK_WIDGET(self)));
    for (guint row = 0; row < self->colours->len; row++) {
        GtkWidget *choice = gtk_grid_get_child_at(self->colour_grid, 2, (int)row);
        preview->rules[row] =
            (SkrovColourRule){g_array_index(self->colours, SkrovColourCount, row).colour,
                              gtk_drop_down_get_selected(GTK_DROP_DOWN(choice))};
    }
    preview->import = (SkrovImport){
        .rules = by_colour ? preview->rules : markers,
        .rule_count = by_colour ? self->colours->len : G_N_ELEMENTS(markers),
        .by = by_colour ? SKROV_THRESHOLD_NONE : threshold,
        .threshold = (uint8_t)gtk_adjustment_get_value(self->threshold),
        .invert = gtk_check_button_get_active(self->invert),
        .rest = by_colour ? gtk_drop_down_get_selected(self->rest) : SKROV_KIND_AIR,
        .form = gtk_drop_down_get_selected(self->form),
    };
    gtk_widget_set_sensitive(self->accept, FALSE);
    skrov_job_start(&self->job, &kind, preview, self);
}

static void on_accept(SkrovImportDialog *self)
{
    g_autoptr(SkrovImportDialog) held = g_object_ref(self);
    SkrovLevel *level = g_steal_pointer(&self->result);
    if (!level)
        return;
    g_autofree char *title = g_strdup_printf(_("%s as a level"), self->name);
    gtk_window_destroy(GTK_WINDOW(self));
    self->imported(self->owner, level, title);
}

static SkrovKind guess_kind(SkrovPixel colour)
{
    if (skrov_pixel_is_pad(colour))
        return colour == SKROV_GREEN ? SKROV_KIND_PAD : SKROV_KIND_GOAL;
    if (colour == SKROV_RED)
        return SKROV_KIND_SPAWN;
    SkrovChannels channels = skrov_pixel_channels(colour);
    bool dark = channels.alpha > 0 && channels.red + channels.green + channels.blue < 3 * 96;
    return dark ? SKROV_KIND_WALL : SKROV_KIND_AIR;
}

static void add_colour(SkrovImportDialog *self, int32_t row, SkrovColourCount entry)
{
    g_autoptr(GBytes) bytes = g_bytes_new(&entry.colour, sizeof entry.colour);
    g_autoptr(GdkTexture) texture =
        gdk_memory_texture_new(1, 1, GDK_MEMORY_R8G8B8A8, bytes, sizeof entry.colour);
    GtkWidget *chip = g_object_new(GTK_TYPE_IMAGE, "paintable", texture, "pixel-size", 18, "valign",
                                   GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(chip, "frame");
    g_autofree char *hex = g_strdup_printf("#%06X", SKROV_RGBA(entry.colour) >> 8);
    double share = 100.0 * entry.count / self->picture->width / self->picture->height;
    g_autofree char *name =
        g_strdup_printf("%s  %.1f %%", entry.colour == SKROV_CLEAR ? _("clear") : hex, share);

    GtkWidget *choice = gtk_drop_down_new(g_object_ref(gtk_drop_down_get_model(self->rest)), NULL);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(choice), guess_kind(entry.colour));
    gtk_accessible_update_property(GTK_ACCESSIBLE(choice), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    g_signal_connect_swapped(choice, "notify::selected", G_CALLBACK(on_changed), self);
    gtk_grid_attach(self->colour_grid, chip, 0, row, 1, 1);
    gtk_grid_attach(self->colour_grid, skrov_label_new(name, "caption"), 1, row, 1, 1);
    gtk_grid_attach(self->colour_grid, choice, 2, row, 1, 1);
}

typedef struct {
    SkrovLevel *few_colours;
    GArray *colours;
    bool is_level;
} Palette;

static void palette_free(gpointer data)
{
    Palette *palette = data;
    g_clear_pointer(&palette->few_colours, skrov_level_free);
    g_clear_pointer(&palette->colours, g_array_unref);
    g_free(palette);
}

static gpointer count_colours(gpointer input, SkrovProgress *progress, GError **error)
{
    const SkrovLevel *picture = input;
    Palette *palette = g_new(Palette, 1);
    palette->few_colours = skrov_level_new_with_few_colours(picture, LISTED_COLOURS);
    palette->colours = skrov_level_list_colours(palette->few_colours, LISTED_COLOURS);
    palette->is_level = picture->has_spawn && skrov_level_has_cell(picture, SKROV_CELL_GOAL) &&
                        skrov_level_has_cell(picture, SKROV_CELL_HARMFUL);
    return palette;
}

static void colours_counted(gpointer owner, gpointer input, gpointer result, const GError *error)
{
    SkrovImportDialog *self = owner;
    Palette *palette = result;
    if (palette->is_level)
        gtk_drop_down_set_selected(self->method, METHOD_EXACT);
    self->few_colours = g_steal_pointer(&palette->few_colours);
    self->colours = g_steal_pointer(&palette->colours);
    for (guint row = 0; row < self->colours->len; row++)
        add_colour(self, (int32_t)row, g_array_index(self->colours, SkrovColourCount, row));
    on_changed(self);
}

void skrov_show_import_dialog(GtkWindow *window, const SkrovLevel *picture, const char *path,
                              SkrovImportedFunc imported, gpointer owner)
{
    static const SkrovJobKind kind = {count_colours, colours_counted,
                                      (GDestroyNotify)skrov_level_free, palette_free};
    SkrovImportDialog *self = g_object_new(skrov_import_dialog_get_type(), NULL);
    self->imported = imported;
    self->owner = owner;
    self->picture = skrov_level_copy(picture);
    self->name = skrov_printable_basename(path);
    char *dot = strrchr(self->name, '.');
    if (dot && dot != self->name)
        *dot = '\0';
    gtk_widget_set_sensitive(self->accept, FALSE);
    gtk_widget_set_size_request(GTK_WIDGET(self->preview), preview_room.x, preview_room.y);
    skrov_job_start(&self->job, &kind, skrov_level_copy(picture), self);
    skrov_present_dialog(window, self);
}

static void skrov_import_dialog_dispose(GObject *object)
{
    SkrovImportDialog *self = SKROV_IMPORT_DIALOG(object);
    skrov_job_abandon(&self->job);
    g_clear_pointer(&self->picture, skrov_level_free);
    g_clear_pointer(&self->result, skrov_level_free);
    g_clear_pointer(&self->few_colours, skrov_level_free);
    g_clear_pointer(&self->name, g_free);
    g_clear_pointer(&self->colours, g_array_unref);
    G_OBJECT_CLASS(skrov_import_dialog_parent_class)->dispose(object);
}

static void skrov_import_dialog_class_init(SkrovImportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = skrov_import_dialog_dispose;
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("dialogs/import-dialog"));
    gtk_widget_class_bind_template_child(widget_class, SkrovImportDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, SkrovImportDialog, method);
    gtk_widget_class_bind_template_child(widget_class, SkrovImportDialog, form);
    gtk_widget_class_bind_template_child(widget_class, SkrovImportDialog, rest);
    gtk_widget_class_bind_template_child(widget_class, SkrovImportDialog, threshold);
    gtk_widget_class_bind_template_child(widget_class, SkrovImportDialog, invert);
    gtk_widget_class_bind_template_child(widget_class, SkrovImportDialog, threshold_part);
    gtk_widget_class_bind_template_child(widget_class, SkrovImportDialog, colour_part);
    gtk_widget_class_bind_template_child(widget_class, SkrovImportDialog, accept);
    gtk_widget_class_bind_template_child(widget_class, SkrovImportDialog, colour_grid);
    gtk_widget_class_bind_template_child(widget_class, SkrovImportDialog, summary);
    gtk_widget_class_bind_template_callback(widget_class, on_changed);
    gtk_widget_class_bind_template_callback(widget_class, on_accept);
}

static void skrov_import_dialog_init(SkrovImportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
