/* Shows the changes that would make the level easier or harder, and makes the one that is chosen.
 */
#include "app/forms/prompt.h"
#include "app/forms/rows.h"
#include "app/widgets/thumbnail.h"
#include "app/widgets/work-bar.h"
#include "dialogs.h"
#include "export/outline/outline.h"

enum {
    TEXT_CHARS = 22
};
static const SkrovPoint room = {190, 120};

G_DECLARE_FINAL_TYPE(SkrovProposalsDialog, skrov_proposals_dialog, SKROV, PROPOSALS_DIALOG,
                     SkrovDialog)

struct _SkrovProposalsDialog {
    SkrovDialog parent;
    GtkLabel *message;
    GtkBox *list;
    SkrovNumberRow *target;
    SkrovWorkBar *work;
    SkrovSession *session;
    SkrovDocument *document;
    uint64_t state; /* of the document, which the proposals are for */
    GPtrArray *proposals;
};

G_DEFINE_FINAL_TYPE(SkrovProposalsDialog, skrov_proposals_dialog, SKROV_TYPE_DIALOG)

typedef struct {
    SkrovLevel *level;
    SkrovStencil *selection;
    SkrovWish wish;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    skrov_level_free(job->level);
    g_clear_pointer(&job->selection, skrov_stencil_free);
    g_free(job);
}

static gpointer propose(gpointer input, SkrovProgress *progress, GError **error)
{
    const Job *job = input;
    return skrov_propose(job->level, job->wish, progress, error);
}

static void on_chosen(GtkWidget *button, const SkrovProposal *proposal)
{
    SkrovProposalsDialog *self = SKROV_PROPOSALS_DIALOG(gtk_widget_get_root(button));
    if (skrov_document_get_state(self->document) != self->state) {
        skrov_label_take(self->message,
                         g_strdup(_("The level was edited meanwhile; please try again")));
        return;
    }
    skrov_document_replace(self->document, proposal->label, skrov_level_copy(proposal->level));
    gtk_window_destroy(GTK_WINDOW(self));
}

static GtkWidget *new_close_up(SkrovProposalsDialog *self, const SkrovLevel *level,
                               SkrovRect bounds, const GPtrArray *outline)
{
    SkrovFrame frame = {level,
                        {room.x, room.y, gtk_widget_get_scale_factor(GTK_WIDGET(self)), 1},
                        (const SkrovOverlay *[]){NULL},
                        .wordless = true,
                        .outline = outline};
    skrov_viewport_fit(
        &frame.view,
        skrov_rect_intersect(skrov_rect_grow(bounds, 40), skrov_level_get_bounds(level)), 1);
    g_autoptr(GdkTexture) texture = skrov_thumbnail_new_for_frame(&frame);
    return g_object_new(GTK_TYPE_PICTURE, "paintable", texture, "width-request", room.x,
                        "height-request", room.y, NULL);
}

static void add_proposal(SkrovProposalsDialog *self, const SkrovLevel *level,
                         SkrovProposal *proposal)
{
    SkrovRect at = proposal->bounds;
    g_autofree char *change =
        g_strdup_printf(_("Difficulty %d → %d"), proposal->before, proposal->after);

    GtkBox *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 3, "valign", GTK_ALIGN_CENTER, "margin-start", 6, NULL);
    gtk_box_append(words, skrov_label_new_with_width(proposal->label, "heading", TEXT_CHARS));
    gtk_box_append(words, skrov_label_new_with_width(change, NULL, TEXT_CHARS));

    GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
    g_autoptr(GPtrArray) outline = skrov_outline_new(proposal->changed, 1, NULL, NULL);
    gtk_box_append(row, new_close_up(self, level, at, outline));
    gtk_box_append(row, gtk_label_new("→"));
    gtk_box_append(row, new_close_up(self, proposal->level, at, NULL));
    gtk_box_append(row, GTK_WIDGET(words));
    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", row, "tooltip-text", _("Make this change"), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   proposal->label, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, change,
                                   -1);
    g_signal_connect(button, "clicked", G_CALLBACK(on_chosen), proposal);
    gtk_widget_add_css_class(button, "card");
    gtk_box_append(self->list, button);
}

static const char *describe_outcome(const Job *job, guint count)
{
    if (count > 0)
        return job->selection ? _("Choose a change to make within the selection.")
                              : _("Choose a change to make.");
    return job->selection
               ? _("No change within the selection moves the rating. Select more, or nothing.")
               : _("No single change of the terrain moves the rating. The trouble spots and the "
                   "rules may show why.");
}

