// The picture of one game. It reads the game and its events, and changes neither.
//
// A view keeps what only the eye needs: where things were a tick ago, animation and particles.
// Each mode draws through its own ModeView.
#pragma once

#include "game/game.h"
#include "view/lens.h"
#include "view/words.h"

enum { SUMMARY_FIGURES = 4 };

// How a game ended, in words for the player.
typedef struct {
    Phrase cause;
    const char *names[SUMMARY_FIGURES];
    Phrase values[SUMMARY_FIGURES];
} Summary;

typedef struct {
    const char *name, *meaning;
    SDL_Scancode key; // unless it is bound to another
} Shortcut;

// The input of a mode that is played with a pointer, and has a camera that the player moves.
typedef struct {
    const Shortcut *shortcuts;
    int32_t shortcut_count;
    void (*bind)(void *scene, int32_t shortcut, SDL_Scancode key);
    // Mouse positions are in the frame's pixels.
    void (*handle)(void *scene, const SDL_Event *event);
    // Real time has passed, whether or not the game has stepped.
    void (*glide)(void *scene, double seconds);
    // The next order that the player has given, which is stepped at once, or else no order.
    Command (*take_order)(void *scene);
    // Takes up the camera of a scene of an earlier version of the map.
    void (*look_as)(void *scene, const void *before);
} Pointing;

typedef struct Xray Xray;

typedef struct {
    const Mode *mode;
    const char *title;
    const char *hint, *lesser_hint; // a {button} stands for its key
    float words_line;               // in units from the top
    float clear_middle;             // in units from the left: of the part that a card may cover
    int32_t ending_ticks;           // that an ending is left to play before its card comes

    void *(*create)(const Game *game, Canvas *canvas);
    void (*destroy)(void *scene);
    // A tick has passed on screen, in which the game stepped or stood still.
    void (*tick)(void *scene, bool stepped);
    // The game is suddenly somewhere else.
    void (*jump)(void *scene);
    // The camera for a frame that is `between` the tick before and this one.
    Fixed (*camera)(const void *scene, float between);
    // The world laid out as its text is.
    void (*draw_world)(void *scene, const Lens *lens, float between);
    // The world as the player sees it, in an area of 16:9. NULL if that is how its text lies.
    void (*draw_view)(void *scene, SDL_Rect area, float between);
    // What the mouse means at a pixel of the frame. NULL if it means nothing.
    Command (*point)(const void *scene, SDL_Point at);
    const Pointing *pointing; // NULL for a mode that is played with buttons
    // Where the player is shown. NULL if the player is no one place.
    Point (*player)(const void *scene);
    // Shows an earlier run beside this one. The path is the caller's. NULL if the mode cannot.
    void (*haunt)(void *scene, const Point *path, int32_t count);
    const Xray *xray;                   // one of those in xray.h
    Saying (*saying)(const Game *game); // one of those in words.h
    void (*draw_hud)(void *scene);
    // What the X-ray adds to the world: hit shapes, or a field's heat.
    void (*draw_shapes)(void *scene, const Lens *lens);
    SDL_Color (*kind_colour)(int32_t kind);
    // How fast ticks are to be shown, where 1 is 60 a second.
    float (*pace)(const void *scene);
    Summary (*summary)(const void *scene);
} ModeView;

typedef struct {
    const Game *game;
    Canvas *canvas;
    const ModeView *mode;
    void *scene;
    int32_t retries; // seen so far
    Words words;
    Reader *reader; // of the text that the X-ray shows
} View;

typedef enum { SHOW_GAME, SHOW_WORLD_ONLY, SHOW_XRAY } Show;

const ModeView *view_of_mode(const Vocabulary *vocabulary);

// As the keyboard's layout has it.
const char *view_key_name(SDL_Scancode key);

// The game has started. It and the canvas must outlive the view.
View *view_new(const Game *game, Canvas *canvas);
void view_free(View *view);

// One of these two is called for every tick on screen.
void view_follow_step(View *view);
void view_wait(View *view);

// For every frame, with the real time that has passed.
void view_glide(View *view, double seconds);

void view_jump(View *view);
float view_pace(const View *view);
Summary view_summary(const View *view);

// Fills a frame that has been begun.
void view_draw(View *view, Show show, float between);
