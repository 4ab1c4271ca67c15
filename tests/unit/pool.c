// The pool, against a model that is slow and plainly right.
#include "unit/support.h"

enum { MODEL_SLOTS = 512, STATE_LIMIT_BYTES = 60 };

typedef struct {
    int32_t tag;      // 0 while the slot is free
    int32_t freed_at; // on the model's clock
    Handle handle, stale;
} ModelSlot;

typedef struct {
    ModelSlot slots[MODEL_SLOTS];
    PoolCounts counts;
    bool fixed;
    int32_t clock;
} Model;

static Pool new_pool(size_t state_size, int32_t capacity, bool fixed) {
    Pool pool = {0};
    pool_fit(&pool, state_size, (PoolSize){capacity, fixed});
    return pool;
}

// Every byte of an object follows from its tag, and tag 0 is all zeros.
static uint8_t tagged_byte(int32_t tag, size_t at) {
    return (uint8_t)((size_t)tag * (2 * at + 1));
}

static void tag_object(Pool *pool, int32_t index, int32_t tag) {
    for (PoolField field = 0; field < FIELD_COUNT; field++) {
        uint8_t *bytes = pool_field(pool, field, index);
        for (size_t at = 0; at < pool_field_size(pool, field); at++) {
            bytes[at] = tagged_byte(tag, at);
        }
    }
}

static bool has_tag(const Pool *pool, int32_t index, int32_t tag) {
    bool same = true;
    for (PoolField field = 0; field < FIELD_COUNT; field++) {
        const uint8_t *bytes = pool_field(pool, field, index);
        for (size_t at = 0; at < pool_field_size(pool, field); at++) {
            same &= bytes[at] == tagged_byte(tag, at);
        }
    }
    return same;
}

static int32_t longest_free(const Model *model) {
    int32_t best = POOL_NONE;
    for (int32_t slot = 0; slot < model->counts.capacity; slot++) {
        if (model->slots[slot].tag == 0 &&
            (best == POOL_NONE || model->slots[slot].freed_at < model->slots[best].freed_at)) {
            best = slot;
        }
    }
    return best;
}

static void acquire_in_both(Pool *pool, Model *model) {
    const int32_t index = pool_acquire(pool);
    int32_t slot = longest_free(model);
    if (slot == POOL_NONE && model->fixed) {
        assert_int_equal(index, POOL_NONE);
        model->counts.refused++;
        return;
    }
    if (slot == POOL_NONE) {
        slot = model->counts.capacity++;
    }

    assert_in_range(index, 0, model->counts.live);
    assert_int_equal(pool_handle(pool, index).slot, slot);
    assert_true(has_tag(pool, index, 0));

    model->slots[slot].handle = pool_handle(pool, index);
    model->slots[slot].tag = ++model->clock;
    tag_object(pool, index, model->clock);
    model->counts.spawned++;
    model->counts.peak = max32(model->counts.peak, ++model->counts.live);
}

static void release_in_both(Pool *pool, Model *model, int32_t index) {
    ModelSlot *slot = &model->slots[pool_handle(pool, index).slot];
    pool_release(pool, index);
    *slot = (ModelSlot){.freed_at = ++model->clock, .stale = slot->handle};
    model->counts.live--;
    model->counts.recycled++;
}

static void assert_agrees(const Pool *pool, const Model *model) {
    assert_int_equal(pool->counts.spawned, model->counts.spawned);
    assert_int_equal(pool->counts.recycled, model->counts.recycled);
    assert_int_equal(pool->counts.refused, model->counts.refused);
    assert_int_equal(pool->counts.live, model->counts.live);
    assert_int_equal(pool->counts.peak, model->counts.peak);
    assert_int_equal(pool->counts.capacity, model->counts.capacity);

    for (int32_t slot = 0; slot < model->counts.capacity; slot++) {
        const ModelSlot *expected = &model->slots[slot];
        const int32_t index = pool_find(pool, expected->handle);
        assert_int_equal(pool_find(pool, expected->stale), POOL_NONE);
        assert_int_equal(pool_index_of_slot(pool, slot), index);
        assert_int_equal(index == POOL_NONE, expected->tag == 0);
        if (index != POOL_NONE) {
            assert_in_range(index, 0, model->counts.live - 1);
            assert_true(has_tag(pool, index, expected->tag));
        }
    }
}

// In tides, so that the pool both fills and empties.
static void churn(Pool *pool, Model *model, Random *random, int32_t steps) {
    for (int32_t step = 0; step < steps; step++) {
        const bool rising = step / 40 % 2 == 0;
        if (model->counts.live == 0 || one_in(random, 4) != rising) {
            acquire_in_both(pool, model);
        } else {
            release_in_both(pool, model, random_between(random, 0, model->counts.live - 1));
        }
        assert_agrees(pool, model);
    }
}

static Model random_model(Random *random) {
    return (Model){.counts.capacity = random_between(random, 0, 12), .fixed = one_in(random, 2)};
}

