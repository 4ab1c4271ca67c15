#include "unit/siege_fields.h"

#include <math.h>

static char *open_ground(int32_t width, int32_t height) {
    return memory_print("%s", repeated(TEXT("%s\n", repeated(".", width)), height));
}

static const char *level_text(const char *header, char *map) {
    return TEXT("[level]\nmode = siege\n%s\n[map]\n%s", header, kept(map));
}

static void draw_stroke(char *map, int32_t width, int32_t height, Stroke stroke) {
    for (int32_t i = 0; stroke.symbols[i]; i++) {
        const int32_t x = stroke.x + (stroke.downward ? 0 : i);
        const int32_t y = stroke.y + (stroke.downward ? i : 0);
        assert_true(x < width && y < height);
        map[y * (width + 1) + x] = stroke.symbols[i];
    }
}

const char *field_text(const char *header, int32_t width, int32_t height, const Stroke *strokes) {
    char *map = open_ground(width, height);
    for (const Stroke *stroke = strokes; stroke->symbols; stroke++) {
        draw_stroke(map, width, height, *stroke);
    }
    return level_text(header, map);
}

// Units start on the rim, which is left open, so each has the room of most of the map.
const char *random_field(Random *random, int32_t side, int32_t pack) {
    char *map = open_ground(side, side);
    for (int32_t wall = 0; wall < side * side / 30; wall++) {
        const Way way = (Way)random_between(random, 0, WAY_COUNT - 1);
        const char symbol = one_in(random, 5) ? 'x' : '#';
        int32_t x = random_between(random, 1, side - 2);
        int32_t y = random_between(random, 1, side - 2);
        for (int32_t left = random_between(random, 1, 7);
             left > 0 && min32(x, y) > 0 && max32(x, y) < side - 1; left--) {
            map[y * (side + 1) + x] = symbol;
            x += WAY_X[way];
            y += WAY_Y[way];
        }
    }
    draw_stroke(map, side, side, ACROSS(random_between(random, 0, side - 3), 0, "sSG"));
    draw_stroke(map, side, side, ACROSS(random_between(random, 0, side - 4), side - 1, "prZN"));
    return level_text(TEXT("[legend]\ns = soldier count=6 health=3000\np = zombie count=%d\n"
                           "r = runner count=%d pace=12\nN = nest every=2 runners=0.3\n"
                           "x = barricade health=12",
                           pack, pack / 4),
                      map);
}

Battle battle_begin(const char *text, const Setup *setup) {
    Level *level = level_of_text(text);
    Game *game = started_game(level, setup);
    return (Battle){level, game, &game->world, game->world.state};
}

Battle battle_begin_as_ghosts(const char *text) {
    const Setup setup = ghost_setup();
    return battle_begin(text, &setup);
}

void battle_end(Battle battle) {
    game_free(battle.game);
    level_close(battle.level);
}

void battle_wait(Battle battle, int32_t ticks) {
    for (; ticks > 0 && battle.world->result == RESULT_RUNNING; ticks--) {
        game_step(battle.game, (Command){0});
        Phrase fault;
        const Placement *culprit;
        audit_siege(battle.world, &fault, &culprit);
        assert_string_equal(fault.text, "");
    }
}

static int32_t milli_of(float tiles) {
    return (int32_t)lroundf(tiles * MILLI_ONE);
}

Refusal battle_order(Battle battle, SiegeOrder order, float x, float y) {
    const bool numbered = order == ORDER_GROUP || order == ORDER_RECALL;
    game_step(battle.game, (Command){BUTTON_PAUSE,
                                     (uint8_t)order,
                                     {numbered ? (int32_t)x : milli_of(x), milli_of(y)}});
    assert_true(battle.world->event_count > 0);
    const Event *answer = &battle.world->events[0];
    return answer->type == EVENT_REFUSED ? (Refusal)answer->detail : REFUSAL_NONE;
}

void battle_select(Battle battle, SiegeOrder order, Vector from, Vector to) {
    game_step(battle.game,
              (Command){BUTTON_PAUSE,
                        (uint8_t)order,
                        {milli_of(from.x), milli_of(from.y), milli_of(to.x), milli_of(to.y)}});
}

Command random_order(Random *random, const Level *level) {
    Command command = {0};
    if (one_in(random, 8)) {
        command.buttons = one_in(random, 2) ? BUTTON_PAUSE : 0;
        command.order = (uint8_t)random_between(random, ORDER_SELECT, ORDER_ALIKE);
        const bool numbered = command.order == ORDER_GROUP || command.order == ORDER_RECALL;
        for (int32_t i = 0; i < ARGUMENT_LIMIT; i++) {
            command.arguments[i] =
                numbered ? random_between(random, 1, 2)
                         : random_between(random, 0, (level->field.width + 2) * MILLI_ONE);
        }
    }
    return command;
}

Soldier *battle_soldier(Battle battle, int32_t index) {
    assert_true(index < objects_live(&battle.world->objects, SIEGE_SOLDIER));
    return siege_soldier(battle.world, (Troop){SIEGE_SOLDIER, index});
}

int32_t battle_tile(Battle battle, int32_t x, int32_t y) {
    return (y + 1) * battle.state->terrain.width + x + 1;
}

float distance_to(Vector at, float x, float y) {
    return sqrtf(square_between(at, (Vector){x + 1, y + 1}));
}

float horde_distance_to(Battle battle, float x, float y) {
    const Crowd *horde = &battle.state->horde;
    float sum = 0;
    for (int32_t body = 0; body < horde->next_count; body++) {
        sum += distance_to(crowd_position(&horde->next, body), x, y);
    }
    return sum / (float)horde->next_count;
}
