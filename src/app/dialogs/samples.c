/* The picker of the built-in levels. */
#include "io/samples.h"
#include "dialogs.h"
#include "prompt.h"
#include "render/overlay.h"

typedef struct {
    SkrovPathFunc chosen;
    gpointer owner;
    const char *path;
} Choice;

static void on_chosen(GtkWidget *button, const Choice *choice)
{
    choice->chosen(choice->owner, choice->path);
    gtk_window_destroy(GTK_WINDOW(gtk_widget_get_root(button)));
}

static const SkrovPoint room = {230, 140};

typedef struct {
    const char *path;
    int32_t scale;
} Preview;

static gpointer draw_preview(gpointer input, SkrovProgress *progress, GError **error)
{
    const Preview *preview = input;
    g_autoptr(SkrovDiskState) disk = skrov_storage_load(preview->path, progress, error);
    if (!disk)
        return NULL;
    const SkrovLevel *level = disk->level;
    SkrovFrame frame = {level,
                        {room.x, room.y, preview->scale,
                         MAX((double)room.x / level->width, (double)room.y / level->height)},
                        (const SkrovOverlay *[]){&skrov_overlay_objects, NULL}};
    skrov_viewport_centre_on(&frame.view, (SkrovPlace){level->width / 2.0, level->height / 2.0});
    SkrovPoint size = {room.x * preview->scale, room.y * preview->scale};
    SkrovBuffer buffer = {g_new(uint32_t, (size_t)size.x * size.y), size.x};
    g_autoptr(SkrovPainter) painter = skrov_painter_new();
    skrov_painter_draw(painter, &frame, buffer);
    return skrov_gdk_texture_new(buffer.pixels, size.x, size.y);
}

static void preview_drawn(gpointer picture, gpointer input, gpointer texture, const GError *error)
{
    gtk_picture_set_paintable(picture, texture);
}

static void abandon_job(gpointer slot)
{
    skrov_job_abandon(slot);
    g_free(slot);
}

static GtkWidget *new_preview(const char *path, int32_t scale)
{
    static const SkrovJobKind kind = {draw_preview, preview_drawn, g_free, g_object_unref};
    GtkWidget *picture = gtk_picture_new();
    gtk_widget_set_size_request(picture, room.x, room.y);
    SkrovJob **job = g_new0(SkrovJob *, 1);
    g_object_set_data_full(G_OBJECT(picture), "skrov-job", job, abandon_job);
    skrov_job_start(job, &kind, g_memdup2(&(Preview){path, scale}, sizeof(Preview)), picture);
    return picture;
}

void skrov_show_samples(GtkWindow *window, SkrovPathFunc chosen, gpointer owner)
{
    const int32_t in_a_row = 3;
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6,
                                   "column-homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(grid, "page");
    for (int32_t i = 0; skrov_samples[i].path; i++) {
        GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
        gtk_widget_set_valign(card, GTK_ALIGN_START);
        gtk_box_append(GTK_BOX(card), new_preview(skrov_samples[i].path,
                                                  gtk_widget_get_scale_factor(GTK_WIDGET(window))));
        gtk_box_append(GTK_BOX(card), skrov_label_new(_(skrov_samples[i].title), "heading"));
        gtk_box_append(GTK_BOX(card), skrov_label_new(_(skrov_samples[i].summary), "caption"));
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", card, "has-frame", FALSE, NULL);
        gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       _(skrov_samples[i].title), -1);
        Choice *choice = g_new(Choice, 1);
        *choice = (Choice){chosen, owner, skrov_samples[i].path};
        g_object_set_data_full(G_OBJECT(button), "skrov-choice", choice, g_free);
        g_signal_connect(button, "clicked", G_CALLBACK(on_chosen), choice);
        gtk_grid_attach(GTK_GRID(grid), button, i % in_a_row, i / in_a_row, 1, 1);
    }

    skrov_present_dialog(window,
                         g_object_new(GTK_TYPE_WINDOW, "title", _("Sample levels"), "modal", TRUE,
                                      "resizable", FALSE, "default-width", 780, "titlebar",
                                      gtk_header_bar_new(), "child", grid, NULL));
}
