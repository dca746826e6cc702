/* The picker of the built-in levels. */
#include "io/samples.h"
#include "app/widgets/thumbnail.h"
#include "dialogs.h"
#include "prompt.h"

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
    return skrov_thumbnail_new_for_frame(&frame);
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

static GtkWidget *new_card(GtkWindow *window, const SkrovSample *sample, Choice choice)
{
    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    gtk_widget_set_valign(card, GTK_ALIGN_START);
    gtk_box_append(GTK_BOX(card),
                   new_preview(sample->path, gtk_widget_get_scale_factor(GTK_WIDGET(window))));
    gtk_box_append(GTK_BOX(card), skrov_label_new(_(sample->title), "heading"));
    gtk_box_append(GTK_BOX(card), skrov_label_new(_(sample->summary), "caption"));
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", card, "has-frame", FALSE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(sample->title), -1);
    Choice *kept = g_memdup2(&choice, sizeof choice);
    g_object_set_data_full(G_OBJECT(button), "skrov-choice", kept, g_free);
    g_signal_connect(button, "clicked", G_CALLBACK(on_chosen), kept);
    return button;
}

void skrov_show_samples(GtkWindow *window, SkrovPathFunc chosen, gpointer owner)
{
    static const SkrovSample tour = {SKROV_BUILTIN_PREFIX "canopy", .title = N_("The tour"),
                                     .summary = N_("A pack of eight levels, from easy to hard")};
    const int32_t in_a_row = 3;
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6,
                                 "column-homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(grid), "page");
    int32_t count = 0;
    for (const SkrovSample *sample = skrov_samples; sample->summary; sample++, count++)
        gtk_grid_attach(grid, new_card(window, sample, (Choice){chosen, owner, sample->path}),
                        count % in_a_row, count / in_a_row, 1, 1);
    gtk_grid_attach(grid, new_card(window, &tour, (Choice){chosen, owner, SKROV_SAMPLE_PACK}),
                    count % in_a_row, count / in_a_row, 1, 1);
    skrov_present_dialog(window,
                         g_object_new(GTK_TYPE_WINDOW, "title", _("Sample levels"), "modal", TRUE,
                                      "resizable", FALSE, "default-width", 780, "titlebar",
                                      gtk_header_bar_new(), "child", grid, NULL));
}
