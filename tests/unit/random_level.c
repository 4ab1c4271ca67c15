#include "unit/random_level.h"

#include "modes/flight/flight.h"

static const char LEGEND_SYMBOLS[] = "abcdefgh";
static const char BUILT_IN_SYMBOLS[] = "######****^|SMH";

typedef struct {
    Random *random;
    FILE *out;
    Recipe recipe;
    bool is_backdrop;
    int32_t height;
    int32_t note_count;
} Author;

// A limit as often as not, since that is where mistakes live.
static int64_t pick_value(Random *random, const Quantity *quantity) {
    const int64_t values[] = {
        quantity->least, quantity->most, quantity->fallback,
        random_between(random, (int32_t)quantity->least, (int32_t)quantity->most)};
    return values[min32(random_between(random, 0, 4), 3)];
}

static Phrase pick_speed(Random *random) {
    return quantity_print(
        &PANEL_SPEED, one_in(random, 8) ? max64(pick_value(random, &PANEL_SPEED), PANEL_SPEED.least)
                                        : random_between(random, 6000, 30000));
}

static void end_line(Author *author, int32_t comment_odds) {
    if (author->recipe.comments && one_in(author->random, comment_odds)) {
        fprintf(author->out, " ; note %d", ++author->note_count);
    }
    fputc('\n', author->out);
}

static void write_thing(const Author *author) {
    Random *random = author->random;
    const Kind *kind;
    do {
        kind = &flight_kind_at(random_between(random, 0, FLIGHT_KIND_COUNT - 1))->kind;
    } while ((kind->traits & KIND_START) ||
             (kind->traits & KIND_SCENERY ? !author->is_backdrop && one_in(random, 2)
                                          : author->is_backdrop));

    fputs(kind->name, author->out);
    for (int32_t i = 0; i < kind_property_count(kind); i++) {
        const Quantity *property = &kind->properties[i];
        fprintf(author->out, " %s=%s", property->name,
                quantity_print(property, pick_value(random, property)).text);
    }
    fputs(one_in(random, 6) ? " chance=0.5" : "", author->out);
}

static void write_legend(Author *author) {
    fputs("\n[legend]\n", author->out);
    for (const char *symbol = LEGEND_SYMBOLS; *symbol; symbol++) {
        fprintf(author->out, "%c = ", *symbol);
        write_thing(author);
        if (one_in(author->random, 4)) {
            fputs(" + ", author->out);
            write_thing(author);
        }
        end_line(author, 4);
    }
}

static char pick_symbol(const Author *author, int32_t rarity) {
    if (!one_in(author->random, rarity)) {
        return '.';
    }
    const char *symbols =
        author->is_backdrop || one_in(author->random, 2) ? LEGEND_SYMBOLS : BUILT_IN_SYMBOLS;
    return symbols[random_between(author->random, 0, (int32_t)strlen(symbols) - 1)];
}

static void write_panel(Author *author) {
    Random *random = author->random;
    if (author->recipe.comments && one_in(random, 3)) {
        fprintf(author->out, "; note %d\n", ++author->note_count);
    }
    if (!author->is_backdrop && one_in(random, 4)) {
        fprintf(author->out, "> speed=%s", pick_speed(random).text);
        end_line(author, 3);
    }

    const int32_t width = random_between(random, 1, one_in(random, 4) ? 3 : 50);
    const int32_t rarity = random_between(random, author->is_backdrop ? 15 : 4, 40);
    for (int32_t row = 0; row < author->height; row++) {
        const int32_t length = one_in(random, 10) ? random_between(random, 1, width) : width;
        for (int32_t x = 0; x < length; x++) {
            fputc(pick_symbol(author, rarity), author->out);
        }
        end_line(author, 40);
    }
    fputc('\n', author->out);
}

static void write_panels(Author *author, int32_t least, int32_t most) {
    for (int32_t left = random_between(author->random, least, most); left > 0; left--) {
        write_panel(author);
    }
}

