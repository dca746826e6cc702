#include "panel.h"

#include "panels.h"

typedef struct {
    SkrovSession *session;
    bool refreshing;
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

SkrovSession *skrov_panel_get_session_if_used(gpointer panel)
{
    const SkrovPanelPrivate *private = get_private(panel);
    bool being_set =
        !private->session || private->refreshing || skrov_session_is_telling(private->session);
    return being_set ? NULL : private->session;
}

void skrov_panel_refresh(gpointer panel)
{
    SkrovPanelPrivate *private = get_private(panel);
    if (private->refreshing || !private->session)
        return;
    private->refreshing = true;
    SKROV_PANEL_GET_CLASS(panel)->refresh(panel, private->session);
    private->refreshing = false;
}

static void hear(gpointer panel, SkrovNews news)
{
    if (!SKROV_PANEL_GET_CLASS(panel)->sleeps_hidden || gtk_widget_get_mapped(panel))
        skrov_panel_refresh(panel);
}

void skrov_panel_set_session(gpointer panel, SkrovSession *session)
{
    get_private(panel)->session = g_object_ref(session);
    skrov_session_observe(session, SKROV_PANEL_GET_CLASS(panel)->interests, hear, panel);
}

static void skrov_panel_set_property(GObject *object, guint id, const GValue *value,
                                     GParamSpec *spec)
{
    skrov_panel_set_session(object, g_value_get_object(value));
}

static void skrov_panel_map(GtkWidget *widget)
{
    if (SKROV_PANEL_GET_CLASS(widget)->sleeps_hidden)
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
    object_class->set_property = skrov_panel_set_property;
    object_class->dispose = skrov_panel_dispose;
    GTK_WIDGET_CLASS(class)->map = skrov_panel_map;
    g_object_class_install_property(object_class, PROP_SESSION,
                                    g_param_spec_object("session", NULL, NULL, SKROV_TYPE_SESSION,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void skrov_panel_init(SkrovPanel *self)
{
}

void skrov_panels_ensure_types(void)
{
    g_type_ensure(skrov_banner_get_type());
    g_type_ensure(skrov_checks_page_get_type());
    g_type_ensure(skrov_flight_bar_get_type());
    g_type_ensure(skrov_flight_page_get_type());
    g_type_ensure(skrov_gauges_get_type());
    g_type_ensure(skrov_inspector_get_type());
    g_type_ensure(skrov_minimap_get_type());
    g_type_ensure(skrov_objects_page_get_type());
    g_type_ensure(skrov_rules_page_get_type());
    g_type_ensure(skrov_ship_page_get_type());
    g_type_ensure(skrov_status_bar_get_type());
    g_type_ensure(skrov_toolbox_get_type());
}
