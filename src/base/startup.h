#pragma once

/* What both programs do first: prepare the process, and take up the user's language. */
void skrov_startup(void);

/* A file or folder that comes with Skrov. `built` is its place in a build tree, such as "po", and
 * `installed` the place that it was configured to be installed in. */
char *skrov_find_data(const char *built, const char *installed);
