/* Everything that a key can do, with its name and its default keys. SkrovKeymap lays the user's
 * choices over this table. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* In the order in which they are listed. */
typedef enum {
    SKROV_TOPIC_STEERING,
    SKROV_TOPIC_FLYING,
    SKROV_TOPIC_FILES,
    SKROV_TOPIC_TOOLS,
    SKROV_TOPIC_PALETTE,
    SKROV_TOPIC_CANVAS,
    SKROV_TOPIC_PACK,
    SKROV_TOPIC_EDITING,
    SKROV_TOPIC_SHAPES,
    SKROV_TOPIC_VIEW,
    SKROV_N_TOPICS,
} SkrovTopic;

/* Who listens for a command's keys. */
typedef enum {
    SKROV_SCOPE_EDITOR = 1 << 0,
    SKROV_SCOPE_PACK = 1 << 1,
    SKROV_SCOPE_STEERING = 1 << 2,
    SKROV_SCOPE_PALETTE = 1 << 3,
    SKROV_SCOPE_CANVAS = 1 << 4,
} SkrovScope;

typedef enum {
    SKROV_CANVAS_LEFT,
    SKROV_CANVAS_RIGHT,
    SKROV_CANVAS_UP,
    SKROV_CANVAS_DOWN,
    SKROV_CANVAS_PRESS,
    SKROV_CANVAS_PAN,
} SkrovCanvasCommand;

typedef struct {
    /* Its name in the preferences. In a window's scope it is a detailed action: "win.step(1)". */
    const char *id;
    const char *label; /* see skrov_command_dup_label() */
    const char *keys;  /* parted by spaces, the one to show first; may be NULL */
    SkrovTopic topic;
    int32_t value;     /* by the topic: a SkrovKeys, a swatch or a SkrovCanvasCommand */
    const char *alias; /* another action whose buttons name this one's key; may be NULL */
    bool also_in_packs;
    bool needs_no_level; /* so its key works on the start page */
} SkrovCommand;

/* Ends with a row that has no id. */
extern const SkrovCommand skrov_commands[];

/* By its id or its alias; NULL if there is none. */
const SkrovCommand *skrov_command_find(const char *id);

/* The labels of commands and topics, translated. */
char *skrov_command_dup_label(const SkrovCommand *command);
const char *skrov_topic_get_label(SkrovTopic topic);

SkrovScope skrov_command_get_scope(const SkrovCommand *command);

/* Then its key "w" is the one that lies where a US keyboard has W, whatever it bears. */
bool skrov_command_goes_by_position(const SkrovCommand *command);
bool skrov_command_takes_modifiers(const SkrovCommand *command);

/* Whether one key cannot serve both. */
bool skrov_commands_compete(const SkrovCommand *a, const SkrovCommand *b);
