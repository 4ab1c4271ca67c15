// The editor's state, which the files of this folder share. Each of them has one job.
#pragma once

#include "app/app.h"
#include "app/editor/dialogs.h"
#include "app/editor/viewport.h"
#include "app/gallery.h"
#include "app/player/trail.h"
#include "app/watch.h"
#include "base/paths.h"
#include "edit/backup.h"
#include "edit/inspection.h"
#include "edit/storage.h"

#include <string.h>

enum { THICKNESS_LIMIT = 32, SWATCH_LIMIT = SYMBOL_COUNT + KIND_LIMIT };

// What the mouse is in the middle of.
typedef enum {
    GESTURE_NONE,
    GESTURE_STROKE,
    GESTURE_FIGURE, // drawn again from nothing whenever the mouse moves
    GESTURE_SELECT,
    GESTURE_PASTE, // the same, with no button down
    GESTURE_PAN,
    GESTURE_SCRUB, // on the overview
} Gesture;

typedef struct {
    EditorAction tool;
    int32_t thickness;
    Gesture gesture;
    uint8_t button;
    char symbol;       // that the gesture draws
    Cell anchor, last; // where it began, and how far it has been drawn
    Cell *path;        // of a stroke, since then
    int32_t path_count;
    uint32_t modifiers;
    bool space_held;
    Area selection;
    Grid stamp;
} Tools;

// One entry of the palette: a symbol, or a kind that has none yet.
typedef struct {
    char symbol;  // or 0
    int32_t kind; // the symbol's first
    Phrase definition;
} Swatch;

typedef struct {
    uint64_t key;
    SDL_Texture *texture;
} Icon;

typedef struct {
    Swatch swatches[SWATCH_LIMIT];
    Gallery gallery;
    int64_t sample_version;
    SDL_Color colours[UINT8_MAX + 1]; // by the byte on the board; clear for air
    Icon *icons;
    int32_t icon_count, icon_pixels;
    double icons_until; // on the clock; 0 until this frame has made one
} Palette;

// The board in the game's own art.
typedef struct {
    Game *game; // never stepped; NULL for a field, whose game is an inspection's
    View *view;
    int64_t sample_version;
    SDL_Texture *picture;
    SDL_Point size;
    uint64_t key; // of all that the picture was drawn from
} Art;

typedef struct {
    SDL_Texture *texture;
    uint64_t key;
} Overview;

// The part in sight is inspected after every change, and the whole of a long level between
// gestures.
typedef struct {
    Inspection *near, *whole; // the latest that are done, or NULL
    Inspection *coming_near, *coming_whole;
    Inspection *field; // the latest that has a game
} Inspector;

typedef enum { LEAVE_NOT, LEAVE_BACK, LEAVE_QUIT, LEAVE_FOR_FILE } Leaving;

typedef struct {
    Storage storage;
    Backup backup;
    Watch watch;
    Document origin;   // the text that a file which does not exist yet began as
    bool given_up;     // the user has chosen to lose the changes
    bool backup_waits; // an earlier run's is there, and has been neither taken nor refused
    double backed_up_at;
    Leaving leaving; // once the work is saved or given up
    char *next_path;
    char *opened_as;  // the path by which it was asked for
    PathList visited; // the files that were edited before this one
} Files;

struct Editor {
    Screen screen;
    App *app;
    Work work;
    Files files;
    Inspector inspector;

    Viewport viewport;
    Tools tools;
    Cell cursor; // where the mouse last was over the board
    Trail trail;
    int32_t trail_piece; // that it belongs to, or -1
    bool tries_from_cursor;

    Widgets widgets;
    Palette palette;
    Art art;
    Overview overview;
    bool fitted, shows_overlay, shows_grid, shows_help;
    Question question;
    Form form;

    double now, changed_at;
    int64_t seen_version;
    Phrase notice;
    SDL_Color notice_colour;
    double notice_until;
    bool notice_says_saved; // and so goes with the next change
};

// editor.c

__attribute__((format(printf, 3, 4))) void editor_say(Editor *editor, SDL_Color colour,
                                                      const char *format, ...);

// Shows the first of the problems, if there is one, and clears them.
void editor_complain(Editor *editor, Problems *problems);

void editor_choose_piece(Editor *editor, int32_t piece);
void editor_reveal(Editor *editor, Cell cell);

static inline bool editor_has_dialog(const Editor *editor) {
    return editor->question.settle || editor->form.submit;
}

static inline bool editor_is_asking(const Editor *editor) {
    return editor_has_dialog(editor) || editor->shows_help;
}

