/* The running program and its terminal, where the systems differ. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

/* Prepares the process, before it does anything else. */
void skrov_os_start(void);

/* The arguments that main() was given. On Windows they are read again, in UTF-8, and patterns such
 * as *.png are expanded, as a shell would have done. */
GStrv skrov_os_dup_arguments(char **argv);

/* The path of the running program; NULL if the system does not tell. */
char *skrov_os_dup_program_path(void);

/* Where a folder is now that was configured to lie at `configured`, below the prefix. On Windows
 * that is beside the program, wherever it has been unpacked. */
char *skrov_os_dup_installed_path(const char *configured);

/* Tells gettext where the translations are. */
void skrov_os_bind_text_domain(const char *domain, const char *folder);

/* From now on, messages are not translated and numbers have a decimal point. */
void skrov_os_drop_locale(void);

/* The character set that people read the output in; NULL for UTF-8. */
const char *skrov_os_get_output_charset(void);

/* Writes to stdout or stderr. A failure shows in the stream's error flag. */
void skrov_os_print(FILE *stream, const char *text);

/* Whether stderr is a terminal that can erase a line. */
bool skrov_os_can_show_status(void);

/* A source that is dispatched at Ctrl+C. While there is none, Ctrl+C ends the process. */
GSource *skrov_os_interrupt_source_new(void);

/* Calls `save` from the main loop when the process is told to end, as at a logout. It may be ended
 * as soon as that returns. */
typedef struct SkrovEndingWatch SkrovEndingWatch;
SkrovEndingWatch *skrov_ending_watch_new(GSourceFunc save, gpointer data);
void skrov_ending_watch_free(SkrovEndingWatch *watch);