static size_t random_state_size(Random *random) {
    return (size_t)random_between(random, 1, STATE_LIMIT_BYTES);
}

TEST(a_pool_behaves_as_its_model) {
    FOR_SEEDS(random, 60) {
        Model model = random_model(&random);
        Pool pool = new_pool(random_state_size(&random), model.counts.capacity, model.fixed);
        churn(&pool, &model, &random, 400);
        pool_free(&pool);
    }
}

TEST(a_copy_carries_on_as_the_original_would_and_apart_from_it) {
    FOR_SEEDS(random, 40) {
        Model model = random_model(&random);
        Pool pool = new_pool(random_state_size(&random), model.counts.capacity, model.fixed);
        churn(&pool, &model, &random, random_between(&random, 0, 120));

        Model twin_model = random_model(&random);
        Pool twin = new_pool(pool.state_size, twin_model.counts.capacity, twin_model.fixed);
        churn(&twin, &twin_model, &random, random_between(&random, 0, 60));
        pool_copy(&twin, &pool);
        twin_model = model;

        churn(&twin, &twin_model, &random, 100);
        assert_agrees(&pool, &model);
        pool_free(&pool);
        pool_free(&twin);
    }
}

TEST(the_slot_that_has_been_free_longest_is_next) {
    Pool pool = new_pool(STATE_LIMIT_BYTES, 4, false);
    for (int32_t i = 0; i < 3; i++) {
        pool_acquire(&pool);
    }
    pool_release(&pool, pool_index_of_slot(&pool, 2));
    pool_release(&pool, pool_index_of_slot(&pool, 0));

    static const int32_t SLOTS[] = {3, 2, 0, 4};
    for (int32_t i = 0; i < COUNT_OF(SLOTS); i++) {
        assert_int_equal(pool_handle(&pool, pool_acquire(&pool)).slot, SLOTS[i]);
    }
    assert_int_equal(pool.counts.capacity, 5);
    pool_free(&pool);
}

TEST(a_stale_handle_never_finds_a_later_object_in_its_slot) {
    Pool pool = new_pool(STATE_LIMIT_BYTES, 1, true);
    const Handle first = pool_handle(&pool, pool_acquire(&pool));
    assert_int_equal(pool_find(&pool, first), 0);

    for (int32_t reuse = 0; reuse < 70000; reuse++) {
        pool_release(&pool, 0);
        assert_int_equal(pool_acquire(&pool), 0);
        assert_int_equal(pool_find(&pool, first), POOL_NONE);
    }
    pool_free(&pool);
}

TEST(a_handle_stays_stale_when_its_pool_is_fitted_again) {
    Pool pool = new_pool(STATE_LIMIT_BYTES, 1, false);
    const Handle first = pool_handle(&pool, pool_acquire(&pool));
    pool_release(&pool, 0);

    pool_fit(&pool, sizeof(int32_t), (PoolSize){1, false});
    assert_int_equal(pool_handle(&pool, pool_acquire(&pool)).slot, first.slot);
    assert_int_equal(pool_find(&pool, first), POOL_NONE);
    pool_free(&pool);
}

TEST(a_handle_that_was_never_given_out_finds_nothing) {
    Pool pool = new_pool(STATE_LIMIT_BYTES, 2, false);
    assert_int_equal(pool_find(&pool, (Handle){0}), POOL_NONE);
    pool_acquire(&pool);

    static const Handle HANDLES[] = {{0, 0}, {1, 0}, {1, 1}, {2, 1}, {POOL_NONE, 1}};
    for (int32_t i = 0; i < COUNT_OF(HANDLES); i++) {
        assert_int_equal(pool_find(&pool, HANDLES[i]), POOL_NONE);
    }
    pool_free(&pool);
}

TEST(a_full_fixed_pool_counts_each_refusal_and_recovers) {
    Pool pool = new_pool(STATE_LIMIT_BYTES, 2, true);
    for (int32_t i = 0; i < 5; i++) {
        assert_int_equal(pool_acquire(&pool), i < 2 ? i : POOL_NONE);
    }
    pool_release(&pool, 0);
    assert_int_equal(pool_acquire(&pool), 1);
    assert_int_equal(pool.counts.refused, 3);
    assert_int_equal(pool.counts.spawned, 3);
    assert_int_equal(pool.counts.capacity, 2);
    pool_free(&pool);
}

GROUP(pool, cmocka_unit_test(a_pool_behaves_as_its_model),
      cmocka_unit_test(a_copy_carries_on_as_the_original_would_and_apart_from_it),
      cmocka_unit_test(the_slot_that_has_been_free_longest_is_next),
      cmocka_unit_test(a_stale_handle_never_finds_a_later_object_in_its_slot),
      cmocka_unit_test(a_handle_stays_stale_when_its_pool_is_fitted_again),
      cmocka_unit_test(a_handle_that_was_never_given_out_finds_nothing),
      cmocka_unit_test(a_full_fixed_pool_counts_each_refusal_and_recovers));
