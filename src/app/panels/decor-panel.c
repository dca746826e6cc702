/* The text of the chosen sign, and a button that deletes the chosen sign or zone. */
#include "edit/decor.h"
#include "panels.h"
#include "text-field.h"

struct _SkrovDecorPanel {
    SkrovPanel parent;
    SkrovTextField *text;
    GtkWidget *remove;
    GtkLabel *hint;
};

G_DEFINE_FINAL_TYPE(SkrovDecorPanel, skrov_decor_panel, SKROV_TYPE_PANEL)

static bool set_text(SkrovEditor *editor, const char *text, guint nth, GError **error)
{
    return skrov_editor_set_sign_text(editor, text, error);
}

static const char *find_hint(const SkrovEditor *editor)
{
    const SkrovLevel *level = skrov_editor_get_level(editor);
    if (!skrov_level_is_dressed(level))
        return _("This shows once the level has a theme. Choose one on the Look page.");
    return editor->tool == &skrov_tool_zone && level->settings->look.is_first_edition
               ? _("This shows once the level has the new look. Choose it on the Look page.")
               : NULL;
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovDecorPanel *self = SKROV_DECOR_PANEL(panel);
    SkrovEditor *editor = skrov_session_get_editor(session);
    const SkrovSign *sign = skrov_editor_get_sign(editor);
    skrov_text_field_show(self->text, sign ? sign->text : NULL);
    gtk_widget_set_visible(GTK_WIDGET(self->text), sign != NULL);
    gtk_widget_set_visible(self->remove, sign || skrov_editor_get_zone(editor));
    gtk_widget_set_visible(GTK_WIDGET(self),
                           editor->tool == &skrov_tool_sign || editor->tool == &skrov_tool_zone);
    skrov_label_take(self->hint, g_strdup(find_hint(editor)));
    if (skrov_editor_take_new_sign(editor))
        gtk_widget_grab_focus(GTK_WIDGET(self->text));
}

static void skrov_decor_panel_class_init(SkrovDecorPanelClass *class)
{
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    panel_class->session_properties = "settings";
    panel_class->editor_properties = "tool art in-gesture";
    panel_class->refresh = refresh;
}

static void skrov_decor_panel_init(SkrovDecorPanel *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
    self->text = skrov_text_field_new(_("Text"), _("What the sign says"), set_text, 0);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->text));
    self->remove = g_object_new(GTK_TYPE_BUTTON, "label", _("Delete"), "tooltip-text",
                                _("Remove it from the level"), "action-name", "win.delete", NULL);
    gtk_box_append(GTK_BOX(self), self->remove);
    self->hint = GTK_LABEL(skrov_label_new(NULL, "dim-label"));
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->hint));
}
