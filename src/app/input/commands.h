/* The window's commands with their names and keys. The menus, the key handling and the shortcuts
 * window are all made from this one table. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef enum {
    SKROV_TOPIC_FILES,
    SKROV_TOPIC_EDITING,
    SKROV_TOPIC_VIEW,
    SKROV_TOPIC_FLYING,
} SkrovTopic;

typedef struct {
    const char *action;       /* detailed, such as "win.step(1)" */
    const char *label;        /* to be translated */
    const char *accelerators; /* parted by spaces, the one to show first; may be NULL */
    SkrovTopic topic;
} SkrovCommand;

/* Ends with a row that has no action. */
extern const SkrovCommand skrov_commands[];
/* Likewise, those of a pack's window. */
extern const SkrovCommand skrov_pack_commands[];

/* The one to show; NULL if it has none. */
char *skrov_command_dup_accelerator(const SkrovCommand *command);
