// The heads-up display: the two sides, the goal, a button for each order, and the minimap.
#include "view/siege/scene.h"

#include "view/label.h"
#include "view/meters.h"
#include "view/shapes.h"

enum { NO_ICON = -1, ICON_RIFLE, ICON_BARRICADE = 3, ICON_PING, ICON_HEAT, ICON_COUNT };

static const char *const REFUSALS[] = {
    [REFUSAL_NOBODY_SELECTED] = "Select soldiers first: click one, or drag a box",
    [REFUSAL_EMPTY_GROUP] = "That group is empty: select soldiers, then press Ctrl and its digit",
    [REFUSAL_QUEUE_FULL] = "They can remember no more orders",
    [REFUSAL_NONE_LEFT] = "No barricades are left",
    [REFUSAL_TOO_FAR] = "A soldier must be near, and in sight of it",
    [REFUSAL_IN_THE_WAY] = "Something is in the way",
    [REFUSAL_RECHARGING] = "The bat is still catching its breath",
};

// The first is for when time has been stopped.
static const char *const PROMPTS[] = {
    [TOOL_SELECT] = "Time stands still while you give orders",
    [TOOL_BUILD] = "Click or drag to build, and right-click to stop",
    [TOOL_PING] = "Click where the horde should go",
};

// In units.
static const SDL_FPoint NOTICE = {FRAME_WIDTH_UNITS / 2.0F, 14.8F};
static const SDL_FPoint FIRST_GROUP = {0.75F, 3.4F};

SDL_FRect hud_button_box(DeskKey key) {
    return (SDL_FRect){0.4F + 1.78F * (float)key, 16.3F, 1.68F, 1.3F};
}

static Phrase grouped(int32_t number) {
    return number < 10000     ? phrase_print("%d", number)
           : number < 1000000 ? phrase_print("%d,%03d", number / 1000, number % 1000)
                              : phrase_print("%d,%03d,%03d", number / 1000000, number / 1000 % 1000,
                                             number % 1000);
}

static Phrase clock_face(int32_t seconds) {
    return phrase_print("%d:%02d", seconds / 60, seconds % 60);
}

// Words over the field, on a ground that fades with them.
static void draw_notice(Canvas *canvas, SDL_FPoint place, Style style, const char *words) {
    label_draw_pill(canvas, canvas_point(canvas, place.x, place.y), style, 0.8F * style.size, INK,
                    words);
}

// Each kind of soldier that the level has: how many are selected, and how many there are.
static void draw_troops(const SiegeScene *scene) {
    const World *world = &scene->game->world;
    int32_t selected[TROOP_END] = {0};
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        selected[troop.kind] += siege_soldier(world, troop)->selected;
    }
    float x = METER_SIDE;
    for (int32_t kind = FIRST_TROOP; kind < TROOP_END; kind++) {
        const int32_t live = objects_live(&world->objects, kind);
        if (world->level->peaks[kind].count == 0) {
            continue;
        }
        meter_plate(scene->canvas, x - 0.65F, x + 1.95F);
        meter_icon(scene->canvas, "siege", "icons", ICON_COUNT, ICON_RIFLE + kind - FIRST_TROOP,
                   (SDL_FPoint){x, METER_LINE}, 0.85F, live > 0 ? 1 : 0.4F);
        label_print(
            scene->canvas, canvas_point(scene->canvas, x + 1.1F, METER_LINE - 0.04F),
            (Style){0.62F, mix_colours(CYAN, RED, scene->alarm), ALIGN_CENTRE, .width = 1.3F}, "%d",
            live);
        meter_gauge(scene->canvas, x + 1.1F, 1.1F, (float)selected[kind] / (float)max32(live, 1),
                    PAPER);
        x += 2.7F;
    }
}

