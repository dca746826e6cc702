/* The designer's own attempts, and the testers' flights. */
#include "base/path.h"
#include "flight/landing.h"
#include "pages.h"

enum {
    MOST_LISTED = 50 /* of each group, the latest first */
};

struct _SkrovFlightList {
    SkrovPanel parent;
    GtkLabel *own_summary, *testers_summary;
    GtkListBox *own, *testers;
};

G_DEFINE_FINAL_TYPE(SkrovFlightList, skrov_flight_list, SKROV_TYPE_PANEL)

/* `run` is NULL for a flight that does not count. */
static void add_flight(GtkListBox *box, const SkrovPeople *people, guint index, const SkrovRun *run,
                       SkrovFlier flier)
{
    const SkrovRecording *recording = people->recordings->pdata[index];
    g_autofree char *name = recording->source ? skrov_printable_basename(recording->source)
                                              : g_strdup_printf(_("Attempt %u"), index + 1);
    g_autofree char *outcome = run ? skrov_describe_outcome(&run->end)
                                   : g_strdup(skrov_recording_status_describe(g_array_index(
                                         people->statuses, SkrovRecordingStatus, index)));
    GtkWidget *row = GTK_WIDGET(skrov_row_new(name, outcome));
    gtk_widget_set_tooltip_text(row, _("Watch this flight"));
    skrov_widget_set_class(row, "dim-label", !run);
    skrov_widget_set_action(
        row, flier == SKROV_FLIER_DESIGNER ? "win.watch-attempt" : "win.watch-tester",
        (int32_t)index);
    skrov_list_append(box, row);
}

static void list(GtkListBox *box, const SkrovPeople *people, SkrovFlier flier)
{
    skrov_list_clear(box);
    if (!people)
        return;
    guint runs = people->results.runs->len;
    guint listed = 0;
    for (guint i = people->recordings->len; i-- > 0 && listed < MOST_LISTED;) {
        SkrovRecordingStatus status = g_array_index(people->statuses, SkrovRecordingStatus, i);

        add_flight(box, people, i,
                   status == SKROV_RECORDING_COUNTS ? people->results.runs->pdata[--runs] : NULL,
                   flier);
        listed++;
    }
}

static char *summarise(const SkrovPeople *people)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, _("Landings: %u of %u"), people->results.landed,
                    people->results.runs->len);
    g_autofree char *likeness = skrov_pilot_describe(people->pilot);
    if (people->has_pilot)
        g_string_append_printf(text, "\n%s", likeness);
    if (people->flagged > 0)
        g_string_append_printf(g_string_append_c(text, '\n'), _("Left out as outdated: %u"),
                               people->flagged);
    if (people->skipped > 0)
        g_string_append_printf(g_string_append_c(text, '\n'), _("Made on other levels: %u"),
                               people->skipped);
    return g_string_free(text, FALSE);
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovFlightList *self = SKROV_FLIGHT_LIST(panel);
    SkrovPlaytestStatus status =
        skrov_playtest_runner_get_status(skrov_session_get_playtest_runner(session));
    const SkrovPeople *own = status.people[SKROV_FLIER_DESIGNER];
    const SkrovPeople *testers = status.people[SKROV_FLIER_TESTERS];
    skrov_label_take(self->own_summary,
                     own ? summarise(own)
                         : g_strdup(_("Your flights are listed here until the level is closed.")));
    bool are_coming = skrov_playtest_runner_get_recordings(
                          skrov_session_get_playtest_runner(session), SKROV_FLIER_TESTERS)
                              ->len > 0 &&
                      status.working;
    const char *none =
        are_coming
            ? _("The flights are loaded, and are listed once the pilots have flown.")
            : _("Paste or load the flights that testers send you, or drop them on the window.");
    skrov_label_take(self->testers_summary, testers ? summarise(testers) : g_strdup(none));
    list(self->own, own, SKROV_FLIER_DESIGNER);
    list(self->testers, testers, SKROV_FLIER_TESTERS);
}

static void skrov_flight_list_class_init(SkrovFlightListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    panel_class->session_properties = "playtest";
    panel_class->refresh = refresh;
    panel_class->idle_while_hidden = true;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("pages/flight-list"));
    gtk_widget_class_bind_template_child(widget_class, SkrovFlightList, own_summary);
    gtk_widget_class_bind_template_child(widget_class, SkrovFlightList, testers_summary);
    gtk_widget_class_bind_template_child(widget_class, SkrovFlightList, own);
    gtk_widget_class_bind_template_child(widget_class, SkrovFlightList, testers);
}

static void skrov_flight_list_init(SkrovFlightList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
