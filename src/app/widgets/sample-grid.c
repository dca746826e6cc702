#include "sample-grid.h"

#include "io/pack-file.h"
#include "io/storage/storage.h"
#include "thumbnail.h"
#include "widgets.h"

enum {
    IN_A_ROW = 4
};

typedef struct {
    const char *path;
    SkrovViewport view;
} Preview;

static gpointer draw_preview(gpointer input, SkrovProgress *progress, GError **error)
{
    const Preview *preview = input;
    g_autoptr(SkrovDiskState) disk = skrov_storage_load(preview->path, progress, error);
    if (!disk)
        return NULL;
    const SkrovLevel *level = disk->level;
    SkrovFrame frame = {level, preview->view,
                        (const SkrovOverlay *[]){&skrov_overlay_objects, NULL}};
    frame.view.zoom =
        MAX((double)frame.view.width / level->width, (double)frame.view.height / level->height);
    skrov_viewport_centre_on(&frame.view, (SkrovPlace){level->width / 2.0, level->height / 2.0});
    return skrov_thumbnail_new_for_frame(&frame);
}

static void preview_drawn(gpointer picture, gpointer input, gpointer texture, const GError *error)
{
    gtk_picture_set_paintable(picture, texture);
}

GtkWidget *skrov_sample_card_new(const SkrovSample *sample, SkrovViewport view)
{
    static const SkrovJobKind kind = {draw_preview, preview_drawn, g_free, g_object_unref};
    GtkWidget *picture = g_object_new(GTK_TYPE_PICTURE, "content-fit", GTK_CONTENT_FIT_COVER,
                                      "overflow", GTK_OVERFLOW_HIDDEN, NULL);
    gtk_widget_set_size_request(picture, view.width, view.height);
    skrov_widget_run_job(picture, &kind,
                         g_memdup2(&(Preview){sample->path, view}, sizeof(Preview)));

    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
    gtk_widget_set_valign(card, GTK_ALIGN_START);
    gtk_box_append(GTK_BOX(card), picture);
    gtk_box_append(GTK_BOX(card), skrov_label_new(_(sample->title), "heading"));
    gtk_box_append(GTK_BOX(card), skrov_label_new(_(sample->summary), "caption"));
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", card, "has-frame", FALSE,
                                     "tooltip-text", _("Open this sample"), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(sample->title), -1);
    return button;
}

GtkWidget *skrov_sample_grid_new(SkrovViewport view)
{
    static const SkrovSample tour = {SKROV_BUILTIN_PREFIX "canopy", .title = N_("The tour"),
                                     .summary = N_("A pack of ten levels, from easy to hard")};
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6,
                                 "column-homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(grid), "cards");
    bool is_tour = false;
    for (int32_t i = 0; !is_tour; i++) {
        is_tour = !skrov_samples[i].summary;
        GtkWidget *card = skrov_sample_card_new(is_tour ? &tour : &skrov_samples[i], view);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(card), "s",
                                         is_tour ? SKROV_SAMPLE_PACK : skrov_samples[i].path);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(card), "win.open-sample");
        gtk_grid_attach(grid, card, i % IN_A_ROW, i / IN_A_ROW, 1, 1);
    }
    return GTK_WIDGET(grid);
}