// Down the left side: each group's digit and size, lit while all of it is selected.
static void draw_groups(const SiegeScene *scene) {
    const World *world = &scene->game->world;
    int32_t counts[GROUP_LIMIT + 1] = {0};
    int32_t left_out = 0; // a bit for each group
    for (Troop troop = NO_TROOP; troop_next(world, &troop);) {
        const Soldier *soldier = siege_soldier(world, troop);
        left_out |= soldier->selected ? 0 : soldier->groups;
        for (int32_t group = 1; soldier->groups >> group != 0; group++) {
            counts[group] += soldier->groups >> group & 1;
        }
    }
    SDL_FPoint place = FIRST_GROUP;
    for (int32_t group = 1; group <= GROUP_LIMIT; group++) {
        if (counts[group] > 0) {
            draw_notice(scene->canvas, place,
                        (Style){0.42F, left_out >> group & 1 ? MIST : CYAN, .align = ALIGN_LEFT},
                        phrase_print("Group %d: %d", group, counts[group]).text);
            place.y += 0.8F;
        }
    }
}

static Phrase time_until_dawn(const World *world) {
    const int32_t left = siege_night_ticks(world) - siege_of(world)->clock;
    return clock_face((int32_t)ceil_divide(max32(left, 0), TICKS_PER_SECOND));
}

static Phrase describe_goal(const World *world) {
    const Siege *siege = siege_of(world);
    const int32_t nests = objects_live(&world->objects, SIEGE_NEST);
    if (world->level->field.dawn_seconds > 0) {
        return phrase_print("%s %s", siege->has_exit ? "Get out, or hold for" : "Dawn in",
                            time_until_dawn(world).text);
    }
    if (siege->has_exit) {
        return siege->escaped > 0
                   ? phrase_print("%d out, %d to go", siege->escaped, siege_soldiers(world))
                   : phrase_print("Reach the way out");
    }
    return nests > 0 ? phrase_print("Clear the map: %d nest%s", nests, nests == 1 ? "" : "s")
                     : phrase_print("Clear the map");
}

typedef struct {
    Phrase name;
    int32_t icon;
    bool lit;
    float ready; // from 0 to 1
} Button;

static Button describe_button(const SiegeScene *scene, DeskKey key) {
    const Desk *desk = &scene->desk;
    const Siege *siege = siege_of(&scene->game->world);
    switch (key) {
    case KEY_EVERYONE:
        return (Button){{"All"}, NO_ICON, false, 1};
    case KEY_HOLD:
        return (Button){{"Hold"}, NO_ICON, false, 1};
    case KEY_BUILD:
        return (Button){phrase_print("%d", siege->barricades), ICON_BARRICADE,
                        desk->tool == TOOL_BUILD, siege->barricades > 0 ? 1 : 0};
    case KEY_PING:
        return (Button){
            {""}, ICON_PING, desk->tool == TOOL_PING, (float)siege->ping_age / PING_RECHARGE_TICKS};
    case KEY_HEAT:
        return (Button){{""}, ICON_HEAT, desk->shows_heat, 1};
    case KEY_WHOLE_MAP:
        return (Button){{"Map"}, NO_ICON, false, 1};
    case KEY_FREEZE:
        return (Button){{"Pause"}, NO_ICON, desk->frozen, 1};
    default:
        return (Button){phrase_print("%g×", ldexp(1, desk->speed)), NO_ICON, desk->speed != 0, 1};
    }
}

// Of the key, or of the controller's button if one is in hand.
static Phrase key_name(const Canvas *canvas, DeskKey key) {
    const Shortcut *shortcut = &DESK_POINTING.shortcuts[key];
    return canvas->spell ? canvas_spell(canvas, phrase_print("{%s}", shortcut->name).text)
                         : phrase_print("%s", view_key_name(shortcut->key));
}

