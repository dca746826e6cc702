/* The card that says whether the level is good. Each of its parts has a fixed size, so that nothing
 * moves as the results arrive. */
#include "concern-parts.h"
#include "pages.h"
#include "render/charts.h"
#include "session/runners/verdict.h"

struct _SkrovChecksPage {
    SkrovPanel parent;
    GtkImage *mark;
    GtkInscription *headline, *detail, *extras, *rating, *limit, *title, *message, *remedy;
    GtkWidget *verdict_part, *difficulty_part;
    GtkDrawingArea *scale, *pin;
    GtkStack *worst;
    GtkButton *show, *treat;
    GtkLabel *count;
};

G_DEFINE_FINAL_TYPE(SkrovChecksPage, skrov_checks_page, SKROV_TYPE_PANEL)

static SkrovPlaytestStatus get_tested(SkrovChecksPage *self)
{
    return skrov_playtest_runner_get_status(
        skrov_session_get_playtest_runner(skrov_panel_get_session(self)));
}

/* A level that cannot be beaten has no difficulty, although the pilots all fail. */
static const SkrovPlaytest *get_rated(SkrovChecksPage *self)
{
    const SkrovPlaytest *playtest = get_tested(self).playtest;
    SkrovAnalysisStatus status = skrov_analysis_runner_get_status(
        skrov_session_get_analysis_runner(skrov_panel_get_session(self)));
    bool is_closed =
        status.verdict && (!status.solution || status.solution->verdict == SKROV_VERDICT_NO_ROUTE);
    return playtest && playtest->is_rated && !is_closed ? playtest : NULL;
}

static void draw_scale(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
    const SkrovPlaytest *playtest = get_rated(self);
    skrov_chart_draw_scale(cr, (SkrovPlace){width, height}, skrov_widget_get_ink(GTK_WIDGET(area)),
                           playtest ? playtest->difficulty : -1);
}

static bool has_optional_pickups(const SkrovSettings *settings)
{
    for (guint i = 0; i < settings->objects->len; i++) {
        const SkrovBehaviour *behaviour = &skrov_settings_get_object(settings, i)->behaviour;
        if (behaviour->role == SKROV_ROLE_PICKUP && !behaviour->required)
            return true;
    }
    return false;
}

static void show_verdict(SkrovChecksPage *self, SkrovAnalysisRunner *runner)
{
    SkrovAnalysisStatus status = skrov_analysis_runner_get_status(runner);
    g_auto(SkrovVerdictText) verdict = skrov_verdict_text_new(status);
    bool stale = status.solution ? status.solution_stale : status.analysis_stale;
    skrov_image_show_mark(self->mark, stale ? "autopilot" : verdict.mark);
    skrov_inscription_take(
        self->headline, g_strdup(stale && !status.working ? _("Not checked") : verdict.headline));
    skrov_inscription_take(self->detail, skrov_panel_expand(self, verdict.detail));
    skrov_inscription_take(self->extras, skrov_verdict_describe_extras(status));
    gtk_widget_set_visible(
        GTK_WIDGET(self->extras),
        has_optional_pickups(skrov_session_get_level(skrov_panel_get_session(self))->settings));
    skrov_widget_set_class(self->verdict_part, "dim-label", stale);
}

static void show_difficulty(SkrovChecksPage *self, SkrovPlaytestRunner *runner)
{
    SkrovPlaytestStatus status = skrov_playtest_runner_get_status(runner);
    const SkrovPlaytest *rated = get_rated(self);
    const char *unrated = status.working ? _("Rating the difficulty…") : _("No difficulty rating");
    g_autofree char *change = skrov_playtest_runner_describe_change(runner);
    skrov_inscription_take(self->rating,
                           rated ? g_strdup_printf(status.is_estimate ? _("Difficulty ≈%d · %s")
                                                                      : _("Difficulty %d · %s"),
                                                   rated->difficulty,
                                                   skrov_difficulty_describe(rated->difficulty))
                                 : g_strdup(unrated));
    skrov_inscription_take(
        self->limit, rated ? g_strjoin("\n",
                                       status.is_estimate ? _("A first estimate, from few flights")
                                                          : skrov_limit_describe(rated->limit),
                                       change, NULL)
                           : NULL);
    skrov_widget_set_class(self->difficulty_part, "dim-label", status.stale);
    gtk_widget_queue_draw(GTK_WIDGET(self->scale));
}

static void show_worst(SkrovChecksPage *self, SkrovSession *session)
{
    SkrovAnalysisStatus status =
        skrov_analysis_runner_get_status(skrov_session_get_analysis_runner(session));
    g_autoptr(GArray) concerns = skrov_session_list_concerns(session);
    skrov_label_printf(self->count, "%u", concerns->len);
    const SkrovConcern *worst =
        concerns->len > 0 ? &g_array_index(concerns, SkrovConcern, 0) : NULL;
    SkrovPlaytestStatus tested = get_tested(self);
    bool is_stale = !worst || worst->hotspot ? tested.stale
                    : worst->best_try        ? status.solution_stale
                                             : status.analysis_stale;
    /* The pilots may yet find trouble spots. */
    bool is_clear = status.verdict && (tested.playtest || !tested.working);
    skrov_widget_set_class(GTK_WIDGET(self->worst), "dim-label", is_stale);
    gtk_stack_set_visible_child_name(self->worst, concerns->len > 0 ? "concern"
                                                  : is_clear        ? "clear"
                                                                    : "unknown");
    if (!worst)
        return;

    skrov_concern_show_pin(self->pin, worst);
    /* A title with an object's name in it would not fit its one line. */
    const char *title = skrov_concern_get_title(worst);
    bool has_name = worst->hotspot && worst->hotspot->object;
    g_autofree char *message = skrov_concern_describe(worst);
    skrov_inscription_take(
        self->title, g_strdup(has_name ? skrov_cause_describe(worst->hotspot->cause) : title));
    skrov_inscription_take(self->message,
                           has_name ? g_strjoin(". ", title, message, NULL) : g_strdup(message));
    skrov_inscription_take(self->remedy, g_strdup(skrov_concern_get_remedy(worst)));
    gtk_widget_set_child_visible(GTK_WIDGET(self->show), worst->number > 0);
    gtk_widget_set_child_visible(GTK_WIDGET(self->treat),
                                 skrov_concern_name_button(self->treat, worst));
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovChecksPage *self = SKROV_CHECKS_PAGE(panel);
    show_verdict(self, skrov_session_get_analysis_runner(session));
    show_difficulty(self, skrov_session_get_playtest_runner(session));
    show_worst(self, session);
}

static void skrov_checks_page_class_init(SkrovChecksPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    panel_class->session_properties = "analysis playtest";
    panel_class->refresh = refresh;
    panel_class->idle_while_hidden = true;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("pages/checks-page"));
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, mark);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, headline);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, detail);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, extras);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, rating);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, limit);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, title);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, message);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, remedy);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, verdict_part);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, difficulty_part);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, scale);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, pin);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, worst);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, show);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, treat);
    gtk_widget_class_bind_template_child(widget_class, SkrovChecksPage, count);
}

static void skrov_checks_page_init(SkrovChecksPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->scale, draw_scale, self, NULL);
}
