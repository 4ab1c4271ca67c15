// Rows of pictures that scroll, as the picker and the editor's palette have.
#include "app/gallery.h"
#include "app/plates.h"
#include "base/fixed.h"
#include "unit/support.h"

TEST(what_is_selected_is_shown_and_is_found_where_it_is_drawn) {
    FOR_SEEDS(random, 200) {
        const Canvas canvas = {.unit = (float)random_between(&random, 100, 900) / 10};
        Gallery gallery = {{1, 2, 3, 2},
                           0.4F,
                           random_between(&random, 1, 5),
                           random_between(&random, 1, 4),
                           .count = random_between(&random, 1, 40)};
        gallery_scroll(&gallery, random_between(&random, -50, 50));
        const int32_t wanted = random_between(&random, -3, 45);
        gallery_select(&gallery, wanted);

        assert_int_equal(gallery.selected, clamp32(wanted, 0, gallery.count - 1));
        assert_in_range(gallery.selected, gallery_start(&gallery), gallery_end(&gallery) - 1);
        for (int32_t index = 0; index < gallery.count + gallery.columns; index++) {
            const bool shown = index >= gallery_start(&gallery) && index < gallery_end(&gallery);
            const SDL_Point at = rect_middle(gallery_box(&gallery, &canvas, index));
            assert_int_equal(gallery_find(&gallery, &canvas, at), shown ? index : GALLERY_NOTHING);
        }
    }
}

GROUP(gallery, cmocka_unit_test(what_is_selected_is_shown_and_is_found_where_it_is_drawn));
