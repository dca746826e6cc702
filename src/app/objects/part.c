#include "parts.h"

#include "app/forms/field-list.h"
#include "edit/mission/properties.h"

typedef struct {
    bool is_showing;
} SkrovObjectPartPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(SkrovObjectPart, skrov_object_part, SKROV_TYPE_PANEL)

SkrovEditor *skrov_object_part_get_editor(gpointer part)
{
    const SkrovObjectPartPrivate *private = skrov_object_part_get_instance_private(part);
    SkrovSession *session = skrov_panel_get_session(part);
    return session && !private->is_showing ? skrov_session_get_editor(session) : NULL;
}

void skrov_object_part_set_number(gpointer part, const SkrovField *field, double value)
{
    SkrovEditor *editor = skrov_object_part_get_editor(part);
    if (editor)
        skrov_objects_set_number(editor, field, value);
}

static void refresh(SkrovPanel *panel, SkrovSession *session)
{
    SkrovObjectPart *self = SKROV_OBJECT_PART(panel);
    SkrovObjectPartPrivate *private = skrov_object_part_get_instance_private(self);
    const SkrovObjectPartClass *class = SKROV_OBJECT_PART_GET_CLASS(self);
    const SkrovEditor *editor = skrov_session_get_editor(session);
    const SkrovLevelObject *object = skrov_objects_get_current(editor);
    if (private->is_showing || !(object || class->needs_none))
        return;
    private->is_showing = true;
    class->show(self, editor, object);
    private->is_showing = false;
}

static void skrov_object_part_class_init(SkrovObjectPartClass *class)
{
    SkrovPanelClass *panel_class = SKROV_PANEL_CLASS(class);
    panel_class->session_properties = "settings";
    panel_class->editor_properties = "chosen-objects";
    panel_class->refresh = refresh;
    panel_class->idle_while_hidden = true;
    g_type_ensure(SKROV_TYPE_FIELD_LIST);
}

static void skrov_object_part_init(SkrovObjectPart *self)
{
    g_object_set(self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);
}
