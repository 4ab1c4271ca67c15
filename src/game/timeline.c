#include "game/timeline.h"

// Halves the snapshots' number by doubling their spacing. The games left over are used again.
static void thin_out(Timeline *timeline) {
    timeline->count /= 2;
    timeline->interval *= 2;
    for (int32_t i = 1, kept = 2; i < timeline->count; i++, kept += 2) {
        const Snapshot spare = timeline->snapshots[i];
        timeline->snapshots[i] = timeline->snapshots[kept];
        timeline->snapshots[kept] = spare;
    }
}

static void remember(Timeline *timeline) {
    if (timeline->now.game->tick != timeline->count * timeline->interval) {
        return;
    }
    if (timeline->count == timeline->limit) {
        thin_out(timeline);
    }

    Snapshot *snapshot = &timeline->snapshots[timeline->count++];
    snapshot->playback = timeline->now.playback;
    if (snapshot->game) {
        game_copy(snapshot->game, timeline->now.game);
    } else {
        snapshot->game = game_clone(timeline->now.game);
    }
}

// An even number, and fewer of a large game.
static int32_t affordable_snapshots(const Game *game) {
    enum { AFFORDABLE_ITEMS = 6000000 }; // objects or tiles, of up to about 100 bytes each
    const Field *field = &game->world.level->field;
    int64_t items = 1 + (int64_t)field->width * field->height * field->scale * field->scale / 4;
    for (int32_t kind = 0; kind < game->world.objects.kind_count; kind++) {
        items += game->world.objects.pools[kind].counts.capacity;
    }
    return clamp32((int32_t)(AFFORDABLE_ITEMS / items) / 2 * 2, 2, TIMELINE_SNAPSHOTS);
}

void timeline_init(Timeline *timeline, Game *game, const Replay *replay) {
    *timeline = (Timeline){.now = {game, {.replay = replay}},
                           .limit = affordable_snapshots(game),
                           .interval = SECONDS(5)};
    remember(timeline);
}

void timeline_free(Timeline *timeline) {
    for (int32_t i = 0; i < TIMELINE_SNAPSHOTS; i++) {
        game_free(timeline->snapshots[i].game);
    }
}

bool timeline_step(Timeline *timeline, Problems *problems) {
    Snapshot *now = &timeline->now;
    if (playback_is_over(&now->playback, now->game)) {
        return false;
    }
    game_step(now->game, playback_next(&now->playback, now->game));
    if (playback_check(&now->playback, now->game, problems) &&
        playback_is_over(&now->playback, now->game)) {
        playback_check_nothing_left(&now->playback, now->game, problems);
    }
    remember(timeline);
    return true;
}

void timeline_seek(Timeline *timeline, int64_t tick, Problems *problems) {
    Snapshot *now = &timeline->now;
    const Snapshot *nearest =
        &timeline->snapshots[clamp64(tick / timeline->interval, 0, timeline->count - 1)];
    if (tick < now->game->tick || nearest->game->tick > now->game->tick) {
        game_copy(now->game, nearest->game);
        now->playback = nearest->playback;
    }
    while (now->game->tick < tick && timeline_step(timeline, problems)) {
    }
}
