#include "commands.h"

#include "edit/tool.h"

#define TOOL_PREFIX "win.tool::"

const SkrovCommand skrov_commands[] = {
    {"win.new", N_("New…"), "<Control>n", SKROV_TOPIC_FILES, .needs_no_level = true},
    {"win.generate", N_("Generate a level…"), "<Control><Shift>n", SKROV_TOPIC_FILES,
     .also_in_packs = true, .needs_no_level = true},
    {"win.new-pack(false)", N_("New pack…"), NULL, SKROV_TOPIC_FILES, .needs_no_level = true},
    {"win.new-pack(true)", N_("Generate a pack…"), NULL, SKROV_TOPIC_FILES, .needs_no_level = true},
    {"win.open", N_("Open…"), "<Control>o", SKROV_TOPIC_FILES, .needs_no_level = true},
    {"win.samples", N_("Sample levels…"), "<Control><Shift>o", SKROV_TOPIC_FILES,
     .needs_no_level = true},
    {"win.import", N_("Import a picture…"), "<Control>i", SKROV_TOPIC_FILES,
     .needs_no_level = true},
    {"win.recover", N_("Recover unsaved work…"), NULL, SKROV_TOPIC_FILES, .needs_no_level = true},
    {"win.save", N_("Save"), "<Control>s", SKROV_TOPIC_FILES},
    {"win.save-as", N_("Save as…"), "<Control><Shift>s", SKROV_TOPIC_FILES},
    {"win.export", N_("Export…"), "<Control>e", SKROV_TOPIC_FILES, .also_in_packs = true},
    {"win.export-again", N_("Repeat the last export"), "<Control><Shift>e", SKROV_TOPIC_FILES,
     .also_in_packs = true},
    {"win.unpack", N_("Unpack the archive…"), NULL, SKROV_TOPIC_FILES},
    {"win.choose-game", N_("Choose the game…"), NULL, SKROV_TOPIC_FILES},
    {"win.new-game", N_("New game from a picture…"), NULL, SKROV_TOPIC_FILES,
     .needs_no_level = true},
    {"win.edit-profile", N_("Edit the game’s profile…"), NULL, SKROV_TOPIC_FILES},
    {"win.choose-ship", N_("Choose the ship…"), NULL, SKROV_TOPIC_FILES},
    {"win.fix-ship", N_("Fix the ship’s sprite…"), NULL, SKROV_TOPIC_FILES},
    {"win.preferences", N_("Preferences"), "<Control>comma", SKROV_TOPIC_FILES,
     .also_in_packs = true, .needs_no_level = true},
    {"win.help", N_("Manual"), "F1", SKROV_TOPIC_FILES, .also_in_packs = true,
     .needs_no_level = true},
    {"win.welcome", N_("Start page"), NULL, SKROV_TOPIC_FILES},
    {"win.shortcuts", N_("Keyboard shortcuts"), "<Control>question", SKROV_TOPIC_FILES,
     .also_in_packs = true, .needs_no_level = true},
    {"win.about", N_("About Skrov"), NULL, SKROV_TOPIC_FILES, .needs_no_level = true},
    {"win.close", N_("Close"), "<Control>w", SKROV_TOPIC_FILES, .also_in_packs = true,
     .needs_no_level = true},
    {"app.quit", N_("Quit"), "<Control>q", SKROV_TOPIC_FILES, .also_in_packs = true,
     .needs_no_level = true},

    {"win.undo", N_("Undo"), "<Control>z", SKROV_TOPIC_EDITING, .also_in_packs = true},
    {"win.redo", N_("Redo"), "<Control><Shift>z <Control>y", SKROV_TOPIC_EDITING,
     .also_in_packs = true},
    {"win.cut", N_("Cut"), "<Control>x", SKROV_TOPIC_EDITING},
    {"win.copy", N_("Copy"), "<Control>c", SKROV_TOPIC_EDITING},
    {"win.paste", N_("Paste"), "<Control>v", SKROV_TOPIC_EDITING},
    {"win.delete", N_("Delete"), "Delete BackSpace", SKROV_TOPIC_EDITING},
    {"win.duplicate", N_("Duplicate"), "<Control>d", SKROV_TOPIC_EDITING},
    {"win.draw-path", N_("Draw a path"), "<Shift>o", SKROV_TOPIC_EDITING},
    {"win.select-all", N_("Select all"), "<Control>a", SKROV_TOPIC_EDITING},
    {"win.select-none", N_("Select nothing"), "<Control><Shift>a", SKROV_TOPIC_EDITING},
    {"win.fill-selection", N_("Fill with the swatch"), "<Control>f", SKROV_TOPIC_EDITING},
    {"win.transform::flip-x", N_("Flip sideways"), "<Shift>x", SKROV_TOPIC_EDITING},
    {"win.transform::flip-y", N_("Flip upside down"), "<Shift>y", SKROV_TOPIC_EDITING},
    {"win.transform::right", N_("Turn right"), "<Control>r", SKROV_TOPIC_EDITING},
    {"win.transform::left", N_("Turn left"), "<Control><Shift>r", SKROV_TOPIC_EDITING},
    {"win.sculpt-rock::grow", N_("Grow the rock"), "<Shift>g", SKROV_TOPIC_EDITING},
    {"win.sculpt-rock::shrink", N_("Shrink the rock"), "<Shift>f", SKROV_TOPIC_EDITING},
    {"win.sculpt-rock::smooth", N_("Smooth the rock"), "<Shift>l", SKROV_TOPIC_EDITING},
    {"win.sculpt-selection::grow", N_("Grow the selection"), "<Control><Shift>g",
     SKROV_TOPIC_EDITING},
    {"win.sculpt-selection::shrink", N_("Shrink the selection"), "<Control><Shift>f",
     SKROV_TOPIC_EDITING},
    {"win.sculpt-selection::smooth", N_("Smooth the selection"), "<Control><Shift>l",
     SKROV_TOPIC_EDITING},
    {"win.paint-into", N_("Paint into anything, air or rock"), "<Shift>a", SKROV_TOPIC_EDITING},
    {"win.brush-size(-1)", N_("Smaller brush"), "bracketleft", SKROV_TOPIC_EDITING},
    {"win.brush-size(1)", N_("Larger brush"), "bracketright", SKROV_TOPIC_EDITING},
    {"win.target::terrain", N_("Paint terrain"), "<Shift>t", SKROV_TOPIC_EDITING},
    {"win.target::art", N_("Paint art"), "<Shift>p", SKROV_TOPIC_EDITING},
    {"win.target::both", N_("Paint terrain and art"), "<Shift>b", SKROV_TOPIC_EDITING},
    {"win.export-guide", N_("Export the terrain as a guide…"), NULL, SKROV_TOPIC_EDITING},
    {"win.pin-probe", N_("Leave a copy of the hull probe"), "<Shift>h", SKROV_TOPIC_EDITING},
    {"win.propose(-1)", N_("Make it easier…"), "<Control>Down", SKROV_TOPIC_EDITING},
    {"win.propose(1)", N_("Make it harder…"), "<Control>Up", SKROV_TOPIC_EDITING},
    {"win.crop", N_("Crop to the selection"), NULL, SKROV_TOPIC_EDITING},
    {"win.resize", N_("Resize…"), NULL, SKROV_TOPIC_EDITING},
    {"win.scale", N_("Scale…"), NULL, SKROV_TOPIC_EDITING},
    {"win.split", N_("Split into art and mask…"), NULL, SKROV_TOPIC_EDITING},
    {"win.merge", N_("Merge into one image…"), NULL, SKROV_TOPIC_EDITING},
    {"win.reference", N_("Trace over a picture…"), NULL, SKROV_TOPIC_EDITING},
    {"win.drop-reference", N_("Remove the traced picture"), NULL, SKROV_TOPIC_EDITING},

    {"win.next-shape(1)", N_("The next shape"), "<Control>Page_Down", SKROV_TOPIC_SHAPES},
    {"win.next-shape(-1)", N_("The previous shape"), "<Control>Page_Up", SKROV_TOPIC_SHAPES},
    {"win.next-point(1)", N_("The next point"), "<Shift>Page_Down", SKROV_TOPIC_SHAPES},
    {"win.next-point(-1)", N_("The previous point"), "<Shift>Page_Up", SKROV_TOPIC_SHAPES},
    {"win.add-point", N_("Add a point"), "<Control>p", SKROV_TOPIC_SHAPES},
    {"win.reorder-shape(1)", N_("Raise the shape"), "<Control>bracketright", SKROV_TOPIC_SHAPES},
    {"win.reorder-shape(-1)", N_("Lower the shape"), "<Control>bracketleft", SKROV_TOPIC_SHAPES},
    {"win.clear-strokes", N_("Clear the strokes over it"), NULL, SKROV_TOPIC_SHAPES},
    {"win.flatten-shape", N_("Turn into pixels"), NULL, SKROV_TOPIC_SHAPES},

    {"win.zoom(1)", N_("Zoom in"), "plus equal KP_Add <Control>plus <Control>equal",
     SKROV_TOPIC_VIEW},
    {"win.zoom(-1)", N_("Zoom out"), "minus KP_Subtract <Control>minus", SKROV_TOPIC_VIEW},
    {"win.zoom-fit", N_("Fit the level"), "<Control>0", SKROV_TOPIC_VIEW},
    {"win.zoom(0)", N_("Actual size"), "<Control>1", SKROV_TOPIC_VIEW},
    {"win.show-grid", N_("Pixel grid"), "<Control>g", SKROV_TOPIC_VIEW},
    {"win.view::player", N_("The level as the player sees it"), "z", SKROV_TOPIC_VIEW},
    {"win.view::art", N_("The art alone"), "x", SKROV_TOPIC_VIEW},
    {"win.show-cells", N_("What the game sees"), "F2", SKROV_TOPIC_VIEW,
     .alias = "win.view::terrain"},
    {"win.show-reach", N_("Where the ship can get to"), "F3", SKROV_TOPIC_VIEW},
    {"win.show-room", N_("Room for the ship"), "F4", SKROV_TOPIC_VIEW},
    {"win.inspector", N_("Hull inspector"), "F8", SKROV_TOPIC_VIEW},
    {"win.panel", N_("Side panel"), "F9", SKROV_TOPIC_VIEW},
    {"win.page::checks", N_("Checks"), "<Alt>1", SKROV_TOPIC_VIEW,
     .alias = "win.show-page::checks"},
    {"win.page::look", N_("Look"), "<Alt>2", SKROV_TOPIC_VIEW, .alias = "win.show-page::look"},
    {"win.page::objects", N_("Objects"), "<Alt>3", SKROV_TOPIC_VIEW,
     .alias = "win.show-page::objects"},
    {"win.page::rules", N_("Rules"), "<Alt>4", SKROV_TOPIC_VIEW, .alias = "win.show-page::rules"},
    {"win.page::flight", N_("Flight"), "<Alt>5", SKROV_TOPIC_VIEW,
     .alias = "win.show-page::flight"},
    {"win.page::ship", N_("Ship"), NULL, SKROV_TOPIC_VIEW},
    {"win.hull", N_("The hull over the level"), NULL, SKROV_TOPIC_VIEW},
    {"win.minimap", N_("Minimap"), NULL, SKROV_TOPIC_VIEW},
    {"win.dark", N_("Dark style"), NULL, SKROV_TOPIC_VIEW},

    {"win.fly", N_("Fly"), "F5", SKROV_TOPIC_FLYING},
    {"win.fly-from-probe", N_("Fly from the hull probe"), "<Shift>F5", SKROV_TOPIC_FLYING},
    {"win.fly-as-player", N_("Fly with the player’s view"), "<Control>F5", SKROV_TOPIC_FLYING},
    {"win.watch", N_("Watch the autopilot"), "F6", SKROV_TOPIC_FLYING},
    {"win.fly-again", N_("Replay your last flight"), "<Shift>F6", SKROV_TOPIC_FLYING},
    {"win.watch-novice", N_("Watch a typical novice"), NULL, SKROV_TOPIC_FLYING},
    {"win.watch-all", N_("Watch all the ships"), NULL, SKROV_TOPIC_FLYING},
    {"win.pause", N_("Pause or continue"), "F7", SKROV_TOPIC_FLYING},
    {"win.step(-1)", N_("One tick back"), "comma", SKROV_TOPIC_FLYING},
    {"win.step(1)", N_("One tick forward"), "period", SKROV_TOPIC_FLYING},
    {"win.seek-contact(-1)", N_("The previous contact"), "Page_Up", SKROV_TOPIC_FLYING},
    {"win.seek-contact(1)", N_("The next contact"), "Page_Down", SKROV_TOPIC_FLYING},
    {"win.take-over", N_("Take over"), "<Shift>F7", SKROV_TOPIC_FLYING},
    {"win.restart", N_("Restart"), "r", SKROV_TOPIC_FLYING},
    {"win.sound", N_("Sound"), "<Shift>m", SKROV_TOPIC_FLYING},
    {"win.next-level", N_("The pack’s next level"), "<Shift>n", SKROV_TOPIC_FLYING},
    {"win.escape", N_("Cancel, or go back to editing"), "Escape", SKROV_TOPIC_FLYING,
     .alias = "win.stop"},
    {"win.load-replay", N_("Load a replay…"), NULL, SKROV_TOPIC_FLYING},
    {"win.save-replay", N_("Save the replay…"), NULL, SKROV_TOPIC_FLYING},
    {"win.export-trace", N_("Export the trace…"), NULL, SKROV_TOPIC_FLYING},

    {"steer.up", N_("Thrust"), "w Up", SKROV_TOPIC_STEERING, SKROV_KEY_W},
    {"steer.left", N_("Turn left"), "a Left", SKROV_TOPIC_STEERING, SKROV_KEY_A},
    {"steer.right", N_("Turn right"), "d Right", SKROV_TOPIC_STEERING, SKROV_KEY_D},
    {"steer.down", N_("Thrust down (drift rules only)"), "s Down", SKROV_TOPIC_STEERING,
     SKROV_KEY_S},

    {"win.tool::brush", NULL, "b", SKROV_TOPIC_TOOLS},
    {"win.tool::eraser", NULL, "e", SKROV_TOPIC_TOOLS},
    {"win.tool::push", NULL, "<Shift>e", SKROV_TOPIC_TOOLS},
    {"win.tool::fill", NULL, "g", SKROV_TOPIC_TOOLS},
    {"win.tool::tunnel", NULL, "t", SKROV_TOPIC_TOOLS},
    {"win.tool::chamber", NULL, "<Shift>c", SKROV_TOPIC_TOOLS},
    {"win.tool::shapes", NULL, "f", SKROV_TOPIC_TOOLS},
    {"win.tool::pad", NULL, "k", SKROV_TOPIC_TOOLS},
    {"win.tool::line", NULL, "l", SKROV_TOPIC_TOOLS},
    {"win.tool::rectangle", NULL, "u", SKROV_TOPIC_TOOLS},
    {"win.tool::ellipse", NULL, "c", SKROV_TOPIC_TOOLS},
    {"win.tool::polygon", NULL, "p", SKROV_TOPIC_TOOLS},
    {"win.tool::stamp", NULL, "j", SKROV_TOPIC_TOOLS},
    {"win.tool::picker", NULL, "i", SKROV_TOPIC_TOOLS},
    {"win.tool::select", NULL, "m", SKROV_TOPIC_TOOLS},
    {"win.tool::lasso", NULL, "q", SKROV_TOPIC_TOOLS},
    {"win.tool::wand", NULL, "v", SKROV_TOPIC_TOOLS},
    {"win.tool::ruler", NULL, "n", SKROV_TOPIC_TOOLS},
    {"win.tool::probe", NULL, "h", SKROV_TOPIC_TOOLS},
    {"win.tool::objects", NULL, "o", SKROV_TOPIC_TOOLS},
    {"win.tool::sign", NULL, "<Shift>j", SKROV_TOPIC_TOOLS},
    {"win.tool::zone", NULL, "<Shift>i", SKROV_TOPIC_TOOLS},

    {"swatch.1", NULL, "1", SKROV_TOPIC_PALETTE, 1},
    {"swatch.2", NULL, "2", SKROV_TOPIC_PALETTE, 2},
    {"swatch.3", NULL, "3", SKROV_TOPIC_PALETTE, 3},
    {"swatch.4", NULL, "4", SKROV_TOPIC_PALETTE, 4},
    {"swatch.5", NULL, "5", SKROV_TOPIC_PALETTE, 5},
    {"swatch.6", NULL, "6", SKROV_TOPIC_PALETTE, 6},
    {"swatch.7", NULL, "7", SKROV_TOPIC_PALETTE, 7},
    {"swatch.8", NULL, "8", SKROV_TOPIC_PALETTE, 8},
    {"swatch.9", NULL, "9", SKROV_TOPIC_PALETTE, 9},
    {"swatch.start", N_("The start, in a game that has no spawn"), "0", SKROV_TOPIC_PALETTE,
     SKROV_SWATCH_START},

    {"canvas.left", N_("Move left"), "Left", SKROV_TOPIC_CANVAS, SKROV_CANVAS_LEFT},
    {"canvas.right", N_("Move right"), "Right", SKROV_TOPIC_CANVAS, SKROV_CANVAS_RIGHT},
    {"canvas.up", N_("Move up"), "Up", SKROV_TOPIC_CANVAS, SKROV_CANVAS_UP},
    {"canvas.down", N_("Move down"), "Down", SKROV_TOPIC_CANVAS, SKROV_CANVAS_DOWN},
    {"canvas.press", N_("Press or release the pointer’s button"), "Return KP_Enter",
     SKROV_TOPIC_CANVAS, SKROV_CANVAS_PRESS},
    {"canvas.pan", N_("Pan, while dragging"), "space", SKROV_TOPIC_CANVAS, SKROV_CANVAS_PAN},

    {"win.add", N_("Add levels…"), "Insert", SKROV_TOPIC_PACK},
    {"win.open-level(false)", N_("Open the level"), "<Control>o", SKROV_TOPIC_PACK},
    {"win.open-level(true)", N_("Fly"), "F5", SKROV_TOPIC_PACK},
    {"win.rename", N_("Rename the level…"), "F2", SKROV_TOPIC_PACK},
    {"win.move(-1)", N_("Move up"), "<Alt>Up", SKROV_TOPIC_PACK},
    {"win.move(1)", N_("Move down"), "<Alt>Down", SKROV_TOPIC_PACK},
    {"win.remove", N_("Remove from the pack"), "Delete", SKROV_TOPIC_PACK},
    {"win.sort", N_("Sort by difficulty"), NULL, SKROV_TOPIC_PACK},
    {"win.load-flights", N_("Load testers’ flights…"), NULL, SKROV_TOPIC_PACK},
    {"win.paste-flights", N_("Paste testers’ flights"), "<Control>v", SKROV_TOPIC_PACK},
    {"win.rate-by-testers", N_("Load a folder of flights…"), NULL, SKROV_TOPIC_PACK},
    {"win.forget-flights", N_("Clear the testers’ flights"), NULL, SKROV_TOPIC_PACK},
    {"win.set-for-all", N_("Set for all levels…"), NULL, SKROV_TOPIC_PACK},
    {0},
};

