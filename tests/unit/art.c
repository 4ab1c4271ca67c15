// Art that is cut from a master looks as its SVG does, whatever has happened to the master.
#include "view/art.h"
#include "unit/support.h"
#include "view/palette.h"
#include "view/surface.h"

#include <sys/stat.h>
#include <unistd.h>

#define FLAT(colour)                                                                               \
    "<svg width=\"600\" height=\"250\"><rect width=\"600\" height=\"250\" fill=\"" colour          \
    "\"/></svg>"

static const char BAT[] = "assets/flight/bat.svg";
enum { BAT_ASPECT = 14 }; // of its whole strip

static const char *master_of(const char *svg) {
    Problems problems = {0};
    assert_true(art_save_master(svg, scratch_path("master"), &problems));
    return scratch_path("master");
}

static SDL_Surface *render(const char *svg, const char *master, int32_t width) {
    Problems problems = {0};
    SDL_Surface *surface = art_render(svg, master, width, &(Slice){0, width}, &problems);
    assert_string_equal(problems_text(&problems), "");
    return surface;
}

static int32_t green_over_black(uint32_t pixel) {
    return colour_unpack(pixel).g * colour_unpack(pixel).a / UINT8_MAX;
}

// The mean difference from the picture that the SVG alone gives, out of 255.
static double difference(const char *svg, const char *master, int32_t width) {
    SDL_Surface *cut = render(svg, master, width);
    SDL_Surface *drawn = render(svg, scratch_path("no master"), width);
    assert_in_range(drawn->w - cut->w, 0, 1); // the rasteriser may round up
    assert_in_range(drawn->h - cut->h, 0, 1);

    double sum = 0;
    for (int32_t y = 0; y < cut->h; y++) {
        for (int32_t x = 0; x < cut->w; x++) {
            sum += abs(green_over_black(surface_row(cut, y)[x]) -
                       green_over_black(surface_row(drawn, y)[x]));
        }
    }
    const double mean = sum / cut->w / cut->h;
    SDL_FreeSurface(cut);
    SDL_FreeSurface(drawn);
    return mean;
}

TEST(a_master_is_used_at_any_smaller_size_and_looks_like_its_svg) {
    const char *master = master_of(BAT);
    FOR_SEEDS(random, 8) {
        const double mean = difference(BAT, master, BAT_ASPECT * random_between(&random, 30, 190));
        assert_true(mean > 0 && mean < 2);
    }
}

TEST(a_flat_colour_stays_exactly_that_at_every_size) {
    const char *svg = scratch_write("flat.svg", FLAT("#ff8001"));
    const char *master = master_of(svg);
    FOR_SEEDS(random, 20) {
        SDL_Surface *surface = render(svg, master, random_between(&random, 1, 600));
        for (int32_t y = 0; y < surface->h; y++) {
            for (int32_t x = 0; x < surface->w; x++) {
                assert_int_equal(surface_row(surface, y)[x], 0xffff8001);
            }
        }
        SDL_FreeSurface(surface);
    }
}

TEST(a_slice_is_exactly_that_part_of_the_whole) {
    const char *master = master_of(BAT);
    FOR_SEEDS(random, 30) {
        const int32_t width = random_between(&random, 1, 2800);
        Slice slice = {.left = random_between(&random, 0, width - 1)};
        slice.width = random_between(&random, 1, width - slice.left);
        SDL_Surface *whole = render(BAT, master, width);
        SDL_Surface *part = art_render(BAT, master, width, &slice, &(Problems){0});
        assert_int_equal(part->w, slice.width);
        for (int32_t y = 0; y < whole->h; y++) {
            assert_memory_equal(surface_row(part, y), surface_row(whole, y) + slice.left,
                                (size_t)slice.width * sizeof(uint32_t));
        }
        SDL_FreeSurface(whole);
        SDL_FreeSurface(part);
    }
}

TEST(a_picture_larger_than_its_master_is_not_stretched_from_it) {
    assert_true(difference(BAT, master_of(BAT), 2801) == 0);
}

TEST(an_edit_is_seen_before_the_next_build) {
    const char *master = master_of(scratch_write("flat.svg", FLAT("#ff0000")));
    SDL_Surface *surface = render(scratch_write("flat.svg", FLAT("#0000ff")), master, 60);
    assert_int_equal(surface_row(surface, 0)[0], 0xff0000ff);
    SDL_FreeSurface(surface);
}

TEST(a_master_that_is_cut_off_is_passed_over) {
    const char *master = master_of(BAT);
    struct stat whole;
    assert_int_equal(stat(master, &whole), 0);
    for (off_t size = whole.st_size - 1; size > 0; size /= 8) {
        assert_int_equal(truncate(master, size), 0);
        assert_true(difference(BAT, master, 280) == 0);
    }
}

TEST(a_missing_svg_is_named) {
    Problems problems = {0};
    assert_null(
        art_render(scratch_path("gone.svg"), master_of(BAT), 60, &(Slice){0, 60}, &problems));
    assert_contains(problems_text(&problems), "cannot load 'gone.svg'");
}

GROUP(art, cmocka_unit_test(a_master_is_used_at_any_smaller_size_and_looks_like_its_svg),
      cmocka_unit_test(a_flat_colour_stays_exactly_that_at_every_size),
      cmocka_unit_test(a_slice_is_exactly_that_part_of_the_whole),
      cmocka_unit_test(a_picture_larger_than_its_master_is_not_stretched_from_it),
      cmocka_unit_test(an_edit_is_seen_before_the_next_build),
      cmocka_unit_test(a_master_that_is_cut_off_is_passed_over),
      cmocka_unit_test(a_missing_svg_is_named));
