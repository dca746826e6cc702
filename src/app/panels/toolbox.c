/* The tools and their options, made from the editor's tables. */
#include "edit/tool.h"
#include "panels.h"

enum {
    TOOLS_IN_A_ROW = 6
};

struct _SkrovToolbox {
    SkrovPanel parent;
    GtkGrid *tools, *options;
    GtkLabel *tool_name, *tool_help;
    GtkWidget *art, *palette;
    GtkBox *selection_buttons;
    GtkWidget *controls[SKROV_N_OPTIONS];
};

G_DEFINE_FINAL_TYPE(SkrovToolbox, skrov_toolbox, SKROV_TYPE_PANEL)

static void add_tools(SkrovToolbox *self)
{
    for (int32_t i = 0; skrov_tools[i]; i++) {
        const SkrovTool *tool = skrov_tools[i];
        g_autofree char *icon = g_strdup_printf("skrov-%s-symbolic", tool->id);
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "tooltip-text",
                                         _(tool->label), "has-frame", FALSE, NULL);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", tool->id);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.tool");
        gtk_grid_attach(self->tools, button, i % TOOLS_IN_A_ROW, i / TOOLS_IN_A_ROW, 1, 1);
    }
}

static void add_option(SkrovToolbox *self, SkrovOption option)
{
    const SkrovOptionInfo *info = &skrov_options[option];
    GtkWidget *control;
    if (info->type == SKROV_OPTION_TYPE_SWITCH) {
        control = gtk_check_button_new();
        gtk_widget_set_hexpand(control, TRUE);
        gtk_check_button_set_child(GTK_CHECK_BUTTON(control),
                                   skrov_label_new(_(info->label), NULL));
        gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                       _(info->label), -1);
        gtk_grid_attach(self->options, control, 0, (int)option, 2, 1);
    } else {
        control = gtk_spin_button_new_with_range(info->min, info->max, 1);
        gtk_spin_button_set_numeric(GTK_SPIN_BUTTON(control), TRUE);
        gtk_editable_set_width_chars(GTK_EDITABLE(control), 3);
        gtk_editable_set_max_width_chars(GTK_EDITABLE(control), 3);
        skrov_grid_add_row(self->options, (int32_t)option, _(info->label), control);
    }
    gtk_widget_set_tooltip_text(control, _(info->help));
    self->controls[option] = control;
}

static void bind_controls(SkrovPanel *panel, SkrovSession *session)
{
    SkrovToolbox *self = SKROV_TOOLBOX(panel);
    g_object_set(self->art, "session", session, NULL);
    g_object_set(self->palette, "session", session, NULL);
    for (SkrovOption option = 0; option < SKROV_N_OPTIONS; option++) {
        const SkrovOptionInfo *info = &skrov_options[option];
        g_object_bind_property(skrov_session_get_editor(session), info->id, self->controls[option],
                               info->type == SKROV_OPTION_TYPE_SWITCH ? "active" : "value",
                               SKROV_BIND_BOTH_WAYS);
    }
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovToolbox *self = SKROV_TOOLBOX(panel);
    const SkrovEditor *editor = skrov_session_get_editor(session);
    const SkrovTool *tool = skrov_editor_get_acting_tool(editor);
    bool selects = tool->subject == SKROV_SUBJECT_SELECTION;
    bool confined = !selects && tool->edits && skrov_selection_get(editor->selection);
    bool erases_art = tool == &skrov_tool_eraser && editor->art.target == SKROV_TARGET_ART;
    skrov_label_printf(self->tool_name, "%s", _(tool->label));
    skrov_label_take(
        self->tool_help,
        skrov_panel_expand(
            self, confined
                      ? _("Painting stays inside the selection. Press {win.escape} to deselect.")
                  : erases_art ? _("Drag to bring back the theme’s art, or a plain backdrop.")
                               : _(tool->help)));
    gtk_widget_set_visible(GTK_WIDGET(self->selection_buttons), selects);
    gtk_widget_set_visible(
        self->palette, tool != &skrov_tool_stamp &&
                           (editor->art.target != SKROV_TARGET_ART || tool->paints_only_terrain));

    for (SkrovOption option = 0; option < SKROV_N_OPTIONS; option++)
        gtk_widget_set_visible(self->controls[option], (tool->options >> option & 1) != 0);
}

static void skrov_toolbox_class_init(SkrovToolboxClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);

    panel_class->editor_properties = "tool swatch art selection";
    panel_class->bind = bind_controls;
    panel_class->refresh = refresh;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("panels/toolbox"));
    gtk_widget_class_bind_template_child(widget_class, SkrovToolbox, tools);
    gtk_widget_class_bind_template_child(widget_class, SkrovToolbox, options);
    gtk_widget_class_bind_template_child(widget_class, SkrovToolbox, tool_name);
    gtk_widget_class_bind_template_child(widget_class, SkrovToolbox, tool_help);
    gtk_widget_class_bind_template_child(widget_class, SkrovToolbox, palette);
    gtk_widget_class_bind_template_child(widget_class, SkrovToolbox, art);
    gtk_widget_class_bind_template_child(widget_class, SkrovToolbox, selection_buttons);
}

static void skrov_toolbox_init(SkrovToolbox *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    add_tools(self);
    for (SkrovOption option = 0; option < SKROV_N_OPTIONS; option++)
        add_option(self, option);
}