// dispatch.c

void action_do(Editor *editor, EditorAction action);

// files.c: opening, the backup, and changes made outside.

// `starter` gives the text of a file that does not exist yet, or is NULL. It takes the place of
// any file that is open, unless it fails.
bool files_open(Editor *editor, const char *path, const char *starter, Problems *problems);
void files_retarget(Editor *editor, const char *path);
void files_close(Editor *editor);
bool files_need_saving(const Editor *editor);
void files_back_up_now(Editor *editor);
Outside files_follow_outside(Editor *editor);
void files_tend(Editor *editor);

// saving.c: saving and leaving, and their questions.

void saving_ask_about_conflict(Editor *editor);
void saving_save(Editor *editor);
void saving_save_as(Editor *editor);

// Asks first if there is unsaved work. `path` is for LEAVE_FOR_FILE.
void saving_leave(Editor *editor, Leaving leaving, const char *path);

// inspector.c

// Gives whether the part in sight is being inspected.
bool inspector_tend(Editor *editor);
void inspector_clear(Inspector *inspector);

// Whether an inspection of the whole piece has ended, and waits to be tended.
bool inspector_has_news(const Inspector *inspector);

// Whether all of the piece, as it now is, has been inspected.
bool inspector_has_verdict(const Editor *editor);

// The best that is known of the piece on the board, which may be a little out of date, or NULL.
const Reachable *inspector_reach(const Editor *editor);

// The first error in the text, or NULL.
const Problem *inspector_mistake(const Editor *editor);

// The cell of a problem, if it is on the board.
bool inspector_locate(const Editor *editor, const Problem *problem, Cell *cell);

// tools.c: the mouse on the board.

void tools_press(Editor *editor, uint8_t button);
void tools_move(Editor *editor, SDL_Point from);
void tools_release(Editor *editor, uint8_t button);

// Where what is being pasted would go.
Area tools_stamp_area(const Editor *editor);
void tools_put_stamp(Editor *editor);

// Draws what the mouse has done since the last frame.
void tools_catch_up(Editor *editor);

// Ends any gesture: a stroke is kept, and anything else is taken back.
void tools_settle(Editor *editor);

// edits.c: the clipboard, columns and rows, and the history.

void edits_copy(Editor *editor);
void edits_clear(Editor *editor);
void edits_paste(Editor *editor);
void edits_columns(Editor *editor, bool inserts);
void edits_rows(Editor *editor, bool inserts);
void edits_break_panel(Editor *editor);
void edits_extend(Editor *editor);
void edits_travel(Editor *editor, bool forward);

// forms.c

void forms_header(Editor *editor);
void forms_symbol(Editor *editor);
void forms_panel(Editor *editor);
void forms_resize(Editor *editor);
void forms_go_to(Editor *editor);
void forms_new_piece(Editor *editor);

// menus.c

void menus_main(Editor *editor);
void menus_pieces(Editor *editor);

// The keys that the main menu names work while it is open. False for any other event.
bool menus_take_shortcut(Editor *editor, const SDL_Event *event);

// trial.c

void trial_play(Editor *editor, bool from_cursor);

// palette.c

extern const Gallery PALETTE_GALLERY;

static inline const Swatch *palette_chosen(const Palette *palette) {
    return &palette->swatches[palette->gallery.selected];
}

void palette_follow(Palette *palette, const Work *work);
void palette_choose_symbol(Palette *palette, char symbol);

// The chosen symbol, which is first added to the legend if need be. 0 if none is left.
char palette_take_symbol(Editor *editor);

void palette_click(Editor *editor);

// Gives whether some icon is still to be made.
bool palette_draw(Editor *editor);

// icons.c

// NULL if it has not been made, and this frame has had its share of that work.
SDL_Texture *icons_find(Editor *editor, const Swatch *swatch, int32_t pixels);
void icons_clear(Palette *palette);

// art.c

void art_draw(Editor *editor);
void art_clear(Art *art);

// To be called before the game that is shown is freed.
void art_drop_view(Art *art);

// marks.c and findings.c: what is laid over the art.

void marks_draw_start(Canvas *canvas, SDL_Point centre, int32_t pixels);
void marks_draw(Editor *editor);
void findings_draw(Editor *editor);

// overview.c

SDL_Rect overview_box(const Editor *editor);
void overview_scrub(Editor *editor);
void overview_draw(Editor *editor);
void overview_clear(Overview *overview);

// bars.c, status.c and help.c

void bars_draw(Editor *editor);
void status_draw(Editor *editor);
void help_draw(Canvas *canvas);
