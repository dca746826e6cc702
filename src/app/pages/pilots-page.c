/* How often and how fast each pilot lands, and by which way. */
#include "analysis/playtest/bonuses.h"
#include "pages.h"
#include "render/charts.h"

struct _SkrovPilotsPage {
    SkrovPanel parent;
    GtkDrawingArea *times;
    GtkListBox *rates, *bonuses, *ways;
};

G_DEFINE_FINAL_TYPE(SkrovPilotsPage, skrov_pilots_page, SKROV_TYPE_PANEL)

static SkrovPlaytestRunner *get_runner(SkrovPilotsPage *self)
{
    return skrov_session_get_playtest_runner(skrov_panel_get_session(self));
}

static void draw_times(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
    SkrovPlaytestStatus status = skrov_playtest_runner_get_status(get_runner(self));
    if (!status.playtest || !status.playtest->has_landing)
        return;
    SkrovSeries series[SKROV_MAX_SERIES];
    size_t count = skrov_series_list(status.playtest, status.people, series);
    const SkrovMedals *medals = skrov_playtest_runner_get_medals(get_runner(self));
    skrov_chart_draw_times(cr, (SkrovPlace){width, height}, skrov_widget_get_ink(GTK_WIDGET(area)),
                           series, count, medals ? medals : &status.playtest->medals);
}

static AdwActionRow *new_rate(const SkrovSeries *series)
{
    const SkrovResults *results = series->results;
    g_autofree char *rate =
        g_strdup_printf(_("%.0f %% land"), 100 * skrov_results_get_rate(results));
    g_autofree char *tooltip = g_strdup_printf(
        _("Landings: %u of %u, which is %.0f ± %.0f %%"), results->landed, results->runs->len,
        100 * skrov_results_get_rate(results), 100 * skrov_results_get_uncertainty(results));
    AdwActionRow *row = skrov_row_new(series->label, NULL);
    gtk_widget_set_tooltip_text(GTK_WIDGET(row), tooltip);
    adw_action_row_add_prefix(row, skrov_chip_new(SKROV_RGBA(series->colour), 14));
    adw_action_row_add_suffix(row, gtk_label_new(rate));
    return row;
}

static char *describe_results(const SkrovResults *results)
{
    if (results->landed == 0)
        return g_strdup(results->runs->len > 0 ? _("never lands") : _("does not need it"));
    return g_strdup_printf(
        _("%.0f %% land, %.1f s, %.0f %% fuel left"), 100 * skrov_results_get_rate(results),
        (double)results->median_ticks / SKROV_TICKS_PER_SECOND, results->median_fuel);
}

static char *describe_takers(const SkrovWayReport *report)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (SkrovPilotKind pilot = 0; pilot < SKROV_N_PILOTS; pilot++) {
        if (report->is_taken[pilot])
            g_string_append_printf(names, "%s%s", names->len ? ", " : "",
                                   _(skrov_pilots[pilot].label));
    }
    return names->len ? g_strdup_printf(_("Taken by: %s"), names->str)
                      : g_strdup(_("No pilot takes it"));
}

static AdwActionRow *new_way(const SkrovPlaytest *playtest, int32_t index)
{
    const SkrovWayReport *report = &g_array_index(playtest->reports, SkrovWayReport, index);
    g_autofree char *title = skrov_playtest_describe_way(playtest, index);
    g_autofree char *takers = describe_takers(report);
    g_autoptr(GString) lines = g_string_new(takers);
    for (SkrovPilotKind pilot = 0; report->runs->len > 0 && pilot < SKROV_N_PILOTS; pilot++) {
        g_autofree char *results = describe_results(&report->pilots[pilot]);
        g_string_append_printf(lines, "\n%s: %s", _(skrov_pilots[pilot].label), results);
    }
    AdwActionRow *row = skrov_row_new(title, lines->str);
    gtk_widget_set_tooltip_text(GTK_WIDGET(row), _("Show the paths of the tries on this way"));
    skrov_widget_set_action(row, "win.show-way", index);
    return row;
}

static AdwActionRow *new_bonus(const SkrovBonusRating *bonus)
{
    g_autofree char *title = skrov_bonus_dup_title(bonus);
    g_autofree char *rating = skrov_bonus_describe(bonus);
    return skrov_row_new(title, rating);
}

static void mark_way(gpointer observer)
{
    SkrovPilotsPage *self = observer;
    int32_t shown = skrov_view_get_way(skrov_session_get_view(skrov_panel_get_session(self)));
    GtkListBoxRow *row;
    for (int32_t i = 0; (row = gtk_list_box_get_row_at_index(self->ways, i)); i++)
        skrov_widget_set_class(GTK_WIDGET(row), "chosen", i == shown);
}

static void bind_controls(SkrovPanel *panel, SkrovSession *session)
{
    skrov_object_watch(skrov_session_get_view(session), "overlays", mark_way, panel);
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovPilotsPage *self = SKROV_PILOTS_PAGE(panel);
    SkrovPlaytestStatus status = skrov_playtest_runner_get_status(get_runner(self));
    skrov_widget_set_class(GTK_WIDGET(self), "dim-label", status.stale);
    gtk_widget_queue_draw(GTK_WIDGET(self->times));
    skrov_list_clear(self->rates);
    skrov_list_clear(self->bonuses);
    skrov_list_clear(self->ways);
    if (!status.playtest || !status.playtest->is_rated)
        return;
    SkrovSeries series[SKROV_MAX_SERIES];
    size_t count = skrov_series_list(status.playtest, status.people, series);
    for (size_t i = 0; i < count; i++)
        skrov_list_append(self->rates, new_rate(&series[i]));
    const GArray *bonuses = status.playtest->bonuses;
    for (guint i = 0; i < bonuses->len; i++)
        skrov_list_append(self->bonuses, new_bonus(&g_array_index(bonuses, SkrovBonusRating, i)));
    for (guint i = 0; status.playtest->reports->len > 1 && i < status.playtest->reports->len; i++)
        skrov_list_append(self->ways, new_way(status.playtest, (int32_t)i));
    mark_way(self);
}

static void skrov_pilots_page_class_init(SkrovPilotsPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    panel_class->session_properties = "playtest settings";
    panel_class->refresh = refresh;
    panel_class->idle_while_hidden = true;
    panel_class->bind = bind_controls;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("pages/pilots-page"));
    gtk_widget_class_bind_template_child(widget_class, SkrovPilotsPage, times);
    gtk_widget_class_bind_template_child(widget_class, SkrovPilotsPage, rates);
    gtk_widget_class_bind_template_child(widget_class, SkrovPilotsPage, bonuses);
    gtk_widget_class_bind_template_child(widget_class, SkrovPilotsPage, ways);
}

static void skrov_pilots_page_init(SkrovPilotsPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(self->times, draw_times, self, NULL);
}
