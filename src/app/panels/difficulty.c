/* The difficulty, the clear rates and the times of the landings. */
#include "panels.h"
#include "render/charts.h"

struct _SkrovDifficulty {
    SkrovPanel parent;
    GtkLabel *rating, *limit, *change;
    GtkWidget *figures, *scale, *times;
    GtkGrid *rates;
};

G_DEFINE_FINAL_TYPE(SkrovDifficulty, skrov_difficulty, SKROV_TYPE_PANEL)

static SkrovPlaytestRunner *get_runner(SkrovDifficulty *self)
{
    return skrov_session_get_playtest_runner(skrov_panel_get_session(self));
}

static void draw_scale(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
    const SkrovPlaytest *playtest = skrov_playtest_runner_get_status(get_runner(self)).playtest;
    if (playtest)
        skrov_chart_draw_scale(cr, (SkrovPlace){width, height},
                               skrov_widget_get_ink(GTK_WIDGET(area)), playtest->difficulty);
}

static void draw_times(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
    SkrovPlaytestStatus status = skrov_playtest_runner_get_status(get_runner(self));
    if (!status.playtest)
        return;
    SkrovSeries series[SKROV_MAX_SERIES];
    size_t count = skrov_series_list(status.playtest, status.people, series);
    const SkrovMedals *medals = skrov_playtest_runner_get_medals(get_runner(self));
    skrov_chart_draw_times(cr, (SkrovPlace){width, height}, skrov_widget_get_ink(GTK_WIDGET(area)),
                           series, count, medals ? medals : &status.playtest->medals);
}

static void add_rate(SkrovDifficulty *self, int32_t row, const SkrovSeries *series)
{
    g_autofree char *name = g_markup_printf_escaped("<span color='#%06X'>■</span> %s",
                                                    series->colour >> 8, series->label);
    g_autofree char *rate =
        g_strdup_printf(_("%.0f ± %.0f %% landed"), 100 * skrov_results_get_rate(series->results),
                        100 * skrov_results_get_uncertainty(series->results));
    g_autofree char *tooltip = g_strdup_printf(_("Landings: %u of %u"), series->results->landed,
                                               series->results->runs->len);
    gtk_grid_attach(self->rates,
                    g_object_new(GTK_TYPE_LABEL, "label", name, "use-markup", TRUE, "xalign", 0.0,
                                 "hexpand", TRUE, NULL),
                    0, row, 1, 1);
    gtk_grid_attach(
        self->rates,
        g_object_new(GTK_TYPE_LABEL, "label", rate, "xalign", 1.0, "tooltip-text", tooltip, NULL),
        1, row, 1, 1);
}

static void show_rates(SkrovDifficulty *self, SkrovPlaytestStatus status)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self->rates)));)
        gtk_grid_remove(self->rates, child);
    SkrovSeries series[SKROV_MAX_SERIES];
    size_t count = skrov_series_list(status.playtest, status.people, series);
    bool has_landing = false;
    for (size_t i = 0; i < count; i++) {
        add_rate(self, (int32_t)i, &series[i]);
        has_landing |= series[i].results->landed > 0;
    }
    gtk_widget_set_visible(self->times, has_landing);
}

static char *describe_rating(SkrovPlaytestStatus status)
{
    if (status.playtest && status.playtest->is_rated)
        return g_strdup_printf(_("Difficulty %d · %s"), status.playtest->difficulty,
                               skrov_difficulty_describe(status.playtest->difficulty));
    return g_strdup(status.working ? _("Rating the difficulty…") : _("No difficulty rating"));
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovDifficulty *self = SKROV_DIFFICULTY(panel);
    SkrovPlaytestStatus status = skrov_playtest_runner_get_status(get_runner(self));
    bool rated = status.playtest && status.playtest->is_rated;
    skrov_widget_set_class(GTK_WIDGET(self), "dim-label", status.stale);
    skrov_label_take(self->rating, describe_rating(status));
    gtk_widget_set_visible(self->figures, rated);
    /* Stale figures stay as they are, so that the page does not jump with every stroke. */
    if (!rated || status.stale)
        return;
    skrov_label_take(self->change, skrov_playtest_runner_describe_change(get_runner(self)));
    gtk_label_set_text(self->limit, skrov_limit_describe(status.playtest->limit));
    show_rates(self, status);
    gtk_widget_queue_draw(self->scale);
    gtk_widget_queue_draw(self->times);
}

static void skrov_difficulty_class_init(SkrovDifficultyClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    panel_class->session_properties = "playtest settings";
    panel_class->refresh = refresh;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("panels/difficulty"));
    gtk_widget_class_bind_template_child(widget_class, SkrovDifficulty, rating);
    gtk_widget_class_bind_template_child(widget_class, SkrovDifficulty, change);
    gtk_widget_class_bind_template_child(widget_class, SkrovDifficulty, limit);
    gtk_widget_class_bind_template_child(widget_class, SkrovDifficulty, figures);
    gtk_widget_class_bind_template_child(widget_class, SkrovDifficulty, scale);
    gtk_widget_class_bind_template_child(widget_class, SkrovDifficulty, times);
    gtk_widget_class_bind_template_child(widget_class, SkrovDifficulty, rates);
}

static void skrov_difficulty_init(SkrovDifficulty *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->scale), draw_scale, self, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->times), draw_times, self, NULL);
}
