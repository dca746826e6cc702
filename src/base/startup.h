#pragma once

/* What both programs do first: take up the user's language, and let a write past the file size
 * limit fail like any other instead of ending the process. */
void skrov_startup(void);

/* A folder of the build tree, such as "po", if the program runs from one. Otherwise NULL. */
char *skrov_find_in_build_tree(const char *folder);