static const struct {
    const char *label;
    SkrovScope scope;
} topics[SKROV_N_TOPICS] = {
    [SKROV_TOPIC_STEERING] = {N_("Steering"), SKROV_SCOPE_STEERING},
    [SKROV_TOPIC_FLYING] = {N_("Flight"), SKROV_SCOPE_EDITOR},
    [SKROV_TOPIC_FILES] = {N_("Files"), SKROV_SCOPE_EDITOR},
    [SKROV_TOPIC_TOOLS] = {N_("Tools"), SKROV_SCOPE_EDITOR},
    [SKROV_TOPIC_PALETTE] = {N_("Palette"), SKROV_SCOPE_PALETTE},
    [SKROV_TOPIC_CANVAS] = {N_("On the canvas"), SKROV_SCOPE_CANVAS},
    [SKROV_TOPIC_PACK] = {N_("In a pack’s window"), SKROV_SCOPE_PACK},
    [SKROV_TOPIC_EDITING] = {N_("Editing"), SKROV_SCOPE_EDITOR},
    [SKROV_TOPIC_SHAPES] = {N_("Shapes"), SKROV_SCOPE_EDITOR},
    [SKROV_TOPIC_VIEW] = {N_("View"), SKROV_SCOPE_EDITOR},
};

const SkrovCommand *skrov_command_find(const char *id)
{
    const SkrovCommand *command = skrov_commands;
    while (command->id && !g_str_equal(command->id, id) && g_strcmp0(command->alias, id) != 0)
        command++;
    return command->id ? command : NULL;
}

