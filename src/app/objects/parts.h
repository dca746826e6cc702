/* The parts of the Objects page. */
#pragma once

#include "app/panels/panel.h"
#include "edit/objects.h"

/* Of a SkrovPanel that follows the settings and the chosen objects. The page shows it only while it
 * has something to say. */
#define SKROV_TYPE_OBJECT_PART (skrov_object_part_get_type())
G_DECLARE_DERIVABLE_TYPE(SkrovObjectPart, skrov_object_part, SKROV, OBJECT_PART, SkrovPanel)

struct _SkrovObjectPartClass {
    SkrovPanelClass parent;
    /* `object` is the one that was chosen last. With none, this is called only if `needs_none`. */
    void (*show)(SkrovObjectPart *part, const SkrovEditor *editor, const SkrovLevelObject *object);
    bool needs_none;
};

/* The editor, for a control's handler. NULL while the controls are only being brought up to date.
 */
SkrovEditor *skrov_object_part_get_editor(gpointer part);

/* A handler for a SkrovFieldList's "edited", to connect swapped. */
void skrov_object_part_set_number(gpointer part, const SkrovField *field, double value);

G_DECLARE_FINAL_TYPE(SkrovBodyForm, skrov_body_form, SKROV, BODY_FORM, SkrovObjectPart)
G_DECLARE_FINAL_TYPE(SkrovLinkList, skrov_link_list, SKROV, LINK_LIST, SkrovObjectPart)
G_DECLARE_FINAL_TYPE(SkrovObjectList, skrov_object_list, SKROV, OBJECT_LIST, SkrovObjectPart)
G_DECLARE_FINAL_TYPE(SkrovOwnForm, skrov_own_form, SKROV, OWN_FORM, SkrovObjectPart)
G_DECLARE_FINAL_TYPE(SkrovPathForm, skrov_path_form, SKROV, PATH_FORM, SkrovObjectPart)
G_DECLARE_FINAL_TYPE(SkrovRoleForm, skrov_role_form, SKROV, ROLE_FORM, SkrovObjectPart)
