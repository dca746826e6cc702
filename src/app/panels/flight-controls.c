/* The table of the keys that fly, and of a gamepad's buttons if one is plugged in. */
#include "panels.h"

struct _SkrovFlightControls {
    SkrovPanel parent;
    GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE(SkrovFlightControls, skrov_flight_controls, SKROV_TYPE_PANEL)

static const struct {
    const char *command;
    const char *label, *drift_label; /* NULL for a row that those rules have no use for */
    const char *button, *drift_button;
} rows[] = {
    {"steer.up", N_("Thrust"), N_("Thrust up"), N_("A or RT"), N_("Stick ↑")},
    {"steer.left", N_("Turn left"), N_("Thrust left"), N_("Stick ←")},
    {"steer.right", N_("Turn right"), N_("Thrust right"), N_("Stick →")},
    {"steer.down", NULL, N_("Thrust down"), N_("Stick ↓")},
    {"win.pause", N_("Pause"), N_("Pause"), "Start"},
    {"win.step(-1)", N_("Rewind"), N_("Rewind"), "LB"},
    {"win.restart", N_("Restart"), N_("Restart"), "Y"},
    {"win.escape", N_("Edit"), N_("Edit")},
};

static void add_cell(SkrovFlightControls *self, SkrovPoint cell, const char *text,
                     const char *css_class)
{
    if (!text)
        return;
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "halign", GTK_ALIGN_START, NULL);
    if (css_class)
        gtk_widget_add_css_class(label, css_class);
    gtk_grid_attach(self->grid, label, cell.x, cell.y, 1, 1);
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovFlightControls *self = SKROV_FLIGHT_CONTROLS(panel);
    bool drifts =
        skrov_session_get_level(session)->settings->rules.steering == SKROV_STEERING_DRIFT;
    bool has_gamepad = skrov_session_has_gamepad(session);
    skrov_grid_clear(self->grid);
    if (has_gamepad) {
        add_cell(self, (SkrovPoint){1, -1}, _("Keyboard"), "caption");
        add_cell(self, (SkrovPoint){2, -1}, _("Gamepad"), "caption");
    }
    for (int32_t i = 0; i < (int32_t)G_N_ELEMENTS(rows); i++) {
        const char *label = drifts ? rows[i].drift_label : rows[i].label;
        const char *button = drifts && rows[i].drift_button ? rows[i].drift_button : rows[i].button;
        if (!label)
            continue;
        g_autofree char *keys = skrov_keymap_dup_labels(skrov_session_get_keymap(session),
                                                        skrov_command_find(rows[i].command));
        add_cell(self, (SkrovPoint){0, i}, _(label), NULL);
        add_cell(self, (SkrovPoint){1, i}, keys, "keycap");
        add_cell(self, (SkrovPoint){2, i}, has_gamepad && button ? _(button) : NULL, "keycap");
    }
}

static void skrov_flight_controls_class_init(SkrovFlightControlsClass *class)
{
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    panel_class->session_properties = "settings gamepad";
    panel_class->refresh = refresh;
    panel_class->idle_while_hidden = true;
}

static void skrov_flight_controls_init(SkrovFlightControls *self)
{
    self->grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 14, NULL);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->grid));
}
