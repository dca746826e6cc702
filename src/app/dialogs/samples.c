/* The picker of the built-in levels. */
#include "dialogs.h"
#include "prompt.h"
#include "render/overlay.h"

static const struct {
    const char *path, *title, *summary;
} samples[] = {
    {SKROV_FIRST_SAMPLE, N_("First hop"), N_("Over one hill to a wide pad")},
    {SKROV_BUILTIN_PREFIX "cave", N_("Cave"), N_("A long way in, with little fuel to spare")},
    {SKROV_BUILTIN_PREFIX "squeeze", N_("Squeeze"), N_("Passages hardly wider than the ship")},
    {SKROV_BUILTIN_PREFIX "outpost", N_("Outpost"), N_("Painted art with a mask")},
    {SKROV_BUILTIN_PREFIX "asteroids", N_("Asteroids"), N_("No gravity, and rocks on the move")},
};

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

static GtkWidget *new_preview(const char *path, int32_t scale)
{
    const SkrovPoint room = {230, 140};
    GtkWidget *picture = gtk_picture_new();
    gtk_widget_set_size_request(picture, room.x, room.y);
    g_autoptr(SkrovDiskState) disk = skrov_storage_load(path, NULL, NULL);
    if (!disk)
        return picture;

    const SkrovLevel *level = disk->level;
    SkrovFrame frame = {
        level,
        {room.x, room.y, scale, MAX((double)room.x / level->width, (double)room.y / level->height)},
        (const SkrovOverlay *[]){&skrov_overlay_objects, NULL}};
    skrov_viewport_centre_on(&frame.view, (SkrovPlace){level->width / 2.0, level->height / 2.0});
    SkrovPoint size = {frame.view.width * scale, frame.view.height * scale};
    SkrovBuffer buffer = {g_new(uint32_t, (size_t)size.x * size.y), size.x};
    g_autoptr(SkrovPainter) painter = skrov_painter_new();
    skrov_painter_draw(painter, &frame, buffer);
    g_autoptr(GdkTexture) texture = skrov_texture_new(buffer.pixels, size.x, size.y);
    gtk_picture_set_paintable(GTK_PICTURE(picture), GDK_PAINTABLE(texture));
    return picture;
}

void skrov_show_samples(GtkWindow *window, SkrovPathFunc chosen, gpointer owner)
{
    const int32_t in_a_row = 3;
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6,
                                   "column-homogeneous", TRUE, NULL);
    gtk_widget_add_css_class(grid, "page");
    for (int32_t i = 0; i < (int32_t)G_N_ELEMENTS(samples); i++) {
        GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 3);
        gtk_widget_set_valign(card, GTK_ALIGN_START);
        gtk_box_append(GTK_BOX(card), new_preview(samples[i].path,
                                                  gtk_widget_get_scale_factor(GTK_WIDGET(window))));
        gtk_box_append(GTK_BOX(card), skrov_label_new(_(samples[i].title), "heading"));
        gtk_box_append(GTK_BOX(card), skrov_label_new(_(samples[i].summary), "caption"));
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", card, "has-frame", FALSE, NULL);
        gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       _(samples[i].title), -1);
        Choice *choice = g_new(Choice, 1);
        *choice = (Choice){chosen, owner, samples[i].path};
        g_object_set_data_full(G_OBJECT(button), "skrov-choice", choice, g_free);
        g_signal_connect(button, "clicked", G_CALLBACK(on_chosen), choice);
        gtk_grid_attach(GTK_GRID(grid), button, i % in_a_row, i / in_a_row, 1, 1);
    }
    GtkWidget *note = skrov_label_new(_("SpaceRace loads only levels that have a mask. To give a "
                                        "sample one, choose that game in the Level menu."),
                                      "dim-label");
    gtk_widget_set_valign(note, GTK_ALIGN_CENTER);
    gtk_grid_attach(GTK_GRID(grid), note, G_N_ELEMENTS(samples) % in_a_row,
                    G_N_ELEMENTS(samples) / in_a_row, 1, 1);
    skrov_present_dialog(window,
                         g_object_new(GTK_TYPE_WINDOW, "title", _("Sample levels"), "modal", TRUE,
                                      "resizable", FALSE, "default-width", 780, "titlebar",
                                      gtk_header_bar_new(), "child", grid, NULL));
}
