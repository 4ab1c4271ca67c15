// Horde with a full road: 300 soldiers fire fans of bullets into 3,000 zombies that do not die.
#include "screen.h"

#include "modes/horde/horde.h"

enum { SOLDIERS = 300, ZOMBIES = 3000, PACKS = 10, TICKS_BETWEEN_FRAMES = 2 };

static void write_road(const char *path) {
    bench_write(path,
                "[level]\nmode = horde\nheight = 18\nspeed = 1\n[legend]\n"
                "@ = soldier count=%d health=1000000\n"
                "! = firepower rate=%d spread=%d\n"
                "P = zombie count=%d health=1000000\n"
                "[map]\n.\n.\n.\n.\n.\n.\n.\n.\n"
                "@.!.....................................P....P....P....P....P\n"
                "..........................................P....P....P....P....P\n"
                ".\n.\n.\n.\n.\n.\n.\n.\n",
                SOLDIERS, RATE_LIMIT, SPREAD_LIMIT, ZOMBIES / PACKS);
}

void bench_horde(const Bench *bench) {
    write_road("road.level");
    Screen screen;
    screen_open(&screen, bench);
    screen_load(&screen, bench, "road.level");

    const World *world = &screen.game->world;
    Samples ticks = {0};
    Samples frames = {0};
    Samples bullets = {0};
    while (world->result == RESULT_RUNNING) {
        const double seconds = screen_step(&screen, (Command){0});
        if (horde_soldiers(world) < SOLDIERS ||
            objects_live(&world->objects, HORDE_ZOMBIE) < ZOMBIES) {
            continue;
        }
        samples_add(&ticks, seconds);
        samples_add(&bullets, objects_live(&world->objects, HORDE_BULLET));
        if (screen.game->tick % TICKS_BETWEEN_FRAMES == 0) {
            samples_add(&frames, screen_draw(&screen));
        }
    }
    screen_close(&screen);

    table_row(samples_median(&ticks), AT_MOST(UNIT_SECONDS, 0.0005),
              "3,000 zombies, 300 soldiers and %.0f bullets: the median tick",
              samples_median(&bullets));
    table_row(samples_quantile(&ticks, 0.99), NO_TARGET(UNIT_SECONDS), "99 ticks in 100");
    table_row(samples_median(&frames), AT_MOST(UNIT_SECONDS, 0.016), "The median frame");
    table_row(samples_quantile(&frames, 0.99), NO_TARGET(UNIT_SECONDS), "99 frames in 100");
    samples_free(&ticks);
    samples_free(&frames);
    samples_free(&bullets);
}
