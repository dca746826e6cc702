#pragma once

#include <stdbool.h>

/* Gives an open file the owner, the mode, the access control list and the extended attributes of
 * the file at `path`, as far as the user and the file system allow. False, with errno set, only if
 * it would end up open to people that the old one was closed to. */
bool skrov_permissions_copy(const char *path, int descriptor);
