/* The tools, the swatches, and under them all that changes with the tool in hand. */
#include "edit/tool.h"
#include "flight/probe-room.h"
#include "panels.h"

enum {
    TOOLS_IN_A_ROW = 6
};

struct _SkrovToolbox {
    SkrovPanel parent;
    GtkGrid *tools;
    GtkBox *options;
    GtkLabel *tool_name, *touching;
    GtkWidget *selection_part, *probe_part;
    GtkWidget *controls[SKROV_N_OPTIONS], *rows[SKROV_N_OPTIONS];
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

static GtkWidget *new_choice(const SkrovOptionInfo *info)
{
    GtkStringList *labels = gtk_string_list_new(NULL);
    for (const char *const *label = info->choices; *label; label++)
        gtk_string_list_append(labels, _(*label));
    GtkWidget *list = gtk_drop_down_new(G_LIST_MODEL(labels), NULL);
    skrov_drop_down_make_narrow(GTK_DROP_DOWN(list));
    gtk_accessible_update_property(GTK_ACCESSIBLE(list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _(info->label), -1);
    return list;
}

static void add_option(SkrovToolbox *self, SkrovOption option)
{
    const SkrovOptionInfo *info = &skrov_options[option];
    GtkWidget *control;
    if (info->type == SKROV_OPTION_TYPE_SWITCH) {
        control = g_object_new(GTK_TYPE_CHECK_BUTTON, "child",
                               skrov_label_new(_(info->label), NULL), NULL);
        self->rows[option] = control;
    } else if (info->type == SKROV_OPTION_TYPE_CHOICE) {
        control = self->rows[option] = new_choice(info);
    } else {
        control = GTK_WIDGET(skrov_number_field_new(
            gtk_adjustment_new(info->initial, info->min, info->max, 1, 10, 0)));
        self->rows[option] = skrov_labelled_row_new(_(info->label), control);
    }
    gtk_widget_set_tooltip_text(control, _(info->help));
    gtk_box_append(self->options, self->rows[option]);
    self->controls[option] = control;
}

static void bind_controls(SkrovPanel *panel, SkrovSession *session)
{
    static const char *const properties[] = {[SKROV_OPTION_TYPE_NUMBER] = "value",
                                             [SKROV_OPTION_TYPE_SWITCH] = "active",
                                             [SKROV_OPTION_TYPE_CHOICE] = "selected"};
    SkrovToolbox *self = SKROV_TOOLBOX(panel);
    for (SkrovOption option = 0; option < SKROV_N_OPTIONS; option++) {
        const SkrovOptionInfo *info = &skrov_options[option];
        g_object_bind_property(skrov_session_get_editor(session), info->id, self->controls[option],
                               properties[info->type], SKROV_BIND_BOTH_WAYS);
    }
}

static char *describe_probe(SkrovSession *session, SkrovProbePose pose)
{
    g_autoptr(SkrovProbe) probe = skrov_probe_new(skrov_session_get_scene(session), pose.position,
                                                  skrov_radians(pose.degrees));
    SkrovProbeRoom room = skrov_probe_measure(probe, skrov_session_get_scene(session), NULL);
    return skrov_probe_describe(probe, &room, pose.degrees);
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovToolbox *self = SKROV_TOOLBOX(panel);
    const SkrovEditor *editor = skrov_session_get_editor(session);
    const SkrovTool *tool = skrov_editor_get_acting_tool(editor);
    bool probes = tool->subject == SKROV_SUBJECT_PROBE && editor->has_probe;
    skrov_label_printf(self->tool_name, "%s", _(tool->label));
    gtk_widget_set_visible(self->selection_part, tool->subject == SKROV_SUBJECT_SELECTION);
    gtk_widget_set_visible(self->probe_part, probes);
    skrov_label_take(self->touching, probes ? describe_probe(session, editor->probe) : NULL);
    g_autofree char *into = skrov_keymap_expand(
        skrov_session_get_keymap(session), _("What the tool may paint over ({win.paint-into}). Air "
                                             "includes water; pads are neither air nor rock."));
    gtk_widget_set_tooltip_text(self->controls[SKROV_OPTION_INTO], into);
    for (SkrovOption option = 0; option < SKROV_N_OPTIONS; option++)
        gtk_widget_set_visible(self->rows[option], (tool->options >> option & 1) != 0);
}

static void skrov_toolbox_class_init(SkrovToolboxClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);

    panel_class->session_properties = "undo-label";
    panel_class->editor_properties = "tool swatch probe";
    panel_class->bind = bind_controls;
    panel_class->refresh = refresh;

    gtk_widget_class_set_template_from_resource(widget_class, SKROV_UI("panels/toolbox"));
    gtk_widget_class_bind_template_child(widget_class, SkrovToolbox, tools);
    gtk_widget_class_bind_template_child(widget_class, SkrovToolbox, options);
    gtk_widget_class_bind_template_child(widget_class, SkrovToolbox, tool_name);
    gtk_widget_class_bind_template_child(widget_class, SkrovToolbox, touching);
    gtk_widget_class_bind_template_child(widget_class, SkrovToolbox, selection_part);
    gtk_widget_class_bind_template_child(widget_class, SkrovToolbox, probe_part);
}

static void skrov_toolbox_init(SkrovToolbox *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    add_tools(self);
    for (SkrovOption option = 0; option < SKROV_N_OPTIONS; option++)
        add_option(self, option);
}
