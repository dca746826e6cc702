/* Editing a level's signs and zones. One of them may be chosen while its tool is in hand, and the
 * editor notifies "art" when that changes. */
#pragma once

#include "tool.h"

/* NULL unless one is chosen. Good until the next change. */
const SkrovSign *skrov_editor_get_sign(const SkrovEditor *editor);
const SkrovZone *skrov_editor_get_zone(const SkrovEditor *editor);

/* Whether a sign has been made since this was last asked, and so wants its text typed. */
bool skrov_editor_take_new_sign(SkrovEditor *editor);

/* Of the chosen sign. Fails if the text is too long. */
bool skrov_editor_set_sign_text(SkrovEditor *editor, const char *text, GError **error);
