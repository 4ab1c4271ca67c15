#include "game/game.h"

#include "base/memory.h"

#include <stdlib.h>

Game *game_new(const Level *level, const Setup *setup) {
    Game *game = memory_new(1, sizeof *game);
    game_load(game, level, setup);
    return game;
}

void game_load(Game *game, const Level *level, const Setup *setup) {
    PoolSize sizes[KIND_LIMIT];
    setup_pool_sizes(setup, level, sizes);
    const Margins margins = {fixed_from_milli(setup->numbers[SETUP_AHEAD]),
                             fixed_from_milli(setup->numbers[SETUP_BEHIND])};

    game->setup = *setup;
    game->tick = game->retries = 0;
    world_load(&game->world, level, sizes);
    stream_free(&game->stream);
    stream_free(&game->saved_stream);
    if (level_is_field(level)) {
        game->stream = game->saved_stream = (Stream){.level = level, .dice = setup_dice(setup)};
        return;
    }
    world_load(&game->saved_world, level, sizes);
    stream_init(&game->stream, level, setup_dice(setup), margins);
    stream_init(&game->saved_stream, level, setup_dice(setup), margins);
}

void game_free(Game *game) {
    if (game) {
        world_free(&game->world);
        world_free(&game->saved_world);
        stream_free(&game->stream);
        stream_free(&game->saved_stream);
        free(game);
    }
}

void game_observe(Game *game, Observer *observer) {
    observer->next = game->world.objects.observers;
    game->world.objects.observers = observer;
}

static void save_checkpoint(Game *game) {
    world_copy(&game->saved_world, &game->world);
    stream_copy(&game->saved_stream, &game->stream);
}

void game_start(Game *game) {
    World *world = &game->world;
    setup_place_world(&game->setup, world);
    if (level_is_field(world->level)) {
        world->mode->start(world, NULL);
        return;
    }
    stream_start(&game->stream, &world->objects, world->camera);
    const Start start = setup_start(&game->setup, world->level);
    world->mode->start(world, &start);
    save_checkpoint(game);
}

static void retry(Game *game) {
    game->retries += game->retries < INT32_MAX;
    if (level_is_field(game->world.level)) {
        world_restart_field(&game->world);
    } else {
        world_return_to(&game->world, &game->saved_world);
        stream_copy(&game->stream, &game->saved_stream);
    }
}

void game_step(Game *game, Command command) {
    World *world = &game->world;
    game->tick++;
    if (command.buttons & COMMAND_RETRY) {
        retry(game);
    } else if (level_is_field(world->level)) {
        world_step(world, command, NULL);
    } else {
        world_step(world, command, stream_player_column(&game->stream, world->camera));
        stream_advance(&game->stream, &world->objects, world->camera);
        if (world->at_checkpoint) {
            save_checkpoint(game);
        }
    }
}

void game_copy(Game *game, const Game *original) {
    game->tick = original->tick;
    game->retries = original->retries;
    world_copy(&game->world, &original->world);
    if (!level_is_field(game->world.level)) {
        world_copy(&game->saved_world, &original->saved_world);
        stream_copy(&game->stream, &original->stream);
        stream_copy(&game->saved_stream, &original->saved_stream);
    }
}

void game_set_invincible(Game *game, bool invincible) {
    game->setup.numbers[SETUP_INVINCIBLE] = invincible;
    game->world.invincible = game->saved_world.invincible = invincible;
}

bool game_has_checkpoint(const Game *game) {
    return !level_is_field(game->world.level) &&
           world_player_col(&game->saved_world) != setup_start(&game->setup, game->world.level).col;
}

Game *game_clone(const Game *original) {
    Game *game = game_new(original->world.level, &original->setup);
    game_copy(game, original);
    return game;
}