static void write_route(Author *author) {
    Random *random = author->random;
    // A varied route needs three pieces that are on offer from the start.
    const char *varied = one_in(random, 3) ? " varied" : "";
    for (int32_t piece = 0; piece < 3; piece++) {
        const int32_t weight = random_between(random, 1, 5);
        fprintf(author->out, "\n[piece %c weight=%d difficulty=%d]\n", 'A' + piece, weight,
                *varied ? 0 : random_between(random, 0, DIFFICULTY_LIMIT));
        write_panels(author, 1, 2);
    }
    fprintf(author->out, "[route]\nplay %d = A B\n", random_between(random, 1, 2));
    fprintf(author->out, "pick %d%s = A B C\n", random_between(random, 1, 5), varied);
    if (author->recipe.shape == SHAPE_ENDLESS || one_in(random, 3)) {
        fprintf(author->out, "forever%s = A B C\n", varied);
    }
}

static const char *write_file(Author author, const char *more_keys) {
    MemoryFile text;
    author.out = memory_file_open(&text);
    fprintf(author.out, "[level]\nheight = %d\n%s", author.height, more_keys);
    write_legend(&author);

    const LevelShape shape = author.recipe.shape;
    if (shape == SHAPE_MAP || (shape == SHAPE_ANY && one_in(author.random, 2))) {
        fputs("\n[map]\n", author.out);
        write_panels(&author, 2, 8);
    } else {
        write_route(&author);
    }
    return kept(memory_file_close(&text));
}

// Gives the line that names it.
static const char *write_backdrop(Random *random, int32_t number) {
    static const Quantity PARALLAX = {"", QUANTITY_DECIMAL, MILLI(0.5), 0, MILLI(1.5), NULL};
    const Author author = {random, .is_backdrop = true, .height = random_between(random, 4, 18)};
    const char *name = TEXT("backdrop-%d.level", number);
    const Phrase parallax = quantity_print(&PARALLAX, pick_value(random, &PARALLAX));
    scratch_write(name, write_file(author, TEXT("parallax = %s\n", parallax.text)));
    return TEXT("backdrop = %s\n", name);
}

const char *random_level_text(Random *random, Recipe recipe) {
    const char *keys = TEXT("speed = %s\n", pick_speed(random).text);
    if (one_in(random, 3)) {
        keys = TEXT("%stop_speed = 40\nramp = %d\n", keys, random_between(random, 1, 400));
    }
    for (int32_t left = recipe.backdrops ? random_between(random, 0, 2) : 0; left > 0; left--) {
        keys = TEXT("%s%s", keys, write_backdrop(random, left));
    }
    return write_file((Author){random, .recipe = recipe, .height = random_between(random, 4, 18)},
                      keys);
}

Level *random_level(Random *random) {
    return level_of_text(random_level_text(random, (Recipe){.backdrops = true}));
}

Setup random_setup(Random *random, const Level *level) {
    Setup setup = setup_default();
    setup.numbers[SETUP_SEED] = random_between(random, 0, 1000000);
    setup.numbers[SETUP_GHOST] = one_in(random, 4);
    if (one_in(random, 3)) {
        const int64_t length = route_length(&level->route, setup_dice(&setup).seed);
        setup.numbers[SETUP_FROM] = random_between(random, 0, (int32_t)min64(length - 1, 5000));
    }
    for (SetupKey margin = SETUP_AHEAD; margin <= SETUP_BEHIND; margin++) {
        static const Quantity OUTWARD = {.most = MILLI(MARGIN_LIMIT_TILES)};
        setup.numbers[margin] = one_in(random, 2) ? pick_value(random, &OUTWARD) : 0;
    }
    return setup;
}

Command player_command(Player *player, const Game *game) {
    enum { FIRST_ORDER = NO_ORDER + 1 };
    Random *random = player->random;
    player->held ^= one_in(random, 12) ? BUTTON_CLIMB : 0;
    player->held ^= one_in(random, 30) ? BUTTON_SONAR : 0;
    const bool retry =
        player->retries && one_in(random, game->world.result == RESULT_RUNNING ? 250 : 5);
    Command command = {.buttons = (uint8_t)(player->held | (retry ? COMMAND_RETRY : 0))};

    const OrderForm *order = &game->world.mode->orders[FIRST_ORDER];
    if (order->name && one_in(random, 20)) {
        command.order = FIRST_ORDER;
        command.arguments[0] = (int32_t)pick_value(random, &order->arguments[0]);
    }
    return command;
}

void play_randomly(Game *game, Random *random, int32_t ticks, bool retries) {
    Player player = {random, .retries = retries};
    for (int32_t tick = 0; tick < ticks; tick++) {
        game_step(game, player_command(&player, game));
    }
}
