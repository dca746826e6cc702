/* Content.mgcb, MonoGame's list of content. It is edited as bytes, so that all else in it stays. */
#pragma once

#include "base/error.h"

GString *skrov_content_list_load(const char *path, GError **error);
/* Appends a block like that of level01.png, unless the file is listed. */
void skrov_content_list_add(GString *list, const char *file);
void skrov_content_list_remove(GString *list, const char *file);
