// Which effects each mode asks for.
#include "view/sound/triggers.h"
#include "modes/flight/flight.h"
#include "modes/horde/horde.h"
#include "modes/siege/siege.h"
#include "unit/support.h"

#define FLIGHT "[level]\nheight = 4\n[map]\n........\n........\n........\n@*******\n"
#define HORDE "[level]\nmode = horde\nheight = 4\n[map]\n%sZ\n.\n.\n.\n", repeated(".", 60)
#define SIEGE "[level]\nmode = siege\n[legend]\nT = zombie health=500\n[map]\ns....T\n"

// The calls that a game made, added up.
typedef struct {
    int32_t clock;
    Call calls[EFFECT_COUNT];
} Heard;

static void hear_steps(Heard *heard, Game *game, Command command, int32_t ticks) {
    for (int32_t tick = 0; tick < ticks; tick++) {
        game_step(game, command);
        triggers_gather(&game->world, &heard->clock, heard->calls);
    }
}

// Read from the header, so that a new type cannot be overlooked.
static int32_t count_event_types(const char *mode) {
    int32_t count = 0;
    const char *text = file_text(TEXT("src/modes/%s/%s.h", mode, mode));
    for (; (text = strstr(text, "\n    EVENT_")); text++) {
        count++;
    }
    return count;
}

static int32_t count_calls(Game *game, const Event *event) {
    Heard heard = {0};
    game->world.event_count = 0;
    if (event) {
        world_emit(&game->world, *event);
    }
    triggers_gather(&game->world, &heard.clock, heard.calls);
    int32_t count = 0;
    for (int32_t effect = 0; effect < EFFECT_COUNT; effect++) {
        count += heard.calls[effect].count;
    }
    return count;
}

static void check_every_event(const char *mode, const char *text) {
    Level *level = level_of_text(text);
    Game *game = started_game(level, NULL);
    const int32_t types = count_event_types(mode);
    const int32_t murmurs = count_calls(game, NULL);
    assert_true(types > 0);

    for (int32_t type = 0; type < types; type++) {
        for (int32_t kind = 0; kind < level->vocabulary->kind_count; kind++) {
            for (int32_t detail = -1; detail < ORDER_LIMIT; detail++) {
                if (count_calls(game, &(Event){type, kind, .detail = detail}) != murmurs + 1) {
                    fail_msg("event %d needs a trigger in src/view/%s/sounds.c", type, mode);
                }
            }
        }
    }
    assert_int_equal(count_calls(game, &(Event){.type = types}), murmurs);
    game_free(game);
    level_close(level);
}

TEST(every_event_of_every_mode_has_one_effect) {
    check_every_event("flight", FLIGHT);
    check_every_event("horde", TEXT(HORDE));
    check_every_event("siege", SIEGE);
}

TEST(each_place_has_its_own_music_and_firefly) {
    static const struct {
        const char *place;
        Effect firefly;
    } PLACES[] = {{"wood", EFFECT_WOOD_FIREFLY},
                  {"cave", EFFECT_CAVE_FIREFLY},
                  {"belfry", EFFECT_BELFRY_FIREFLY}};
    for (int32_t i = 0; i < COUNT_OF(PLACES); i++) {
        Level *level =
            level_of_text(replaced(FLIGHT, "[map]", TEXT("place = %s\n[map]", PLACES[i].place)));
        Game *game = started_game(level, NULL);
        Heard heard = {0};
        hear_steps(&heard, game, (Command){0}, SECONDS(1));

        assert_string_equal(triggers_music(level), PLACES[i].place);
        assert_int_equal(heard.calls[PLACES[i].firefly].count, 7);
        assert_int_equal(heard.calls[PLACES[i].firefly].rung, 7);
        game_free(game);
        level_close(level);
    }
}

TEST(each_shot_of_the_squad_is_counted) {
    Level *level = level_of_text(TEXT(HORDE));
    Game *game = started_game(level, NULL);
    Heard heard = {0};
    hear_steps(&heard, game, (Command){0}, 3 * FIRST_RELOAD_TICKS);
    assert_int_equal(heard.calls[EFFECT_SHOT].count, 3 * horde_soldiers(&game->world));
    game_free(game);
    level_close(level);
}

TEST(a_paused_siege_takes_orders_aloud_but_fires_no_shots) {
    Level *level = level_of_text(SIEGE);
    Game *game = started_game(level, NULL);
    Heard heard = {0};
    while (heard.calls[EFFECT_SHOT].count == 0 && game->tick < SECONDS(2)) {
        hear_steps(&heard, game, (Command){0}, 1);
    }
    hear_steps(&heard, game, (Command){BUTTON_PAUSE, .order = ORDER_ALL}, 10);
    hear_steps(&heard, game, (Command){BUTTON_PAUSE, .order = ORDER_PING}, 2);

    assert_int_equal(heard.calls[EFFECT_SHOT].count, 1);
    assert_int_equal(heard.calls[EFFECT_SELECT].count, 10);
    assert_int_equal(heard.calls[EFFECT_SONAR].count, 1);
    assert_int_equal(heard.calls[EFFECT_REFUSE].count, 1);
    game_free(game);
    level_close(level);
}

GROUP(triggers, cmocka_unit_test(every_event_of_every_mode_has_one_effect),
      cmocka_unit_test(each_place_has_its_own_music_and_firefly),
      cmocka_unit_test(each_shot_of_the_squad_is_counted),
      cmocka_unit_test(a_paused_siege_takes_orders_aloud_but_fires_no_shots));