static void draw_button(const SiegeScene *scene, DeskKey key) {
    Canvas *canvas = scene->canvas;
    const Button button = describe_button(scene, key);
    const SDL_FRect box = hud_button_box(key);
    const bool hovered = scene->desk.pointing && SDL_PointInFRect(&scene->desk.pointer, &box);
    const float opacity = button.ready < 1 ? 0.4F : 1;
    const SDL_FPoint middle = {box.x + box.w / 2, box.y + 0.48F};
    const float apart = button.icon != NO_ICON && button.name.text[0] ? 0.36F : 0;

    shape_rounded(canvas, canvas_rect(canvas, box), canvas_pixels(canvas, 0.3F),
                  button.lit ? RGB(0x23577a) : faded(hovered ? RGB(0x1f2a4c) : INK, 0.95F));
    if (button.icon != NO_ICON) {
        meter_icon(canvas, "siege", "icons", ICON_COUNT, button.icon,
                   (SDL_FPoint){middle.x - apart, middle.y}, 0.7F, opacity);
    }
    label_draw(
        canvas, canvas_point(canvas, middle.x + apart, middle.y),
        (Style){0.44F, faded(PAPER, opacity), ALIGN_CENTRE, .width = box.w - 0.2F - 2 * apart},
        button.name.text);
    if (button.ready > 0 && button.ready < 1) {
        meter_bar(canvas, (SDL_FRect){box.x + 0.25F, box.y + 0.98F, box.w - 0.5F, 0.1F},
                  button.ready, CYAN);
    } else {
        label_draw(canvas, canvas_point(canvas, middle.x, box.y + 1.02F),
                   (Style){0.3F, MIST, ALIGN_CENTRE, .width = box.w - 0.2F},
                   key_name(canvas, key).text);
    }
    if (hovered) {
        draw_notice(canvas, (SDL_FPoint){box.x + 0.3F, box.y - 0.5F},
                    (Style){0.4F, PAPER, .align = ALIGN_LEFT},
                    DESK_POINTING.shortcuts[key].meaning);
    }
}

void hud_draw_siege(void *opaque) {
    SiegeScene *scene = opaque;
    Canvas *canvas = scene->canvas;
    const World *world = &scene->game->world;
    const int32_t zombies = siege_zombies(world);

    meter_flash(canvas, 0.6F * scene->alarm);
    draw_troops(scene);
    draw_groups(scene);
    meter_words(canvas, FRAME_WIDTH_UNITS / 2.0F,
                (Style){0.56F, stamps_colour(SIEGE_ZOMBIE, 0), .align = ALIGN_CENTRE},
                phrase_print("%s zombie%s", grouped(zombies).text, zombies == 1 ? "" : "s").text);
    meter_words(canvas, FRAME_WIDTH_UNITS - 0.85F, (Style){0.62F, GOLD, .align = ALIGN_RIGHT},
                describe_goal(world).text);
    for (DeskKey key = 0; key <= KEY_FASTER; key++) {
        draw_button(scene, key);
    }
    minimap_draw(scene);

    if (scene->answer.refusal != REFUSAL_NONE && scene->answer.seconds > 0) {
        draw_notice(canvas, NOTICE,
                    (Style){0.5F, faded(RED, 3 * scene->answer.seconds), .align = ALIGN_CENTRE},
                    REFUSALS[scene->answer.refusal]);
    } else if (scene->desk.frozen || scene->desk.tool != TOOL_SELECT) {
        draw_notice(canvas, NOTICE, (Style){0.5F, CYAN, .align = ALIGN_CENTRE},
                    PROMPTS[scene->desk.tool]);
    }
}

static Phrase describe_ending(const World *world) {
    const Siege *siege = siege_of(world);
    const int32_t night = siege_night_ticks(world);
    if (world->result == RESULT_LOST) {
        return night > 0 ? phrase_print("Your last soldier fell %s before dawn",
                                        time_until_dawn(world).text)
                         : phrase_print("Your last soldier has fallen");
    }
    const char *whole = siege->fallen == 0 ? ", and no one fell" : "";
    return siege->escaped > 0 ? phrase_print("You found the way out%s", whole)
           : night > 0 && siege->clock >= night
               ? phrase_print("You held until dawn%s", whole)
               : phrase_print("%s is clear%s", world->level->name, whole);
}

Summary hud_summarise_siege(const void *scene) {
    const World *world = &((const SiegeScene *)scene)->game->world;
    const Siege *siege = siege_of(world);
    const int32_t survivors = siege_soldiers(world) + siege->escaped;
    return (Summary){
        describe_ending(world),
        {siege->kills == 1 ? "zombie killed" : "zombies killed",
         survivors == 1 ? "survivor" : "survivors", "fallen", "time"},
        {grouped(siege->kills), grouped(survivors), grouped(siege->fallen),
         clock_face(siege->clock / TICKS_PER_SECOND)},
    };
}
