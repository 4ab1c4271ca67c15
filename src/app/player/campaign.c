#include "app/player/campaign.h"

#include "app/dawns/dawns.h"

#include <inttypes.h>
#include <string.h>

static int64_t figure(const World *world, const char *name) {
    Figure figures[FIGURE_LIMIT];
    int32_t index = world->mode->figures(world, figures) - 1;
    while (strcmp(figures[index].name, name) != 0) {
        index--;
    }
    return figures[index].value;
}

static int64_t points(const World *world) {
    return figure(world, "score");
}

static bool never_hit(const World *world) {
    return figure(world, "hits") == 0;
}

static bool ate_nine_in_ten(const World *world) {
    const int64_t prizes = reader_count_prizes(world->level, world->dice.seed);
    return prizes >= 0 && 10 * figure(world, "fireflies") >= 9 * prizes;
}

static bool none_eaten(const World *world) {
    return figure(world, "eaten") == 0;
}

static bool kept_nine_in_ten(const World *world) {
    return 10 * figure(world, "soldiers") >= 9 * figure(world, "most_soldiers");
}

static int64_t survivors(const World *world) {
    return figure(world, "soldiers") + figure(world, "escaped");
}

static bool none_fell(const World *world) {
    return figure(world, "fallen") == 0;
}

static bool three_in_four_live(const World *world) {
    return survivors(world) >= 3 * figure(world, "fallen");
}

static const Campaign CAMPAIGNS[] = {
    {
        "flight",
        "Fly through the night, with one button",
        {"Finished", "Never hit", "Nine in ten fireflies"},
        never_hit,
        ate_nine_in_ten,
        points,
        "point",
        "Home by dawn",
        {"The last bell fades, and the owls give up the chase.",
         "Full of fireflies, one small bat folds its wings,",
         "hangs up its feet, and sleeps the whole day through."},
        dawn_draw_flight,
        "places/cave",
        {"sky", "far", "near"},
    },
    {
        "horde",
        "Lead a squad up the road, and let nothing past",
        {"Road cleared", "No one eaten", "Nine in ten still stand"},
        none_eaten,
        kept_nine_in_ten,
        points,
        "point",
        "The road is open",
        {"Nothing is left to shuffle down the road.", "The squad sends up a cheer",
         "to thank the bat that showed the way."},
        dawn_draw_horde,
        "ending/horde",
        {"sky", "land"},
    },
    {
        "siege",
        "Command soldiers against thousands",
        {"Won", "No soldier lost", "Three in four survive"},
        none_fell,
        three_in_four_live,
        survivors,
        "survivor",
        "The siege is lifted",
        {"The sun comes up on quiet streets.", "Somebody takes down the first barricade,",
         "and somebody else puts the kettle on."},
        dawn_draw_siege,
        "ending/siege",
        {"town"},
    },
};

const Campaign *campaign_of(const Vocabulary *mode) {
    const Campaign *campaign = CAMPAIGNS;
    while (strcmp(campaign->mode, mode->name) != 0) {
        campaign++;
    }
    return campaign;
}

uint32_t campaign_medals(const Game *game, bool rewound) {
    const World *world = &game->world;
    const Campaign *campaign = campaign_of(world->level->vocabulary);
    if (world->result != RESULT_WON) {
        return 0;
    }
    return 1U | (campaign->is_flawless(world) && !rewound ? 2U : 0) |
           (campaign->is_thorough(world) ? 4U : 0);
}

int64_t campaign_score(const Game *game) {
    const World *world = &game->world;
    return world->length == ENDLESS
               ? world_player_col(world) - setup_start(&game->setup, world->level).col
               : campaign_of(world->level->vocabulary)->score(world);
}

Phrase campaign_print_score(const Vocabulary *mode, bool endless, int64_t score) {
    return endless ? phrase_print("%" PRId64 " m", score)
                   : phrase_print("%" PRId64 " %s%s", score, campaign_of(mode)->score_unit,
                                  score == 1 ? "" : "s");
}
