/* A text of the document, which takes effect as it is typed, so that none is lost to a save or to
 * choosing something else. All that is typed in one visit is one undo step. */
#pragma once

#include "panel.h"

#define SKROV_TYPE_TEXT_FIELD (skrov_text_field_get_type())
G_DECLARE_FINAL_TYPE(SkrovTextField, skrov_text_field, SKROV, TEXT_FIELD, GtkEntry)

/* Makes the edit. If it fails, the text from before the visit is put back in the document, and the
 * designer is told why on leaving the field. */
typedef bool (*SkrovTextFunc)(SkrovEditor *editor, const char *text, guint nth, GError **error);

/* It must be put into a SkrovPanel. */
SkrovTextField *skrov_text_field_new(const char *name, const char *tooltip, SkrovTextFunc apply,
                                     guint nth);

/* Leaves alone the text that has just been typed. */
void skrov_text_field_show(SkrovTextField *self, const char *text_or_null);
