#include "panel.h"

typedef struct {
    SkrovSession *session;
} SkrovPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(SkrovPanel, skrov_panel, GTK_TYPE_BOX)

enum {
    PROP_SESSION = 1
};

static SkrovPanelPrivate *get_private(gpointer panel)
{
    return skrov_panel_get_instance_private(SKROV_PANEL(panel));
}

SkrovSession *skrov_panel_get_session(gpointer panel)
{
    return get_private(panel)->session;
}

void skrov_panel_refresh(gpointer panel)
{
    SkrovSession *session = skrov_panel_get_session(panel);
    if (session && SKROV_PANEL_GET_CLASS(panel)->refresh)
        SKROV_PANEL_GET_CLASS(panel)->refresh(panel, session);
}

char *skrov_panel_expand(gpointer panel, const char *text)
{
    return skrov_keymap_expand(skrov_session_get_keymap(skrov_panel_get_session(panel)), text);
}

static void on_changed(gpointer panel)
{
    if (!SKROV_PANEL_GET_CLASS(panel)->idle_while_hidden || gtk_widget_get_mapped(panel))
        skrov_panel_refresh(panel);
}

static void watch(SkrovPanel *self, gpointer object, const char *properties)
{
    if (properties)
        skrov_object_watch(object, properties, on_changed, self);
}

static void skrov_panel_set_property(GObject *object, guint id, const GValue *value,
                                     GParamSpec *spec)
{
    SkrovPanel *self = SKROV_PANEL(object);
    const SkrovPanelClass *class = SKROV_PANEL_GET_CLASS(self);
    SkrovSession *session = g_value_dup_object(value);
    if (!session)
        return;
    get_private(self)->session = session;
    watch(self, session, class->session_properties);
    watch(self, skrov_session_get_editor(session), class->editor_properties);
    watch(self, skrov_session_get_view(session), class->view_properties);
    watch(self, skrov_session_get_keymap(session), "bindings layout");
    if (class->bind)
        class->bind(self, session);
    on_changed(self);
}

static void skrov_panel_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_object(value, skrov_panel_get_session(object));
}

static void skrov_panel_map(GtkWidget *widget)
{
    if (SKROV_PANEL_GET_CLASS(widget)->idle_while_hidden)
        skrov_panel_refresh(widget);
    GTK_WIDGET_CLASS(skrov_panel_parent_class)->map(widget);
}

static void skrov_panel_dispose(GObject *object)
{
    g_clear_object(&get_private(object)->session);
    G_OBJECT_CLASS(skrov_panel_parent_class)->dispose(object);
}

static void skrov_panel_class_init(SkrovPanelClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = skrov_panel_get_property;
    object_class->set_property = skrov_panel_set_property;
    object_class->dispose = skrov_panel_dispose;
    GTK_WIDGET_CLASS(class)->map = skrov_panel_map;
    g_type_ensure(SKROV_TYPE_NUMBER_ROW);
    g_type_ensure(SKROV_TYPE_SWITCH_ROW);
    g_object_class_install_property(
        object_class, PROP_SESSION,
        g_param_spec_object("session", NULL, NULL, SKROV_TYPE_SESSION,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void skrov_panel_init(SkrovPanel *self)
{
}
