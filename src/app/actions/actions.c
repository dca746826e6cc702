#include "actions.h"

struct _SkrovActions {
    GObject parent;
    SkrovSession *session;
    GActionMap *map;
    GtkWindow *window;
    GSettings *preferences;
    GQueue deferred; /* Deferred */
    guint timer;
};

G_DEFINE_FINAL_TYPE(SkrovActions, skrov_actions, G_TYPE_OBJECT)

typedef struct {
    const GActionEntry *entry;
    GVariant *parameter;
} Deferred;

static void deferred_free(gpointer data)
{
    g_clear_pointer(&((Deferred *)data)->parameter, g_variant_unref);
    g_free(data);
}

static void drop_deferred(SkrovActions *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_queue_clear_full(&self->deferred, deferred_free);
}

SkrovActions *skrov_actions_new(SkrovSession *session, GActionMap *map, GtkWindow *window,
                                GSettings *preferences)
{
    SkrovActions *self = g_object_new(SKROV_TYPE_ACTIONS, NULL);
    self->session = g_object_ref(session);
    g_signal_connect_object(session, "closed", G_CALLBACK(drop_deferred), self, G_CONNECT_SWAPPED);
    self->map = map;
    self->window = window;
    self->preferences = g_object_ref(preferences);
    return self;
}

SkrovSession *skrov_actions_get_session(SkrovActions *self)
{
    return self->session;
}

GActionMap *skrov_actions_get_map(SkrovActions *self)
{
    return self->map;
}

GtkWindow *skrov_actions_get_window(SkrovActions *self)
{
    return self->window;
}

GSettings *skrov_actions_get_preferences(SkrovActions *self)
{
    return self->preferences;
}

SkrovDocument *skrov_actions_get_document(SkrovActions *self)
{
    return skrov_session_get_document(self->session);
}

SkrovEditor *skrov_actions_get_editor(SkrovActions *self)
{
    return skrov_session_get_editor(self->session);
}

SkrovView *skrov_actions_get_view(SkrovActions *self)
{
    return skrov_session_get_view(self->session);
}

SkrovFileSync *skrov_actions_get_file_sync(SkrovActions *self)
{
    return skrov_session_get_file_sync(self->session);
}

SkrovFlightController *skrov_actions_get_flight_controller(SkrovActions *self)
{
    return skrov_session_get_flight_controller(self->session);
}

static gboolean run_deferred(gpointer data)
{
    g_autoptr(SkrovActions) self = g_object_ref(data);
    while (self->timer && self->deferred.length > 0 &&
           !skrov_session_has_pending_edit(self->session)) {
        Deferred *next = g_queue_pop_head(&self->deferred);
        GAction *action = g_action_map_lookup_action(self->map, next->entry->name);
        if (g_action_get_enabled(action))
            next->entry->activate(G_SIMPLE_ACTION(action), next->parameter, self);
        deferred_free(next);
    }
    if (self->deferred.length == 0)
        g_clear_handle_id(&self->timer, g_source_remove);
    return G_SOURCE_CONTINUE;
}

static void on_activate(GSimpleAction *action, GVariant *parameter, SkrovActions *self)
{
    const guint milliseconds = 10;
    const GActionEntry *entry = g_object_get_data(G_OBJECT(action), "skrov-entry");
    if (self->deferred.length == 0 && !skrov_session_has_pending_edit(self->session)) {
        entry->activate(action, parameter, self);
        return;
    }
    Deferred *deferred = g_new(Deferred, 1);
    *deferred = (Deferred){entry, parameter ? g_variant_ref(parameter) : NULL};
    g_queue_push_tail(&self->deferred, deferred);
    if (!self->timer)
        self->timer = g_timeout_add(milliseconds, run_deferred, self);
}

void skrov_actions_add(SkrovActions *self, const GActionEntry *entries, size_t count)
{
    for (const GActionEntry *entry = entries; entry < entries + count; entry++) {
        GActionEntry unconnected = {entry->name, NULL, entry->parameter_type, entry->state};
        g_action_map_add_action_entries(self->map, &unconnected, 1, NULL);
        GObject *action = G_OBJECT(g_action_map_lookup_action(self->map, entry->name));
        g_object_set_data(action, "skrov-entry", (gpointer)entry);
        g_signal_connect(action, "activate", G_CALLBACK(on_activate), self);
    }
}

static GSimpleAction *find(SkrovActions *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(self->map, name));
}

void skrov_actions_enable(SkrovActions *self, const char *names, bool enabled)
{
    g_auto(GStrv) list = g_strsplit(names, " ", -1);
    for (char **name = list; *name; name++)
        g_simple_action_set_enabled(find(self, *name), enabled);
}

void skrov_actions_set_state(SkrovActions *self, const char *name, GVariant *state)
{
    g_simple_action_set_state(find(self, name), state);
}

void skrov_actions_activate(SkrovActions *self, const char *name, GVariant *parameter)
{
    g_action_activate(G_ACTION(find(self, name)), parameter);
}

void skrov_actions_focus_canvas(SkrovActions *self)
{
    skrov_actions_activate(self, "focus-canvas", NULL);
}

void skrov_actions_ask(SkrovActions *self, SkrovQuestion question)
{
    question.owner = self;
    skrov_ask(self->window, &question);
}

char *skrov_actions_dup_neighbour(SkrovActions *self)
{
    const SkrovDiskState *disk = skrov_document_get_disk_state(skrov_actions_get_document(self));
    g_auto(GStrv) recent = g_settings_get_strv(self->preferences, "recent-files");
    if (disk)
        return g_strdup(disk->path);
    return *recent ? skrov_path_from_uri(*recent) : NULL;
}

void skrov_actions_choose_file(SkrovActions *self, SkrovFileQuestion question)
{
    g_autofree char *neighbour = skrov_actions_dup_neighbour(self);
    g_autofree char *stem =
        skrov_level_file_dup_stem(skrov_document_get_title(skrov_actions_get_document(self)));
    question.owner = self;
    question.neighbour = neighbour;
    question.stem = stem;
    skrov_choose_file(self->window, &question);
}

void skrov_actions_report(SkrovActions *self, const char *heading, const GError *error)
{
    skrov_report(self->window, heading, error);
}

static void skrov_actions_finalize(GObject *object)
{
    SkrovActions *self = SKROV_ACTIONS(object);
    drop_deferred(self);
    g_object_unref(self->session);
    g_object_unref(self->preferences);
    G_OBJECT_CLASS(skrov_actions_parent_class)->finalize(object);
}

static void skrov_actions_class_init(SkrovActionsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = skrov_actions_finalize;
}

static void skrov_actions_init(SkrovActions *self)
{
}
