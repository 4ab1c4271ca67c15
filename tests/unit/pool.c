// The pool, against a model that is slow and plainly right.
#include "unit/support.h"

enum { MODEL_SLOTS = 512, WIDE_BYTES = 44 };
enum { FIELD_TAG, FIELD_WIDE };

static const size_t FIELDS[] = {[FIELD_TAG] = sizeof(int32_t), [FIELD_WIDE] = WIDE_BYTES};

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

static Pool new_pool(int32_t capacity, bool fixed) {
    Pool pool;
    pool_init(&pool, FIELDS, COUNT_OF(FIELDS), (PoolSize){capacity, fixed});
    return pool;
}

static int32_t *tag_of(const Pool *pool, int32_t index) {
    return pool_field(pool, FIELD_TAG, index);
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
    assert_int_equal(*tag_of(pool, index), 0);
    assert_memory_equal(pool_field(pool, FIELD_WIDE, index), (char[WIDE_BYTES]){0}, WIDE_BYTES);

    model->slots[slot].handle = pool_handle(pool, index);
    model->slots[slot].tag = *tag_of(pool, index) = ++model->clock;
    memset(pool_field(pool, FIELD_WIDE, index), (uint8_t)model->clock, WIDE_BYTES);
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
            const uint8_t *wide = pool_field(pool, FIELD_WIDE, index);
            assert_in_range(index, 0, model->counts.live - 1);
            assert_int_equal(*tag_of(pool, index), expected->tag);
            assert_int_equal(wide[WIDE_BYTES - 1], (uint8_t)expected->tag);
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

TEST(a_pool_behaves_as_its_model) {
    FOR_SEEDS(random, 60) {
        Model model = random_model(&random);
        Pool pool = new_pool(model.counts.capacity, model.fixed);
        churn(&pool, &model, &random, 400);
        pool_free(&pool);
    }
}

TEST(a_copy_carries_on_as_the_original_would_and_apart_from_it) {
    FOR_SEEDS(random, 40) {
        Model model = random_model(&random);
        Pool pool = new_pool(model.counts.capacity, model.fixed);
        churn(&pool, &model, &random, random_between(&random, 0, 120));

        Model twin_model = random_model(&random);
        Pool twin = new_pool(twin_model.counts.capacity, twin_model.fixed);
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
    Pool pool = new_pool(4, false);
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
    Pool pool = new_pool(1, true);
    const Handle first = pool_handle(&pool, pool_acquire(&pool));
    assert_int_equal(pool_find(&pool, first), 0);

    for (int32_t reuse = 0; reuse < 70000; reuse++) {
        pool_release(&pool, 0);
        assert_int_equal(pool_acquire(&pool), 0);
        assert_int_equal(pool_find(&pool, first), POOL_NONE);
    }
    pool_free(&pool);
}

TEST(a_handle_that_was_never_given_out_finds_nothing) {
    Pool pool = new_pool(2, false);
    assert_int_equal(pool_find(&pool, (Handle){0}), POOL_NONE);
    pool_acquire(&pool);

    static const Handle HANDLES[] = {{0, 0}, {1, 0}, {1, 1}, {2, 1}, {POOL_NONE, 1}};
    for (int32_t i = 0; i < COUNT_OF(HANDLES); i++) {
        assert_int_equal(pool_find(&pool, HANDLES[i]), POOL_NONE);
    }
    pool_free(&pool);
}

TEST(a_full_fixed_pool_counts_each_refusal_and_recovers) {
    Pool pool = new_pool(2, true);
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
      cmocka_unit_test(a_handle_that_was_never_given_out_finds_nothing),
      cmocka_unit_test(a_full_fixed_pool_counts_each_refusal_and_recovers));