char *skrov_command_dup_label(const SkrovCommand *command)
{
    if (command->label)
        return g_strdup(_(command->label));
    if (command->topic == SKROV_TOPIC_TOOLS)
        return g_strdup(_(skrov_tool_find(command->id + strlen(TOOL_PREFIX))->label));
    return g_strdup_printf(_("Swatch %d"), command->value);
}

const char *skrov_topic_get_label(SkrovTopic topic)
{
    return _(topics[topic].label);
}

SkrovScope skrov_command_get_scope(const SkrovCommand *command)
{
    return topics[command->topic].scope | (command->also_in_packs ? SKROV_SCOPE_PACK : 0);
}

bool skrov_command_goes_by_position(const SkrovCommand *command)
{
    return skrov_command_get_scope(command) & (SKROV_SCOPE_STEERING | SKROV_SCOPE_PALETTE);
}

bool skrov_command_takes_modifiers(const SkrovCommand *command)
{
    return skrov_command_get_scope(command) & (SKROV_SCOPE_EDITOR | SKROV_SCOPE_PACK);
}

bool skrov_commands_compete(const SkrovCommand *a, const SkrovCommand *b)
{
    SkrovScope first = skrov_command_get_scope(a);
    SkrovScope second = skrov_command_get_scope(b);
    if (first == SKROV_SCOPE_PACK || second == SKROV_SCOPE_PACK)
        return first & second;
    /* The canvas takes no keys while the ship is steered. */
    return (first | second) != (SKROV_SCOPE_STEERING | SKROV_SCOPE_CANVAS);
}
