#include "game/carry.h"

// The pools are filled from the new text, as for a game that starts at that column.
static void put_player(World *world, Stream *stream, const Setup *usual, const World *before) {
    Setup setup = *usual;
    setup.numbers[SETUP_FROM] = world_player_col(before);
    Game *there = game_new(world->level, &setup);
    setup_place_world(&setup, &there->world);
    there->world.camera = before->camera;
    stream_start(&there->stream, &there->world.objects, before->camera);

    const Start start = setup_start(&setup, world->level);
    world->mode->start(&there->world, &start);
    world->mode->carry_over(&there->world, before);
    world_copy(world, &there->world);
    stream_copy(stream, &there->stream);
    game_free(there);
}

Game *game_carry_over(const Game *before, const Level *level) {
    const Level *old = before->world.level;
    const bool same_mode = old->vocabulary == level->vocabulary;
    Setup setup = same_mode ? before->setup : setup_default();
    setup.numbers[SETUP_INVINCIBLE] = before->world.invincible;
    if (!setup_check(&setup, level, NOWHERE, NULL)) {
        setup.numbers[SETUP_FROM] = FROM_THE_START;
    }
    Game *game = game_new(level, &setup);
    game_start(game);
    if (!same_mode || level_is_field(level) || level->height != old->height) {
        return game;
    }

    const bool running = before->world.result == RESULT_RUNNING;
    const int64_t length = game->world.length;
    if (game_has_checkpoint(before) && world_player_col(&before->saved_world) < length) {
        put_player(&game->saved_world, &game->saved_stream, &setup, &before->saved_world);
        game_step(game, (Command){.buttons = COMMAND_RETRY});
        game->tick = before->tick;
    }
    if (running && before->world.camera != before->saved_world.camera &&
        world_player_col(&before->world) < length) {
        put_player(&game->world, &game->stream, &setup, &before->world);
        game->tick = before->tick;
    }
    game->retries = game->tick > 0 ? before->retries : 0;
    return game;
}
