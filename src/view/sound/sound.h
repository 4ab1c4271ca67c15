// The game's music and effects. Like the picture, they follow a game and never change it.
//
// A program has one Sound at a time. With no sound device it is silent, and every call still works.
#pragma once

#include "game/game.h"

typedef struct Sound Sound;

typedef enum {
    SOUND_MOVE,   // to another item
    SOUND_CHOOSE, // an item
    SOUND_BACK,
    SOUND_ADJUST, // a setting
    SOUND_REFUSE,
    SOUND_MEDAL, // a medal or a new best
    MENU_SOUND_COUNT,
} MenuSound;

// `folder` holds the WAV files that the build renders. Both volumes start at 100.
Sound *sound_open(const char *folder);
void sound_close(Sound *sound);

// Why all or some of the sound is missing, in words for the player. NULL if none is.
const char *sound_fault(const Sound *sound);

// Each from 0 to 100.
void sound_set_volumes(Sound *sound, int32_t music, int32_t effects);

// Fades over to a level's music, or for NULL the title's, and ends any pause. Music that is already
// playing carries on.
void sound_play_music(Sound *sound, const Level *level);

// Called after each step of the player's game. It plays the endings too, and allocates nothing.
void sound_follow_step(Sound *sound, const Game *game);

void sound_play_menu(Sound *sound, MenuSound which);

// While paused, the music is muffled.
void sound_pause(Sound *sound, bool paused);
