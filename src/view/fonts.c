#include "view/fonts.h"

#include "base/fixed.h"
#include "base/memory.h"
#include "base/text.h"
#include "view/palette.h"

#include <SDL_ttf.h>
#include <fontconfig/fontconfig.h>
#include <stdlib.h>

enum { FACE_LIMIT = 12, RUN_LIMIT = 64 };

// The scripts that cannot simply be set a character at a time, from the left.
typedef struct {
    uint32_t first, last;
    const char *tag;
    TTF_Direction direction;
} Script;

static const Script SCRIPTS[] = {
    {0, 0, "Zyyy", TTF_DIRECTION_LTR},         {0x590, 0x5ff, "Hebr", TTF_DIRECTION_RTL},
    {0x600, 0x77f, "Arab", TTF_DIRECTION_RTL}, {0x900, 0x97f, "Deva", TTF_DIRECTION_LTR},
    {0x980, 0x9ff, "Beng", TTF_DIRECTION_LTR}, {0xb80, 0xbff, "Taml", TTF_DIRECTION_LTR},
    {0xe00, 0xe7f, "Thai", TTF_DIRECTION_LTR},
};

typedef struct {
    TTF_Font *font;
    int32_t pixels;
} Face;

struct Fonts {
    FcConfig *config;
    Face faces[FACE_LIMIT]; // Quicksand first
    int32_t count;
};

// A stretch of text in one face and script.
typedef struct {
    Face *face;
    const Script *script;
    Text text;
    SDL_Surface *surface;
} Run;

// The nearest to Quicksand that has the character. NULL if none has.
static Face *open_face(Fonts *fonts, uint32_t character) {
    FcPattern *wanted = FcNameParse(
        (const FcChar8 *)phrase_print("Quicksand,sans:bold:charset=%x", character).text);
    FcConfigSubstitute(fonts->config, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);

    FcResult result;
    FcPattern *match = FcFontMatch(fonts->config, wanted, &result);
    FcChar8 *file = NULL;
    FcCharSet *characters = NULL;
    int index = 0;
    TTF_Font *font = NULL;
    if (match && FcPatternGetString(match, FC_FILE, 0, &file) == FcResultMatch &&
        FcPatternGetCharSet(match, FC_CHARSET, 0, &characters) == FcResultMatch &&
        FcCharSetHasChar(characters, character)) {
        FcPatternGetInteger(match, FC_INDEX, 0, &index);
        font = TTF_OpenFontIndex((const char *)file, 1, index);
    }
    FcPatternDestroy(match);
    FcPatternDestroy(wanted);
    if (!font) {
        return NULL;
    }
    TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
    fonts->faces[fonts->count] = (Face){font, 1};
    return &fonts->faces[fonts->count++];
}

Fonts *fonts_new(void) {
    Fonts *fonts = memory_new(1, sizeof *fonts);
    fonts->config = FcInitLoadConfigAndFonts();
    if (TTF_Init() != 0 || !open_face(fonts, 'a')) {
        fonts_free(fonts);
        return NULL;
    }
    return fonts;
}

void fonts_free(Fonts *fonts) {
    for (int32_t i = 0; i < fonts->count; i++) {
        TTF_CloseFont(fonts->faces[i].font);
    }
    FcConfigDestroy(fonts->config);
    TTF_Quit();
    free(fonts);
}

// A word keeps to the face that it began in, unless it goes back to ASCII.
static Face *face_for(Fonts *fonts, uint32_t character, Face *before) {
    if (character > INT8_MAX && TTF_GlyphIsProvided32(before->font, character)) {
        return before;
    }
    for (int32_t i = 0; i < fonts->count; i++) {
        if (TTF_GlyphIsProvided32(fonts->faces[i].font, character)) {
            return &fonts->faces[i];
        }
    }
    Face *found = fonts->count < FACE_LIMIT ? open_face(fonts, character) : NULL;
    return found ? found : &fonts->faces[0];
}

static const Script *script_of(uint32_t character) {
    const Script *script = &SCRIPTS[COUNT_OF(SCRIPTS) - 1];
    while (script > SCRIPTS && (character < script->first || character > script->last)) {
        script--;
    }
    return script;
}

// A space between two words of a script that runs from the right stays in their run.
static int32_t split(Fonts *fonts, Text rest, Run runs[RUN_LIMIT]) {
    int32_t count = 0;
    while (rest.length > 0) {
        uint32_t character = '?';
        const int32_t size = max32(text_decode(rest, &character), 1);
        uint32_t next = 0;
        if (character == ' ' && rest.length > 1 && text_decode(text_tail(rest, 1), &next) > 0 &&
            count > 0 && runs[count - 1].script != SCRIPTS &&
            runs[count - 1].script == script_of(next)) {
            character = next;
        }

        Face *face = face_for(fonts, character, count > 0 ? runs[count - 1].face : fonts->faces);
        const Run run = {face, script_of(character), text_head(rest, 0), NULL};
        if (count == 0 || (count < RUN_LIMIT && (run.face != runs[count - 1].face ||
                                                 run.script != runs[count - 1].script))) {
            runs[count++] = run;
        }
        runs[count - 1].text.length += size;
        rest = text_tail(rest, size);
    }
    return count;
}

static TTF_Font *sized(Face *face, int32_t pixels) {
    if (face->pixels != pixels) {
        TTF_SetFontSize(face->font, pixels);
        face->pixels = pixels;
    }
    return face->font;
}

static SDL_Surface *render_run(const Run *run, int32_t pixels) {
    TTF_Font *font = sized(run->face, pixels);
    TTF_SetFontScriptName(font, run->script->tag);
    TTF_SetFontDirection(font, run->script->direction);
    return TTF_RenderUTF8_Blended(
        font, phrase_print("%.*s", run->text.length, run->text.start).text, WHITE);
}

SDL_Surface *fonts_render(Fonts *fonts, const char *text, int32_t pixels) {
    const Phrase phrase = phrase_print("%s", text); // no wider than a texture can be
    Run runs[RUN_LIMIT];
    const int32_t count = split(fonts, text_of(phrase.text), runs);
    if (count == 1 && runs[0].face == fonts->faces) {
        return render_run(runs, pixels);
    }

    int32_t width = 0;
    for (Run *run = runs; run < runs + count; run++) {
        run->surface = render_run(run, pixels);
        width += run->surface ? run->surface->w : 0;
    }
    TTF_Font *usual = sized(fonts->faces, pixels);
    SDL_Surface *line = width == 0 ? NULL
                                   : SDL_CreateRGBSurfaceWithFormat(0, width, TTF_FontHeight(usual),
                                                                    32, SDL_PIXELFORMAT_ARGB8888);
    int32_t x = 0;
    for (Run *run = runs; run < runs + count; run++) {
        if (run->surface) {
            SDL_Rect to = {.x = x, .y = TTF_FontAscent(usual) - TTF_FontAscent(run->face->font)};
            SDL_SetSurfaceBlendMode(run->surface, SDL_BLENDMODE_NONE);
            SDL_BlitSurface(run->surface, NULL, line, &to);
            x += run->surface->w;
            SDL_FreeSurface(run->surface);
        }
    }
    return line;
}
