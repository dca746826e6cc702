#include "text-field.h"

struct _SkrovTextField {
    GtkEntry parent;
    SkrovTextFunc apply;
    guint nth;
    char *before, *taken; /* the document's text when the visit began, and now */
    GError *refusal;
    bool is_busy; /* showing, or making its own edit */
};

G_DEFINE_FINAL_TYPE(SkrovTextField, skrov_text_field, GTK_TYPE_ENTRY)

static SkrovEditor *get_editor(SkrovTextField *self)
{
    GtkWidget *panel = gtk_widget_get_ancestor(GTK_WIDGET(self), SKROV_TYPE_PANEL);
    SkrovSession *session = panel ? skrov_panel_get_session(panel) : NULL;
    return session ? skrov_session_get_editor(session) : NULL;
}

static void set_text(char **slot, const char *text)
{
    g_autofree char *old G_GNUC_UNUSED = *slot;
    *slot = g_strdup(text);
}

void skrov_text_field_show(SkrovTextField *self, const char *text_or_null)
{
    if (self->is_busy)
        return;
    set_text(&self->taken, text_or_null ? text_or_null : "");
    set_text(&self->before, self->taken);
    g_clear_error(&self->refusal);
    gtk_widget_remove_css_class(GTK_WIDGET(self), "error");
    self->is_busy = true;
    if (!g_str_equal(self->taken, gtk_editable_get_text(GTK_EDITABLE(self))))
        gtk_editable_set_text(GTK_EDITABLE(self), self->taken);
    self->is_busy = false;
}

static void on_changed(SkrovTextField *self)
{
    SkrovEditor *editor = get_editor(self);
    if (self->is_busy || !editor)
        return;
    self->is_busy = true;
    g_clear_error(&self->refusal);
    skrov_document_continue_run(editor->document, !g_str_equal(self->before, self->taken));
    const char *typed = gtk_editable_get_text(GTK_EDITABLE(self));
    if (self->apply(editor, typed, self->nth, &self->refusal))
        set_text(&self->taken, typed);
    else if (self->apply(editor, self->before, self->nth, NULL))
        set_text(&self->taken, self->before);
    skrov_widget_set_class(GTK_WIDGET(self), "error", self->refusal);
    self->is_busy = false;
}

static void end_visit(SkrovTextField *self)
{
    if (self->refusal && get_editor(self))
        skrov_editor_refuse(get_editor(self), self->refusal);
    skrov_text_field_show(self, self->taken);
}

static void on_activate(SkrovTextField *self)
{
    end_visit(self);
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-canvas", NULL);
}

SkrovTextField *skrov_text_field_new(const char *name, const char *tooltip, SkrovTextFunc apply,
                                     guint nth)
{
    /* Undoing is the document's. */
    SkrovTextField *self = g_object_new(SKROV_TYPE_TEXT_FIELD, "tooltip-text", tooltip,
                                        "width-chars", 4, "max-width-chars", 4, "hexpand", TRUE,
                                        "valign", GTK_ALIGN_CENTER, "enable-undo", FALSE, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    self->apply = apply;
    self->nth = nth;
    return self;
}

static void skrov_text_field_finalize(GObject *object)
{
    SkrovTextField *self = SKROV_TEXT_FIELD(object);
    g_free(self->before);
    g_free(self->taken);
    g_clear_error(&self->refusal);
    G_OBJECT_CLASS(skrov_text_field_parent_class)->finalize(object);
}

static void skrov_text_field_class_init(SkrovTextFieldClass *class)
{
    G_OBJECT_CLASS(class)->finalize = skrov_text_field_finalize;
}

static void skrov_text_field_init(SkrovTextField *self)
{
    skrov_text_field_show(self, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(end_visit), self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
    g_signal_connect(self, "changed", G_CALLBACK(on_changed), NULL);
    g_signal_connect(self, "activate", G_CALLBACK(on_activate), NULL);
}