/* Until the level is rated or a search has ended, there is no target to show or to change. */
static void show_usual_target(SkrovProposalsDialog *self, SkrovWish wish, bool has_searched)
{
    SkrovPlaytestStatus status =
        skrov_playtest_runner_get_status(skrov_session_get_playtest_runner(self->session));
    const SkrovProposal *first =
        self->proposals && self->proposals->len > 0 ? self->proposals->pdata[0] : NULL;
    bool is_rated = first || (status.playtest && !status.stale);
    if (is_rated)
        skrov_number_row_set(
            self->target,
            skrov_wish_get_target(wish, first ? first->before : status.playtest->difficulty));
    gtk_widget_set_visible(GTK_WIDGET(skrov_number_row_get_field(self->target)),
                           is_rated || has_searched);
    skrov_dialog_set_ready(self, is_rated || has_searched);
}

static void proposed(gpointer owner, gpointer input, gpointer result, const GError *error)
{
    SkrovProposalsDialog *self = owner;
    const Job *job = input;
    if (skrov_error_is_cancelled(error)) {
        gtk_window_destroy(owner);
        return;
    }
    self->proposals = result ? g_ptr_array_ref(result) : NULL;
    gtk_label_set_text(self->message,
                       result ? describe_outcome(job, self->proposals->len) : error->message);
    for (guint i = 0; result && i < self->proposals->len; i++)
        add_proposal(self, job->level, self->proposals->pdata[i]);
    if (!skrov_dialog_is_ready(self))
        show_usual_target(self, job->wish, true);
}

static void search(SkrovProposalsDialog *self, SkrovWish wish)
{
    static const SkrovJobKind kind = {propose, proposed, job_free,
                                      (GDestroyNotify)g_ptr_array_unref};
    skrov_box_clear(self->list);
    g_clear_pointer(&self->proposals, g_ptr_array_unref);
    gtk_label_set_text(self->message,
                       _("Each change is play-tested, so the search may take a minute."));
    self->state = skrov_document_get_state(self->document);
    const SkrovStencil *selection =
        skrov_selection_get(skrov_session_get_editor(self->session)->selection);
    Job job = {skrov_document_dup_committed(self->document),
               selection ? skrov_stencil_copy(selection) : NULL, wish};
    job.wish.area = job.selection;
    skrov_work_bar_run(self->work, _("Trying changes…"), &kind, g_memdup2(&job, sizeof job), self);
}

static void on_accept(SkrovProposalsDialog *self)
{
    search(self, (SkrovWish){skrov_number_row_get_int(self->target)});
}

void skrov_show_proposals(GtkWindow *window, SkrovSession *session, SkrovShift shift)
{
    SkrovProposalsDialog *self =
        g_object_new(skrov_proposals_dialog_get_type(), "title",
                     shift == SKROV_EASIER ? _("Make it easier") : _("Make it harder"), NULL);
    self->session = g_object_ref(session);
    self->document = g_object_ref(skrov_session_get_document(session));
    SkrovWish wish = {SKROV_USUAL_TARGET, shift};
    show_usual_target(self, wish, false);
    search(self, wish);
    skrov_present_dialog(window, self);
}

static void skrov_proposals_dialog_finalize(GObject *object)
{
    SkrovProposalsDialog *self = SKROV_PROPOSALS_DIALOG(object);
    g_clear_object(&self->document);
    g_clear_object(&self->session);
    g_clear_pointer(&self->proposals, g_ptr_array_unref);
    G_OBJECT_CLASS(skrov_proposals_dialog_parent_class)->finalize(object);
}

static void skrov_proposals_dialog_class_init(SkrovProposalsDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = skrov_proposals_dialog_finalize;
    g_type_ensure(SKROV_TYPE_WORK_BAR);
    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("dialogs/proposals-dialog"));
    gtk_widget_class_bind_template_child(widget_class, SkrovProposalsDialog, message);
    gtk_widget_class_bind_template_child(widget_class, SkrovProposalsDialog, list);
    gtk_widget_class_bind_template_child(widget_class, SkrovProposalsDialog, work);
    gtk_widget_class_bind_template_child(widget_class, SkrovProposalsDialog, target);
    gtk_widget_class_bind_template_callback(widget_class, on_accept);
}

static void skrov_proposals_dialog_init(SkrovProposalsDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
