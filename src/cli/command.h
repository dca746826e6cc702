/* The commands of skrov-cli. A new one is a file command-NAME.c, a line here and a row in main.c.
 */
#pragma once

#include "base/error.h"

typedef enum {
    SKROV_EXIT_DONE = 0,
    SKROV_EXIT_NEGATIVE = 1, /* the work was done, and the answer is no */
    SKROV_EXIT_ERROR = 2,
    SKROV_EXIT_INTERRUPTED = 130,
} SkrovExit;

typedef enum {
    SKROV_COMMAND_TAKES_SETTINGS = 1 << 0, /* --game, --ship and --rules */
    SKROV_COMMAND_TAKES_MANY = 1 << 1,     /* one operand or more, instead of exactly one */
    SKROV_COMMAND_NEEDS_OBJECTS = 1 << 2,  /* a missing object sprite would falsify the answer */
    SKROV_COMMAND_NEEDS_TERRAIN = 1 << 3,  /* and so would a missing profile */
    SKROV_COMMAND_WRITES = 1 << 4,         /* --force */
    SKROV_COMMAND_SAVES = 1 << 5,          /* --write-outside */
    SKROV_COMMAND_TAKES_NONE = 1 << 6,     /* no operand */
} SkrovCommandFlags;

typedef struct SkrovCall SkrovCall;

typedef struct {
    const char *name;
    const char *usage, *summary; /* to be translated */
    SkrovCommandFlags flags;
    /* Starts with skrov_call_parse(). */
    bool (*run)(SkrovCall *call, GError **error);
} SkrovCommand;

extern const SkrovCommand skrov_command_info;
extern const SkrovCommand skrov_command_hull;
extern const SkrovCommand skrov_command_fly;
extern const SkrovCommand skrov_command_convert;
extern const SkrovCommand skrov_command_dress;
extern const SkrovCommand skrov_command_render;
extern const SkrovCommand skrov_command_check;
extern const SkrovCommand skrov_command_reach;
extern const SkrovCommand skrov_command_solve;
extern const SkrovCommand skrov_command_playtest;
extern const SkrovCommand skrov_command_generate;
extern const SkrovCommand skrov_command_pack;
extern const SkrovCommand skrov_command_export;
