#include "candidates.h"

#include "base/signals.h"
#include "thumbnail.h"
#include "widgets.h"
#include "work-bar.h"

enum {
    IN_A_ROW = 3
};

static const SkrovPoint room = {248, 160};

typedef struct {
    GtkWidget *button;
    GtkPicture *picture;
    GtkLabel *rating, *detail;
    SkrovGenerated *generated;
} Card;

struct _SkrovCandidates {
    GtkBox parent;
    GtkGrid *grid;
    GtkLabel *problem;
    SkrovWorkBar *work;
    Card cards[SKROV_N_CANDIDATES];
};

G_DEFINE_FINAL_TYPE(SkrovCandidates, skrov_candidates, GTK_TYPE_BOX)

typedef struct {
    SkrovOrderList *orders;
    uint32_t index;
    int32_t scale;
    GdkTexture *picture;
    SkrovGenerated *generated;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    skrov_order_list_free(job->orders);
    g_clear_object(&job->picture);
    g_clear_pointer(&job->generated, skrov_generated_free);
    g_free(job);
}

static gpointer generate(gpointer input, SkrovProgress *progress, GError **error)
{
    Job *job = input;
    job->generated = skrov_order_list_generate(job->orders, job->index, progress, error);
    if (!job->generated)
        return NULL;
    const SkrovLevel *level = job->generated->level;
    g_autoptr(SkrovScene) scene = skrov_scene_new(level);
    g_autoptr(SkrovTrack) route =
        job->generated->proof ? skrov_track_new(scene, NULL, job->generated->proof, NULL, NULL)
                              : NULL;
    SkrovFrame frame = {
        level,
        {room.x, room.y, job->scale, skrov_viewport_new_fitting(level, room, 1).zoom},
        (const SkrovOverlay *[]){&skrov_overlay_objects, &skrov_overlay_route, NULL},
        .wordless = true,
        .route = route};
    skrov_viewport_centre_on(&frame.view, (SkrovPlace){level->width / 2.0, level->height / 2.0});
    job->picture = skrov_thumbnail_new_for_frame(&frame);
    return job;
}

static void show_card(Card *card, Job *job)
{
    card->generated = g_steal_pointer(&job->generated);
    const char *shortfall = card->generated->shortfall;
    gtk_picture_set_paintable(card->picture, GDK_PAINTABLE(job->picture));
    skrov_label_printf(card->rating, _("Difficulty %d · %s"), card->generated->difficulty,
                       skrov_difficulty_describe(card->generated->difficulty));
    if (shortfall)
        gtk_label_set_text(card->detail, shortfall);
    else
        skrov_label_printf(card->detail, _("%s, seed %u"),
                           _(skrov_order_list_get(job->orders, job->index).style->label),
                           job->orders->first.seed + job->index);
    skrov_widget_set_class(GTK_WIDGET(card->detail), "caution", shortfall);
    gtk_accessible_update_property(GTK_ACCESSIBLE(card->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   gtk_label_get_text(card->rating),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   gtk_label_get_text(card->detail), -1);
    gtk_widget_set_sensitive(card->button, TRUE);
}

static void start(SkrovCandidates *self, const SkrovOrderList *orders, uint32_t index);

static void generated(gpointer owner, gpointer input, gpointer result, const GError *error)
{
    SkrovCandidates *self = owner;
    Job *job = input;
    if (!result) {
        skrov_label_take(self->problem,
                         skrov_error_is_cancelled(error) ? NULL : g_strdup(error->message));
        return;
    }
    show_card(&self->cards[job->index], job);
    if (job->index + 1 < SKROV_N_CANDIDATES)
        start(self, job->orders, job->index + 1);
}

static void start(SkrovCandidates *self, const SkrovOrderList *orders, uint32_t index)
{
    static const SkrovJobKind kind = {generate, generated, job_free};
    Job job = {skrov_order_list_copy(orders), index, gtk_widget_get_scale_factor(GTK_WIDGET(self))};
    g_autofree char *label =
        g_strdup_printf(_("Level %u of %u"), index + 1, (guint)SKROV_N_CANDIDATES);
    skrov_work_bar_run(self->work, label, &kind, g_memdup2(&job, sizeof job), self);
}

void skrov_candidates_search(SkrovCandidates *self, const SkrovOrderList *orders)
{
    for (Card *card = self->cards; card < self->cards + SKROV_N_CANDIDATES; card++) {
        g_clear_pointer(&card->generated, skrov_generated_free);
        gtk_picture_set_paintable(card->picture, NULL);
        gtk_label_set_text(card->rating, "");
        gtk_label_set_text(card->detail, "");
        gtk_widget_remove_css_class(GTK_WIDGET(card->detail), "caution");
        gtk_widget_set_sensitive(card->button, FALSE);
    }
    skrov_label_take(self->problem, NULL);
    start(self, orders, 0);
}

static void on_clicked(GtkWidget *button, const Card *card)
{
    g_signal_emit_by_name(gtk_widget_get_ancestor(button, SKROV_TYPE_CANDIDATES), "chosen",
                          card->generated);
}

static void add_cards(SkrovCandidates *self)
{
    for (int32_t i = 0; i < SKROV_N_CANDIDATES; i++) {
        Card *card = &self->cards[i];
        card->picture =
            g_object_new(GTK_TYPE_PICTURE, "width-request", room.x, "height-request", room.y, NULL);
        gtk_widget_add_css_class(GTK_WIDGET(card->picture), "preview");
        card->rating = GTK_LABEL(skrov_label_new("", "heading"));
        card->detail = GTK_LABEL(skrov_label_new("", "caption"));
        GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "spacing", 3, "valign", GTK_ALIGN_START, NULL);
        gtk_box_append(GTK_BOX(box), GTK_WIDGET(card->picture));
        gtk_box_append(GTK_BOX(box), GTK_WIDGET(card->rating));
        gtk_box_append(GTK_BOX(box), GTK_WIDGET(card->detail));
        card->button = g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "sensitive",
                                    FALSE, "tooltip-text", _("Open this level"), NULL);
        gtk_accessible_update_property(GTK_ACCESSIBLE(card->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       _("Open this level"), -1);
        g_signal_connect(card->button, "clicked", G_CALLBACK(on_clicked), card);
        gtk_grid_attach(self->grid, card->button, i % IN_A_ROW, i / IN_A_ROW, 1, 1);
    }
}

static void skrov_candidates_finalize(GObject *object)
{
    for (int32_t i = 0; i < SKROV_N_CANDIDATES; i++)
        g_clear_pointer(&SKROV_CANDIDATES(object)->cards[i].generated, skrov_generated_free);
    G_OBJECT_CLASS(skrov_candidates_parent_class)->finalize(object);
}

static void skrov_candidates_class_init(SkrovCandidatesClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = skrov_candidates_finalize;
    skrov_signal_new(class, "chosen", G_TYPE_POINTER);
    g_type_ensure(SKROV_TYPE_WORK_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("widgets/candidates"));
    gtk_widget_class_bind_template_child(widget_class, SkrovCandidates, grid);
    gtk_widget_class_bind_template_child(widget_class, SkrovCandidates, problem);
    gtk_widget_class_bind_template_child(widget_class, SkrovCandidates, work);
}

static void skrov_candidates_init(SkrovCandidates *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    add_cards(self);
}
